//! The plain version of each cipher: S-boxes, then multiplication by a matrix.
//!
//! A block is a little-endian number. A *cell* is the bits that index one table.

use crate::{Codes, GaloisField, Layers, Matrix, Network, catalogue_sboxes};

/// The rounds of the paper's table 5.
const CASE_ROUNDS: usize = 32;

/// A round without its subkey: S-boxes, a permutation of cells, and a matrix on each group of
/// neighbouring cells.
#[derive(Clone, Debug)]
pub struct Round {
    pub(super) cell_bits: usize,
    /// For each cell of the output, the bit of the input at which it starts.
    pub(super) sources: Vec<usize>,
    /// What is put in place of a cell, for each position in a group.
    pub(super) sboxes: Vec<Vec<u16>>,
    /// Where a cell holds several symbols, it acts on each place in the cell alike (theorem 2).
    pub(super) matrix: Matrix,
}

/// A 128-bit cipher.
#[derive(Clone, Debug)]
pub struct Cipher {
    pub(super) is_feistel: bool,
    /// The rounds that take turns.
    pub(super) cycle: Vec<Round>,
    pub(super) repeats: usize,
    pub(super) last: Option<Round>,
}

fn sbox(name: &str) -> Vec<u16> {
    let named = catalogue_sboxes().iter().find(|each| each.name == name);
    named.expect("the catalogue has it").sbox.values().to_vec()
}

/// Where cell `at` comes from when `cells` cells are dealt into groups of `size`.
fn dealt(at: usize, size: usize, cells: usize) -> usize {
    at % size * (cells / size) + at / size
}

fn shift_rows() -> Vec<usize> {
    (0..16).map(|at| 5 * at % 16 * 8).collect()
}

impl Round {
    /// `source` tells where in the input the cell that starts at a given bit comes from.
    fn of_layer(network: &Network, codes: Codes, source: impl Fn(usize) -> usize) -> Self {
        let cell_bits = codes.index_bits(network.sbox_bits) as usize;
        let cell_sbox = match (network.sbox_bits, cell_bits) {
            (8, _) => sbox("aes"),
            (_, 4) => sbox("present"),
            _ => {
                let half = sbox("present");
                (0..256).map(|byte| half[byte >> 4] << 4 | half[byte & 15]).collect()
            }
        };
        let size = codes.size as usize;
        let matrix =
            GaloisField::with_bits(codes.field_bits).and_then(|field| Matrix::mds(field, size));
        Self {
            cell_bits,
            sources: (0..network.width() as usize).step_by(cell_bits).map(source).collect(),
            sboxes: vec![cell_sbox; size],
            matrix: matrix.expect("a network's codes exist"),
        }
    }

    /// SubBytes, ShiftRows, and `matrix` in the place of MixColumns.
    pub(super) fn like_aes(matrix: Matrix) -> Self {
        Self {
            cell_bits: 8,
            sources: shift_rows(),
            sboxes: vec![sbox("aes"); matrix.size()],
            matrix,
        }
    }

    /// The round on `state`.
    pub fn apply(&self, state: u128) -> u128 {
        let cells = self.sources.iter().zip(self.sboxes.iter().cycle());
        let cells = cells.map(|(&source, sbox)| sbox[usize::from(self.cell(state, source))]);
        let cells = Vec::from_iter(cells);
        let mixed = cells.chunks(self.matrix.size()).flat_map(|group| mix(&self.matrix, group));
        mixed.rev().fold(0, |state, cell| state << self.cell_bits | u128::from(cell))
    }

    /// Undoes the matrix, given its `inverse`, and the permutation.
    pub(super) fn unmix(&self, inverse: &Matrix, state: u128) -> u128 {
        let starts = (0..self.sources.len()).map(|at| at * self.cell_bits);
        let cells = Vec::from_iter(starts.map(|start| self.cell(state, start)));
        let unmixed = cells.chunks(inverse.size()).flat_map(|group| mix(inverse, group));
        unmixed
            .zip(&self.sources)
            .fold(0, |state, (cell, source)| state | u128::from(cell) << source)
    }

