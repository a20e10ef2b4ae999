//! The modelled figures of the whole catalogue, kept in git: a results file for each family.

mod check;
pub mod circuits;

pub use check::{BaselineCheck, check};

use crate::{
    Lab, Measured, Result, Reuse,
    builds::{BuildSpec, baseline_builds},
    instrument::Instrument,
    keep_current,
    session::Session,
    simulator::{MessageLengths, Modelled},
};
use scruple_catalog::{Core, DEFAULT_BYTES, Primitive};
use scruple_firmware::Model;
use scruple_project::write_if_changed;
use scruple_results::{Results, Row, Run, to_packed};
use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs,
    path::PathBuf,
    sync::Arc,
};

/// Where it is kept, from the root.
pub const FOLDER: &str = "embedded/baseline";

fn folder(lab: &Lab) -> PathBuf {
    lab.project.root().join(FOLDER)
}

fn file(lab: &Lab, primitive: &Primitive) -> PathBuf {
    folder(lab).join(format!("{}.jsonl", primitive.family))
}

/// The baseline's rows of today's code for the families of `primitives`, whichever compiler made them.
pub fn current(lab: &Lab, primitives: &[&Primitive]) -> Result<Results> {
    let mut results = Results::default();
    for path in BTreeSet::from_iter(primitives.iter().map(|primitive| file(lab, primitive))) {
        if path.is_file() {
            results.merge(Results::read(&path)?);
        }
    }
    keep_current(lab, &mut results)?;
    Ok(results)
}

/// The instrument for `core`, and the builds of `primitives` that the baseline holds for it.
fn on_core<'a>(
    lab: &'a Lab,
    core: Core,
    primitives: &[&'a Primitive],
) -> Result<(Modelled<'a>, Vec<BuildSpec<'a>>)> {
    let builds = baseline_builds(primitives, core);
    Ok((Modelled::new(lab, Model::new(core), MessageLengths(DEFAULT_BYTES.to_vec(), 0))?, builds))
}

/// Measures what the baseline lacks of `primitives`, rewrites it without stale rows, and says how
/// many builds it holds.
pub fn regenerate(lab: &Lab, primitives: &[&Primitive], fresh: bool) -> Result<(usize, Measured)> {
    let lab = &lab.afresh_if(fresh);
    // Rows go here first, so that an interrupted run loses nothing.
    let drafts = lab.project.work_dir().join("baseline");
    let mut results = current(lab, &Vec::from_iter(lab.catalog.primitives()))?;
    let mut session =
        Session::open(&drafts, if fresh { Reuse::Interrupted } else { Reuse::Everything })?;
    if !fresh {
        session.offer(results.clone());
    }
    let mut runs = BTreeMap::new();
    for core in Core::modelled() {
        let (instrument, builds) = on_core(lab, core, primitives)?;
        session.measure(&instrument, &builds)?;
        // Without what would change the files when no figure does.
        let id = format!(
            "baseline-{}-{:.8}",
            core.name(),
            instrument.simulator.setting_digest().to_string()
        );
        let run = Run { id, started: String::new(), commit: None, ..instrument.run() };
        runs.insert(run.setting.target.clone(), Arc::new(run));
    }
    let measured = session.finish()?;

    let chosen: HashSet<_> = primitives.iter().map(|primitive| &primitive.id).collect();
    results.rows.retain(|row| !chosen.contains(&row.measurement.primitive));
    results.rows.extend(measured.results.rows.iter().cloned().map(
        |Row { mut measurement, .. }| {
            let run = runs[&measurement.target].clone();
            measurement.run = run.id.clone();
            Row { run, measurement }
        },
    ));
    let held = results.builds().len();
    write(lab, results)?;
    let _ = fs::remove_dir_all(drafts);
    Ok((held, measured))
}

fn write(lab: &Lab, results: Results) -> Result<()> {
    let mut files: BTreeMap<PathBuf, Results> = BTreeMap::new();
    for row in results.rows {
        let primitive = lab.catalog.get(&row.measurement.primitive)?;
        files.entry(file(lab, primitive)).or_default().rows.push(row);
    }
    for (path, results) in &files {
        write_if_changed(path, to_packed(results))?;
    }
    for path in fs::read_dir(folder(lab)).into_iter().flatten().flatten().map(|file| file.path()) {
        let is_kept = files.contains_key(&path) || path == circuits::file(lab);
        if path.extension().is_some_and(|end| end == "jsonl") && !is_kept {
            fs::remove_file(&path).map_err(|why| scruple_project::Error::File(path, why))?;
        }
    }
    Ok(())
}
