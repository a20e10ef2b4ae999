//! The analysis of cipher structures.

mod experiment;
mod layer;
mod metric;
mod sbox;

use super::{Lab, Outcome};
use anyhow::{Context, Result};
use scruple_project::read_text;
use std::path::Path;

/// Analyse S-boxes, linear layers, and the security that a structure buys with each look-up
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure search --table-bytes 8k --word 32")]
pub struct Arguments {
    /// Print one JSON document
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Sbox(sbox::Arguments),
    Layer(layer::Analysis),
    Code(layer::Construction),
    Metric(metric::One),
    Cases(metric::Cases),
    Search(metric::Search),
    Experiment(experiment::Arguments),
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        match self.command {
            Command::Sbox(arguments) => arguments.run(self.json)?,
            Command::Layer(arguments) => arguments.run(self.json)?,
            Command::Code(arguments) => arguments.run(self.json)?,
            Command::Metric(arguments) => arguments.run(self.json)?,
            Command::Cases(arguments) => arguments.run(self.json)?,
            Command::Search(arguments) => return arguments.run(self.json),
            Command::Experiment(arguments) => return arguments.run(lab, self.json),
        }
        Ok(Outcome::Done)
    }
}

/// The text of the file at `path`, for which `names` could have stood.
fn read(path: &Path, names: &str) -> Result<String> {
    read_text(path)
        .with_context(|| format!("cannot read {}; give a file, or {names}", path.display()))
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}

/// `2^-6`, or `2^-4.68`.
fn power_of_two(exponent: f64) -> String {
    format!("2^{}", (exponent * 100.0).round() / 100.0 + 0.0)
}
