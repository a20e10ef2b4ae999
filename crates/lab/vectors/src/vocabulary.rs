//! The words of known-answer files. vocabulary.toml holds and explains them.

use serde::Deserialize;
use std::{collections::BTreeMap, sync::LazyLock};

pub static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    toml::from_str(include_str!("../vocabulary.toml")).expect("the tests read vocabulary.toml")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    spellings: Vec<Spellings>,
    pub numbers: Spellings,
    pub texts: Spellings,
    pub notes: Spellings,
    pub preambles: Spellings,
    pub algorithms: Spellings,
    pub hashes: Spellings,
    pub other_modes: Spellings,
    pub verdicts: Verdicts,
    pub openssl: OpenSsl,
    pub botan: Botan,
    pub kinds: BTreeMap<String, KindFields>,
    pub lengths: BTreeMap<String, StatedLength>,
    pub only: BTreeMap<String, Vec<String>>,
    pub encodings: BTreeMap<String, String>,
    pub joined: BTreeMap<String, Vec<String>>,
    pub names: Names,
}

#[derive(Deserialize)]
pub struct Verdicts {
    pub fields: Spellings,
    pub valid: Spellings,
    pub invalid: Spellings,
    pub either: Spellings,
}

#[derive(Deserialize)]
pub struct OpenSsl {
    pub openers: Spellings,
    pub between: Spellings,
}

#[derive(Deserialize)]
pub struct Botan {
    pub closers: Spellings,
    pub kept: Spellings,
}

#[derive(Deserialize)]
pub struct KindFields {
    pub fields: Spellings,
    #[serde(default)]
    pub needs: Spellings,
}

#[derive(Deserialize)]
pub struct StatedLength {
    pub of: String,
    pub bits: usize,
}

#[derive(Deserialize)]
pub struct Names {
    pub rewritten: Vec<(String, String)>,
}

/// Words that are written with spaces between them.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct Spellings(Vec<String>);

impl From<String> for Spellings {
    fn from(text: String) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }
}

impl Spellings {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|each| each.eq_ignore_ascii_case(word))
    }
}

impl Vocabulary {
    /// Whether `name` is a way to write some field.
    pub fn spells(&self, name: &str) -> bool {
        self.spellings.iter().any(|line| line.has(name))
    }
}

impl KindFields {
    /// The field of this kind that each spelling, in lower case, stands for.
    pub fn meanings(&'static self) -> BTreeMap<String, &'static str> {
        let mut meanings = BTreeMap::from_iter(self.fields.iter().map(|f| (f.to_lowercase(), f)));
        for field in self.fields.iter() {
            let lines = VOCABULARY.spellings.iter().filter(|line| line.has(field));
            for spelling in lines.flat_map(Spellings::iter) {
                meanings.entry(spelling.to_lowercase()).or_insert(field);
            }
        }
        meanings
    }
}

/// The fields that a record of `kind` may have, in the order in which they are written.
pub fn fields_of(kind: scruple_catalog::Kind) -> impl Iterator<Item = &'static str> {
    VOCABULARY.kinds[kind.name()].fields.iter()
}
