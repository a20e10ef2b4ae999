//! What the stored results say of the specimens.

use super::{Specimen, Study};
use scruple_results::{Build, Case, Metric, Operation, Origin, Target};
use serde::Serialize;

/// What is timed: enough blocks to hide the cost of a call.
pub const TIMED: Case = Case { operation: Operation::Encrypt, bytes: 256, ad_bytes: 0 };

/// The experiment's figures on one target, as the command prints them and the report charts them.
#[derive(Serialize)]
pub struct Findings<'a> {
    /// Where they were taken.
    pub target: &'a Target,
    /// Whether by a counter or by the model.
    pub origin: Origin,
    /// The unit of each [`SpecimenTiming::per_block`].
    pub metric: Metric,
    /// Between look-ups and cost, over the cases.
    pub correlation: Option<f64>,
    /// The specimens that were timed.
    pub ciphers: Vec<SpecimenTiming<'a>>,
}

/// The figures of one specimen.
#[derive(Serialize)]
#[allow(missing_docs, reason = "the specimen's own facts")]
pub struct SpecimenTiming<'a> {
    #[serde(skip)]
    pub specimen: &'a Specimen,
    pub id: &'a str,
    pub study: Study,
    pub lookups: Option<usize>,
    pub table_bytes: usize,
    /// The cycles or nanoseconds that one block takes.
    pub per_block: f64,
    /// The nanoseconds, where there is a clock.
    #[serde(skip)]
    pub nanoseconds: Option<f64>,
    /// Code and tables.
    pub flash_bytes: Option<f64>,
}

impl<'a> Findings<'a> {
    /// Those in `builds`, which are of one setting and at least one.
    pub fn of(builds: &[Build<'a>], specimens: &'a [Specimen]) -> Self {
        let counts_cycles = builds.iter().any(|build| build.value(TIMED, Metric::Cycles).is_some());
        let metric = if counts_cycles { Metric::Cycles } else { Metric::Nanoseconds };
        let timing = |specimen: &'a Specimen| {
            let build = builds.iter().find(|build| build.primitive == specimen.id)?;
            let per_block = |metric| Some(build.value(TIMED, metric)? * 16.0 / TIMED.bytes as f64);
            Some(SpecimenTiming {
                specimen,
                id: &specimen.id,
                study: specimen.study,
                lookups: specimen.lookups(),
                table_bytes: specimen.table_bytes(),
                per_block: per_block(metric)?,
                nanoseconds: per_block(Metric::Nanoseconds),
                flash_bytes: build.fixed(Operation::Encrypt, Metric::FlashBytes),
            })
        };
        let ciphers = Vec::from_iter(specimens.iter().filter_map(timing));
        let cases = ciphers.iter().filter(|each| each.study == Study::Cases);
        let points = cases.filter_map(|each| Some((each.lookups? as f64, each.per_block)));
        let (setting, correlation) = (&builds[0].run.setting, correlation(&Vec::from_iter(points)));
        Self { target: &setting.target, origin: setting.origin, metric, correlation, ciphers }
    }
}

/// Pearson's r; `None` for fewer than three points, or if either coordinate is constant.
pub fn correlation(points: &[(f64, f64)]) -> Option<f64> {
    let count = points.len() as f64;
    let sum = |term: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| term(x, y)).sum::<f64>();
    let (mean_x, mean_y) = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
    let spread = (sum(&|x, _| (x - mean_x).powi(2)) * sum(&|_, y| (y - mean_y).powi(2))).sqrt();
    (points.len() > 2 && spread > 0.0).then(|| sum(&|x, y| (x - mean_x) * (y - mean_y)) / spread)
}
