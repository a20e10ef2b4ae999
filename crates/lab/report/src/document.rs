//! What the templates print: sections of prose, charts and tables, in no format yet.

use crate::format;
use scruple_catalog::Kind;
use scruple_results::Origin;
use serde::Serialize;

#[derive(Serialize)]
pub struct Document {
    /// What was measured, and when.
    pub scope: String,
    pub notes: Vec<String>,
    /// What the page's script answers from, as JSON.
    pub figures: String,
    pub sections: Vec<Section>,
}

#[derive(Default, Serialize)]
pub struct Section {
    /// A primitive's anchor is in lower case, so every other starts with a capital.
    pub anchor: String,
    pub title: String,
    pub tags: Vec<Tag>,
    pub prose: Vec<String>,
    /// Pairs of a term and its value.
    pub facts: Vec<(String, String)>,
    pub charts: Vec<Chart>,
    pub tables: Vec<Table>,
    pub parts: Vec<Section>,
    /// Whether the page shows the title alone until it is opened.
    pub folded: bool,
    /// The parts of the page's question that choose it (`place`, `of`, `timing`), with its values.
    pub filters: Vec<(&'static str, String)>,
}

impl Section {
    pub fn new(anchor: impl Into<String>, title: impl Into<String>) -> Self {
        Self { anchor: anchor.into(), title: title.into(), ..Self::default() }
    }

    pub fn of_kind(parent_anchor: &str, kind: Kind) -> Self {
        Self::new(format!("{parent_anchor}-{kind}"), format::kind(kind))
    }

    /// One that holds other people's figures.
    pub fn published(anchor: &str, title: &str) -> Self {
        Self { tags: vec![Origin::Published.to_string()], ..Self::new(anchor, title) }
    }

    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    pub fn with_prose(mut self, paragraph: impl Into<String>) -> Self {
        self.prose.push(paragraph.into());
        self
    }

    /// Adds those of `tables` that have rows.
    pub fn with_tables(mut self, tables: impl IntoIterator<Item = Table>) -> Self {
        self.tables.extend(tables.into_iter().filter(|table| !table.rows.is_empty()));
        self
    }

    /// Adds those of `parts` that show something.
    pub fn with_parts(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.parts.extend(parts.into_iter().filter(|part| !part.is_empty()));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.facts.is_empty() && self.tables.is_empty() && self.parts.is_empty()
    }
}

/// A word that qualifies a name or a figure: a status, an origin, a warning.
pub type Tag = String;

#[derive(Default, Serialize)]
pub struct Table {
    pub title: String,
    pub tags: Vec<Tag>,
    /// How its figures were made, and their origin unless each row or column gives its own.
    pub caption: String,
    /// Headings over neighbouring columns, with the number that each spans.
    pub groups: Vec<(String, usize)>,
    pub columns: Vec<Column>,
    pub rows: Vec<TableRow>,
    /// Whether a column holds like figures of one setting, so that sorting by it is a fair ranking.
    pub sortable: bool,
    /// Whether a phone shows each row as a card.
    pub cards: bool,
}

#[derive(Serialize)]
pub struct Column {
    pub group: String,
    pub label: String,
    pub numeric: bool,
}

#[derive(Default, Serialize)]
pub struct TableRow {
    /// The anchor of the primitive that it is about, by which the page filters it.
    pub primitive: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default, Serialize)]
pub struct Cell {
    pub text: String,
    /// Small print.
    pub note: String,
    /// The anchor that the text links to.
    pub link: String,
    pub tags: Vec<Tag>,
    /// A figure that stands before the text.
    pub headline: String,
    /// What to sort by, where the text does not say.
    pub value: Option<f64>,
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn with_tags(mut self, tags: impl IntoIterator<Item = impl ToString>) -> Self {
        self.tags.extend(tags.into_iter().map(|tag| tag.to_string()));
        self
    }
}

impl From<Option<f64>> for Cell {
    fn from(value: Option<f64>) -> Self {
        Self::text(value.map(format::number).unwrap_or_default())
    }
}

/// Makes a table with a row for each item, a column at a time. An empty column is left out.
pub struct Columns<'a, T> {
    items: &'a [T],
    table: Table,
}

impl<'a, T> Columns<'a, T> {
    pub fn of(items: &'a [T]) -> Self {
        let rows = items.iter().map(|_| TableRow::default()).collect();
        Self { items, table: Table { rows, ..Table::default() } }
    }

    /// The column that names each row's primitive. It makes the table one to filter and sort.
    pub fn primitives(&mut self, cell: impl Fn(&T) -> Cell) {
        self.text("Primitive", cell);
        for row in &mut self.table.rows {
            row.primitive = row.cells.last().map(|cell| cell.link.clone()).unwrap_or_default();
        }
        self.table.sortable = true;
    }

    pub fn text(&mut self, label: &str, cell: impl Fn(&T) -> Cell) {
        self.add(Column { group: String::new(), label: label.into(), numeric: false }, cell);
    }

    pub fn figures<C: Into<Cell>>(&mut self, group: &str, label: &str, cell: impl Fn(&T) -> C) {
        let column = Column { group: group.into(), label: label.into(), numeric: true };
        self.add(column, |item| cell(item).into());
    }

    fn add(&mut self, column: Column, cell: impl Fn(&T) -> Cell) {
        let cells: Vec<_> = self.items.iter().map(cell).collect();
        if cells.iter().any(|cell| !cell.text.is_empty() || !cell.tags.is_empty()) {
            self.table.columns.push(column);
            self.table.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.cells.push(cell));
        }
    }

    pub fn finish(self, title: impl Into<String>, caption: impl Into<String>) -> Table {
        let mut table = Table { title: title.into(), caption: caption.into(), ..self.table };
        if table.columns.iter().any(|column| !column.group.is_empty()) {
            let runs = table.columns.chunk_by(|left, right| left.group == right.group);
            table.groups = runs.map(|run| (run[0].group.clone(), run.len())).collect();
        }
        table
    }
}

#[derive(Serialize)]
pub struct Chart {
    /// A word for a file's name.
    pub name: &'static str,
    pub title: String,
    pub caption: String,
    pub size: (u32, u32),
    /// The elements inside `<svg>`.
    pub drawing: String,
    pub marks: Vec<Mark>,
    /// Colours and what they stand for.
    pub legend: Vec<(String, String)>,
}

/// A point of a chart, which the page makes a link.
#[derive(Serialize)]
pub struct Mark {
    pub at: (i32, i32),
    pub link: String,
    pub tooltip: String,
}
