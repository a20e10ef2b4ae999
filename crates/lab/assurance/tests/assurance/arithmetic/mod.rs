//! Checks arithmetic on every backend, because a lost carry may show on one input in 2⁶⁰.
//!
//! A test lists its `routines!` in a file of their own, which is both a module of the test and
//! the source of a `no_std` program. [`Program::build`] makes that for Cortex-M0+, M3 and M4, and
//! [`Program::check`] runs a routine on the host and on each simulated core. The program does not
//! link if it can panic or needs an allocator. `limbs` is the pattern to follow.

mod curve25519;
mod lattice;
mod limbs;
mod operands;
mod p256;
mod program;
pub mod routine;
mod rsa;
