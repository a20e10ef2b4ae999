//! Finds a chip by its name as people type it, in the files of probe-rs's registry. Reading those
//! takes a moment, where compiling probe-rs would take minutes.

use crate::Family;
use scruple_targets::Core;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, fs, io, ops::Range, path::Path};

const MOST_LISTED: usize = 8;
const MOST_SUGGESTED: usize = 5;
/// Where the architecture puts RAM. Flash on the chip lies below it.
const USUAL_RAM: u64 = 0x2000_0000;

/// One chip, or several that differ in their package or in the size of their memories.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// As the registry spells it.
    pub name: String,
    packages: Vec<String>,
    /// Such as `armv7em` or `riscv`.
    architecture: String,
    /// Its largest flash, or where that is on the board the most that it can address.
    pub flash_bytes: Option<u64>,
    /// The RAM in one piece at the usual address.
    pub ram_bytes: Option<u64>,
    /// The chips that the name stands for. The sizes are those of the smallest.
    pub count: usize,
}

/// Why a name gives no one chip.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message explains it and its fields")]
pub enum NoPart {
    #[error("unknown chip {typed:?}; the nearest names are {}", nearest.join(", "))]
    Unknown { typed: String, nearest: Vec<String> },
    #[error("{typed:?} fits several chips; say which: {}", candidates.join(", "))]
    Ambiguous { typed: String, candidates: Vec<String> },
    #[error("the {name} is not a Cortex-M chip: its core is {architecture}")]
    NotCortexM { name: String, architecture: String },
}

#[derive(Deserialize)]
struct Series {
    variants: Vec<Variant>,
}

#[derive(Deserialize)]
struct Variant {
    name: String,
    #[serde(default)]
    package_variants: Vec<String>,
    cores: Vec<VariantCore>,
    memory_map: Vec<Region>,
}

#[derive(Deserialize)]
struct VariantCore {
    #[serde(rename = "type")]
    architecture: String,
}

#[derive(Deserialize)]
enum Region {
    Nvm { range: Range<u64> },
    Ram { range: Range<u64> },
    Generic {},
}

/// These ranges of memory in order, with neighbours joined.
pub fn joined(ranges: impl Iterator<Item = Range<u64>>) -> Vec<Range<u64>> {
    let mut ranges = Vec::from_iter(ranges);
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        // An unaligned access across the start of the usual RAM faults, as two buses meet there.
        let joins = next.start <= kept.end && next.start != USUAL_RAM;
        kept.end = if joins { kept.end.max(next.end) } else { kept.end };
        joins
    });
    ranges
}

impl From<Variant> for Part {
    fn from(variant: Variant) -> Self {
        let of_kind = |wants_ram: bool| {
            joined(variant.memory_map.iter().filter_map(move |region| match region {
                Region::Nvm { range } if !wants_ram && range.start < USUAL_RAM => {
                    Some(range.clone())
                }
                Region::Ram { range } if wants_ram => Some(range.clone()),
                _ => None,
            }))
        };
        let largest = |ranges: Vec<Range<u64>>| {
            ranges
                .iter()
                .map(|range| (range.start == USUAL_RAM, range.end - range.start))
                .max()
                .map(|it| it.1)
        };
        Self {
            flash_bytes: largest(of_kind(false)),
            ram_bytes: largest(of_kind(true)),
            architecture: variant
                .cores
                .into_iter()
                .next()
                .map(|core| core.architecture)
                .unwrap_or_default(),
            name: variant.name,
            packages: variant.package_variants,
            count: 1,
        }
    }
}

/// Letters and digits in lower case, but for the registry's `x`, which stands for any.
fn letters(name: &str, is_registrys: bool) -> Vec<Option<char>> {
    // Microchip's own documents leave out the AT.
    let name = name.trim();
    let name = if name.to_lowercase().starts_with("atsam") { &name[2..] } else { name };
    let kept = name.chars().filter(|letter| letter.is_alphanumeric());
    kept.map(|letter| (!is_registrys || letter != 'x').then(|| letter.to_ascii_lowercase()))
        .collect()
}

impl Part {
    /// Every chip in the registry's `folder` of YAML files.
    pub fn read_all(folder: &Path) -> io::Result<Vec<Self>> {
        let mut parts = Vec::new();
        for file in fs::read_dir(folder)? {
            let series: Series =
                yaml_serde::from_slice(&fs::read(file?.path())?).map_err(io::Error::other)?;
            parts.extend(series.variants.into_iter().map(Self::from));
        }
        parts.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(parts)
    }

