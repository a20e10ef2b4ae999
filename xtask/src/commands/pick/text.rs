//! The answer, for a person to read. Code stands in fences, so it can be saved as Markdown.

use crate::output::{self, cells, count, line, or_blank};
use anyhow::Result;
use scruple_advisor::{
    AuditFinding, Candidate, Figures, KeyLengths, Objection, Query, Recipe, SmallestBudget,
};
use scruple_pick::Answer;
use scruple_results::{Kind, Operation, Origin, Setting};

pub const MOST_SHOWN: usize = 5;
const WIDTH: usize = 100;

pub fn print(answer: &Answer) -> Result<()> {
    let Answer { query, setting, notes, advice, recipe } = answer;
    match advice.fits.first() {
        Some(winner) => line(format!("Use {}.\n", title(winner)))?,
        None => line("Nothing fits, of the builds that have figures.\n")?,
    }
    if let Some(names @ [_, ..]) = advice.fits.first().map(|winner| &winner.primitive.protocols[..])
    {
        paragraph(&format!("Protocols that require it: {}.", names.join(", ")))?;
        line("")?;
    }
    if let Some(smallest) = &advice.smallest_budget {
        paragraph(&smallest_budget(query, smallest))?;
        line("")?;
    }
    if !advice.fits.is_empty() {
        ranking(query, &advice.fits)?;
    } else if let Some(offer) = at_a_risk(&advice.rejected) {
        paragraph(&offer)?;
        line("")?;
    }
    if let Some(Figures { opt, flash_bytes, ram_bytes, cycles, .. }) = advice.peer {
        let is_bare = setting.target.is_chip() && setting.origin == Origin::Modelled
            || setting.wait_states > Some(0);
        let waiting = if is_bare { " before any wait states" } else { "" };
        paragraph(&format!(
            "RustCrypto's crates would take {flash_bytes} bytes of flash, {ram_bytes} of RAM and {cycles} \
             cycles{waiting}, at opt-level {opt}."
        ))?;
        line("")?;
    }
    near_misses(answer)?;

    paragraph(&basis(query, setting))?;
    notes.iter().try_for_each(|note| paragraph(note))?;
    let odds = advice.forgery.map(|odds| format!("Forgery: {odds}"));
    let limit = advice.data_limit.as_ref().map(|limit| format!("Data limit: {limit}"));
    let warnings = advice.warnings.iter().map(|warning| format!("Warning: {warning}"));
    for text in odds.into_iter().chain(limit).chain(warnings) {
        line("")?;
        paragraph(&text)?;
    }
    recipe.as_ref().map_or(Ok(()), instructions)
}

/// Wraps at spaces, but never inside a command in backticks.
pub fn paragraph(text: &str) -> Result<()> {
    let mut in_command = false;
    let words = text.split(|character: char| {
        in_command ^= character == '`';
        character == ' ' && !in_command
    });
    let mut row = String::new();
    for word in words {
        if !row.is_empty() && row.len() + word.len() >= WIDTH {
            line(std::mem::take(&mut row).trim_end())?;
        }
        row += &(word.replace(char::is_control, " ") + " ");
    }
    line(row.trim_end())
}

fn title(candidate: &Candidate) -> String {
    let build = candidate.figures.as_ref().map(|figures| format!(" ({})", figures.implementation));
    format!("{}{}", candidate.primitive.name, build.unwrap_or_default())
}

fn build(figures: &Figures) -> String {
    format!("{} -O{}", figures.implementation, figures.opt)
}

fn ranking(query: &Query, fits: &[Candidate]) -> Result<()> {
    let mut header = vec!["", "id", "build", "flash", "RAM", "cycles"];
    header.extend(query.clock_hz.map(|_| "time"));
    let is_on_chip =
        fits.iter().flat_map(|each| &each.figures).any(|it| it.steady_cycles.is_some());
    header.extend(is_on_chip.then_some("warm"));
    header.extend(query.microamps_per_mhz.map(|_| "charge (estimate)"));
    header.extend(match query.kind {
        Kind::Signature => &["public key", "signature"][..],
        Kind::Encryption => &["public key", "sent"],
        Kind::Agreement => &["public key"],
        _ => &[],
    });
    header.extend(["origin", "status", "security", "audit"]);
    let rows = fits.iter().take(MOST_SHOWN).zip(1..).filter_map(|(candidate, place)| {
        let figures = candidate.figures.as_ref()?;
        let mut row = vec![format!("{place}."), candidate.id.into(), build(figures)];
        let more = if figures.snippet_bytes.is_some() { " " } else { "+" };
        row.extend([format!("{}{more}", figures.flash_bytes), figures.ram_bytes.to_string()]);
        row.push(output::range(figures.least_cycles.unwrap_or(figures.cycles), figures.cycles));
        row.extend(figures.microseconds.map(|time| format!("{time:.1} us")));
        row.extend(figures.steady_cycles.map(|cycles| cycles.to_string()));
        row.extend(figures.estimated_nanocoulombs.map(|charge| format!("{charge:.1} nC")));
        if let Some(KeyLengths { public_key_bytes, sent_bytes, .. }) = candidate.lengths {
            let sent = sent_bytes.filter(|_| query.kind != Kind::Agreement);
            row.extend([public_key_bytes].into_iter().chain(sent).map(|bytes| bytes.to_string()));
        }
        let audit = match figures.audit {
            AuditFinding::NoLeakFound => "no leak found",
            AuditFinding::Leaks => "LEAKS",
            AuditFinding::NotAudited => "not run",
            AuditFinding::NoSecret => "no secret",
        };
        let security = format!("{} bits", candidate.security_bits);
        row.extend(cells![figures.origin, candidate.status, security, audit]);
        Some(row)
    });
    output::table(&header, rows)?;
    line(match fits[0].figures.as_ref().and_then(|winner| winner.snippet_bytes) {
        Some(bytes) => format!(
            "The first's flash has {bytes} bytes for the code below and its calls. A + leaves that code out."
        ),
        None => "The + stands for the code that calls it, which was not linked.".into(),
    })?;
    if is_on_chip {
        line(
            "The cycles and the time are for a first call, with cold caches. `warm` is the cycles of the next.",
        )?;
    }
    rest(fits.len())
}

