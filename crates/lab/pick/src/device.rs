//! Where the code is to run, and the figures for that device.

use crate::refusal;
use scruple_advisor::{Basis, FigureSource, LONG_BYTES, Query, Recipe, shortlist::Shortlisted};
use scruple_catalog::{Core, Implementation, Primitive, Target};
use scruple_firmware::Member;
use scruple_measure::{ChipQuestion, Lab, ModelledChip, Request, Result};
use scruple_results::{Opt, Origin, Results};
use std::path::PathBuf;

/// A device as the user names it.
pub struct DeviceQuestion {
    /// A chip's name, as it was typed.
    pub chip: Option<String>,
    /// A bare core, the chip's core, or `asic`.
    pub target: Option<Target>,
    /// The flash's wait states, if not the usual ones.
    pub wait_states: Option<u8>,
    /// The core's clock, if not the chip's fastest.
    pub clock_hz: Option<f64>,
    /// The only results to use. With these, nothing is modelled or linked.
    pub results: Option<PathBuf>,
}

/// Where the code is to run.
pub struct Device<'a> {
    pub(crate) lab: &'a Lab,
    pub(crate) source: FigureSource,
    /// `None` for a bare core, and for a chip whose own rows are used.
    pub chip: Option<ModelledChip>,
    /// The current rows of the primitives in question.
    pub stored: Results,
    /// The core's clock, where it is known.
    pub clock_hz: Option<f64>,
}

impl DeviceQuestion {
    /// A board's rows come before the chip's model, unless the clock asked for needs other wait states.
    pub fn resolve<'a>(self, lab: &'a Lab, primitives: &[&Primitive]) -> Result<Device<'a>> {
        let Self { chip, target, wait_states, clock_hz, results } = self;
        let priced = lab.catalog.with_hashes(primitives);
        let mut stored = lab.current_results(results.as_deref(), &priced, results.is_none())?;
        let Some(name) = chip else {
            let source =
                FigureSource { target: target.unwrap_or(Target::Host), wait_states, results };
            return Ok(Device { lab, source, chip: None, stored, clock_hz });
        };
        let hertz = clock_hz.map(|hertz| hertz.round() as u64);
        let question = ChipQuestion {
            name,
            core: target.and_then(|target| target.core()),
            clock_hz: hertz,
            wait_states,
            slow_multiplier: false,
        };
        let part = lab.find_part(&question.name)?;
        question.core_of(&part)?;
        let needed =
            part.family().zip(hertz).and_then(|(family, hertz)| family.wait_states_for(hertz));
        let mut source = FigureSource { target: Target::Chip(part.name), wait_states, results };
        let trusts = |origin| {
            source.results.is_some() || origin == Origin::Measured && needed.unwrap_or(0) == 0
        };
        stored
            .rows
            .retain(|row| !row.measurement.target.is_chip() || trusts(row.measurement.origin));
        let own = source.choose(&stored, primitives[0].kind);
        if own.is_ok() || source.results.is_some() {
            let recorded =
                own.map_err(refusal)?.results.rows[0].run.clock_hz.map(|hertz| hertz as f64);
            return Ok(Device { lab, source, chip: None, stored, clock_hz: clock_hz.or(recorded) });
        }
        let chip = question.resolve(lab)?;
        source.wait_states = None;
        Ok(Device {
            lab,
            source,
            stored,
            clock_hz: chip.model.clock_hz.map(|hertz| hertz as f64),
            chip: Some(chip),
        })
    }
}

impl Device<'_> {
    /// The core, if the figures are to come from its model.
    fn core(&self) -> Option<Core> {
        self.chip.as_ref().map(ModelledChip::core).or(self.source.target.core())
    }

    /// What asks for builds to be modelled here.
    fn request<'a>(&self, query: &Query) -> Request<'a> {
        let is_long = query.message_bytes > LONG_BYTES[1] || query.kind.is_public_key();
        Request {
            targets: self.core().map(Target::Core).into_iter().collect(),
            modelled_chip: self.chip.clone(),
            wait_states: self.source.wait_states,
            bytes: if is_long { LONG_BYTES.into() } else { [query.message_bytes].into() },
            ad_bytes: query.ad_bytes,
            results: self.lab.project.work_dir().join("picked"),
            ..Request::default()
        }
    }

    /// The flash of an image that uses each of `members` through its snippet, if it has one.
    pub(crate) fn link(
        &self,
        members: &[(&Query, &Primitive, &Implementation)],
        opt: Opt,
    ) -> Result<u64> {
        let request = self.request(members[0].0);
        let members = members.iter().map(|&(query, primitive, implementation)| Member {
            primitive,
            implementation,
            operations: query.operations(),
            module: Recipe::snippet_in_use(query, primitive, implementation)
                .filter(|_| !implementation.is_peer()),
        });
        request.flash_of_set(self.lab, members.collect(), opt)
    }

    /// Whether images may be built for it.
    pub(crate) fn can_build(&self) -> bool {
        self.source.results.is_none() && self.core().is_some()
    }

    /// Whether its figures are modelled when they are needed.
    pub(crate) fn is_on_demand(&self) -> bool {
        let has_wait_states = self.source.wait_states.is_some_and(|count| count > 0);
        self.can_build() && (self.chip.is_some() || has_wait_states)
    }

    /// The stored figures of its core with no wait states.
    pub(crate) fn of_bare_core(&self, query: &Query) -> Result<Basis> {
        let core = self.core().ok_or_else(|| {
            refusal("this needs a modelled core; give --target in place of --chip")
        })?;
        let source =
            FigureSource { target: Target::Core(core), wait_states: None, ..self.source.clone() };
        source.choose(&self.stored, query.kind).map_err(refusal)
    }

    /// The rows of `builds` here, with those of a long message's hash.
    pub(crate) fn model(&self, query: &Query, builds: &[Shortlisted]) -> Result<Results> {
        let mut all = builds.to_vec();
        for &(primitive, name, opt) in builds.iter().filter(|_| query.hashes_beyond_the_timed()) {
            all.extend(self.lab.catalog.hash_of(primitive).map(|hash| (hash, name, opt)));
        }
        self.request(query).model_builds(self.lab, &all)
    }
}
