//! Which builds are worth modelling on a chip, given their figures on its bare core.
//!
//! Wait states only add cycles, and change neither flash nor RAM. So a build that loses with none
//! need not be tried.

use crate::{Advice, Candidate, Figures, Goal, Query};
use scruple_catalog::Primitive;
use scruple_results::Opt;

/// How many builds are modelled in each of the [`ROUNDS`].
const AT_A_TIME: usize = 4;
/// How often [`next_builds`] is asked.
pub const ROUNDS: usize = 2;

/// A primitive, the name of an implementation, and an opt-level.
pub type Shortlisted<'a> = (&'a Primitive, &'a str, Opt);

fn all_builds<'c, 'a>(
    advice: &'c Advice<'a>,
) -> impl Iterator<Item = (&'c Candidate<'a>, &'c Figures<'a>)> {
    let builds = advice
        .fits
        .iter()
        .chain(&advice.rejected)
        .flat_map(|each| [each].into_iter().chain(&each.other_builds));
    builds.filter_map(|each| Some((each, each.figures.as_ref()?)))
}

/// The next builds to model, from the advice for the `bare` core and that for the `chip` so far. A
/// byte of flash is guessed to take `cycles_per_byte` to fetch, which only decides the order.
pub fn next_builds<'a>(
    query: &Query,
    bare: &Advice<'a>,
    chip: &Advice<'_>,
    cycles_per_byte: f64,
) -> Vec<Shortlisted<'a>> {
    let cost = |figures: &Figures<'_>, cycles: u64| match query.goal {
        Goal::Speed => cycles,
        Goal::Flash => figures.flash_bytes,
        Goal::Ram => figures.ram_bytes,
    };
    let to_beat =
        chip.fits.first().and_then(|winner| winner.figures.as_ref()).map(|it| cost(it, it.cycles));
    let is_modelled = |id: &str, figures: &Figures<'_>| {
        all_builds(chip).any(|(each, it)| {
            (each.id, it.implementation, it.opt) == (id, figures.implementation, figures.opt)
        })
    };
    let mut open = Vec::from_iter(all_builds(bare).filter(|(each, figures)| {
        let may_win = to_beat
            .is_none_or(|best| each.objections.is_empty() && cost(figures, figures.cycles) < best);
        may_win
            && each.objections.iter().all(|it| it.is_about_budget())
            && !is_modelled(each.id, figures)
    }));
    let guess = |figures: &Figures<'_>| {
        figures.cycles + (figures.flash_bytes as f64 * cycles_per_byte) as u64
    };
    let rank = |(each, figures): &(&Candidate<'_>, &Figures<'_>)| {
        let late = query
            .budget
            .cycles
            .map_or(1.0, |limit| (guess(figures) as f64 / limit.max(1) as f64).max(1.0));
        let overrun: f64 = each.objections.iter().map(|it| it.overrun()).product();
        (overrun, late, cost(figures, guess(figures)))
    };
    open.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("they are numbers"));
    // Each primitive's best build comes before any one's second, so that the answer shows a choice.
    let is_first =
        |index: usize| open[..index].iter().all(|(other, _)| other.id != open[index].0.id);
    let (first, second): (Vec<_>, Vec<_>) = (0..open.len().min(2 * AT_A_TIME))
        .partition(|&index| index < AT_A_TIME / 2 || is_first(index));
    let chosen = first.into_iter().chain(second).take(AT_A_TIME).map(|index| open[index]);
    chosen.map(|(each, figures)| (each.primitive, &*figures.code.name, figures.opt)).collect()
}
