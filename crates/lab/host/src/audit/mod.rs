//! Looks for timing leaks in x86-64 code, as Langley's ctgrind and SUPERCOP's TIMECOP do: secrets are
//! marked as undefined, and Valgrind's memcheck reports each branch and address that depends on them.

mod memcheck;
mod trials;

pub use memcheck::{Frame, UndefinedUse, has_valgrind};
pub use trials::serve_audits;

use crate::{Error, HostProgram};
use scruple_project::write_if_changed;
use scruple_workload::Operation;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What to audit of one implementation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AuditJob {
    /// The implementation, as `id/name`.
    pub implementation: String,
    /// Those of its operations that have secrets.
    pub operations: Vec<Operation>,
}

/// What was seen of one implementation.
#[derive(Debug, Default)]
pub struct HostAudit {
    /// The operations that leak.
    pub leaking: BTreeSet<Operation>,
    /// Where. Memcheck names a place only once, so this is complete for a program's first job alone.
    pub places: Vec<(Operation, UndefinedUse)>,
    /// Whether a branch was taken for the verdict on a tag.
    pub has_verdict: bool,
    /// The code paths that ran.
    pub backends: Vec<String>,
    /// Those of this architecture that no implementation can take under Valgrind.
    pub not_checked: Vec<String>,
    /// Why it could not be run.
    pub failure: Option<String>,
}

/// A reply of the program. Each is about the errors that memcheck has printed since the last.
#[derive(Serialize, Deserialize)]
enum AuditEvent {
    /// They depend on a received tag.
    OnTag,
    /// They depend on a secret, unless there are `none`.
    OnSecret { operation: Operation, none: bool },
    /// Those that depend on both tell whether a tag is right, and no more if it `is_sound`.
    Verdict { operation: Operation, is_sound: bool },
    /// The job has ended, with the backends that ran and those that cannot.
    Done(Result<[Vec<String>; 2], String>),
}

impl HostProgram {
    /// Runs a program that was built for [auditing](crate::Purpose::Auditing), and hands over what each
    /// of `jobs` has shown.
    pub fn audit(
        &self,
        jobs: &[AuditJob],
        mut receive: impl FnMut(HostAudit),
    ) -> Result<(), Error> {
        let (mut findings, mut on_tag) = (HostAudit::default(), Vec::new());
        let path = self.executable.with_extension("supp");
        write_if_changed(&path, memcheck::SUPPRESSIONS)?;
        let suppressions = format!("--suppressions={}", path.display());
        self.ask_through(
            &[memcheck::COMMAND, &[&suppressions]].concat(),
            &jobs,
            |event, printed| {
                let mut leak = |operation, places: Vec<UndefinedUse>| {
                    findings.leaking.insert(operation);
                    findings.places.extend(places.into_iter().map(|place| (operation, place)));
                };
                match event {
                    AuditEvent::OnTag => on_tag.extend(memcheck::places(printed)),
                    AuditEvent::OnSecret { none: true, .. } => {}
                    AuditEvent::OnSecret { operation, .. } => {
                        leak(operation, memcheck::places(printed))
                    }
                    AuditEvent::Verdict { is_sound: true, .. } => findings.has_verdict = true,
                    AuditEvent::Verdict { operation, .. } => {
                        leak(operation, std::mem::take(&mut on_tag))
                    }
                    AuditEvent::Done(outcome) => {
                        match outcome {
                            Ok(lists) => [findings.backends, findings.not_checked] = lists,
                            Err(why) => findings.failure = Some(why),
                        }
                        on_tag.clear();
                        receive(std::mem::take(&mut findings));
                    }
                }
                Ok::<_, Error>(())
            },
        )
    }
}
