//! S-boxes, linear layers, and the security that a cipher structure buys with each table look-up.
//!
//! "The paper" is Xiao and Heys, *Software Performance Characterization of Block Cipher Structures
//! Using S-boxes and Linear Mappings*. docs/structures.md is the manual.

mod branch;
mod cases;
pub mod experiment;
mod field;
mod matrix;
mod merit;
mod network;
mod numbers;
mod sbox;
mod search;

pub use branch::Diffusion;
pub use cases::{PaperCase, cases};
pub use field::GaloisField;
pub use matrix::Matrix;
pub use merit::Merit;
pub use network::{Codes, Layers, Network, WORD_BITS};
pub use numbers::Radix;
pub use sbox::{NamedSbox, Sbox, Strength, catalogue_sboxes};
pub use search::search;

/// Why an input cannot be analysed, with the next step.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Returns an [`Error`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error(format!($($reason)*)));
        }
    };
}
use require;
