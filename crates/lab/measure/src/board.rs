//! A board as an instrument, and its twin: the model running the board's images.

use crate::{
    Lab, Request, Result,
    builds::{BuildSpec, for_core},
    chip::NamedChip,
    instrument::{Instrument, Missing, Sink, Want},
    session::Session,
    simulator::{MessageLengths, fingerprint, run_jobs},
};
use scruple_board::Family;
use scruple_firmware::{Board, Model, Runner};
use scruple_project::Digest;
use scruple_results::{Fingerprint, Origin, Run, Target};
use std::cell::RefCell;

struct OnChip<'a> {
    board: &'a Board<'a>,
    runner: RefCell<Runner<'a>>,
    run: Run,
    lengths: MessageLengths,
}

/// Measures `builds` on the chip, and then on the model if there is one of its core.
pub fn measure(
    lab: &Lab,
    request: &Request<'_>,
    mut named: NamedChip<'_>,
    session: &mut Session,
    builds: &[BuildSpec<'_>],
) -> Result<()> {
    let memory = Family::of(&named.chip.name).and_then(Family::memory);
    let is_external = memory.is_some_and(|memory| memory.is_on_the_board);
    let stated_wait_states =
        request.wait_states.or(memory.map(|memory| memory.wait_states).filter(|_| !is_external));
    let lengths = request.firmware_lengths();
    let probe = named.attach(stated_wait_states.unwrap_or(0))?;
    let (board, core) = (&named.board(lab)?, named.real_core());
    let builds = &for_core(builds, named.built_core());
    let counter = match core {
        _ if !core.has_cycle_counter() => "SysTick",
        _ if probe.is_virtual => "DWT",
        _ => "DWT, or SysTick on a chip without it",
    };
    let run = |origin, cpu: String, wait_states: Option<u8>| Run {
        clock_hz: named.request.clock_hz,
        cycle_source: Some(if origin == Origin::Modelled {
            format!("{counter}, modelled")
        } else {
            counter.into()
        }),
        ..board.builder().run(
            Target::Chip(named.chip.name.clone()),
            core,
            origin,
            cpu,
            wait_states.map(u32::from),
        )
    };

    let on_board = match probe.is_virtual {
        true => run(
            Origin::Modelled,
            format!("{core} of the virtual board"),
            stated_wait_states.or(Some(0)),
        ),
        false => run(Origin::Measured, core.to_string(), stated_wait_states),
    };
    let on_board = Run { probe: Some(probe.name.clone()), ..on_board };
    let runner =
        Runner::Probe { link: &mut named.link, time_limit: named.request.time_limit }.into();
    session.measure(&OnChip { board, runner, run: on_board, lengths: lengths.clone() }, builds)?;

    if !core.is_modelled() {
        return Ok(());
    }
    // The firmware leaves the clock and the caches as reset left them.
    let bare = Model { wait_states: stated_wait_states.unwrap_or(0), ..request.model(core) };
    let model = memory.map_or(bare, |memory| Model { flash: memory.path_at_reset(), ..bare });
    let run = run(Origin::Modelled, model.to_string(), Some(model.wait_states));
    session.measure(&OnChip { board, runner: Runner::Model(model).into(), run, lengths }, builds)
}

impl Instrument for OnChip<'_> {
    fn run(&self) -> Run {
        self.run.clone()
    }

    fn fingerprint(&self, build: BuildSpec<'_>) -> Result<Fingerprint> {
        let (builder, Run { setting, probe, clock_hz, .. }) = (self.board.builder(), &self.run);
        let place = format!(
            "{} {} {:?} {probe:?} {clock_hz:?}",
            setting.target, setting.cpu, setting.wait_states
        );
        fingerprint(builder, build, Digest::of([builder.setting_digest().to_string(), place]))
    }

    fn wants(&self, build: BuildSpec<'_>) -> Vec<Want> {
        self.lengths.wants(build, false)
    }

    fn measure(&self, missing: &[Missing<'_>], sink: &mut Sink<'_>) -> Result<()> {
        let work = match self.run.probe {
            Some(_) => "building, flashing and running",
            None => "simulating the same images",
        };
        run_jobs(
            format!("{}: {work}", self.run.setting.target),
            (missing, sink),
            |jobs, receive| Ok(self.board.measure(jobs, &mut self.runner.borrow_mut(), receive)?),
        )
    }
}
