//! Writes and builds a program that links some implementations.

use crate::ours::{OurType, PROJECT};
use scruple_project::Sysroot;
use scruple_project::{cargo, write_if_changed};
use scruple_results::Opt;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    process::{Command, Output},
};
use toml::{Table, toml};

/// A crate under `target/scruple/assurance`. All share one target folder, and so the libraries that
/// they build alike.
pub struct TestCrate {
    name: String,
    pub folder: PathBuf,
}

fn target_dir() -> PathBuf {
    PROJECT.work_dir().join("assurance/target")
}

impl TestCrate {
    /// Writes `source` to `src/{root}`, with a manifest that builds it and `subjects` with `profile`.
    pub fn write(
        name: &str,
        subjects: &[OurType],
        root: &str,
        source: &str,
        profile: Table,
    ) -> Self {
        let mut crates = BTreeSet::from(["scruple_assurance", "scruple_cpu"]);
        crates.extend(subjects.iter().flat_map(|subject| subject.implementation.crates()));
        Self::of_files(name, crates, &[(root, source)], profile)
    }

    /// The same for any `crates`, and the name and text of several files.
    pub fn of_files<'a>(
        name: &str,
        crates: impl IntoIterator<Item = &'a str>,
        files: &[(&str, &str)],
        mut profile: Table,
    ) -> Self {
        let folder = PROJECT.work_dir().join("assurance").join(name);
        let name = format!("program_{}", name.replace('-', "_"));
        // Macros and build scripts would otherwise be compiled again for each profile.
        profile.extend(toml! { build-override = { codegen-units = 16, overflow-checks = false } });
        let dependencies = PROJECT.dependencies(crates).unwrap();
        let about = toml! { name = (&*name) edition = "2024" };
        let manifest =
            toml! { package = about dependencies = dependencies profile = { release = profile } };
        PROJECT.write_manifest(&folder, manifest).unwrap();
        for (file, text) in files {
            write_if_changed(&folder.join("src").join(file), text).unwrap();
        }
        Self { name, folder }
    }

    /// `cargo build` or `cargo rustc` for `target`, with none of the user's flags.
    pub fn cargo(&self, action: &str, target: &str, rustflags: &[String]) -> Command {
        let mut command = cargo();
        command.args([action, "--release", "--target", target, "--manifest-path"]);
        command.arg(self.folder.join("Cargo.toml")).current_dir(PROJECT.root());
        command.arg("--target-dir").arg(target_dir());
        let sysroot = Sysroot::prepare(&PROJECT, target, &|step| eprintln!("{step}"));
        sysroot.unwrap_or_else(|error| panic!("{error}")).configure(&mut command, rustflags);
        command
    }

    /// Where Cargo puts it as a program.
    pub fn executable(&self, target: &str) -> PathBuf {
        target_dir().join(target).join("release").join(&self.name)
    }

    /// Where Cargo puts it as a static library.
    pub fn library(&self, target: &str) -> PathBuf {
        self.executable(target).with_file_name(format!("lib{}.a", self.name))
    }
}

/// The profile that is cheapest to build. It also checks for overflow.
pub fn unoptimised() -> Table {
    toml! { opt-level = 0 codegen-units = 1 overflow-checks = true panic = "abort" }
}

/// The firmware's profile.
pub fn optimised(opt: Opt) -> Table {
    let level = opt.in_manifest();
    toml! { opt-level = level lto = "fat" codegen-units = 1 panic = "abort" }
}

/// Of `count` lines of `name: verdict`, those whose verdict is not `passed`.
pub fn failures(printed: &str, count: usize) -> BTreeMap<&str, &str> {
    let mut verdicts =
        BTreeMap::from_iter(printed.lines().filter_map(|line| line.split_once(": ")));
    assert_eq!(verdicts.len(), count, "{printed}");
    verdicts.retain(|_, verdict| *verdict != "passed");
    verdicts
}

pub fn output(command: &mut Command) -> Output {
    let program = command.get_program().display().to_string();
    command.output().unwrap_or_else(|error| panic!("cannot run {program}: {error}"))
}

/// What `command` printed. It must succeed.
pub fn run(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = output(command);
    let [stdout, stderr] = [stdout, stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
    let last = Vec::from_iter(stdout.lines().filter(|line| !line.ends_with("passed"))).join("\n");
    assert!(status.success(), "{}: {status}\n{last}\n{stderr}", command.get_program().display());
    stdout
}
