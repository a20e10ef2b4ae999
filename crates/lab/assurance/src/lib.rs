//! Checks what docs/security.md promises.
//!
//! The tests write programs from the catalogue, and build and inspect or run them. This library is
//! what those programs share. `SCRUPLE_ONLY='aes-*,led-64'` narrows the tests to some ids.
#![no_std]

pub mod answers;
pub mod calls;
pub mod faulty;
mod known_answer;

pub use known_answer::KnownAnswer;
pub use scruple_workload::{Adapter, Error, InOutBuf, Keyed, Operands, Shape, adapters, fill};
