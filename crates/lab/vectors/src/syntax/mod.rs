//! The layouts of files. Each yields the same [`Record`]s, and knows nothing of primitives.

mod heading;
mod json;
mod lines;
mod nessie;

use crate::record::{Flaw, Record};

/// Keeps the time for a record from growing with the square of its length.
const MOST_FIELDS: usize = 32;

pub type OnRecord<'a> = &'a mut dyn FnMut(Record<'_>) -> Result<(), Flaw>;

/// Hands each record of `text` to `receive`. The layout is told from the content.
pub fn read(text: &str, file_name: &str, receive: OnRecord<'_>) -> Result<(), Flaw> {
    if json::is_this_layout(text) {
        json::read(text, receive)
    } else if nessie::is_this_layout(text) {
        nessie::read(text, receive)
    } else {
        lines::read(text, file_name, receive)
    }
}

fn within_limit(line: usize, fields: usize) -> Result<(), Flaw> {
    match fields {
        ..=MOST_FIELDS => Ok(()),
        _ => Err(Flaw::new(line, format!("a record or section has at most {MOST_FIELDS} fields"))),
    }
}
