//! Audits builds on this machine, under Valgrind.

use super::{AuditVerdict, Backends};
use crate::{
    BuildFailure, Lab, Progress, Request, Result,
    builds::{BuildSpec, leave_unaudited},
    error::refuse,
};
use scruple_catalog::Primitive;
use scruple_firmware::{Audit, Checks, Leak, LeakKind, SourceLine};
use scruple_host::{AuditJob, HostAudit, HostProgram, Purpose, UndefinedUse, has_valgrind};
use scruple_results::{Operation, Opt, Target};
use std::collections::BTreeSet;

/// Audits the builds of `request`, at opt-level 3 unless it names others.
pub fn audit<'a>(
    lab: &Lab,
    request: &Request<'a>,
    checks: Checks,
) -> Result<Vec<Result<AuditVerdict<'a>, BuildFailure>>> {
    if !cfg!(all(target_arch = "x86_64", unix)) {
        refuse!("the host audit is of x86-64 code under Valgrind; run it on x86-64 Linux");
    } else if !has_valgrind() {
        refuse!(
            "the host audit needs Valgrind, which is not on the PATH; install it with \
             `sudo apt install valgrind` or `sudo dnf install valgrind`, or from https://valgrind.org"
        );
    }
    let mut builds = request.builds()?;
    if request.levels.is_empty() {
        builds.iter_mut().for_each(|build| build.opt = Opt::Speed);
        builds.dedup_by_key(|build| build.label());
    }
    builds.retain(|build| build.implementation.builds_for(None));
    let why = "it has no secret, or does not mark what is public by design";
    leave_unaudited(&mut builds, |build| job(lab, &build).operations.is_empty(), why)?;

    let mut outcomes = Vec::new();
    for opt in BTreeSet::from_iter(builds.iter().map(|build| build.opt)) {
        let builds = Vec::from_iter(builds.iter().copied().filter(|build| build.opt == opt));
        for (&build, findings) in builds.iter().zip(findings_with_lines(lab, &builds, checks)?) {
            outcomes.push(match findings.failure {
                Some(why) => Err(build.failure(&Target::Host, why)),
                None => Ok(verdict(lab, build, findings)),
            });
        }
    }
    Ok(outcomes)
}

/// The operations that the audit on Cortex-M covers. A family's code is the same at the sizes that are
/// too large to be run there.
fn job(lab: &Lab, build: &BuildSpec<'_>) -> AuditJob {
    let is_kin = |other: &&Primitive| {
        (&other.family, other.kind) == (&build.primitive.family, build.primitive.kind)
    };
    let mut operations = BTreeSet::from_iter(build.job().audited_operations());
    for primitive in lab.catalog.primitives().iter().filter(is_kin) {
        if let Some(implementation) = primitive.implementation(&build.implementation.name)
            && implementation.constant_time == build.implementation.constant_time
        {
            operations.extend(
                BuildSpec { primitive, implementation, ..*build }.job().audited_operations(),
            );
        }
    }
    AuditJob { implementation: build.label(), operations: operations.into_iter().collect() }
}

/// Audits the code that is measured, then each build that leaks again, alone and with source lines.
fn findings_with_lines(
    lab: &Lab,
    builds: &[BuildSpec<'_>],
    checks: Checks,
) -> Result<Vec<HostAudit>> {
    let program = |builds: &[BuildSpec<'_>], source_lines| {
        let _progress = Progress::spinner("host: building");
        let (overflow_checks, debug_assertions) = (checks != Checks::None, checks == Checks::Debug);
        let purpose = Purpose::Auditing {
            opt: builds[0].opt,
            overflow_checks,
            debug_assertions,
            source_lines,
        };
        let linked =
            Vec::from_iter(builds.iter().map(|each| (each.primitive, each.implementation)));
        HostProgram::build(&lab.project, purpose, &linked)
    };
    let (plain, mut all) = (program(builds, false)?, Vec::new());
    let progress = Progress::bar("host: auditing", builds.len());
    plain.audit(&Vec::from_iter(builds.iter().map(|build| job(lab, build))), |findings| {
        progress.step(builds[all.len()].label());
        all.push(findings);
    })?;
    drop(progress);

    let leaking = builds.iter().zip(&mut all).filter(|(_, findings)| !findings.leaking.is_empty());
    let (builds, leaking): (Vec<BuildSpec<'_>>, Vec<_>) = leaking.map(|(a, b)| (*a, b)).unzip();
    if !builds.is_empty() {
        let with_lines = program(&builds, true)?;
        let progress = Progress::bar("host: finding the source lines", builds.len());
        for (build, findings) in builds.iter().zip(leaking) {
            with_lines.audit(&[job(lab, build)], |located| {
                if !located.places.is_empty() {
                    findings.places = located.places;
                }
            })?;
            progress.step(build.label());
        }
    }
    Ok(all)
}

fn verdict<'a>(lab: &Lab, build: BuildSpec<'a>, findings: HostAudit) -> AuditVerdict<'a> {
    let HostAudit { leaking, places, has_verdict, backends, not_checked, .. } = findings;
    let mut leaks = Vec::from_iter(places.into_iter().map(|(during, place)| leak(during, place)));
    if leaks.is_empty() {
        // Counted, though memcheck has not said where.
        let nowhere = || UndefinedUse { is_branch: true, pc: 0, frames: Vec::new() };
        leaks.extend(leaking.into_iter().map(|operation| leak(operation, nowhere())));
    }
    let declassified = has_verdict.then(|| "whether a tag is right".into()).into_iter().collect();
    let audit = Audit { leaks, declassified, trials: 1, figures: Vec::new() };
    let verdict = AuditVerdict::new(lab, build, (&Target::Host, &Target::Host), audit);
    AuditVerdict { on_host: Some(Backends { backends, not_checked }), ..verdict }
}

fn leak(operation: Operation, UndefinedUse { is_branch, pc, frames }: UndefinedUse) -> Leak {
    // The innermost that is not Rust's own library.
    let source = frames.iter().find_map(|frame| {
        let (file, line) = frame.source.as_ref().filter(|(file, _)| !file.contains("library/"))?;
        // Valgrind 3.19 finds no name for some of what is inlined.
        let named = frames.iter().skip_while(|inner| *inner != frame).map(|outer| &outer.function);
        let function = { named }.find(|name| *name != "UnknownInlinedFun")?.clone();
        Some(SourceLine { function, file: file.clone(), line: *line })
    });
    let kind = if is_branch { LeakKind::Branch } else { LeakKind::Address };
    let function = frames.into_iter().next().map(|frame| frame.function);
    Leak { operation, kind, pc: pc as u32, function, source }
}
