//! The NESSIE candidates against their yardsticks, grouped as in deliverable D14 (section 2.2).

use super::{
    published::{self, Cited},
    then_and_now::{OPERATION_CLASSES, Ours, READING, add_ranks, our_heading},
};
use crate::{
    data::{Data, Place, name_cell},
    document::{Cell, Columns, Section, Table},
    format,
};
use scruple_catalog::{Kind, Operation, Primitive};
use std::ops::RangeInclusive;

/// Candidates that were broken early, so that the paper has no figure for them.
const UNMEASURED: [&str; 2] = ["leviathan", "lili-128"];
const ANY_BLOCK: RangeInclusive<usize> = 0..=usize::MAX;

/// Primitives that the paper compares with each other.
struct PeerGroup {
    title: &'static str,
    kind: Kind,
    block_bytes: RangeInclusive<usize>,
    /// The ids of the standards that it compares them with. Ratios are to the first.
    yardsticks: &'static [&'static str],
}

const GROUPS: [PeerGroup; 6] = [
    PeerGroup::new("64-bit blocks", Kind::Block, 8..=8, &["des", "tdes-3key"]),
    PeerGroup::new("128-bit blocks", Kind::Block, 16..=16, &["aes-128"]),
    PeerGroup::new("Wider blocks", Kind::Block, 17..=usize::MAX, &[]),
    PeerGroup::new("Stream ciphers", Kind::Stream, ANY_BLOCK, &["rc4"]),
    PeerGroup::new("MACs", Kind::Mac, ANY_BLOCK, &["cbc-mac-aes-128"]),
    PeerGroup::new("Hashes", Kind::Hash, ANY_BLOCK, &["sha-1", "sha-256", "sha-384", "sha-512"]),
];

impl PeerGroup {
    const fn new(
        title: &'static str,
        kind: Kind,
        block_bytes: RangeInclusive<usize>,
        yardsticks: &'static [&'static str],
    ) -> Self {
        Self { title, kind, block_bytes, yardsticks }
    }

    /// The paper's table of measurements, and its column for the forward operation.
    fn measurements(&self) -> (&'static str, &'static str) {
        match self.kind {
            Kind::Block => ("nessie-block", "encrypt, cycles a byte: PIII"),
            Kind::Stream => ("nessie-stream", "cycles a byte: PIII"),
            _ => ("nessie-mac-hash", "cycles a byte: PIII"),
        }
    }
}

/// A group's selected members, and the paper's tables about them.
struct GroupTables<'a> {
    group: &'a PeerGroup,
    members: Vec<&'a Primitive>,
    measured: Cited<'a>,
    claimed: Cited<'a>,
    counted: Cited<'a>,
}

pub fn section(data: &Data) -> Section {
    let groups = &GROUPS;
    let comparisons = Vec::from_iter(groups.iter().filter_map(|each| GroupTables::new(data, each)));
    let places = data.places.iter().map(|place| {
        let part = place.section(format!("{}-nessie", place.anchor));
        let groups = comparisons.iter().map(|each| each.beside_ours(place, &part.anchor));
        let groups = Vec::from_iter(groups);
        part.with_parts(groups)
    });
    let paper = Section::published("NESSIE-published", "NESSIE's machines").with_parts(
        comparisons.iter().map(|each| {
            each.part("NESSIE-published").with_tables([each.measured.table_of(&each.members)])
        }),
    );
    Section::new("NESSIE", "NESSIE")
        .with_prose(
            "The selected primitives that NESSIE evaluated in 2001, with its yardsticks: DES and \
             triple DES, Rijndael (AES), RC4, CBC-MAC and SHA. This ranks cost alone, so mind the \
             status. A claim is the best that the paper quotes, each from a machine of its own.",
        )
        .with_prose(READING)
        .with_parts(places)
        .with_parts([paper])
}

impl<'a> GroupTables<'a> {
    fn new(data: &Data<'a>, group: &'a PeerGroup) -> Option<Self> {
        let measured = Cited::named(data.catalog, group.measurements().0)?;
        let claimed = Cited::named(data.catalog, "nessie-claimed")?;
        let counted = Cited::named(data.catalog, "nessie-counts")?;
        let mut members = data.primitives.to_vec();
        members.retain(|Primitive { id, kind, block_bytes, .. }| {
            let has_figures = [measured, claimed, counted].iter().any(|cited| cited.has(id));
            *kind == group.kind
                && group.block_bytes.contains(block_bytes)
                && (has_figures || UNMEASURED.contains(&id.as_str()))
        });
        Some(Self { group, members, measured, claimed, counted })
    }

    fn part(&self, parent: &str) -> Section {
        let title = self.group.title;
        Section::new(format!("{parent}-{}", title.replace(' ', "-")), title)
    }

    fn beside_ours(&self, place: &Place, parent: &str) -> Section {
        let builds = self.members.iter().filter_map(|member| Ours::fastest(place, member));
        let mut builds = Vec::from_iter(builds);
        builds.sort_by(|a, b| a.rate.total_cmp(&b.rate));
        self.part(parent).with_tables([self.speeds(place, &builds), self.counts(place, &builds)])
    }

