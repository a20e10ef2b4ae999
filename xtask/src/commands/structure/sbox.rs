use super::{power_of_two, read, yes_or_no};
use crate::output;
use anyhow::{Context, Result, bail};
use scruple_structure::{NamedSbox, Radix, Sbox, Strength, catalogue_sboxes};
use serde::Serialize;
use std::path::PathBuf;

const MOST_BITS_IN_TABLES: u32 = 8;

/// The differential and linear probabilities and the degree of an S-box
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure sbox present --tables")]
pub struct Arguments {
    /// A file with a C array or a hex or decimal list of up to 4096 entries, or the name of an S-box
    /// or a family in the catalogue [default: all in the catalogue]
    #[arg(value_name = "FILE|NAME")]
    source: Option<PathBuf>,
    /// Also print the difference and linear tables, for up to 8 bits
    #[arg(long, requires = "source")]
    tables: bool,
    /// How to read numbers without 0x: hex or decimal [default: hex if one has a letter]
    #[arg(long)]
    radix: Option<Radix>,
    /// The width of an entry [default: that of the largest, which may not exceed the index's]
    #[arg(long, value_name = "BITS")]
    output_bits: Option<u32>,
}

#[derive(Serialize)]
struct SboxAnalysis {
    name: String,
    #[serde(flatten)]
    strength: Strength,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    difference_table: Vec<Vec<i32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    linear_table: Vec<Vec<i32>>,
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let analyses = self.sboxes()?.into_iter().map(|(name, sbox)| self.analyse(name, &sbox));
        let analyses = analyses.collect::<Result<Vec<_>>>()?;
        if json {
            return output::json(&analyses);
        }
        let labels = ["S-box", "bits", "bijective", "max differential", "max linear", "degree"];
        let rows = analyses.iter().map(|SboxAnalysis { name, strength, .. }| {
            vec![
                name.clone(),
                format!("{}×{}", strength.input_bits, strength.output_bits),
                yes_or_no(strength.bijective),
                power_of_two(strength.max_differential_probability.log2()),
                power_of_two(strength.max_linear_probability.log2()),
                strength.degree.to_string(),
            ]
        });
        output::table(&labels, rows)?;
        for each in analyses.iter().filter(|_| self.tables) {
            print_table("difference table: input difference down", &each.difference_table, each)?;
            print_table("linear table: input mask down", &each.linear_table, each)?;
        }
        Ok(())
    }

    fn sboxes(&self) -> Result<Vec<(String, Sbox)>> {
        let entry = |each: &NamedSbox| (each.name.to_owned(), each.sbox.clone());
        let Some(path) = &self.source else {
            return Ok(catalogue_sboxes().iter().map(entry).collect());
        };
        let is_named = |each: &&NamedSbox| each.is_called(&path.to_string_lossy());
        let named = Vec::from_iter(catalogue_sboxes().iter().filter(is_named).map(entry));
        if !named.is_empty() && !path.is_file() {
            return Ok(named);
        }
        let text = read(path, "a name that `structure sbox` lists")?;
        let sbox = Sbox::parse(&text, self.radix, self.output_bits);
        Ok(vec![(path.display().to_string(), sbox.with_context(|| path.display().to_string())?)])
    }

    fn analyse(&self, name: String, sbox: &Sbox) -> Result<SboxAnalysis> {
        let (mut difference_table, mut linear_table) = (Vec::new(), Vec::new());
        if self.tables {
            if sbox.input_bits().max(sbox.output_bits()) > MOST_BITS_IN_TABLES {
                bail!(
                    "tables are printed up to a limit of {MOST_BITS_IN_TABLES} bits; drop --tables"
                );
            }
            difference_table.extend(sbox.difference_table());
            linear_table.extend(sbox.linear_table());
        }
        Ok(SboxAnalysis { name, strength: sbox.strength(), difference_table, linear_table })
    }
}

fn print_table(title: &str, rows: &[Vec<i32>], of: &SboxAnalysis) -> Result<()> {
    output::line(format!("\n{}, {title}, output across", of.name))?;
    let across = (0..1 << of.strength.output_bits).map(|column: u32| format!("{column:5x}"));
    output::line(format!("   {}", String::from_iter(across)))?;
    rows.iter().enumerate().try_for_each(|(index, row)| {
        let entries = String::from_iter(row.iter().map(|entry| format!("{entry:5}")));
        output::line(format!("{index:2x}:{entries}"))
    })
}
