//! Xiao and Heys's security for each look-up, and the stored results of its experiment.

use crate::{
    Error, Report,
    chart::throughput_against_lookups,
    data::{Data, Place},
    document::{Cell, Columns, Section, Table},
    format,
};
use scruple_structure::{
    Merit, WORD_BITS, cases,
    experiment::{Findings, Specimen, SpecimenTiming, Study, specimens},
};
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path};

pub fn section(report: &Report) -> Result<Section, Error> {
    let specimens = specimens();
    let primitives = Vec::from_iter(specimens.iter().map(|each| each.primitive(Path::new(""))));
    let report = Report { primitives: &Vec::from_iter(&primitives), ..*report };
    let results = report.shown_results();
    let data = Data::new(report.catalog, report.primitives, &results);

    let mut section = Section::new("Structures", "Cipher structures").with_prose(
        "For designers: Xiao and Heys's η, the bits of security against differential and linear \
         characteristics that each table look-up buys. None of these ciphers is for use.",
    );
    if data.places.is_empty() {
        section = section.with_prose("To time them, run `cargo xtask structure experiment`.");
    }
    let formulas = Section::new("Structures-cases", "The cases, by formula");
    let mut parts = vec![formulas.with_tables([merits()]).folded()];
    for place in &data.places {
        parts.push(experiment(place, &specimens)?);
    }
    parts.push(published());
    Ok(section.with_parts(parts))
}

/// A table of xiao-heys.toml.
#[derive(Deserialize)]
struct Printed {
    title: String,
    caption: String,
    machines: [String; 2],
    rows: Vec<(String, u32, [String; 2])>,
}

fn published() -> Section {
    let tables: BTreeMap<String, Printed> =
        toml::from_str(include_str!("../../xiao-heys.toml")).expect("the tests read it");
    let tables = tables.into_values().map(|Printed { title, caption, machines, rows }| {
        let mut columns = Columns::of(&rows);
        columns.text("Cipher", |(cipher, ..)| Cell::text(cipher));
        columns.figures("", "look-ups", |(_, lookups, _)| Cell::text(lookups));
        for (index, machine) in machines.iter().enumerate() {
            columns.figures("Mbit/s", machine, |(.., rates)| Cell::text(&rates[index]));
        }
        columns.finish(title, caption)
    });
    Section::published("Structures-published", "The paper's machines").with_tables(tables)
}

fn merits() -> Table {
    let merits = Vec::from_iter(cases().iter().map(|case| Merit::of(case.network, 128)));
    let mut columns = Columns::of(&merits);
    columns.text("Case", |it| Cell::text(it.case.unwrap_or_default()));
    columns.text("Structure", |it| Cell::text(it.network));
    columns.figures("", "bits in 4 rounds", |it| Some(it.security_bits_in_4_rounds));
    columns.figures("", "rounds for 128 bits", |it| Cell::text(it.rounds_needed));
    columns.figures("", "table bytes", |it| Some(it.table_bytes as f64));
    for bits in WORD_BITS {
        columns.figures("look-ups", &format!("{bits}-bit"), |it| Some(it.lookups[&bits] as f64));
    }
    for bits in WORD_BITS {
        let eta = |it: &Merit| Cell::text(format!("{:.2}", it.eta[&bits]));
        columns.figures("η", &format!("{bits}-bit"), eta);
    }
    columns.finish("", "Look-ups are for four rounds of an SPN, and one of a Feistel network.")
}

fn experiment(place: &Place, specimens: &[Specimen]) -> Result<Section, Error> {
    let builds = Vec::from_iter(place.entries.iter().map(|entry| entry.build.clone()));
    let findings = Findings::of(&builds, specimens);
    let timed = |study| Vec::from_iter(findings.ciphers.iter().filter(|each| each.study == study));
    let cases = timed(Study::Cases);
    let anchor = format!("Structures-{}", place.anchor);
    let mut section = Section::new(&anchor, format!("The experiment, {}", place.label()))
        .with_prose(place.method());
    if let Some(r) = findings.correlation {
        section = section.with_prose(format!(
            "Over {}, the correlation between look-ups and the time for a block is {r:.3}.",
            format::counted(cases.len(), "case")
        ));
    }
    section.charts.extend(throughput_against_lookups(place, &cases, &anchor)?);
    Ok(section.with_tables([
        table(place, &cases, "The cases", "32 rounds on 32-bit words."),
        table(
            place,
            &timed(Study::RealCiphers),
            "AES and simplified Camellia",
            "10 and 18 rounds; Camellia is without FL and whitening.",
        ),
        table(
            place,
            &timed(Study::Methods),
            "Four ways to compute an MDS layer",
            "10 rounds with AES's S-box and (8, 4, 5) codes, of small coefficients (MixColumns) \
             and arbitrary ones (Cauchy). Flash is code and tables.",
        ),
    ]))
}

fn table(place: &Place, timed: &[&SpecimenTiming], title: &str, caption: &str) -> Table {
    let unit = format::unit(place.metric());
    let lookups = |each: &&SpecimenTiming| each.lookups.map(|count| count as f64);
    let mut columns = Columns::of(timed);
    columns.text("Cipher", |each| Cell::text(&each.specimen.name));
    columns.figures("a block", "look-ups", lookups);
    columns.figures("a block", unit, |each| Some(each.per_block));
    columns.figures("", &format!("{unit} a look-up"), |each| Some(each.per_block / lookups(each)?));
    columns.figures("", "Mbit/s", |each| Some(128e3 / each.nanoseconds?));
    columns.figures("bytes", "tables", |each| Some(each.table_bytes as f64));
    columns.figures("bytes", "flash", |each| each.flash_bytes);
    Table { tags: vec![place.origin().to_string()], ..columns.finish(title, caption) }
}
