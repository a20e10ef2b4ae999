//! Has Cargo build a generated workspace from exactly the sources that were hashed.
//!
//! Cargo goes by time stamps, and so misses an edit that comes with an old one, as from `mv`,
//! `cp -p` or unzip. So each library gets a receipt with the hash of what it was compiled from, and
//! one without the right receipt is deleted and built again.

use crate::{
    BuiltFor, Digest, Error, Project, cargo, files::error_at, lock, packages::is_same_file,
    read_text, sources::FileState, write_if_changed,
};
use cargo_metadata::{Artifact, Message, diagnostic::DiagnosticLevel};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::BufReader,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};
use toml::{Table, toml};

/// A generated workspace, ready to be built in the release profile.
#[derive(Debug)]
pub struct Compilation<'a> {
    project: &'a Project,
    folder: PathBuf,
    /// The `cargo build`, which may be given more arguments.
    pub cargo: Command,
    /// The host, unless those arguments name a microcontroller.
    pub built_for: BuiltFor,
    _turn: File,
}

/// Hears of each program, by its name, as soon as it is linked. It breaks to give up the rest.
pub type OnLinked<'r> = &'r mut dyn FnMut(&str, &Path) -> ControlFlow<()>;

/// What the compiler printed of each crate that it could not build, by the crate's name. Cargo's
/// own complaint has the empty name.
pub type CompileErrors = BTreeMap<String, String>;

impl Project {
    /// Waits for its turn in `target_dir`, then makes `folder` a workspace with `manifest` and
    /// these `files`, built with `profile` whatever the user's configuration says.
    pub fn compilation(
        &self,
        folder: &Path,
        target_dir: &Path,
        (mut manifest, profile): (Table, Table),
        files: &[(PathBuf, String)],
    ) -> Result<Compilation<'_>, Error> {
        let _turn = lock(&target_dir.join("scruple"))?;
        let mut cargo = cargo();
        cargo.args(["build", "--release", "--quiet", "--keep-going", "--message-format=json"]);
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(target_dir).current_dir(&self.root);
        for setting in self.restorations(&profile)? {
            cargo.arg("--config").arg(setting);
        }
        manifest.insert("profile".into(), toml! { release = profile }.into());
        self.write_manifest(folder, manifest)?;
        files.iter().try_for_each(|(path, text)| write_if_changed(&folder.join(path), text))?;
        Ok(Compilation {
            project: self,
            folder: folder.to_owned(),
            cargo,
            built_for: BuiltFor::Host,
            _turn,
        })
    }
}

