//! The best primitive of one kind.

use crate::{Device, note_on_path, refusal};
use scruple_advisor::{Advice, Basis, Query, Recipe, mbed_tls_figures, peer_of, shortlist};
use scruple_catalog::Primitive;
use scruple_measure::{ModelledChip, Result};
use scruple_results::{Results, Setting};
use serde::Serialize;

/// Some primitives of one kind, with the figures that decide between them.
pub struct Contest<'a> {
    device: &'a Device<'a>,
    query: &'a Query,
    primitives: &'a [&'a Primitive],
    /// Where the device is modelled on demand: the figures of its bare core, which chose what to model.
    bare: Option<Basis>,
    basis: Basis,
}

/// What to ship, and how.
#[derive(Serialize)]
pub struct Answer<'a> {
    /// What was asked.
    pub query: &'a Query,
    /// Where the figures come from.
    pub setting: &'a Setting,
    /// What the figures assume, and what they leave out.
    pub notes: Vec<String>,
    /// What fits, and why the rest does not.
    #[serde(flatten)]
    pub advice: Advice<'a>,
    /// For the first of `fits`.
    pub recipe: Option<Recipe>,
}

impl<'a> Contest<'a> {
    /// Finds the figures. On a chip, or with wait states, it models the builds that could win.
    pub fn new(
        device: &'a Device<'a>,
        query: &'a Query,
        primitives: &'a [&'a Primitive],
    ) -> Result<Self> {
        let choose = |results| device.source.choose(results, query.kind).map_err(refusal);
        if !device.is_on_demand() {
            return Ok(Self {
                device,
                query,
                primitives,
                bare: None,
                basis: choose(&device.stored)?,
            });
        }
        let bare = device.of_bare_core(query)?;
        let on_bare_core = Advice::new(query, primitives, &bare.results.builds());
        let model = device.chip.as_ref().map(|chip| chip.model.models[0]);
        let per_byte = model.map_or(0.0, |model| {
            f64::from(model.wait_states) / f64::from(2 * model.flash.line_bytes)
        });
        let mut modelled = Results::default();
        for _ in 0..shortlist::ROUNDS {
            let so_far = Advice::new(query, primitives, &modelled.builds());
            let builds = shortlist::next_builds(query, &on_bare_core, &so_far, per_byte);
            if builds.is_empty() {
                break;
            }
            modelled.merge(device.model(query, &builds)?);
        }
        // Where nothing is allowed, whatever its speed, the bare core's figures say why.
        let basis =
            if modelled.rows.is_empty() { device.of_bare_core(query) } else { choose(&modelled) }?;
        Ok(Self { device, query, primitives, bare: Some(bare), basis })
    }

    /// Ranks them, and links the winner's snippet to count its flash.
    pub fn answer(&self) -> Result<Answer<'_>> {
        let Self { device, query, primitives, bare, basis } = self;
        let (lab, builds) = (device.lab, basis.results.builds());
        let mut advice = Advice::new(query, primitives, &builds);
        // The others' flash can only grow by their snippets, so only the leader's is linked.
        while device.can_build()
            && let Some((primitive, figures)) = advice.next_to_link(query)
        {
            let flash = device.link(&[(query, primitive, figures.code)], figures.opt)?;
            advice.count_snippet(query, flash);
        }

        let mut notes = Vec::from_iter(device.chip.iter().flat_map(ModelledChip::notes));
        notes.extend(device.stored.warnings.iter().chain(&basis.notes).cloned());
        let bare_builds = bare.as_ref().map(|bare| bare.results.builds());
        match &bare_builds {
            Some(builds) => advice.excuse_unmodelled(&Advice::new(query, primitives, builds)),
            None => notes.extend(basis.gaps(query, &advice)),
        }
        let mut recipe = None;
        if let Some(best) = advice.fits.first()
            && let Some(figures) = &best.figures
        {
            advice.peer = peer_of(query, best.primitive, bare_builds.as_ref().unwrap_or(&builds));
            notes.extend(mbed_tls_figures(&lab.catalog, best.primitive));
            let leaks_on = device.chip.as_ref().filter(|_| !figures.constant_time);
            advice.warnings.extend(leaks_on.map(ModelledChip::on_lookups));
            recipe =
                Some(Recipe::new(&lab.project, query, best.primitive, figures).map_err(refusal)?);
        }
        notes.extend(device.chip.iter().flat_map(ModelledChip::on_accelerator));
        notes.extend(note_on_path(lab));
        Ok(Answer { query, setting: &basis.setting, notes, advice, recipe })
    }
}
