//! ML-KEM's and ML-DSA's arithmetic against plain integers, at the bounds that each routine states.

mod operations;
mod routines;

use super::{operands::Operands, program::Program};
use std::sync::LazyLock;

static PROGRAM: LazyLock<Program> = LazyLock::new(|| {
    let crates = ["scruple_lattice", "scruple_lms", "scruple_ml_dsa", "scruple_ml_kem"];
    Program::build("lattice", &crates, include_str!("routines.rs"), routines::ROUTINES)
});

const KEM_Q: i64 = 3329;
/// What ML-KEM's products are divided by.
const KEM_R: i64 = -(1 << 32) % KEM_Q;
const DSA_Q: i64 = 8_380_417;

/// The roots of the factors of X²⁵⁶ + 1, in the standards' order: ζ to the power 2 BitRev(i) + 1.
fn roots(zeta: i64, q: i64, count: u32) -> Vec<i64> {
    let exponent = |i: u32| 2 * (i.reverse_bits() >> (32 - count.ilog2())) + 1;
    (0..count).map(|i| (0..exponent(i)).fold(1, |power, _| power * zeta % q)).collect()
}

/// The NTT by its definition: the remainder by each factor.
fn transform(polynomial: &[i64], roots: &[i64], q: i64) -> Vec<i64> {
    let degree = 256 / roots.len();
    let remainder = |i: usize| {
        let terms = polynomial[i % degree..].iter().step_by(degree);
        terms.rfold(0, |sum, term| (sum * roots[i / degree] + term).rem_euclid(q))
    };
    (0..256).map(remainder).collect()
}

fn congruent(left: &[i64], right: impl IntoIterator<Item = i64>, q: i64) -> bool {
    left.iter().map(|x| x.rem_euclid(q)).eq(right.into_iter().map(|x| x.rem_euclid(q)))
}

fn within(polynomial: &[i64], bound: i64) -> bool {
    polynomial.iter().all(|x| x.abs() <= bound)
}

/// Polynomials of at most `bound`: at it in every pattern of signs that a layer adds up, then of edges,
/// then random.
fn polynomials(bound: i64, q: i64) -> Vec<Vec<i64>> {
    let mut operands = Operands::new(&[]);
    let edges = [0, 1, q / 2, q / 2 + 1, q - 1, q, bound - 1, bound].map(|edge| edge.min(bound));
    let mut coefficient = |style: usize, i: usize| {
        let (random, sign) =
            (i64::from(operands.random()), i64::from(operands.random() % 2) * 2 - 1);
        match style {
            ..18 => bound * (1 - 2 * ((i >> (style / 2) ^ style) & 1) as i64),
            18..30 => bound * sign,
            30..45 => edges[random as usize % 8] * sign,
            _ => random % (bound + 1) * sign,
        }
    };
    (0..60).map(|style| (0..256).map(|i| coefficient(style, i)).collect()).collect()
}

fn to_halves(numbers: &[i64]) -> Vec<u32> {
    numbers.chunks(2).map(|pair| pair[0] as u32 & 0xffff | (pair[1] as u32) << 16).collect()
}

fn from_halves(words: &[u32]) -> Vec<i64> {
    words.iter().flat_map(|&word| [word as i16, (word >> 16) as i16]).map(i64::from).collect()
}

fn to_words(numbers: &[i64]) -> Vec<u32> {
    numbers.iter().map(|&x| x as u32).collect()
}

fn from_words(words: &[u32]) -> Vec<i64> {
    words.iter().map(|&word| i64::from(word as i32)).collect()
}

#[test]
#[ignore = "builds for Cortex-M"]
fn ml_kem_polynomials_keep_their_bounds() {
    let (q, roots) = (KEM_Q, roots(17, KEM_Q, 128));
    let check = |routine, cases: &[Vec<i64>], is_right: &dyn Fn(&[i64], &[i64]) -> bool| {
        let cases = Vec::from_iter(cases.iter().map(|case| to_halves(case)));
        PROGRAM.check(routine, &cases, |input, both| {
            let input = from_halves(input);
            both.len() == 256
                && from_halves(both).chunks(256).all(|result| is_right(&input, result))
        })
    };
    check("kem_forward", &polynomials(q, q), &|input, result| {
        within(result, 14_999) && congruent(result, transform(input, &roots, q), q)
    })
    .unwrap();

    let inverts = |input: &[i64], result: &[i64]| {
        let scaled = input.iter().map(|x| x * KEM_R);
        within(result, 1665) && congruent(&transform(result, &roots, q), scaled, q)
    };
    check("kem_inverse", &polynomials(8191, q), &inverts).unwrap();
    check("kem_inverse", &polynomials(8192, q), &inverts).expect_err("the control passed");

    let (sums, factors) = (polynomials(3 * 1665, q), polynomials(27_000, q));
    let case = |i: usize| [&sums[i % 60][..], &factors[i % 60], &factors[i / 2]].concat();
    check("kem_multiply_add", &Vec::from_iter((0..120).map(case)), &|input, result| {
        let (sum, a, b) = (&input[..256], &input[256..512], &input[512..]);
        let added = Vec::from_iter((0..256).map(|i| result[i] - sum[i]));
        let product = |i: usize| match i % 2 {
            0 => a[i] * b[i] + a[i + 1] * b[i + 1] * roots[i / 2],
            _ => a[i - 1] * b[i] + a[i] * b[i - 1],
        };
        let undivided = Vec::from_iter(added.iter().map(|x| x * KEM_R));
        within(&added, 1665) && congruent(&undivided, (0..256).map(product), q)
    })
    .unwrap();
}

