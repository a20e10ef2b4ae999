use super::{Lab, Outcome};
use crate::{flags::Selection, output};
use anyhow::{Result, bail};
use scruple_catalog::{Primitive, Target};
use scruple_measure::guest::with_company;
use scruple_project::write_if_changed;
use scruple_report::Report;
use scruple_results::Results;
use std::{collections::BTreeSet, path::PathBuf};

/// Write stored figures as CSV, SUPERCOP's data lines, LaTeX tables or SVG charts
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask export --format latex,svg --target m4 --out figures")]
pub struct Arguments {
    /// Separated by commas
    #[arg(
        long,
        value_name = "FORMATS",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "csv,supercop,latex,svg"
    )]
    format: Vec<Format>,
    /// Where the files go [default: standard output for one text format, else target/scruple/export]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Only these of the host, the modelled cores and the measured chips
    #[arg(long = "target", value_name = "TARGETS", value_delimiter = ',')]
    targets: Vec<String>,
    /// The folder of results files, which the baseline completes [default: target/scruple/results]
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Csv,
    Supercop,
    Latex,
    Svg,
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let lab = &self.selection.admit(lab)?;
        let chosen = self.selection.resolve(&lab.catalog)?;
        let primitives = with_company(lab, chosen.clone());
        let results = self.read(lab, &primitives)?;
        let is_measured =
            |id: &&str| results.rows.iter().any(|row| row.measurement.primitive == *id);
        let ids =
            chosen.iter().filter(|each| !each.implementations.is_empty()).map(|each| &*each.id);
        let (measured, missing): (Vec<_>, Vec<_>) = ids.partition(is_measured);
        if measured.is_empty() {
            bail!(
                "there are no current figures to export; run `cargo xtask bench` with the same selection"
            );
        } else if !missing.is_empty() {
            eprintln!("warning: left out, for want of current figures: {}", missing.join(", "));
        }

        let report = Report {
            catalog: &lab.catalog,
            primitives: &primitives,
            results: &results,
            notes: &[],
        };
        let mut files = Vec::new();
        for format in &self.format {
            match format {
                Format::Csv => files.push(("results.csv".into(), report.csv())),
                Format::Supercop => files.push(("supercop.txt".into(), report.supercop())),
                Format::Latex => files.push(("tables.tex".into(), report.latex()?)),
                Format::Svg => match report.charts()? {
                    charts if charts.is_empty() => {
                        eprintln!("warning: a chart needs flash and cycles, or two message lengths")
                    }
                    charts => files.extend(charts),
                },
            }
        }
        match (&files[..], self.out) {
            ([], _) => bail!("there is no chart to export; measure more"),
            ([(_, text)], None) if self.format != [Format::Svg] => output::line(text.trim_end())?,
            (_, out) => {
                let folder = out.unwrap_or_else(|| lab.output_dir("export"));
                for (name, text) in &files {
                    write_if_changed(&folder.join(name), text)?;
                    output::line(folder.join(name).display().to_string())?;
                }
            }
        }
        Ok(Outcome::Done)
    }

    fn read(&self, lab: &Lab, primitives: &[&Primitive]) -> Result<Results> {
        let mut results = lab.current_results(self.results.as_deref(), primitives, true)?;
        output::warn(&results.warnings);
        let chips =
            results.rows.iter().map(|row| &row.measurement.target).filter(|each| each.is_chip());
        let chips = BTreeSet::from_iter(chips.map(Target::to_string));
        let known = |asked: &String| match chips
            .iter()
            .find(|chip| chip.eq_ignore_ascii_case(asked.trim()))
        {
            Some(chip) => Ok(Target::Chip(chip.clone())),
            None => asked.parse(),
        };
        let asked = self.targets.iter().map(known).collect::<Result<Vec<_>, _>>()?;
        results.rows.retain(|row| asked.is_empty() || asked.contains(&row.measurement.target));
        for target in
            asked.iter().filter(|&it| results.rows.iter().all(|row| row.measurement.target != *it))
        {
            eprintln!("warning: there are no current figures for {target}");
        }
        Ok(results)
    }
}
