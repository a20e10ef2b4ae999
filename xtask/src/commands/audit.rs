mod host;
mod image;

use super::{Lab, Outcome};
use crate::{
    flags::{ImageFlags, Selection, parse_opt, parse_processor},
    output::{self, cells, count},
};
use anyhow::{Result, ensure};
use scruple_firmware::{Checks, Leak, LeakKind, SourceLine};
use scruple_measure::{AuditVerdict, Request, audit};
use scruple_results::{Metric, Opt, Target};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

/// The most places that are printed for one build.
const MOST_PLACES: usize = 6;

/// Look for branches, addresses and instruction times that depend on a secret
#[derive(clap::Args)]
#[command(
    after_help = "Exit status 1 where a claim of constant time fails, your own crate or image leaks, or a build fails.\n\
                        Example: cargo xtask audit --only aes-128 --target m0plus"
)]
pub struct Arguments {
    /// The modelled cores, such as m4 or m33, or host, which needs Valgrind [default: m0plus,m3,m4]
    #[arg(long = "target", value_name = "TARGETS", value_delimiter = ',', value_parser = parse_processor)]
    targets: Vec<Target>,
    /// Only these of our implementations [default: all of them]
    #[arg(long = "implementation", value_name = "NAMES", value_delimiter = ',')]
    implementations: Vec<String>,
    /// Opt-levels: 0, 1, 2, 3, s, z [default: 3 for fast, z for compact, both for the others]
    #[arg(long = "opt", value_name = "LEVELS", value_delimiter = ',', value_parser = parse_opt)]
    levels: Vec<Opt>,
    /// Build with `overflow-checks = true`
    #[arg(long)]
    overflow_checks: bool,
    /// Build as Cargo's dev profile does: with debug assertions and overflow checks, without LTO, and at
    /// opt-level 0 unless --opt is given
    #[arg(long)]
    debug: bool,
    /// Also audit RustCrypto's crates
    #[arg(long)]
    peers: bool,
    /// Also print NESSIE's operation counts, for a key set-up and for a block
    #[arg(long)]
    counts: bool,
    /// Print an array with an object for each build, its counts included
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
    /// Audit this linked image, Rust or C, instead of the catalogue
    #[arg(long, value_name = "FILE", requires = "secret", conflicts_with_all = ["only", "all", "implementations", "levels", "peers", "counts", "debug", "overflow_checks"], help_heading = "Your own image")]
    elf: Option<PathBuf>,
    /// The statics whose contents are secret, separated by commas
    #[arg(
        long,
        value_name = "SYMBOLS",
        value_delimiter = ',',
        requires = "elf",
        help_heading = "Your own image"
    )]
    secret: Vec<String>,
    /// The functions whose result is public, such as one that checks a tag
    #[arg(
        long,
        value_name = "FUNCTIONS",
        value_delimiter = ',',
        requires = "elf",
        help_heading = "Your own image"
    )]
    declassify: Vec<String>,
    #[command(flatten)]
    image: ImageFlags,
}

impl Arguments {
    pub fn run(mut self, lab: fn() -> Result<Lab>) -> Result<Outcome> {
        if self.elf.is_some() || self.image.chip.is_some() {
            let is_one_core = matches!(self.targets[..], [] | [Target::Core(_)]);
            ensure!(is_one_core, "an image or a chip has one core; give one --target");
            self.image.core = self.image.core.or(self.targets.pop().and_then(|it| it.core()));
        }
        if let Some(path) = &self.elf {
            return image::audit(
                path,
                self.image.models(lab)?,
                self.image.max_instructions,
                [&self.secret, &self.declassify],
                self.json,
            );
        }
        let lab = &self.selection.admit(&lab()?)?;
        let chip = self
            .image
            .chip
            .map(|name| self.image.model.chip(lab, name, self.image.core))
            .transpose()?;
        self.targets.extend(self.image.core.filter(|_| chip.is_none()).map(Target::Core));
        let has_counts = self.targets.iter().any(|target| *target != Target::Host);
        ensure!(
            !self.counts || has_counts || self.targets.is_empty(),
            "--counts needs a modelled core"
        );
        self.levels.extend((self.debug && self.levels.is_empty()).then_some(Opt::Zero));
        let checks = match (self.debug, self.overflow_checks) {
            (true, _) => Checks::Debug,
            (false, true) => Checks::Overflow,
            (false, false) => Checks::None,
        };
        let request = Request {
            primitives: self.selection.resolve(&lab.catalog)?,
            targets: self.targets,
            implementations: self.implementations,
            levels: self.levels,
            peers: self.peers,
            modelled_chip: chip,
            chip_alone: true,
            ..Request::default()
        };
        let (verdicts, failures) = audit(lab, &request, checks)?;
        failures.iter().for_each(|failure| eprintln!("error: {failure}"));
        if self.json { output::json(&verdicts) } else { print(&verdicts, self.counts) }?;
        let looks_up =
            verdicts.iter().flat_map(|each| &each.leaks).any(|leak| leak.kind == LeakKind::Address);
        if let Some(chip) = request.modelled_chip.filter(|_| looks_up && !self.json) {
            output::line(chip.on_lookups())?;
        }
        Ok(Outcome::done_if(failures.is_empty() && !verdicts.iter().any(AuditVerdict::fails)))
    }
}

