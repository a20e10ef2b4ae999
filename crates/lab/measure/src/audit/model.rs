//! Audits builds on the modelled cores, and holds what it finds against their claims.

use crate::{
    BuildFailure, Lab, Progress, Request, Result,
    builds::BuildSpec,
    error::refuse,
    guest,
    simulator::{chip_simulator, refuse_guest_with_std, simulator},
};
use scruple_firmware::{Audit, Checks, Failure, Job, Leak, Model, Simulator};
use scruple_results::{Figure, Metric, Operation, Opt, Setting, Target};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    path::Path,
};

/// What the audit found in one build.
#[derive(Serialize)]
pub struct AuditVerdict<'a> {
    /// The primitive's id.
    pub primitive: &'a str,
    /// The implementation's name.
    pub implementation: &'a str,
    /// The core.
    pub target: Target,
    /// How it was built.
    pub opt: Opt,
    /// Whether its entry claims constant time there.
    pub claims_constant_time: bool,
    /// Whether it is the user's own, which has no entry to make a claim in.
    #[serde(skip)]
    pub is_users_own: bool,
    /// How many secrets were tried at each length.
    pub trials: usize,
    /// Each instruction that depends on a secret.
    pub leaks: Vec<Leak>,
    /// The names of the values that follow from a secret, and were taken for public.
    pub declassified: BTreeSet<String>,
    /// NESSIE's operation counts.
    pub counts: BTreeMap<Operation, BTreeMap<Metric, f64>>,
    /// On the host, which code it holds for.
    #[serde(flatten)]
    pub on_host: Option<crate::Backends>,
}

/// Audits the builds of `request` on its modelled cores, and on the host if that is named, with these `checks` compiled in.
pub fn audit<'a>(
    lab: &Lab,
    request: &Request<'a>,
    checks: Checks,
) -> Result<(Vec<AuditVerdict<'a>>, Vec<BuildFailure>)> {
    let (mut verdicts, mut failures) = (Vec::new(), Vec::new());
    if request.targets.contains(&Target::Host) {
        (verdicts, failures) = crate::host_audit::audit(lab, request, checks)?;
        if request.targets.iter().all(|target| *target == Target::Host) {
            return Ok((verdicts, failures));
        }
    }
    let mut builds = request.builds()?;
    let has_no_verdict = |build: &mut BuildSpec<'_>| build.job().audited_operations().is_empty();
    let left_out =
        BTreeSet::from_iter(builds.extract_if(.., has_no_verdict).map(|build| build.label()));
    let (ids, why) = (
        Vec::from_iter(left_out).join(", "),
        "no operation of ours with a secret runs on Cortex-M",
    );
    if builds.is_empty() {
        refuse!("{ids}: nothing to audit, since {why}");
    } else if !ids.is_empty() {
        eprintln!("left out, since {why}: {ids}");
    }
    let jobs = Vec::from_iter(builds.iter().map(|build| build.job()));
    let cores = request.targets().filter_map(|target| target.core());
    let chip = request.modelled_chip.iter().map(|chip| chip_simulator(lab, chip));
    for simulator in chip.chain(cores.map(|core| simulator(lab, Model::new(core)))) {
        let simulator = simulator?.with_checks(checks);
        let setting = simulator.run().setting;
        let (target, audits) = (setting.target.clone(), audit_with_lines(simulator, &jobs)?);
        for (build, audit) in builds.iter().zip(audits) {
            match audit {
                Ok(audit) => verdicts.push(AuditVerdict::new(lab, &build.job(), &setting, audit)),
                Err(why) => {
                    refuse_guest_with_std(&build.job(), &why)?;
                    failures.push(build.failure(&target, why));
                }
            }
        }
    }
    Ok((verdicts, failures))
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

impl<'a> AuditVerdict<'a> {
    fn new(lab: &Lab, job: &Job<'a>, setting: &Setting, audit: Audit) -> Self {
        let Audit { mut leaks, declassified, trials, figures } = audit;
        for source in leaks.iter_mut().filter_map(|leak| leak.source.as_mut()) {
            if let Ok(ours) = Path::new(&source.file).strip_prefix(lab.project.root()) {
                source.file = ours.display().to_string();
            }
        }
        let mut counts: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for Figure { case, metric, samples, .. } in figures {
            if Metric::OPERATION_COUNTS.contains(&metric) {
                counts.entry(case.operation).or_default().insert(metric, samples[0]);
            }
        }
        Self {
            primitive: &job.primitive.id,
            implementation: &job.implementation.name,
            opt: job.opt,
            claims_constant_time: job.implementation.constant_time.holds_on(&setting.claimed_as()),
            is_users_own: job.primitive.family == guest::FAMILY,
            target: setting.target.clone(),
            trials,
            leaks,
            declassified,
            counts,
            on_host: None,
        }
    }

    /// Whether it leaks where it must not: against a claim, or in the user's own code.
    pub fn fails(&self) -> bool {
        (self.claims_constant_time || self.is_users_own) && !self.leaks.is_empty()
    }
}
