//! Builds the program of trials for a core, and runs it on the simulator.

use super::trial::{ROOM, Trial};
use crate::ours::{OurType, PROJECT, may_be_slow};
use crate::test_crate::{TestCrate, optimised, run};
use scruple_catalog::{Shape, Status};
use scruple_project::{context, render};
use scruple_results::Opt;
use scruple_simulator::{Core, Machine, MemoryMap, Model, Register};
use std::{fs, path::Path, sync::LazyLock, thread};

pub const RAM: u32 = 0x2000_0000;
pub const STACK_BYTES: u32 = 0x8000;
/// The trial lies above the stack.
pub const STACK_TOP: u32 = RAM + STACK_BYTES;

/// What the compiler calls to multiply and divide where the processor cannot. Each branches on its
/// operands.
pub const ROUTINES: [&str; 4] = ["__mulsi3", "__muldi3", "__udivsi3", "__umodsi3"];

/// Whether the code below `path` has assembly for Cortex-M, or runs that of AES's round itself.
fn has_assembly(path: &Path) -> bool {
    let mut files = walkdir::WalkDir::new(path.join("src")).into_iter().flatten();
    files.any(|file| {
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        ["#[cfg(thumb", "#[cfg(dsp", "fixsliced::"].iter().any(|sign| text.contains(sign))
    })
}

/// Of those sampled, what is recommended and what has assembly. With `SCRUPLE_SLOW`, everything.
pub static COVERED: LazyLock<Vec<OurType>> = LazyLock::new(|| {
    let mut subjects = OurType::sampled();
    subjects.retain(|subject| {
        let outermost = subject.implementation.type_path.split("::").next().unwrap();
        let folder = PROJECT.package_folder(&outermost.replace('_', "-"));
        may_be_slow()
            || subject.primitive.status == Status::Recommended
            || folder.is_some_and(|folder| has_assembly(&PROJECT.root().join(folder)))
    });
    subjects
});

/// One type in a program. The first is the control, which has no subject.
pub struct Entry {
    pub index: usize,
    pub name: String,
    pub shape: Shape,
    pub subject: Option<OurType>,
}

/// Writes the program of trials for `subjects`, in a folder of that `name`.
pub fn write(name: &str, subjects: &[OurType], profile: toml::Table) -> (TestCrate, Vec<Entry>) {
    let shape = Shape { key_bytes: 16, nonce_bytes: 0, tag_bytes: 0 };
    let mut entries = vec![Entry { index: 0, name: "control".into(), shape, subject: None }];
    let mut adapters = Vec::new();
    for &subject in subjects {
        for (name, adapter) in subject.adapters() {
            let (index, shape) = (entries.len(), subject.primitive.shape());
            entries.push(Entry { index, name, shape, subject: Some(subject) });
            adapters.push(adapter);
        }
    }
    let template = include_str!("../templates/trials.rs.jinja");
    let source =
        render(template, context! { adapters, room => ROOM, routines => Vec::from(ROUTINES) });
    (TestCrate::write(name, subjects, "main.rs", &source, profile), entries)
}

/// The program of trials, built for one core.
pub struct Image {
    core: Core,
    pub opt: Opt,
    elf: Vec<u8>,
    entries: Vec<Entry>,
}

/// An image for each instruction set that has assembly, built for speed and for size.
pub static IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let cores = [Core::M0Plus, Core::M3, Core::M4].into_iter();
    let builds = cores.flat_map(|core| [Opt::Speed, Opt::Smallest].map(|opt| (core, opt)));
    builds.map(|(core, opt)| Image::build(core, opt, &COVERED, false)).collect()
});

impl Image {
    pub fn build(core: Core, opt: Opt, subjects: &[OurType], overflow_checks: bool) -> Self {
        let mut profile = optimised(opt);
        profile.insert("overflow-checks".into(), overflow_checks.into());
        let name = format!("trials-{}-{opt}-{overflow_checks}", core.name());
        let (program, entries) = write(&name, subjects, profile);
        run(&mut program.cargo("build", core.rust_target(), &[]));
        let elf = fs::read(program.executable(core.rust_target())).unwrap();
        Self { core, opt, elf, entries }
    }

    fn boot(&self) -> Booted {
        let map = MemoryMap::new(0..0x100_0000, RAM..STACK_TOP + 0x1000);
        Booted(Machine::load(&self.elf, Model::new(self.core), &map).unwrap())
    }

    fn describe(&self, entry: &Entry) -> String {
        format!("{} on {} at opt-level {}", entry.name, self.core.name(), self.opt)
    }
}

pub struct Booted(pub Machine);

impl Booted {
    /// Readies a run of `trial`, with a stack that starts at `top` and every register cleared.
    pub fn place(&mut self, trial: &Trial, top: u32) {
        let machine = &mut self.0;
        machine.write_memory(STACK_TOP, trial.0.as_flattened()).unwrap();
        (0..=12).for_each(|number| machine.set_register(Register::R(number), 0));
        machine.set_register(Register::R(0), STACK_TOP);
        machine.set_register(Register::Sp, top);
        machine.set_register(Register::Pc, machine.symbols().get("_start").unwrap().address);
    }

    /// The memory after `trial`, or why it did not finish.
    pub fn run(&mut self, trial: &Trial, top: u32) -> Result<Trial, String> {
        self.place(trial, top);
        if self.0.run(MOST_INSTRUCTIONS).map_err(|fault| fault.to_string())?.number != 0 {
            return Err("it panics".into());
        }
        let mut after = trial.clone();
        let memory = after.0.as_flattened_mut();
        memory.copy_from_slice(self.0.read_memory(STACK_TOP, memory.len()).unwrap());
        Ok(after)
    }
}

pub const MOST_INSTRUCTIONS: u64 = 500_000_000;

/// Two at a time.
fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let halves = items.chunks(items.len().div_ceil(2));
        let halves = halves.map(|half| scope.spawn(|| Vec::from_iter(half.iter().map(&work))));
        Vec::from_iter(halves).into_iter().flat_map(|half| half.join().unwrap()).collect()
    })
}

/// Runs `check` on each entry that is `chosen`. The control must have a fault, and no other.
pub fn assert_only_the_control_fails(
    images: &[Image],
    chosen: impl Fn(&Image, OurType) -> bool + Sync,
    check: impl Fn(&mut Booted, &Entry) -> Result<(), String> + Sync,
) {
    let faults = in_parallel(images, |image| {
        let (mut machine, mut faults) = (image.boot(), String::new());
        assert!(check(&mut machine, &image.entries[0]).is_err(), "the control passed");
        for entry in &image.entries {
            if entry.subject.is_some_and(|subject| chosen(image, subject))
                && let Err(fault) = check(&mut machine, entry)
            {
                faults += &format!("{}: {fault}\n", image.describe(entry));
            }
        }
        faults
    });
    assert!(faults.concat().is_empty(), "\n{}", faults.concat());
}
