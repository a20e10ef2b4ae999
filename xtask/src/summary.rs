//! Results as tables on the terminal.

use crate::output::{self, cells, or_blank};
use anyhow::Result;
use scruple_catalog::Catalog;
use scruple_measure::tuning;
use scruple_results::{Build, Measurement, Metric, Results, Row, Setting};
use std::collections::{BTreeMap, BTreeSet};

/// Prints `results`, which are sorted by setting.
pub fn print(catalog: &Catalog, results: &Results) -> Result<()> {
    let builds = results.builds();
    results.rows.chunk_by(|a, b| a.run.setting == b.run.setting).try_for_each(|rows| {
        let verdict = |build: &Build<'_>| build.leaks(catalog.get(build.primitive).ok()?.kind);
        let mut ours = builds.iter().filter(|build| build.run.setting == rows[0].run.setting);
        print_setting(rows, ours.all(|build| verdict(build) == Some(false)))
    })
}

/// Prints the rows of one machine or model.
fn print_setting(rows: &[Row], is_audited_clean: bool) -> Result<()> {
    let run = &rows[0].run;
    output::line(format!("{}, {}: {}\n", run.setting.target, run.setting.origin, run.setting.cpu))?;
    let of = |metrics: &'static [Metric]| {
        rows.iter().map(|row| &row.measurement).filter(|row| metrics.contains(&row.metric))
    };
    let length = |row: &Measurement| (row.bytes, format!("{} B", row.bytes));

    let (metric, title): (&[_], _) = match &run.cycle_source {
        Some(counter) => {
            (&[Metric::Cycles], format!("Cycles for one operation; counter: {counter}"))
        }
        None => (&[Metric::Nanoseconds], "Nanoseconds for one operation".into()),
    };
    let by_length = |row: &Measurement| {
        if row.operation.is_key_setup() { (0, "once".into()) } else { length(row) }
    };
    print_pivot(&title, of(metric), 0, by_length)?;
    let is_range = of(&[Metric::LeastCycles])
        .zip(of(&[Metric::Cycles]))
        .any(|(least, most)| least.value != most.value);
    let least = of(&[Metric::LeastCycles]).filter(|_| is_range);
    print_pivot(
        "The same under the fastest assumption about the chip's memory",
        least,
        0,
        by_length,
    )?;
    print_pivot(
        "Cycles for the next call, with warm caches",
        of(&[Metric::SteadyCycles]),
        0,
        by_length,
    )?;
    if of(metric).any(|row| row.time_limited) {
        output::line("* From fewer samples, because of the time limit.\n")?;
    }
    if of(metric).any(Measurement::is_scattered) {
        output::line("~ Its samples are scattered: the machine was busy, or the work varies.\n")?;
    }
    let keys = of(&[Metric::PublicKeyBytes, Metric::SecretKeyBytes]);
    print_pivot("Keys", keys, 0, |row| (row.metric as usize, row.metric.to_string()))?;
    print_pivot("Bytes sent besides the message", of(&[Metric::OverheadBytes]), 0, length)?;
    let sizes = of(&[
        Metric::FlashBytes,
        Metric::HelperBytes,
        Metric::StackBytes,
        Metric::StateBytes,
        Metric::HeapBytes,
    ]);
    print_pivot("Sizes", sizes, 0, |row| (row.metric as usize, row.metric.to_string()))?;
    let misfits = of(&[Metric::TooLargeForFlash, Metric::TooLargeForRam]);
    print_pivot("Too large for the chip", misfits, 0, |row| (0, row.metric.to_string()))?;
    print_pivot(
        "Instructions that depend on a secret; `audit` says which",
        of(&[Metric::Leaks]).filter(|row| row.value > 0.0),
        0,
        |row| (0, row.metric.to_string()),
    )?;
    if is_audited_clean {
        output::line("The audit found no branch, address or latency that depends on a secret.\n")?;
    }
    print_pivot(
        "Our throughput over theirs; the median of interleaved pairs",
        of(&[Metric::SpeedRatio]),
        2,
        length,
    )
}

/// A line for each operation of each build, and a column for each value of `column`.
fn print_pivot<'a>(
    title: &str,
    rows: impl Iterator<Item = &'a Measurement>,
    decimals: usize,
    column: impl Fn(&Measurement) -> (usize, String),
) -> Result<()> {
    let mut columns = BTreeSet::new();
    let mut lines: BTreeMap<_, BTreeMap<_, &Measurement>> = BTreeMap::new();
    for row in rows {
        columns.insert(column(row));
        let line = (&row.primitive, &row.implementation, row.opt, row.operation, &row.versus);
        lines.entry(line).or_default().insert(column(row), row);
    }
    if lines.is_empty() {
        return Ok(());
    }
    let mut header = vec!["primitive", "implementation", "opt", "operation", "backend"];
    header.extend(columns.iter().map(|(_, name)| &**name));
    let body = lines.iter().map(|((primitive, implementation, opt, operation, versus), cells)| {
        let widest = or_blank(cells.values().last().map(|row| &row.backend));
        let labels = cells![primitive, implementation, opt, operation, widest];
        let values = columns.iter().map(|column| {
            cells.get(column).map(|row| {
                let is_scattered = row.metric != Metric::SpeedRatio && row.is_scattered();
                let about = if is_scattered { "~" } else { "" };
                format!(
                    "{about}{:.decimals$}{}",
                    row.value,
                    if row.time_limited { "*" } else { "" }
                )
            })
        });
        let versus = versus.iter().map(|other| format!("against {other}"));
        labels.into_iter().chain(values.map(Option::unwrap_or_default)).chain(versus).collect()
    });
    output::line(title)?;
    output::table(&header, body)?;
    output::line("")
}

/// Prints the best build of each implementation: for speed at its longest message, and for flash.
pub fn print_best(results: &Results) -> Result<()> {
    let line = |build: Build<'_>, purpose: &str, figure: String| {
        let Setting { target, origin, flags, compiler, .. } = &build.run.setting;
        let code = format!("{}/{}", build.primitive, build.implementation);
        let flags = format!("-Copt-level={} {flags}", build.opt);
        cells![format!("{target} ({origin})"), code, purpose, figure, flags, compiler]
    };
    let lines = tuning::best(results).into_iter().flat_map(|best| {
        let speed = best.fastest.map(|(build, Measurement { value, metric, bytes, .. })| {
            line(build, "speed", format!("{value:.0} {metric} for {bytes} bytes"))
        });
        let size = best.smallest.map(|(build, bytes)| {
            line(build, "size", format!("{bytes} bytes of flash, helpers included"))
        });
        speed.into_iter().chain(size)
    });
    output::table(&["target", "implementation", "best for", "figure", "flags", "compiler"], lines)
}
