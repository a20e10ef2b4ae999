//! The cycles of an image on a chip's memory system.

use crate::{Failure, Job, Readout, Simulator, figures::figure};
use scruple_results::{Figure, Metric};
use scruple_simulator::Model;

/// What a modelled chip gives besides [`Metric::Cycles`], for each case.
pub const CHIP_METRICS: [Metric; 3] =
    [Metric::LeastCycles, Metric::SteadyCycles, Metric::UnhinderedCycles];

/// A chip as the simulator stands in for it.
#[derive(Clone, Debug)]
pub struct ChipModel {
    /// What results call it.
    pub name: String,
    /// One for each assumption about its memory, all cold.
    pub models: Vec<Model>,
    /// Whether its code is built for hard float.
    pub has_fpu: bool,
    /// Whether the build must be told of the DSP instructions.
    pub has_dsp: bool,
    /// Its clock, where that is known.
    pub clock_hz: Option<u64>,
}

impl Simulator<'_> {
    /// The cycles of `job` on `chip`. The `unhindered` run was on the bare core.
    pub(crate) fn cycles_on(
        &self,
        chip: &ChipModel,
        (job, elf): (&Job<'_>, &[u8]),
        unhindered: &Readout,
    ) -> Result<Vec<Figure>, Failure> {
        let firmware =
            Job { sizes: false, ..job.clone() }.plan(self.builder().project())?.write_into(elf)?;
        let (mut cold, mut steady) = (Vec::new(), Vec::new());
        for &model in &chip.models {
            let mut first = self.boot_with(model, &firmware)?;
            cold.push(self.finish(&mut *first, &firmware, None)?);
            let mut again = self.boot_with(model, &firmware)?;
            again.warm_with(first.caches_left());
            steady.push(self.finish(&mut *again, &firmware, None)?);
        }
        let mut figures = Vec::new();
        for &case in &job.cases {
            let all =
                |runs: &[Readout]| Vec::from_iter(runs.iter().filter_map(|run| run.cycles(case)));
            let values = [
                all(&cold).into_iter().max(),
                all(&cold).into_iter().min(),
                all(&steady).into_iter().max(),
                unhindered.cycles(case),
            ];
            for (metric, value) in [Metric::Cycles].into_iter().chain(CHIP_METRICS).zip(values) {
                figures.push(figure(case, metric, value.ok_or(Failure::Stale)? as f64));
            }
        }
        Ok(figures)
    }
}
