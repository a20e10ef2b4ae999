//! The recommended primitives' known answers as `riscv32imc` code, under QEMU.

use crate::emulated::{RUSTFLAGS, require};
use crate::ours::{OurType, PROJECT, may_be_slow};
use crate::test_crate::{TestCrate, run};
use scruple_catalog::{Field, Status};
use scruple_check::{Call, Checker, Miss, Performer};
use scruple_project::{context, render};
use scruple_vectors::{Claim, Found, Vector, VectorFile, own_vectors};
use scruple_workload::Error;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::{cell::RefCell, env};

const TARGET: &str = "riscv32imc-unknown-none-elf";
/// Of a public-key system's records, unless `SCRUPLE_SLOW` is set: it multiplies by shifts and masks.
const FEW_RECORDS: usize = 2;

/// One implementation in the running program.
struct Emulated<'a> {
    qemu: &'a RefCell<Child>,
    /// The names of its adapters, and their places in the program's list.
    adapters: Vec<(&'static str, usize)>,
}

impl Emulated<'_> {
    /// Sends six words, the key and the slots, and gets two words and the slots. Bytes follow their length.
    fn exchange(&self, index: usize, call: &mut Call) -> io::Result<u32> {
        let Child { stdin: Some(input), stdout: Some(output), .. } = &mut *self.qemu.borrow_mut()
        else {
            unreachable!("both are piped");
        };
        let (is_backward, offset) = (call.flow.is_backward().into(), call.offset);
        let sizes = [index, call.plaintext_bytes].map(|size| size as u32);
        let words = [sizes, [is_backward, call.times], [offset as u32, (offset >> 32) as u32]];
        let mut message = Vec::from_iter(words.concat().into_iter().flat_map(u32::to_le_bytes));
        for bytes in [&call.key].into_iter().chain(&call.slots) {
            message.extend((bytes.len() as u32).to_le_bytes().iter().chain(bytes));
        }
        input.write_all(&message)?;

        let word = |output: &mut dyn Read| {
            let mut bytes = [0; 4];
            output.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
        };
        let status = word(output)?;
        call.plaintext_bytes = word(output)? as usize;
        for slot in &mut call.slots {
            slot.resize(word(output)? as usize, 0);
            output.read_exact(slot)?;
        }
        Ok(status)
    }
}

impl Performer for Emulated<'_> {
    fn perform(&self, call: &mut Call) -> Result<(), Miss> {
        let found = self.adapters.iter().find(|(name, _)| *name == call.flow.adapter);
        let lacking = Miss::OutOfReach("an operation or a hash that firmware does not have");
        let (_, index) = found.filter(|_| call.variant.is_none()).ok_or(lacking)?;
        let status = self.exchange(*index, call).map_err(|why| Miss::Broken(why.to_string()))?;
        Error::from_repr(status as u8).map_or(Ok(()), |error| Err(Miss::Refused(call.flow, error)))
    }

    fn batched_bytes(&self) -> usize {
        80
    }

    fn iterates(&self) -> bool {
        false
    }
}

/// The project's own, and those in the folders of `SCRUPLE_VECTORS`.
fn vectors(OurType { primitive, .. }: OurType) -> Vec<Vector> {
    let mut vectors = own_vectors(PROJECT.root(), primitive).unwrap();
    let folders = env::var_os("SCRUPLE_VECTORS").filter(|folders| !folders.is_empty());
    for path in
        Found::among(&Vec::from_iter(folders.iter().flat_map(env::split_paths))).unwrap().files
    {
        if path.file_stem().is_some_and(|stem| *stem == *primitive.id) {
            vectors.extend(VectorFile::open(&path).unwrap().answers(primitive).unwrap().vectors);
        }
    }
    if primitive.kind.is_public_key() && !may_be_slow() {
        vectors.retain(|vector| vector.claim == Claim::Gives && vector.hash.is_none());
        vectors.drain(..vectors.len().saturating_sub(FEW_RECORDS));
    }
    vectors
}

#[test]
#[ignore = "needs qemu-user, and builds for RISC-V; few public-key records, unless SCRUPLE_SLOW is set"]
fn what_is_recommended_gives_the_known_answers_on_risc_v() {
    require("qemu-riscv32");
    let mut subjects = OurType::of_every_kind();
    subjects.retain(|each| each.primitive.status == Status::Recommended);
    subjects.retain(|each| !each.primitive.firmware_flows(each.implementation).is_empty());
    let (mut adapters, mut places) = (Vec::new(), Vec::new());
    for OurType { primitive, implementation } in &subjects {
        let own =
            implementation.adapters(primitive, &primitive.firmware_flows(implementation), None);
        places.push(Vec::from_iter(own.iter().map(|(name, _)| *name).zip(adapters.len()..)));
        adapters.extend(own.into_iter().map(|(_, path)| path));
    }
    let source = render(include_str!("templates/calls.rs.jinja"), context! { adapters });
    let profile = toml::toml! { opt-level = 1 overflow-checks = true panic = "abort" };
    let program = TestCrate::write(TARGET, &subjects, "main.rs", &source, profile);
    run(&mut program.cargo("build", TARGET, &RUSTFLAGS.map(String::from)));
    let mut qemu = Command::new("qemu-riscv32");
    qemu.arg(program.executable(TARGET)).stdin(Stdio::piped()).stdout(Stdio::piped());
    let qemu = RefCell::new(qemu.spawn().unwrap());

    for (subject, adapters) in subjects.into_iter().zip(places) {
        let OurType { primitive, implementation } = subject;
        let performer = &Emulated { qemu: &qemu, adapters };
        let (checker, mut vectors) =
            (Checker { primitive, implementation, performer }, vectors(subject));
        let misses = checker.check_all(&vectors);
        assert!(misses.len() < vectors.len(), "{subject} passed nothing: {misses:?}");
        for (index, miss) in misses {
            let line = vectors[index].line;
            assert!(matches!(miss, Miss::OutOfReach(_)), "{subject}, line {line}: {miss}");
        }
        if vectors[0].get(Field::Digest).is_some() {
            vectors[0].get_mut(Field::Digest)[0] ^= 1;
            assert!(checker.check(&vectors[0]).is_err(), "{subject} passed a wrong answer");
        }
    }
    // It ends with its input.
    assert!(qemu.into_inner().wait().unwrap().success());
}
