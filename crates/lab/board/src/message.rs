use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What the probe program is asked. Each answer is a `Result` of the type that [`ProbeLink`](crate::ProbeLink)
/// gives for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ProbeRequest {
    /// Looks up the chip of this name.
    Describe(String),
    /// Opens the probe with this selector, or the only one.
    Open(Option<String>),
    /// Connects the open probe to its chip.
    Attach(Attachment),
    /// Flashes a program and runs it.
    Run(BootImage),
}

/// An open debug probe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    /// Its product's name and its selector.
    pub name: String,
    /// Whether the simulator stands behind it.
    pub is_virtual: bool,
    /// Whether its board may hold firmware that someone would miss.
    pub may_hold_firmware: bool,
}

/// How to connect to a chip.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    /// Its name in the registry.
    pub chip: String,
    /// Whether to unlock a locked chip, which erases all of it.
    pub erase_locked: bool,
    /// Those of a virtual board's flash.
    pub wait_states: u8,
}

/// An image to run up to a `bkpt`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BootImage {
    /// Addresses, and what goes there.
    pub segments: Vec<(u32, Vec<u8>)>,
    /// Where its vector table is.
    pub vector_table: u32,
    /// The address and the length of what is read once it has halted.
    pub results: (u32, usize),
    /// The address of its RTT control block, if it prints.
    pub console: Option<u32>,
    /// How long it may run.
    pub time_limit: Duration,
}

/// How a program stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    /// By itself.
    Halted,
    /// It faulted where no fault can be handled.
    LockedUp,
    /// It was still running at its time limit.
    TimedOut,
    /// One call had nearly filled the cycle counter, which would wrap without a sign.
    CounterFull,
}

/// What a run left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// How it stopped.
    pub stop: Stop,
    /// Where.
    pub pc: u32,
    /// The bytes at [`BootImage::results`].
    pub results: Vec<u8>,
    /// What it printed.
    pub console: String,
}