const LABELS: [&str; 4] = ["primitive", "implementation", "target", "opt"];

fn labels(verdict: &AuditVerdict<'_>) -> Vec<String> {
    cells![verdict.primitive, verdict.implementation, verdict.target, verdict.opt]
}

fn summary(verdict: &AuditVerdict<'_>) -> &'static str {
    match (verdict.leaks.is_empty(), verdict.claims_constant_time) {
        (true, false) if !verdict.is_users_own => "no leak found (none is promised)",
        (true, _) => "no leak found",
        (false, true) => "LEAKS, against its claim",
        (false, false) if verdict.is_users_own => "LEAKS",
        (false, false) => "leaks (it claims no constant time)",
    }
}

fn place(pc: u32, function: &Option<String>, source: &Option<SourceLine>) -> String {
    match source {
        Some(at) => format!("{}, {}:{}", at.function, at.file, at.line),
        None => format!("{}, {pc:#010x}", function.as_deref().unwrap_or("no function")),
    }
}

/// A line for each place in the source, which may be many instructions.
fn places(verdict: &AuditVerdict<'_>) -> Vec<String> {
    let mut places: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for Leak { operation, kind, pc, function, source } in &verdict.leaks {
        places.entry((kind, place(*pc, function, source))).or_default().insert(operation.name());
    }
    let line = |((kind, place), operations): (_, BTreeSet<_>)| {
        format!("  {kind} in {place} ({})", Vec::from_iter(operations).join(", "))
    };
    places.into_iter().map(line).collect()
}

fn print(verdicts: &[AuditVerdict<'_>], counts: bool) -> Result<()> {
    let rows = verdicts.iter().map(|it| [labels(it), cells![it.trials, summary(it)]].concat());
    output::table(&[&LABELS[..], &["trials", "verdict"]].concat(), rows)?;
    for verdict in verdicts.iter().filter(|verdict| !verdict.leaks.is_empty()) {
        output::line(format!("\n{}: what depends on a secret", labels(verdict).join(" ")))?;
        let places = places(verdict);
        output::lines(places.iter().take(MOST_PLACES))?;
        if places.len() > MOST_PLACES {
            let more = count(places.len() - MOST_PLACES, "more place");
            output::line(format!("  and {more}; --json lists all"))?;
        }
    }

    let names = BTreeSet::from_iter(verdicts.iter().flat_map(|verdict| &verdict.declassified));
    if !names.is_empty() {
        output::line("\nTaken for public, by design:")?;
        output::lines(names.iter().map(|name| format!("  {name}")))?;
    }

    if counts {
        output::line("\nInstructions executed, for a key set-up and for each block of a message")?;
        let names = Metric::OPERATION_COUNTS.map(|metric| metric.to_string());
        let rows = verdicts.iter().flat_map(|verdict| {
            verdict.counts.iter().map(|(operation, counts)| {
                let values = counts.values().map(f64::to_string).collect();
                [labels(verdict), cells![operation], values].concat()
            })
        });
        output::table(
            &[&LABELS.map(String::from)[..], &["operation".into()], &names].concat(),
            rows,
        )?;
    }
    host::print_backends(verdicts)?;
    let place =
        if verdicts.iter().any(|each| each.on_host.is_none()) { ", on a model" } else { "" };
    output::line(format!(
        "\nThis covers the paths that the lengths tried take{place}. Power and faults are outside it."
    ))
}
