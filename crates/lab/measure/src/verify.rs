//! Checks files of known answers on the host and in firmware.

use crate::{Assigned, Error, Lab, Progress, Result, builds::builds, simulator::simulator};
use scruple_catalog::{Core, Primitive, Target};
use scruple_check::{Miss, Verdict};
use scruple_firmware::{Caller, Images, Job, Model};
use scruple_host::{HostProgram, Purpose, missing_backends, protocol::Check};
use scruple_vectors::{Vector, VectorFile};
use std::{collections::BTreeSet, ops::ControlFlow};

/// The host's program for `primitives`. It links their whole families, and so serves again for their kin.
pub(crate) fn checking_program(lab: &Lab, primitives: &[&Primitive]) -> Result<HostProgram> {
    let _progress = Progress::spinner("building the implementations");
    let kin = Vec::from_iter(
        lab.catalog
            .primitives()
            .iter()
            .filter(|each| primitives.iter().any(|chosen| chosen.family == each.family)),
    );
    let linked =
        kin.iter().flat_map(|&each| each.implementations_with(false).map(move |code| (each, code)));
    Ok(HostProgram::build(&lab.project, Purpose::Checking, &Vec::from_iter(linked))?)
}

/// Checks every implementation of ours against `files` on each of `targets`, and gives a verdict
/// for each file.
pub fn verify(lab: &Lab, files: &[Assigned<'_>], targets: &[Target]) -> Result<Vec<Verdict>> {
    let mut verdicts = Vec::new();
    if targets.contains(&Target::Host) {
        let program = checking_program(lab, &Vec::from_iter(files.iter().map(|file| file.1)))?;
        if let missing @ [_, ..] = &*missing_backends() {
            eprintln!(
                "not checked, since this processor lacks them: the backends {}",
                missing.join(", ")
            );
        }
        let progress = Progress::bar("verifying", files.len());
        let request = files.iter().map(|(path, primitive)| (path.clone(), primitive.id.clone()));
        program.ask(&Check::Verify(request.collect()), |verdict| {
            progress.step(&files[verdicts.len()].1.id);
            verdicts.push(verdict);
            Ok::<_, Error>(())
        })?;
    }
    let cores = BTreeSet::from_iter(targets.iter().filter_map(Target::core));
    let on_circuits = targets.contains(&Target::Asic);
    if !cores.is_empty() || on_circuits {
        let read = |(path, primitive): &Assigned<'_>| {
            Verdict::begin(VectorFile::open(path).and_then(|file| file.answers(primitive)))
        };
        let (fresh, vectors): (Vec<_>, Vec<_>) = files.iter().map(read).unzip();
        verdicts.extend(fresh.into_iter().skip(verdicts.len()));
        for core in cores {
            verify_on(lab, core, files, &vectors, &mut verdicts)?;
        }
        if on_circuits {
            crate::circuits::verify(lab, files, &vectors, &mut verdicts)?;
        }
    }
    // Of a file for several primitives, only what none of them takes is not checked.
    let mut rest = &mut verdicts[..];
    for sharing in files.chunk_by(|a, b| a.0 == b.0) {
        if let Some([others @ .., last]) = rest.split_off_mut(..sharing.len())
            && !others.is_empty()
            && last.unreadable.is_none()
        {
            others.iter_mut().for_each(|verdict| verdict.unchecked.clear());
            let primitives = Vec::from_iter(sharing.iter().map(|file| file.1));
            last.unchecked =
                VectorFile::open(&sharing[0].0)?.unchecked(&primitives).unwrap_or_default();
        }
    }
    Ok(verdicts)
}

fn verify_on(
    lab: &Lab,
    core: Core,
    files: &[Assigned<'_>],
    vectors: &[Vec<Vector>],
    verdicts: &mut [Verdict],
) -> Result<()> {
    // An image has one hash, so each job takes the vectors with its own.
    let (mut jobs, mut shares) = (Vec::new(), Vec::new());
    for (file, (&(_, primitive), vectors)) in files.iter().zip(vectors).enumerate() {
        for variant in BTreeSet::from_iter(vectors.iter().map(|vector| vector.hash.as_deref())) {
            let indices = Vec::from_iter(
                (0..vectors.len()).filter(|&index| vectors[index].hash.as_deref() == variant),
            );
            if !primitive.runs_on_firmware() {
                let misses = indices
                    .iter()
                    .map(|&index| (index, Miss::OutOfReach("a system that runs on the host only")));
                verdicts[file].add(("", ""), vectors, misses.collect());
                continue;
            }
            let share = Vec::from_iter(indices.iter().map(|&index| vectors[index].clone()));
            jobs.extend(
                builds(&[primitive], false, &[])
                    .iter()
                    .map(|build| (shares.len(), Job { variant, ..build.job() })),
            );
            shares.push((file, indices, share));
        }
    }
    let (owners, jobs): (Vec<_>, Vec<_>) = jobs
        .into_iter()
        .map(|(owner, job)| (owner, Job { vectors: Some(&shares[owner].2), ..job }))
        .unzip();
    let simulator = simulator(lab, Model::new(core))?;
    let progress = Progress::bar(format!("{}: building and verifying", core.name()), jobs.len());
    let check = |job: &Job<'_>, images: Images| {
        Ok(Caller::new(&simulator, job, &images.elf)
            .checker()
            .check_all(job.vectors.unwrap_or_default()))
    };
    simulator.for_each(&jobs, check, &mut |index, misses| {
        let (Job { primitive, implementation, opt, .. }, (file, indices, _)) =
            (&jobs[index], &shares[owners[index]]);
        progress.step(&primitive.id);
        let misses = match misses {
            Ok(misses) => misses.into_iter().map(|(place, miss)| (indices[place], miss)).collect(),
            Err(failure) => {
                indices.iter().map(|&index| (index, Miss::Broken(failure.to_string()))).collect()
            }
        };
        let (label, place) = (
            format!("{}/{}", primitive.id, implementation.name),
            format!("{}, opt-level {opt}", core.name()),
        );
        verdicts[*file].add((&label, &place), &vectors[*file], misses);
        ControlFlow::Continue(())
    })?;
    Ok(())
}
