//! Builds a program of routines for each core, and runs it.

use super::routine::{Memory, Routine};
use crate::test_crate::{TestCrate, optimised, run};
use scruple_results::Opt;
use scruple_simulator::{Core, Machine, MemoryMap, Model, Register};
use std::fs;

const RAM: u32 = 0x2000_0000;
/// The operands lie above the stack.
const STACK_TOP: u32 = RAM + 0x2_0000;
const MOST_INSTRUCTIONS: u64 = 2_000_000_000;

/// A core, and the ELF file for it.
type Image = (Core, Vec<u8>);

/// Routines, as the host has them and as they were built for each core.
pub struct Program {
    routines: &'static [Routine],
    images: Vec<Image>,
}

impl Program {
    /// Builds `source`, the text of the module that defines `routines`, with these `crates` of the
    /// workspace.
    ///
    /// # Panics
    /// If it does not build, or if it links a panic or an allocator.
    pub fn build(name: &str, crates: &[&str], source: &str, routines: &'static [Routine]) -> Self {
        Self { routines, images: images(name, crates, source) }
    }

    /// The host, and then each core.
    pub fn runners(&self) -> Vec<Runner> {
        let map = MemoryMap::new(0..0x100_0000, RAM..STACK_TOP + size_of::<Memory>() as u32);
        let routines = self.routines;
        let cores = self.images.iter().map(|(core, elf)| {
            let machine = Machine::load(elf, Model::new(*core), &map).expect("a linked image");
            Runner { name: core.name(), routines, machine: Some(machine) }
        });
        [Runner { name: "host", routines, machine: None }].into_iter().chain(cores).collect()
    }

    /// Runs `routine` everywhere on each case's operands, which are joined into one list of words.
    /// The error names the first whose result `is_right` refuses, given the operands and the result.
    pub fn check(
        &self,
        routine: &str,
        cases: &[Vec<u32>],
        is_right: impl Fn(&[u32], &[u32]) -> bool,
    ) -> Result<(), String> {
        assert!(!cases.is_empty());
        for mut runner in self.runners() {
            for operands in cases {
                let result = runner.call(routine, operands);
                if !is_right(operands, &result) {
                    return Err(format!(
                        "{routine} on {}: {operands:x?} gave {result:x?}",
                        runner.name
                    ));
                }
            }
        }
        Ok(())
    }
}

/// One place where routines run.
pub struct Runner {
    /// `host`, or the core's name.
    pub name: &'static str,
    routines: &'static [Routine],
    /// The simulated core, unless this is the host.
    pub machine: Option<Machine>,
}

impl Runner {
    /// The result of `routine`.
    ///
    /// # Panics
    /// If there is no such routine, or the core meets a fault.
    pub fn call(&mut self, routine: &str, operands: &[u32]) -> Vec<u32> {
        let index = self.routines.iter().position(|each| each.0 == routine).expect(routine);
        let Some(machine) = &mut self.machine else {
            let mut memory: Memory = [0; _];
            memory[..operands.len()].copy_from_slice(operands);
            let count = self.routines[index].1(&mut memory);
            return memory[..count].to_vec();
        };
        let bytes = Vec::from_iter(operands.iter().flat_map(|word| word.to_le_bytes()));
        machine.write_memory(STACK_TOP, &bytes).expect("operands that fit");
        machine.set_register(Register::R(0), index as u32);
        machine.set_register(Register::R(1), STACK_TOP);
        machine.set_register(Register::Sp, STACK_TOP);
        machine
            .set_register(Register::Pc, machine.symbols().get("_start").expect("_start").address);
        if let Err(fault) = machine.run(MOST_INSTRUCTIONS) {
            panic!("{routine} on {}: {fault}", self.name);
        }
        let words = 0..machine.register(Register::R(0));
        words.map(|i| machine.read_word(STACK_TOP + 4 * i).expect("a result that fits")).collect()
    }

    /// Whether the deepest stack that `routine` uses is left as zeros, so that its wipe covers all of
    /// its work. True on the host, where no stack is wiped.
    pub fn wipes_its_stack(&mut self, routine: &str, operands: &[u32]) -> bool {
        const PAINT: u8 = 0xa5;
        let paint = vec![PAINT; (STACK_TOP - RAM) as usize];
        let Some(machine) = &mut self.machine else { return true };
        machine.write_memory(RAM, &paint).expect("RAM");
        self.call(routine, operands);
        let stack = self.machine.iter().flat_map(|machine| machine.read_memory(RAM, paint.len()));
        stack.flatten().skip_while(|&&byte| byte == PAINT).take(64).all(|&byte| byte == 0)
    }
}

fn images(name: &str, crates: &[&str], source: &str) -> Vec<Image> {
    let files = [
        ("main.rs", include_str!("../templates/routines.rs.jinja")),
        ("routine.rs", include_str!("routine.rs")),
        ("subject.rs", source),
    ];
    let program = TestCrate::of_files(name, crates.iter().copied(), &files, optimised(Opt::Small));
    let build = |core: Core| {
        run(&mut program.cargo("build", core.rust_target(), &[]));
        (core, fs::read(program.executable(core.rust_target())).unwrap())
    };
    [Core::M0Plus, Core::M3, Core::M4].map(build).into()
}
