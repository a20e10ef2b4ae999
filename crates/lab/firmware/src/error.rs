use scruple_workload::protocol::Step;

/// Why one job gave no figures. The others go on.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// There is nothing to check it against, so it may not be timed.
    #[error("no known answer to check before timing: {0}")]
    NoAnswer(String),
    /// The compiler printed this.
    #[error("it does not build:\n{0}")]
    Build(String),
    /// It, or a crate under it, needs an operating system or a heap.
    #[error(
        "it needs {0}, which bare-metal firmware does not have; make the crate #![no_std] without \
         `alloc`, and turn off the default features of its dependencies"
    )]
    NeedsRuntime(&'static str),
    /// It is compiled only for cores with atomic compare-and-swap.
    #[error("it needs atomic instructions, which Cortex-M0 and M0+ lack; use an M3 or M4")]
    NeedsAtomics,
    /// The image with its plan does not fit the flash, or the half of RAM that stands in for that.
    #[error(
        "the image is too large for the flash, or for half the RAM where it runs from there; --memory-x gives another map"
    )]
    TooLargeForFlash,
    /// The state, the stack and the buffers do not fit the RAM.
    #[error("the state, the stack and the buffers do not fit the RAM; try shorter messages")]
    TooLargeForRam,
    /// It missed the known answer on this line of its vector file.
    #[error("wrong answer to the vector at line {0}")]
    WrongAnswer(usize),
    /// Going backward did not restore the message.
    #[error("wrong answer: going backward does not undo going forward on {}", lengths(.0))]
    NoRoundTrip(Step),
    /// A spoiled tag passed.
    #[error("wrong answer: a forged tag was accepted on {}", lengths(.0))]
    ForgeryAccepted(Step),
    /// The primitive does not take these lengths.
    #[error("on {}, {why}", lengths(step))]
    Refused {
        /// What was asked.
        step: Step,
        /// What it said.
        why: scruple_workload::Error,
    },
    /// The cycle counter gave this for a loop of a thousand turns.
    #[error("the cycle counter does not count: it gave {0} cycles for a loop of 1,000 turns")]
    DeadCounter(u32),
    /// The cycle counter has 32 bits, and wraps without a sign.
    #[error(
        "one call takes more cycles than the counter's 32 bits can safely hold; try shorter messages"
    )]
    CounterFull,
    /// The program faulted, panicked or did not end.
    #[error("the firmware stopped {0}")]
    Fault(String),
    /// On a board, a fault could not be handled.
    #[error(
        "the core locked up, as it does when the stack leaves RAM; check the memory map, and give `--memory-x` if it is wrong"
    )]
    LockUp,
    /// On a board, it did not end in time.
    #[error(
        "the firmware was still running after {seconds} s, at {place}; raise `--timeout` if the chip is slow, and check for a watchdog"
    )]
    Hang {
        /// Where it was.
        place: String,
        /// The limit.
        seconds: u64,
    },
    /// The mailbox is not this run's.
    #[error(
        "the firmware left no results of this run; on a board, check for a watchdog or another debugger"
    )]
    Stale,
    /// The file is not one of our images.
    #[error("the image is unusable: {0}")]
    BadImage(String),
}

fn lengths(step: &Step) -> String {
    match step.ad_bytes {
        0 => format!("{} bytes", step.bytes),
        ad_bytes => format!("{} bytes with {ad_bytes} of associated data", step.bytes),
    }
}
