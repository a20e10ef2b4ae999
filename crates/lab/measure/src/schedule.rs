//! The order in which a request is measured, and where the baseline stands in.

use crate::{
    Lab, Measured, Request, Result, Reuse, baseline, board,
    builds::{BuildSpec, for_core, tell_host_only, tell_too_long},
    guest,
    host::Host,
    keep_current,
    session::Session,
    simulator::{Modelled, chip_simulator},
    specimens,
};
use scruple_catalog::{Primitive, Target};
use scruple_firmware::Model;
use scruple_results::{Measurement, Results};

impl<'a> Request<'a> {
    /// Measures one target after another, so that nothing builds while the host is timed.
    pub fn measure(&self, lab: &Lab, reuse: Reuse) -> Result<Measured> {
        let (lab, builds) = (&lab.afresh_if(self.fresh), self.builds()?);
        if !self.targets().any(|target| target == Target::Host) {
            tell_host_only(&self.primitives)?;
        }
        tell_too_long(&self.primitives, &self.bytes)?;
        let chip = self.chip.as_ref().map(|chip| chip.look_up(lab)).transpose()?;
        let reuse = if self.fresh { Reuse::Nothing } else { reuse };
        let mut session = Session::open(&self.results, reuse)?;
        let baseline = match reuse {
            Reuse::Everything => baseline::current(lab, &self.primitives)?,
            _ => Results::default(),
        };
        session.offer(baseline.clone());
        // A board comes first, since it may need an answer or a cable.
        if let Some(chip) = chip {
            board::measure(lab, self, chip, &mut session, &builds)?;
        }
        if let Some(chip) = &self.modelled_chip {
            let modelled = Modelled {
                simulator: chip_simulator(lab, chip)?,
                lengths: self.firmware_lengths(),
            };
            session.measure(&modelled, &for_core(&builds, chip.core()))?;
        }
        for target in self.targets() {
            if let Some(core) = target.core() {
                self.measure_model(
                    lab,
                    self.model(core),
                    for_core(&builds, core),
                    &baseline,
                    &mut session,
                )?;
            } else {
                let host = Host::new(
                    lab,
                    self.bytes.iter().copied().collect(),
                    self.ad_bytes,
                    self.peers,
                )?;
                let mut builds = host.with_openssl(&builds);
                builds.retain(|build| build.implementation.builds_for(None));
                session.measure(&host, &builds)?;
            }
        }
        session.finish()
    }

    /// The baseline of another compiler stands in where building would take long, or cannot be done.
    fn measure_model(
        &self,
        lab: &Lab,
        model: Model,
        mut builds: Vec<BuildSpec<'_>>,
        baseline: &Results,
        session: &mut Session,
    ) -> Result<()> {
        let (target, lengths) = (Target::Core(model.core), self.firmware_lengths());
        let is_usual =
            model == Model::new(model.core) && self.bytes.is_empty() && self.ad_bytes == 0;
        if is_usual && self.is_whole_catalogue {
            builds = session.adopt(baseline, (&target, &lengths), &builds);
        }
        if builds.is_empty() {
            return Ok(());
        }
        match Modelled::new(lab, model, lengths.clone()) {
            Ok(modelled) => session.measure(&modelled, &builds)?,
            Err(why) => {
                session.skip(format!("nothing is built for {target}: {why}"));
                if is_usual {
                    session.adopt(baseline, (&target, &lengths), &builds);
                }
            }
        }
        Ok(())
    }

    /// What the baseline has for the chosen cores: the peers, and the further opt-levels that `pick`
    /// chooses from.
    fn baseline_beside(&self, lab: &Lab, primitives: &[&Primitive]) -> Result<Results> {
        let is_as_stored = |core| self.model(core) == Model::new(core);
        let targets =
            Vec::from_iter(self.targets().filter(|it| it.core().is_some_and(is_as_stored)));
        let mut results = baseline::current(lab, primitives)?;
        results.rows.retain(|row| {
            let Measurement { target, implementation: name, opt, .. } = &row.measurement;
            let is_chosen = (self.implementations.is_empty()
                || self.implementations.contains(name))
                && (self.levels.is_empty() || self.levels.contains(opt));
            targets.contains(target) && (is_chosen || name.starts_with("peer:"))
        });
        Ok(results)
    }

    /// Measures what is missing, and gives all that a report on these primitives shows: the folder
    /// may also hold rows of other machines, of boards, and of the structure experiment.
    pub fn measure_for_report(&self, lab: &'a Lab) -> Result<(Vec<&'a Primitive>, Measured)> {
        let primitives = guest::with_company(lab, self.primitives.clone());
        let mut measured = self.measure(lab, Reuse::Everything)?;
        let priced = lab.catalog.with_hashes(&primitives);
        let mut results = self.baseline_beside(lab, &priced)?;
        results.merge(Results::read(&self.results)?);
        results.merge(measured.results);
        results.merge(baseline::circuits::current(lab, &primitives)?);
        results.rows.retain(|row| {
            let target = &row.measurement.target;
            self.targets.is_empty()
                || self.targets.contains(target)
                || self.has_chip() && target.is_chip()
        });
        let experiment = specimens::current(lab, &results)?;
        results.rows.retain(|row| priced.iter().any(|each| each.id == row.measurement.primitive));
        keep_current(lab, &mut results)?;
        results.merge(experiment);
        measured.results = results;
        Ok((primitives, measured))
    }
}
