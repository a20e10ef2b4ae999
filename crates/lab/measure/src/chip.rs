//! The way from a chip's name to an attached board.

use crate::{Error, Lab, Progress, Result, error::refuse};
use scruple_board::{Attachment, Chip, Core, Probe, ProbeLink, memory_x};
use scruple_firmware::Board;
use scruple_project::{build_executable, cargo, read_text};
use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::Duration,
};

/// A chip, and how to reach it.
#[derive(Clone)]
pub struct ChipRequest {
    /// As probe-rs names it.
    pub name: String,
    /// Which probe, if there are several.
    pub probe: Option<String>,
    /// The core to build for, if not the chip's.
    pub core: Option<Core>,
    /// A linker script in place of the registry's memory map.
    pub memory_x: Option<PathBuf>,
    /// Whether the user has agreed to lose the board's firmware.
    pub has_consent: bool,
    /// Whether a locked chip may be erased.
    pub erase_locked: bool,
    /// How long one image may run.
    pub time_limit: Duration,
    /// Its clock after reset, to record with its rows.
    pub clock_hz: Option<u64>,
}

/// A chip that the registry knows.
pub struct NamedChip<'f> {
    pub request: &'f ChipRequest,
    memory_x: Option<String>,
    pub link: ProbeLink,
    pub chip: Chip,
    /// What the chip itself says, once it is attached.
    found_core: Option<Core>,
}

impl ChipRequest {
    /// Looks up the chip. That builds the probe program.
    pub(crate) fn look_up(&self, lab: &Lab) -> Result<NamedChip<'_>> {
        let memory_x = self.memory_x.as_ref().map(|path| {
            let text =
                read_text(path).map_err(|why| format!("cannot read {}: {why}", path.display()))?;
            memory_x(&text).map_err(|why| format!("cannot use {}: {why}", path.display()))
        });
        let memory_x = memory_x.transpose().map_err(Error::BadInput)?;

        let building = Progress::spinner("building the probe program (minutes, the first time)");
        // It only waits for the probe, so the profile that compiles soonest will do.
        let mut build = cargo();
        build.args(["build", "--package", "scruple-probe"]).current_dir(lab.project.root());
        let built = std::env::var_os("SCRUPLE_PROBE_PROGRAM").map(|path| Ok(path.into()));
        let mut link = ProbeLink::start(&built.unwrap_or_else(|| build_executable(&mut build))?)?;
        drop(building);
        // probe-rs takes fewer spellings than people use. Of several sizes of one model, none is guessed.
        let part = lab.find_part(&self.name).ok().filter(|part| part.count == 1);
        let chip = link.describe(part.as_ref().map_or(self.name.trim(), |part| &part.name))?;
        Ok(NamedChip { request: self, memory_x, chip, link, found_core: None })
    }
}

impl NamedChip<'_> {
    /// Opens the probe, gets the user's consent, and connects to the chip.
    pub fn attach(&mut self, wait_states: u8) -> Result<Probe> {
        let ChipRequest { probe, has_consent, erase_locked, .. } = self.request;
        let probe = self.link.open(probe.as_deref())?;
        let erasing =
            if *erase_locked { ", and all of the chip erased if it is locked" } else { "" };
        eprintln!(
            "The firmware of the {} on {} will be replaced{erasing}.",
            self.chip.name, probe.name
        );
        if probe.may_hold_firmware && !has_consent {
            confirm()?;
        }
        let chip = self.chip.name.clone();
        self.found_core =
            self.link.attach(Attachment { chip, erase_locked: *erase_locked, wait_states })?;
        if let (Some(asked), Some(found)) = (self.request.core, self.found_core)
            && !found.runs_code_of(asked)
        {
            refuse!(
                "the chip has a {found}, which cannot run code for a {asked}; give `--core {}`",
                found.name()
            );
        }
        Ok(probe)
    }

    /// The core that the code is built for.
    pub fn built_core(&self) -> Core {
        self.request.core.or(self.found_core).unwrap_or(self.chip.least_core)
    }

    /// The core that runs it.
    pub fn real_core(&self) -> Core {
        self.found_core.unwrap_or(self.built_core())
    }

    pub fn board<'a>(&self, lab: &'a Lab) -> Result<Board<'a>> {
        let announce = |step: &str| eprintln!("{}: {step}", self.chip.name);
        Ok(Board::new(
            &lab.project,
            &self.chip,
            self.built_core(),
            self.memory_x.clone(),
            &announce,
        )?)
    }
}

fn confirm() -> Result<()> {
    if !io::stdin().is_terminal() {
        refuse!("nothing was written: there is no terminal to ask on, so give `--yes` to agree");
    }
    eprint!("Go on? [y/N] ");
    let mut answer = String::new();
    let answered = io::stdin().read_line(&mut answer).is_ok();
    if !(answered && matches!(&*answer.trim().to_lowercase(), "y" | "yes")) {
        refuse!("nothing was written");
    }
    Ok(())
}
