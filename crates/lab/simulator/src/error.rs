//! Why an image did not load or did not finish.

use std::fmt;

use scruple_targets::Core;

/// Why an image could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file is damaged or of another format.
    #[error("not a linked 32-bit little-endian Arm ELF file ({0})")]
    NotArmElf(String),
    /// Part of the image has no memory to go to.
    #[error("the image puts {size} bytes at {address:#010x}, outside the simulated flash and RAM")]
    DoesNotFit {
        /// Where that part starts.
        address: u32,
        /// Its length in bytes.
        size: u32,
    },
    /// There is nowhere to start.
    #[error("the image has neither a vector table nor an entry point in its code")]
    NoEntry,
}

/// Why an image did not run to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// It did not start.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// It did not finish.
    #[error("it stopped {0}")]
    Stopped(#[from] Fault),
}

/// The host asked for memory that the machine does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {size} bytes at {address:#010x} are outside the simulated flash and RAM")]
pub struct Unmapped {
    /// The first address asked for.
    pub address: u32,
    /// How many bytes.
    pub size: usize,
}

/// An address in the image's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodePlace {
    /// The instruction's address.
    pub pc: u32,
    /// The demangled name of the function around it, if the image has symbols.
    pub function: Option<String>,
}

impl fmt::Display for CodePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#010x}", self.pc)?;
        match &self.function {
            Some(function) => write!(f, " in {function}"),
            None => Ok(()),
        }
    }
}

/// A run that ended anywhere but at a breakpoint. The image's own fault handlers never run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at {place}: {kind}")]
pub struct Fault {
    /// What went wrong.
    pub kind: FaultKind,
    /// The instruction that caused it.
    pub place: CodePlace,
}

/// What went wrong in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains it and its fields")]
pub enum FaultKind {
    #[error("instruction {encoding:#06x} is undefined or not simulated")]
    UnknownInstruction { encoding: u32 },
    #[error(
        "instruction {encoding:#06x} does not exist on {core}; was the image built for another core?"
    )]
    WrongCore { encoding: u32, core: Core },
    #[error(
        "instruction {encoding:#06x} is `{name}`; of floating point, only moves, loads and stores are simulated"
    )]
    FloatingPoint { encoding: u32, name: &'static str },
    #[error("the program aborted with a `udf` instruction")]
    Trap,
    #[error("unaligned access to {address:#010x}")]
    Unaligned { address: u32 },
    #[error("read from {address:#010x}, where nothing is simulated")]
    BadRead { address: u32 },
    #[error("write to {address:#010x}, which is not RAM")]
    BadWrite { address: u32 },
    #[error("jump to {address:#010x}, which is not Thumb code")]
    BadJump { address: u32 },
    #[error(
        "stack overflow: the stack pointer is {stack_pointer:#010x}, below its limit of {limit:#010x}"
    )]
    StackOverflow { stack_pointer: u32, limit: u32 },
    /// The machine is intact, and another run goes on from here.
    #[error("still running after {limit} instructions, with no breakpoint reached")]
    Runaway { limit: u64 },
    #[error("waiting for an interrupt that will never come")]
    Asleep,
}
