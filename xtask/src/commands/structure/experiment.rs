use crate::{
    commands::{Lab, Outcome},
    flags::parse_processor,
    output::{self, cells, or_blank},
};
use anyhow::Result;
use scruple_catalog::Target;
use scruple_measure::{Reuse, specimens};
use scruple_structure::experiment::{self, Findings};
use std::path::PathBuf;

/// Time each case as a running cipher, AES and Camellia by tables, and four ways to an MDS layer
#[derive(clap::Args)]
#[command(after_help = "The next `report` charts the results.\n\n\
    Example: cargo xtask structure experiment --target m4")]
pub struct Arguments {
    /// Where to measure: the host, or modelled cores
    #[arg(long = "target", value_name = "TARGETS", value_delimiter = ',', default_value = "host,m4", value_parser = parse_processor)]
    targets: Vec<Target>,
    /// Ids or globs, separated by commas, such as 'structure-n4-*' [default: all]
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<String>,
    /// Measure everything selected, whatever is stored
    #[arg(long)]
    fresh: bool,
    /// The folder of results files [default: target/scruple/results]
    #[arg(long, value_name = "DIR")]
    results: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, lab: &Lab, json: bool) -> Result<Outcome> {
        let all = experiment::specimens();
        let folder = self.results.unwrap_or_else(|| lab.output_dir("results"));
        let reuse = if self.fresh { Reuse::Nothing } else { Reuse::Everything };
        let measured = specimens::measure(lab, &all, &self.only, &self.targets, &folder, reuse)?;
        let builds = measured.results.builds();
        let by_setting = builds.chunk_by(|left, right| left.run.setting == right.run.setting);
        let findings = Vec::from_iter(by_setting.map(|builds| Findings::of(builds, &all)));
        match json {
            true => output::json(&findings)?,
            false => findings.iter().try_for_each(print)?,
        }
        Ok(Outcome::done_if(measured.failures.is_empty() && measured.skipped.is_empty()))
    }
}

fn print(findings: &Findings) -> Result<()> {
    let Findings { target, origin, metric, correlation, ciphers } = findings;
    output::line(format!("{target} ({origin}), for each block"))?;
    let labels = ["cipher", "look-ups", &metric.to_string(), "table bytes", "flash bytes"];
    let rows = ciphers.iter().map(|each| {
        let (lookups, per_block) = (or_blank(each.lookups), format!("{:.0}", each.per_block));
        cells![each.id, lookups, per_block, each.table_bytes, or_blank(each.flash_bytes)]
    });
    output::table(&labels, rows)?;
    if let Some(r) = correlation {
        output::line(format!("correlation of {metric} with look-ups, over the cases: {r:.3}"))?;
    }
    output::line("")
}
