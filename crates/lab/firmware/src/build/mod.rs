//! Builds the images of many jobs at once.
//!
//! One Cargo run for each opt-level builds every symmetric image that is not in the cache, and one
//! more those of each public-key crate. All runs share a target folder, so a crate is compiled once
//! for a target, an opt-level and its features, whatever is selected.

mod cache;
mod program;
mod reproducible;
#[cfg(test)]
#[expect(dead_code, reason = "a program of its own, here for its tests and the lints")]
mod rustc_wrapper;
mod set;
mod workspace;

use crate::{
    Error, Failure, Flash, Job, Platform,
    fingerprint::{harness_digest, shared_by_images},
};
use program::ImageSource;
use scruple_catalog::Kind;
use scruple_project::{BuiltFor, Digest, Project, Sysroot};
use scruple_results::{Core, Opt, Origin, Run, Setting, Target};
pub use set::Member;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    path::PathBuf,
};
pub use workspace::Checks;

/// Builds images for one platform.
#[derive(Debug)]
pub struct Builder<'a> {
    project: &'a Project,
    platform: Platform,
    sysroot: Sysroot,
    compiler: String,
    harness: Digest,
    source_lines: bool,
    pub(crate) checks: Checks,
}

/// What was built for one job.
#[derive(Clone, Debug)]
pub struct Images {
    /// The ELF file that checks and measures, still without a plan.
    pub elf: Vec<u8>,
    /// If the job wants them.
    pub sizes: Option<Sizes>,
}

/// What a minimal image grows by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Going forward only.
    pub forward: Flash,
    /// Going both ways, where the kind can.
    pub both: Option<Flash>,
}

/// Hears how each job, by its index, has ended. It breaks to give up the rest.
pub type Receiver<'r, T> = &'r mut dyn FnMut(usize, Result<T, Failure>) -> ControlFlow<()>;

type Elf = Result<Vec<u8>, Failure>;

/// The images of one opt-level that are there or have failed, by name.
type Built = BTreeMap<String, Elf>;

impl<'a> Builder<'a> {
    /// Gets the platform's Rust target ready. `announce` hears of each step that takes long.
    pub fn new(
        project: &'a Project,
        platform: Platform,
        announce: &dyn Fn(&str),
    ) -> Result<Self, Error> {
        let sysroot = Sysroot::prepare(project, &platform.rust_target, announce)?;
        let compiler = project.compiler()?.version;
        Ok(Self {
            project,
            platform,
            sysroot,
            compiler,
            harness: harness_digest(project)?,
            source_lines: false,
            checks: Checks::None,
        })
    }

    /// With another memory map, and with line tables.
    pub(crate) fn with_source_lines(self, memory_x: String) -> Self {
        Self { platform: Platform { memory_x, ..self.platform }, source_lines: true, ..self }
    }

