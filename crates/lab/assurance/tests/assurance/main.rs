//! What docs/security.md promises. The checks that build a program of their own are `#[ignore]`d.

mod arithmetic;
mod emulated;
mod hedging;
mod instruction_counts;
mod library;
mod no_panic;
mod ours;
mod riscv;
mod simulated;
mod test_crate;
mod unsafe_code;
mod wiping;
mod without_sse;

// Where `routines!` looks for it, here and in the programs that it is built into.
use arithmetic::routine;
