//! Makes an image the same in every checkout, whatever is built beside it.

use super::Builder;
use crate::Error;
use scruple_project::{Digest, output, write_if_changed};
use std::{
    env::consts::EXE_EXTENSION,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const WRAPPER: &str = include_str!("rustc_wrapper.rs");

impl Builder<'_> {
    /// Has `cargo` compile through the wrapper, and gives a flag that it must pass too: Cargo does
    /// not build again for another wrapper, but does for other flags.
    ///
    /// The caller holds the lock on `folder`.
    pub(super) fn wrap_compiler(
        &self,
        cargo: &mut Command,
        folder: &Path,
    ) -> Result<String, Error> {
        let name = format!("wrapper_{}", Digest::of([WRAPPER]));
        cargo.env("RUSTC_WRAPPER", self.wrapper(&folder.join(&name))?);
        cargo.env("SCRUPLE_ROOT", self.project.root());
        Ok(format!("--cfg={name}"))
    }

    fn wrapper(&self, folder: &Path) -> Result<PathBuf, Error> {
        let [program, draft] =
            ["wrapper", "draft"].map(|name| folder.join(name).with_extension(EXE_EXTENSION));
        if !program.is_file() {
            let source = folder.join("main.rs");
            write_if_changed(&source, WRAPPER)?;
            output(self.project.rustc().arg("--edition=2024").arg(source).arg("-o").arg(&draft))?;
            fs::rename(&draft, &program).map_err(|why| Error::File(draft, why))?;
        }
        Ok(program)
    }
}
