//! `scruple-p256`: the field and the scalars, compiled and interpreted.

mod routines;

use super::{
    operands::{Operands, limbs, number},
    program::Program,
};
use crypto_bigint::{NonZero, Odd, U256};
use scruple_p256::internals::{N, Number, P};
use scruple_simulator::Register;
use std::sync::LazyLock;

static PROGRAM: LazyLock<Program> = LazyLock::new(|| {
    Program::build("p256", &["scruple_p256"], include_str!("routines.rs"), routines::ROUTINES)
});

/// Arithmetic in Montgomery's form.
struct Reference {
    modulus: NonZero<U256>,
    r: U256,
    r_inverse: U256,
    operands: Operands,
}

impl Reference {
    fn new(modulus: &Number) -> Self {
        let m: U256 = number(modulus);
        let r = m.wrapping_neg();
        let r_inverse = r.invert_odd_mod(&Odd::new(m).unwrap()).unwrap();
        Self { modulus: m.to_nz().unwrap(), r, r_inverse, operands: Operands::new(modulus) }
    }

    fn times(&self, a: &U256, b: &U256) -> U256 {
        a.mul_mod_vartime(b, &self.modulus)
    }

    fn product(&self, a: &U256, b: &U256) -> U256 {
        self.times(&self.times(a, b), &self.r_inverse)
    }

    /// A number of edge limbs, or the modulus less one such.
    fn element(&mut self) -> U256 {
        let x = number::<{ U256::LIMBS }>(&self.operands.number::<8>()).rem_vartime(&self.modulus);
        if self.operands.random().is_multiple_of(4) { x.neg_mod(&self.modulus) } else { x }
    }

    /// Pairs of those, and pairs whose sum or product is one, since results have edges too.
    fn pairs(&mut self, count: usize) -> Vec<Vec<u32>> {
        let odd = Odd::new(self.modulus.get()).unwrap();
        Vec::from_iter((0..count).map(|i| {
            let (a, edge) = (self.element(), self.element());
            let b = match i % 8 {
                0 => edge.sub_mod(&a, &self.modulus),
                1 | 2 => {
                    let inverse = a.invert_odd_mod_vartime(&odd).unwrap_or(U256::ZERO);
                    self.times(&self.times(&edge, &self.r), &inverse)
                }
                // The product's low half is then the edge itself.
                3 => U256::ONE,
                _ => edge,
            };
            [limbs(&a, 8), limbs(&b, 8)].concat()
        }))
    }

    fn is_right(&self, operands: &[u32], results: &[u32]) -> bool {
        let (a, b, m): (U256, U256, _) =
            (number(&operands[..8]), number(&operands[8..]), &self.modulus);
        let half = self.times(&a, &m.shr_vartime(1).wrapping_add(&U256::ONE));
        let expected =
            [self.product(&a, &b), self.product(&b, &b), a.add_mod(&b, m), a.sub_mod(&b, m), half];
        results == expected.map(|each| limbs(&each, 8)).concat()
    }

    fn is_inverse(&self, x: &[u32], inverse: &[u32]) -> bool {
        let (x, inverse): (U256, U256) = (number(x), number(inverse));
        let product = self.product(&x, &inverse);
        inverse < *self.modulus && if x == U256::ZERO { inverse == x } else { product == self.r }
    }
}

#[test]
#[ignore = "builds for Cortex-M"]
fn every_backend_agrees_with_crypto_bigint() {
    let program = &*PROGRAM;
    let (mut field, mut scalars) = (Reference::new(&P.value), Reference::new(&N.value));

    let (elements, scalar_pairs) = (field.pairs(2000), scalars.pairs(500));
    for (routine, reference, cases) in [
        ("quick", &field, &elements[..]),
        ("quick_public", &field, &elements[..1000]),
        ("small", &field, &elements[..500]),
        ("scalar", &scalars, &scalar_pairs),
    ] {
        program.check(routine, cases, |operands, got| reference.is_right(operands, got)).unwrap();

        // A product's first operand may be any number.
        let mut any = Operands::new(&P.value);
        let cases = cases[..300].iter().map(|case| [&any.number::<8>(), &case[8..]].concat());
        let is_right = |operands: &[u32], got: &[u32]| {
            number(&got[..8]) == reference.product(&number(&operands[..8]), &number(&operands[8..]))
        };
        program.check(routine, &Vec::from_iter(cases), is_right).unwrap();
    }
    let other_modulus = |operands: &[u32], got: &[u32]| scalars.is_right(operands, got);
    program.check("quick", &scalar_pairs, other_modulus).expect_err("the control passed");

    let signed = elements[..300].iter().filter(|case| case[..8] != [0; 8]);
    let signed = Vec::from_iter(signed.map(|case| [&case[..8], &[case[8] & 1]].concat()));
    let is_negated = |operands: &[u32], got: &[u32]| {
        let x: U256 = number(&operands[..8]);
        number(got) == if operands[8] == 1 { x.neg_mod(&field.modulus) } else { x }
    };
    program.check("negate_if", &signed, is_negated).unwrap();

    let both = elements.iter().zip(&scalar_pairs).map(|(x, k)| [&x[..8], &k[..8]].concat());
    let both = Vec::from_iter(both);
    let are_inverses = |x: &[u32], got: &[u32]| {
        field.is_inverse(&x[..8], &got[..8]) && scalars.is_inverse(&x[8..], &got[8..])
    };
    program.check("quick_inverses", &both[..100], are_inverses).unwrap();
    program.check("small_inverses", &both[..1], are_inverses).unwrap();

    // These link every operation. The key 2 is the one that the windows treat apart.
    let two = [vec![0; 31], vec![2]].concat();
    let shared = program.runners()[0].call("fast", &two);
    assert_ne!(shared, [0; 32]);
    program.check("fast", std::slice::from_ref(&two), |_, got| got == shared).unwrap();
    program.check("hedged_signature", &[vec![1; 9]], |_, got| got == [1]).unwrap();
    for mut runner in program.runners().into_iter().filter(|runner| runner.name.ends_with('4')) {
        assert_eq!(runner.call("compact", &two), shared);
    }
}

#[test]
#[ignore = "builds for Cortex-M"]
fn the_wipe_reaches_as_deep_as_the_work() {
    const DEPTH: usize = 8192;
    for mut runner in PROGRAM.runners().into_iter().filter(|runner| runner.machine.is_some()) {
        // The compact types are slow, and their frames on Cortex-M3 are those on M4.
        let routines = if runner.name.ends_with('3') { 1 } else { 2 };
        for routine in ["fast_task", "compact_task"].into_iter().take(routines) {
            // The last task is the control.
            for task in 0..if routine == "fast_task" { 4 } else { 3 } {
                runner.call("negate_if", &[0; 9]);
                let machine = runner.machine.as_mut().unwrap();
                let bottom = machine.register(Register::Sp) - DEPTH as u32;
                machine.write_memory(bottom, &[0xa5; DEPTH]).unwrap();
                let succeeded = runner.call(routine, &[&[task][..], &[0x37; 32]].concat());
                let stack = runner.machine.as_ref().unwrap().read_memory(bottom, DEPTH).unwrap();
                let deepest = stack.iter().skip_while(|&&byte| byte == 0xa5);
                let is_wiped = deepest.take(512).all(|&byte| byte == 0);
                let expected = (task < 3, vec![u32::from(task < 3)]);
                assert_eq!((is_wiped, succeeded), expected, "{routine} {task} on {}", runner.name);
            }
        }
    }
}
