//! The code for Cortex-M, assembly and all, gives what the portable code gives on the host.

use super::image::{
    Booted, COVERED, Entry, IMAGES, STACK_TOP, assert_only_the_control_fails, write,
};
use super::trial::{Layout, Piped, Step, Trial};
use crate::ours::{PROJECT, may_be_slow};
use crate::test_crate::{run, unoptimised};
use scruple_catalog::Kind;
use scruple_results::Opt;
use std::process::Command;

/// Without `SCRUPLE_SLOW`, code that would take longer gets an even sample of the layouts.
const CYCLES_FOR_A_TYPE: u64 = 15_000_000;

/// Every length up to two blocks and a byte, at every alignment, and then some long ones. The
/// associated data and the output's buffer vary along the way.
fn layouts(entry: &Entry) -> impl Iterator<Item = Layout> {
    let primitive = entry.subject.map(|subject| subject.primitive);
    let block = primitive.map_or(16, |primitive| primitive.block_bytes.max(8));
    let unit =
        if primitive.is_some_and(|primitive| primitive.kind == Kind::Block) { block } else { 1 };
    let most = if may_be_slow() { 300 } else { (2 * block + 1).max(5 * unit).min(170) };
    let short = (0..=most).step_by(unit).flat_map(|bytes| (0..4).map(move |shift| (bytes, shift)));
    let long =
        [(255, 0), (256, 1), (257, 2), (320, 3)].map(|(bytes, shift)| (bytes / unit * unit, shift));
    short.chain(long).enumerate().map(|(number, (text_bytes, misalignment))| Layout {
        text_bytes,
        ad_bytes: number % 35,
        misalignment,
        output_misalignment: [None, Some(0), Some(1), None, Some(2), Some(3), None][number % 7],
    })
}

fn check(portable: &Piped, machine: &mut Booted, entry: &Entry) -> Result<(), String> {
    let mut any_succeeded = false;
    let (start, share) = (machine.0.cycles(), CYCLES_FOR_A_TYPE / layouts(entry).count() as u64);
    for (seed, layout) in (0..).zip(layouts(entry)) {
        if !may_be_slow() && machine.0.cycles() - start > share * u64::from(seed) {
            continue;
        }
        // An interrupt handler on an early Cortex-M3 may get a stack that is aligned to 4 bytes only.
        let top = STACK_TOP - 4 * u32::from(seed % 3 == 0);
        let mut compare = |trial: &Trial, step| {
            let place = || format!("{step:?} with {layout:?}, seed {seed}, stack at {top:#x}");
            let (trial, expected) = (trial.at(step), portable.run(&trial.at(step)));
            match machine.run(&trial, top) {
                Ok(found) if found == expected => Ok(found),
                Ok(_) => Err(format!("{} differs", place())),
                Err(fault) => Err(format!("{}: {fault}", place())),
            }
        };
        let trial = Trial::new(entry.index, entry.shape, layout, seed, seed);
        let sent = compare(&trial, Step::Forward)?;
        any_succeeded |= sent.succeeded();
        compare(&sent, Step::Backward)?;
        if seed % 5 == 0 {
            compare(&trial, Step::InPieces)?;
        }
    }
    if any_succeeded { Ok(()) } else { Err("every input was refused".into()) }
}

#[test]
#[ignore = "builds for Cortex-M"]
fn every_length_and_alignment_gives_what_the_portable_code_gives() {
    let host = &PROJECT.compiler().unwrap().host;
    let (program, _) = write("trials-host", &COVERED, unoptimised());
    run(&mut program.cargo("build", host, &[]));
    let portable = Piped::start(&mut Command::new(program.executable(host)));
    assert_only_the_control_fails(
        &IMAGES,
        |image, subject| {
            may_be_slow() || Opt::defaults_for(&subject.implementation.name)[0] == image.opt
        },
        |machine, entry| check(&portable, machine, entry),
    );
}
