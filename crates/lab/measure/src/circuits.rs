//! Checks and synthesises circuits, and stores their rows.

use crate::{Assigned, Error, Lab, Progress, Result, count};
use scruple_catalog::{Primitive, Target};
use scruple_check::Verdict;
use scruple_circuits::{Error::Failed, in_parallel, method_digest, yosys_version};
use scruple_project::Digest;
use scruple_results::{Circuit, Fingerprint, Results, Row, Run, Setting, Writer};
use scruple_vectors::Vector;
use std::{collections::HashMap, path::Path};

pub use scruple_circuits::{Design, Library};

/// What [`Synthesis::measure`] came to.
#[derive(Default)]
pub struct Synthesised {
    /// The rows of the circuits that passed, new and reused.
    pub results: Results,
    /// Each of the others, and what is wrong with it.
    pub failures: Vec<String>,
}

/// This machine's Yosys, with a library of cells.
pub struct Synthesis<'a> {
    lab: &'a Lab,
    library: &'a Library,
    /// What its rows are marked with.
    pub setting: Setting,
}

impl Lab {
    /// The circuits of those of `primitives` that have any.
    pub fn designs<'a>(&self, primitives: &[&'a Primitive]) -> Result<Vec<Design<'a>>> {
        Ok(Design::all(self.project.root(), primitives)?)
    }
}

/// Whether `circuit` has the figures of `design`, whatever its code was then.
pub fn is_of(circuit: &Circuit, design: &Design) -> bool {
    circuit.primitive == design.primitive.id && circuit.form == design.form
}

impl<'a> Synthesis<'a> {
    /// Fails if Yosys is not installed.
    pub fn new(lab: &'a Lab, library: &'a Library) -> Result<Self> {
        let Library { name, time_unit, leakage_unit, .. } = library;
        let setting =
            Setting::of_circuits(yosys_version()?, name, time_unit, leakage_unit.as_deref());
        Ok(Self { lab, library, setting })
    }

    /// Evaluates those of `designs` for which `stored` has no rows of this same code and setting,
    /// and writes each into `folder` as it is finished.
    pub fn measure(
        &self,
        designs: &[Design],
        stored: &Results,
        folder: &Path,
    ) -> Result<Synthesised> {
        let version = Digest::of([&self.setting.compiler]);
        let (setting, method) = (Digest::joined([self.library.digest(), version]), method_digest());
        let (mut done, mut missing) = (Synthesised::default(), Vec::new());
        for design in designs {
            let fingerprint = Fingerprint::new(design.digest(), setting, method);
            let rows = stored.those(|row| row.measurement.fingerprint == fingerprint).newest();
            match rows.circuits().is_empty() {
                true => missing.push((design, fingerprint)),
                false => done.results.merge(rows),
            }
        }
        if missing.len() < designs.len() {
            let kept = count(designs.len() - missing.len(), "stored circuit");
            eprintln!("asic: keeping {kept} of the same code; --fresh synthesises anew");
        }
        if missing.is_empty() {
            return Ok(done);
        }

        let mut writer = Writer::create(folder)?;
        let run = writer.begin(Run::new(self.setting.clone(), self.lab.project.commit()))?;
        let progress = Progress::bar("asic: simulating and synthesising", missing.len());
        let (root, library) = (self.lab.project.root(), self.library);
        let evaluate =
            |(design, _): &(&Design, _)| design.evaluate(library, &design.known_answers(root)?);
        let outcome = in_parallel(&missing, evaluate, |(design, fingerprint), cost| {
            progress.step(design.name());
            match cost {
                Ok(cost) => {
                    let (primitive, form) = (&*design.primitive.id, design.form.clone());
                    let rows = Circuit { run: &run, primitive, form, cost }.rows(fingerprint);
                    writer.write(&rows)?;
                    let with_run = |measurement| Row { run: run.clone(), measurement };
                    done.results.rows.extend(rows.into_iter().map(with_run));
                }
                Err(Failed(why)) => {
                    let failure = format!("{}: {why}", design.name());
                    progress.aside(|| eprintln!("error: {failure}"));
                    done.failures.push(failure);
                }
                Err(error) => return Err(Error::from(error)),
            }
            Ok(())
        });
        writer.finish()?;
        outcome.map(|()| done)
    }
}

/// Those rows of `results` that are of today's circuits, by today's method, in whatever library.
pub(crate) fn current_among(lab: &Lab, results: &Results) -> Result<Vec<Row>> {
    let rows = results.rows.iter().filter(|row| row.measurement.target == Target::Asic);
    let mut primitives = Vec::from_iter(lab.catalog.primitives());
    primitives.retain(|it| {
        it.circuits.is_some() && rows.clone().any(|row| row.measurement.primitive == it.id)
    });
    if primitives.is_empty() {
        return Ok(Vec::new());
    }
    let named = |it: &Design| ((it.primitive.id.clone(), it.form.to_string()), it.digest());
    let digests: HashMap<_, _> = lab.designs(&primitives)?.iter().map(named).collect();
    let method = method_digest();
    let is_current = |Row { measurement: row, .. }: &&Row| {
        let code = digests.get(&(row.primitive.clone(), row.implementation.clone()));
        code.is_some_and(|&code| row.fingerprint.is_of(code, method))
    };
    Ok(rows.filter(is_current).cloned().collect())
}

/// Runs the `vectors` of each of `files` through its primitive's circuits, as they are written.
pub(crate) fn verify(
    lab: &Lab,
    files: &[Assigned<'_>],
    vectors: &[Vec<Vector>],
    verdicts: &mut [Verdict],
) -> Result<()> {
    let mut jobs = Vec::new();
    for (file, (_, primitive)) in files.iter().enumerate() {
        jobs.extend(lab.designs(&[primitive])?.into_iter().map(|design| (file, design)));
    }
    let progress = Progress::bar("asic: simulating", jobs.len());
    let check = |(file, design): &(usize, Design)| design.check(&vectors[*file]);
    in_parallel(&jobs, check, |(file, design), misses| {
        progress.step(design.name());
        let label = format!("{}/{}", design.primitive.id, design.form);
        verdicts[*file].add((&label, "Icarus Verilog"), &vectors[*file], misses?);
        Ok(())
    })
}
