//! A modelled core as an instrument, and what it shares with a board.

use crate::{
    Lab, ModelledChip, Progress, Result,
    builds::BuildSpec,
    error::refuse,
    guest,
    instrument::{Instrument, Missing, Sink, Want},
};
use scruple_firmware::{Builder, Failure, Job, Model, Receiver, Simulator};
use scruple_project::Digest;
use scruple_results::{Figure, Fingerprint, Metric, Run};
use std::ops::ControlFlow;

/// Fails where the core's Rust target is not to be had.
pub fn simulator(lab: &Lab, model: Model) -> Result<Simulator<'_>> {
    Ok(Simulator::new(&lab.project, model, &|step| eprintln!("{}: {step}", model.core.name()))?)
}

/// The same for a chip.
pub fn chip_simulator<'a>(lab: &'a Lab, chip: &ModelledChip) -> Result<Simulator<'a>> {
    let announce = |step: &str| eprintln!("{}: {step}", chip.model.name);
    Ok(Simulator::for_chip(&lab.project, chip.model.clone(), &announce)?)
}

/// A user's crate that cannot be built for bare metal is bad input, and ends the command.
pub fn refuse_guest_with_std(job: &Job<'_>, failure: &Failure) -> Result<()> {
    if job.primitive.family == guest::FAMILY && matches!(failure, Failure::NeedsRuntime(_)) {
        refuse!("{} cannot run on Cortex-M: {failure}; or use --target host", job.primitive.name);
    }
    Ok(())
}

/// The lengths of the messages and of their associated data.
#[derive(Clone)]
pub struct MessageLengths(pub Vec<usize>, pub usize);

impl MessageLengths {
    /// The cycles and sizes of `build`, and with `analyses` all that only the simulator gives.
    pub fn wants(&self, build: BuildSpec<'_>, analyses: bool) -> Vec<Want> {
        let cases = build.primitive.firmware_cases(build.implementation, &self.0, self.1);
        let jobs = Job { cases, sizes: true, analyses, ..build.job() }.for_each_image();
        jobs.iter().flat_map(Job::rows).map(Want::from).collect()
    }
}

pub fn fingerprint(
    builder: &Builder<'_>,
    build: BuildSpec<'_>,
    setting: Digest,
) -> Result<Fingerprint> {
    let code =
        scruple_firmware::code_digest(builder.project(), build.primitive, build.implementation)?;
    Ok(Fingerprint::new(code, setting, builder.harness_digest()))
}

/// Has `measure` do the firmware's jobs for what is `missing`, and sends their figures to `sink`.
pub fn run_jobs(
    title: String,
    (missing, sink): (&[Missing<'_>], &mut Sink<'_>),
    measure: impl FnOnce(&[Job<'_>], Receiver<'_, Vec<Figure>>) -> Result<()>,
) -> Result<()> {
    let (mut owners, mut jobs) = (Vec::new(), Vec::new());
    for (index, Missing { build, wants }) in missing.iter().enumerate() {
        let rows = Vec::from_iter(wants.iter().map(|want| (want.case, want.metric)));
        jobs.extend(build.job().giving(&rows).for_each_image());
        owners.resize(jobs.len(), index);
    }
    let progress = Progress::bar(title, jobs.len());
    let mut stored = Ok(());
    measure(&jobs, &mut |index, figures| {
        progress.step(missing[owners[index]].build.label());
        let refusal = figures.as_ref().err().map(|why| refuse_guest_with_std(&jobs[index], why));
        let figures = figures.map_err(|failure| failure.to_string());
        stored = refusal.unwrap_or(Ok(())).and_then(|()| sink(owners[index], figures));
        if stored.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    stored
}

pub struct Modelled<'a> {
    pub simulator: Simulator<'a>,
    pub lengths: MessageLengths,
}

impl<'a> Modelled<'a> {
    pub fn new(lab: &'a Lab, model: Model, lengths: MessageLengths) -> Result<Self> {
        Ok(Self { simulator: simulator(lab, model)?, lengths })
    }
}

impl Instrument for Modelled<'_> {
    fn run(&self) -> Run {
        self.simulator.run()
    }

    fn fingerprint(&self, build: BuildSpec<'_>) -> Result<Fingerprint> {
        fingerprint(self.simulator.builder(), build, self.simulator.setting_digest())
    }

    fn wants(&self, build: BuildSpec<'_>) -> Vec<Want> {
        let mut wants = self.lengths.wants(build, true);
        // Caches make the cycles no straight line in the length.
        wants
            .retain(|want| self.simulator.chip().is_none() || want.metric != Metric::CyclesPerByte);
        wants
    }

    fn measure(&self, missing: &[Missing<'_>], sink: &mut Sink<'_>) -> Result<()> {
        let title = format!("{}: building and simulating", self.run().setting.target);
        run_jobs(title, (missing, sink), |jobs, receive| {
            Ok(self.simulator.measure(jobs, receive)?)
        })
    }
}
