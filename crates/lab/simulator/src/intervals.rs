//! Times anyone's image between its `bkpt` instructions.

use crate::{
    Breakpoint, CodePlace, Fault, FaultKind, LeakKind, LoadError, Machine, MemoryMap, Model,
    Register, Step,
};
use crate::{devices::AnyDevices, image::Image};
use std::{
    cell::Cell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::Rc,
};

/// How many instructions run between looks for an idle loop.
const SLICE: u64 = 1 << 20;
/// The longest idle loop, in instructions.
const IDLE_LOOP: u64 = 64;
/// How far from the stack pointer an idle loop may reach, in bytes.
const IDLE_REACH: u32 = 64;

/// A `bkpt` with this number asks a debugger for the service in `r0`, and is no mark.
const SEMIHOSTING: u8 = 0xab;
const SEMIHOSTING_EXITS: [u32; 2] = [0x18, 0x20];

/// What ran between two marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval {
    /// The mark before it.
    pub from: CodePlace,
    /// The mark after it.
    pub to: CodePlace,
    /// Modelled cycles. The marks take none.
    pub cycles: u64,
    /// Instructions, without the marks.
    pub instructions: u64,
    /// How often it used a peripheral, whose time is not modelled.
    pub device_accesses: u64,
    /// In a [watched](Intervals::watched) run: each function with its own cycles, the most first.
    pub profile: Vec<(Option<String>, u64)>,
}

/// What a [watched](Intervals::watched) run has shown.
#[derive(Default)]
pub struct Observations {
    /// Each instruction that depends on a secret, by its address.
    pub leaks: BTreeSet<(u32, LeakKind)>,
    /// Each mark that declassified one.
    pub marks: BTreeSet<u32>,
    /// By address, since the last mark.
    cycles: HashMap<u32, u64>,
}

impl Observations {
    fn note(&mut self, step: &Step) {
        self.leaks.extend(step.leak.map(|kind| (step.pc, kind)));
        self.marks.extend(step.declassifies.then_some(step.pc));
        *self.cycles.entry(step.pc).or_default() += u64::from(step.cycles);
    }
}

/// The intervals between each mark of an image and the next, in the order in which they run.
///
/// They end when the program does: in an idle loop or a sleep, at a semihosting exit, on returning
/// from its entry point, or at a mark that no code follows. Anything else ends them with a fault.
pub struct Intervals {
    /// What runs the image.
    pub machine: Machine,
    /// What has been seen, if the run is watched.
    pub seen: Option<Observations>,
    device_accesses: Rc<Cell<u64>>,
    limit: u64,
    /// The last mark, with the cycles and instructions up to it.
    last: Option<(u32, u64, u64)>,
    ended: bool,
}

impl Intervals {
    /// Loads an image into [`MemoryMap::around`] it, to run for at most `limit` instructions.
    pub fn new(elf: &[u8], model: Model, limit: u64) -> Result<Self, LoadError> {
        let mut machine = Machine::load(elf, model, &MemoryMap::around(elf)?)?;
        machine
            .set_stack_limit(Image::parse(elf)?.end_of_data_below(machine.register(Register::Sp)));
        let devices = AnyDevices::default();
        let device_accesses = devices.accesses.clone();
        machine.attach(Box::new(devices));
        Ok(Self { machine, seen: None, device_accesses, limit, last: None, ended: false })
    }

    /// Looks at every instruction, for a profile and for leaks.
    #[must_use]
    pub fn watched(self) -> Self {
        Self { seen: Some(Observations::default()), ..self }
    }

    fn take_profile(&mut self) -> Vec<(Option<String>, u64)> {
        let mut functions = BTreeMap::<_, u64>::new();
        for (pc, cycles) in self.seen.iter_mut().flat_map(|seen| seen.cycles.drain()) {
            *functions.entry(self.machine.symbols().place(pc).function).or_default() += cycles;
        }
        let mut profile = Vec::from_iter(functions);
        profile.sort_by_key(|&(_, cycles)| Reverse(cycles));
        profile
    }

