//! Tables and charts for a paper: the page's rankings, each with its method in a caption.

use crate::{
    Error, Report,
    data::{Data, Place},
    document::{Chart, Section, Table, TableRow},
    format,
    render::render,
    views::{public_key, rankings},
};
use scruple_catalog::Kind;
use serde::Serialize;
use std::collections::BTreeMap;

/// The rows of a LaTeX table that fit on a page.
const MOST_ROWS: usize = 40;
/// The letters in a line of a chart's caption.
const CAPTION_WIDTH: usize = 96;

#[derive(Serialize)]
struct Float<'a> {
    table: &'a Table,
    rows: &'a [TableRow],
    caption: String,
}

impl Report<'_> {
    /// A LaTeX table for each setting and kind, to `\input` with `booktabs` and `graphicx`.
    pub fn latex(&self) -> Result<String, Error> {
        let results = self.shown_results();
        let data = Data::new(self.catalog, self.primitives, &results);
        let rankings = rankings(&data)?;
        let mut floats = Vec::new();
        for (place, section) in &rankings {
            for table in &section.tables {
                for (page, rows) in table.rows.chunks(MOST_ROWS).enumerate() {
                    let continued = if page > 0 { ", continued" } else { "" };
                    let title = [&*section.title, &table.title].join(", ");
                    let caption = format!(
                        "{}{continued}: {} {}",
                        title.trim_end_matches(", "),
                        table.caption,
                        place.method()
                    );
                    floats.push(Float { table, rows, caption });
                }
            }
        }
        Ok(render("tables.tex", &BTreeMap::from([("floats", floats)]))?)
    }

    /// Each chart as a standalone SVG file: its name, and its text.
    pub fn charts(&self) -> Result<Vec<(String, String)>, Error> {
        #[derive(Serialize)]
        struct Standalone<'a> {
            chart: &'a Chart,
            subject: &'a str,
            caption: Vec<String>,
        }
        let results = self.shown_results();
        let data = Data::new(self.catalog, self.primitives, &results);
        let mut files: Vec<(String, String)> = Vec::new();
        for (place, section) in rankings(&data)? {
            for chart in &section.charts {
                let stem =
                    file_stem(&[&place.run.setting.target.to_string(), &section.title, chart.name]);
                let taken = |name: &String| files.iter().any(|(other, _)| other == name);
                let numbered = (2..).map(|number| format!("{stem}-{number}.svg"));
                let name =
                    [format!("{stem}.svg")].into_iter().chain(numbered).find(|name| !taken(name));
                let caption =
                    format::wrap(&format!("{} {}", chart.caption, place.method()), CAPTION_WIDTH);
                let text =
                    render("chart.svg", &Standalone { chart, subject: &section.title, caption })?;
                files.extend(name.map(|name| (name, text)));
            }
        }
        Ok(files)
    }
}

fn rankings<'a>(data: &'a Data) -> Result<Vec<(&'a Place<'a>, Section)>, Error> {
    let pairs = data
        .places
        .iter()
        .flat_map(|place| data.kinds().into_iter().map(move |kind| (place, kind)));
    let ranking = |(place, kind): (_, Kind)| match kind.is_public_key() {
        true => Ok((place, public_key::ranking(place, kind))),
        false => Ok((place, rankings::ranking(place, kind)?)),
    };
    pairs.map(ranking).collect()
}

/// A name that any file system takes, whatever a user has called the target.
fn file_stem(parts: &[&str]) -> String {
    let words = parts.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
    let words = words.filter(|word| !word.is_empty()).map(|word| &word[..word.len().min(24)]);
    Vec::from_iter(words).join("-").to_lowercase()
}
