//! Looks for timing leaks in each build: on the modelled cores, and on the host under Valgrind.

mod host;
mod model;
mod verdict;

pub use verdict::{AuditVerdict, Backends};

use crate::{BuildFailure, Lab, Request, Result};
use scruple_firmware::Checks;
use scruple_results::Target;

/// Audits the builds of `request` on its modelled cores, and on the host if that is named, with
/// these `checks` compiled in.
pub fn audit<'a>(
    lab: &Lab,
    request: &Request<'a>,
    checks: Checks,
) -> Result<(Vec<AuditVerdict<'a>>, Vec<BuildFailure>)> {
    let (mut outcomes, targets) = (Vec::new(), &request.targets);
    if targets.contains(&Target::Host) {
        outcomes.extend(host::audit(lab, request, checks)?);
    }
    if targets.is_empty() || targets.iter().any(|target| *target != Target::Host) {
        outcomes.extend(model::audit(lab, request, checks)?);
    }
    let failures = outcomes.iter().filter_map(|it| it.as_ref().err().cloned()).collect();
    Ok((outcomes.into_iter().flatten().collect(), failures))
}
