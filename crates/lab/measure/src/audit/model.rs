//! Audits builds on the modelled cores.

use super::AuditVerdict;
use crate::{
    BuildFailure, Lab, Progress, Request, Result,
    builds::leave_unaudited,
    simulator::{chip_simulator, refuse_guest_with_std, simulator},
};
use scruple_firmware::{Audit, Checks, Failure, Job, Model, Simulator};
use std::{collections::BTreeMap, ops::ControlFlow};

pub fn audit<'a>(
    lab: &Lab,
    request: &Request<'a>,
    checks: Checks,
) -> Result<Vec<Result<AuditVerdict<'a>, BuildFailure>>> {
    let (mut builds, mut outcomes) = (request.builds()?, Vec::new());
    let why = "no operation of ours with a secret runs on Cortex-M";
    leave_unaudited(&mut builds, |build| build.job().audited_operations().is_empty(), why)?;
    let jobs = Vec::from_iter(builds.iter().map(|build| build.job()));
    let cores = request.targets().filter_map(|target| target.core());
    let chip = request.modelled_chip.iter().map(|chip| chip_simulator(lab, chip));
    for simulator in chip.chain(cores.map(|core| simulator(lab, Model::new(core)))) {
        let simulator = simulator?.with_checks(checks);
        let setting = simulator.run().setting;
        let targets = (&setting.target, &setting.claimed_as());
        for (&build, audit) in builds.iter().zip(audit_with_lines(simulator, &jobs)?) {
            audit.as_ref().err().map_or(Ok(()), |why| refuse_guest_with_std(&build.job(), why))?;
            let verdict = audit.map(|audit| AuditVerdict::new(lab, build, targets, audit));
            outcomes.push(verdict.map_err(|why| build.failure(&setting.target, why)));
        }
    }
    Ok(outcomes)
}

/// Audits the images that are measured, then those that leak again, built with source lines.
fn audit_with_lines(
    simulator: Simulator<'_>,
    jobs: &[Job<'_>],
) -> Result<Vec<Result<Audit, Failure>>> {
    let mut audits = audit_all(&simulator, jobs, "auditing")?;
    let mut leaking = Vec::from_iter(jobs.iter().zip(&mut audits));
    leaking.retain(|(_, audit)| has_leaks(audit));
    if !leaking.is_empty() {
        let jobs = Vec::from_iter(leaking.iter().map(|(job, _)| (*job).clone()));
        let located = audit_all(&simulator.with_source_lines(), &jobs, "finding the source lines")?;
        for ((_, plain), located) in leaking.into_iter().zip(located) {
            if has_leaks(&located) {
                *plain = located;
            }
        }
    }
    Ok(audits)
}

fn has_leaks(audit: &Result<Audit, Failure>) -> bool {
    audit.as_ref().is_ok_and(|audit| !audit.leaks.is_empty())
}

fn audit_all(
    simulator: &Simulator<'_>,
    jobs: &[Job<'_>],
    title: &str,
) -> Result<Vec<Result<Audit, Failure>>> {
    let title = format!("{}: {title}", simulator.run().setting.target);
    let progress = Progress::bar(title, jobs.len());
    let mut audits = BTreeMap::new();
    simulator.audit(jobs, &mut |index, audit| {
        progress.step(&jobs[index].primitive.id);
        audits.insert(index, audit);
        ControlFlow::Continue(())
    })?;
    Ok(audits.into_values().collect())
}
