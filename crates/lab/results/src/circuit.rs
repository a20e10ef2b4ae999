//! The rows of the target `asic`, as circuits.

use crate::{
    Build, Case, Figure, Fingerprint, Measurement, Metric, Operation, Opt, Origin, Results, Run,
    Setting, Target,
};
use serde::Serialize;
use std::fmt;

/// How much of a cipher a circuit computes in a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Architecture {
    /// All of it.
    Unrolled,
    /// A round.
    Round,
    /// An S-box, or a bit.
    Serial,
}

impl Architecture {
    /// From the largest to the smallest.
    pub const ALL: [Self; 3] = [Self::Unrolled, Self::Round, Self::Serial];
}

/// What a circuit can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// It only encrypts.
    Encrypt,
    /// It also decrypts.
    Both,
}

impl Direction {
    /// The smaller first.
    pub const ALL: [Self; 2] = [Self::Encrypt, Self::Both];

    /// Its name in print.
    pub fn title(self) -> &'static str {
        if self == Self::Both { "both ways" } else { "encrypt only" }
    }
}

/// Which of a primitive's circuits. Its rows have its [display](fmt::Display) form, such as
/// `round-both`, for their implementation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Form {
    /// How much it computes in a cycle.
    pub architecture: Architecture,
    /// What it can do.
    pub direction: Direction,
    /// What sets it apart from the usual one, such as `table`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
}

impl Form {
    fn parse(name: &str) -> Option<Self> {
        let ((first, rest), (_, last)) = (name.split_once('-')?, name.rsplit_once('-')?);
        Some(Self {
            architecture: Architecture::ALL.into_iter().find(|it| it.to_string() == first)?,
            direction: Direction::ALL.into_iter().find(|it| it.to_string() == last)?,
            variant: rest.rsplit_once('-').map(|(variant, _)| variant.into()),
        })
    }

    /// Its architecture and variant, in print.
    pub fn title(&self) -> String {
        let variant = self.variant.as_ref().map(|name| format!(", {name} S-box"));
        format!("{}{}", self.architecture, variant.unwrap_or_default())
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = self.variant.as_ref().map(|name| format!("-{name}")).unwrap_or_default();
        write!(formatter, "{}{variant}-{}", self.architecture, self.direction)
    }
}

/// What one circuit costs in one library of cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CircuitCost {
    /// The area of the core, in two-input NAND gates.
    pub gates: u64,
    /// The same with the APB interface, which holds the key and the block.
    pub gates_with_bus: u64,
    /// From the start of one block that is encrypted to that of the next.
    pub cycles: u64,
    /// The same for decryption.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decrypt_cycles: Option<u64>,
    /// What an AEAD adds for each message: its initialisation and its tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message_cycles: Option<u64>,
    /// The critical path, in the library's unit.
    pub delay: f64,
    /// How often cells switch for a block: an estimate that stands in for energy.
    pub toggles: u64,
    /// The core's leakage, where the library gives any, in its unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leakage: Option<f64>,
}

impl CircuitCost {
    /// The time to encrypt a block at the fastest clock, in the library's unit.
    pub fn latency(&self) -> f64 {
        self.cycles as f64 * self.delay
    }

    /// The bits that are then encrypted in 1,000 of that unit: Mbit/s, if it is a nanosecond.
    pub fn throughput(&self, block_bytes: usize) -> f64 {
        8e3 * block_bytes as f64 / self.latency()
    }
}

impl Setting {
    /// That of circuits which `yosys` maps to `library`. Its `flags` name the library's units.
    pub fn of_circuits(yosys: String, library: &str, delay: &str, leakage: Option<&str>) -> Self {
        let leakage = leakage.map(|unit| format!(", leakage in {unit}")).unwrap_or_default();
        Self {
            target: Target::Asic,
            core: None,
            origin: Origin::Modelled,
            cpu: library.into(),
            compiler: yosys,
            flags: format!("delay in {delay}{leakage}"),
            wait_states: None,
        }
    }

    /// The unit of delay in [such a setting](Self::of_circuits).
    pub fn delay_unit(&self) -> Option<&str> {
        self.flags.strip_prefix("delay in ")?.split(',').next()
    }
}

/// The figures of one circuit in one setting.
#[derive(Clone, Debug, Serialize)]
pub struct Circuit<'a> {
    /// The run that made them. Its `cpu` is the library, and its `flags` name the units.
    #[serde(skip)]
    pub run: &'a Run,
    /// The primitive's id.
    pub primitive: &'a str,
    /// Which of its circuits.
    #[serde(flatten)]
    pub form: Form,
    /// The figures.
    #[serde(flatten)]
    pub cost: CircuitCost,
}

impl<'a> Circuit<'a> {
    /// `None` unless `build` has all the rows of a circuit.
    fn of(build: &Build<'a>) -> Option<Self> {
        let form = Form::parse(build.implementation)?;
        let count = |operation, metric| Some(build.fixed(operation, metric)?.round() as u64);
        let cost = CircuitCost {
            gates: count(Operation::Encrypt, Metric::Gates)?,
            gates_with_bus: count(Operation::Encrypt, Metric::GatesWithBus)?,
            cycles: count(Operation::Encrypt, Metric::Cycles)?,
            decrypt_cycles: count(Operation::Decrypt, Metric::Cycles),
            message_cycles: count(Operation::KeySetup, Metric::Cycles),
            delay: build.fixed(Operation::Encrypt, Metric::Delay)?,
            toggles: count(Operation::Encrypt, Metric::Toggles)?,
            leakage: build.fixed(Operation::Encrypt, Metric::Leakage),
        };
        Some(Self { run: build.run, primitive: build.primitive, form, cost })
    }

    /// Its rows. Those that it cannot do without come last, so that a file that was cut short never
    /// holds a part of a circuit that looks whole.
    pub fn rows(&self, fingerprint: &Fingerprint) -> Vec<Measurement> {
        let (cost, count) = (&self.cost, |count: u64| Some(count as f64));
        let figures = [
            (Operation::Decrypt, Metric::Cycles, cost.decrypt_cycles.and_then(count)),
            (Operation::KeySetup, Metric::Cycles, cost.message_cycles.and_then(count)),
            (Operation::Encrypt, Metric::Leakage, cost.leakage),
            (Operation::Encrypt, Metric::Gates, count(cost.gates)),
            (Operation::Encrypt, Metric::GatesWithBus, count(cost.gates_with_bus)),
            (Operation::Encrypt, Metric::Cycles, count(cost.cycles)),
            (Operation::Encrypt, Metric::Delay, Some(cost.delay)),
            (Operation::Encrypt, Metric::Toggles, count(cost.toggles)),
        ];
        let build = (self.primitive, &*self.form.to_string(), Opt::Smallest);
        let row = |(operation, metric, value): (_, _, Option<f64>)| {
            let figure =
                Figure::new(Case::without_length(operation), metric, "verilog", vec![value?]);
            Some(figure.into_row(self.run, build, fingerprint))
        };
        figures.into_iter().filter_map(row).collect()
    }
}

impl Results {
    /// The circuits among the rows, sorted by setting and id. Call [`newest`](Self::newest) first.
    pub fn circuits(&self) -> Vec<Circuit<'_>> {
        let builds = self.builds();
        let on_asic = builds.iter().filter(|build| build.run.setting.target == Target::Asic);
        on_asic.filter_map(Circuit::of).collect()
    }
}
