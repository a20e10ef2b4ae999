//! Every primitive, its facts and its implementations: the only list.
//!
//! The facts are data, a TOML file for each family in `entries/`, so reading them compiles no
//! primitive. An implementation is the path of a Rust type, from which the lab writes the programs
//! that test and measure it.

mod designs;
mod entry;
mod implementation;
mod lengths;
mod link;
mod mode;
mod primitive;
mod protocol;
mod public_key;
pub mod published;
mod selection;

pub use designs::Designs;
pub use implementation::{ConstantTime, Implementation};
pub use lengths::Lengths;
pub use link::LinkedType;
pub use mode::{CoreCalls, DataBound, StandardLengths};
pub use primitive::{Evidence, MessageHash, OnFirmware, Primitive, Status};
pub use protocol::Protocol;
pub use scruple_targets::{Core, Target};
pub use scruple_workload::{Case, Field, Flow, Kind, Operation, Shape, flow};
pub use selection::{UnknownName, words};

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

/// The message lengths measured on every target.
pub const DEFAULT_BYTES: &[usize] = &[16, 64, 1024];
/// The message lengths that eBATS measured.
pub const PUBLIC_KEY_BYTES: &[usize] = &[23, 59, 147, 709];
/// The further lengths at which signatures are measured on the host.
pub const LONG_SIGNED_BYTES: &[usize] = &[64 << 10, 1 << 20];
/// The id of the cipher that takes the message where a public-key system carries only a key.
pub const HYBRID_CIPHER: &str = "chacha20-poly1305";
/// The further length measured on the host, at which peers are compared.
pub const LONG_BYTES: usize = 16 * 1024;

/// All primitives, by kind, then by family, then in the order of their entry.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    primitives: Vec<Primitive>,
    protocols: Vec<Protocol>,
    sources: Vec<published::Source>,
}

/// Why the catalogue could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or the folder is missing or unreadable.
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    /// An entry breaks a rule of docs/adding-a-primitive.md.
    #[error("{0}: {1}")]
    Entry(PathBuf, String),
}

impl Catalog {
    /// Reads the entries of the source tree at `root`.
    pub fn load(root: &Path) -> Result<Self, Error> {
        let folder = root.join("crates/lab/catalog");
        let mut primitives = Vec::new();
        let mut ids = BTreeSet::new();
        for (path, text) in toml_files(&folder.join("entries"))? {
            let family = path.file_stem().unwrap_or_default().to_string_lossy();
            for primitive in
                entry::parse(&family, &text).map_err(|why| Error::Entry(path.clone(), why))?
            {
                if !ids.insert(primitive.id.clone()) {
                    return Err(Error::Entry(path, format!("{} is listed twice", primitive.id)));
                }
                primitives.push(primitive);
            }
        }
        primitives.sort_by_key(|primitive| primitive.kind);

        let listed = folder.join("protocols.toml");
        let protocols = match fs::read_to_string(&listed) {
            Ok(text) => {
                protocol::parse(&text, &mut primitives).map_err(|why| Error::Entry(listed, why))?
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(Error::Read(listed, error)),
        };

        let cited = folder.join("published");
        let files = if cited.exists() { toml_files(&cited)? } else { Vec::new() };
        let sources = files
            .into_iter()
            .map(|(path, text)| published::parse(&text).map_err(|why| Error::Entry(path, why)));
        Ok(Self { primitives, protocols, sources: sources.collect::<Result<_, _>>()? })
    }

    /// Adds a primitive that has no entry, such as a user's own.
    pub fn add(&mut self, primitive: Primitive) {
        self.primitives
            .insert(self.primitives.partition_point(|each| each.kind <= primitive.kind), primitive);
    }

    /// Every primitive, unavailable ones included.
    pub fn primitives(&self) -> &[Primitive] {
        &self.primitives
    }

    /// The protocols that require some of them.
    pub fn protocols(&self) -> &[Protocol] {
        &self.protocols
    }
}

/// The path and text of each TOML file in `folder`, by name.
fn toml_files(folder: &Path) -> Result<Vec<(PathBuf, String)>, Error> {
    let mut paths = fs::read_dir(folder)
        .and_then(|files| files.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>())
        .map_err(|error| Error::Read(folder.to_owned(), error))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => Ok((path, text)),
        Err(error) => Err(Error::Read(path, error)),
    };
    paths.into_iter().map(read).collect()
}
