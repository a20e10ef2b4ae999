//! What an audit found in a build, held against the build's claim.

use crate::{Lab, builds::BuildSpec, guest};
use scruple_firmware::{Audit, Leak};
use scruple_results::{Figure, Metric, Operation, Opt, Target};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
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
    pub on_host: Option<Backends>,
}

/// The code paths behind a verdict on the host.
#[derive(Serialize)]
pub struct Backends {
    /// Those that ran. A peer chooses its own, and does not tell.
    pub backends: Vec<String>,
    /// Those of x86-64 that Valgrind or this processor cannot run, whether or not the build has such code.
    pub not_checked: Vec<String>,
}

impl<'a> AuditVerdict<'a> {
    /// For `build` on `target`, where its claims for `claimed_as` apply.
    pub(super) fn new(
        lab: &Lab,
        BuildSpec { primitive, implementation, opt }: BuildSpec<'a>,
        (target, claimed_as): (&Target, &Target),
        audit: Audit,
    ) -> Self {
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
            primitive: &primitive.id,
            implementation: &implementation.name,
            opt,
            claims_constant_time: implementation.constant_time.holds_on(claimed_as),
            is_users_own: primitive.family == guest::FAMILY,
            target: target.clone(),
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
