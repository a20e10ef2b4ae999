//! What every syntax yields: records of named fields, not yet tied to a primitive.

use crate::{
    Claim,
    bytes::{described, hex_bytes},
    vocabulary::Spellings,
};
use std::borrow::Cow;

/// One `name = value` of a file, as it is written.
#[derive(Clone, Debug)]
pub struct RawField<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: Cow<'a, str>,
    pub notation: Notation,
}

/// How a value spells its bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Hex,
    Text,
    /// NESSIE's `1 million times "a"`.
    Described,
}

impl<'a> RawField<'a> {
    pub fn new(line: usize, name: &'a str, value: impl Into<Cow<'a, str>>) -> Self {
        Self { line, name, value: value.into(), notation: Notation::Hex }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The bytes of the value.
    pub fn bytes(&self) -> Result<Vec<u8>, Flaw> {
        match self.notation {
            Notation::Hex => hex_bytes(&self.value)
                .map_err(|error| self.flaw(&format!("is not whole bytes of hex: {error}"))),
            Notation::Text => Ok(self.value.as_bytes().into()),
            Notation::Described => described(&self.value)
                .ok_or_else(|| self.flaw("is not understood, or is over 16 MiB"))?
                .ok_or_else(|| Flaw::unchecked(self.line, NOT_WHOLE_BYTES)),
        }
    }

    /// The value as a decimal number.
    pub fn number<T: std::str::FromStr>(&self) -> Result<T, Flaw> {
        self.value.parse().map_err(|_| self.flaw("is not a decimal number"))
    }

    pub fn flaw(&self, predicate: &str) -> Flaw {
        Flaw::new(self.line, format!("{} {predicate}", self.name))
    }
}

/// The fields of one known answer.
#[derive(Default)]
pub struct Record<'a> {
    pub line: usize,
    /// Each of these must mean something.
    pub own: &'a [RawField<'a>],
    /// What sections and groups have set. Those that mean nothing to a primitive are passed over.
    pub context: &'a [RawField<'a>],
    pub claim: Claim,
    pub audience: Audience,
    /// Why the syntax knows already that it cannot be checked.
    pub unchecked: Option<&'static str>,
}

impl<'a> Record<'a> {
    pub fn fields(&self) -> impl Iterator<Item = &'a RawField<'a>> + use<'a> {
        self.own.iter().chain(self.context)
    }

    pub fn get(&self, name: &str) -> Option<&'a RawField<'a>> {
        self.fields().find(|field| field.is(name))
    }

    pub fn any_of(&self, names: &Spellings) -> Option<&'a RawField<'a>> {
        self.fields().find(|field| names.has(field.name))
    }
}

/// Whom a file was written for, which decides what in it is an error and what is merely not checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// This very primitive.
    #[default]
    Exact,
    /// All lengths of key, nonce and tag that a standard allows.
    Sweep,
    /// Some library, with all its algorithms and options.
    Suite,
}

/// Why a record gives no answer to check.
#[derive(Debug)]
pub struct Flaw {
    pub line: usize,
    pub text: String,
    /// From this audience on, the record is counted as not checked. Otherwise the file is wrong.
    pub usual_from: Option<Audience>,
}

pub const NOT_WHOLE_BYTES: &str = "a length that is not whole bytes";

impl Flaw {
    pub fn new(line: usize, text: impl Into<String>) -> Self {
        Self { line, text: text.into(), usual_from: None }
    }

    pub fn unchecked(line: usize, reason: impl Into<String>) -> Self {
        Self::new(line, reason).usual_in(Audience::Exact)
    }

    pub fn usual_in(self, audience: Audience) -> Self {
        Self { usual_from: Some(audience), ..self }
    }
}
