//! `audit --elf`.

use super::{Outcome, place};
use crate::{
    flags::{read_image, stopped},
    output::{self, count},
};
use anyhow::Result;
use scruple_firmware::{ImageAuditError, LeakKind, Model, audit_image};
use scruple_measure::ModelledChip;
use std::{collections::BTreeSet, path::Path};

pub fn audit(
    path: &Path,
    (chip, models): (Option<ModelledChip>, Vec<Model>),
    limit: u64,
    [secrets, public]: [&[String]; 2],
    json: bool,
) -> Result<Outcome> {
    let model = Model::new(models[0].core);
    let found = audit_image(&read_image(path)?, (model, limit), secrets, public).map_err(
        |why| match why {
            ImageAuditError::Stopped(fault) => stopped(path, &fault),
            why => anyhow::Error::new(why).context(format!("cannot audit {}", path.display())),
        },
    )?;
    let outcome = Outcome::done_if(found.leaks.is_empty());
    if json {
        return output::json(&found).map(|()| outcome);
    }
    let verdict = if found.leaks.is_empty() { "No leak found" } else { "LEAKS" };
    output::line(format!(
        "{verdict} in {} on a {}.",
        count(found.instructions as usize, "instruction"),
        model.core
    ))?;
    let places = found.leaks.iter().map(|it| (it.kind, place(it.pc, &it.function, &it.source)));
    output::lines(
        BTreeSet::from_iter(places).iter().map(|(kind, at)| format!("  {kind} in {at}")),
    )?;
    if found.leaks.iter().any(|leak| leak.source.is_none()) {
        output::line("Build with debug information to see the lines.")?;
    }
    if let Some(chip) =
        chip.filter(|_| found.leaks.iter().any(|leak| leak.kind == LeakKind::Address))
    {
        output::line(chip.on_lookups())?;
    }
    output::lines(found.declassified.iter().map(|name| format!("Taken for public: {name}")))?;
    output::line(
        "This covers the paths that this run took, on a model. Power and faults are outside it.",
    )?;
    Ok(outcome)
}