    fn next_mark(&mut self) -> Result<Option<u32>, Fault> {
        let start = self.machine.instructions();
        let mut watch = IdleWatch::new(&self.machine);
        loop {
            let left = self.limit.saturating_sub(self.machine.instructions());
            let watching = watch.has_time(&self.machine);
            let stop = match &mut self.seen {
                seen if watching => watch.step(&mut self.machine, left, seen),
                Some(seen) => {
                    self.machine.run_observed(left.min(SLICE), &mut |step| seen.note(step))
                }
                None => self.machine.run(left.min(SLICE)),
            };
            if watching && watch.is_back(&self.machine) {
                return Ok(None);
            }
            let fault = match stop {
                Ok(mark) if mark.number != SEMIHOSTING => return Ok(Some(mark.pc)),
                Ok(_) if SEMIHOSTING_EXITS.contains(&self.machine.register(Register::R(0))) => {
                    return Ok(None);
                }
                Ok(_) => {
                    self.machine.set_register(Register::R(0), 0);
                    continue;
                }
                Err(fault) => fault,
            };
            let follows_mark = self.last.is_some() && self.machine.instructions() == start;
            match fault.kind {
                FaultKind::Runaway { .. } if left == 0 => {
                    return Err(Fault { kind: FaultKind::Runaway { limit: self.limit }, ..fault });
                }
                FaultKind::Runaway { .. } if watching => {}
                FaultKind::Runaway { .. } => watch = IdleWatch::new(&self.machine),
                FaultKind::Asleep | FaultKind::BadJump { address: 0xffff_fffe } => return Ok(None),
                FaultKind::Trap | FaultKind::UnknownInstruction { encoding: u32::MAX }
                    if follows_mark =>
                {
                    return Ok(None);
                }
                _ => return Err(fault),
            }
        }
    }
}

impl Iterator for Intervals {
    type Item = Result<Interval, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ended {
            let mark = self.next_mark();
            self.ended = !matches!(mark, Ok(Some(_)));
            let to = match mark {
                Ok(mark) => mark?,
                Err(fault) => return Some(Err(fault)),
            };
            let (profile, machine) = (self.take_profile(), &self.machine);
            let device_accesses = self.device_accesses.take();
            if let Some((from, cycles, instructions)) =
                self.last.replace((to, machine.cycles(), machine.instructions()))
            {
                return Some(Ok(Interval {
                    from: machine.symbols().place(from),
                    to: machine.symbols().place(to),
                    cycles: machine.cycles() - cycles,
                    instructions: machine.instructions() - instructions,
                    device_accesses,
                    profile,
                }));
            }
        }
        None
    }
}

/// Spots a program that soon comes back to the same state, having touched only the top of its stack.
struct IdleWatch {
    start: u64,
    state: Vec<u32>,
    strayed: bool,
}

impl IdleWatch {
    fn new(machine: &Machine) -> Self {
        Self { start: machine.instructions(), state: Self::state(machine), strayed: false }
    }

    fn state(machine: &Machine) -> Vec<u32> {
        let registers = (0..13).map(Register::R).chain([
            Register::Sp,
            Register::Lr,
            Register::Pc,
            Register::Xpsr,
        ]);
        let bottom = machine.register(Register::Sp).wrapping_sub(IDLE_REACH);
        let stack = (0..2 * IDLE_REACH)
            .step_by(4)
            .filter_map(|offset| machine.read_word(bottom.wrapping_add(offset)).ok());
        registers.map(|register| machine.register(register)).chain(stack).collect()
    }

    fn has_time(&self, machine: &Machine) -> bool {
        !self.strayed && machine.instructions() - self.start < IDLE_LOOP
    }

    fn step(
        &mut self,
        machine: &mut Machine,
        left: u64,
        seen: &mut Option<Observations>,
    ) -> Result<Breakpoint, Fault> {
        let stack = machine.register(Register::Sp);
        machine.run_observed(left.min(1), &mut |step| {
            seen.iter_mut().for_each(|seen| seen.note(step));
            self.strayed |=
                step.access.is_some_and(|access| access.address.abs_diff(stack) >= IDLE_REACH);
        })
    }

    fn is_back(&self, machine: &Machine) -> bool {
        !self.strayed && machine.instructions() > self.start && Self::state(machine) == self.state
    }
}
