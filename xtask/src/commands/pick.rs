mod circuit;
mod needs;
mod set;
mod text;

use super::{Lab, Outcome};
use crate::output;
use anyhow::{Result, bail, ensure};
use scruple_catalog::{Core, Kind, Primitive, Target};
use scruple_pick::{CircuitAnswer, Contest, Device, DeviceQuestion, Set};
use std::path::PathBuf;

/// Say what is safe to ship and fits a budget, and how to use it
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("job").required(true).multiple(true),
    after_help = "Example: cargo xtask pick --kind aead --chip stm32g071 --flash 2k --ram 256 --message 32 --ad 8"
)]
pub struct Arguments {
    #[command(flatten)]
    needs: needs::Needs,
    /// Your chip, such as stm32f411, nrf52840 or rp2040. It needs no board
    #[arg(long, value_name = "NAME")]
    chip: Option<String>,
    /// A bare core, such as m0plus or m4; or asic, for a circuit
    #[arg(long, value_name = "CORE", required_unless_present = "chip", value_parser = parse_target)]
    target: Option<Target>,
    /// The flash's wait states [default: by the chip's clock; none for a bare core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=127))]
    wait_states: Option<u8>,
    /// Use only these results, and model nothing
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
    /// Instead of a kind: these ids in one program, separated by commas
    #[arg(long, value_name = "IDS", value_delimiter = ',', group = "job", conflicts_with = "only")]
    need: Vec<String>,
    /// Instead of a kind: all that a protocol requires, such as lorawan, ble or secure-boot
    #[arg(long = "for", value_name = "PROTOCOL", group = "job", conflicts_with = "only")]
    protocol: Option<String>,
    /// With --target asic: the largest core, in gate equivalents
    #[arg(long, value_name = "N", value_parser = scruple_advisor::units::count)]
    gates: Option<u64>,
    /// Consider only these ids or globs, separated by commas
    #[arg(
        long,
        value_name = "IDS",
        value_delimiter = ',',
        default_value = "*",
        hide_default_value = true
    )]
    only: Vec<String>,
    /// Print the whole answer as JSON
    #[arg(long)]
    json: bool,
}

fn parse_target(name: &str) -> Result<Target> {
    match name.parse() {
        Ok(Target::Asic) => Ok(Target::Asic),
        _ => Ok(Target::Core(Core::parse_modelled(name)?)),
    }
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let is_asic = self.target == Some(Target::Asic);
        let has_flash = self.chip.is_some() || self.wait_states.is_some();
        ensure!(!(is_asic && has_flash), "--target asic takes no --chip and no --wait-states");
        if self.gates.is_some() && !is_asic || is_asic && self.needs.kind.is_none() {
            bail!("for a circuit, give --kind, --target asic and perhaps --gates");
        }
        let fits = match self.needs.kind {
            Some(kind) => self.pick_one(lab, kind),
            None => self.pick_set(lab),
        };
        Ok(Outcome::done_if(fits?))
    }

    fn device<'a>(&self, lab: &'a Lab, primitives: &[&Primitive]) -> Result<Device<'a>> {
        let question = DeviceQuestion {
            chip: self.chip.clone(),
            target: self.target.clone(),
            wait_states: self.wait_states,
            clock_hz: self.needs.clock,
            results: self.results.clone(),
        };
        Ok(question.resolve(lab, primitives)?)
    }

    /// Prints the answer, and says whether anything fits.
    fn pick_one(&self, lab: &Lab, kind: Kind) -> Result<bool> {
        let mut primitives = lab.catalog.matching(&self.only)?;
        primitives.retain(|primitive| primitive.kind == kind);
        ensure!(
            !primitives.is_empty(),
            "--only names nothing of the kind {kind}; see `cargo xtask list`"
        );
        let device = self.device(lab, &primitives)?;
        let mut query = self.needs.for_kind(&device, kind)?;
        let named = self.only.iter().filter_map(|name| lab.catalog.get(name.trim()).ok());
        query.named = named.map(|primitive| primitive.id.clone()).collect();
        if self.target == Some(Target::Asic) {
            let sizes = [query.budget.flash_bytes, query.budget.ram_bytes, query.devices];
            ensure!(
                sizes == [None; 3] && query.microamps_per_mhz.is_none(),
                "--flash, --ram, --devices and --microamps-per-mhz are for firmware; a circuit takes --gates"
            );
            let results = device.stored.newest();
            let answer = CircuitAnswer::new(&query, self.gates, &primitives, &results)?;
            if self.json { output::json(&answer) } else { circuit::print(&answer) }?;
            return Ok(answer.command.is_some());
        }

        let warn = |_: &_| output::warn(&device.stored.warnings);
        let contest = Contest::new(&device, &query, &primitives).inspect_err(warn)?;
        let mut answer = contest.answer()?;
        for pattern in &self.only {
            if lab.catalog.matching(&[pattern])?.iter().all(|each| each.kind != kind) {
                answer
                    .notes
                    .push(format!("{pattern} is not of the kind {kind}, and was left out."));
            }
        }
        if self.json { output::json(&answer) } else { text::print(&answer) }?;
        Ok(answer.recipe.is_some())
    }

    /// The same for `--need` and `--for`.
    fn pick_set(&self, lab: &Lab) -> Result<bool> {
        let protocol = self.protocol.as_ref().map(|name| lab.catalog.protocol(name)).transpose()?;
        let mut members = Vec::<&Primitive>::new();
        for id in protocol.iter().flat_map(|protocol| &protocol.requires).chain(&self.need) {
            let primitive = lab.catalog.get(id.trim())?;
            if members.iter().all(|known| known.id != primitive.id) {
                members.push(primitive);
            }
        }
        let device = self.device(lab, &members)?;
        let whole = self.needs.for_set(&device, members[0].kind)?;
        let set = Set::new(&device, &whole, &members, protocol)?;
        let answer = set.answer()?;
        if self.json { output::json(&answer) } else { set::print(&answer) }?;
        Ok(answer.recipe.is_some())
    }
}
