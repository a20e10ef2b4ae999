use crate::{Case, CostModel, Fingerprint, Measurement, Metric, Opt, Run, median, quartiles};
use serde::{Deserialize, Serialize};

/// What an instrument reads off one implementation: a [`Measurement`] before
/// it is given its run and fingerprint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// What was done.
    pub case: Case,
    /// What was counted.
    pub metric: Metric,
    /// The code path that ran.
    pub backend: String,
    /// For a ratio: the other side, as `id/implementation`.
    pub versus: Option<String>,
    /// At least one.
    pub samples: Vec<f64>,
    /// With [`Metric::CyclesPerByte`]: the cycles at any lengths.
    pub cost: Option<CostModel>,
    /// Whether a time limit left it with fewer samples than usual.
    pub time_limited: bool,
}

impl Figure {
    /// One that has only samples.
    pub fn new(case: Case, metric: Metric, backend: &str, samples: Vec<f64>) -> Self {
        let backend = backend.into();
        Self { case, metric, backend, versus: None, samples, cost: None, time_limited: false }
    }

    /// Its row in `run`, for this build of a primitive.
    pub fn into_row(
        self,
        run: &Run,
        (primitive, implementation, opt): (&str, &str, Opt),
        fingerprint: &Fingerprint,
    ) -> Measurement {
        let Self { case, metric, backend, versus, samples, cost, time_limited } = self;
        Measurement {
            run: run.id.clone(),
            primitive: primitive.into(),
            implementation: implementation.into(),
            backend,
            fingerprint: fingerprint.clone(),
            target: run.setting.target.clone(),
            origin: run.setting.origin,
            opt,
            operation: case.operation,
            bytes: case.bytes,
            ad_bytes: case.ad_bytes,
            metric,
            versus,
            value: median(&samples),
            quartiles: quartiles(&samples),
            samples,
            time_limited,
            cost,
        }
    }

    /// One from the host's samples. Five significant digits are more than any host can
    /// repeat, and keep the files small.
    pub fn rounded(case: Case, metric: Metric, backend: &str, samples: Vec<f64>) -> Self {
        let round = |sample: f64| format!("{sample:.4e}").parse().unwrap_or(sample);
        Self::new(case, metric, backend, samples.into_iter().map(round).collect())
    }
}
