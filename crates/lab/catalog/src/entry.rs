//! Reads one family's entry.
//!
//! Each `[[primitive]]` starts from the facts in `[family]`. Its `type` replaces `{type}` in the
//! paths of its implementations, and `implementations.NAME = false` drops one of the family's.

use crate::{ConstantTime, Evidence, Kind, Primitive, Status, Target};
use serde::Deserialize;
use toml::{Table, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryFile {
    #[serde(default)]
    family: Table,
    primitive: Vec<Table>,
}

pub fn parse(family: &str, text: &str) -> Result<Vec<Primitive>, String> {
    let entry: EntryFile = toml::from_str(text).map_err(|error| error.to_string())?;
    let read = |own: Table| {
        let id = own.get("id").and_then(Value::as_str).unwrap_or("a primitive").to_owned();
        let mut facts = entry.family.clone();
        overlay(&mut facts, own);
        facts.insert("family".into(), family.into());
        list_implementations(&mut facts);
        let primitive: Primitive = facts.try_into().map_err(|error| format!("{id}: {error}"))?;
        match broken_rule(&primitive) {
            Some(rule) => Err(format!("{id}: {rule}")),
            None => Ok(primitive),
        }
    };
    entry.primitive.iter().cloned().map(read).collect()
}

fn overlay(base: &mut Table, own: Table) {
    for (key, value) in own {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(base)), Value::Table(own)) => overlay(base, own),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}

/// Turns the table of implementations into a list, `fast` first and peers last.
fn list_implementations(facts: &mut Table) {
    let type_name = facts.remove("type");
    let type_name = type_name.as_ref().and_then(Value::as_str).unwrap_or("{type}");
    let Some(Value::Table(by_name)) = facts.get("implementations") else { return };
    let mut kept: Vec<_> =
        by_name.iter().filter(|(_, value)| value.as_bool() != Some(false)).collect();
    kept.sort_by_key(|(name, _)| (name.starts_with("peer:"), *name != "fast"));
    let list = kept.into_iter().map(|(name, value)| {
        let mut value = value.clone();
        if let Value::Table(fields) = &mut value {
            name_type(fields, type_name);
            fields.insert("name".into(), name.as_str().into());
        }
        value
    });
    facts.insert("implementations".into(), Value::Array(list.collect()));
}

fn name_type(fields: &mut Table, type_name: &str) {
    for (_, field) in fields.iter_mut() {
        match field {
            Value::String(text) => *text = text.replace("{type}", type_name),
            Value::Table(variants) => name_type(variants, type_name),
            _ => {}
        }
    }
}

fn broken_rule(primitive: &Primitive) -> Option<&'static str> {
    let Primitive { id, kind, implementations, .. } = primitive;
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let known_targets = |claim: &ConstantTime| match claim {
        ConstantTime::Everywhere(_) => true,
        ConstantTime::On(targets) => {
            targets.iter().all(|t| Target::without_board().any(|known| known == *t))
        }
    };
    let texts = [&primitive.reason, &primitive.citation, &primitive.evidence_note];
    let lengths = [&primitive.key_bytes, &primitive.nonce_bytes, &primitive.tag_bytes];
    let rules = [
        (
            !id.is_empty() && id.chars().all(plain),
            "an id has lower-case letters, digits and hyphens only",
        ),
        (
            texts.iter().all(|text| !text.is_empty()),
            "reason, citation and evidence_note must say something",
        ),
        (primitive.block_bytes > 0 || kind.is_public_key(), "block_bytes must be at least 1"),
        (
            lengths.iter().all(|set| set.contains(set.measured())),
            "a measured length must be an allowed one",
        ),
        (
            match primitive.evidence {
                Evidence::Unavailable => implementations.is_empty() && !primitive.default,
                _ => primitive.implementation("fast").is_some(),
            },
            "an unavailable primitive has no implementation and is no default; any other has `fast`",
        ),
        (
            primitive.status != Status::Recommended || primitive.security_bits >= 112,
            "a recommended primitive has 112 bits of security or more",
        ),
        (
            implementations.iter().all(|each| !each.type_path.contains("{type}")),
            "`type` is missing, and an implementation's path needs it",
        ),
        (
            implementations.iter().all(|each| known_targets(&each.constant_time)),
            "constant_time lists only the host and modelled cores",
        ),
        (
            *kind == Kind::Block
                || implementations.iter().all(|each| each.encrypt_type.is_none() && !each.reversed),
            "only a block cipher takes encrypt_type and reversed",
        ),
    ];
    let mut rules = rules.into_iter().chain(primitive.public_key_rules());
    rules.find(|(holds, _)| !holds).map(|(_, rule)| rule)
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub const TOY: &str = r#"
        [family]
        kind = "block"
        status = "niche"
        reason = "A toy."
        citation = "None."
        evidence = "verified"
        evidence_note = "None."
        year = 2000
        structure = "SPN"
        block_bytes = 8
        security_bits = 80
        implementations.compact = { type = "toy::compact::{type}", constant_time = ["m4"] }
        implementations.fast = { type = "mode::Mode<toy::{type}>", constant_time = true }

        [[primitive]]
        id = "toy-80"
        name = "Toy-80"
        type = "Toy80"
        key_bytes = 10
        default = true

        [[primitive]]
        id = "toy-any"
        name = "Toy"
        type = "Toy"
        key_bytes = { measured = 16, min = 1, max = 56 }
        security_bits = 128
        implementations.compact = false
    "#;

    #[test]
    fn primitives_inherit_and_override_the_family() {
        let [short, any] = &parse("toy", TOY).unwrap()[..] else { panic!("two primitives") };
        assert_eq!((short.security_bits, any.security_bits), (80, 128));
        let [fast, compact] = &short.implementations[..] else { panic!("two implementations") };
        assert_eq!(fast.adapter_type(short), "adapters::Block<mode::Mode<toy::Toy80>>");
        assert_eq!(Vec::from_iter(fast.crates()), ["mode", "toy"]);
        let holds_on = |target: &str| compact.constant_time.holds_on(&target.parse().unwrap());
        assert!(holds_on("m4") && !holds_on("m3"));
        assert_eq!(any.implementations.len(), 1);
        assert!(any.implementations[0].adapter_type(any).ends_with("<toy::Toy>, true>"));
    }

    /// The first TOML block in a page of the manual.
    fn snippet(page: &str) -> &str {
        page.split("```toml").nth(1).unwrap().split("```").next().unwrap()
    }

    #[test]
    fn the_manuals_snippets_are_read() {
        let entry = snippet(include_str!("../../../../docs/adding-a-primitive.md"));
        assert_eq!(parse("toy", entry).unwrap()[0].id, "toy-128");
        let source = snippet(include_str!("../../../../docs/report.md"));
        assert_eq!(crate::published::parse(source).unwrap().tables[0].rows[0].id, "toy-128");
    }

    #[test]
    fn a_bad_entry_is_named_with_its_cause() {
        for (from, to, cause) in [
            ("year", "yaer", "unknown field `yaer`"),
            ("\"niche\"", "\"recommended\"", "112 bits"),
            ("\"verified\"", "\"unavailable\"", "no implementation"),
            ("[\"m4\"]", "[\"m5\"]", "lists only"),
            ("type = \"Toy80\"", "", "`type` is missing"),
        ] {
            let message = parse("toy", &TOY.replace(from, to)).unwrap_err();
            assert!(message.starts_with("toy-80: ") && message.contains(cause), "{message}");
        }
    }
}