    fn name(&self, ours: &Ours, cited: Cited) -> Cell {
        let primitive = ours.entry.primitive;
        let is_yardstick = self.group.yardsticks.contains(&primitive.id.as_str());
        name_cell(primitive)
            .with_tags(cited.version_warning(&primitive.id))
            .with_note(if is_yardstick { "yardstick" } else { "" })
    }

    fn speeds(&self, place: &Place, builds: &[Ours]) -> Table {
        let (kind, unit) = (self.group.kind, format::unit(place.metric()));
        let forward = format::operation(kind.forward());
        let measured = |ours: &Ours, column| self.measured.number(&ours.entry.primitive.id, column);
        let then = |ours: &Ours| measured(ours, self.group.measurements().1);

        let mut columns = Columns::of(builds);
        columns.primitives(|ours| self.name(ours, self.measured));
        columns.text("Build", |ours| ours.entry.build_cell());
        add_ranks(&mut columns, builds, |ours| Some([then(ours)?, ours.rate]));

        let heading = our_heading(place, unit);
        columns.figures(&heading, "key set-up", Ours::key_setup);
        columns.figures(&heading, &format!("{forward} a byte"), |ours| Some(ours.rate));
        if kind == Kind::Block {
            for operation in [Operation::Decrypt, Operation::CbcEncrypt] {
                let label = format!("{} a byte", format::operation(operation));
                columns.figures(&heading, &label, |ours| ours.rate_of(operation));
            }
        }
        let heading = "published, Pentium III, cycles";
        columns.figures(heading, "key set-up", |ours| measured(ours, "key set-up cycles: PIII"));
        columns.figures(heading, &format!("{forward} a byte"), then);
        columns.figures(heading, "decrypt a byte", |o| measured(o, "decrypt, cycles a byte: PIII"));
        columns.figures("claimed, cycles", "a byte", |ours| self.claim(&ours.entry.primitive.id));

        let first = self.group.yardsticks.first().copied();
        let yardstick = builds.iter().find(|ours| Some(ours.entry.primitive.id.as_str()) == first);
        if let Some(yardstick) = yardstick.filter(|ours| builds.len() > 1 && ours.rate > 0.0) {
            let heading = format!("cost against {}", yardstick.entry.primitive.name);
            columns.figures(&heading, "Pentium", |ours| Some(then(ours)? / then(yardstick)?));
            columns.figures(&heading, "here", |ours| Some(ours.rate / yardstick.rate));
        }
        let set_up = match kind {
            Kind::Stream => " Our key set-up is a short message's fixed cost, with its IV.",
            _ => "",
        };
        let (label, credit) = (place.label(), self.measured.credit());
        columns.finish("Speed", format!("Ours: {label}.{set_up} Published: {credit}"))
    }

    /// The fewest cycles a byte that the paper quotes, and on what.
    fn claim(&self, id: &str) -> Cell {
        let table = self.claimed.table;
        let claims = table.rows_of(id).into_iter().filter_map(|row| {
            let cycles = table.number(row, "cycles for them: forward")?;
            Some((cycles / table.number(row, "bytes")?, row))
        });
        claims.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(Cell::default, |(rate, row)| {
            Cell::from(Some(rate)).with_note(published::cell(table, row, "platform").text)
        })
    }

    /// A row for each count in the paper, where the simulator counted ours.
    fn counts(&self, place: &Place, builds: &[Ours]) -> Table {
        let table = self.counted.table;
        let mut rows = Vec::new();
        for ours in builds.iter().filter(|ours| ours.count(OPERATION_CLASSES[0].1, 1.0).is_some()) {
            let primitive = ours.entry.primitive;
            let cited = table.rows_of(&primitive.id);
            if cited.is_empty() {
                rows.push((ours, None, primitive.block_bytes as f64));
            }
            let with_bytes = |row| Some((ours, Some(row), table.number(row, "bytes")?));
            rows.extend(cited.into_iter().filter_map(with_bytes));
        }
        let mut columns = Columns::of(&rows);
        columns.primitives(|(ours, ..)| self.name(ours, self.counted));
        columns.figures("", "bytes", |(.., bytes)| Some(*bytes));
        let heading = our_heading(place, "instructions");
        for (label, class) in OPERATION_CLASSES {
            columns.figures(&heading, label, |(ours, _, bytes)| ours.count(class, *bytes));
        }
        for (label, _) in OPERATION_CLASSES {
            let column = format!("operations for them: {label}");
            columns.figures("published", label, |(_, row, _)| table.number((*row)?, &column));
        }
        columns.text("Their operands, bits", |(_, row, _)| {
            row.map_or_else(Cell::default, |row| published::cell(table, row, "operand bits"))
        });
        let caption = format!(
            "For the bytes given. Ours are the 32-bit instructions that the build above runs, loop \
             counters and addresses included. Published: {}",
            self.counted.credit()
        );
        // The rows are for different numbers of bytes.
        Table { sortable: false, ..columns.finish("Operation counts", caption) }
    }
}
