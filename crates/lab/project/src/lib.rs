//! The source tree: where its crates are, what their sources hash to, and how to write and build a
//! program that depends on just some of them.

mod cargo;
mod compile;
mod digest;
mod files;
mod packages;
mod profile;
mod sources;
mod sysroot;
mod template;

pub use cargo::{Compiler, build_executable, cargo, output};
pub use compile::{Compilation, CompileErrors};
pub use digest::Digest;
pub use files::{lock, read_text, write_if_changed};
pub use minijinja::{context, value::Serde};
pub use packages::OutsideCrate;
pub use profile::set_rustflags;
pub use sources::BuiltFor;
pub use sysroot::Sysroot;
pub use template::render;

use packages::Packages;
use serde::Deserialize;
use std::{
    env, io,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, OnceLock},
};
use toml::Table;

/// A checkout of Scruple.
#[derive(Clone, Debug)]
pub struct Project {
    root: PathBuf,
    /// `[workspace.dependencies]`
    declared: Table,
    /// `[profile.release.package]`
    release_overrides: Table,
    /// The text of `Cargo.lock`, and its packages.
    lock: String,
    locked: Vec<sources::Locked>,
    own: Arc<OnceLock<Packages>>,
    outside: Packages,
    seen: Arc<Mutex<sources::Seen>>,
    trusts_earlier_builds: bool,
}

/// Why the tree could not be read or built.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written.
    #[error("{0}: {1}")]
    File(PathBuf, io::Error),
    /// A manifest or the lock file is not what Cargo would accept.
    #[error("{0}: {1}")]
    Manifest(PathBuf, Box<toml::de::Error>),
    /// A type in the catalogue names a crate that the workspace does not have.
    #[error(
        "no crate {0}: put it under crates/, or name it in the root Cargo.toml's [workspace.dependencies]"
    )]
    UnknownCrate(String),
    /// A user's crate cannot be depended on.
    #[error("cannot use the crate in {0}: {1}")]
    OutsideCrate(PathBuf, String),
    /// A source file is no longer the one that this command's fingerprints describe.
    #[error("{0} changed during the run, so nothing more is measured; run the command again")]
    Edited(PathBuf),
    /// Firmware was built from a file that its fingerprints leave out.
    #[error("{0} has the name of a backend for the host, but goes into firmware; rename it")]
    HostBackend(PathBuf),
    /// Cargo built a package that no fingerprint covers.
    #[error(
        "Cargo built {0}, which the workspace does not name; take the `[patch]` or `paths` entry for \
         it out of Cargo's configuration, or name it in the root Cargo.toml's [workspace.dependencies]"
    )]
    Replaced(PathBuf),
    /// Every way to a target's `core` library failed.
    #[error(
        "the Rust target {target} is not installed; run `rustup target add {target}`, or set \
         SCRUPLE_RUST_SRC to the library source of this compiler\n  rustup: {rustup}\n  \
         building it: {source_build}"
    )]
    NoTarget {
        /// Such as `thumbv6m-none-eabi`.
        target: String,
        /// Why rustup did not install it.
        rustup: String,
        /// Why it could not be built.
        source_build: String,
    },
    /// `cargo` or `rustc` could not be started.
    #[error("cannot run {0}: {1}; is Rust installed and on the PATH?")]
    Start(String, io::Error),
    /// `cargo` or `rustc` failed, and printed this.
    #[error("{0} failed:\n{1}")]
    Failed(String, String),
}

/// `1 vector`, `2 vectors`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The folder that all checkouts share: `SCRUPLE_CACHE_DIR`, else `scruple` in the user's cache
/// folder if that can be made.
pub fn cache_dir() -> Option<PathBuf> {
    let named = |name| std::path::absolute(env::var_os(name)?).ok();
    let users = || {
        let folder = named("XDG_CACHE_HOME").or_else(|| named("LOCALAPPDATA"));
        Some(folder.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("scruple"))
    };
    let writable = |folder: &PathBuf| std::fs::create_dir_all(folder).is_ok();
    named("SCRUPLE_CACHE_DIR").or_else(|| users().filter(writable))
}

impl Project {
    /// The tree that `SCRUPLE_ROOT` names, else the one that this program was built from.
    pub fn locate() -> Result<Self, Error> {
        let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3);
        let named = env::var_os("SCRUPLE_ROOT").map(PathBuf::from);
        Self::open(named.as_deref().or(built_from).unwrap_or(Path::new(".")))
    }

    /// The tree at `root`.
    pub fn open(root: &Path) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Lock {
            package: Vec<sources::Locked>,
        }
        let root = std::path::absolute(root).map_err(files::error_at(root))?;
        let (manifest, lock) = (root.join("Cargo.toml"), root.join("Cargo.lock"));
        let manifest: toml::Value = files::read_toml(&manifest)?;
        let table = |keys: &[&str]| {
            let found = keys.iter().try_fold(&manifest, |table, key| table.get(key));
            found.and_then(toml::Value::as_table).cloned().unwrap_or_default()
        };
        Ok(Self {
            declared: table(&["workspace", "dependencies"]),
            release_overrides: table(&["profile", "release", "package"]),
            locked: files::read_toml::<Lock>(&lock)?.package,
            lock: read_text(&lock).map_err(files::error_at(&lock))?,
            root,
            own: Arc::default(),
            outside: Packages::new(),
            seen: Arc::default(),
            trusts_earlier_builds: true,
        })
    }

    /// The same tree, of which all that is measured will be compiled again.
    pub fn afresh(&self) -> Self {
        Self { trusts_earlier_builds: false, ..self.clone() }
    }

    /// Whether what an earlier command built may be used, while its sources are unchanged.
    pub fn trusts_earlier_builds(&self) -> bool {
        self.trusts_earlier_builds
    }

    /// The packages that the workspace's release profile builds otherwise than the rest.
    pub fn release_overrides(&self) -> &Table {
        &self.release_overrides
    }

    /// The folder with the workspace's `Cargo.toml`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Cargo's target folder.
    pub fn target_dir(&self) -> PathBuf {
        let named = env::var_os("CARGO_TARGET_DIR").and_then(|dir| std::path::absolute(dir).ok());
        named.unwrap_or_else(|| self.root.join("target"))
    }

    /// Where generated programs, results and reports go: `target/scruple`.
    pub fn work_dir(&self) -> PathBuf {
        self.target_dir().join("scruple")
    }

    /// The checked-out commit, with `-dirty` after uncommitted edits. Outside git, the one in the
    /// `COMMIT` file that an installed program's sources have.
    pub fn commit(&self) -> Option<String> {
        if !self.root.join(".git").exists() {
            return read_text(&self.root.join("COMMIT")).ok().map(|name| name.trim().to_owned());
        }
        let mut git = Command::new("git");
        git.args(["describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]);
        cargo::output(git.current_dir(&self.root)).ok().map(|name| name.trim().to_owned())
    }
}