#[test]
#[ignore = "builds for Cortex-M"]
fn ml_kem_compresses_every_coefficient() {
    let cases = Vec::from_iter((i16::MIN..=i16::MAX).map(|x| vec![x as u32]));
    let is_right = |input: &[u32], result: &[u32]| {
        let x = from_words(input)[0].rem_euclid(KEM_Q);
        let compressed =
            [1, 4, 5, 10, 11].map(|d| ((x << (d + 1)) + KEM_Q) / (2 * KEM_Q) % (1 << d));
        from_words(result) == [&[x][..], &compressed].concat()
    };
    PROGRAM.check("kem_scalars", &cases, is_right).unwrap();
}

#[test]
#[ignore = "builds for Cortex-M"]
fn ml_dsa_polynomials_keep_their_bounds() {
    let (q, roots) = (DSA_Q, roots(1753, DSA_Q, 256));
    let check = |routine, bound, is_right: &dyn Fn(&[i64], &[i64]) -> bool| {
        let cases = Vec::from_iter(polynomials(bound, q).iter().map(|case| to_words(case)));
        PROGRAM.check(routine, &cases, |input, all| {
            let input = from_words(input);
            all.len() == 768 && from_words(all).chunks(256).all(|result| is_right(&input, result))
        })
    };
    check("dsa_forward", q, &|input, result| {
        within(result, 23 * q) && congruent(result, transform(input, &roots, q), q)
    })
    .unwrap();
    let inverts = |input: &[i64], result: &[i64]| {
        result.iter().all(|x| (0..q).contains(x))
            && congruent(input, transform(result, &roots, q), q)
    };
    check("dsa_inverse", (1 << 28) - 1, &inverts).unwrap();
    check("dsa_inverse", 1 << 30, &inverts).expect_err("the control passed");
}

#[test]
#[ignore = "builds for Cortex-M"]
fn ml_dsa_products_keep_their_bounds() {
    for (bound, tenths) in [(1 << 28, 27), ((1 << 29) - 1, 34)] {
        let (a, b) = (polynomials(bound, DSA_Q).concat(), polynomials(DSA_Q, DSA_Q).concat());
        // Each style of `a` meets its own style of `b`, and one from the other end.
        let pairs = a.iter().zip(&b).chain(a.iter().zip(b.iter().rev()));
        let cases = Vec::from_iter(pairs.map(|(&a, &b)| to_words(&[a, b])));
        let is_right = |input: &[u32], result: &[u32]| {
            let (product, result) = (from_words(input).iter().product(), from_words(result));
            within(&result, tenths * DSA_Q / 10) && congruent(&result, [product; 3], DSA_Q)
        };
        PROGRAM.check("dsa_product", &cases, is_right).unwrap();
    }
}

#[test]
#[ignore = "builds for Cortex-M"]
fn ml_dsa_decomposes_on_both_sides_of_every_step() {
    // Algorithm 36 of FIPS 204.
    let decompose = |r: i64, step: i64| {
        let low = if r % step > step / 2 { r % step - step } else { r % step };
        if r - low == DSA_Q - 1 { [0, low - 1] } else { [(r - low) / step, low] }
    };
    let steps = [(DSA_Q - 1) / 16, (DSA_Q - 1) / 44];
    let edges = steps.into_iter().flat_map(|step| (0..DSA_Q).step_by(step as usize / 2));
    let near = edges.flat_map(|edge| edge - 2..edge + 3).chain((0..DSA_Q).step_by(997));
    let cases = Vec::from_iter(near.filter(|r| (0..DSA_Q).contains(r)).map(|r| to_words(&[r])));
    let is_right = |input: &[u32], result: &[u32]| {
        from_words(result) == steps.map(|step| decompose(input[0].into(), step)).concat()
    };
    PROGRAM.check("dsa_decompose", &cases, is_right).unwrap();
}
