use super::{Lab, Outcome};
use crate::{flags::RequestFlags, output, summary};
use anyhow::{Result, ensure};
use scruple_catalog::Target;
use scruple_measure::{Request, Reuse, tuning};
use serde_json::json;
use std::{env, process::Command};

/// Measure on the host, on a modelled core or chip, or on a board, and write a results file
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask bench --only 'ascon-*' --target m4 --bytes 32 --ad 8")]
pub struct Arguments {
    /// Print the runs and their rows as one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    request: RequestFlags,
    /// Try opt-levels 3, s and z, and native CPU flags on the host; name the best for speed and size
    #[arg(long, help_heading = "Tuning")]
    tune: bool,
    /// Also try these installed rustup toolchains
    #[arg(
        long = "toolchain",
        value_name = "NAMES",
        value_delimiter = ',',
        requires = "tune",
        help_heading = "Tuning"
    )]
    toolchains: Vec<String>,
    /// Measure one variation of the tuning, with native flags or not
    #[arg(long, hide = true)]
    native: Option<bool>,
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let lab = &self.request.admit(lab)?;
        let mut request = Request { chip_alone: true, ..self.request.resolve(lab, false)? };
        ensure!(!request.targets.contains(&Target::Asic), "for asic, run `cargo xtask circuit`");
        if let Some(native) = self.native {
            tuning::vary(&mut request, native);
            return output::json(&request.measure(lab, Reuse::Interrupted)?)
                .map(|()| Outcome::Done);
        }
        let program = env::current_exe()?;
        let rerun = |native: bool| {
            let mut command = Command::new(&program);
            command.args(env::args_os().skip(1)).arg(format!("--native={native}"));
            command
        };
        let measured = match self.tune {
            true => tuning::measure(&request, &self.toolchains, rerun)?,
            false => request.measure(lab, Reuse::Interrupted)?,
        };

        let (results, failures) = (&measured.results, &measured.failures);
        if self.json {
            let mut document = json!(measured);
            document["failures"] = failures.iter().map(ToString::to_string).collect();
            output::json(&document)?;
        } else {
            if self.tune {
                summary::print_best(results)
            } else {
                summary::print(&lab.catalog, results)
            }?;
            output::lines(request.modelled_chip.iter().flat_map(|chip| chip.notes()))?;
            output::lines(measured.files.iter().map(|it| format!("results: {}", it.display())))?;
        }
        // Tuning drops a build that fails, and minds only an implementation with none left.
        let are_excused = failures.iter().all(|failure| self.tune && failure.has_survivor(results));
        Ok(Outcome::done_if(are_excused && measured.skipped.is_empty()))
    }
}