    /// The tree that it builds from.
    pub fn project(&self) -> &'a Project {
        self.project
    }

    /// The [hash of all that measures](harness_digest).
    pub fn harness_digest(&self) -> Digest {
        self.harness
    }

    /// A run of these images on `target`, whose processor is `cpu`.
    pub fn run(
        &self,
        target: Target,
        core: Core,
        origin: Origin,
        cpu: String,
        wait_states: Option<u32>,
    ) -> Run {
        let (core, compiler, flags) = (Some(core), self.compiler.clone(), self.flags());
        let setting = Setting { target, core, origin, cpu, compiler, flags, wait_states };
        let core_library = Some(self.sysroot.core_library().into());
        Run { core_library, ..Run::new(setting, self.project.commit()) }
    }

    /// Hashes the compiler, its flags, the core library and the memory map.
    pub fn setting_digest(&self) -> Digest {
        let core_library = self.sysroot.core_library();
        Digest::of([&self.compiler, &self.flags(), core_library, &self.platform.memory_x])
    }

    fn flags(&self) -> String {
        let profile = workspace::PROFILE.join(" ").replace('"', "");
        let features = if self.platform.adds_dsp { " target-feature=+dsp" } else { "" };
        format!("target={} {profile}{features}", self.platform.rust_target)
    }

    fn folder(&self) -> PathBuf {
        self.project.work_dir().join("firmware")
    }

    /// Builds the images of `jobs`, and hands over each job's as soon as they are there, until
    /// `receive` breaks.
    pub fn build(&self, jobs: &[Job<'_>], receive: Receiver<'_, Images>) -> Result<(), Error> {
        for opt in BTreeSet::from_iter(jobs.iter().map(|job| job.opt)) {
            if self.build_at(opt, jobs, receive)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn build_at(
        &self,
        opt: Opt,
        jobs: &[Job<'_>],
        receive: Receiver<'_, Images>,
    ) -> Result<ControlFlow<()>, Error> {
        let mut waiting = Vec::new();
        for (index, job) in jobs.iter().enumerate().filter(|(_, job)| job.opt == opt) {
            let mut programs = ImageSource::all_for(job);
            programs.extend(job.sizes.then(ImageSource::idle));
            waiting.push((index, programs));
        }

        let programs = Vec::from_iter(waiting.iter().flat_map(|(_, programs)| programs.clone()));
        self.build_programs(programs.iter(), opt, &mut Built::new(), &mut |built| {
            let is_ready = |(_, programs): &mut (usize, Vec<ImageSource<'_>>)| {
                programs.iter().all(|program| built.contains_key(&program.name))
            };
            waiting.extract_if(.., is_ready).try_for_each(|(index, programs)| {
                receive(index, assemble(&jobs[index], &programs, built))
            })
        })
    }

    /// Puts each of `programs` into `built`, from the cache or from Cargo, and shows that to
    /// `hand_over` whenever it has grown.
    fn build_programs<'p, 's: 'p>(
        &self,
        programs: impl Iterator<Item = &'p ImageSource<'s>>,
        opt: Opt,
        built: &mut Built,
        hand_over: &mut dyn FnMut(&Built) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Error> {
        // The hash ignores comments, which move lines. Cargo does not.
        let trusts_cache = self.project.trusts_earlier_builds() && !self.source_lines;
        let mut missing = BTreeMap::new();
        for program in programs {
            let name = program.name.clone();
            let load = |entry: cache::CachedImage| (entry.load().filter(|_| trusts_cache), entry);
            match self.cache_entry(program, opt).map(load) {
                Ok((Some(elf), _)) => drop(built.insert(name, Ok(elf))),
                Ok((None, entry)) => drop(missing.insert(name, (program, entry))),
                Err(error) => drop(built.insert(name, Err(Failure::Build(error.to_string())))),
            }
        }
        let flow = hand_over(built);
        if flow.is_break() {
            return Ok(flow);
        }
        let mut runs: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(program, _) in missing.values() {
            runs.entry(program.cargo_run()).or_default().push(program);
        }
        for programs in runs.into_values() {
            let flow = self.compile(&programs, opt, &mut |name, elf| {
                if let (Ok(elf), Some((_, entry))) = (&elf, missing.get(name)) {
                    // An image that cannot be kept is only built again.
                    let _ = entry.store(elf);
                }
                built.insert(name.to_owned(), elf);
                hand_over(built)
            })?;
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn cache_entry(
        &self,
        program: &ImageSource<'_>,
        opt: Opt,
    ) -> Result<cache::CachedImage, Error> {
        let setting =
            Digest::of([self.setting_digest().to_string(), self.profile(opt).to_string()]);
        let folder = format!("{}-{opt}-{setting}", self.platform.rust_target);
        let path = self.folder().join("images").join(folder).join(format!("{}.elf", program.name));
        let linked =
            self.project.crates_digest(program.crates.iter().copied(), BuiltFor::Firmware)?;
        let own = Digest::of([&program.source]);
        let digest = Digest::joined([linked, shared_by_images(self.project)?, own]);
        Ok(cache::CachedImage { path, digest })
    }
}

/// `programs` are in the order of [`ImageSource::all_for`], with the idle one last.
fn assemble(job: &Job<'_>, programs: &[ImageSource<'_>], built: &Built) -> Result<Images, Failure> {
    let image = |program: &ImageSource<'_>| built[&program.name].as_deref().map_err(Failure::clone);
    let elf = image(&programs[0])?.to_vec();
    let [_, forward, both @ .., idle] = programs else { return Ok(Images { elf, sizes: None }) };
    let base = Flash::of(image(idle)?)?;
    let growth = |program| Ok::<_, Failure>(Flash::of(image(program)?)?.beyond(base));
    let forward = growth(forward)?;
    let both = both.first().map(growth).transpose()?;
    let both = both.or((job.primitive.kind == Kind::Stream).then_some(forward));
    Ok(Images { elf, sizes: Some(Sizes { forward, both }) })
}
