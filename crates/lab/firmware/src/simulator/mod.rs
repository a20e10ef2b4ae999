//! Runs jobs on the model, while Cargo is still building the next ones.

mod chip;

pub use chip::{CHIP_METRICS, ChipModel};

use crate::{
    Builder, Checks, Error, Failure, Firmware, Images, Job, Platform, Readout, Receiver,
    platform::memory_x,
};
use scruple_project::{Digest, Project};
use scruple_results::{Origin, Run, Target};
use scruple_simulator::{
    Core, Fault, FaultKind, LoadError, MemoryMap, Model, Processor, Step, boot,
};
use std::{
    num::NonZero,
    ops::{ControlFlow, Range},
    sync::{Mutex, mpsc},
    thread,
};

const FLASH: Range<u32> = 0..0x10_0000;
/// The linker leaves the lines of the functions that it drops at address 0, over any code there.
const FLASH_WITH_LINES: Range<u32> = 0x0800_0000..0x0810_0000;
const RAM: Range<u32> = 0x2000_0000..0x2020_0000;
/// An image that has not ended by then never will. It is a few minutes of the host's time.
const MOST_INSTRUCTIONS: u64 = 8_000_000_000;

/// Sees each timed instruction, after the number of its call.
pub type Observer<'o> = &'o mut dyn FnMut(usize, &Step);

impl Platform {
    /// The simulator's chip around `core`.
    pub fn simulated(core: Core) -> Self {
        Self::new(core.rust_target(), FLASH, RAM)
    }
}

/// A model, with the builder of its images.
#[derive(Debug)]
pub struct Simulator<'a> {
    builder: Builder<'a>,
    model: Model,
    flash: Range<u32>,
    chip: Option<ChipModel>,
}

impl<'a> Simulator<'a> {
    /// Gets the core's Rust target ready. `announce` hears of each step that takes long.
    pub fn new(project: &'a Project, model: Model, announce: &dyn Fn(&str)) -> Result<Self, Error> {
        let builder = Builder::new(project, Platform::simulated(model.core), announce)?;
        Ok(Self { builder, model, flash: FLASH, chip: None })
    }

    /// The same for a chip: its Rust target, and cycles through its memory system.
    pub fn for_chip(
        project: &'a Project,
        chip: ChipModel,
        announce: &dyn Fn(&str),
    ) -> Result<Self, Error> {
        let Model { core, slow_multiplier, .. } = chip.models[0];
        let platform = Platform::of_chip(core, chip.has_fpu, chip.has_dsp, memory_x(FLASH, RAM));
        let (builder, model) = (
            Builder::new(project, platform, announce)?,
            Model { slow_multiplier, ..Model::new(core) },
        );
        Ok(Self { builder, model, flash: FLASH, chip: Some(chip) })
    }

    /// The chip, if it stands in for one.
    pub fn chip(&self) -> Option<&ChipModel> {
        self.chip.as_ref()
    }

    /// Makes the images say which line each instruction comes from.
    pub fn with_source_lines(self) -> Self {
        let memory_x = memory_x(FLASH_WITH_LINES, RAM);
        Self { builder: self.builder.with_source_lines(memory_x), flash: FLASH_WITH_LINES, ..self }
    }

    /// Has these checks compiled into the images.
    pub fn with_checks(mut self, checks: Checks) -> Self {
        self.builder.checks = checks;
        self
    }

