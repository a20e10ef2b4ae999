//! The ciphers of the paper's experiments (sections 5 and 6). They have no key schedule and are not
//! for use.
//!
//! A [`Cipher`] is the plain version, by matrices. [`crate_files`] writes the version that is timed,
//! as a crate of its own, so that no other build pays for its tables. The plain version gives the
//! known answers that it must pass on each target before it is timed.

mod findings;
mod layout;
mod plain;
mod source;
mod specimen;

pub use findings::{Findings, SpecimenTiming, TIMED, correlation};
pub use plain::{Cipher, Round};
pub use source::{MANIFEST, crate_files};
pub use specimen::{Specimen, Study, specimens};

/// How the id of every specimen starts.
pub const ID_PREFIX: &str = "structure-";
