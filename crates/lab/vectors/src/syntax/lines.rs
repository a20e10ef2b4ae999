//! Comments, `[sections]` and `NAME = value` lines: our files, NIST's, OpenSSL's and Botan's.

use super::{OnRecord, heading::Heading, within_limit};
use crate::{
    bytes::hex_bytes,
    record::{Audience, Flaw, Notation, RawField, Record},
    vocabulary::VOCABULARY,
};

const EXPECTED: &str = "expected NAME = value on one line, a blank line or a # comment";

/// How a file tells its records apart, and where it names their algorithm.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    /// A record starts at `COUNT`, or else where a name comes round again.
    Nist,
    /// A record starts with its algorithm, such as `Cipher = aes-128-gcm`.
    OpenSsl,
    /// A record also ends with its output, and a section names the algorithm.
    Botan,
}

enum Line<'a> {
    Field(RawField<'a>),
    Section(usize, &'a str),
    Stray(usize),
}

pub fn read(text: &str, file_name: &str, receive: OnRecord<'_>) -> Result<(), Flaw> {
    let title = text.lines().take_while(|line| field(0, line).is_none());
    let heading = Heading::of(&Vec::from_iter(title).join("\n"), file_name);
    let Some(dialect) = dialect(text, file_name) else {
        let is_prose = |line: &str| !line.trim().is_empty() && !line.trim().starts_with(['#', '[']);
        let layout =
            "no line is of the form NAME = value, such as KEY = 0011…; see docs/vectors.md";
        return text.lines().position(is_prose).map_or(Ok(()), |at| Err(Flaw::new(at + 1, layout)));
    };
    if let Some(at) = text.lines().position(|line| line.starts_with("-----BEGIN")) {
        return Err(Flaw::new(at + 1, "keys in PEM are not read; give them in hex, as SK and PK"));
    }
    let audience = match dialect {
        Dialect::Nist if heading.is_cavp => Audience::Sweep,
        Dialect::Nist => Audience::Exact,
        _ => Audience::Suite,
    };
    let mut context = Vec::from_iter((!heading.is_cbc).then(|| RawField::new(1, "OTHER_MODE", "")));
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let mut own = match line {
            Line::Field(first) => vec![first],
            Line::Stray(line) => return Err(Flaw::new(line, EXPECTED)),
            Line::Section(line, text) => {
                context.retain(|old| !old.is("HASH"));
                set(&mut context, section(line, text, dialect))?;
                continue;
            }
        };
        while let Some(Line::Field(next)) = lines.peek() {
            if starts_another(dialect, &own, next)? {
                break;
            }
            own.push(next.clone());
            within_limit(next.line, own.len())?;
            lines.next();
        }
        let is_preamble = match lines.peek() {
            // Most likely a value that was wrapped, which says more than the short value would.
            Some(&Line::Stray(line)) => return Err(Flaw::new(line, EXPECTED)),
            Some(Line::Field(next)) if !next.is("COUNT") => false,
            next => next.is_some() && own.iter().all(|each| VOCABULARY.preambles.has(each.name)),
        };
        if heading.is_cavp && is_preamble {
            set(&mut context, own)?;
            continue;
        }
        // Under a curve, a leading `N` says how many records follow.
        if own.len() > 1 && own[0].is("N") && context.iter().any(|each| each.is("CURVE")) {
            own.remove(0);
        }
        let is_kept = |field: &RawField<'_>| VOCABULARY.botan.kept.has(field.name);
        if dialect == Dialect::OpenSsl {
            from_openssl(&mut own);
        } else if dialect == Dialect::Botan && own.iter().any(is_kept) {
            context.retain(|old| !is_kept(old));
            context.extend(own.iter().filter(|new| is_kept(new)).cloned());
        }
        let (line, claim) = (own[0].line, heading.claim);
        receive(Record { line, own: &own, context: &context, claim, audience, unchecked: None })?;
    }
    Ok(())
}

/// `None` for a text without fields.
fn dialect(text: &str, file_name: &str) -> Option<Dialect> {
    let mut fields = text.lines().filter_map(|line| field(0, line));
    let first = fields.find(|field| !VOCABULARY.openssl.between.has(field.name))?;
    Some(if VOCABULARY.openssl.openers.has(first.name) && first.bytes().is_err() {
        Dialect::OpenSsl
    } else if file_name.ends_with(".vec") || fields.take(8).any(|field| field.name == "Out") {
        Dialect::Botan
    } else {
        Dialect::Nist
    })
}

