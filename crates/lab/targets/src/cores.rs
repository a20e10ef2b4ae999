//! The table of cores. A new core is a row here; to be modelled, it needs timing rules too.

use crate::UnknownTarget;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

struct CoreFacts {
    name: &'static str,
    title: &'static str,
    architecture: InstructionSet,
    /// The PARTNO field of its CPUID register.
    part_number: u32,
    standing: Standing,
}

/// How far the simulator goes for a core.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// It runs the code, and has no timing for it.
    Untimed,
    /// It has timing, and the baseline has what is recommended.
    Modelled,
    /// The core is also measured unasked, and the baseline has everything.
    Usual,
}

macro_rules! cores {
    ($($core:ident: $name:literal, $title:literal, $architecture:ident, $part:literal, $standing:ident;)*) => {
        /// A processor core.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Core { $(#[doc = $title] #[serde(rename = $name)] $core,)* }

        impl Core {
            /// Every core.
            pub const ALL: &[Self] = &[$(Self::$core),*];

            const fn row(self) -> CoreFacts {
                match self {$(Self::$core => CoreFacts {
                    name: $name,
                    title: $title,
                    architecture: InstructionSet::$architecture,
                    part_number: $part,
                    standing: Standing::$standing,
                },)*}
            }
        }
    };
}

cores! {
    //      name      title         architecture  part   standing
    M0:     "m0",     "Cortex-M0",  V6M,          0xc20, Modelled;
    M0Plus: "m0plus", "Cortex-M0+", V6M,          0xc60, Usual;
    M3:     "m3",     "Cortex-M3",  V7M,          0xc23, Usual;
    M4:     "m4",     "Cortex-M4",  V7EM,         0xc24, Usual;
    M7:     "m7",     "Cortex-M7",  V7EM,         0xc27, Untimed;
    M23:    "m23",    "Cortex-M23", V8MBaseline,  0xd20, Untimed;
    M33:    "m33",    "Cortex-M33", V8MMainline,  0xd21, Modelled;
    M55:    "m55",    "Cortex-M55", V8MMainline,  0xd22, Untimed;
    M85:    "m85",    "Cortex-M85", V8MMainline,  0xd23, Untimed;
}

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "Arm's names")]
pub enum InstructionSet {
    V6M,
    V7M,
    V7EM,
    V8MBaseline,
    V8MMainline,
}

impl InstructionSet {
    /// Its Rust target, and the other instruction sets whose code it runs.
    const fn facts(self) -> (&'static str, &'static [Self]) {
        use InstructionSet::*;
        match self {
            V6M => ("thumbv6m-none-eabi", &[]),
            V7M => ("thumbv7m-none-eabi", &[V6M]),
            V7EM => ("thumbv7em-none-eabi", &[V6M, V7M]),
            V8MBaseline => ("thumbv8m.base-none-eabi", &[V6M]),
            V8MMainline => ("thumbv8m.main-none-eabi", &[V6M, V7M, V7EM, V8MBaseline]),
        }
    }
}

impl Core {
    /// Those that the simulator has timing rules for.
    pub fn modelled() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|core| core.is_modelled())
    }

    /// Whether it is one of those.
    pub const fn is_modelled(self) -> bool {
        !matches!(self.row().standing, Standing::Untimed)
    }

    /// Whether it is measured when no target is named, with the whole catalogue in the baseline.
    pub const fn is_usual(self) -> bool {
        matches!(self.row().standing, Standing::Usual)
    }

    /// The PARTNO field of its CPUID register.
    pub const fn part_number(self) -> u32 {
        self.row().part_number
    }

    /// Its name in results and on the command line, such as `m0plus`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name in print, such as `Cortex-M0+`.
    pub const fn title(self) -> &'static str {
        self.row().title
    }

    /// Its instruction set.
    pub const fn architecture(self) -> InstructionSet {
        self.row().architecture
    }

    /// The target that its code is built for.
    pub const fn rust_target(self) -> &'static str {
        self.architecture().facts().0
    }

    /// Whether it can have the DWT's cycle counter. The others count with SysTick.
    pub const fn has_cycle_counter(self) -> bool {
        !matches!(self.architecture(), InstructionSet::V6M | InstructionSet::V8MBaseline)
    }

    /// Whether it has every instruction of code that is built for `other`.
    pub fn runs_code_of(self, other: Self) -> bool {
        let (ours, theirs) = (self.architecture(), other.architecture());
        ours == theirs || ours.facts().1.contains(&theirs)
    }

    /// The core whose CPUID register holds this.
    pub fn from_cpuid(cpuid: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|core| core.part_number() == cpuid >> 4 & 0xfff)
    }

    /// The modelled core on which claims about this one are made: itself, or one that runs the
    /// same code with the same multiplier. Only the M0 has such a twin, the M0+.
    pub fn for_claims(self) -> Self {
        if self == Self::M0 { Self::M0Plus } else { self }
    }

    /// Reads the name of a core that the simulator has.
    pub fn parse_modelled(text: &str) -> Result<Self, UnknownTarget> {
        let problem = match text.parse::<Self>() {
            Ok(core) if core.is_modelled() => return Ok(core),
            Ok(core) => format!("there is no model of the {core}"),
            Err(unknown) => unknown.problem,
        };
        Err(UnknownTarget::new(problem, Self::modelled().map(Self::name)))
    }
}

/// Takes `m0plus`, `M0+`, `cortex-m4`, `Cortex-M4F`, and a Rust target for the first modelled core
/// that is built for it.
impl FromStr for Core {
    type Err = UnknownTarget;

    fn from_str(text: &str) -> Result<Self, UnknownTarget> {
        let typed = text.trim().to_lowercase();
        let plain = typed.replace('+', "plus").replace(['-', '_', ' '], "");
        let name = plain.trim_start_matches("arm").trim_start_matches("cortex");
        let is_named = |core: &Self| core.name() == name.strip_suffix('f').unwrap_or(name);
        let is_built_for = |core: &Self| {
            let (target, typed) = (core.rust_target(), typed.strip_suffix("hf").unwrap_or(&typed));
            target == typed || target.split('-').next() == Some(typed)
        };
        let all = Self::ALL.iter().copied();
        let usual = all.clone().filter(|core| core.is_usual());
        let found = usual
            .chain(Self::modelled())
            .chain(all.clone())
            .find(|c| is_named(c) || is_built_for(c));
        found.ok_or_else(|| {
            UnknownTarget::new(format!("unknown core {text:?}"), all.map(Self::name))
        })
    }
}

impl fmt::Display for Core {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.title())
    }
}
