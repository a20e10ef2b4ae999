//! Block ciphers within the memory classes of the CRYPTREC guideline (section 3.1.2.3).

use super::published::Cited;
use crate::{
    data::{Data, Entry, Place, common_lengths, name_cell},
    document::{Cell, Columns, Section, Table},
    format,
};
use scruple_catalog::{Kind, Operation, Primitive, published};

/// Bytes of ROM and of RAM.
const CLASSES: [(f64, f64); 4] = [(512.0, 64.0), (512.0, 128.0), (1024.0, 64.0), (1024.0, 128.0)];
const PROGRAMS: [Operation; 2] = [Operation::Encrypt, Operation::Both];

/// One implementation of a cipher, ours or the guideline's.
struct SizedCipher<'a> {
    primitive: &'a Primitive,
    /// Our build's name, and its warning about timing.
    build: Option<(String, Option<&'static str>)>,
    rom: f64,
    ram: f64,
    cycles_a_byte: f64,
}

pub fn section(data: &Data) -> Section {
    Section::new("Memory-classes", "Memory classes")
        .with_prose(
            "Block ciphers as the CRYPTREC lightweight guideline ranks them: each by its fastest \
             build within a limit of ROM and RAM. This ranks cost alone, so mind the status.",
        )
        .with_prose(
            "The guideline's RAM includes the block and the key. Ours is the cipher's state (its \
             copy of the key, or its schedule) and stack, without the caller's block and key. Its \
             speeds include the key schedule; ours do only where a build has none stored.",
        )
        .with_parts(data.places.iter().flat_map(ours))
        .with_parts(guidelines(data))
}

/// With variable-time builds, one ranking without them and one with, for the page to choose from.
fn ours(place: &Place) -> Vec<Section> {
    let every = place.of_kind(Kind::Block);
    let constant = Vec::from_iter(every.iter().copied().filter(|it| it.timing_warning().is_none()));
    let ranked = |entries, (timing, which): (&str, _)| {
        let mut section = ranking(place, entries, format!("{}-classes-{timing}", place.anchor));
        section.filters.push(("timing", timing.into()));
        Section { title: format!("{}, {which}", place.name), ..section }
    };
    match constant.len() == every.len() {
        true => vec![ranking(place, &every, format!("{}-classes", place.anchor))],
        false => vec![
            ranked(&constant, ("constant", "constant-time builds")),
            ranked(&every, ("any", "every build")),
        ],
    }
}

fn ranking(place: &Place, entries: &[&Entry], anchor: String) -> Section {
    let section = place.section(anchor);
    let Some((_, long)) = common_lengths(entries) else { return section };
    section.with_tables(PROGRAMS.map(|program| {
        let contenders = entries.iter().filter_map(|entry| {
            Some(SizedCipher {
                primitive: entry.primitive,
                build: Some((entry.build_name(), entry.timing_warning())),
                rom: entry.build.flash(program)?,
                ram: entry.build.ram(program)?,
                cycles_a_byte: long.per_byte(entry.forward(long, place.metric()))?,
            })
        });
        let caption = format!("{}, encrypting {long}. ROM includes helpers.", place.label());
        table(program, &Vec::from_iter(contenders), caption)
    }))
}

fn guidelines(data: &Data) -> Option<Section> {
    let cited = Cited::named(data.catalog, "rl78-block")?;
    let rl78 = cited.table;
    let section = Section::published("RL78-classes", "Renesas RL78");
    Some(section.with_tables(PROGRAMS.map(|program| {
        let name = published::Cell::Text(format::program(program).into());
        let rows = rl78.rows.iter().filter(|row| rl78.cell(row, "program") == Some(&name));
        let contenders = rows.filter_map(|row| {
            let primitive = *data.primitives.iter().find(|primitive| primitive.id == row.id)?;
            let number = |column| rl78.number(row, column);
            Some(SizedCipher {
                primitive,
                build: None,
                rom: number("ROM bytes")?,
                ram: number("static RAM")? + number("stack")?,
                cycles_a_byte: number("encrypt: cycles a block")? / primitive.block_bytes as f64,
            })
        });
        table(program, &Vec::from_iter(contenders), cited.credit())
    })))
}

/// What a column ranks by; `None` for a contender outside its class.
type Criterion = Box<dyn Fn(&SizedCipher) -> Option<f64>>;

fn contests() -> Vec<(&'static str, String, Criterion)> {
    let within = CLASSES.map(|(rom, ram)| -> (_, _, Criterion) {
        let figure =
            move |c: &SizedCipher| (c.rom <= rom && c.ram <= ram).then_some(c.cycles_a_byte);
        ("cycles a byte, within ROM / RAM", format!("{rom} / {ram}"), Box::new(figure))
    });
    let mut contests = Vec::from(within);
    contests.push(("fastest", "cycles a byte".into(), Box::new(|each| Some(each.cycles_a_byte))));
    contests.push(("smallest", "ROM bytes".into(), Box::new(|each| Some(each.rom))));
    contests
}

/// `contenders` come grouped by primitive.
fn table(program: Operation, contenders: &[SizedCipher], caption: String) -> Table {
    fn best<'a>(
        cipher: &'a [SizedCipher],
        figure: &Criterion,
    ) -> Option<(f64, &'a SizedCipher<'a>)> {
        let figures = cipher.iter().filter_map(|each| Some((figure(each)?, each)));
        figures.min_by(|a, b| a.0.total_cmp(&b.0))
    }
    let contests = contests();
    let mut ciphers: Vec<_> =
        contenders.chunk_by(|a, b| a.primitive.id == b.primitive.id).collect();
    for (.., figure) in contests.iter().rev() {
        let value = |cipher| best(cipher, figure).map_or(f64::INFINITY, |(value, _)| value);
        ciphers.sort_by(|a, b| value(a).total_cmp(&value(b)));
    }

    let mut columns = Columns::of(&ciphers);
    columns.primitives(|cipher| name_cell(cipher[0].primitive));
    for (group, label, figure) in &contests {
        let field: Vec<_> = ciphers.iter().filter_map(|cipher| best(cipher, figure)).collect();
        columns.figures(group, label, |cipher| {
            let Some((value, winner)) = best(cipher, figure) else {
                return Cell::text(if field.is_empty() { "–" } else { "" });
            };
            let rank = format::ordinal(1 + field.iter().filter(|other| other.0 < value).count());
            let cell = Cell::from(Some(value));
            match &winner.build {
                Some((name, warning)) => {
                    cell.with_note(format!("{rank}, {name}")).with_tags(*warning)
                }
                None => cell.with_note(rank),
            }
        });
    }
    let title = if program == Operation::Both { "Both ways" } else { "Encrypt only" };
    columns.finish(title, caption)
}
