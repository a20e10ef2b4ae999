//! What one build would cost for a query.

use crate::{Query, price::Price};
use scruple_catalog::{Implementation, Primitive};
use scruple_results::{Build, Metric, Opt, Origin};
use serde::Serialize;

/// The costs of one build.
#[derive(Clone, Debug, Serialize)]
pub struct Figures<'a> {
    /// The code that was built.
    #[serde(skip)]
    pub code: &'a Implementation,
    /// The flags that it was built with.
    #[serde(skip)]
    pub flags: &'a str,
    /// The implementation's name.
    pub implementation: &'a str,
    /// The compiler's opt-level.
    pub opt: Opt,
    /// Whether hardware or the simulator gave the figures.
    pub origin: Origin,
    /// Code and constants, helpers included.
    pub flash_bytes: u64,
    /// The part of that which is the compiler's `mem*` routines.
    pub helper_bytes: u64,
    /// The part that the snippet and its calls add, once an image with them has been linked.
    pub snippet_bytes: Option<u64>,
    /// State and stack.
    pub ram_bytes: u64,
    /// The part of that which lasts between calls: the keyed state.
    pub state_bytes: u64,
    /// One message in the slower direction, with a key set-up if the query asks.
    pub cycles: u64,
    /// The same to encrypt, hash, tag, sign or agree; with nothing else to do, to verify.
    pub forward_cycles: u64,
    /// The same to decrypt or verify, if the program does.
    pub backward_cycles: Option<u64>,
    /// On a modelled chip, `cycles` is for a first call and the slowest assumption about its memory.
    /// This is for the fastest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_cycles: Option<u64>,
    /// There, a call that follows one like it, with warm caches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steady_cycles: Option<u64>,
    /// There, a call if the flash were as fast as the core.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unhindered_cycles: Option<u64>,
    /// Whether the cycles come from the cost model rather than from a run at these lengths.
    pub from_cost_model: bool,
    /// The cycles at the query's clock.
    pub microseconds: Option<f64>,
    /// An estimate of the charge that they draw.
    pub estimated_nanocoulombs: Option<f64>,
    /// Whether it claims constant time on this core, and the audit does not refute that.
    pub constant_time: bool,
    /// What the audit found.
    pub audit: AuditFinding,
}

/// The constant-time audit's verdict on a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AuditFinding {
    /// No instruction that ran depends on a secret.
    NoLeakFound,
    /// A branch, an address or an instruction's time depends on a secret.
    Leaks,
    /// It was not run on this build.
    NotAudited,
    /// Verifying a signature handles no secret.
    NoSecret,
}

impl<'a> Figures<'a> {
    /// `None` for a build that lacks a figure which the query needs.
    pub(crate) fn new(
        query: &Query,
        primitive: &'a Primitive,
        build: &Build<'a>,
        others: &[Build<'a>],
    ) -> Option<Self> {
        let code = primitive.implementation(build.implementation)?;
        let price = |metric| match primitive.kind.is_public_key() {
            true => Price::public_key(query, primitive, (build, metric), others),
            false => Price::symmetric(query, primitive, code, (build, metric)),
        };
        let Price { program, ram_bytes, state_bytes, set_up_cycles, cycles, from_cost_model } =
            price(Metric::Cycles)?;
        let slowest = |metric| {
            let Price { cycles, set_up_cycles, .. } = price(metric)?;
            Some((cycles.into_iter().fold(0.0, f64::max) + set_up_cycles).ceil() as u64)
        };
        let mut cycles = cycles.iter().map(|cycles| (cycles + set_up_cycles).ceil() as u64);
        let (forward_cycles, backward_cycles) = (cycles.next()?, cycles.next());
        let cycles = forward_cycles.max(backward_cycles.unwrap_or(0));
        let audit = match build.leaks_in(query.secret_operations()) {
            _ if query.verify_only => AuditFinding::NoSecret,
            Some(true) => AuditFinding::Leaks,
            Some(false) => AuditFinding::NoLeakFound,
            None => AuditFinding::NotAudited,
        };
        let setting = &build.run.setting;
        Some(Self {
            code,
            flags: &setting.flags,
            implementation: build.implementation,
            opt: build.opt,
            origin: setting.origin,
            flash_bytes: build.flash(program)? as u64,
            helper_bytes: build.fixed(program, Metric::HelperBytes).unwrap_or(0.0) as u64,
            snippet_bytes: None,
            ram_bytes: ram_bytes as u64,
            state_bytes: state_bytes as u64,
            cycles,
            forward_cycles,
            backward_cycles,
            least_cycles: slowest(Metric::LeastCycles),
            steady_cycles: slowest(Metric::SteadyCycles),
            unhindered_cycles: slowest(Metric::UnhinderedCycles),
            from_cost_model,
            microseconds: query.clock_hz.map(|hz| cycles as f64 * 1e6 / hz),
            // A microamp for each megahertz is a picocoulomb for each cycle.
            estimated_nanocoulombs: query.microamps_per_mhz.map(|rate| cycles as f64 * rate / 1e3),
            constant_time: audit == AuditFinding::NoSecret
                || code.constant_time.holds_on(&setting.claimed_as())
                    && audit != AuditFinding::Leaks,
            audit,
        })
    }
}
