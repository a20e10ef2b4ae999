//! What claims constant time multiplies no secret in a way whose time depends on it.

use super::image::{
    Booted, COVERED, Entry, Image, MOST_INSTRUCTIONS, ROUTINES, STACK_TOP,
    assert_only_the_control_fails, write,
};
use super::trial::{Layout, Piped, Step, Trial};
use crate::ours::OurType;
use crate::test_crate::{optimised, run};
use scruple_results::Opt;
use scruple_simulator::Core;
use std::process::Command;

const LAYOUT: Layout =
    Layout { text_bytes: 96, ad_bytes: 21, misalignment: 0, output_misalignment: None };

fn claiming_constant_time() -> Vec<OurType> {
    let mut subjects = COVERED.clone();
    subjects.retain(|subject| {
        subject.implementation.constant_time.holds_on(&scruple_catalog::Target::Core(Core::M3))
    });
    subjects
}

/// Each instruction that multiplies or divides in variable time, with its operands.
fn timed_operands(machine: &mut Booted, entry: &Entry, seed: u32) -> Vec<(u32, [u32; 2])> {
    machine.place(
        &Trial::new(entry.index, entry.shape, LAYOUT, seed, seed).at(Step::Forward),
        STACK_TOP,
    );
    let mut found = Vec::new();
    let end = machine.0.run_observed(MOST_INSTRUCTIONS, &mut |step| {
        found.extend(step.operands.map(|operands| (step.pc, operands)));
    });
    assert_eq!(end.unwrap().number, 0, "{} panics", entry.name);
    found
}

/// With that setting a plain `*` becomes a long multiplication, which ends early on small operands.
#[test]
#[ignore = "builds for Cortex-M"]
fn overflow_checks_bring_no_long_multiplication_of_a_secret_to_cortex_m3() {
    let image = Image::build(Core::M3, Opt::Smallest, &claiming_constant_time(), true);
    assert_only_the_control_fails(
        &[image],
        |_, _| true,
        |machine, entry| {
            let [first, second] = [1, 2].map(|seed| timed_operands(machine, entry, seed));
            match first.iter().zip(&second).find(|(first, second)| first != second) {
                Some(((pc, _), _)) => Err(format!("at {}", machine.0.symbols().place(*pc))),
                None => Ok(()),
            }
        },
    );
}

/// It stands for every processor whose multiplier we do not know.
#[test]
#[ignore = "needs qemu-user, and builds for RISC-V"]
fn no_secret_is_multiplied_on_riscv32i() {
    let target = "riscv32i-unknown-none-elf";
    // A build for size makes a call of every product, even by a constant.
    let (program, entries) =
        write("trials-riscv32i", &claiming_constant_time(), optimised(Opt::Smallest));
    run(&mut program.cargo(
        "build",
        target,
        &ROUTINES.map(|name| format!("-Clink-arg=--wrap={name}")),
    ));
    let qemu = Piped::start(Command::new("qemu-riscv32").arg(program.executable(target)));
    let varies = |entry: &&Entry| {
        let [first, second] = [1, 2].map(|seed| {
            let sent = qemu
                .run(&Trial::new(entry.index, entry.shape, LAYOUT, seed, seed).at(Step::Forward));
            // The checksums of the routines' operands are in the headers.
            [sent.0[0], qemu.run(&sent.at(Step::Backward)).0[0]]
        });
        first != second
    };
    let found = Vec::from_iter(entries.iter().filter(varies).map(|entry| &entry.name));
    assert_eq!(found, ["control"]);
}
