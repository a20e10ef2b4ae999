//! The answer for `--need` and `--for`, for a person to read.

use super::text;
use crate::output::{self, cells, line, or_blank};
use anyhow::Result;
use scruple_advisor::{Figures, set::SetFit};
use scruple_pick::SetAnswer;

pub fn print(answer: &SetAnswer) -> Result<()> {
    let SetAnswer { fits, rejected, peer_flash_bytes, notes, recipe, .. } = answer;
    let Some(shown) = fits.first().or(rejected.last()) else { return Ok(()) };
    let SetFit { builds, opt, flash_bytes, ram_bytes, objections } = shown;
    let lead =
        if fits.is_empty() { "Nothing fits. The smallest set takes" } else { "Together they take" };
    line(format!(
        "{lead} {flash_bytes} bytes of flash and {ram_bytes} of RAM, at opt-level {opt}.\n"
    ))?;
    objections.iter().try_for_each(|objection| line(format!("It {objection}.\n")))?;
    let rows = builds.iter().filter_map(|each| {
        let figures = each.figures.as_ref()?;
        let Figures { implementation, flash_bytes, ram_bytes, cycles, .. } = figures;
        let time = or_blank(figures.microseconds.map(|time| format!("{time:.1} us")));
        Some(cells![each.id, implementation, flash_bytes, ram_bytes, cycles, time])
    });
    output::table(&["id", "implementation", "flash alone", "RAM alone", "cycles", ""], rows)?;
    line("")?;
    peer_flash_bytes.iter().try_for_each(|bytes| {
        line(format!("RustCrypto's crates would take {bytes} bytes of flash for the set."))
    })?;
    notes.iter().try_for_each(|note| text::paragraph(note))?;
    recipe.as_ref().map_or(Ok(()), text::instructions)
}