    fn cell(&self, state: u128, start: usize) -> u16 {
        (state >> start) as u16 & ((1 << self.cell_bits) - 1)
    }
}

/// `matrix` on each place for a symbol in `cells`, which are at most a byte each.
pub(super) fn mix(matrix: &Matrix, cells: &[u16]) -> Vec<u16> {
    let bits = matrix.field().bits() as usize;
    let mut mixed = vec![0; cells.len()];
    for shift in (0..8).step_by(bits) {
        let symbols = Vec::from_iter(cells.iter().map(|cell| cell >> shift & ((1 << bits) - 1)));
        mixed.iter_mut().zip(matrix.apply(&symbols)).for_each(|(cell, y)| *cell |= y << shift);
    }
    mixed
}

impl Cipher {
    pub(super) fn spn(cycle: Vec<Round>, rounds: usize) -> Self {
        Self { is_feistel: false, repeats: rounds / cycle.len(), cycle, last: None }
    }

    /// One of the paper's cases, with the S-box of AES or PRESENT and Cauchy matrices.
    pub(super) fn of_case(network: &Network) -> Self {
        // Deals the cells of `codes` into groups of `size`, and moves smaller cells with them.
        let dealing = |codes: Codes, size: u32| {
            let bits = codes.index_bits(network.sbox_bits) as usize;
            let cells = network.width() as usize / bits;
            move |bit: usize| dealt(bit / bits, size as usize, cells) * bits + bit % bits
        };
        let cycle = match network.layers {
            Layers::Nested { lower, higher } => {
                // Each higher code takes a cell from every large S-box; the lower round deals back.
                let groups = network.width() / higher.entry_bits(network.sbox_bits);
                vec![
                    Round::of_layer(network, lower, dealing(higher, groups)),
                    Round::of_layer(network, higher, dealing(higher, higher.size)),
                ]
            }
            Layers::Uniform { codes } | Layers::Feistel { codes, .. } => {
                vec![Round::of_layer(network, codes, dealing(codes, codes.size))]
            }
        };
        Self { is_feistel: network.is_feistel(), ..Self::spn(cycle, CASE_ROUNDS) }
    }

    /// The ten rounds of AES-128.
    pub fn aes() -> Self {
        let identity = Matrix::from_fn(GaloisField::of_aes(), 1, |_, _| 1);
        let rounds = Self::spn(vec![Round::like_aes(Matrix::mix_columns())], 9);
        Self { last: Some(Round::like_aes(identity)), ..rounds }
    }

    /// The 18 rounds of Camellia-128, without FL, FL⁻¹ and whitening.
    pub fn simplified_camellia() -> Self {
        let round = Round {
            cell_bits: 8,
            sources: (0..64).step_by(8).collect(),
            sboxes: [1, 2, 3, 4, 2, 3, 4, 1].map(|n| sbox(&format!("camellia-s{n}"))).to_vec(),
            matrix: Matrix::camellia_p(),
        };
        Self { is_feistel: true, ..Self::spn(vec![round], 18) }
    }

    /// Whether it is a Feistel network rather than an SPN.
    pub fn is_feistel(&self) -> bool {
        self.is_feistel
    }

    /// Its rounds, in order.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.cycle.iter().cycle().take(self.cycle.len() * self.repeats).chain(&self.last)
    }

    /// Encrypts under `subkey(0)`, `subkey(1)` and so on. A Feistel network takes their low halves.
    pub fn encrypt(&self, subkey: impl Fn(usize) -> u128, block: u128) -> u128 {
        let rounds = self.rounds().enumerate();
        if self.is_feistel {
            let step = |state: u128, (index, round): (usize, &Round)| {
                state.rotate_left(64) ^ round.apply(state ^ subkey(index))
            };
            rounds.fold(block, step).rotate_left(64)
        } else {
            let step =
                |state, (index, round): (usize, &Round)| round.apply(state) ^ subkey(index + 1);
            rounds.fold(block ^ subkey(0), step)
        }
    }
}
