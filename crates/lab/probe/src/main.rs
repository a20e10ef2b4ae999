//! Drives debug probes through probe-rs for the command line, which builds and starts it when a
//! chip is named. See [`scruple_board`] for what the two say to each other.

mod probes;
mod registry;
mod session;
mod virtual_board;

use probe_rs::{
    Session,
    config::Registry,
    probe::{DebugProbeInfo, Probe},
};
use scruple_board::{Error, ProbeRequest};
use serde_json::to_string;
use std::io::{self, Write};

/// How far the conversation has come.
enum Stage {
    Closed,
    Open { probe: Probe, listed: DebugProbeInfo, is_virtual: bool },
    Attached(Box<Session>),
}

fn answer(request: ProbeRequest, registry: &Registry, stage: &mut Stage) -> io::Result<String> {
    Ok(match (request, &mut *stage) {
        (ProbeRequest::Describe(name), _) => to_string(&registry::describe(registry, &name))?,
        (ProbeRequest::Open(selector), _) => {
            *stage = Stage::Closed;
            to_string(&probes::open(selector.as_deref()).map(|(probe, listed, description)| {
                *stage = Stage::Open { probe, listed, is_virtual: description.is_virtual };
                description
            }))?
        }
        (ProbeRequest::Attach(attachment), _) => {
            let Stage::Open { probe, listed, is_virtual } = std::mem::replace(stage, Stage::Closed)
            else {
                return Err(io::Error::other("no probe is open"));
            };
            let prepared =
                if attachment.erase_locked && !registry::can_be_unlocked(&attachment.chip) {
                    Err(Error::CannotUnlock(attachment.chip.clone()))
                } else if is_virtual {
                    virtual_board::prepare(&attachment)
                } else {
                    Ok(())
                };
            let attached =
                prepared.and_then(|()| session::attach(probe, &listed, &attachment, registry));
            to_string(&attached.map(|(session, core)| {
                *stage = Stage::Attached(Box::new(session));
                core
            }))?
        }
        (ProbeRequest::Run(program), Stage::Attached(session)) => {
            to_string::<Result<_, Error>>(&session::run(session, &program))?
        }
        (ProbeRequest::Run(_), _) => return Err(io::Error::other("no chip is attached")),
    })
}

/// The two innermost causes of an error, in one line. The outer ones only name probe-rs's layers.
fn causes(error: &(dyn std::error::Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |error| error.source());
    let first_line =
        |text: String| text.lines().next().unwrap_or_default().trim_end_matches('.').to_owned();
    let messages = Vec::from_iter(chain.map(|error| first_line(error.to_string())));
    messages[messages.len().saturating_sub(2)..].join(": ")
}

fn main() -> io::Result<()> {
    let (registry, mut stage) = (Registry::from_builtin_families(), Stage::Closed);
    for line in io::stdin().lines() {
        let request = serde_json::from_str(&line?)?;
        writeln!(io::stdout(), "{}", answer(request, &registry, &mut stage)?)?;
    }
    Ok(())
}
