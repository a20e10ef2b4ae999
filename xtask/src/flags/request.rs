//! The flags that say what to measure.

use super::{ChipFlags, Selection};
use anyhow::{Result, ensure};
use scruple_advisor::units;
use scruple_catalog::{Core, Target};
use scruple_measure::{ChipQuestion, Lab, ModelledChip, Request};
use scruple_results::Opt;
use std::path::PathBuf;

const LONGEST_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct RequestFlags {
    /// Where to measure: the host, or modelled cores such as m4 or m33 [default: host,m0plus,m3,m4]
    #[arg(long = "target", value_name = "TARGETS", value_delimiter = ',')]
    targets: Vec<Target>,
    /// Message lengths [default: 16,64,1024, and 16384 on the host; eBATS's for public-key systems]
    #[arg(long, value_name = "LENGTHS", value_parser = parse_lengths)]
    bytes: Vec<ByteCounts>,
    /// The length of an AEAD's associated data
    #[arg(long, value_name = "LENGTH", default_value = "0", value_parser = parse_length)]
    ad: usize,
    /// Also measure RustCrypto's crates; on the host OpenSSL too, and ratios in interleaved pairs
    #[arg(long)]
    peers: bool,
    /// Build and measure everything selected again, whatever is stored
    #[arg(long)]
    fresh: bool,
    /// The folder of results files [default: target/scruple/results]
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
    /// Only these of our implementations [default: all of them]
    #[arg(long = "implementation", value_name = "NAMES", value_delimiter = ',', value_parser = ["fast", "balanced", "compact", "table"])]
    implementations: Vec<String>,
    /// Opt-levels: 0, 1, 2, 3, s, z [default: 3 for fast, z for compact, both for the others]
    #[arg(long = "opt", value_name = "LEVELS", value_delimiter = ',', value_parser = parse_opt)]
    levels: Vec<Opt>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    model: ModelFlags,
    #[command(flatten)]
    chip: ChipFlags,
    /// Model the chip, with no board. `report` does so unless a flag for a board is given
    #[arg(long, requires = "chip", conflicts_with_all = ["probe", "memory_x", "yes", "erase_locked"])]
    modelled: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The model")]
pub struct ModelFlags {
    /// The flash's wait states: those to model, and those to record for a board [default: the chip's; 0 for a bare core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=127))]
    pub wait_states: Option<u8>,
    /// Model the 32-cycle multiplier of some Cortex-M0 and M0+ chips
    #[arg(long)]
    pub slow_multiplier: bool,
    /// The chip's clock, such as 48MHz: the one to model, or a board's after reset [default: its fastest; unknown]
    #[arg(long, value_name = "RATE", value_parser = parse_clock)]
    pub clock: Option<u64>,
}

impl ModelFlags {
    /// The model of the chip called `name`.
    pub fn chip(&self, lab: &Lab, name: String, core: Option<Core>) -> Result<ModelledChip> {
        let &Self { wait_states, slow_multiplier, clock: clock_hz } = self;
        Ok(ChipQuestion { name, core, clock_hz, wait_states, slow_multiplier }.resolve(lab)?)
    }
}

pub fn parse_opt(name: &str) -> Result<Opt, &'static str> {
    Opt::ALL
        .iter()
        .copied()
        .find(|opt| opt.to_string() == name.trim())
        .ok_or("the opt-levels are 0, 1, 2, 3, s and z")
}

/// `host`, or a modelled core.
pub fn parse_processor(text: &str) -> Result<Target, String> {
    if text.trim().eq_ignore_ascii_case("host") {
        return Ok(Target::Host);
    }
    Core::parse_modelled(text).map(Target::Core).map_err(|unknown| format!("{unknown}, or host"))
}

/// What one `--bytes` holds. Under this name, clap takes it for one value.
type ByteCounts = Vec<usize>;

fn parse_lengths(text: &str) -> Result<ByteCounts, &'static str> {
    let lengths = units::list_of_bytes(text).into_iter().flatten().map(|length| length as usize);
    let lengths = Some(Vec::from_iter(lengths))
        .filter(|all| !all.is_empty() && all.iter().all(|&each| each <= LONGEST_BYTES));
    lengths.ok_or("a length is a number of bytes, such as 64 or 1k, up to 16 MiB")
}

fn parse_length(text: &str) -> Result<usize, &'static str> {
    parse_lengths(&units::bytes(text)?.to_string()).map(|lengths| lengths[0])
}

fn parse_clock(text: &str) -> Result<u64, &'static str> {
    units::hertz(text).map(|hertz| hertz.round() as u64)
}

impl RequestFlags {
    /// `lab` with the user's own primitive, if there is one. Call it before [`resolve`](Self::resolve).
    pub fn admit(&self, lab: &Lab) -> Result<Lab> {
        self.selection.admit(&lab.afresh_if(self.fresh))
    }

    /// With `prefers_model`, a chip's name alone does not mean a board.
    pub fn resolve(self, lab: &Lab, prefers_model: bool) -> Result<Request<'_>> {
        ensure!(self.model.clock.is_none() || self.chip.chip.is_some(), "--clock needs --chip");
        let is_modelled = self.modelled || prefers_model && !self.chip.needs_board();
        let name = self.chip.chip.clone().filter(|_| is_modelled);
        Ok(Request {
            primitives: self.selection.resolve(&lab.catalog)?,
            is_whole_catalogue: self.selection.is_all(),
            implementations: self.implementations,
            peers: self.peers,
            levels: self.levels,
            targets: self.targets,
            modelled_chip: name
                .map(|name| self.model.chip(lab, name, self.chip.core))
                .transpose()?,
            chip: self.chip.request(self.model.clock).filter(|_| !is_modelled),
            chip_alone: false,
            bytes: self.bytes.into_iter().flatten().collect(),
            ad_bytes: self.ad,
            wait_states: self.model.wait_states,
            slow_multiplier: self.model.slow_multiplier,
            fresh: self.fresh,
            results: self.results.unwrap_or_else(|| lab.output_dir("results")),
        })
    }
}
