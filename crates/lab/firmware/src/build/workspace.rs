//! Writes a workspace for some programs, and has Cargo build it.

use super::{Builder, Elf, program::ImageSource};
use crate::{Error, Failure};
use scruple_project::{BuiltFor, Digest, read_text};
use scruple_results::Opt;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    ops::ControlFlow,
    path::PathBuf,
};
use toml::{Table, Value, toml};

/// The release profile as rows record it, but for the opt-level.
pub const PROFILE: [&str; 3] = ["lto=\"fat\"", "codegen-units=1", "panic=\"abort\""];
const LINKER_ARGUMENTS: [&str; 3] = ["-Tlink.x", "-Tplan.x", "--nmagic"];

/// What the compiler adds to the code, beyond a release build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checks {
    /// Nothing, as for every figure.
    None,
    /// A panic where arithmetic overflows.
    Overflow,
    /// That and the debug assertions, without LTO: Cargo's dev profile.
    Debug,
}

impl Builder<'_> {
    pub(super) fn profile(&self, opt: Opt) -> Table {
        let mut profile: Table = PROFILE.join("\n").parse().expect("these are settings");
        profile.insert("opt-level".into(), opt.in_manifest());
        profile.extend(match self.checks {
            Checks::None => Table::new(),
            Checks::Overflow => toml! { overflow-checks = true },
            Checks::Debug => toml! { overflow-checks = true debug-assertions = true lto = false },
        });
        if self.source_lines {
            profile.extend(toml! { debug = "line-tables-only" strip = "none" });
        }
        // Macros and build scripts would otherwise be compiled again for each of these.
        let plain =
            toml! { overflow-checks = false debug-assertions = false debug = false strip = "none" };
        profile.insert("build-override".into(), plain.into());
        profile
    }

    /// Builds `programs`, and hands over each by its name as soon as it is linked.
    pub(super) fn compile(
        &self,
        programs: &[&ImageSource<'_>],
        opt: Opt,
        built: &mut dyn FnMut(&str, Elf) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Error> {
        let [folder, target_dir] = ["workspace", "target"].map(|name| self.folder().join(name));
        let members =
            Vec::from_iter(BTreeSet::from_iter(programs.iter().map(|each| &*each.package)));
        let workspace: Table = toml! { resolver = "3" members = members };
        let manifest = (toml! { workspace = workspace }, self.profile(opt));
        let mut compilation =
            self.project.compilation(&folder, &target_dir, manifest, &self.files(programs)?)?;
        compilation.built_for = BuiltFor::Firmware;

        let (cargo, target) = (&mut compilation.cargo, &self.platform.rust_target);
        cargo.args(["--target", target, "--config"]);
        cargo.arg(format!("target.\"{target}\".linker=\"rust-lld\""));
        let mut flags = Vec::from(LINKER_ARGUMENTS.map(|each| format!("-Clink-arg={each}")));
        flags.extend(self.platform.adds_dsp.then(|| "-Ctarget-feature=+dsp".into()));
        flags.push(self.wrap_compiler(cargo, &folder)?);
        self.sysroot.configure(cargo, &flags);

        let mut pending = BTreeSet::from_iter(programs.iter().map(|program| &*program.name));
        let mut flow = ControlFlow::Continue(());
        let mut errors = compilation.run(&mut |name, path| {
            pending.remove(name);
            flow = built(name, fs::read(path).map_err(|why| Failure::BadImage(why.to_string())));
            flow
        })?;
        if flow.is_break() {
            return Ok(flow);
        }

        // A program without an error of its own failed in a library, or in Cargo.
        let own = Vec::from_iter(pending.into_iter().map(|name| (name, errors.remove(name))));
        let shared = String::from_iter(errors.into_values());
        Ok(own.iter().try_for_each(|(name, own)| {
            built(name, Err(diagnose(own.as_ref().unwrap_or(&shared))))
        }))
    }

    /// The linker scripts, and a package for each implementation.
    fn files(&self, programs: &[&ImageSource<'_>]) -> Result<Vec<(PathBuf, String)>, Error> {
        let path = self.project.root().join("embedded/plan.x");
        let plan_x = read_text(&path).map_err(|why| Error::File(path, why))?;
        // Cargo does not watch the scripts, so each program carries their hash.
        let scripts = Digest::of([&plan_x, &self.platform.memory_x]);
        let mut files =
            vec![("plan.x".into(), plan_x), ("memory.x".into(), self.platform.memory_x.clone())];

        let mut packages: BTreeMap<&str, Vec<&ImageSource<'_>>> = BTreeMap::new();
        for program in programs {
            packages.entry(&program.package).or_default().push(program);
        }
        for (package, programs) in packages {
            let mut binaries = Vec::new();
            for program in &programs {
                let (name, path) = (&*program.name, format!("{}.rs", program.name));
                let source = format!("{}// linker scripts {scripts}\n", program.source);
                files.push(([package, &path].iter().collect(), source));
                binaries.push(Value::from(toml! { name = name path = path }));
            }
            let crates = programs[0].crates.iter().copied();
            let mut dependencies =
                self.project.dependencies(crates.chain(["cortex_m_rt", "scruple_embedded"]))?;
            if let Some(Value::Table(embedded)) = dependencies.get_mut("scruple-embedded")
                && programs[0].has_heap
            {
                embedded.extend(toml! { features = ["public-key"] });
            }
            let about = toml! { name = package edition = "2024" };
            let manifest = toml! { package = about bin = binaries dependencies = dependencies };
            files.push(([package, "Cargo.toml"].iter().collect(), manifest.to_string()));
        }
        Ok(files)
    }
}

fn diagnose(errors: &str) -> Failure {
    if errors.contains("will not fit in region 'FLASH'") {
        Failure::TooLargeForFlash
    } else if errors.contains("will not fit in region 'RAM'") {
        Failure::TooLargeForRam
    } else if errors.contains("can't find crate for `std`") {
        Failure::NeedsRuntime("the standard library, `std`")
    } else if errors.contains("no global memory allocator") {
        Failure::NeedsRuntime("a heap")
    } else if errors.contains("configured out") && errors.contains("target_has_atomic") {
        Failure::NeedsAtomics
    } else {
        Failure::Build(errors.trim_end().to_owned())
    }
}
