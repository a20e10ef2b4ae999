//! The program that runs under Valgrind.

use super::{AuditEvent, AuditJob};
use crate::protocol::{reply, serve};
use crate::{Contender, Linked, missing_backends, on_each_backend};
use scruple_check::{Call, pattern};
use scruple_cpu::memcheck::{Request, request};
use scruple_project::Project;
use scruple_vectors::{Claim, Vector, own_vectors};
use scruple_workload::{Field, Operation};
use std::{error::Error, hint::black_box, process::ExitCode};

/// Past the widest batch of any cipher, with a tail.
const LONG_BYTES: usize = 2048 + 256 + 64 + 16 + 3;
/// A verdict is one branch, which each of a few callers may repeat.
const MOST_VERDICT_BRANCHES: usize = 4;
/// More than an operation draws, even if it has to try again.
const DRAWN_BYTES: usize = 256;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// The `main` of a program that answers a list of [`AuditJob`].
pub fn serve_audits(linked: &[Linked]) -> ExitCode {
    serve(linked, |project, contenders, jobs: Vec<AuditJob>| {
        jobs.iter().try_for_each(|job| {
            let contender = Contender::find(contenders, &job.implementation)?;
            let outcome = audit(project, contender, &job.operations);
            reply(&AuditEvent::Done(outcome.map_err(|why| why.to_string())))
        })
    })
}

/// Gives the backends that ran, and those that cannot.
fn audit(
    project: &Project,
    contender: Contender<'_>,
    operations: &[Operation],
) -> Fallible<[Vec<String>; 2]> {
    let mut control = [0u8];
    request(Request::MakeUndefined, &mut control);
    if errors_of(|| _ = black_box(black_box(&[0u8; 256])[usize::from(control[0])])) == 0 {
        return Err("Valgrind did not see a look-up that was planted for it".into());
    }
    reply(&AuditEvent::OnSecret { operation: Operation::KeySetup, none: true })?;

    let calls = calls(project, contender, operations)?;
    let mut backends = Vec::new();
    for (backend, outcome) in
        on_each_backend(|| calls.iter().try_for_each(|it| trial(contender, it)))
    {
        outcome?;
        backends.push(backend.to_owned());
    }
    Ok([backends, missing_backends().into_iter().map(str::to_owned).collect()])
}

fn calls(
    project: &Project,
    contender: Contender<'_>,
    operations: &[Operation],
) -> Fallible<Vec<Call>> {
    let Contender { primitive, implementation, .. } = contender;
    if primitive.kind.is_public_key() {
        // Its inputs cannot be made up, so they are those of a known answer.
        let known = own_vectors(project.root(), primitive)?;
        let call = |&operation: &Operation| {
            let flow = implementation.measured_flow(primitive.kind, operation);
            let complete = |each: &Vector| {
                let keys = contender.checker().keys_of(each).ok()?;
                let mut record = each.clone();
                record.values.extend(keys.values);
                for drawn in [Field::Random, Field::Seed] {
                    record = record.with(drawn, pattern(DRAWN_BYTES, 1));
                }
                let has_all =
                    flow.key.into_iter().chain(flow.fields()).all(|it| record.get(it).is_some());
                has_all.then(|| Call::new(flow, &record))
            };
            let plain =
                known.iter().rev().filter(|it| it.claim == Claim::Gives && it.hash.is_none());
            { plain }
                .find_map(complete)
                .ok_or(format!("no known answer has the inputs to {operation}"))
        };
        return Ok(operations.iter().map(call).collect::<Result<_, _>>()?);
    }
    // Nothing, part of a block, whole blocks and batches take paths of their own. `compact` code has no
    // batches, and is slow.
    let block = primitive.block_bytes;
    let long = if implementation.name == "compact" { 2 * block + 3 } else { LONG_BYTES };
    let mut calls = Vec::new();
    for lengths in
        [(0, 0), (block - 1, block / 2), (block, block), (4 * block, 0), (long, long / 4)]
    {
        let lengths = (lengths.0, if primitive.kind.takes_ad() { lengths.1 } else { 0 });
        let record = contender.exchange(&Vector::default(), lengths, 1)?;
        calls.extend(contender.checker().flows().map(|flow| Call::new(flow, &record)));
    }
    Ok(calls)
}

