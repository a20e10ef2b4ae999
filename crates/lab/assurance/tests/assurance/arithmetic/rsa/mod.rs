//! The powers by which `scruple-rsa` verifies.

mod routines;

use super::{
    operands::{Operands, limbs, number},
    program::Program,
};
use crypto_bigint::{NonZero, U768};

#[test]
#[ignore = "builds for Cortex-M"]
fn every_backend_agrees_with_crypto_bigint() {
    let (crates, source) = (["scruple_public_key", "scruple_rsa"], include_str!("routines.rs"));
    let program = Program::build("rsa", &crates, source, routines::ROUTINES);
    let mut operands = Operands::new(&[]);
    let cases = Vec::from_iter((0..300).map(|index| {
        let mut n = operands.number::<24>();
        (n[0], n[23]) = (n[0] | 1, n[23] | 1 << 31);
        // A base that starts as the modulus does makes the division's estimates too large.
        let mut base = operands.number::<24>();
        let shared = [0, 0, 0, 1, 2, 23][index % 6];
        base[24 - shared..].copy_from_slice(&n[24 - shared..]);
        let e = match index {
            0..3 => u32::MAX,
            3..9 => 65537,
            _ => [3, 3, 3, 5, 7][index % 5],
        };
        [&n[..], &base, &[e]].concat()
    }));
    let is_power = |extra: u32| {
        move |operands: &[u32], result: &[u32]| {
            let [n, base]: [U768; 2] = [number(&operands[..24]), number(&operands[24..48])];
            let (modulus, e) = (NonZero::new(n).unwrap(), operands[48] ^ extra);
            let power = (0..=e.ilog2()).rfold(U768::ONE, |power, bit| {
                let square = power.mul_mod_vartime(&power, &modulus);
                if e >> bit & 1 == 1 { square.mul_mod_vartime(&base, &modulus) } else { square }
            });
            result == limbs(if base < n { &power } else { &U768::ZERO }, 24)
        }
    };
    program.check("fast_power", &cases, is_power(0)).unwrap();
    program.check("compact_power", &cases, is_power(0)).unwrap();
    program.check("fast_power", &cases, is_power(1)).expect_err("the control passed");

    let key = [vec![0xff; 4], vec![0x55; 252], vec![0, 0, 0, 3]].concat();
    program.check("verifiers", &[key], |_, refusals| refusals == [3; 4]).unwrap();
}
