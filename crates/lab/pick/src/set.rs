//! Several primitives in one program.

use crate::{Device, note_on_path, refusal};
use scruple_advisor::{
    Budget, Query, RUSTCRYPTO, Recipe, mbed_tls_figures,
    set::{Choice, Need, SetFit, choices},
};
use scruple_catalog::{Implementation, Primitive, Protocol, Status};
use scruple_measure::{Error, ModelledChip, Result};
use scruple_results::{Opt, Results};
use serde::Serialize;

/// The most ways of building a set that are linked, before the smallest is.
const MOST_LINKED: usize = 8;

/// Primitives that a program needs together, with the ways of building them that were tried.
pub struct Set<'a> {
    device: &'a Device<'a>,
    whole: &'a Query,
    protocol: Option<&'a Protocol>,
    needs: Vec<Need<'a>>,
    /// The figures of each member alone.
    known: Results,
    /// Each with the flash of its image.
    tried: Vec<(Choice<'a>, u64)>,
}

/// How to build a set.
#[derive(Serialize)]
pub struct SetAnswer<'a> {
    /// What requires it.
    pub protocol: Option<&'a Protocol>,
    /// What it may cost.
    pub budget: Budget,
    /// The best way that fits, if one does.
    pub fits: Vec<SetFit<'a>>,
    /// The ways that were linked and do not.
    pub rejected: Vec<SetFit<'a>>,
    /// The flash of the same set from RustCrypto's crates, at the winner's opt-level.
    pub peer_flash_bytes: Option<u64>,
    /// What the figures assume, and what to know of each member.
    pub notes: Vec<String>,
    /// For the first of `fits`.
    pub recipe: Option<Recipe>,
}

impl<'a> Set<'a> {
    /// Links the likeliest ways of building `primitives` until one does what is asked of the `whole`.
    pub fn new(
        device: &'a Device<'a>,
        whole: &'a Query,
        primitives: &[&'a Primitive],
        protocol: Option<&'a Protocol>,
    ) -> Result<Self> {
        let needs = Vec::from_iter(primitives.iter().map(|each| Need::new(whole, each, protocol)));
        for need in &needs {
            if let Some(objection) = need.objections().first() {
                return Err(Error::CheckFailed(format!("{}: {objection}", need.primitive.id)));
            }
        }
        let bare = device.of_bare_core(whole)?.results;
        let mut all = choices(&device.lab.catalog, &needs, whole.goal, &bare.builds());
        let smallest = all.iter().min_by_key(|choice| choice.least_flash_bytes).cloned();
        let smallest = smallest.ok_or_else(|| {
            refusal("no build of every member is allowed here; `pick --only ID` says why")
        })?;
        let most_flash = whole.budget.flash_bytes.unwrap_or(u64::MAX);
        // Even what each member needs for itself shrinks a little beside others.
        all.retain(|choice| choice.least_flash_bytes / 10 * 9 <= most_flash);
        let step = all.len().div_ceil(MOST_LINKED).max(1);

        let known = if device.is_on_demand() { Results::default() } else { bare };
        let mut set = Self { device, whole, protocol, needs, known, tried: Vec::new() };
        for choice in all.iter().take(2).chain(all.iter().skip(2).step_by(step)).chain([&smallest])
        {
            let flash = set.flash(&choice.implementations, choice.opt)?;
            if flash > most_flash && !std::ptr::eq(choice, &smallest) {
                continue;
            }
            set.complete(choice)?;
            set.tried.push((choice.clone(), flash));
            if set.judge(choice, flash)?.objections.is_empty() {
                break;
            }
        }
        Ok(set)
    }

    fn flash(&self, implementations: &[&Implementation], opt: Opt) -> Result<u64> {
        let members = self.needs.iter().zip(implementations);
        let members = members.map(|(need, &code)| (&need.query, need.primitive, code));
        self.device.link(&Vec::from_iter(members), opt)
    }

    /// Models those members of `choice` that have no figures yet.
    fn complete(&mut self, choice: &Choice<'a>) -> Result<()> {
        for (need, code) in self.needs.iter().zip(&choice.implementations) {
            if need.judge(&code.name, Some(choice.opt), &self.known.builds()).is_none() {
                let wanted = [(need.primitive, &*code.name, choice.opt)];
                self.known.merge(self.device.model(&need.query, &wanted)?);
            }
        }
        Ok(())
    }

    fn judge(&self, choice: &Choice<'a>, flash: u64) -> Result<SetFit<'_>> {
        let builds = self.known.builds();
        let judged = self.needs.iter().zip(&choice.implementations).map(|(need, code)| {
            need.judge(&code.name, Some(choice.opt), &builds)
                .ok_or_else(|| refusal(format!("{} has no figures", need.primitive.id)))
        });
        Ok(SetFit::new(judged.collect::<Result<_>>()?, choice.opt, flash, self.whole.budget))
    }

    /// The way that fits, with its recipe, beside what RustCrypto's crates take.
    pub fn answer(&self) -> Result<SetAnswer<'_>> {
        let judged = self.tried.iter().map(|(choice, flash)| self.judge(choice, *flash));
        let (fits, rejected): (Vec<_>, Vec<_>) = judged
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .partition(|fit| fit.objections.is_empty());

        let peers: Option<Vec<_>> =
            self.needs.iter().map(|need| need.primitive.implementation(RUSTCRYPTO)).collect();
        let peer_flash_bytes =
            fits.first().zip(peers).and_then(|(winner, peers)| self.flash(&peers, winner.opt).ok());
        let project = &self.device.lab.project;
        let members = self.needs.iter().zip(fits.iter().flat_map(|winner| &winner.builds));
        let recipes = members.filter_map(|(need, built)| {
            Some(Recipe::new(project, &need.query, need.primitive, built.figures.as_ref()?))
        });
        let recipe = Recipe::joined(&recipes.collect::<Result<Vec<_>, _>>().map_err(refusal)?);
        let (protocol, budget, notes) = (self.protocol, self.whole.budget, self.notes());
        Ok(SetAnswer { protocol, budget, fits, rejected, peer_flash_bytes, notes, recipe })
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(
            self.protocol.map(|it| format!("{} requires these: {}", it.name, it.citation)),
        );
        for Need { primitive, query } in &self.needs {
            let Primitive { name, status, reason, caution, .. } = primitive;
            notes.extend((*status == Status::Niche).then(|| format!("{name} is niche. {reason}")));
            notes.extend(caution.as_ref().map(|caution| format!("{name}: {caution}")));
            notes.extend(mbed_tls_figures(&self.device.lab.catalog, primitive));
            notes.extend(query.verify_only.then(|| format!("{name} only verifies here.")));
            let is_cut = query.message_bytes < self.whole.message_bytes;
            notes.extend(
                is_cut.then(|| format!("{name} gives its most, {} bytes.", query.message_bytes)),
            );
        }
        notes.extend(self.device.chip.iter().flat_map(ModelledChip::notes));
        notes.extend(self.device.chip.iter().flat_map(ModelledChip::on_accelerator));
        notes.push(format!(
            "The flash is that of one image with all the code below, and the RAM every keyed state and the deepest \
             stack. Cycles are modelled, for {} bytes in the slower direction. None of this code has had a \
             security audit.",
            self.whole.message_bytes
        ));
        notes.extend(note_on_path(self.device.lab));
        notes
    }
}
