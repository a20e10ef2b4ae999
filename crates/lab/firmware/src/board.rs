//! Runs jobs on a chip through its probe, and the very same images on the model.

use crate::{
    Builder, Failure, Firmware, Images, Job, Platform, Readout, Receiver, elf, figures::figure,
    platform,
};
use scruple_board::{self as board, BootImage, Chip, Core, Ending, Family, ProbeLink, Stop};
use scruple_catalog::Case;
use scruple_project::Project;
use scruple_results::{Figure, Metric};
use scruple_simulator::{MemoryMap, Model, Symbols, boot};
use scruple_workload::protocol::Options;
use std::{ops::ControlFlow, time::Duration};

/// The linker knows where any `memory.x` ends its flash, but not how long the plan will be.
const FLASH_END_SYMBOL: &str = "__flash_end";
const CONSOLE_SYMBOL: &str = "_SEGGER_RTT";
const VECTOR_TABLE_SYMBOL: &str = "__vector_table";

/// Why a run on a board cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    /// The registry gives no place for an image.
    #[error("probe-rs's registry has no usable memory map for {0}; give one with `--memory-x`")]
    NoMemory(String),
    /// No image can be timed on this chip.
    #[error("{0}; check the name given to `--chip`, and that no other debugger is attached")]
    DeadCounter(Failure),
    /// The probe or the chip has failed.
    #[error(transparent)]
    Probe(#[from] board::Error),
    /// No image can be built.
    #[error(transparent)]
    Build(#[from] crate::Error),
}

/// What runs a chip's images.
#[derive(Debug)]
pub enum Runner<'l> {
    /// The chip, through an attached probe.
    Probe {
        /// The way to it.
        link: &'l mut ProbeLink,
        /// How long one image may run.
        time_limit: Duration,
    },
    /// The simulator.
    Model(Model),
}

/// A chip, with the builder of its images.
#[derive(Debug)]
pub struct Board<'a> {
    project: &'a Project,
    builder: Builder<'a>,
}

impl<'a> Board<'a> {
    /// Gets the core's Rust target ready. `memory_x` replaces the registry's memory map.
    pub fn new(
        project: &'a Project,
        chip: &Chip,
        core: Core,
        memory_x: Option<String>,
        announce: &dyn Fn(&str),
    ) -> Result<Self, BoardError> {
        let map = memory_x
            .or_else(|| chip.memory.clone().map(|[code, data]| platform::memory_x(code, data)))
            .ok_or_else(|| BoardError::NoMemory(chip.name.clone()))?;
        let memory_x = format!("{map}\n{FLASH_END_SYMBOL} = ORIGIN(FLASH) + LENGTH(FLASH);\n");
        let family = Family::of(&chip.name).filter(|family| family.core == core);
        let (has_fpu, has_dsp) = family.map_or((false, false), |it| (it.has_fpu, it.has_dsp));
        let platform = Platform::of_chip(core, has_fpu, has_dsp, memory_x);
        Ok(Self { project, builder: Builder::new(project, platform, announce)? })
    }

