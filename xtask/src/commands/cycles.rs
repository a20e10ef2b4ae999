use super::{Lab, Outcome};
use crate::{
    flags::{ImageFlags, read_image, stopped},
    output::{self, count},
};
use anyhow::{Result, ensure};
use scruple_simulator::{
    CodePlace, Interval, MOST_INTERVALS, Model, RunError, TimedInterval, time_intervals,
};
use serde_json::json;
use std::path::PathBuf;

const MOST_FUNCTIONS: usize = 20;

/// Model the cycles between the `bkpt` marks of any image
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask cycles firmware.elf --chip stm32f411 --profile")]
pub struct Arguments {
    /// A linked Cortex-M image, with a `bkpt` before and after each part to time
    elf: PathBuf,
    /// Also show where the cycles go, by function
    #[arg(long)]
    profile: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    image: ImageFlags,
}

impl Arguments {
    pub fn run(self, lab: fn() -> Result<Lab>) -> Result<Outcome> {
        let (chip, models) = self.image.models(lab)?;
        let (path, limit) = (&self.elf, self.image.max_instructions);
        let timed = time_intervals(&read_image(path)?, &models, limit, self.profile);
        let timed = timed.map_err(|why| match why {
            RunError::Stopped(fault) => stopped(path, &fault),
            why => anyhow::Error::new(why).context(format!("cannot run {}", path.display())),
        })?;
        ensure!(
            !timed.is_empty(),
            "{} ended before it had passed two marks; put a `bkpt` before and after the code to time",
            path.display()
        );
        if timed.len() == MOST_INTERVALS {
            eprintln!("warning: only the first {MOST_INTERVALS} intervals are shown");
        }
        if timed.iter().any(|each| each.interval.device_accesses > 0) {
            eprintln!(
                "warning: code between the marks uses peripherals, whose time is not modelled"
            );
        }
        let clock_hz = chip.as_ref().map_or(self.image.model.clock, |chip| chip.model.clock_hz);
        let microseconds = |cycles: u64| clock_hz.map(|hertz| cycles as f64 * 1e6 / hertz as f64);
        let notes = Vec::from_iter(chip.iter().flat_map(|chip| chip.notes()));
        let Model { core, wait_states, slow_multiplier, .. } = models[0];
        if self.json {
            let place =
                |place: &CodePlace| json!({ "address": place.pc, "function": place.function });
            let intervals = timed.iter().map(|TimedInterval { interval, least_cycles, steady_cycles }| {
                let Interval { from, to, cycles, instructions, profile, .. } = interval;
                let profile = profile.iter().map(|(name, cycles)| json!({ "function": name, "cycles": cycles }));
                json!({
                    "cycles": cycles, "least_cycles": least_cycles, "steady_cycles": steady_cycles,
                    "microseconds": microseconds(*cycles), "instructions": instructions,
                    "from": place(from), "to": place(to), "profile": self.profile.then(|| Vec::from_iter(profile)),
                })
            });
            output::json(&json!({
                "origin": "modelled",
                "target": chip.as_ref().map_or(core.name(), |chip| &chip.model.name),
                "wait_states": wait_states,
                "slow_multiplier": slow_multiplier,
                "notes": notes,
                "intervals": Vec::from_iter(intervals),
            }))?;
            return Ok(Outcome::Done);
        }

        let slow = if slow_multiplier { ", 32-cycle multiplier" } else { "" };
        output::line(format!(
            "Modelled for {core}, {}{slow}",
            count(wait_states.into(), "wait state")
        ))?;
        output::lines(&notes)?;
        output::columns(timed.iter().map(
            |TimedInterval { interval, least_cycles, steady_cycles }| {
                let mut row =
                    vec![format!("{} cycles", output::range(*least_cycles, interval.cycles))];
                row.extend(microseconds(interval.cycles).map(|time| format!("{time:.1} us")));
                row.extend(chip.as_ref().map(|_| format!("{steady_cycles} warm")));
                row.push(count(interval.instructions as usize, "instruction"));
                [row, vec![format!("from {}", interval.from), format!("to {}", interval.to)]]
                    .concat()
            },
        ))?;
        timed.iter().filter(|_| self.profile).try_for_each(|each| print_profile(&each.interval))?;
        Ok(Outcome::Done)
    }
}

fn print_profile(Interval { from, cycles: total, profile, .. }: &Interval) -> Result<()> {
    output::line(format!("\nFrom {from}, each function's own cycles:"))?;
    output::columns(profile.iter().take(MOST_FUNCTIONS).map(|(function, cycles)| {
        let share = format!("{:.1}%", 100.0 * *cycles as f64 / *total as f64);
        vec![cycles.to_string(), share, function.as_deref().unwrap_or("no function").into()]
    }))?;
    match profile.len().saturating_sub(MOST_FUNCTIONS) {
        0 => Ok(()),
        more => output::line(format!("and {more} more; --json lists all")),
    }
}
