//! Branch numbers and the MDS test.

use crate::{Error, GaloisField, Matrix, require};
use serde::Serialize;

/// Any matrix up to this size is searched to the end.
const MOST_ROWS_IN_FULL: usize = 10;
/// One up to this size is searched for a branch number up to [`DEEPEST`].
const MOST_ROWS_IN_PART: usize = 16;
const DEEPEST: usize = 8;

/// How well a linear layer spreads a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Diffusion {
    /// The fewest non-zero symbols in a non-zero input and its output together.
    pub branch_number: usize,
    /// The same for masks: the branch number of the transpose.
    pub linear_branch_number: usize,
    /// Whether the branch number is the greatest possible, one more than the size.
    pub mds: bool,
    /// Whether the layer can be undone.
    pub invertible: bool,
}

impl Matrix {
    /// Its branch numbers, unless finding them is past the limits.
    pub fn diffusion(&self) -> Result<Diffusion, Error> {
        let best = self.size() + 1;
        let branch_number = if self.is_cauchy() { best } else { self.search_branch_number()? };
        let mds = branch_number == best;
        let linear_branch_number =
            if mds { best } else { self.transposed().search_branch_number()? };
        Ok(Diffusion {
            branch_number,
            linear_branch_number,
            mds,
            invertible: self.inverse().is_some(),
        })
    }

    /// Whether it is a Cauchy matrix with scaled rows and columns, all of which are MDS. The
    /// inverses of the entries then form a matrix of rank 2 with no singular 2×2 part.
    fn is_cauchy(&self) -> bool {
        let field = self.field();
        let invert = |row: &Vec<u16>| row.iter().map(|&entry| field.inverse(entry)).collect();
        let Some(mut rows): Option<Vec<Vec<u16>>> = self.rows().iter().map(invert).collect() else {
            return false;
        };
        let pairs = || (0..self.size()).flat_map(|high| (0..high).map(move |low| (low, high)));
        let is_regular = pairs().all(|(top, bottom)| {
            let cross = |a: usize, b: usize| field.multiply(rows[top][a], rows[bottom][b]);
            pairs().all(|(left, right)| cross(left, right) != cross(right, left))
        });
        for at in 0..self.size().min(2) {
            let pivot = rows.remove(0);
            rows.iter_mut().for_each(|row| field.eliminate(row, &pivot, at));
        }
        is_regular && rows.iter().flatten().all(|&entry| entry == 0)
    }

    /// An input and its output are a linear dependence among the columns of [C | I].
    fn search_branch_number(&self) -> Result<usize, Error> {
        let size = self.size();
        require!(
            size <= MOST_ROWS_IN_PART,
            "{size} rows are past the limit of {MOST_ROWS_IN_PART} for any but a Cauchy matrix; \
             analyse its blocks one by one"
        );
        let mut columns = self.transposed().rows().concat();
        columns.extend((0..size * size).map(|at| u16::from(at / size == at % size)));
        let deepest = if size <= MOST_ROWS_IN_FULL { size } else { DEEPEST };
        let found = (1..=deepest).find(|&count| are_dependent(self.field(), &columns, size, count));
        require!(
            found.is_some() || deepest == size,
            "the branch number is above {DEEPEST}, the limit of the search in a matrix of more than \
             {MOST_ROWS_IN_FULL} rows that is not a Cauchy matrix"
        );
        Ok(found.unwrap_or(size + 1))
    }
}

/// Whether some `count` of `columns`, each `height` long, are dependent, given that no fewer are.
fn are_dependent(field: &GaloisField, columns: &[u16], height: usize, count: usize) -> bool {
    let mut later = Vec::new();
    let choices = (columns.len() / height + 1).saturating_sub(count);
    columns.chunks(height).take(choices).enumerate().any(|(index, column)| {
        let Some(pivot) = column.iter().position(|&entry| entry != 0) else { return true };
        count > 1 && {
            later.clear();
            later.extend_from_slice(&columns[(index + 1) * height..]);
            later.chunks_mut(height).for_each(|other| field.eliminate(other, column, pivot));
            are_dependent(field, &later, height, count - 1)
        }
    })
}
