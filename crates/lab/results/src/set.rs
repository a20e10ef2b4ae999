use crate::{Case, Measurement, Metric, Opt, Run, Setting};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// A figure, with the run that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// How it was made.
    pub run: Arc<Run>,
    /// The figure.
    pub measurement: Measurement,
}

/// Rows from any number of runs. As one JSON document, it is its `runs` and `measurements`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "RunsAndRows", into = "RunsAndRows")]
pub struct Results {
    /// In the order read.
    pub rows: Vec<Row>,
    /// A message for each line that could not be read.
    pub warnings: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RunsAndRows {
    pub runs: Vec<Run>,
    pub measurements: Vec<Measurement>,
}

impl From<Results> for RunsAndRows {
    fn from(results: Results) -> Self {
        let runs: BTreeMap<_, _> =
            results.rows.iter().map(|row| (&row.run.id, &*row.run)).collect();
        let runs = runs.into_values().cloned().collect();
        Self { runs, measurements: results.rows.into_iter().map(|row| row.measurement).collect() }
    }
}

impl From<RunsAndRows> for Results {
    fn from(document: RunsAndRows) -> Self {
        let mut runs: BTreeMap<_, _> = document
            .runs
            .into_iter()
            .map(|run| (run.id.clone(), Arc::new(run.with_core())))
            .collect();
        let with_run = |mut measurement: Measurement| {
            let run = runs
                .entry(measurement.run.clone())
                .or_insert_with(|| Arc::new(Run::lost(&measurement)));
            run.fingerprint_end.iter().for_each(|end| measurement.fingerprint.complete(end));
            Row { run: Arc::clone(run), measurement }
        };
        Self {
            rows: document.measurements.into_iter().map(with_run).collect(),
            warnings: Vec::new(),
        }
    }
}

/// What makes two rows figures for the same thing.
type Identity<'a> = (&'a Setting, &'a str, &'a str, Opt, Case, Metric, Option<&'a str>);

impl Row {
    fn identity(&self) -> Identity<'_> {
        let row = &self.measurement;
        let (setting, versus) = (&self.run.setting, row.versus.as_deref());
        (setting, &row.primitive, &row.implementation, row.opt, row.case(), row.metric, versus)
    }
}

impl Results {
    /// Adds the rows and warnings of `other`.
    pub fn merge(&mut self, other: Self) {
        self.rows.extend(other.rows);
        self.warnings.extend(other.warnings);
    }

    /// A copy of the rows that `keep` picks, without the warnings.
    pub fn those(&self, keep: impl Fn(&Row) -> bool) -> Self {
        Self {
            rows: self.rows.iter().filter(|row| keep(row)).cloned().collect(),
            warnings: Vec::new(),
        }
    }

    /// Keeps the newest row for each thing measured in each setting, sorted by setting and id.
    pub fn newest(self) -> Self {
        let mut newest: BTreeMap<Identity<'_>, &Row> = BTreeMap::new();
        for row in &self.rows {
            let kept = newest.entry(row.identity()).or_insert(row);
            if row.run.started >= kept.run.started {
                *kept = row;
            }
        }
        Self { rows: newest.into_values().cloned().collect(), warnings: self.warnings }
    }
}
