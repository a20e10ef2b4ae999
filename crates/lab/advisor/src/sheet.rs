//! The parts of an answer that no length or budget changes.
//!
//! The report's page has no Rust to call. It takes these, and does the rest in `advice.js`, which
//! the report's browser test holds to [`Advice::new`](crate::Advice::new).

use crate::{AuditFinding, Figures, Objection, Query, objection, price, warnings};
use scruple_catalog::{Kind, Operation, Primitive};
use scruple_results::{Build, CostModel, Metric, Opt};
use serde::Serialize;
use std::collections::BTreeMap;

/// The query for a program that goes both ways, and for one that only encrypts or only verifies.
/// Every pair in this module is in that order.
pub fn ways(kind: Kind) -> [Query; 2] {
    let verify_only = kind == Kind::Signature;
    let encrypt_only = !verify_only && kind != Kind::Agreement;
    [Query::new(kind), Query { verify_only, encrypt_only, ..Query::new(kind) }]
}

/// What limits a primitive, beyond the facts in its entry.
#[derive(Serialize)]
pub struct Terms {
    longest_message: usize,
    /// An operation that it does not have on Cortex-M.
    lacks: [Option<Operation>; 2],
    /// What is said if it wins.
    warnings: Vec<String>,
}

impl Terms {
    /// Those of `primitive`.
    pub fn of(primitive: &Primitive) -> Self {
        let ways = ways(primitive.kind);
        let lacks = |query| {
            objection::against(query, primitive, None).into_iter().find_map(|each| match each {
                Objection::Lacks(operation) => Some(operation),
                _ => None,
            })
        };
        Self {
            longest_message: primitive.longest_message(),
            lacks: ways.each_ref().map(lacks),
            warnings: [warnings::about(&ways[0], None), warnings::inherent(primitive)].concat(),
        }
    }
}

/// What one build costs.
#[derive(Serialize)]
pub struct Tariff<'a> {
    implementation: &'a str,
    opt: Opt,
    programs: [Option<ProgramCost>; 2],
    cycles: BTreeMap<Operation, Cycles<'a>>,
}

#[derive(Serialize)]
struct ProgramCost {
    flash: u64,
    ram: u64,
    /// The cycles that each message pays before its operation.
    set_up: f64,
    constant_time: bool,
    audit: AuditFinding,
}

#[derive(Serialize)]
struct Cycles<'a> {
    /// The lengths of the message and of the associated data that were run, with their cycles.
    run: Vec<(usize, usize, f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<&'a CostModel>,
    /// What each byte adds to a signature, past the longest message that is timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    hashing: Option<f64>,
}

impl<'a> Tariff<'a> {
    /// `None` for a build that can answer no query. `others` has the hashes of signature systems.
    pub fn of(primitive: &'a Primitive, build: &Build<'a>, others: &[Build<'a>]) -> Option<Self> {
        let timed = |operation| {
            let rows = build.rows.iter().copied();
            rows.filter(move |row| row.operation == operation && row.metric == Metric::Cycles)
        };
        let ways = ways(primitive.kind);
        let programs = ways.each_ref().map(|query| {
            let row = timed(query.timed_operations()[0]).next()?;
            let query = Query { message_bytes: row.bytes, ad_bytes: row.ad_bytes, ..query.clone() };
            let Figures { flash_bytes, ram_bytes, forward_cycles, constant_time, audit, .. } =
                Figures::new(&query, primitive, build, others)?;
            let set_up = (forward_cycles as f64 - row.value).floor();
            Some(ProgramCost { flash: flash_bytes, ram: ram_bytes, set_up, constant_time, audit })
        });
        let cycles = ways[0].timed_operations().into_iter().map(|operation| {
            let run = timed(operation).map(|row| (row.bytes, row.ad_bytes, row.value)).collect();
            let mut rows = build.rows.iter().copied().filter(|row| row.operation == operation);
            let model = rows.find_map(|row| row.cost.as_ref());
            let hashing =
                price::hashing_rate(primitive, operation, (build, Metric::Cycles), others);
            (operation, Cycles { run, model, hashing })
        });
        let &Build { implementation, opt, .. } = build;
        let tariff = Self { implementation, opt, programs, cycles: cycles.collect() };
        tariff.programs.iter().any(Option::is_some).then_some(tariff)
    }
}
