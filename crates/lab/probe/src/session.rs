//! Attaches to a chip, flashes it, and runs a program to its end. Real and virtual boards alike.

use crate::{causes, registry};
use probe_rs::{
    Core, CoreStatus, MemoryInterface, Permissions, Session,
    architecture::arm::ArmError,
    config::Registry,
    flashing::DownloadOptions,
    probe::{DebugProbeInfo, Probe},
    rtt::Rtt,
};
use scruple_board::{self as board, Attachment, BootImage, Ending, Error, Stop};
use std::{
    thread,
    time::{Duration, Instant},
};

const CPUID: u64 = 0xe000_ed00;
const DWT_CYCCNT: u64 = 0xe000_1004;
const VTOR: u64 = 0xe000_ed08;
/// The longest that a core may take to halt when asked.
const HALT_TIME: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Attaches as usual or, if the chip does not answer, under reset: firmware that sleeps or that uses
/// the debug pins for something else shuts a probe out.
pub fn attach(
    probe: Probe,
    listed: &DebugProbeInfo,
    attachment: &Attachment,
    registry: &Registry,
) -> Result<(Session, Option<board::Core>), Error> {
    let Attachment { chip, erase_locked, .. } = attachment;
    let permissions =
        || if *erase_locked { Permissions::new().allow_erase_all() } else { Permissions::new() };
    let first = identify(probe.attach_with_registry(chip, permissions(), registry));
    let Err(Error::NoAnswer(_)) = first else { return first };
    let Ok(probe) = listed.open() else { return first };
    let second = identify(probe.attach_under_reset_with_registry(chip, permissions(), registry));
    let Err(Error::NoAnswer(_)) = second else { return second };
    // probe-rs also fails if the core was not caught as it left reset, though its debug port now
    // stays awake. And it may leave the pin low; a probe that refuses to raise it has no such pin.
    let Ok(mut probe) = listed.open() else { return first };
    let _ = probe.target_reset_deassert();
    identify(probe.attach_with_registry(chip, permissions(), registry))
}

fn identify(
    session: Result<Session, probe_rs::Error>,
) -> Result<(Session, Option<board::Core>), Error> {
    let attached = session.and_then(|mut session| {
        let cpuid = session.core(0)?.read_word_32(CPUID)?;
        Ok((session, board::Core::from_cpuid(cpuid)))
    });
    attached.map_err(|error| match error {
        probe_rs::Error::MissingPermissions(_)
        | probe_rs::Error::Arm(ArmError::MissingPermissions(_)) => Error::Locked,
        error => Error::NoAnswer(causes(&error)),
    })
}

pub fn run(session: &mut Session, program: &BootImage) -> Result<Ending, Error> {
    registry::reserved(session.target()).map_or(Ok(()), |reserved| reserved.admit(program))?;
    let lost = |error: probe_rs::Error| Error::Lost(causes(&error));
    let in_ram = session
        .target()
        .memory_map
        .iter()
        .any(|region| region.is_ram() && region.contains(program.vector_table.into()));
    // A reset may disturb RAM, and a flash algorithm disturbs the core: so it comes first or last.
    if in_ram {
        reset(session).map_err(lost)?;
    }
    if let Err(error) = write(session, program) {
        session.core(0).and_then(|mut core| core.read_word_32(CPUID)).map_err(lost)?;
        return Err(Error::Flash(causes(&error)));
    }
    if !in_ram {
        reset(session).map_err(lost)?;
    }
    session.core(0).and_then(|mut core| execute(&mut core, program)).map_err(lost)
}

fn reset(session: &mut Session) -> Result<(), probe_rs::Error> {
    session.core(0)?.reset_and_halt(HALT_TIME).map(drop)
}

/// Erases only the sectors that the program needs. Without verification, dead flash reports success.
fn write(session: &mut Session, program: &BootImage) -> Result<(), probe_rs::flashing::FlashError> {
    let mut loader = session.target().flash_loader();
    for (address, bytes) in &program.segments {
        loader.add_data((*address).into(), bytes)?;
    }
    let mut options = DownloadOptions::new();
    options.verify = true;
    loader.commit(session, options)
}