/// The nearest rejected primitives, after the winner's builds that did not fit.
fn near_misses(Answer { advice, .. }: &Answer) -> Result<()> {
    let siblings = advice.fits.first().into_iter().flat_map(|winner| &winner.other_builds);
    let misses =
        Vec::from_iter(siblings.filter(|each| !each.objections.is_empty()).chain(&advice.rejected));
    if misses.is_empty() {
        return Ok(());
    }
    line("Near misses:")?;
    output::columns(misses.iter().take(MOST_SHOWN).map(|miss| {
        let reasons = Vec::from_iter(miss.objections.iter().map(Objection::to_string)).join("; ");
        let figures = miss.figures.as_ref();
        let cycles = figures.map(|figures| count(figures.cycles as usize, "cycle"));
        cells!["", miss.id, or_blank(figures.map(build)), or_blank(cycles), reasons]
    }))?;
    rest(misses.len())
}

fn rest(all: usize) -> Result<()> {
    match all.saturating_sub(MOST_SHOWN) {
        0 => line(""),
        more => line(format!("  and {more} more; --json has them all\n")),
    }
}

fn smallest_budget(query: &Query, smallest: &SmallestBudget) -> String {
    let SmallestBudget { id, implementation, budget } = smallest;
    let limits =
        [("flash", budget.flash_bytes), ("ram", budget.ram_bytes), ("cycles", budget.cycles)];
    let flags = limits.into_iter().filter_map(|(name, limit)| Some(format!("--{name} {}", limit?)));
    let time = budget.cycles.zip(query.clock_hz).map(|(cycles, hertz)| {
        format!(" That is a deadline of {:.1}us.", (cycles as f64 * 1e7 / hertz).ceil() / 10.0)
    });
    let flags = Vec::from_iter(flags).join(" ");
    format!(
        "The smallest budget that would: `{flags}`, for {id} ({implementation}).{}",
        time.unwrap_or_default()
    )
}

/// The best build that is within the budget, and that only `--allow` keeps out.
fn at_a_risk(rejected: &[Candidate]) -> Option<String> {
    let builds = rejected.iter().flat_map(|each| [each].into_iter().chain(&each.other_builds));
    let offers = builds.filter_map(|each| {
        let risks: Option<Vec<_>> = each.objections.iter().map(Objection::allowed_by).collect();
        Some((risks?, each))
    });
    let (risks, best) = offers.min_by_key(|(risks, _)| risks.len())?;
    Some(format!("With `--allow {}`, {} would fit.", risks.join(","), title(best)))
}

/// What the figures are for, and where they came from.
fn basis(query: &Query, Setting { target, origin, cpu, compiler, .. }: &Setting) -> String {
    let mut work = format!("one message of {}", count(query.message_bytes, "byte"));
    if query.ad_bytes > 0 {
        work += &format!(" with {} of associated data", query.ad_bytes);
    }
    work += if query.rekey { " and a key set-up" } else { ", without key set-up" };
    let (program, direction) = match query.goes_both_ways() {
        true => ("both ways", ", in the slower direction"),
        false => ("one way", ""),
    };
    let mut program = format!("goes {program}");
    if query.kind.is_public_key() {
        let names = |operations: Vec<_>, joint| {
            Vec::from_iter(operations.iter().map(Operation::to_string)).join(joint)
        };
        program = format!("has {}", names(query.operations(), ", "));
        work = format!("one call of {}", names(query.timed_operations(), " or "));
        if query.kind == Kind::Signature {
            work += &format!(" on {}", count(query.message_bytes, "byte"));
        }
        work +=
            if query.rekey { " with a new pair of keys" } else { ", with the key already read" };
    }
    format!(
        "Figures are {origin} for {target} ({cpu}), with {compiler}. Cycles are for {work}{direction}. \
         Flash and RAM are in bytes, for code that {program}, with the compiler's mem* routines \
         and without your buffers. None of this code has had a security audit."
    )
}

pub fn instructions(recipe: &Recipe) -> Result<()> {
    let Recipe { dependency, type_path, profile, .. } = recipe;
    let target =
        recipe.rust_target.as_ref().map(|target| format!(" on {target}")).unwrap_or_default();
    line(format!("\nIn Cargo.toml, with the profile that gave these figures{target}:\n"))?;
    line(format!("```toml\n[dependencies]\n{dependency}\n\n{profile}\n```\n"))?;
    if let Some(config) = &recipe.cargo_config {
        line(format!(
            "In .cargo/config.toml, so that the chip's DSP instructions are used:\n\n```toml\n{config}\n```\n"
        ))?;
    }
    match &recipe.snippet {
        Some(snippet) => {
            line(format!("The type is {type_path}. As a module:\n\n```rust\n{snippet}\n```"))
        }
        None => line(format!("The type is {type_path}; its crate's README has an example.")),
    }?;
    let Some(vector) = &recipe.test_vector else { return Ok(()) };
    line(format!("\nA test vector for the other end:\n\n```text\n{vector}\n```"))
}
