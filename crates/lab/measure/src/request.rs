//! What a command asks to have measured.

use crate::{
    ChipRequest, ModelledChip, Result,
    builds::{BuildSpec, builds},
    error::refuse,
    simulator::MessageLengths,
};
use scruple_catalog::{Core, DEFAULT_BYTES, Primitive, Target};
use scruple_firmware::Model;
use scruple_results::Opt;
use std::{collections::BTreeSet, path::PathBuf};

/// What to measure. An empty list stands for the usual choice.
#[derive(Clone, Default)]
pub struct Request<'a> {
    /// The chosen primitives.
    pub primitives: Vec<&'a Primitive>,
    /// Whether they are the whole catalogue, for which the baseline stands in.
    pub is_whole_catalogue: bool,
    /// The names of the implementations of ours.
    pub implementations: Vec<String>,
    /// Whether other people's crates are measured too.
    pub peers: bool,
    /// The opt-levels.
    pub levels: Vec<Opt>,
    /// The host and modelled cores.
    pub targets: Vec<Target>,
    /// A board.
    pub chip: Option<ChipRequest>,
    /// A chip with no board.
    pub modelled_chip: Option<ModelledChip>,
    /// Whether either stands in for the usual targets, and not beside them.
    pub chip_alone: bool,
    /// The lengths of the messages.
    pub bytes: BTreeSet<usize>,
    /// The length of an AEAD's associated data.
    pub ad_bytes: usize,
    /// The flash's wait states: those to model, and those to record for a board.
    pub wait_states: Option<u8>,
    /// Whether a core that may have the 32-cycle multiplier is modelled with it.
    pub slow_multiplier: bool,
    /// Whether nothing stored, or built before, may be used.
    pub fresh: bool,
    /// The folder of results files.
    pub results: PathBuf,
}

impl<'a> Request<'a> {
    /// The targets that need no board, the host first.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        let usual = self.targets.is_empty() && !(self.chip_alone && self.has_chip());
        let is_usual = move |target: &Target| usual && target.core().is_none_or(Core::is_usual);
        Target::without_board()
            .filter(move |target| is_usual(target) || self.targets.contains(target))
    }

    pub(crate) fn has_chip(&self) -> bool {
        self.chip.is_some() || self.modelled_chip.is_some()
    }

    pub(crate) fn model(&self, core: Core) -> Model {
        let wait_states = self.wait_states.unwrap_or(0);
        Model { wait_states, ..Model::new(core) }.with_slow_multiplier(self.slow_multiplier)
    }

    pub(crate) fn firmware_lengths(&self) -> MessageLengths {
        let named = Vec::from_iter(self.bytes.iter().copied());
        MessageLengths(if named.is_empty() { DEFAULT_BYTES.to_vec() } else { named }, self.ad_bytes)
    }

    pub(crate) fn builds(&self) -> Result<Vec<BuildSpec<'a>>> {
        let mut builds = builds(&self.primitives, self.peers, &self.levels);
        if !self.implementations.is_empty() {
            builds.retain(|BuildSpec { implementation: code, .. }| {
                code.is_peer() || self.implementations.contains(&code.name)
            });
            if builds.is_empty() {
                refuse!("no primitive chosen has such an implementation; `list` shows which do");
            }
        }
        Ok(builds)
    }
}
