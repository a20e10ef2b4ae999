//! Where code runs: the one table of [`Core`]s, and the [`Target`] that every figure names.

mod cores;
mod flash;

pub use cores::{Core, InstructionSet};
pub use flash::{Cache, FlashPath};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, str::FromStr};

/// Where a figure was taken. Results files hold its [display](fmt::Display) form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// A chip, as probe-rs's registry spells it.
    Chip(String),
    /// The computer that runs the lab.
    Host,
    /// The simulator's model of a core, with no chip around it.
    Core(Core),
    /// A circuit of standard cells, as Yosys synthesises it.
    Asic,
}

/// A name that stands for no core, or for none that a command can use.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}; use {}", choices.join(", "))]
pub struct UnknownTarget {
    problem: String,
    choices: Vec<String>,
}

impl UnknownTarget {
    fn new(problem: String, choices: impl Iterator<Item = impl ToString>) -> Self {
        Self { problem, choices: choices.map(|choice| choice.to_string()).collect() }
    }
}

impl Target {
    /// Those that need no board: the host, then each modelled core.
    pub fn without_board() -> impl Iterator<Item = Self> {
        [Self::Host].into_iter().chain(Core::modelled().map(Self::Core))
    }

    /// Reads a stored name: whatever is not the host, a core or `asic` is a chip.
    pub fn stored(name: &str) -> Self {
        let core = Core::ALL.iter().find(|core| core.name() == name).copied().map(Self::Core);
        core.unwrap_or_else(|| match name {
            "host" => Self::Host,
            "asic" => Self::Asic,
            chip => Self::Chip(chip.into()),
        })
    }

    /// Its core, if the name alone says that.
    pub fn core(&self) -> Option<Core> {
        match *self {
            Self::Core(core) => Some(core),
            Self::Host | Self::Chip(_) | Self::Asic => None,
        }
    }

    /// Whether it is a chip.
    pub fn is_chip(&self) -> bool {
        matches!(self, Self::Chip(_))
    }

    /// Its name in print.
    pub fn title(&self) -> &str {
        match self {
            Self::Chip(name) => name,
            Self::Host => "Host",
            Self::Asic => "ASIC",
            Self::Core(core) => core.title(),
        }
    }
}

/// Reads `asic`, or one of [`Target::without_board`], as people type it.
impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(text: &str) -> Result<Self, UnknownTarget> {
        if let named @ (Self::Host | Self::Asic) = Self::stored(&text.trim().to_lowercase()) {
            return Ok(named);
        }
        let (core, all) = (Core::parse_modelled(text), Self::without_board().chain([Self::Asic]));
        core.map(Self::Core).map_err(|why| UnknownTarget::new(why.problem, all))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Chip(name) => name,
            Self::Host => "host",
            Self::Asic => "asic",
            Self::Core(core) => core.name(),
        })
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::stored(&name))
    }
}
