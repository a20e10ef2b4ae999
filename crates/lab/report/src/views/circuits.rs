//! The ciphers as circuits, beside those of the CRYPTREC guideline.

use super::published::Cited;
use crate::{
    Error,
    chart::{CircuitPoint, area_against_speed},
    data::{Data, name_cell},
    document::{Cell, Columns, Section, Table},
};
use scruple_catalog::{Primitive, published};
use scruple_results::{Architecture, Circuit, Direction, Origin};
use scruple_structure::experiment::correlation;

/// A correlation of fewer ranks says little.
const FEWEST_RANKED: usize = 8;

struct OursAndTheirs<'a> {
    primitive: &'a Primitive,
    circuit: &'a Circuit<'a>,
    /// The guideline's circuit of the same kind.
    theirs: Option<(&'a published::Table, &'a published::Row)>,
}

impl OursAndTheirs<'_> {
    fn published(&self, column: &str) -> Option<f64> {
        self.theirs.and_then(|(table, row)| table.number(row, column))
    }

    fn gates(&self) -> Option<f64> {
        Some(self.circuit.cost.gates as f64)
    }

    fn throughput(&self) -> Option<f64> {
        Some(self.circuit.cost.throughput(self.primitive.block_bytes))
    }

    fn published_gates(&self) -> Option<f64> {
        Some((1e3 * self.published("kgates: core")?).round())
    }

    fn published_latency(&self) -> Option<f64> {
        Some(1e3 * self.published("cycles a block")? / self.published("MHz")?)
    }
}

pub fn section(data: &Data) -> Result<Section, Error> {
    let (circuits, guideline) = (data.results.circuits(), Cited::named(data.catalog, "asic-45nm"));
    let mut parts = Vec::new();
    for (circuits, number) in circuits.chunk_by(|a, b| a.run.setting == b.run.setting).zip(1..) {
        let mut entries = Vec::new();
        for &primitive in data.primitives {
            for circuit in circuits.iter().filter(|circuit| circuit.primitive == primitive.id) {
                let words = [circuit.form.title(), circuit.form.direction.title().into()];
                let words = words.map(published::Cell::Text);
                let theirs = guideline.and_then(|Cited { table, .. }| {
                    let mut rows = table.rows_of(&primitive.id).into_iter();
                    Some((table, rows.find(|row| row.cells.starts_with(&words))?))
                });
                entries.push(OursAndTheirs { primitive, circuit, theirs });
            }
        }
        entries.sort_by_key(|entry| (entry.circuit.form.architecture, entry.circuit.cost.gates));
        parts.push(in_one_library(&format!("Circuits-{number}"), &entries, guideline)?);
    }
    let about = "For an ASIC or an FPGA: each cipher as Verilog that does all of it in a cycle (unrolled), \
                 a round, or an S-box or a bit (serial). `cargo xtask circuit --out DIR` writes the designs.";
    Ok(Section::new("Circuits", "Circuits").with_prose(about).with_parts(parts))
}

