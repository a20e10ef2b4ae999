//! Runs Cortex-M firmware and models the cycles that it takes.
//!
//! [armagnac] holds the registers and executes arithmetic and branches. This crate adds what it
//! lacks, the memory bus with its faults, the core's own timers, and the timing rules that
//! `docs/cycle-model.md` describes. A run depends on the image and the [`Model`] alone.
//!
//! ```
//! use scruple_simulator::{Core, Machine, MemoryMap, Model, Register};
//!
//! let map = MemoryMap::new(0..0x1000, 0x2000_0000..0x2000_1000);
//! let mut machine = Machine::new(Model::new(Core::M0Plus), &map);
//! // movs r0, #10; loop: subs r0, #1; bne loop; bkpt
//! let program = [0x200a_u16, 0x3801, 0xd1fd, 0xbe00];
//! machine.write_memory(0x100, program.map(u16::to_le_bytes).as_flattened())?;
//! machine.set_register(Register::Pc, 0x100);
//!
//! machine.run(1000)?;
//! assert_eq!(machine.cycles(), 1 + 9 * 3 + 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Firmware comes in through [`Machine::load`]. A [`Machine`] stays on the thread that made it.

mod decode;
mod devices;
mod error;
mod image;
mod intervals;
mod machine;
mod map;
mod memory;
mod model;
mod processor;
mod rules;
mod secrets;
mod system;
mod timed;
mod timing;
mod trace;

pub use devices::Peripherals;
pub use error::{CodePlace, Fault, FaultKind, LoadError, RunError, Unmapped};
pub use image::{Symbol, Symbols};
pub use intervals::{Interval, Intervals, Observations};
pub use machine::{Breakpoint, Machine, Register};
pub use map::MemoryMap;
pub use memory::Memory;
pub use model::Model;
pub use processor::{Processor, boot};
pub use scruple_targets::{Cache, Core, FlashPath};
pub use timed::{MOST_INTERVALS, TimedInterval, time_intervals};
pub use timing::Caches;
pub use trace::{Access, Class, LeakKind, Step};

/// The sources that decide how long a program takes and what an observer sees, as they were
/// compiled. Fingerprints cover these, and so no other edit to this crate outdates a figure.
pub const TIMING_SOURCES: &[&str] = &[
    include_str!("decode/classify.rs"),
    include_str!("machine/run.rs"),
    include_str!("machine/tracking.rs"),
    include_str!("rules.rs"),
    include_str!("secrets/arithmetic.rs"),
    include_str!("secrets/mod.rs"),
    include_str!("secrets/word.rs"),
    include_str!("system.rs"),
    include_str!("timing/arithmetic.rs"),
    include_str!("timing/cache.rs"),
    include_str!("timing/fetch.rs"),
    include_str!("timing/flash.rs"),
    include_str!("timing/mainline.rs"),
    include_str!("timing/mod.rs"),
    include_str!("timing/three_stage.rs"),
];
