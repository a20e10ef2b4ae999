//! Starts Valgrind, and reads what it prints.

use std::process::Command;

/// Its errors go among the program's replies, which so tell whose they are. A `.valgrindrc`, which
/// could suppress them, is not read.
pub const COMMAND: &[&str] = &[
    "valgrind",
    "--command-line-only=yes",
    "--quiet",
    "--log-fd=1",
    "--error-limit=no",
    "--leak-check=no",
    "--fullpath-after=",
    "--num-callers=24",
];

/// The errors that it is to pass over.
pub const SUPPRESSIONS: &str = include_str!("public.supp");

/// Whether it can be started.
pub fn has_valgrind() -> bool {
    Command::new(COMMAND[0]).arg("--version").output().is_ok_and(|run| run.status.success())
}

/// An instruction that depends on what is undefined.
#[derive(Debug, PartialEq, Eq)]
pub struct UndefinedUse {
    /// Whether a branch does, and not an address.
    pub is_branch: bool,
    /// Its address.
    pub pc: u64,
    /// The function that has it, and then those that it is inlined in or called from.
    pub frames: Vec<Frame>,
}

/// One line of a stack trace.
#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    /// The function.
    pub function: String,
    /// The file and the line, where the program has them.
    pub source: Option<(String, u32)>,
}

/// The errors among these `lines`.
pub fn places(lines: &[String]) -> Vec<UndefinedUse> {
    let (mut places, mut is_branch) = (Vec::<UndefinedUse>::new(), false);
    for line in lines {
        let Some((_, text)) = line.split_once("== ") else { continue };
        let traced = |word| text.trim_start().strip_prefix(word).and_then(frame);
        if let Some((pc, frame)) = traced("at 0x") {
            places.push(UndefinedUse { is_branch, pc, frames: vec![frame] });
        } else if let (Some((_, frame)), Some(place)) = (traced("by 0x"), places.last_mut()) {
            place.frames.push(frame);
        } else {
            is_branch = text.starts_with("Conditional jump");
        }
    }
    places
}

/// From `1234: function (file:line)` or `1234: function (in program)`.
fn frame(text: &str) -> Option<(u64, Frame)> {
    let (pc, text) = text.split_once(": ")?;
    // A function's name may have brackets of its own, and so may a path, but not before a slash.
    let start = [" (/", " (in /"].into_iter().find_map(|mark| text.find(mark));
    let (function, place) = text.split_at(start.or(text.rfind(" (")).unwrap_or(text.len()));
    let place =
        place.strip_prefix(" (").and_then(|place| place.strip_suffix(')')?.rsplit_once(':'));
    let source = place.and_then(|(file, line)| Some((file.to_owned(), line.parse().ok()?)));
    Some((u64::from_str_radix(pc, 16).ok()?, Frame { function: function.to_owned(), source }))
}