    /// Its family, if anything more than its architecture is known.
    pub fn family(&self) -> Option<&'static Family> {
        Family::of(&self.name)
    }

    /// Its family's core, or else the commonest one of its architecture.
    pub fn core(&self) -> Option<Core> {
        let commonest = match &*self.architecture {
            "armv6m" => Core::M0Plus,
            "armv7m" => Core::M3,
            "armv7em" => Core::M4,
            "armv8m" => Core::M33,
            _ => return None,
        };
        Some(self.family().map_or(commonest, |family| family.core))
    }

    /// The chip among `parts` whose name is `typed`: whole, with more after it such as a package and
    /// a temperature range, or without its end.
    pub fn find(parts: &[Self], typed: &str) -> Result<Self, NoPart> {
        if let Some((name, architecture)) = crate::family::other_architecture(typed) {
            return Err(NoPart::NotCortexM {
                name: name.clone(),
                architecture: architecture.clone(),
            });
        }
        let wanted = letters(typed, false);
        let spellings = || {
            let names = parts.iter().flat_map(|part| {
                [&part.name].into_iter().chain(&part.packages).map(move |name| (part, name))
            });
            names.map(|(part, name)| (part, letters(name, true)))
        };
        let agrees = |known: &[Option<char>]| {
            known.iter().zip(&wanted).all(|(known, typed)| known.is_none() || known == typed)
        };
        let is_digit = |letter: Option<&Option<char>>| matches!(letter, Some(Some('0'..='9')));
        // A name may not end inside a number: an LPC55 is no LPC5, nor the other way round.
        let splits = |letters: &[Option<char>], at: usize| {
            is_digit(letters.get(at)) && is_digit(letters.get(at.wrapping_sub(1)))
        };
        let whole = spellings().filter(|(_, known)| {
            known.len() <= wanted.len() && agrees(known) && !splits(&wanted, known.len())
        });
        let longer = Vec::from_iter(
            spellings().filter(|(_, known)| known.len() > wanted.len() && agrees(known)),
        );
        let exact = whole.max_by_key(|(_, known)| known.len());
        let found = match (exact, &longer[..]) {
            (Some((part, known)), _) if known.len() == wanted.len() || longer.is_empty() => {
                part.clone()
            }
            (_, []) => {
                return Err(NoPart::Unknown {
                    typed: typed.into(),
                    nearest: nearest(parts.iter().map(|part| &part.name), typed),
                });
            }
            (_, [(first, _), ..]) => {
                let is_alike = |(part, known): &(&Self, Vec<_>)| {
                    (part.family(), part.core()) == (first.family(), first.core())
                        && !splits(known, wanted.len())
                };
                let names = BTreeSet::from_iter(longer.iter().map(|(part, _)| &*part.name));
                let has_number = wanted.iter().any(|letter| is_digit(Some(letter)));
                if names.len() > 1
                    && !(has_number && longer.iter().all(is_alike) && one_line(&names))
                {
                    return Err(NoPart::Ambiguous {
                        typed: typed.into(),
                        candidates: listed(&names),
                    });
                }
                let least = |size: fn(&Self) -> Option<u64>| {
                    longer.iter().filter_map(|(part, _)| size(part)).min()
                };
                let shared =
                    |at: &usize| names.iter().all(|name| name.get(..*at) == first.name.get(..*at));
                let end = (0..=first.name.len()).rfind(shared).unwrap_or(0);
                let name = if names.len() > 1 {
                    first.name[..end].trim_end_matches(['_', 'x', 'A'])
                } else {
                    &first.name
                };
                Self {
                    name: name.into(),
                    flash_bytes: least(|part| part.flash_bytes),
                    ram_bytes: least(|part| part.ram_bytes),
                    count: names.len(),
                    ..(*first).clone()
                }
            }
        };
        match found.core() {
            Some(_) => Ok(found),
            None => Err(NoPart::NotCortexM { name: found.name, architecture: found.architecture }),
        }
    }
}

/// The name up to the end of its first number of three digits or more, if it has one.
fn line_of(name: &str) -> &str {
    let ends_number = |at: &usize| {
        name.as_bytes()[at - 3..*at].iter().all(u8::is_ascii_digit)
            && !name.as_bytes().get(*at).is_some_and(u8::is_ascii_digit)
    };
    (3..=name.len()).find(ends_number).map_or(name, |end| &name[..end])
}

/// Whether these names are of one model, or do not number it in a way that would tell.
fn one_line(names: &BTreeSet<&str>) -> bool {
    let lines = BTreeSet::from_iter(
        names.iter().map(|name| line_of(name)).filter(|line| !names.contains(line)),
    );
    lines.len() <= 1
}

fn listed(names: &BTreeSet<&str>) -> Vec<String> {
    let lines = BTreeSet::from_iter(names.iter().map(|name| line_of(name)));
    let names = if lines.len() > 1 { &lines } else { names };
    let step = names.len().div_ceil(MOST_LISTED);
    let shown = names.iter().step_by(step).map(|name| name.to_string());
    shown.chain((step > 1).then(|| format!("and others, {} in all", names.len()))).collect()
}

/// The few of the chips' `names` that start most like `typed`, since users leave out the package.
pub fn nearest<'a>(names: impl Iterator<Item = &'a String>, typed: &str) -> Vec<String> {
    let typed = typed.trim().to_lowercase();
    let mut names = Vec::from_iter(names);
    names.sort_by_cached_key(|known| {
        let start = String::from_iter(known.to_lowercase().chars().take(typed.chars().count()));
        (strsim::damerau_levenshtein(&typed, &start), known.len())
    });
    names.dedup();
    names.into_iter().take(MOST_SUGGESTED).cloned().collect()
}
