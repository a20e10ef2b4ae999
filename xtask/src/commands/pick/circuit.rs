//! The answer for `--target asic`, for a person to read.

use super::text::{MOST_SHOWN, paragraph};
use crate::output::{self, cells, line};
use anyhow::Result;
use scruple_advisor::CircuitCandidate;
use scruple_pick::CircuitAnswer;

fn title(candidate: &CircuitCandidate) -> String {
    let form = &candidate.circuit.form;
    format!("{}, {}", form.title(), form.direction.title())
}

pub fn print(CircuitAnswer { query, notes, advice, command, .. }: &CircuitAnswer) -> Result<()> {
    match advice.fits.first() {
        Some(best) => line(format!("Use {} ({}).\n", best.primitive.name, title(best)))?,
        None => line("Nothing fits.\n")?,
    }
    if !advice.fits.is_empty() {
        let cycles = format!("cycles for {} bytes", query.message_bytes);
        let header =
            ["", "id", "circuit", "gates", "with bus", &cycles, "delay", "status", "security"];
        let rows = advice.fits.iter().take(MOST_SHOWN).zip(1..).map(|(fit, place)| {
            let cost = &fit.circuit.cost;
            let mut row =
                cells![format!("{place}."), fit.id, title(fit), cost.gates, cost.gates_with_bus];
            let security = format!("{} bits", fit.security_bits);
            row.extend(cells![fit.cycles_a_message, cost.delay, fit.status, security]);
            row
        });
        output::table(&header, rows)?;
        line("")?;
    }
    if !advice.rejected.is_empty() {
        line("Nearest misses:")?;
        output::columns(advice.rejected.iter().take(MOST_SHOWN).map(|miss| {
            let reasons = Vec::from_iter(miss.objections.iter().map(ToString::to_string));
            vec![format!("  {}", miss.id), title(miss), reasons.join("; ")]
        }))?;
        line("")?;
    }
    notes.iter().try_for_each(|note| paragraph(note))?;
    command
        .iter()
        .try_for_each(|it| line(format!("\nFor its Verilog and a testbench:\n\n```sh\n{it}\n```")))
}
