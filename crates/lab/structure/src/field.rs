//! Arithmetic in GF(2ⁿ).

use crate::{Error, require};
use std::{fmt, iter::successors, sync::Arc};

const MOST_BITS: u32 = 16;
const AES_POLYNOMIAL: u32 = 0x11b;

/// GF(2ⁿ). Bit `i` of an element is its coefficient of xⁱ, so addition is `^`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GaloisField {
    polynomial: u32,
    /// The powers of a generator, twice over, so that a sum of two logarithms needs no reduction.
    powers: Arc<[u16]>,
    logarithms: Arc<[u16]>,
}

impl GaloisField {
    /// The field that `polynomial` defines, written with its leading term: 0x11b for AES.
    pub fn new(polynomial: u32) -> Result<Self, Error> {
        let bits = polynomial.checked_ilog2().unwrap_or(0);
        require!(
            (1..=MOST_BITS).contains(&bits),
            "the polynomial {polynomial:#x} has degree {bits}; the limits are 1 and {MOST_BITS}"
        );
        if let Some(factor) = factor(polynomial) {
            return Err(Error(format!(
                "the polynomial {polynomial:#x} is reducible ({factor:#x} divides it), so it gives \
                 no field; write an irreducible one with its leading term, such as 0x11b or 0x13"
            )));
        }
        let order = (1 << bits) - 1;
        let cycle = |base: u32| -> Vec<u16> {
            let next = |&power: &u32| Some(product(power, base, polynomial)).filter(|&x| x != 1);
            successors(Some(1), next).map(|power| power as u16).collect()
        };
        let powers = (1..=order).map(cycle).find(|powers| powers.len() == order as usize);
        let powers = powers.expect("every finite field has a generator");
        let mut logarithms = vec![0; 1 << bits];
        for (exponent, &power) in powers.iter().enumerate() {
            logarithms[usize::from(power)] = exponent as u16;
        }
        Ok(Self { polynomial, powers: powers.repeat(2).into(), logarithms: logarithms.into() })
    }

    /// GF(2^`bits`) by its least irreducible polynomial, which for 8 bits is that of AES.
    pub fn with_bits(bits: u32) -> Result<Self, Error> {
        require!(
            (1..=MOST_BITS).contains(&bits),
            "a field of {bits} bits is past the limits of 1 and {MOST_BITS}"
        );
        let least = (1 << bits | 1..).find(|&polynomial| factor(polynomial).is_none());
        Self::new(least.expect("every degree has an irreducible polynomial"))
    }

    pub(crate) fn of_aes() -> Self {
        Self::new(AES_POLYNOMIAL).expect("AES's polynomial is irreducible")
    }

    /// Its polynomial, with the leading term.
    pub fn polynomial(&self) -> u32 {
        self.polynomial
    }

    /// The n of GF(2ⁿ).
    pub fn bits(&self) -> u32 {
        self.polynomial.ilog2()
    }

    /// The product of two elements.
    pub fn multiply(&self, left: u16, right: u16) -> u16 {
        match (self.logarithm(left), self.logarithm(right)) {
            (Some(left), Some(right)) => self.powers[left + right],
            _ => 0,
        }
    }

    /// The inverse of an element; zero has none.
    pub fn inverse(&self, element: u16) -> Option<u16> {
        Some(self.powers[self.powers.len() / 2 - self.logarithm(element)?])
    }

    /// The power of the least generator that gives `element`.
    pub(crate) fn logarithm(&self, element: u16) -> Option<usize> {
        (element != 0).then(|| self.logarithms[usize::from(element)].into())
    }

    pub(crate) fn power(&self, exponent: usize) -> u16 {
        self.powers[exponent]
    }

    /// Adds to `target` the multiple of `source` that makes its element `at` zero.
    pub(crate) fn eliminate(&self, target: &mut [u16], source: &[u16], at: usize) {
        let factor = self.multiply(target[at], self.inverse(source[at]).unwrap_or(0));
        if factor != 0 {
            for (target, &source) in target.iter_mut().zip(source) {
                *target ^= self.multiply(factor, source);
            }
        }
    }
}

impl fmt::Display for GaloisField {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "GF(2^{}) modulo {:#x}", self.bits(), self.polynomial)
    }
}

fn remainder(mut dividend: u32, divisor: u32) -> u32 {
    while dividend != 0 && dividend.ilog2() >= divisor.ilog2() {
        dividend ^= divisor << (dividend.ilog2() - divisor.ilog2());
    }
    dividend
}

fn product(left: u32, right: u32, polynomial: u32) -> u32 {
    let terms = (0..MOST_BITS).filter(|bit| right >> bit & 1 == 1);
    remainder(terms.fold(0, |sum, bit| sum ^ left << bit), polynomial)
}

fn factor(polynomial: u32) -> Option<u32> {
    (2..2 << (polynomial.ilog2() / 2)).find(|&divisor| remainder(polynomial, divisor) == 0)
}
