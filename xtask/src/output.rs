//! Standard output: text, tables and JSON.

use anyhow::{Context, Result};
pub use scruple_project::count;
use serde::Serialize;
use std::{
    fmt::Display,
    io::{self, Write},
};
use tabwriter::TabWriter;

/// Prints a line. A reader that has gone away, such as `head`, is no error.
pub fn line(text: impl AsRef<str>) -> Result<()> {
    match writeln!(io::stdout(), "{}", text.as_ref()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

pub fn lines(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
    texts.into_iter().try_for_each(line)
}

/// Prints each of `warnings` to standard error.
pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
}

/// A table's row, from values of any types that can be printed.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use cells;

/// A cell that is empty where there is no value.
pub fn or_blank(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Prints `rows` in [`columns`] under these `headings`.
pub fn table(headings: &[impl Display], rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    columns([headings.iter().map(ToString::to_string).collect()].into_iter().chain(rows))
}

pub fn json(document: &impl Serialize) -> Result<()> {
    line(serde_json::to_string_pretty(document)?)
}

/// Prints rows in aligned columns. Control characters in a cell become spaces.
pub fn columns(rows: impl IntoIterator<Item = Vec<String>>) -> Result<()> {
    let mut table = TabWriter::new(Vec::new());
    for row in rows {
        let cells: Vec<_> = row.iter().map(|cell| cell.replace(char::is_control, " ")).collect();
        writeln!(table, "{}", cells.join("\t"))?;
    }
    table.flush()?;
    lines(String::from_utf8(table.into_inner()?)?.lines().map(str::trim_end))
}

/// `least to most`, or the one number where they are the same.
pub fn range(least: u64, most: u64) -> String {
    if least == most { most.to_string() } else { format!("{least} to {most}") }
}
