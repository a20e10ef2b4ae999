//! Keeps the newest build of each image, with the hash of all that it was built from.

use scruple_project::{Digest, Error, write_if_changed};
use std::{fs, path::PathBuf};

pub struct CachedImage {
    pub path: PathBuf,
    pub digest: Digest,
}

impl CachedImage {
    /// The hash follows the image in the same file, where no reader of ELF looks.
    pub fn load(&self) -> Option<Vec<u8>> {
        let bytes = fs::read(&self.path).ok()?;
        Some(bytes.strip_suffix(self.digest.to_string().as_bytes())?.to_vec())
    }

    pub fn store(&self, elf: &[u8]) -> Result<(), Error> {
        write_if_changed(&self.path, [elf, self.digest.to_string().as_bytes()].concat())
    }
}
