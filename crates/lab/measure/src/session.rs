//! Finds what is missing, has it measured, and stores each row as it comes.

use crate::{
    BuildFailure, Result,
    builds::{BuildName, BuildSpec},
    count,
    instrument::{Instrument, Missing, Want},
    simulator::MessageLengths,
};
use scruple_results::{
    Figure, Fingerprint, Interrupted, Measurement, Results, Row, Target, Writer,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

/// Which stored rows may stand in for a measurement, while their fingerprints match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reuse {
    /// None.
    Nothing,
    /// Those of runs that stopped early.
    Interrupted,
    /// All, and the baseline's.
    Everything,
}

/// What a request came to.
#[derive(Default, Serialize, Deserialize)]
pub struct Measured {
    /// The rows asked for, new and reused.
    #[serde(flatten)]
    pub results: Results,
    /// The new results files.
    pub files: Vec<PathBuf>,
    /// Each build that gave a wrong answer, or none.
    pub failures: Vec<BuildFailure>,
    /// Each target that could not be used, with the next step.
    pub skipped: Vec<String>,
}

impl Measured {
    /// Adds all of `other`.
    pub fn merge(&mut self, other: Self) {
        self.results.merge(other.results);
        self.files.extend(other.files);
        self.failures.extend(other.failures);
        self.skipped.extend(other.skipped);
    }
}

pub struct Session {
    writer: Writer,
    stored: Results,
    interrupted: Vec<Interrupted>,
    measured: Measured,
    /// Whether it goes unsaid that stored rows are kept.
    pub is_quiet: bool,
}

impl Session {
    pub fn open(folder: &Path, reuse: Reuse) -> Result<Self> {
        let interrupted = Interrupted::find(folder)?;
        let mut stored = Results::default();
        match reuse {
            Reuse::Interrupted => {
                interrupted.iter().for_each(|run| stored.merge(run.results.clone()))
            }
            Reuse::Everything if folder.is_dir() => stored = Results::read(folder)?,
            Reuse::Everything | Reuse::Nothing => {}
        }
        stored.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(Self {
            writer: Writer::create(folder)?,
            stored,
            interrupted,
            measured: Measured::default(),
            is_quiet: false,
        })
    }

    /// Lets `rows` stand in for measurements too, while their fingerprints match.
    pub fn offer(&mut self, rows: Results) {
        self.stored.merge(rows);
    }

    /// Takes what `baseline` has of `builds` on `target` as it is, whichever compiler made it, and
    /// gives the builds that are left.
    pub fn adopt<'a>(
        &mut self,
        baseline: &Results,
        (target, lengths): (&Target, &MessageLengths),
        builds: &[BuildSpec<'a>],
    ) -> Vec<BuildSpec<'a>> {
        let (held, mut left) = (by_build(baseline), Vec::new());
        for &build in builds {
            let rows = held.get(&(target, build.name()));
            match rows.filter(|rows| lacking(rows, lengths.wants(build, true)).is_empty()) {
                Some(rows) => self.measured.results.rows.extend(rows.iter().copied().cloned()),
                None => left.push(build),
            }
        }
        if left.len() < builds.len() {
            let adopted = count(builds.len() - left.len(), "build");
            eprintln!("{target}: taking {adopted} from the baseline; --fresh measures anew");
        }
        left
    }

    pub fn skip(&mut self, why: String) {
        eprintln!("warning: {why}");
        self.measured.skipped.push(why);
    }

    pub fn measure(&mut self, instrument: &dyn Instrument, builds: &[BuildSpec<'_>]) -> Result<()> {
        let run = instrument.run();
        let (missing, fingerprints) = self.plan(instrument, builds, &run.setting.target)?;
        if missing.is_empty() {
            return Ok(());
        }
        let run = self.writer.begin(run)?;
        let failures_before = self.measured.failures.len();
        let outcome = instrument.measure(&missing, &mut |index, figures| {
            let build = missing[index].build;
            match figures {
                Ok(figures) => {
                    let row = |it: Figure| it.into_row(&run, build.name(), &fingerprints[index]);
                    let rows = Vec::from_iter(figures.into_iter().map(row));
                    self.writer.write(&rows)?;
                    let rows =
                        rows.into_iter().map(|measurement| Row { run: run.clone(), measurement });
                    self.measured.results.rows.extend(rows);
                }
                Err(why) => self.measured.failures.push(build.failure(&run.setting.target, why)),
            }
            Ok(())
        });
        self.measured.failures[failures_before..]
            .iter()
            .for_each(|failure| eprintln!("error: {failure}"));
        outcome
    }

    /// Takes over the stored rows that still hold, and says what is still missing.
    fn plan<'a>(
        &mut self,
        instrument: &dyn Instrument,
        builds: &[BuildSpec<'a>],
        target: &Target,
    ) -> Result<(Vec<Missing<'a>>, Vec<Fingerprint>)> {
        let stored = by_build(&self.stored);
        let (mut missing, mut fingerprints, mut reused) = (Vec::new(), Vec::new(), 0);
        for &build in builds {
            let fingerprint = instrument.fingerprint(build)?;
            let mut rows = stored.get(&(target, build.name())).cloned().unwrap_or_default();
            rows.retain(|row| row.measurement.fingerprint == fingerprint);
            let wants = lacking(&rows, instrument.wants(build));
            self.measured.results.rows.extend(rows.iter().copied().cloned());
            reused += rows.len();
            if !wants.is_empty() {
                missing.push(Missing { build, wants });
                fingerprints.push(fingerprint);
            }
        }
        if reused > 0 && !self.is_quiet {
            eprintln!(
                "{target}: keeping {} that match the code; --fresh measures anew",
                count(reused, "stored row")
            );
        }
        Ok((missing, fingerprints))
    }

    pub fn finish(self) -> Result<Measured> {
        let Self { writer, interrupted, measured, .. } = self;
        let files = Vec::from_iter(writer.finish()?);
        // An interrupted run is complete once all that it held has been asked for again.
        let subject =
            |row: &Row| (row.measurement.target.clone(), row.measurement.primitive.clone());
        let covered: HashSet<_> = measured.results.rows.iter().map(subject).collect();
        for run in interrupted {
            if run.results.rows.iter().all(|row| covered.contains(&subject(row))) {
                run.mark_completed()?;
            }
        }
        Ok(Measured { results: measured.results.newest(), files, ..measured })
    }
}

/// The rows of each build on each target.
pub fn by_build(results: &Results) -> HashMap<(&Target, BuildName<'_>), Vec<&Row>> {
    let mut builds: HashMap<_, Vec<_>> = HashMap::new();
    for row in &results.rows {
        let Measurement { target, primitive, implementation, opt, .. } = &row.measurement;
        builds.entry((target, (&**primitive, &**implementation, *opt))).or_default().push(row);
    }
    builds
}

/// Those of `wants` that `rows` do not meet.
pub fn lacking(rows: &[&Row], mut wants: Vec<Want>) -> Vec<Want> {
    let met = |row: &Measurement| Want {
        case: row.case(),
        metric: row.metric,
        versus: row.versus.clone(),
    };
    let held = HashSet::<_>::from_iter(rows.iter().map(|row| met(&row.measurement)));
    wants.retain(|want| !held.contains(want));
    wants
}