fn trial(contender: Contender<'_>, call: &Call) -> Fallible {
    let (flow, kind) = (call.flow, contender.primitive.kind);
    let operation = flow.operation;
    let secrets = contender.primitive.secrets_of(flow);
    let set_up = if kind.has_key_setup() { Operation::KeySetup } else { operation };
    let tag_bytes = if flow.inputs.contains(&Field::Tag) { call.get(Field::Tag).len() } else { 0 };

    let errors = errors_of(|| perform(contender, call, &secrets, false));
    reply(&AuditEvent::OnSecret { operation: set_up, none: errors == 0 })?;
    // The key's errors come again in each of these.
    let errors_with = |call: &Call, undefined: &[Field]| {
        let all = errors_of(|| perform(contender, call, undefined, true));
        all - if undefined.contains(&Field::Tag) && undefined.len() == 1 { 0 } else { errors }
    };
    if tag_bytes == 0 {
        return Ok(reply(&AuditEvent::OnSecret {
            operation,
            none: errors_with(call, &secrets) == 0,
        })?);
    }

    // Whether a tag is right is no secret. Where it is wrong, is.
    let forged = [0, tag_bytes / 2, tag_bytes - 1].map(|place| {
        let mut forged = call.clone();
        forged.slots[flow.slot(Field::Tag)][place] ^= 1;
        forged
    });
    let (both, mut verdicts) = ([&secrets[..], &[Field::Tag]].concat(), Vec::new());
    for call in forged.iter().chain([call]) {
        let on_tag = errors_with(call, &[Field::Tag]);
        reply(&AuditEvent::OnTag)?;
        let on_secret_alone = errors_with(call, &both) - on_tag;
        verdicts.push(errors_with(call, &secrets) - on_secret_alone);
        reply(&AuditEvent::OnSecret { operation, none: on_secret_alone == 0 })?;
    }
    let is_sound = verdicts.iter().all(|&branches| branches <= MOST_VERDICT_BRANCHES)
        && verdicts[..forged.len()].iter().all(|&branches| branches == verdicts[0]);
    Ok(reply(&AuditEvent::Verdict { operation, is_sound })?)
}

/// How often memcheck objects during `work`.
fn errors_of(work: impl FnOnce()) -> usize {
    let before = request(Request::CountErrors, &mut ());
    work();
    request(Request::CountErrors, &mut ()) - before
}

/// Sets up the key with these fields `undefined`, and makes the call if it is to be `whole`. No result
/// is looked at, since that would be a branch on a secret.
fn perform(contender: Contender<'_>, call: &Call, undefined: &[Field], whole: bool) {
    let (flow, mut call) = (call.flow, call.clone());
    for &field in undefined {
        let is_key = flow.key == Some(field);
        let bytes = if is_key { &mut call.key } else { &mut call.slots[flow.slot(field)] };
        request(Request::MakeUndefined, bytes.as_mut_slice());
    }
    call.lend(|key, operands| {
        let instance = (contender.adapter(flow).set_up)(key).expect("a known key is refused");
        if !whole {
            return;
        }
        instance.prepare(operands);
        let keyed = instance.keyed();
        if flow.is_backward() {
            _ = black_box(keyed.backward(operands));
            return;
        }
        _ = black_box(keyed.forward(operands));
        // One block at a time, and a buffer's paths, where it has those.
        _ = black_box(keyed.cbc_encrypt(operands));
        _ = black_box(instance.forward_in_pieces(operands, 0, &[1, 2, 7, 70]));
    });
}