/// Blank lines play no part in this, since they come and go when text is pasted.
fn starts_another(
    dialect: Dialect,
    record: &[RawField<'_>],
    next: &RawField<'_>,
) -> Result<bool, Flaw> {
    let is_repeated = record.iter().any(|earlier| earlier.is(next.name));
    let is_closed = matches!(record, [_, .., end] if VOCABULARY.botan.closers.has(end.name));
    match dialect {
        Dialect::OpenSsl => Ok(VOCABULARY.openssl.openers.has(next.name)),
        Dialect::Botan if is_closed => Ok(true),
        _ if next.is("COUNT") => Ok(true),
        _ if is_repeated && record[0].is("COUNT") => Err(Flaw::new(
            next.line,
            format!("a second {} in one record; is a COUNT line missing?", next.name),
        )),
        _ => Ok(is_repeated),
    }
}

/// Lets `settings` hold for the records that follow, until they are set again.
fn set<'a>(context: &mut Vec<RawField<'a>>, settings: Vec<RawField<'a>>) -> Result<(), Flaw> {
    let Some(line) = settings.first().map(|first| first.line) else { return Ok(()) };
    within_limit(line, settings.len())?;
    context.retain(|old| !settings.iter().any(|new| new.is(old.name)));
    context.extend(settings);
    within_limit(line, context.len())
}

/// The settings in `[Alen = 0, Tlen = 16]`, `[P-256,SHA-1]` or `[AES-128/CCM(8,2)]`.
fn section(line: usize, text: &str, dialect: Dialect) -> Vec<RawField<'_>> {
    if dialect == Dialect::Botan {
        return vec![RawField::new(line, "ALGORITHM", text)];
    }
    let is_curve = |word: &str| {
        let size = word.strip_prefix(['P', 'K', 'B', 'p', 'k', 'b']).unwrap_or_default();
        matches!(size.trim_start_matches('-').parse(), Ok(100..1000))
    };
    let settings = text.split(',').map(str::trim).filter_map(|word| match word.split_once('=') {
        Some((name, value)) => Some(RawField::new(line, name.trim(), value.trim())),
        None if is_curve(word) => Some(RawField::new(line, "CURVE", word)),
        None => word.to_lowercase().starts_with("sha").then(|| RawField::new(line, "HASH", word)),
    });
    settings.collect()
}

/// Gives OpenSSL's fields the names that they have elsewhere.
fn from_openssl(record: &mut [RawField<'_>]) {
    record[0].name = "ALGORITHM";
    for field in record {
        // `Ctrl.salt = hexsalt:0001`, `Ctrl.salt = salt:text` or `Ctrl.digest = digest:SHA256`
        if let (true, &std::borrow::Cow::Borrowed(value)) =
            (field.name.starts_with("Ctrl"), &field.value)
            && let Some((name, value)) = value.split_once(':')
        {
            let notation = if name.starts_with("hex") { Notation::Hex } else { Notation::Text };
            let name = if name == "digest" { "ALGORITHM" } else { name.trim_start_matches("hex") };
            *field = RawField { notation, ..RawField::new(field.line, name, value) };
        } else if field.is("Count") {
            field.name = "Ncopy";
        }
    }
}

/// The lines that mean something. Anything may stand before the first field.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut in_title = true;
    text.lines().zip(1..).filter_map(move |(whole, line)| {
        let content = whole.split('#').next().unwrap_or_default().trim();
        if let Some(settings) = content.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            return Some(Line::Section(line, settings));
        }
        match field(line, whole) {
            _ if is_step(whole, content) => None,
            Some(field) if VOCABULARY.openssl.between.has(field.name) => None,
            Some(field) => {
                in_title = false;
                Some(Line::Field(field))
            }
            None if content.is_empty() || in_title => None,
            None if content.eq_ignore_ascii_case("FAIL") => {
                Some(Line::Field(RawField::new(line, "Result", "F")))
            }
            None => Some(Line::Stray(line)),
        }
    })
}

/// `NAME = value`, `NAME = "text"`, or a known name with a colon and hex.
fn field(line: usize, text: &str) -> Option<RawField<'_>> {
    let (name, rest) = text.split_once(['=', ':'])?;
    let has_colon = text[name.len()..].starts_with(':');
    let (name, value) = (name.trim(), rest.split('#').next().unwrap_or_default().trim());
    let is_name = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let is_known = || VOCABULARY.spells(name) || name.eq_ignore_ascii_case("COUNT");
    let is_value = || hex_bytes(value).is_ok() || value.parse::<u64>().is_ok();
    if !is_name || has_colon && !(is_known() && is_value()) {
        return None;
    }
    let quoted = rest.trim().strip_prefix('"').and_then(|rest| Some(rest.rsplit_once('"')?.0));
    Some(match quoted.or(VOCABULARY.texts.has(name).then_some(rest.trim())) {
        Some(text) => RawField { notation: Notation::Text, ..RawField::new(line, name, text) },
        None => RawField::new(line, name, value),
    })
}

/// Whether a line is one of the first steps of a Monte Carlo record, which NIST's `.txt` files indent
/// before its output. The output depends on them all.
fn is_step(line: &str, content: &str) -> bool {
    let name = content.split([' ', '\t', '=']).next().unwrap_or_default();
    name.eq_ignore_ascii_case("intermediate")
        || line.starts_with('\t')
            && ["i", "M", "MDi"].iter().any(|step| step.eq_ignore_ascii_case(name))
}
