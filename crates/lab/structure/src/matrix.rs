//! Square matrices over GF(2ⁿ), and the construction of MDS ones (section 2.4).

use crate::{Error, GaloisField, Radix, numbers, require};

/// The most rows of a matrix.
pub(crate) const MOST_ROWS: usize = 32;

/// A linear layer: the output is the matrix times the input column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    field: GaloisField,
    rows: Vec<Vec<u16>>,
}

impl Matrix {
    /// Checks that `rows` are a square of elements of `field`.
    pub fn new(field: GaloisField, rows: Vec<Vec<u16>>) -> Result<Self, Error> {
        let size = rows.len();
        require_size(size)?;
        for (row, number) in rows.iter().zip(1..) {
            require!(
                row.len() == size,
                "the matrix is not square: its height is {size}, but row {number} has {} entries; \
                 write each row on a line or in brackets of its own",
                row.len()
            );
            let largest = row.iter().copied().max().unwrap_or(0);
            require!(
                u32::from(largest) >> field.bits() == 0,
                "row {number}: {largest:#x} is not in {field}; correct it, or give --polynomial"
            );
        }
        Ok(Self { field, rows })
    }

    /// Reads rows, each on a line or in brackets of its own.
    pub fn parse(field: GaloisField, text: &str, radix: Option<Radix>) -> Result<Self, Error> {
        Self::new(field, numbers::rows(text, radix)?)
    }

    pub(crate) fn from_fn(
        field: GaloisField,
        size: usize,
        entry: impl Fn(usize, usize) -> u16,
    ) -> Self {
        let row = |row| (0..size).map(|column| entry(row, column)).collect();
        Self { field, rows: (0..size).map(row).collect() }
    }

    /// The matrix C of a (2m, m, m + 1) code [I | C], where m is `size`.
    pub fn mds(field: GaloisField, size: usize) -> Result<Self, Error> {
        require_size(size)?;
        require_code(size, field.bits())?;
        let entry = |row: usize, column: usize| match (field.bits(), size) {
            // The hexacode.
            (2, 3) => field.power(row * column % 3),
            // A Cauchy matrix, on the elements from 0 to 2m - 1.
            _ => field.inverse((row ^ (size + column)) as u16).expect("the two elements differ"),
        };
        Ok(Self::from_fn(field.clone(), size, entry))
    }

    /// The layer of `aes` or of `camellia`, with its entries taken as elements of `field`.
    pub fn named(name: &str, field: &GaloisField) -> Option<Result<Self, Error>> {
        let known = match &*name.to_lowercase() {
            "aes" => Self::mix_columns(),
            "camellia" => Self::camellia_p(),
            _ => return None,
        };
        Some(Self::new(field.clone(), known.rows))
    }

    /// AES's MixColumns (FIPS 197, section 5.1.3).
    pub fn mix_columns() -> Self {
        Self::mix_columns_over(GaloisField::of_aes())
    }

    pub(crate) fn mix_columns_over(field: GaloisField) -> Self {
        Self::from_fn(field, 4, |row, column| [2, 3, 1, 1][(4 + column - row) % 4])
    }

    /// Camellia's P-function (RFC 3713, section 2.4.1).
    pub fn camellia_p() -> Self {
        let rows: [u16; 8] = [0xb7, 0xdb, 0xed, 0x7e, 0xc7, 0x6b, 0x3d, 0x9e];
        Self::from_fn(GaloisField::of_aes(), 8, |row, column| rows[row] >> (7 - column) & 1)
    }

    /// Where its entries are from.
    pub fn field(&self) -> &GaloisField {
        &self.field
    }

    /// Its entries.
    pub fn rows(&self) -> &[Vec<u16>] {
        &self.rows
    }

    /// The number of its rows, and of its columns.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// The matrix times `column`.
    pub fn apply(&self, column: &[u16]) -> Vec<u16> {
        let add = |sum, (&entry, &value)| sum ^ self.field.multiply(entry, value);
        self.rows.iter().map(|row| row.iter().zip(column).fold(0, add)).collect()
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.field.clone(), self.size(), |row, column| self.rows[column][row])
    }

    /// Its inverse, if it has one.
    pub fn inverse(&self) -> Option<Self> {
        let size = self.size();
        let mut rows = self.rows.clone();
        for (at, row) in rows.iter_mut().enumerate() {
            row.extend((0..size).map(|column| u16::from(column == at)));
        }
        for at in 0..size {
            let found = (at..size).find(|&row| rows[row][at] != 0)?;
            let pivot = rows.remove(found);
            let scale = self.field.inverse(pivot[at])?;
            rows.iter_mut().for_each(|row| self.field.eliminate(row, &pivot, at));
            rows.insert(at, pivot.iter().map(|&entry| self.field.multiply(entry, scale)).collect());
        }
        Some(Self::from_fn(self.field.clone(), size, |row, column| rows[row][size + column]))
    }
}

fn require_size(size: usize) -> Result<(), Error> {
    require!(
        (1..=MOST_ROWS).contains(&size),
        "{size} rows are past the limits of 1 and {MOST_ROWS}"
    );
    Ok(())
}

/// Section 2.5's condition, and the one code that is known to escape it.
pub(crate) fn require_code(size: usize, field_bits: u32) -> Result<(), Error> {
    require!(
        2 * size <= (1 << field_bits) + 1 || (size, field_bits) == (3, 2),
        "no ({}, {size}, {}) code over GF(2^{field_bits}) can be built, since 2m may not exceed \
         2^n + 1; take a larger field or a smaller m",
        2 * size,
        size + 1
    );
    Ok(())
}