fn in_one_library(
    anchor: &str,
    entries: &[OursAndTheirs],
    guideline: Option<Cited>,
) -> Result<Section, Error> {
    let setting = &entries[0].circuit.run.setting;
    let unit = setting.delay_unit().unwrap_or("units");
    let title = format!("The cell library {}, by {}", setting.cpu, setting.compiler);
    let mut section = Section { tags: vec![setting.origin.to_string()], ..Section::new(anchor, title) }
        .with_prose(format!(
            "Synthesised for least area, before layout; {}. Toggles are an estimate that stands in for energy.{}",
            setting.flags,
            if unit == "FO4" { " One FO4 is the delay of an inverter that drives four others." } else { "" }
        ));
    for architecture in Architecture::ALL {
        let alike = entries.iter().filter(|entry| entry.circuit.form.architecture == architecture);
        let areas = Vec::from_iter(alike.filter_map(|it| it.gates().zip(it.published_gates())));
        if let Some(rho) = spearman(&areas).filter(|_| areas.len() >= FEWEST_RANKED) {
            let fact = format!(
                "Our areas rank as the guideline's do with Spearman's ρ = {rho:.2}, over {} circuits",
                areas.len()
            );
            section.facts.push((architecture.to_string(), fact));
        }
    }
    let is_out_of_line = |it: &OursAndTheirs| ["led", "des"].contains(&&*it.primitive.family);
    if !section.facts.is_empty() && entries.iter().any(is_out_of_line) {
        section = section.with_prose(
            "The clocked circuits of LED and TDES rank as much smaller than in the guideline. Our LED \
             keeps no copy of its key, and our TDES only a third of it.",
        );
    }

    let mut parts = Vec::new();
    for direction in Direction::ALL {
        let entries =
            Vec::from_iter(entries.iter().filter(|it| it.circuit.form.direction == direction));
        let title = if direction == Direction::Both { "Both ways" } else { "Encrypt only" };
        let mut part = Section::new(format!("{anchor}-{direction}"), title);
        let rate = if unit == "ns" { "Mbit/s".into() } else { format!("bits in 1,000 {unit}") };
        let time = format!("{unit} a block");
        type Figure = for<'a, 'b> fn(&'a OursAndTheirs<'b>) -> Option<f64>;
        let charts: [(_, &str, Figure, Figure); 4] = [
            (Origin::Modelled, &rate, |it| it.gates(), |it| it.throughput()),
            (Origin::Published, "Mbit/s", |it| it.published_gates(), |it| it.published("Mbit/s")),
            (Origin::Modelled, &time, |it| it.gates(), |it| Some(it.circuit.cost.latency())),
            (
                Origin::Published,
                "ns a block",
                |it| it.published_gates(),
                |it| it.published_latency(),
            ),
        ];
        for ((origin, unit, gates, speed), is_rate) in
            charts.into_iter().zip([true, true, false, false])
        {
            let points = entries.iter().filter_map(|it| {
                let (primitive, form) = (it.primitive, &it.circuit.form);
                Some(CircuitPoint { primitive, form, gates: gates(it)?, speed: speed(it)? })
            });
            let whose = if origin == Origin::Published { "the guideline's" } else { "ours" };
            let title = format!(
                "Area against {}: {whose} ({origin})",
                if is_rate { "throughput" } else { "latency" }
            );
            part.charts.extend(area_against_speed(title, (unit, is_rate), points.collect())?);
        }
        part.folded = direction == Direction::Both;
        parts.push(part.with_tables([table(&entries, (unit, &rate), guideline)]));
    }
    Ok(section.with_parts(parts))
}

fn table(
    entries: &[&OursAndTheirs],
    (unit, rate): (&str, &str),
    guideline: Option<Cited>,
) -> Table {
    let (ours, theirs) = ("ours (modelled)", "the guideline's (published)");
    let mut columns = Columns::of(entries);
    columns.primitives(|it| name_cell(it.primitive));
    columns.text("Circuit", |it| Cell::text(it.circuit.form.title()));
    columns.figures(ours, "gates", |it| it.gates());
    columns.figures(ours, "with bus", |it| Some(it.circuit.cost.gates_with_bus as f64));
    columns.figures(ours, "cycles", |it| Some(it.circuit.cost.cycles as f64));
    columns.figures(ours, "to decrypt", |it| it.circuit.cost.decrypt_cycles.map(|it| it as f64));
    columns.figures(ours, &format!("delay, {unit}"), |it| Some(it.circuit.cost.delay));
    columns.figures(ours, rate, |it| it.throughput());
    columns.figures(ours, "toggles (estimate)", |it| Some(it.circuit.cost.toggles as f64));
    columns.figures(ours, "leakage", |it| it.circuit.cost.leakage);
    columns.figures(theirs, "gates", |it| it.published_gates());
    columns.figures(theirs, "cycles", |it| it.published("cycles a block"));
    columns.figures(theirs, "Mbit/s", |it| it.published("Mbit/s"));
    let credit = guideline.map(Cited::credit).unwrap_or_default();
    columns.finish(
        "",
        format!("Gates are without the bus; cycles and toggles are for a block. {credit}"),
    )
}

/// The correlation of the ranks, where equal values share theirs.
fn spearman(pairs: &[(f64, f64)]) -> Option<f64> {
    let rank = |value: f64, side: fn(&(f64, f64)) -> f64| {
        pairs.iter().map(|other| f64::from(value.total_cmp(&side(other)) as i8)).sum::<f64>()
    };
    correlation(&Vec::from_iter(
        pairs.iter().map(|&(x, y)| (rank(x, |it| it.0), rank(y, |it| it.1))),
    ))
}

#[cfg(test)]
mod tests {
    use super::spearman;

    #[test]
    fn only_the_order_counts() {
        let is = |pairs: &[_], rho: f64| (spearman(pairs).unwrap() - rho).abs() < 1e-9;
        assert!(is(&[(1.0, 5.0), (2.0, 6.0), (3.0, 900.0)], 1.0));
        assert!(is(&[(1.0, 2.0), (2.0, 1.0), (3.0, 3.0), (4.0, 4.0)], 0.8));
        assert!(is(&[(1.0, 1.0), (2.0, 1.0), (3.0, 2.0)], 0.75f64.sqrt()));
    }
}
