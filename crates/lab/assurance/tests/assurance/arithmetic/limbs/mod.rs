//! `scruple_public_key::limbs`.

mod routines;

use super::{
    operands::{Operands, limbs, number},
    program::Program,
};
use crypto_bigint::U512;

#[test]
#[ignore = "builds for Cortex-M"]
fn every_backend_agrees_with_crypto_bigint() {
    let source = include_str!("routines.rs");
    let program = Program::build("limbs", &["scruple_public_key"], source, routines::ROUTINES);
    let mut operands = Operands::new(&[]);
    let cases =
        Vec::from_iter((0..3000).map(|_| [operands.number::<8>(), operands.number()].concat()));
    let check = |routine, count, expected: fn(U512, U512) -> U512| {
        program.check(routine, &cases, |operands, result| {
            result == limbs(&expected(number(&operands[..8]), number(&operands[8..])), count)
        })
    };

    for routine in ["multiply", "multiply_public"] {
        check(routine, 16, |a, b| a.wrapping_mul(&b)).unwrap();
    }
    for routine in ["square", "square_public"] {
        check(routine, 16, |a, _| a.wrapping_mul(&a)).unwrap();
    }
    check("add", 9, |a, b| a.wrapping_add(&b)).unwrap();
    check("subtract", 9, |a, b| a.wrapping_sub(&b)).unwrap();
    check("select", 8, |a, b| if b.bit_vartime(0) { b } else { a }).unwrap();
    for routine in ["multiply_add", "multiply_add_public"] {
        let is_right = |operands: &[u32], result: &[u32]| {
            let [sum, a, factor] =
                [0..7, 8..15, 15..16].map(|part| -> U512 { number(&operands[part]) });
            let mut expected = limbs(&a.wrapping_mul(&factor).wrapping_add(&sum), 8);
            // The limb that only the sum has is left alone.
            expected.insert(7, operands[7]);
            result == expected
        };
        program.check(routine, &cases, is_right).unwrap();
    }
    check("faulty_add", 9, |a, b| a.wrapping_add(&b)).expect_err("the control passed");
}
