//! Finds what is safe to ship and fits a budget, and says how to use it. It builds and runs nothing.
//!
//! A [`FigureSource`] picks the stored rows of one setting. Those and a [`Query`] give [`Advice`], whose
//! winner has a [`Recipe`].

mod candidate;
mod circuits;
mod figures;
mod limits;
mod objection;
mod price;
mod query;
mod ranking;
mod recipe;
pub mod set;
pub mod sheet;
pub mod shortlist;
mod source;
pub mod units;
mod warnings;

pub use candidate::{Candidate, KeyLengths};
pub use circuits::{CircuitAdvice, CircuitCandidate};
pub use figures::{AuditFinding, Figures};
pub use limits::KeyLimit;
pub use objection::Objection;
pub use price::LONG_BYTES;
pub use query::{Allow, Budget, Goal, Query};
pub use ranking::{Advice, RUSTCRYPTO, SmallestBudget, mbed_tls_figures, peer_of};
pub use recipe::Recipe;
pub use source::{Basis, FigureSource};
pub use warnings::Forgery;

/// Why there is no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A crate is not in the source tree.
    #[error(transparent)]
    Project(#[from] scruple_project::Error),
    /// The primitive's known answers are unreadable.
    #[error(transparent)]
    Vectors(#[from] scruple_vectors::Error),
    /// Nothing is stored for the target.
    #[error("there are no current {0}")]
    NoFigures(String),
}