fn execute(core: &mut Core<'_>, program: &BootImage) -> Result<Ending, probe_rs::Error> {
    enter(core, program.vector_table)?;
    let mut console = Console::clear(core, program.console)?;
    let mut counter = CounterWatch::new(core)?;
    core.run()?;
    // Only the core's own registers are read while it is timed, as memory is on a bus that it shares.
    let started = Instant::now();
    let stop = loop {
        console.poll(core);
        match core.status()? {
            CoreStatus::Halted(_) => break Stop::Halted,
            CoreStatus::LockedUp => break Stop::LockedUp,
            _ if started.elapsed() > program.time_limit => break Stop::TimedOut,
            _ if counter.is_nearly_full(core) => break Stop::CounterFull,
            _ => thread::sleep(POLL_INTERVAL),
        }
    };

    let pc = core.halt(HALT_TIME)?.pc as u32;
    let (address, length) = program.results;
    let mut results = vec![0; length];
    // Results that do not fit the RAM cannot be read whole. Their head then says so.
    while core.read(address.into(), &mut results).is_err() {
        core.read_word_32(address.into())?;
        results.truncate(results.len() / 2);
    }
    Ok(Ending { stop, pc, results, console: String::from_utf8_lossy(&console.text).into_owned() })
}

/// Points the core at the program, if a reset led elsewhere: into a bootloader or a boot ROM.
fn enter(core: &mut Core<'_>, vector_table: u32) -> Result<(), probe_rs::Error> {
    let mut vectors = [0; 2];
    core.read_32(vector_table.into(), &mut vectors)?;
    let [stack, start] = vectors;
    if core.read_core_reg::<u32>(core.program_counter())? != start & !1 {
        core.write_word_32(VTOR, vector_table)?;
        core.write_core_reg(core.stack_pointer(), stack)?;
        core.write_core_reg(core.program_counter(), start & !1)?;
    }
    Ok(())
}

/// Follows the DWT's cycle counter, which the firmware starts from zero for each call.
struct CounterWatch {
    exists: bool,
    /// Until then it may hold what an earlier program left, since a reset does not clear it.
    has_been_low: bool,
}

impl CounterWatch {
    /// The last eighth of its range lasts half a second even at 1 GHz, and so many polls.
    const NEARLY_FULL: u32 = 7 << 29;

    fn new(core: &mut Core<'_>) -> Result<Self, probe_rs::Error> {
        let known = board::Core::from_cpuid(core.read_word_32(CPUID)?);
        Ok(Self { exists: known.is_some_and(board::Core::has_cycle_counter), has_been_low: false })
    }

    /// A chip may have left the DWT out; a lost probe shows in the status.
    fn is_nearly_full(&mut self, core: &mut Core<'_>) -> bool {
        let count = if self.exists { core.read_word_32(DWT_CYCCNT).unwrap_or(0) } else { 0 };
        self.has_been_low |= count < 1 << 31;
        self.has_been_low && count >= Self::NEARLY_FULL
    }
}

/// What a program prints over RTT.
struct Console {
    address: Option<u32>,
    rtt: Option<Rtt>,
    text: Vec<u8>,
}

impl Console {
    /// Spoils the control block of any earlier run, which outlives a reset.
    fn clear(core: &mut Core<'_>, address: Option<u32>) -> Result<Self, probe_rs::Error> {
        address.map(|address| core.write_word_32(address.into(), 0)).transpose()?;
        Ok(Self { address, rtt: None, text: Vec::new() })
    }

    /// Fails in silence until the program has set up its block; a lost probe shows in the status.
    fn poll(&mut self, core: &mut Core<'_>) {
        if self.rtt.is_none() {
            self.rtt = self.address.and_then(|address| Rtt::attach_at(core, address.into()).ok());
        }
        if let Some(channel) = self.rtt.as_mut().and_then(|rtt| rtt.up_channel(0)) {
            let mut buffer = [0; 1024];
            let length = channel.read(core, &mut buffer).unwrap_or(0);
            self.text.extend(&buffer[..length]);
        }
    }
}