/// Ends Cargo when nobody waits for it any more.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Compilation<'_> {
    /// Builds all that can be built.
    pub fn run(mut self, linked: OnLinked<'_>) -> Result<CompileErrors, Error> {
        let log = self.folder.join("cargo.log");
        let mut handed_over = BTreeSet::new();
        loop {
            self.cargo.stdout(Stdio::piped()).stderr(File::create(&log).map_err(error_at(&log))?);
            let started = self.cargo.spawn().map_err(|error| Error::Start("cargo".into(), error));
            let mut cargo = Running(started?);
            let messages = cargo.0.stdout.take().map(BufReader::new).map(Message::parse_stream);
            let (mut errors, mut is_sound) = (CompileErrors::new(), true);
            for message in messages.into_iter().flatten().map_while(Result::ok) {
                match message {
                    Message::CompilerMessage(said)
                        if said.message.level == DiagnosticLevel::Error =>
                    {
                        errors.entry(said.target.name).or_default().extend(said.message.rendered);
                    }
                    Message::CompilerArtifact(artifact) => {
                        is_sound &= self.vouch_for(&artifact)?;
                        let (name, program) = (artifact.target.name, artifact.executable);
                        if let Some(path) =
                            program.filter(|_| is_sound && handed_over.insert(name.clone()))
                            && linked(&name, path.as_ref()).is_break()
                        {
                            return Ok(errors);
                        }
                    }
                    _ => {}
                }
            }
            let status = cargo.0.wait().map_err(error_at(&self.folder))?;
            if is_sound {
                if errors.is_empty() && !status.success() {
                    errors.insert(String::new(), read_text(&log).map_err(error_at(&log))?);
                }
                return Ok(errors);
            }
        }
    }

    /// Builds a workspace of one program, and says where that is.
    pub fn executable(self) -> Result<PathBuf, Error> {
        let mut program = None;
        let errors = self.run(&mut |_, path| {
            program = Some(path.to_owned());
            ControlFlow::Continue(())
        })?;
        let errors = String::from_iter(errors.into_values());
        program.ok_or_else(|| Error::Failed("cargo".into(), errors.trim_end().into()))
    }

    /// Whether `artifact` comes from the sources as they are. If not, it is deleted.
    fn vouch_for(&self, artifact: &Artifact) -> Result<bool, Error> {
        let (project, manifest) = (self.project, artifact.manifest_path.as_std_path());
        // A registry's packages never change, and the generated ones are written under the lock.
        let is_generated = manifest.ancestors().take(3).any(|up| is_same_file(up, &self.folder));
        let is_in_folder = artifact.package_id.repr.starts_with("path+") && !is_generated;
        let Some(file) = artifact.filenames.first().filter(|_| is_in_folder) else {
            return Ok(true);
        };
        let (file, beside) = (file.as_std_path(), file.parent().unwrap_or(file).as_std_path());
        let package = project.packages()?.find(|each| each.manifest_path == manifest);
        let package = package.ok_or_else(|| Error::Replaced(manifest.to_owned()))?;

        let is_script = artifact.target.is_custom_build();
        let mut sources =
            if is_script { project.package_files(package)? } else { files_read(file)? };
        // What a build script wrote follows from that script's own sources.
        sources.retain(|path| !path.starts_with(beside.with_file_name("build")));
        let unhashed = sources.iter().find(|path| !project.counts(package, path, self.built_for));
        if let Some(path) = unhashed.filter(|_| !is_script) {
            return Err(Error::HostBackend(path.clone()));
        }
        project.note_includes(package, &sources)?;
        let mut receipt = format!("{:?}\n", file.metadata().and_then(|file| file.modified()).ok());
        let mut digests = Vec::new();
        let mut edited = None;
        for path in sources {
            let state = project.first_seen(&path)?;
            edited = edited.or((FileState::now(&path)? != state).then_some(path));
            digests.push(state.bytes);
        }
        receipt += &Digest::joined(digests).to_string();

        let receipt_path = file.with_extension("receipt");
        if let Some(path) = edited {
            let _ = fs::remove_file(receipt_path);
            return Err(Error::Edited(path));
        }
        if !artifact.fresh {
            project.seen().compiled.insert(file.to_owned());
            return write_if_changed(&receipt_path, receipt).map(|()| true);
        }
        let is_trusted = project.trusts_earlier_builds() || project.seen().compiled.contains(file);
        if is_trusted && read_text(&receipt_path).ok() == Some(receipt) {
            return Ok(true);
        }
        let removed = if is_script { fs::remove_dir_all(beside) } else { fs::remove_file(file) };
        removed.map(|()| false).map_err(error_at(file))
    }
}

/// The files that the compiler read for `library`. It lists them in a makefile, each on a line
/// that ends in a colon.
fn files_read(library: &Path) -> Result<Vec<PathBuf>, Error> {
    let stem = library.file_stem().unwrap_or_default().to_string_lossy();
    let makefile =
        library.with_file_name(format!("{}.d", stem.strip_prefix("lib").unwrap_or(&stem)));
    let rules = read_text(&makefile).map_err(error_at(&makefile))?;
    let files = rules
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.strip_suffix(':'));
    Ok(files.map(|file| file.replace("\\ ", " ").into()).collect())
}
