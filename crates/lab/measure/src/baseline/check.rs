//! Holds the baseline against the code.

use super::{folder, on_core};
use crate::{
    Lab, Result, Reuse,
    instrument::Instrument,
    session::{Session, by_build, lacking},
};
use scruple_catalog::{Core, Primitive, Target};
use scruple_firmware::{code_digest, harness_digest};
use scruple_project::Digest;
use scruple_results::{Comparison, Measurement, Metric, Results, Row};
use std::{collections::BTreeSet, fs};

/// The figures that do not move when functions do, as they do with another `core` library.
const WHEREVER_PLACED: [Metric; 3] = [Metric::StateBytes, Metric::StackBytes, Metric::Leaks];

/// How the baseline stands to the code.
#[derive(Default)]
pub struct BaselineCheck {
    /// Each way in which it does not match, or could not be compared.
    pub differences: BTreeSet<String>,
    /// What was compared in part only, and why.
    pub notes: BTreeSet<String>,
    /// How many figures were measured again.
    pub compared: usize,
}

/// Checks that every build of `primitives` is whole and current, and measures `sample` on each core again.
pub fn check(lab: &Lab, primitives: &[&Primitive], sample: usize) -> Result<BaselineCheck> {
    let stored =
        if folder(lab).is_dir() { Results::read(&folder(lab))? } else { Results::default() };
    let mut check = BaselineCheck::default();
    check.differences.extend(stored.warnings.iter().cloned());
    let held = by_build(&stored);
    for &(target, (id, name, _)) in held.keys() {
        if *target != Target::Asic && lab.catalog.implementation(id, name).is_none() {
            check.differences.insert(format!("{id}/{name} is no longer in the catalogue"));
        }
    }

    let drafts = lab.project.work_dir().join("baseline-check");
    let mut session = Session::open(&drafts, Reuse::Nothing)?;
    let (harness, commit) =
        (harness_digest(&lab.project)?, lab.project.commit().unwrap_or_default());
    for core in Core::modelled() {
        let (instrument, builds) = on_core(lab, core, primitives)?;
        let (here, target, mut sound) = (instrument.run(), core.name(), Vec::new());
        for build in builds {
            let name = format!("{} on {target} at opt-level {}", build.label(), build.opt);
            let code = code_digest(&lab.project, build.primitive, build.implementation)?;
            let rows = held
                .get(&(&here.setting.target, build.name()))
                .map(Vec::as_slice)
                .unwrap_or_default();
            let difference = match rows.first() {
                None => format!("{name} is missing"),
                Some(row) if !row.measurement.fingerprint.is_of(code, harness) => {
                    format!("{name} was measured on other code")
                }
                Some(Row { run, .. }) if run.setting.compiler != here.setting.compiler => format!(
                    "{target}: made with {}, and this is {}, so no figure can be compared; check with that compiler",
                    run.setting.compiler, here.setting.compiler
                ),
                Some(_) if !lacking(rows, instrument.wants(build)).is_empty() => {
                    format!("{name} lacks figures")
                }
                Some(Row { run, measurement })
                    if run.core_library == here.core_library
                        && measurement.fingerprint != instrument.fingerprint(build)? =>
                {
                    format!("{name} was measured with other flags")
                }
                Some(_) => {
                    sound.push(build);
                    continue;
                }
            };
            check.differences.insert(difference);
        }
        // Another sample for each commit and core, so that over time all are checked.
        sound.sort_by_cached_key(|build| {
            Digest::of([&commit, target, &build.label(), &build.opt.to_string()]).to_string()
        });
        sound.truncate(sample);
        session.measure(&instrument, &sound)?;
    }
    let measured = session.finish()?;
    let _ = fs::remove_dir_all(drafts);
    check.differences.extend(measured.failures.iter().map(ToString::to_string));

    for pair in Comparison::new(&stored, &measured.results).pairs {
        let (old, new) = (&pair.old.measurement, &pair.new.measurement);
        let Measurement { primitive, implementation, target, metric, operation, bytes, .. } = new;
        if pair.old.run.core_library != pair.new.run.core_library
            && !WHEREVER_PLACED.contains(metric)
        {
            check.notes.insert(format!(
                "{target}: `core` is another build here, so only RAM and verdicts are compared"
            ));
            continue;
        }
        check.compared += 1;
        let name = format!(
            "{primitive}/{implementation} on {target}: {metric} of {operation} at {bytes} bytes"
        );
        if old.value != new.value {
            check
                .differences
                .insert(format!("{name} is stored as {} and measures {}", old.value, new.value));
        } else if old.cost != new.cost {
            check.differences.insert(format!("{name} has another cost model"));
        }
    }
    Ok(check)
}
