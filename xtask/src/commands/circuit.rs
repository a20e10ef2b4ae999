use super::{Lab, Outcome};
use crate::output::{self, cells};
use anyhow::{Result, bail};
use scruple_catalog::Primitive;
use scruple_measure::circuits::{Design, Library, Synthesis, is_of};
use scruple_results::{Architecture, Circuit, Direction, Origin, Results};
use serde::Serialize;
use std::path::PathBuf;

/// Check and synthesise the ciphers' Verilog; give area, cycles, delay and switching activity
#[derive(clap::Args)]
#[command(
    after_help = "Example: cargo xtask circuit --only present-80 --architecture round --out rtl"
)]
pub struct Arguments {
    /// Ids or globs, separated by commas [default: all that have circuits]
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<String>,
    /// Some of unrolled, round and serial, separated by commas [default: all]
    #[arg(long = "architecture", value_name = "NAMES", value_delimiter = ',', value_parser = |name: &str| one_of(name, &Architecture::ALL))]
    architectures: Vec<Architecture>,
    /// Only the circuits that `encrypt`, or only those that go `both` ways
    #[arg(long, value_name = "NAME", value_parser = |name: &str| one_of(name, &Direction::ALL))]
    direction: Option<Direction>,
    /// A Liberty file of real cells [default: generic ones, with delays in FO4]
    #[arg(long, value_name = "FILE")]
    liberty: Option<PathBuf>,
    /// Write each circuit's Verilog and testbench into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Synthesise everything selected again, whatever is stored
    #[arg(long)]
    fresh: bool,
    /// The folder of results files [default: target/scruple/results]
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
    /// Print an array with an object for each circuit
    #[arg(long)]
    json: bool,
}

fn one_of<T: Copy + ToString>(name: &str, all: &[T]) -> Result<T, String> {
    let found = all.iter().find(|each| each.to_string().eq_ignore_ascii_case(name.trim()));
    let names = Vec::from_iter(all.iter().map(T::to_string));
    found.copied().ok_or(format!("this takes {}", names.join(", ")))
}

#[derive(Serialize)]
struct CircuitFigures<'a> {
    #[serde(flatten)]
    circuit: &'a Circuit<'a>,
    module: String,
    throughput: f64,
    origin: Origin,
    library: &'a str,
    delay_unit: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    leakage_unit: Option<&'a str>,
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let designs = self.designs(lab)?;
        let library = self.liberty.as_deref().map_or(Ok(Library::generic()), Library::open)?;
        if let Some(out) = &self.out {
            designs.iter().try_for_each(|design| design.write(lab.project.root(), out))?;
            eprintln!("wrote {} into {}", output::count(2 * designs.len(), "file"), out.display());
        }
        let synthesis = Synthesis::new(lab, &library)?;
        let folder = self.results.unwrap_or_else(|| lab.output_dir("results"));
        let stored = if folder.is_dir() && !self.fresh {
            Results::read(&folder)?
        } else {
            Results::default()
        };
        output::warn(&stored.warnings);
        let made = synthesis.measure(&designs, &stored, &folder)?;

        let circuits = made.results.circuits();
        let figures = Vec::from_iter(designs.iter().filter_map(|design| {
            let circuit = circuits.iter().find(|circuit| is_of(circuit, design))?;
            let throughput = circuit.cost.throughput(design.primitive.block_bytes);
            Some(CircuitFigures {
                circuit,
                module: design.name(),
                throughput: format!("{throughput:.3e}").parse().unwrap_or(throughput),
                origin: Origin::Modelled,
                library: &library.name,
                delay_unit: &library.time_unit,
                leakage_unit: library.leakage_unit.as_deref(),
            })
        }));
        if self.json { output::json(&figures) } else { print(&figures, &library) }?;
        Ok(Outcome::done_if(made.failures.is_empty()))
    }

    fn designs<'a>(&self, lab: &'a Lab) -> Result<Vec<Design<'a>>> {
        let has_circuits = |primitive: &&Primitive| primitive.circuits.is_some();
        let all = Vec::from_iter(lab.catalog.primitives().iter().filter(has_circuits));
        for pattern in &self.only {
            if !lab.catalog.matching(&[pattern])?.iter().any(has_circuits) {
                let ids = Vec::from_iter(all.iter().map(|primitive| &*primitive.id));
                bail!("{} has no circuit; these have: {}", pattern.trim(), ids.join(", "));
            }
        }
        let chosen = if self.only.is_empty() { all } else { lab.catalog.matching(&self.only)? };
        let mut designs = lab.designs(&chosen)?;
        let forms = Vec::from_iter(designs.iter().map(|design| design.form.to_string()));
        designs.retain(|Design { form, .. }| {
            (self.architectures.is_empty() || self.architectures.contains(&form.architecture))
                && self.direction.is_none_or(|direction| direction == form.direction)
        });
        if designs.is_empty() {
            bail!("there is no such circuit; that selection has {}", forms.join(", "));
        }
        Ok(designs)
    }
}

fn print(figures: &[CircuitFigures], library: &Library) -> Result<()> {
    let mut header = vec!["id", "architecture", "direction", "gates", "with bus", "cycles"];
    header.extend(["to decrypt", "delay", "throughput", "toggles (estimate)"]);
    header.extend(library.leakage_unit.as_ref().map(|_| "leakage"));
    let rows = figures.iter().map(|CircuitFigures { circuit, throughput, .. }| {
        let Circuit { primitive, form, cost, .. } = circuit;
        let mut row =
            cells![primitive, form.title(), form.direction, cost.gates, cost.gates_with_bus];
        let to_decrypt = cost.decrypt_cycles.map_or("-".into(), |cycles| cycles.to_string());
        row.extend(cells![cost.cycles, to_decrypt, cost.delay, throughput, cost.toggles]);
        row.extend(cost.leakage.map(|leakage| leakage.to_string()));
        row
    });
    output::table(&header, rows)?;

    let Library { name, time_unit: unit, .. } = library;
    let rate = if unit == "ns" { "Mbit/s".into() } else { format!("bits in 1000 {unit}") };
    let leakage = library.leakage_unit.as_ref().map(|unit| format!(" Leakage is in {unit}."));
    output::line(format!(
        "\nModelled with the cell library {name:?}, before layout. Gates are in two-input NANDs.\n\
         Delay is in {unit}, and throughput in {rate}.{}\n\
         Cycles and toggles are for a block. Toggles stand in for energy.",
        leakage.unwrap_or_default()
    ))
}
