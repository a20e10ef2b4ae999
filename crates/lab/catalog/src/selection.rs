//! Finds primitives by id or glob.

use crate::{Catalog, Implementation, Primitive, Protocol};
use std::collections::BTreeSet;
use wildmatch::WildMatch;

/// So many names that have the given words are listed.
const MOST_LISTED: usize = 6;

/// A name that is not among the known ones. Its message has a hint only where one is likely right.
#[derive(Debug, thiserror::Error)]
#[error("unknown {what} {given:?}{hint}")]
pub struct UnknownName {
    what: &'static str,
    given: String,
    hint: String,
}

impl UnknownName {
    /// Says that `given` is no `what`, and lists those of `known` that have all its words, or else
    /// the one that a slip of the finger would explain.
    pub fn new<'a>(
        what: &'static str,
        given: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let (mut known, wanted) = (Vec::from_iter(known), words(given));
        known.sort_by_key(|name| name.len());
        let has_words = |name: &&str| wanted.iter().all(|word| words(name).contains(word));
        let fuller = Vec::from_iter(known.iter().copied().filter(has_words));
        let hint = match (&fuller[..], misspelt(given, &known)) {
            ([], None) => String::new(),
            (&[name], _) | ([], Some(name)) => format!("; the nearest is {name}"),
            (names, _) if names.len() <= MOST_LISTED => format!("; there are {}", names.join(", ")),
            (names, _) => format!("; there are {} and more", names[..MOST_LISTED].join(", ")),
        };
        Self { what, given: given.to_owned(), hint }
    }
}

/// The runs of letters and of digits in `name`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.to_lowercase().replace('+', "-plus-").chars());
    let class = |letter: &char| (letter.is_alphabetic(), letter.is_numeric());
    let runs = letters.chunk_by(|a, b| class(a) == class(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// A name with the same digits and nearly the same letters. Other digits mean another primitive.
fn misspelt<'a>(given: &str, known: &[&'a str]) -> Option<&'a str> {
    let digits = |name: &str| String::from_iter(name.matches(char::is_numeric));
    let letters = words(given).concat();
    let distance = |name: &&str| strsim::damerau_levenshtein(&letters, &words(name).concat());
    let alike = known.iter().copied().filter(|name| digits(name) == digits(given));
    alike.min_by_key(distance).filter(|name| distance(name) <= 1 + letters.len() / 10)
}

impl Catalog {
    /// The primitive with this id, whatever its case and punctuation: `AES128` is `aes-128`.
    pub fn get(&self, id: &str) -> Result<&Primitive, UnknownName> {
        let ids = self.primitives.iter().map(|primitive| &*primitive.id);
        let as_typed = || {
            let letters = words(id).concat();
            let mut alike =
                self.primitives.iter().filter(|each| words(&each.id).concat() == letters);
            alike.next().filter(|_| alike.next().is_none())
        };
        self.exactly(id).or_else(as_typed).ok_or_else(|| UnknownName::new("primitive", id, ids))
    }

    /// The primitive with the very id that a stored row or another entry has.
    pub fn exactly(&self, id: &str) -> Option<&Primitive> {
        self.primitives.iter().find(|primitive| primitive.id == id)
    }

    /// That primitive, with its implementation called `name`.
    pub fn implementation(&self, id: &str, name: &str) -> Option<(&Primitive, &Implementation)> {
        let primitive = self.exactly(id)?;
        Some((primitive, primitive.implementation(name)?))
    }

    /// The hash that a signature system runs over its message.
    pub fn hash_of(&self, primitive: &Primitive) -> Option<&Primitive> {
        self.exactly(&primitive.message_hash.as_ref()?.id)
    }

    /// `primitives`, and then the hashes whose figures price their long messages.
    pub fn with_hashes<'a>(&'a self, primitives: &[&'a Primitive]) -> Vec<&'a Primitive> {
        let hashes = primitives.iter().filter_map(|primitive| self.hash_of(primitive));
        primitives.iter().copied().chain(hashes).collect()
    }

    /// The protocol with this id or name, whatever its case and punctuation.
    pub fn protocol(&self, typed: &str) -> Result<&Protocol, UnknownName> {
        let is_typed = |name: &String| words(name).concat() == words(typed).concat();
        let found = self.protocols.iter().find(|each| is_typed(&each.id) || is_typed(&each.name));
        let ids = Vec::from_iter(self.protocols.iter().map(|each| &*each.id));
        let hint = format!("; there are {}", ids.join(", "));
        found.ok_or_else(|| UnknownName { what: "protocol", given: typed.into(), hint })
    }

    /// The primitives measured when nothing else is asked for.
    pub fn default_selection(&self) -> Vec<&Primitive> {
        self.primitives.iter().filter(|primitive| primitive.default).collect()
    }

    /// The primitives that match any of these ids or globs (`*`, `?`), each of which must match one.
    pub fn matching(&self, patterns: &[impl AsRef<str>]) -> Result<Vec<&Primitive>, UnknownName> {
        let mut chosen = BTreeSet::new();
        for pattern in patterns.iter().map(|pattern| pattern.as_ref().trim()) {
            let glob = WildMatch::new_case_insensitive(pattern);
            let mut hits = self.primitives.iter().filter(|each| glob.matches(&each.id)).peekable();
            if hits.peek().is_none() {
                chosen.insert(&self.get(pattern)?.id);
            }
            chosen.extend(hits.map(|each| &each.id));
        }
        Ok(self.primitives.iter().filter(|each| chosen.contains(&each.id)).collect())
    }
}
