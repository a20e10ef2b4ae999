//! Tries compilers and flags on each implementation, as eBATS did, and keeps the best builds.
//!
//! A compiler and its flags are set through the environment, so each variation is this same
//! command run again.

use crate::{Error, Measured, Request, Result, error::refuse};
use scruple_results::{Build, Kind, Measurement, Metric, Opt, Results, Setting, Target};
use std::{
    collections::BTreeMap,
    process::{Command, Stdio},
};

/// The exit status of a command whose input is wrong.
const BAD_INPUT: i32 = 2;

/// Narrows `request` to one variation: every opt-level, and with `native` flags on the host alone.
pub fn vary(request: &mut Request<'_>, native: bool) {
    if request.levels.is_empty() {
        request.levels = Opt::FOR_RELEASE.to_vec();
    }
    if native {
        request.targets = vec![Target::Host];
    }
}

/// Measures every variation of `request`, also with these rustup `toolchains`. `rerun` gives the
/// command that measures one, with native flags or not, and prints its [`Measured`] as JSON.
pub fn measure(
    request: &Request<'_>,
    toolchains: &[String],
    rerun: impl Fn(bool) -> Command,
) -> Result<Measured> {
    for name in toolchains {
        let mut rustc = Command::new("rustc");
        rustc.arg("--version").env("RUSTUP_TOOLCHAIN", name).env("RUSTUP_AUTO_INSTALL", "0");
        if scruple_project::output(&mut rustc).is_err() {
            refuse!(
                "the toolchain {name:?} is not installed; `rustup toolchain list` shows those that are"
            );
        }
    }
    let on_host = request.targets().any(|target| target == Target::Host);
    let mut all = Measured::default();
    for toolchain in [None].into_iter().chain(toolchains.iter().map(Some)) {
        for native in [false].into_iter().chain(on_host.then_some(true)) {
            let compiler = toolchain.map_or("the default compiler", |name| name);
            let variation =
                format!("{compiler} with {} flags", if native { "native" } else { "plain" });
            eprintln!("tuning: {variation}");
            let mut command = rerun(native);
            if let Some(name) = toolchain {
                command.env("RUSTUP_TOOLCHAIN", name).env_remove("CARGO").env_remove("RUSTC");
            }
            if native {
                let flags = [scruple_host::flags(), vec!["-Ctarget-cpu=native".into()]].concat();
                command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
            }
            let output = command.stderr(Stdio::inherit()).output();
            let output =
                output.map_err(|why| Error::BadInput(format!("cannot run a variation: {why}")))?;
            match serde_json::from_slice(&output.stdout) {
                Ok(measured) => all.merge(measured),
                Err(_) if output.status.code() == Some(BAD_INPUT) => refuse!("tuning stopped"),
                Err(_) => all.skipped.push(format!("{variation}: nothing was built")),
            }
        }
    }
    Ok(all)
}

/// The winning builds of one implementation on one target.
#[derive(Default)]
pub struct Best<'a> {
    /// With the time of its longest message.
    pub fastest: Option<(Build<'a>, Measurement)>,
    /// With its flash, helpers included.
    pub smallest: Option<(Build<'a>, f64)>,
}

/// The best builds of each implementation on each target.
pub fn best(results: &Results) -> Vec<Best<'_>> {
    let forward = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.forward()));
    let rank = |row: &Measurement| (row.bytes, -row.value);
    let mut all: BTreeMap<_, Best<'_>> = BTreeMap::new();
    for build in results.builds() {
        let Setting { target, origin, .. } = &build.run.setting;
        let best = all.entry((target, origin, build.primitive, build.implementation)).or_default();
        let time = if *target == Target::Host { Metric::Nanoseconds } else { Metric::Cycles };
        for &row in build.rows.iter().filter(|row| forward.contains(&row.operation)) {
            let is_fastest = best.fastest.as_ref().is_none_or(|(_, kept)| rank(row) > rank(kept));
            if row.metric == time && is_fastest {
                best.fastest = Some((build.clone(), row.clone()));
            } else if row.metric == Metric::FlashBytes
                && let Some(bytes) = build.flash(row.operation)
                && best.smallest.as_ref().is_none_or(|(_, kept)| bytes < *kept)
            {
                best.smallest = Some((build.clone(), bytes));
            }
        }
    }
    all.into_values().collect()
}
