//! The project's known answers under QEMU, where neither the host nor the firmware reaches.

use crate::ours::{OurType, PROJECT, may_be_slow};
use crate::test_crate::{TestCrate, failures, run, unoptimised};
use minijinja::Value;
use scruple_catalog::Field::*;
use scruple_catalog::Status;
use scruple_project::{context, render};
use scruple_vectors::{Claim, Vector, own_vectors};
use std::process::Command;

pub const RUSTFLAGS: [&str; 3] =
    ["-Clinker=rust-lld", "-Clinker-flavor=ld.lld", "-Crelocation-model=static"];

/// The program's checks. Each names a list of records by its place in `lists`.
#[derive(Default)]
struct Checks {
    lists: Vec<Vec<Value>>,
    rows: Vec<Value>,
    scratch_bytes: usize,
}

impl Checks {
    /// Adds a list of records, which the next checks use.
    fn define(&mut self, vectors: &[Vector]) {
        let record = |vector: &Vector| {
            let (text, tag) = (vector.text(), vector.tag());
            self.scratch_bytes =
                self.scratch_bytes.max(text.len() + vector[Ciphertext].len() + tag.len());
            let (line, offset) = (vector.line, vector.offset());
            let [key, nonce, ad, plaintext, ciphertext, tag] =
                [&vector[Key], &vector[Nonce], &vector[Ad], text, &vector[Ciphertext], tag]
                    .map(|bytes| bytes.escape_ascii().to_string());
            context! { line, offset, key, nonce, ad, plaintext, ciphertext, tag }
        };
        self.lists.push(vectors.iter().map(record).collect());
    }

    fn add(&mut self, name: &str, check: &str, adapter: &str) {
        self.rows.push(context! { name, check, adapter, list => self.lists.len() });
    }
}

pub fn require(qemu: &str) {
    let found = Command::new(qemu).arg("--version").output();
    assert!(found.is_ok(), "cannot run {qemu}; on Debian, install qemu-user");
}

/// `control` is the faulty hash that must fail on `target`.
fn check(subjects: &[OurType], target: &str, qemu: &str, control: &str) {
    require(qemu);
    let mut checks = Checks::default();
    let word = vec![1, 2, 3, 4];
    checks.define(&[Vector::default().with(Message, word.clone()).with(Digest, word)]);
    for name in ["Unwiped", control] {
        let adapter = format!("adapters::Hash<scruple_assurance::faulty::{name}>");
        checks.add(name, "passes", &adapter);
    }
    for family in subjects.chunk_by(|one, next| one.primitive.id == next.primitive.id) {
        let primitive = family[0].primitive;
        let mut vectors = own_vectors(PROJECT.root(), primitive).unwrap();
        vectors.retain(|vector| vector.claim == Claim::Gives);
        assert!(!vectors.is_empty(), "{} has no plain known answer", primitive.id);
        checks.define(&vectors);
        for subject in family {
            let checked = subject.adapters().into_iter().zip(["passes", "passes_encrypt_only"]);
            for ((name, _), check) in checked {
                checks.add(&name, check, &subject.adapter());
            }
        }
    }

    let Checks { lists, rows, scratch_bytes } = checks;
    let count = rows.len();
    let source = render(
        include_str!("templates/emulated.rs.jinja"),
        context! { lists, rows, scratch_bytes },
    );
    let program = TestCrate::write(target, subjects, "main.rs", &source, unoptimised());
    run(&mut program.cargo("build", target, &RUSTFLAGS.map(String::from)));
    let executable = program.executable(target);
    let printed = run(Command::new(qemu).arg(executable));
    let mut failures = failures(&printed, count);
    assert!(failures.remove(control).is_some(), "the control passed");
    assert!(failures.is_empty(), "on {target}: {failures:#?}");
}

#[test]
#[ignore = "needs qemu-user, and builds every symmetric crate for PowerPC"]
fn big_endian_processors_give_the_known_answers() {
    check(&OurType::all(), "powerpc-unknown-linux-gnu", "qemu-ppc", "NativeEndian");
    // Some portable code differs with 64-bit words.
    if may_be_slow() {
        check(&OurType::all(), "s390x-unknown-linux-gnu", "qemu-s390x", "NativeEndian");
    }
}

/// Odd addresses have code of their own there, and the firmware's text is always aligned. QEMU's
/// default processor runs it, so an access that a real core would fault on goes unnoticed.
#[test]
#[ignore = "needs qemu-user, and builds for Cortex-M"]
fn code_for_cortex_m0_gives_the_known_answers_at_odd_addresses() {
    let mut subjects = OurType::all();
    subjects.retain(|each| may_be_slow() || each.primitive.status == Status::Recommended);
    check(&subjects, "thumbv6m-none-eabi", "qemu-arm", "AlignedOnly");
}
