//! The stored rows that a command may show, and why it may not show the rest.

use crate::{Lab, Result, baseline, keep_current};
use scruple_catalog::{Primitive, Target};
use scruple_results::Results;
use scruple_structure::experiment::ID_PREFIX;
use std::{collections::BTreeSet, path::Path};

impl Lab {
    /// The stored rows of today's code for `primitives`, completed from the baseline if asked. Its
    /// warnings name what is stored but cannot be used.
    pub fn current_results(
        &self,
        folder: Option<&Path>,
        primitives: &[&Primitive],
        with_baseline: bool,
    ) -> Result<Results> {
        let places = |results: &Results| {
            let rows = results.rows.iter().map(|row| &row.measurement);
            BTreeSet::from_iter(rows.map(|row| (row.primitive.clone(), row.target.clone())))
        };
        let is_chosen = |id: &str| primitives.iter().any(|each| each.id == id);
        let mut results = self.stored_results(folder)?;
        let stored = places(&results);
        results.rows.retain(|row| is_chosen(&row.measurement.primitive));
        keep_current(self, &mut results)?;
        if with_baseline {
            results.merge(baseline::current(self, primitives)?);
            results.merge(baseline::circuits::current(self, primitives)?);
            results.rows.retain(|row| is_chosen(&row.measurement.primitive));
        }
        let (kept, mut stale, mut foreign) = (places(&results), BTreeSet::new(), BTreeSet::new());
        let mut circuits = BTreeSet::new();
        for (id, target) in stored.difference(&kept) {
            if is_chosen(id) {
                let names = if *target == Target::Asic { &mut circuits } else { &mut stale };
                names.insert(format!("{id} on {target}"));
            } else if self.catalog.exactly(id).is_none() && !id.starts_with(ID_PREFIX) {
                foreign.insert(id.clone());
            }
        }
        for (names, why) in [
            (stale, "whose code has changed since; run `cargo xtask bench`"),
            (circuits, "whose code has changed since; run `cargo xtask circuit`"),
            (
                foreign,
                "which is not in the catalogue; `export` and `report` take it with the --crate, --type and --kind that measured it",
            ),
        ] {
            let names = (!names.is_empty()).then(|| Vec::from_iter(names).join(", "));
            results
                .warnings
                .extend(names.map(|names| format!("left out the rows of {names}, {why}")));
        }
        Ok(results)
    }
}
