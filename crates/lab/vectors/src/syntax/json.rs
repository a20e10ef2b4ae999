//! Wycheproof's and ACVP's JSON: `testGroups`, each with its settings and its `tests`.

use super::OnRecord;
use crate::record::{Audience, Flaw, Notation, RawField, Record};
use serde::Deserialize;
use std::{borrow::Cow, collections::BTreeMap};

/// Its keys point into the text, and so tell their lines.
type Object<'a> = BTreeMap<&'a str, Json<'a>>;

#[derive(Deserialize)]
#[serde(untagged)]
enum Json<'a> {
    Text(#[serde(borrow)] Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Object<'a>),
    Other(serde_json::Value),
}

impl<'a> Json<'a> {
    fn objects(&self) -> Vec<&Object<'a>> {
        match self {
            Self::Object(object) => vec![object],
            Self::List(items) => items.iter().flat_map(Self::objects).collect(),
            _ => Vec::new(),
        }
    }
}

pub fn is_this_layout(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '[').starts_with('{')
}

pub fn read(text: &str, receive: OnRecord<'_>) -> Result<(), Flaw> {
    let document: Json<'_> = serde_json::from_str(text)
        .map_err(|error| Flaw::new(error.line().max(1), format!("this is not JSON: {error}")))?;
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(_, end)| end.as_ptr()));
    let line_of = |key: &str| line_ends.partition_point(|&end| end < key.as_ptr()) + 1;
    // ACVP's server sends a list, whose first item is its version.
    let mut sets = document.objects();
    sets.retain(|set| set.contains_key("testGroups"));
    if sets.is_empty() {
        return Err(Flaw::new(1, "expected Wycheproof's or ACVP's JSON, which has `testGroups`"));
    }
    for set in sets {
        for group in set["testGroups"].objects() {
            let mut context = fields(group, &line_of);
            context.extend(fields(set, &line_of).into_iter().filter(|each| each.is("algorithm")));
            for test in group.get("tests").map(Json::objects).unwrap_or_default() {
                let own = fields(test, &line_of);
                let line = own.first().map_or(1, |field| field.line);
                let audience = Audience::Suite;
                receive(Record {
                    line,
                    own: &own,
                    context: &context,
                    audience,
                    ..Record::default()
                })?;
            }
        }
    }
    Ok(())
}

/// The plain values of `object`, and of the keys within it, in the order of the text.
fn fields<'a>(object: &'a Object<'_>, line_of: &impl Fn(&str) -> usize) -> Vec<RawField<'a>> {
    let mut all = Vec::new();
    for (&key, value) in object {
        let name = match key {
            // Our ML-KEM and ML-DSA keep the seed as their secret key.
            "seed" => "privateSeed",
            "sk" => "expandedKey",
            // The signer's key is no part of a test of verification.
            "d" if object.contains_key("r") && !object.contains_key("k") => continue,
            key => key,
        };
        let mut field = match value {
            Json::Text(text) => RawField::new(line_of(key), name, text.trim()),
            Json::Other(other) if !other.is_null() => {
                RawField::new(line_of(key), name, other.to_string())
            }
            Json::Object(inner) if key.ends_with("Key") => {
                all.extend(fields(inner, line_of));
                continue;
            }
            Json::List(_) => RawField::new(line_of(key), name, "a list"),
            _ => continue,
        };
        // ACVP writes a password as it is, and Wycheproof in hex.
        if key == "password" && !object.contains_key("result") {
            field.notation = Notation::Text;
        }
        all.push(field);
    }
    all.sort_by_key(|field| field.line);
    all
}
