//! Which builds of the chosen primitives are measured, and where.

use crate::{BuildFailure, Result, error::refuse};
use scruple_catalog::{Core, Implementation, Primitive, Status, Target};
use scruple_firmware::Job;
use scruple_results::Opt;
use std::collections::BTreeSet;

/// One implementation, to be built at one opt-level.
#[derive(Clone, Copy)]
pub struct BuildSpec<'a> {
    pub primitive: &'a Primitive,
    pub implementation: &'a Implementation,
    pub opt: Opt,
}

/// What rows call a build: the primitive's id, the implementation's name, and the opt-level.
pub type BuildName<'a> = (&'a str, &'a str, Opt);

impl<'a> BuildSpec<'a> {
    pub fn name(self) -> BuildName<'a> {
        (&self.primitive.id, &self.implementation.name, self.opt)
    }

    /// `id/implementation`
    pub fn label(&self) -> String {
        format!("{}/{}", self.primitive.id, self.implementation.name)
    }

    /// A job for the firmware that only checks known answers.
    pub fn job(self) -> Job<'a> {
        Job::new(self.primitive, self.implementation, self.opt)
    }

    pub fn failure(self, target: &Target, why: impl ToString) -> BuildFailure {
        let (primitive, implementation) =
            (self.primitive.id.clone(), self.implementation.name.clone());
        BuildFailure {
            primitive,
            implementation,
            target: target.clone(),
            opt: self.opt,
            why: why.to_string(),
        }
    }
}

/// Each implementation of `primitives` at each of `levels`, or with none at its usual ones.
pub fn builds<'a>(primitives: &[&'a Primitive], peers: bool, levels: &[Opt]) -> Vec<BuildSpec<'a>> {
    let mut builds = Vec::new();
    for &primitive in primitives {
        for implementation in primitive.implementations_with(peers) {
            let usual = Opt::defaults_for(&implementation.name);
            let levels = BTreeSet::from_iter(if levels.is_empty() { usual } else { levels });
            builds.extend(levels.into_iter().map(|&opt| BuildSpec {
                primitive,
                implementation,
                opt,
            }));
        }
    }
    builds
}

/// Those of `builds` that can run on `core`.
pub fn for_core<'a>(builds: &[BuildSpec<'a>], core: Core) -> Vec<BuildSpec<'a>> {
    let runs = |build: &&BuildSpec<'_>| {
        build.primitive.runs_on_firmware() && build.implementation.builds_for(Some(core))
    };
    builds.iter().filter(runs).copied().collect()
}

/// What the baseline holds for `core`. Whatever `pick` advises by default is on every core. On the usual
/// ones it has its peers too and, unless it is a public-key system, every opt-level.
pub fn baseline_builds<'a>(primitives: &[&'a Primitive], core: Core) -> Vec<BuildSpec<'a>> {
    let mut all = Vec::new();
    for &primitive in primitives {
        let (is_advised, is_large) =
            (primitive.status == Status::Recommended, primitive.kind.is_public_key());
        let is_thorough = is_advised && core.is_usual();
        if is_advised || core.is_usual() {
            all.extend(builds(
                &[primitive],
                false,
                if is_thorough && !is_large { Opt::FOR_RELEASE } else { &[] },
            ));
        }
        let with_peers =
            builds(&[primitive], is_thorough, if is_large { &[Opt::Speed] } else { &[] });
        all.extend(with_peers.into_iter().filter(|build| build.implementation.is_peer()));
    }
    for_core(&all, core)
}

/// Names those of `primitives` that have code but no firmware; an error if no other is chosen.
pub fn tell_host_only(primitives: &[&Primitive]) -> Result<()> {
    let with_code = primitives.iter().filter(|each| !each.implementations.is_empty());
    let (others, host_only): (Vec<&&Primitive>, Vec<_>) =
        with_code.partition(|each| each.runs_on_firmware());
    if !host_only.is_empty() {
        let ids = Vec::from_iter(host_only.iter().map(|each| &*each.id)).join(", ");
        if others.is_empty() {
            refuse!("{ids}: measured on the host only; use `bench --target host`");
        }
        eprintln!("left out, since they are measured on the host only: {ids}");
    }
    Ok(())
}

/// Drops and names those of `builds` that an audit has nothing to say of, and `why`; an error if
/// none is left.
pub fn leave_unaudited(
    builds: &mut Vec<BuildSpec<'_>>,
    has_no_verdict: impl Fn(BuildSpec<'_>) -> bool,
    why: &str,
) -> Result<()> {
    let left_out = builds.extract_if(.., |build| has_no_verdict(*build)).map(|it| it.label());
    let labels = Vec::from_iter(BTreeSet::from_iter(left_out)).join(", ");
    if builds.is_empty() {
        refuse!("{labels}: nothing to audit, since {why}");
    } else if !labels.is_empty() {
        eprintln!("left out, since {why}: {labels}");
    }
    Ok(())
}

/// Names the `lengths` that a primitive does not take; an error if none takes any.
pub fn tell_too_long(primitives: &[&Primitive], lengths: &BTreeSet<usize>) -> Result<()> {
    let (Some(&shortest), Some(&longest)) = (lengths.first(), lengths.last()) else {
        return Ok(());
    };
    let is_hopeless = primitives.iter().all(|each| each.longest_message() < shortest);
    for primitive in primitives.iter().filter(|each| each.longest_message() < longest) {
        let limit = format!("{} takes at most {} bytes", primitive.id, primitive.longest_message());
        if is_hopeless {
            refuse!("{limit}; give a shorter --bytes");
        }
        eprintln!("{limit}, so longer lengths are left out");
    }
    Ok(())
}
