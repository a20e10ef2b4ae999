use super::{Lab, Outcome};
use crate::output::{self, cells, count, or_blank};
use anyhow::{Result, bail};
use scruple_results::{Case, Change, Comparison, FigureName, Results};
use std::path::{Path, PathBuf};

/// Show what changed between two sets of results, and fail on a regression
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask compare before/ after/ --threshold 2%")]
pub struct Arguments {
    /// A results file, or a folder of them
    old: PathBuf,
    /// Likewise
    new: PathBuf,
    /// Exit 1 if a figure is worse by more than this, beyond its noise
    #[arg(long, value_name = "PERCENT", default_value = "1%", value_parser = parse_percent)]
    threshold: f64,
    /// The least noise assumed of a timing on the host, since runs differ more than samples do
    #[arg(long, value_name = "PERCENT", default_value = "10%", value_parser = parse_percent)]
    noise: f64,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').trim().parse::<f64>().ok();
    percent
        .filter(|percent| percent.is_finite() && *percent >= 0.0)
        .ok_or("give a percentage such as 5 or 2.5%")
}

/// The first columns of a table.
fn name_cells(name: &FigureName<'_>) -> Vec<String> {
    let Case { operation, bytes, ad_bytes } = name.case;
    let place = format!("{} ({})", name.target, name.origin);
    let code = format!("{}/{}", name.primitive, name.implementation);
    let length = if ad_bytes == 0 { bytes.to_string() } else { format!("{bytes}+{ad_bytes}") };
    cells![place, code, name.opt, operation, length, name.metric]
}

impl Arguments {
    pub fn run(self, _: &Lab) -> Result<Outcome> {
        let (old, new) = (read(&self.old)?, read(&self.new)?);
        let Comparison { pairs, removed, added } = Comparison::new(&old, &new);
        if pairs.is_empty() {
            bail!(
                "the two sets share no figure; rows of different machines or wait states are not compared"
            );
        }
        let mut changes: Vec<_> =
            pairs.iter().filter_map(|pair| pair.change(self.noise, self.threshold)).collect();
        changes.sort_by(|a, b| b.worse_percent.total_cmp(&a.worse_percent));
        let regressions = changes.iter().filter(|change| change.regression).count();
        let missing = Vec::from_iter(removed.iter().map(|row| FigureName::of(row)));
        let (compared, removed, added) = (pairs.len(), removed.len(), added.len());
        if self.json {
            output::json(&serde_json::json!({
                "compared": compared, "only_old": removed, "only_new": added,
                "regressions": regressions, "changes": changes, "missing": missing,
            }))?;
        } else {
            print_table(changes.iter().map(change_cells), &["old", "new", "change", "noise"])?;
            let as_missing =
                |name: &FigureName| [name_cells(name), cells!["not in the new set"]].concat();
            print_table(missing.iter().map(as_missing), &[])?;
            output::line(format!(
                "{} compared: {} changed, {} past {}%; {removed} only in the old set, {added} only in the new",
                count(compared, "figure"),
                changes.len(),
                count(regressions, "regression"),
                self.threshold,
            ))?;
        }
        Ok(Outcome::done_if(regressions == 0))
    }
}

fn read(path: &Path) -> Result<Results> {
    let results = Results::read(path)?.newest();
    output::warn(&results.warnings);
    if results.rows.is_empty() {
        bail!("{} holds no results; `cargo xtask bench --results DIR` writes some", path.display());
    }
    Ok(results)
}

fn change_cells(change: &Change<'_>) -> Vec<String> {
    let Change { worse_percent, noise_percent, .. } = *change;
    let direction = if worse_percent > 0.0 { "worse" } else { "better" };
    let amount = worse_percent.is_finite().then(|| format!("{:.2}% ", worse_percent.abs()));
    let noise =
        if noise_percent == 0.0 { "exact".into() } else { format!("±{noise_percent:.0}%") };
    let verdict = if change.regression { "REGRESSION" } else { "" };
    let figures = cells![change.old, change.new, or_blank(amount) + direction, noise, verdict];
    [name_cells(&change.name), figures].concat()
}

/// Prints rows, if there are any, that start with a figure's name and go on with `columns`.
fn print_table(rows: impl ExactSizeIterator<Item = Vec<String>>, columns: &[&str]) -> Result<()> {
    let name = ["target", "implementation", "opt", "operation", "bytes", "metric"];
    if rows.len() == 0 { Ok(()) } else { output::table(&[&name, columns].concat(), rows) }
}
