//! Operands that make carries travel.

use crypto_bigint::Uint;

/// A repeatable source of numbers built from edge limbs and random ones.
pub struct Operands {
    edges: Vec<u32>,
    state: u64,
}

impl Operands {
    /// The edges are 0, 1, all ones, the like for halves, and the limbs of `modulus`, each with its
    /// neighbours.
    pub fn new(modulus: &[u32]) -> Self {
        let limbs = [0, 1, u32::MAX, 1 << 31, 0xffff, 0xffff_0000].iter().chain(modulus);
        let edges = limbs.flat_map(|&limb| [limb.wrapping_sub(1), limb, limb.wrapping_add(1)]);
        Self { edges: edges.collect(), state: 0 }
    }

    /// A random limb, from Steele, Lea and Flood's SplitMix64.
    pub fn random(&mut self) -> u32 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
    }

    /// The next number: random, or of edges, or mixed, or mostly zeros and ones, or mostly one limb.
    pub fn number<const N: usize>(&mut self) -> [u32; N] {
        let (style, mut run) = (self.random() % 6, self.edge());
        std::array::from_fn(|_| match (style, self.random() % 8) {
            (0, _) | (1, 0..4) => self.random(),
            (1 | 2, _) | (3 | 4, 0) => self.edge(),
            (3, choice) => (choice & 1).wrapping_neg(),
            (4, _) => u32::MAX,
            (_, 0) => std::mem::replace(&mut run, self.edge()),
            _ => run,
        })
    }

    fn edge(&mut self) -> u32 {
        let index = self.random() as usize % self.edges.len();
        self.edges[index]
    }
}

/// The number with these limbs, which must fit.
pub fn number<const L: usize>(limbs: &[u32]) -> Uint<L> {
    let mut bytes = Vec::from_iter(limbs.iter().flat_map(|limb| limb.to_le_bytes()));
    assert!(bytes.len() <= Uint::<L>::BYTES);
    bytes.resize(Uint::<L>::BYTES, 0);
    Uint::from_le_slice(&bytes)
}

/// The lowest `count` limbs of `number`.
pub fn limbs<const L: usize>(number: &Uint<L>, count: usize) -> Vec<u32> {
    let bytes = Vec::from_iter(number.as_words().iter().flat_map(|word| word.to_le_bytes()));
    bytes.as_chunks().0[..count].iter().map(|limb| u32::from_le_bytes(*limb)).collect()
}
