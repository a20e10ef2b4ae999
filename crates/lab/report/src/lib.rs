//! Turns results into one offline page, Markdown and CSV, and into tables and charts for a paper.
//! It builds and runs nothing.
//!
//! `data` sorts the rows by setting. Each module in `views` makes a section of a `document` from
//! them, and `render` gives that to a template for each format, which escapes all text. `question`
//! gives the page's script what it needs to answer as `pick` does.

mod catalogue;
mod chart;
mod data;
mod document;
mod export;
mod format;
mod question;
mod render;
mod supercop;
mod views;

pub use catalogue::catalogue_page;

use data::Data;
use scruple_catalog::{Catalog, Primitive};
use scruple_project::write_if_changed;
use scruple_results::{Results, to_csv};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

/// What a report is made from.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    /// The catalogue, for what it says about primitives that are not selected.
    pub catalog: &'a Catalog,
    /// The primitives to show, which need not be in the catalogue.
    pub primitives: &'a [&'a Primitive],
    /// Rows of the current code. The newest of each is shown; those of other primitives are not,
    /// but for the ciphers of the structure experiment, which have a section of their own. Those of
    /// a signature system's hash price its long messages.
    pub results: &'a Results,
    /// What the reader should know first, such as a target that was skipped.
    pub notes: &'a [String],
}

/// Why a report could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be written.
    #[error("cannot write {0}; name another folder with --out")]
    Write(#[from] scruple_project::Error),
    /// A template does not fit the document.
    #[error("a template failed, which is a bug in Scruple: {0}")]
    Template(#[from] minijinja::Error),
    /// The plotting library refused a chart.
    #[error("a chart failed, which is a bug in Scruple: {0}")]
    Chart(#[from] chart::Error),
}

impl Report<'_> {
    /// Writes `index.html`, `report.md` and `results.csv` into `folder`, and gives the page's path.
    pub fn write(&self, folder: &Path) -> Result<PathBuf, Error> {
        let results = self.shown_results();
        let document = views::document(self, &Data::new(self.catalog, self.primitives, &results))?;
        let page = folder.join("index.html");
        write_if_changed(&page, render::render("page.html", &document)?)?;
        write_if_changed(&folder.join("report.md"), render::render("report.md", &document)?)?;
        write_if_changed(&folder.join("results.csv"), to_csv(&results.rows))?;
        Ok(page)
    }

    /// Every figure, as in `results.csv`.
    pub fn csv(&self) -> String {
        to_csv(&self.shown_results().rows)
    }

    fn shown_results(&self) -> Results {
        self.newest_of(self.primitives.iter().map(|primitive| &primitive.id).collect())
    }

    fn newest_of(&self, ids: HashSet<&String>) -> Results {
        self.results.those(|row| ids.contains(&row.measurement.primitive)).newest()
    }
}
