//! The instructions that recommended primitives execute on AArch64, beside RustCrypto's. A count under
//! QEMU is no speed, but it does show a backend that is missing or wasteful.

use crate::emulated::require;
use crate::ours::OurType;
use crate::test_crate::{TestCrate, run};
use scruple_catalog::{Kind, Status};
use scruple_project::{context, render};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{collections::HashMap, path::Path};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const RUSTFLAGS: [&str; 3] =
    ["-Clinker=aarch64-linux-gnu-gcc", "-Ctarget-feature=+crt-static", "-Crelocation-model=static"];
/// Where both sides are the same instructions, the compiler's order of loads makes up to this difference.
const TIE: f64 = 1.01;

/// The instructions between each two marks. QEMU lists a block when it translates it, and then names it
/// each time that it runs.
fn counts(program: &Path) -> Vec<usize> {
    let mut qemu = Command::new("qemu-aarch64");
    qemu.args(["-cpu", "max", "-d", "in_asm,exec,nochain"]).arg(program).stderr(Stdio::piped());
    let mut qemu = qemu.spawn().unwrap();
    let (mut sizes, mut listed, mut counts) = (HashMap::new(), 0, vec![0]);
    for line in BufReader::new(qemu.stderr.take().unwrap()).lines().map(Result::unwrap) {
        if line.starts_with("0x") {
            listed += 1;
        } else if let ["Trace", _, block, ..] = Vec::from_iter(line.split(' '))[..] {
            if listed > 0 {
                sizes.insert(block.to_owned(), std::mem::take(&mut listed));
            }
            if line.ends_with(" scruple_mark") {
                counts.push(0);
            } else {
                *counts.last_mut().unwrap() += sizes[block];
            }
        }
    }
    assert!(qemu.wait().unwrap().success());
    counts.into_iter().skip(1).step_by(2).collect()
}

#[test]
#[ignore = "needs qemu-user and a linker for AArch64"]
fn slow_aarch64_code_executes_no_more_instructions_than_rustcrypto() {
    require("qemu-aarch64");
    let (mut subjects, mut calls, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for ours @ OurType { primitive, implementation } in OurType::all() {
        let is_compared = primitive.status == Status::Recommended && implementation.name == "fast";
        let Some(peer) = primitive.implementation("peer:rustcrypto").filter(|_| is_compared) else {
            continue;
        };
        let sides = [ours, OurType { primitive, implementation: peer }];
        subjects.extend(sides);
        // HKDF gives no more than 255 digests.
        let long = if primitive.kind == Kind::Kdf { 1024 } else { 16384 };
        let decrypts = matches!(primitive.kind, Kind::Block | Kind::Aead);
        for is_backward in [false, true].into_iter().take(1 + usize::from(decrypts)) {
            rows.push((
                format!("{}{}", primitive.id, ["", ", decrypt"][usize::from(is_backward)]),
                long,
            ));
            for (bytes, side) in
                [64, long].into_iter().flat_map(|bytes| sides.map(|side| (bytes, side)))
            {
                let shape = primitive.shape();
                let lengths =
                    format!("{:?}", [shape.key_bytes, shape.nonce_bytes, shape.tag_bytes, bytes]);
                calls.push(context! { adapter => side.adapter(), lengths, is_backward => is_backward.to_string() });
            }
        }
    }
    let source = render(include_str!("templates/counted.rs.jinja"), context! { calls });
    let program = TestCrate::write(TARGET, &subjects, "main.rs", &source, toml::Table::new());
    run(&mut program.cargo("build", TARGET, &RUSTFLAGS.map(String::from)));

    let counts = counts(&program.executable(TARGET));
    let [idle, control, counts @ ..] = &counts[..] else { panic!("QEMU traced nothing") };
    // Its closure may have a frame, which the idle one lacks.
    assert!((1001..1009).contains(&(control - idle)), "a loop of known length was miscounted");
    assert_eq!(counts.len(), 4 * rows.len());
    println!("instructions: a message of 64 bytes, and a byte of a long one (RustCrypto's)");
    let mut behind = Vec::new();
    for ((name, long), counts) in rows.into_iter().zip(counts.as_chunks::<4>().0) {
        let [short, their_short, ours, theirs] = counts.map(|count| count - idle);
        let [ours, theirs] = [ours, theirs].map(|count| count as f64 / long as f64);
        println!("{name:28} {short:6} ({their_short:6}) {ours:8.3} ({theirs:8.3})");
        behind.extend((ours > theirs * TIE).then_some(name));
    }
    assert!(behind.is_empty(), "{behind:?}");
}
