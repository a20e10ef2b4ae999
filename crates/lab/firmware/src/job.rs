use scruple_catalog::{Case, Field, Flow, Implementation, Kind, Operation, Primitive};
use scruple_results::{Metric, Opt};
use scruple_vectors::Vector;

/// Only a public-key system has the last.
pub const SIZES: [Metric; 5] = [
    Metric::FlashBytes,
    Metric::HelperBytes,
    Metric::StackBytes,
    Metric::StateBytes,
    Metric::HeapBytes,
];

/// What to measure of one implementation at one opt-level.
#[derive(Clone, Debug)]
pub struct Job<'a> {
    /// The primitive.
    pub primitive: &'a Primitive,
    /// One of its implementations.
    pub implementation: &'a Implementation,
    /// The hash of a public-key system, if not its usual one.
    pub variant: Option<&'a str>,
    /// The opt-level of the whole build.
    pub opt: Opt,
    /// What to time.
    pub cases: Vec<Case>,
    /// Whether flash, stack and state are wanted.
    pub sizes: bool,
    /// Whether the cost model, the audit and the operation counts are wanted. Only a
    /// [`Simulator`](crate::Simulator) gives them.
    pub analyses: bool,
    /// Whether the image prints its results, for a run without the lab.
    pub console: bool,
    /// Known answers in place of the project's own. With none, only round trips are checked.
    pub vectors: Option<&'a [Vector]>,
}

impl<'a> Job<'a> {
    /// A job that only checks the project's known answers.
    pub fn new(primitive: &'a Primitive, implementation: &'a Implementation, opt: Opt) -> Self {
        Self {
            primitive,
            implementation,
            variant: None,
            opt,
            cases: Vec::new(),
            sizes: false,
            analyses: false,
            console: false,
            vectors: None,
        }
    }

    /// The same build, with the work that gives these [`rows`](Self::rows).
    pub fn giving(self, rows: &[(Case, Metric)]) -> Self {
        let with = |metrics: &[Metric]| rows.iter().any(|(_, metric)| metrics.contains(metric));
        let mut cases =
            Vec::from_iter(rows.iter().filter(|row| row.1 == Metric::Cycles).map(|row| row.0));
        let sizes = with(&SIZES);
        if self.primitive.kind.is_public_key() {
            // An operation's stack is that of its timed calls, so it is measured whole.
            cases = self.primitive.firmware_cases(self.implementation, &[], 0);
            let (first, has) = (cases[0].operation, |operation| {
                rows.iter().any(|row| row.0.operation == operation)
            });
            cases.retain(|case| {
                has(case.operation) || case.operation == first && has(Operation::Both)
            });
        }
        let analyses =
            with(&[Metric::Leaks, Metric::CyclesPerByte]) || with(&Metric::OPERATION_COUNTS);
        Self { cases, sizes, analyses, ..self }
    }

    /// Every figure that the job of one image gives.
    pub fn rows(&self) -> Vec<(Case, Metric)> {
        let kind = self.primitive.kind;
        let mut rows = Vec::from_iter(self.cases.iter().map(|&case| (case, Metric::Cycles)));
        let mut add = |operations: &[Operation], metrics: &[Metric]| {
            for &operation in operations {
                rows.extend(
                    metrics.iter().map(|&metric| (Case::without_length(operation), metric)),
                );
            }
        };
        match self.lone_operation() {
            Some(operation) if self.sizes => add(&[operation], &SIZES),
            None if self.sizes => {
                add(&[kind.forward()], &SIZES[..4]);
                add(kind.backward().map(|_| Operation::Both).as_slice(), &SIZES[..4]);
            }
            _ => {}
        }
        add(self.sizes_the_whole().then_some(Operation::Both).as_slice(), &SIZES[..2]);
        if self.analyses {
            add(&self.audited_operations(), &[Metric::Leaks]);
        }
        if self.analyses && self.lone_operation().is_none() {
            add(&self.primitive.message_operations(), &[Metric::CyclesPerByte]);
            add(&counted_operations(kind), &Metric::OPERATION_COUNTS);
        }
        rows
    }

    /// The job as several where one image cannot do it: a public-key system gets one for each operation.
    pub fn for_each_image(self) -> Vec<Self> {
        if !self.primitive.kind.is_public_key() {
            return vec![self];
        }
        let alike = self.cases.chunk_by(|a, b| a.operation == b.operation);
        alike.map(|cases| Self { cases: cases.to_vec(), ..self.clone() }).collect()
    }

    /// For a public-key system: the operation that its image does.
    pub fn lone_operation(&self) -> Option<Operation> {
        self.cases
            .first()
            .map(|case| case.operation)
            .filter(|_| self.primitive.kind.is_public_key())
    }

    /// The calls that its image can make.
    pub(crate) fn flows(&self) -> Vec<&'static Flow> {
        let lone = self.lone_operation().map(|operation| vec![self.measured_flow(operation)]);
        lone.unwrap_or_else(|| self.primitive.firmware_flows(self.implementation))
    }

    /// The flow that stands for `operation`, which its implementation must have.
    pub(crate) fn measured_flow(&self, operation: Operation) -> &'static Flow {
        self.implementation.measured_flow(self.primitive.kind, operation)
    }

    pub(crate) fn secrets_of(&self, flow: &Flow) -> Vec<Field> {
        self.primitive.secrets_of(flow)
    }

    /// The operations on which the audit gives a verdict. Another's public-key code has none, since it
    /// does not mark what is public by design.
    pub fn audited_operations(&self) -> Vec<Operation> {
        if !self.primitive.kind.is_public_key() {
            return self.primitive.kind.audited().collect();
        }
        let mut flows = self.flows();
        flows.retain(|&flow| {
            !(self.implementation.is_peer() || self.secrets_of(flow).is_empty())
                && self.measured_flow(flow.operation) == flow
        });
        flows.into_iter().map(|flow| flow.operation).collect()
    }

    /// Whether it also gives the flash of all its system's operations in one program.
    pub(crate) fn sizes_the_whole(&self) -> bool {
        let all = self.primitive.firmware_operations(self.implementation);
        self.sizes && all.len() > 1 && self.lone_operation() == all.first().copied()
    }

    /// The name and the type of each adapter in its image.
    pub(crate) fn adapters(&self) -> Vec<(&'static str, String)> {
        self.implementation.adapters(self.primitive, &self.flows(), self.variant)
    }

    /// Whether a program that only encrypts uses another type.
    pub(crate) fn has_encrypt_type(&self) -> bool {
        self.implementation.encrypt_type.is_some()
    }
}

/// Those whose instructions are counted. A stream cipher loads its key with each nonce.
pub fn counted_operations(kind: Kind) -> Vec<Operation> {
    let has_key_setup = kind.has_key_setup() && kind != Kind::Stream;
    has_key_setup.then_some(Operation::KeySetup).into_iter().chain([kind.forward()]).collect()
}
