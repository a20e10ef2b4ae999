//! A library with a function for each implementation, which is compiled and inspected, but never run.

pub mod reach;

use crate::ours::OurType;
use crate::test_crate::{TestCrate, run};
use scruple_project::{context, render};
use std::path::PathBuf;
use toml::Table;

/// A function that makes every call of one implementation.
pub struct Root {
    pub name: String,
    /// The crate of RustCrypto's generic code around ours, if there is any.
    pub wrapper: Option<&'static str>,
    adapter: String,
    /// Whether the calls are those of `ctr` and `cbc` around it.
    in_modes: bool,
}

impl Root {
    pub fn new(name: &str, adapter: &str, wrapper: Option<&'static str>) -> Self {
        Self { name: name.into(), wrapper, adapter: adapter.into(), in_modes: false }
    }

    pub fn all(subjects: &[OurType]) -> Vec<Self> {
        let mut roots = Vec::new();
        for subject in subjects {
            let outermost = subject.implementation.type_path.split("::").next();
            let wrapper = outermost.filter(|name| !name.starts_with("scruple_"));
            let adapters = subject.adapters();
            roots.extend(adapters.iter().map(|(name, adapter)| Self::new(name, adapter, wrapper)));
            // The modes are the same code around every cipher.
            if subject.primitive.id == "aes-128" {
                let name = format!("{subject} in ctr and cbc");
                roots.push(Self {
                    name,
                    wrapper: Some("ctr"),
                    adapter: subject.adapter(),
                    in_modes: true,
                });
            }
        }
        roots
    }

    pub fn symbol(&self) -> String {
        format!("calls_{}", self.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
    }
}

fn source<'a>(roots: impl Iterator<Item = &'a Root>) -> String {
    let functions = roots.map(|root| context! { symbol => root.symbol(), adapter => &root.adapter, in_modes => root.in_modes });
    render(
        include_str!("../templates/library.rs.jinja"),
        context! { functions => Vec::from_iter(functions) },
    )
}

/// Builds `roots`. Gives the optimised object, and the library that has it.
pub fn build<'a>(
    target: &str,
    profile: Table,
    subjects: &[OurType],
    roots: impl Iterator<Item = &'a Root>,
) -> [PathBuf; 2] {
    let name = format!("calls-{target}-{}", profile["opt-level"]).replace('"', "");
    let program = TestCrate::write(&name, subjects, "lib.rs", &source(roots), profile);
    let object = program.folder.join("program.o");
    let mut cargo = program.cargo("rustc", target, &[]);
    cargo.args(["--crate-type=staticlib", "--"]);
    run(cargo.arg(format!("--emit=obj={}", object.display())));
    [object, program.library(target)]
}
