//! Builds a Cortex-M image for each implementation, reads its size and runs it.
//!
//! A [`Job`] says what to measure, and a [`Simulator`] turns jobs into figures. Any other runner
//! takes the same steps: a [`Builder`] gives the job's [`Images`], its [`Plan`] makes one a
//! [`Firmware`] to load and run to a `bkpt`, and [`Job::figures`] reads the [`Readout`].

mod answers;
mod audit;
mod board;
mod build;
mod calling;
mod cost;
mod elf;
mod error;
mod figures;
mod fingerprint;
mod job;
mod measuring;
mod plan;
mod platform;
mod simulator;

pub use audit::{Audit, ImageAudit, ImageAuditError, ImageLeak, Leak, SourceLine, audit_image};
pub use board::{Board, BoardError, Runner};
pub use build::{Builder, Checks, Images, Member, Receiver, Sizes};
pub use calling::Caller;
pub use elf::Flash;
pub use error::Failure;
pub use fingerprint::{code_digest, harness_digest};
pub use job::Job;
pub use plan::{Firmware, Plan, Readout};
pub use platform::Platform;
use scruple_project::Error;
pub use scruple_simulator::{Core, LeakKind, Model};
pub use scruple_workload::protocol;
pub use simulator::{CHIP_METRICS, ChipModel, Simulator};