    /// The builder of its images.
    pub fn builder(&self) -> &Builder<'a> {
        &self.builder
    }

    /// What is modelled.
    pub fn model(&self) -> Model {
        self.model
    }

    /// The run that its figures belong to.
    pub fn run(&self) -> Run {
        let (core, mut cpu) = (self.model.core, self.model.to_string());
        let (mut target, mut wait_states, mut clock_hz) =
            (Target::Core(core), self.model.wait_states, None);
        if let Some(chip) = &self.chip {
            (target, clock_hz) = (Target::Chip(chip.name.clone()), chip.clock_hz);
            wait_states = chip.models.iter().fold(0, |most, model| most.max(model.wait_states));
            cpu += ", first call";
        }
        let counter = if core.has_cycle_counter() { "DWT, modelled" } else { "SysTick, modelled" };
        let run = self.builder.run(target, core, Origin::Modelled, cpu, Some(wait_states.into()));
        Run { clock_hz, cycle_source: Some(counter.into()), ..run }
    }

    /// The setting half of its figures' fingerprints.
    pub fn setting_digest(&self) -> Digest {
        let built = self.builder.setting_digest();
        let chip = self.chip.as_ref().map(|chip| format!("{chip:?}"));
        Digest::of(
            [built.to_string(), self.model.to_string(), self.model.wait_states.to_string()]
                .into_iter()
                .chain(chip),
        )
    }

    /// As [`measure`](Self::measure), with other `work` on each job's images, on all processors.
    pub fn for_each<T: Send>(
        &self,
        jobs: &[Job<'_>],
        work: impl Fn(&Job<'_>, Images) -> Result<T, Failure> + Sync,
        receive: Receiver<'_, T>,
    ) -> Result<(), Error> {
        // A channel whose receiver has gone stops its senders, so a break travels upstream.
        let (built, to_run) = mpsc::channel::<(usize, Result<Images, Failure>)>();
        let (finished, results) = mpsc::channel();
        let (to_run, work) = (&Mutex::new(Some(to_run)), &work);
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                let finished = finished.clone();
                scope.spawn(move || {
                    let next = || to_run.lock().ok()?.as_ref()?.recv().ok();
                    while let Some((index, images)) = next() {
                        let result = images.and_then(|images| work(&jobs[index], images));
                        if finished.send((index, result)).is_err() {
                            drop(to_run.lock().map(|mut receiver| receiver.take()));
                        }
                    }
                });
            }
            drop(finished);
            let building = scope.spawn(move || {
                self.builder.build(jobs, &mut |index, images| match built.send((index, images)) {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                })
            });
            let _ = results.into_iter().try_for_each(|(index, result)| receive(index, result));
            building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Runs `firmware` to its end, showing each timed instruction to `observer` if there is one.
    pub fn execute(
        &self,
        firmware: &Firmware,
        observer: Option<Observer<'_>>,
    ) -> Result<Readout, Failure> {
        self.finish(&mut *self.boot(firmware)?, firmware, observer)
    }

    pub(crate) fn boot(&self, firmware: &Firmware) -> Result<Box<dyn Processor>, Failure> {
        self.boot_with(self.model, firmware)
    }

    pub(crate) fn boot_with(
        &self,
        model: Model,
        firmware: &Firmware,
    ) -> Result<Box<dyn Processor>, Failure> {
        let map = MemoryMap::new(self.flash.clone(), RAM);
        let mut machine = boot(&firmware.elf, model, &map).map_err(|why| match why {
            LoadError::DoesNotFit { .. } => Failure::TooLargeForFlash,
            why => Failure::BadImage(why.to_string()),
        })?;
        machine.set_stack_limit(RAM.end - firmware.most_stack_bytes());
        Ok(machine)
    }

    pub(crate) fn finish(
        &self,
        machine: &mut dyn Processor,
        firmware: &Firmware,
        observer: Option<Observer<'_>>,
    ) -> Result<Readout, Failure> {
        firmware.run_on(machine, observer)
    }
}

impl Firmware {
    /// Runs `machine`, which has booted it, to its end.
    pub(crate) fn run_on(
        &self,
        machine: &mut dyn Processor,
        observer: Option<Observer<'_>>,
    ) -> Result<Readout, Failure> {
        let start = machine.cycles();
        let stop = match observer {
            Some(observer) => machine.run_timed(MOST_INSTRUCTIONS, observer),
            None => machine.run(MOST_INSTRUCTIONS),
        };
        stop.map_err(|fault| match fault {
            Fault { kind: FaultKind::Trap, place } => {
                Failure::Fault(format!("at {place}: a panic"))
            }
            fault => Failure::Fault(fault.to_string()),
        })?;
        let mailbox = machine.read_memory(self.mailbox_address, self.mailbox_bytes());
        let outcome = self.outcome(mailbox.map_err(|_| Failure::TooLargeForRam)?)?;

        // The DWT's counter wraps without a sign, and leaves that many cycles unaccounted for.
        let readings = outcome.records.iter().flat_map(|(_, r)| [r.set_up, r.action, r.backward]);
        let counted: u64 = readings.map(|reading| reading.cycles()).sum();
        if machine.cycles().saturating_sub(start + counted) > u32::MAX.into() {
            return Err(Failure::CounterFull);
        }
        Ok(outcome)
    }
}
