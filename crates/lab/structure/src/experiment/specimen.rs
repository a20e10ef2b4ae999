//! The list of what the experiment measures.

use super::{Cipher, ID_PREFIX, Round, layout::Method};
use crate::{GaloisField, Matrix, cases};
use scruple_catalog::Primitive;
use scruple_project::{context, render};
use serde::Serialize;
use std::path::Path;

/// The rounds in which the methods are compared.
const METHOD_ROUNDS: usize = 10;

/// Which of the paper's tables a specimen puts figures to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Study {
    /// Table 5 and figure 7.
    Cases,
    /// Table 6.
    RealCiphers,
    /// Table 7.
    Methods,
}

/// A cipher, and how it is computed.
#[derive(Clone, Debug)]
pub struct Specimen {
    /// Its id in results, such as `structure-n4-a`.
    pub id: String,
    /// Its name in print.
    pub name: String,
    /// What it is measured for.
    pub study: Study,
    pub(super) cipher: Cipher,
    pub(super) method: Method,
    pub(super) word_bits: usize,
}

/// Every case on 32-bit words, AES and Camellia on 32- and 64-bit words, and each method with
/// small coefficients and with arbitrary ones.
pub fn specimens() -> Vec<Specimen> {
    let mut all = Vec::new();
    let mut add = |name: String, study, cipher, method, word_bits| {
        let id = format!("{ID_PREFIX}{}", name.to_lowercase().replace(", ", "-"));
        all.push(Specimen { id, name, study, cipher, method, word_bits });
    };
    for case in cases() {
        add(case.name.clone(), Study::Cases, Cipher::of_case(&case.network), Method::Tables, 32);
    }
    for (name, cipher) in [("AES", Cipher::aes()), ("Camellia", Cipher::simplified_camellia())] {
        for bits in [32, 64] {
            let name = format!("{name}, {bits}-bit");
            add(name, Study::RealCiphers, cipher.clone(), Method::Tables, bits);
        }
    }
    for method in [Method::Tables, Method::Xtime, Method::Power, Method::Bitslice] {
        let is_sliced = method == Method::Bitslice;
        let field =
            GaloisField::with_bits(if is_sliced { 4 } else { 8 }).expect("within the limits");
        let cauchy = Matrix::mds(field.clone(), 4).expect("the field is large enough");
        for (name, matrix) in [("MixColumns", Matrix::mix_columns_over(field)), ("Cauchy", cauchy)]
        {
            let round = Round::like_aes(if is_sliced { on_bits(&matrix) } else { matrix });
            let cipher = Cipher::spn(vec![round], METHOD_ROUNDS);
            add(format!("{method:?}, {name}"), Study::Methods, cipher, method, 32);
        }
    }
    all
}

/// The same map over GF(2), with a row and a column for each bit of each symbol.
fn on_bits(matrix: &Matrix) -> Matrix {
    let (field, bits) = (matrix.field(), matrix.field().bits() as usize);
    let entry = |row: usize, column: usize| {
        let coefficient = matrix.rows()[row / bits][column / bits];
        field.multiply(coefficient, 1 << (column % bits)) >> (row % bits) & 1
    };
    Matrix::from_fn(
        GaloisField::with_bits(1).expect("within the limits"),
        matrix.size() * bits,
        entry,
    )
}

impl Specimen {
    /// Its plain version.
    pub fn cipher(&self) -> &Cipher {
        &self.cipher
    }

    /// The table look-ups in one block, if it is computed by tables.
    pub fn lookups(&self) -> Option<usize> {
        let of_round = |round: &Round| round.sources.len() * round.parts(self.word_bits);
        (self.method == Method::Tables).then(|| self.cipher.rounds().map(of_round).sum())
    }

    /// The bytes of the tables that encryption reads.
    pub fn table_bytes(&self) -> usize {
        let of_round = |round: &Round| match self.method {
            Method::Tables => (round.matrix.size().pow(2) * round.cell_bits / 8) << round.cell_bits,
            Method::Power => 2 << round.cell_bits,
            Method::Xtime | Method::Bitslice => 1 << round.cell_bits,
        };
        self.cipher.cycle.iter().chain(&self.cipher.last).map(of_round).sum()
    }

    pub(super) fn module(&self) -> String {
        self.id.replace('-', "_")
    }

    pub(super) fn answers_file(&self) -> String {
        format!("answers/{}.rsp", self.id)
    }

    /// What the instruments need to know, with the [crate's files](super::crate_files) in `folder`.
    pub fn primitive(&self, folder: &Path) -> Primitive {
        let Self { id, name, cipher, .. } = self;
        let (is_feistel, rounds) = (cipher.is_feistel, cipher.rounds().count());
        let values = context! { id, name, is_feistel, rounds, module => self.module() };
        let entry =
            toml::from_str(&render(include_str!("../../templates/entry.toml.jinja"), values));
        let vectors = Some(folder.join(self.answers_file()));
        Primitive { vectors, ..entry.expect("the template is an entry") }
    }
}
