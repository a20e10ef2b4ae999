use crate::{EXTENSION, Error, FORMAT, Line, Results, set::RunsAndRows};
use std::{fs, io, path::Path};

/// Over a hundred times the whole catalogue's. Packed, they would fit in far less than a file's limit.
const MOST_ROWS: usize = 5_000_000;

impl Results {
    /// Reads a results file, or every `.jsonl` file in a folder.
    ///
    /// A damaged line is a [warning](Self::warnings); a newer format is an error.
    pub fn read(path: &Path) -> Result<Self, Error> {
        if !path.is_dir() {
            return read_file(path, MOST_ROWS);
        }
        let mut files = fs::read_dir(path)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
            })
            .map_err(|error| Error::Read(path.to_owned(), error))?;
        files
            .retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION)));
        files.sort();
        let mut results = Self::default();
        for file in files {
            results.merge(read_file(&file, MOST_ROWS - results.rows.len())?);
        }
        Ok(results)
    }
}

fn read_file(path: &Path, most_rows: usize) -> Result<Results, Error> {
    let text =
        scruple_project::read_text(path).map_err(|error| Error::Read(path.to_owned(), error))?;
    let (mut document, mut warnings) = (RunsAndRows::default(), Vec::new());
    let lines = text.lines().map(str::trim).zip(1..).skip(title_lines(&text));
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        match serde_json::from_str(line) {
            Ok(Line::Measurement(measurement)) => document.measurements.push(measurement),
            Ok(Line::Build(build)) => {
                document.measurements.extend(build.unpack().take(most_rows + 1))
            }
            Ok(Line::Run(run)) if run.format <= FORMAT => document.runs.push(run),
            unusable => {
                if let Some(format) = format_of(line).filter(|&format| format > FORMAT.into()) {
                    return Err(Error::NewerFormat(path.to_owned(), format));
                }
                let why = unusable.err().map(|error| error.to_string()).unwrap_or_default();
                let why = why.replace(" at line 1 ", " at ");
                warnings
                    .push(format!("{}:{number}: skipped a damaged line ({why})", path.display()));
            }
        }
        if document.measurements.len() > most_rows {
            let why = format!("the figures up to line {number} pass the limit of {MOST_ROWS}");
            return Err(Error::Read(
                path.to_owned(),
                io::Error::new(io::ErrorKind::FileTooLarge, why),
            ));
        }
    }
    Ok(Results { warnings, ..document.into() })
}

/// How many lines of plain words stand before the first run. Before any other line they may be
/// what is left of a run's own.
fn title_lines(text: &str) -> usize {
    let mut lines = text.lines().enumerate();
    let first = lines.find(|(_, line)| line.contains(['{', '}']));
    let is_run = |line: &str| matches!(serde_json::from_str(line.trim()), Ok(Line::Run(_)));
    first.filter(|(_, line)| is_run(line)).map_or(0, |(index, _)| index)
}

fn format_of(line: &str) -> Option<u64> {
    serde_json::from_str::<serde_json::Value>(line).ok()?.get("format")?.as_u64()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_past_the_limit_are_refused() {
        let project = scruple_project::Project::locate().unwrap();
        let path = project.root().join("embedded/baseline/md5.jsonl");
        let rows = read_file(&path, MOST_ROWS).unwrap().rows.len();
        assert!(read_file(&path, rows).is_ok());
        assert!(read_file(&path, rows - 1).unwrap_err().to_string().contains("pass the limit"));
    }
}
