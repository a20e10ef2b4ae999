//! The field and the scalars of `scruple-curve25519`.

mod routines;

use super::{
    operands::{Operands, limbs, number},
    program::Program,
};
use crypto_bigint::{NonZero, U256, U512};
use scruple_curve25519::internals::{MODULUS, ORDER};

/// Arithmetic on any limbs, modulo this.
struct Modulo(NonZero<U256>);

impl Modulo {
    fn new(modulus: &[u32]) -> Self {
        Self(NonZero::new(number(modulus)).unwrap())
    }

    fn of(&self, limbs: &[u32]) -> U256 {
        let wide: U512 = number(limbs);
        wide.rem_vartime(&self.0)
    }
}

/// Pairs of elements: every two of those next to 0, p, 2p and 2²⁵⁶, and then `count` others.
fn pairs(modulus: &[u32], count: usize) -> Vec<Vec<u32>> {
    let p: U256 = number(modulus);
    let around = [0u8, 1, 18, 19, 38].map(U256::from).into_iter().flat_map(|distance| {
        let centres = [U256::ZERO, p, p.wrapping_add(&p)].into_iter();
        centres.flat_map(move |at| [at.wrapping_add(&distance), at.wrapping_sub(&distance)])
    });
    let edges = Vec::from_iter(around.map(|edge| limbs(&edge, 8)));
    let mut operands = Operands::new(modulus);
    let others = (0..count).map(|_| [operands.number::<8>(), operands.number()].concat());
    edges
        .iter()
        .flat_map(|a| edges.iter().map(move |b| [&a[..], b].concat()))
        .chain(others)
        .collect()
}

#[test]
#[ignore = "builds for Cortex-M"]
fn every_backend_agrees_with_crypto_bigint() {
    let (crates, source) =
        (["scruple_curve25519", "scruple_public_key"], include_str!("routines.rs"));
    let program = Program::build("curve25519", &crates, source, routines::ROUTINES);
    let (field, scalars) = (Modulo::new(&MODULUS), Modulo::new(&ORDER));
    let (p, order) = (&field.0, &scalars.0);
    let elements = pairs(&MODULUS, 1000);
    let few = Vec::from_iter(elements.iter().step_by(300).cloned());

    let operations = |scale: u32| {
        let field = &field;
        move |operands: &[u32], result: &[u32]| {
            let (a, b) = (field.of(&operands[..8]), field.of(&operands[8..]));
            let square = |x: U256| x.mul_mod(&x, p);
            let scaled = b.mul_mod(&U256::from(scale), p);
            let selected = if operands[0] & 1 == 1 { b } else { a };
            let chained = selected.sub_mod(&a, p).double_mod(p);
            let expected = [
                chained,
                chained.add_mod(&scaled, p),
                a.mul_mod(&b, p),
                square(a),
                square(square(square(a))),
                a.add_mod(&b, p),
                a.sub_mod(&b, p),
                a.add_mod(&scaled, p),
                selected,
            ];
            result.chunks(8).take(9).map(|element| field.of(element)).eq(expected)
        }
    };
    let is_inverse = |operands: &[u32], result: &[u32]| {
        field.of(result) == field.of(&operands[..8]).invert_mod(p).unwrap_or(U256::ZERO)
    };
    let are_scalars = |operands: &[u32], result: &[u32]| {
        let product = scalars.of(&operands[..8]).mul_mod(&scalars.of(&operands[8..]), order);
        let reduced = scalars.of(operands);
        result == [limbs(&reduced, 8), limbs(&reduced.add_mod(&product, order), 8)].concat()
    };
    // On a 64-bit host, `fast` is curve25519-dalek.
    let seed = Vec::from_iter(100..132);
    let whole = program.runners()[0].call("fast_whole", &seed);
    assert_ne!(whole, [0; 128]);

    for kind in ["fast", "compact"] {
        program.check(&format!("{kind}_operations"), &elements, operations(121_666)).unwrap();
        program.check(&format!("{kind}_inverse"), &few, is_inverse).unwrap();
        program.check(&format!("{kind}_scalars"), &pairs(&ORDER, 300), are_scalars).unwrap();
        let seeds = std::slice::from_ref(&seed);
        program.check(&format!("{kind}_whole"), seeds, |_, result| result == whole).unwrap();
    }
    for runner in &mut program.runners()[1..] {
        let wiping = ["fast_agreement", "fast_signing", "compact_agreement", "compact_signing"];
        // Compact code is slow to simulate, and its frames are deepest on Cortex-M0+.
        for routine in &wiping[..if runner.name == "m0plus" { 4 } else { 2 }] {
            assert!(runner.wipes_its_stack(routine, &seed), "{routine} on {}", runner.name);
        }
        assert!(!runner.wipes_its_stack("fast_inverse", &seed), "the control passed");
    }
    let is_least = |operands: &[u32], result: &[u32]| result == limbs(&field.of(&operands[..8]), 8);
    program.check("canonical", &elements, is_least).unwrap();
    program
        .check("fast_operations", &elements, operations(121_665))
        .expect_err("the control passed");
}
