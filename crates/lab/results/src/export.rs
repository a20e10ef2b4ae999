use crate::Row;

type CsvColumn = (&'static str, fn(&Row) -> String);

const COLUMNS: &[CsvColumn] = &[
    ("primitive", |row| text(&row.measurement.primitive)),
    ("implementation", |row| text(&row.measurement.implementation)),
    ("backend", |row| text(&row.measurement.backend)),
    ("target", |row| text(&row.measurement.target.to_string())),
    ("origin", |row| row.measurement.origin.to_string()),
    ("opt", |row| row.measurement.opt.to_string()),
    ("operation", |row| row.measurement.operation.to_string()),
    ("bytes", |row| row.measurement.bytes.to_string()),
    ("ad_bytes", |row| row.measurement.ad_bytes.to_string()),
    ("metric", |row| row.measurement.metric.to_string()),
    ("value", |row| row.measurement.value.to_string()),
    ("versus", |row| text(row.measurement.versus.as_deref().unwrap_or_default())),
    ("cpu", |row| text(&row.run.setting.cpu)),
    ("cycle_source", |row| text(row.run.cycle_source.as_deref().unwrap_or_default())),
    ("wait_states", |row| row.run.setting.wait_states.map(|n| n.to_string()).unwrap_or_default()),
    ("compiler", |row| text(&row.run.setting.compiler)),
    ("flags", |row| text(&row.run.setting.flags)),
    ("commit", |row| text(row.run.commit.as_deref().unwrap_or_default())),
    ("fingerprint", |row| text(&row.measurement.fingerprint.to_string())),
];

/// Puts an apostrophe before what a spreadsheet would run as a formula.
fn text(cell: &str) -> String {
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if formula { format!("'{cell}") } else { cell.to_owned() }
}

/// A header, then a line for each row with its median.
pub fn to_csv(rows: &[Row]) -> String {
    const IN_MEMORY: &str = "records of one length can always be written to memory";
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS.iter().map(|(name, _)| name)).expect(IN_MEMORY);
    for row in rows {
        csv.write_record(COLUMNS.iter().map(|(_, cell)| cell(row))).expect(IN_MEMORY);
    }
    String::from_utf8_lossy(&csv.into_inner().expect(IN_MEMORY)).into_owned()
}
