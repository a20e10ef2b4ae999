//! Tells rows of today's code from rows of code that has since been edited.

use crate::{Lab, Result, circuits, host};
use scruple_firmware::{code_digest, harness_digest};
use scruple_results::{Measurement, Results, Target};
use std::collections::HashMap;

/// Drops the rows that were not made from the code in this tree, on whatever machine.
pub fn keep_current(lab: &Lab, results: &mut Results) -> Result<()> {
    let harness = harness_digest(&lab.project)?;
    let circuits = circuits::current_among(lab, results)?;
    let mut digests = HashMap::new();
    for row in std::mem::take(&mut results.rows) {
        let Measurement { primitive: id, implementation: name, target, fingerprint, .. } =
            &row.measurement;
        let key = (id.clone(), name.clone(), *target == Target::Host);
        if !digests.contains_key(&key) {
            let found = match lab.catalog.implementation(id, name) {
                Some((primitive, code)) if key.2 => {
                    Some(host::source_digests(lab, primitive, code)?)
                }
                Some((primitive, code)) => {
                    Some([code_digest(&lab.project, primitive, code)?, harness])
                }
                None => None,
            };
            digests.insert(key.clone(), found);
        }
        if digests[&key].is_some_and(|[code, harness]| fingerprint.is_of(code, harness)) {
            results.rows.push(row);
        }
    }
    results.rows.extend(circuits);
    Ok(())
}
