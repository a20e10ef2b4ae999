//! Runs implementations on the host.
//!
//! The command line links no primitive. It has a [`HostProgram`] built that links the chosen ones as
//! [`Linked`] types, and exchanges the messages of [`protocol`] with it.

mod audit;
mod backends;
mod code;
mod contender;
mod inspect;
mod machine;
mod program;
pub mod protocol;
mod records;
mod task;
mod verify;

pub use audit::{AuditJob, Frame, HostAudit, UndefinedUse, has_valgrind, serve_audits};
pub use backends::{backend_name, missing_backends, on_each_backend};
pub use code::linked_manifest;
pub use contender::Contender;
pub use inspect::inspect;
pub use machine::{CYCLE_SOURCE, cpu_name, cycle_rate, read_cycles};
pub use program::{HostProgram, Purpose, flags};
pub use scruple_cpu::Backend;
pub use scruple_linkage::{ErasedAdapter, Instance, Linked};
pub use task::{Elapsed, Task};
pub use verify::serve_checks;

/// Why nothing could be run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source tree could not be read or built.
    #[error(transparent)]
    Project(#[from] scruple_project::Error),
    /// The catalogue could not be read.
    #[error(transparent)]
    Catalog(#[from] scruple_catalog::Error),
    /// A program links something that the catalogue does not list, or lacks something.
    #[error("{0} is not both linked and in the catalogue; run `cargo xtask generate`")]
    NotLinked(String),
    /// Talking to a program failed.
    #[error("lost contact with the host program: {0}")]
    Contact(#[from] std::io::Error),
    /// A program ended early, and printed this.
    #[error("the host program stopped ({0}):\n{1}")]
    Stopped(std::process::ExitStatus, String),
}
