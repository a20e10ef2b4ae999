//! What changed between two sets of results.

use crate::{Case, Measurement, Metric, Opt, Origin, Results, Row, Target};
use serde::Serialize;
use std::collections::BTreeMap;

/// The same thing, in both sets.
#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    /// In the old set.
    pub old: &'a Row,
    /// In the new set.
    pub new: &'a Row,
}

/// Two sets of results, row against row.
#[derive(Debug, Default)]
pub struct Comparison<'a> {
    /// What both have.
    pub pairs: Vec<Pair<'a>>,
    /// What only the old set has.
    pub removed: Vec<&'a Row>,
    /// What only the new set has.
    pub added: Vec<&'a Row>,
}

/// What a row is a figure of.
#[derive(Debug, Serialize)]
#[allow(missing_docs, reason = "these are a row's own fields")]
pub struct FigureName<'a> {
    pub target: &'a Target,
    pub origin: Origin,
    pub primitive: &'a str,
    pub implementation: &'a str,
    pub opt: Opt,
    #[serde(flatten)]
    pub case: Case,
    pub metric: Metric,
}

impl<'a> FigureName<'a> {
    /// That of this row.
    pub fn of(Row { measurement: row, .. }: &'a Row) -> Self {
        let Measurement { target, primitive, implementation, .. } = row;
        let (origin, opt, case, metric) = (row.origin, row.opt, row.case(), row.metric);
        Self { target, origin, primitive, implementation, opt, case, metric }
    }
}

/// A figure that moved by more than its noise.
#[derive(Debug, Serialize)]
pub struct Change<'a> {
    /// Which one.
    #[serde(flatten)]
    pub name: FigureName<'a>,
    /// What it was.
    pub old: f64,
    /// What it is.
    pub new: f64,
    /// Negative where the new figure is better; `null` in JSON where the old one was zero.
    pub worse_percent: f64,
    /// Its [noise](Pair::noise).
    pub noise_percent: f64,
    /// Whether it is worse by more than the threshold, beyond that noise.
    pub regression: bool,
}

/// A thing measured on one machine or model. Compiler and flags may differ: they are a change.
type Key<'a> = (
    (&'a Target, Origin, &'a str, Option<u32>),
    (&'a str, &'a str, Opt),
    (Case, Metric, Option<&'a str>),
);

fn key(row: &Row) -> Key<'_> {
    let (setting, row) = (&row.run.setting, &row.measurement);
    (
        (&setting.target, setting.origin, &setting.cpu, setting.wait_states),
        (&row.primitive, &row.implementation, row.opt),
        (row.case(), row.metric, row.versus.as_deref()),
    )
}

impl<'a> Comparison<'a> {
    /// Pairs the rows. Each set should hold its [newest](Results::newest) rows only.
    pub fn new(old: &'a Results, new: &'a Results) -> Self {
        let mut sides: BTreeMap<Key<'a>, [Vec<&'a Row>; 2]> = BTreeMap::new();
        for (side, results) in [old, new].into_iter().enumerate() {
            results.rows.iter().for_each(|row| sides.entry(key(row)).or_default()[side].push(row));
        }
        let mut comparison = Self::default();
        for [olds, news] in sides.into_values() {
            if news.is_empty() {
                comparison.removed.extend(&olds);
            }
            // Of several old builds: the one made alike, else the latest.
            let alike = BTreeMap::from_iter(olds.iter().map(|&old| (&old.run.setting, old)));
            let latest = olds.iter().max_by_key(|old| &old.run.started);
            for new in news {
                match alike.get(&new.run.setting).or(latest) {
                    Some(old) => comparison.pairs.push(Pair { old, new }),
                    None => comparison.added.push(new),
                }
            }
        }
        comparison
    }
}

impl<'a> Pair<'a> {
    /// How the figure moved, if by more than its noise. Both limits are in percent.
    pub fn change(&self, least_noise: f64, threshold: f64) -> Option<Change<'a>> {
        let (worse_percent, noise_percent) = (self.worsening(), self.noise(least_noise));
        (worse_percent.abs() > noise_percent).then(|| Change {
            name: FigureName::of(self.new),
            old: self.old.measurement.value,
            new: self.new.measurement.value,
            worse_percent,
            noise_percent,
            regression: worse_percent > noise_percent + threshold,
        })
    }

    /// How much worse the new figure is, in percent of the old; negative where it is better.
    pub fn worsening(&self) -> f64 {
        let (old, new) = (self.old.measurement.value, self.new.measurement.value);
        let rise = if old == new { 0.0 } else { 100.0 * (new - old) / old.abs() };
        if self.new.measurement.metric == Metric::SpeedRatio { -rise } else { rise }
    }

    /// The change, in percent, that means nothing. A single sample is an exact count, so none;
    /// for timings, both sides' interquartile ranges together, and at least `floor`.
    pub fn noise(&self, floor: f64) -> f64 {
        let sides = [self.old, self.new].map(|row| &row.measurement);
        if sides.iter().all(|side| side.origin == Origin::Modelled || side.samples.len() <= 1) {
            return 0.0;
        }
        sides.iter().filter_map(|side| side.spread()).map(|it| 100.0 * it).sum::<f64>().max(floor)
    }
}
