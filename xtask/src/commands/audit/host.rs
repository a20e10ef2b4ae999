//! What is said of verdicts on the host alone.

use crate::output;
use anyhow::Result;
use scruple_measure::AuditVerdict;
use std::collections::BTreeSet;

/// Which backends the verdicts hold for, and which not.
pub fn print_backends(verdicts: &[AuditVerdict<'_>]) -> Result<()> {
    let on_host = Vec::from_iter(verdicts.iter().flat_map(|verdict| &verdict.on_host));
    let Some(first) = on_host.first() else { return Ok(()) };
    let checked = BTreeSet::from_iter(on_host.iter().flat_map(|each| each.backends.clone()));
    output::line(format!(
        "\nBackends checked on the host: {}",
        Vec::from_iter(checked).join(", ")
    ))?;
    if !first.not_checked.is_empty() {
        let names = first.not_checked.join(", ");
        output::line(format!(
            "Backends not checked, since Valgrind cannot run them here: {names}"
        ))?;
    }
    output::line("Valgrind sees branches and addresses, and not how long a division takes.")?;
    output::line("What `declassify!` marks, and ML-KEM's matrix, are taken for public there too.")
}
