//! One module for each crate whose arithmetic is our own.

mod curve25519;
mod lattice;
mod limbs;
mod p256;
mod rsa;
