//! Measures, checks and audits what a command asks for, and stores the rows.
//!
//! A [`Request`] on a [`Lab`] is the way in. It finds the rows that are missing and has an
//! instrument take them: the host, the simulator or a board. Progress goes to standard error.

// Its `eprintln!` replaces the standard one, which panics once `head` has closed the pipe.
#[macro_use(eprintln)]
extern crate anstream;

mod answers;
mod assignment;
mod audit;
pub mod baseline;
mod board;
mod builds;
mod chip;
pub mod circuits;
mod current;
mod error;
pub mod guest;
mod host;
mod images;
mod instrument;
mod lab;
mod modelled_chip;
mod on_demand;
mod progress;
mod request;
mod schedule;
mod session;
mod simulator;
pub mod specimens;
mod stored;
pub mod tuning;
mod verify;

pub use answers::{outside_files, record_answers};
pub use assignment::{Assigned, assign};
pub use audit::{AuditVerdict, Backends, audit};
pub use chip::ChipRequest;
pub use current::keep_current;
pub use error::{BuildFailure, Error, Result};
pub use images::{ImageEvent, write_images};
pub use lab::Lab;
pub use modelled_chip::{ChipQuestion, ModelledChip};
pub use progress::Progress;
pub use request::Request;
use scruple_project::count;
pub use session::{Measured, Reuse};
pub use verify::verify;