    /// The builder of its images.
    pub fn builder(&self) -> &Builder<'a> {
        &self.builder
    }

    /// Puts the job's plan into its image, if the chip has room for that.
    pub fn firmware(&self, job: &Job<'_>, images: &Images) -> Result<Firmware, Failure> {
        let mut plan = job.plan(self.project)?;
        if job.console {
            plan.steps
                .iter_mut()
                .for_each(|step| step.options = step.options.with(Options::STACK, true));
        }
        let firmware = plan.write_into(&images.elf)?;
        let fits = firmware.flash_end <= elf::address_of(&images.elf, FLASH_END_SYMBOL)?.into();
        if fits { Ok(firmware) } else { Err(Failure::TooLargeForFlash) }
    }

    /// Measures `jobs`, and hands over each by its index as it ends, until `receive` breaks. A job
    /// too large for the chip gives one figure, which says so.
    pub fn measure(
        &self,
        jobs: &[Job<'_>],
        runner: &mut Runner<'_>,
        receive: Receiver<'_, Vec<Figure>>,
    ) -> Result<(), BoardError> {
        let mut fatal = None;
        self.builder.build(jobs, &mut |index, images| {
            let job = &jobs[index];
            let figures = images.and_then(|images| {
                let outcome = runner.run(&self.firmware(job, &images)?).unwrap_or_else(|error| {
                    fatal = Some(error.into());
                    Err(Failure::Stale)
                });
                Ok(job.figures(&outcome?, images.sizes))
            });
            if let Err(dead @ Failure::DeadCounter(_)) = &figures {
                fatal = Some(BoardError::DeadCounter(dead.clone()));
            }
            if fatal.is_some() {
                ControlFlow::Break(())
            } else {
                receive(index, figures.or_else(|failure| too_large(job, failure)))
            }
        })?;
        fatal.map_or(Ok(()), Err)
    }
}

fn too_large(job: &Job<'_>, failure: Failure) -> Result<Vec<Figure>, Failure> {
    let forward =
        Case::without_length(job.lone_operation().unwrap_or(job.primitive.kind.forward()));
    let (case, metric) = match failure {
        Failure::TooLargeForFlash => (forward, Metric::TooLargeForFlash),
        Failure::TooLargeForRam => {
            let longest = job.cases.iter().map(|case| case.bytes).max().unwrap_or(0);
            (Case { bytes: longest, ..forward }, Metric::TooLargeForRam)
        }
        failure => return Err(failure),
    };
    Ok(vec![figure(case, metric, 1.0)])
}

impl Runner<'_> {
    /// The outer error is the board's, and the inner one this image's.
    fn run(&mut self, firmware: &Firmware) -> Result<Result<Readout, Failure>, board::Error> {
        match self {
            Self::Model(model) => Ok(simulate(firmware, *model)),
            Self::Probe { link, time_limit } => match firmware.program(*time_limit) {
                Ok(program) => Ok(firmware.read_ending(&link.run(program)?, *time_limit)),
                Err(failure) => Ok(Err(failure)),
            },
        }
    }
}

fn simulate(firmware: &Firmware, model: Model) -> Result<Readout, Failure> {
    let loaded = MemoryMap::around(&firmware.elf).and_then(|map| boot(&firmware.elf, model, &map));
    let mut machine = loaded.map_err(|why| Failure::BadImage(why.to_string()))?;
    firmware.run_on(&mut *machine, None)
}

impl Firmware {
    /// What a probe needs to run it.
    pub fn program(&self, time_limit: Duration) -> Result<BootImage, Failure> {
        Ok(BootImage {
            segments: elf::segments(&self.elf)?,
            vector_table: elf::address_of(&self.elf, VECTOR_TABLE_SYMBOL)?,
            results: (self.mailbox_address, self.mailbox_bytes()),
            console: elf::address_of(&self.elf, CONSOLE_SYMBOL).ok(),
            time_limit,
        })
    }

    /// The results in what a run of that [program](Self::program) left.
    pub fn read_ending(&self, ending: &Ending, time_limit: Duration) -> Result<Readout, Failure> {
        let place = || Symbols::parse(&self.elf).unwrap_or_default().place(ending.pc);
        match ending.stop {
            Stop::Halted => self.outcome(&ending.results).map_err(|failure| match failure {
                Failure::Fault(what) => Failure::Fault(format!(
                    "{what}; if it runs on the model, check `--core` and the memory map"
                )),
                failure => failure,
            }),
            Stop::LockedUp => Err(Failure::LockUp),
            Stop::CounterFull => Err(Failure::CounterFull),
            Stop::TimedOut => {
                Err(Failure::Hang { place: place().to_string(), seconds: time_limit.as_secs() })
            }
        }
    }
}
