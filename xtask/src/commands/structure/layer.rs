use super::{read, yes_or_no};
use crate::output;
use anyhow::{Context, Result};
use scruple_structure::{Diffusion, GaloisField, Matrix, Radix};
use serde::Serialize;
use std::path::PathBuf;

/// The branch number of a matrix, and whether it is MDS
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure layer aes")]
pub struct Analysis {
    /// A file with a square matrix, each row on a line or in brackets; or aes, or camellia
    #[arg(value_name = "FILE|NAME")]
    source: PathBuf,
    /// How to read numbers without 0x: hex or decimal [default: hex if one has a letter]
    #[arg(long)]
    radix: Option<Radix>,
    #[command(flatten)]
    field: FieldFlags,
}

/// Construct the matrix of a (2m, m, m+1) code
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure code --size 8 --field-bits 4")]
pub struct Construction {
    /// m, up to 32
    #[arg(long, value_name = "M")]
    size: usize,
    #[command(flatten)]
    field: FieldFlags,
}

#[derive(clap::Args)]
struct FieldFlags {
    /// The n of GF(2^n), up to 16, with its least irreducible polynomial
    #[arg(long, value_name = "N", default_value_t = 8)]
    field_bits: u32,
    /// The field's polynomial in hex, with its leading term, such as 0x11b
    #[arg(long, value_name = "HEX", conflicts_with = "field_bits", value_parser = parse_polynomial)]
    polynomial: Option<u32>,
}

fn parse_polynomial(text: &str) -> Result<u32, &'static str> {
    u32::from_str_radix(text.to_lowercase().trim_start_matches("0x"), 16)
        .map_err(|_| "write it in hex: x^8 + x^4 + x^3 + x + 1 is 0x11b")
}

impl FieldFlags {
    fn field(&self) -> Result<GaloisField> {
        Ok(self
            .polynomial
            .map_or_else(|| GaloisField::with_bits(self.field_bits), GaloisField::new)?)
    }
}

impl Analysis {
    pub fn run(self, json: bool) -> Result<()> {
        let field = self.field.field()?;
        let named = Matrix::named(&self.source.to_string_lossy(), &field);
        let matrix = match named.filter(|_| !self.source.is_file()) {
            Some(named) => named,
            None => Matrix::parse(field, &read(&self.source, "aes or camellia")?, self.radix),
        };
        print(&matrix.with_context(|| self.source.display().to_string())?, json)
    }
}

impl Construction {
    pub fn run(self, json: bool) -> Result<()> {
        print(&Matrix::mds(self.field.field()?, self.size)?, json)
    }
}

/// The text is a file that `structure layer` reads.
fn print(matrix: &Matrix, json: bool) -> Result<()> {
    #[derive(Serialize)]
    struct Document<'a> {
        polynomial: u32,
        matrix: &'a [Vec<u16>],
        #[serde(flatten)]
        diffusion: Diffusion,
    }
    let (field, diffusion) = (matrix.field(), matrix.diffusion()?);
    if json {
        let polynomial = field.polynomial();
        return output::json(&Document { polynomial, matrix: matrix.rows(), diffusion });
    }
    output::line(format!(
        "# {0}×{0} over {field}\n# branch number: {1} (linear: {2})\n# MDS: {3}\n# invertible: {4}",
        matrix.size(),
        diffusion.branch_number,
        diffusion.linear_branch_number,
        yes_or_no(diffusion.mds),
        yes_or_no(diffusion.invertible),
    ))?;
    let width = 2 + field.bits().div_ceil(4) as usize;
    let row = |row: &Vec<u16>| row.iter().map(|entry| format!("{entry:#0width$x}")).collect();
    output::columns(matrix.rows().iter().map(row))
}
