//! Describes chips, and talks to the program that drives their debug probes.
//!
//! probe-rs takes minutes to compile, so only `scruple-probe` links it. A [`ProbeLink`] starts that
//! program and sends it one [`ProbeRequest`] after another, each a line of JSON.

mod chip;
mod error;
mod family;
mod link;
mod memory_x;
mod message;
mod parts;

pub use chip::{Chip, Reserved};
pub use error::Error;
pub use family::{Family, MemorySystem};
pub use link::ProbeLink;
pub use memory_x::{MemoryXError, memory_x};
pub use message::{Attachment, BootImage, Ending, Probe, ProbeRequest, Stop};
pub use parts::{NoPart, Part, joined, nearest};
pub use scruple_targets::Core;
