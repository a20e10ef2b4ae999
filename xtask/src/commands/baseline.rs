use super::{Lab, Outcome};
use crate::output::{self, count};
use anyhow::Result;
use scruple_measure::baseline::{self, FOLDER};

/// The most differences that are printed.
const MOST_DIFFERENCES: usize = 20;

/// Bring embedded/baseline, the modelled figures of the whole catalogue, up to date
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask baseline --only 'ascon-*'")]
pub struct Arguments {
    /// Write nothing; fail if a row is stale, a sample measures otherwise, or the compiler is another
    #[arg(long)]
    check: bool,
    /// How many builds to measure again on each core, and how many circuits
    #[arg(long, value_name = "N", default_value = "4", requires = "check")]
    sample: usize,
    /// Build and measure everything again, whatever is stored
    #[arg(long, conflicts_with = "check")]
    fresh: bool,
    /// Measure or check only these ids or globs, separated by commas
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<String>,
    /// Only the circuits, and no firmware
    #[arg(long)]
    circuits: bool,
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let primitives = match self.only.is_empty() {
            true => lab.catalog.primitives().iter().collect(),
            false => lab.catalog.matching(&self.only)?,
        };
        if !self.check {
            lab.needs_checkout()?;
            let mut all_pass = true;
            if !self.circuits {
                let (builds, measured) = baseline::regenerate(lab, &primitives, self.fresh)?;
                output::line(format!("{FOLDER} holds {}", count(builds, "build")))?;
                all_pass = measured.failures.is_empty();
            }
            let (held, failures) = baseline::circuits::regenerate(lab, &primitives, self.fresh)?;
            output::line(format!("{FOLDER} holds {}", count(held, "circuit")))?;
            return Ok(Outcome::done_if(all_pass && failures.is_empty()));
        }

        let firmware = (!self.circuits).then(|| baseline::check(lab, &primitives, self.sample));
        let mut check = firmware.transpose()?.unwrap_or_default();
        baseline::circuits::check(lab, &primitives, self.sample, &mut check)?;
        let differences = &check.differences;
        output::lines(check.notes.iter().chain(differences.iter().take(MOST_DIFFERENCES)))?;
        output::line(match differences.len() {
            0 => format!(
                "{FOLDER} has the fingerprints of this code; {} measured again agree",
                count(check.compared, "figure")
            ),
            found => format!(
                "{FOLDER} does not match the code, with {}; run `cargo xtask baseline` \
                 (with --fresh where figures differ)",
                count(found, "difference")
            ),
        })?;
        Ok(Outcome::done_if(differences.is_empty()))
    }
}
