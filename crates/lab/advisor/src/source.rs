//! Finds the one setting whose stored figures answer the question.

use crate::{Advice, Candidate, Error, Objection, Query};
use scruple_catalog::{Kind, Target};
use scruple_project::count;
use scruple_results::{Opt, Origin, Results, Row, Setting};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

/// Whose stored figures are wanted.
#[derive(Clone, Debug)]
pub struct FigureSource {
    /// A modelled core, or a chip by its name or the start of that.
    pub target: Target,
    /// The flash's wait states. With none given, a core has none and a chip any.
    pub wait_states: Option<u8>,
    /// The folder of results, if not the usual one.
    pub results: Option<PathBuf>,
}

/// The rows of one setting, which are all that one answer may rest on.
pub struct Basis {
    /// The target, the compiler and its flags.
    pub setting: Setting,
    /// The newest row for each figure.
    pub results: Results,
    /// What the figures assume, and what was left out.
    pub notes: Vec<String>,
    /// The command that measures more in this setting, without its selection.
    bench: String,
}

impl FigureSource {
    fn has(&self, setting: &Setting) -> bool {
        let asked = self.wait_states.map(u32::from);
        match (&self.target, &setting.target) {
            (Target::Chip(name), Target::Chip(stored)) => {
                stored.to_lowercase().starts_with(&name.trim().to_lowercase())
                    && (asked.is_none() || setting.wait_states == asked)
            }
            (target, stored) => target == stored && setting.wait_states == asked.or(Some(0)),
        }
    }

    /// Chooses among `stored`, the current rows of primitives of `kind`: hardware first, then the
    /// setting with the most builds.
    pub fn choose(&self, stored: &Results, kind: Kind) -> Result<Basis, Error> {
        let mut builds: BTreeMap<&Setting, BTreeSet<_>> = BTreeMap::new();
        for Row { run, measurement: row } in
            stored.rows.iter().filter(|row| self.has(&row.run.setting))
        {
            builds.entry(&run.setting).or_default().insert((&row.primitive, &row.implementation));
        }
        let rank = |setting: &Setting| (setting.origin == Origin::Measured, builds[setting].len());
        let best = builds.keys().copied().max_by_key(|setting| rank(setting));

        let place = match best.map_or(&self.target, |setting| &setting.target) {
            Target::Chip(name) if best.is_some_and(|it| it.origin == Origin::Measured) => {
                format!("--chip {name}")
            }
            Target::Chip(name) => format!("--chip {name} --modelled"),
            core => format!("--target {core}"),
        };
        let waits = self.wait_states.map(|n| format!(" --wait-states {n}")).unwrap_or_default();
        let folder = self.results.as_ref().map(|folder| format!(" --results {folder:?}"));
        let bench = format!("cargo xtask bench {place}{waits}{}", folder.unwrap_or_default());
        let Some(setting) = best else {
            return Err(Error::NoFigures(format!(
                "{kind} figures for {place}{waits}; run `{bench} --all`"
            )));
        };

        let left_out = builds.keys().filter(|&&other| other != setting).map(|Setting { origin, cpu, compiler, .. }| {
            format!(
                "Figures {origin} for {cpu} with {compiler} are left out, since settings are never \
                 mixed; --results DIR chooses."
            )
        });
        let mut notes = Vec::from_iter(left_out);
        notes.extend(match (setting.wait_states, setting.origin) {
            (Some(_), Origin::Modelled) if setting.target.is_chip() => None,
            (Some(0), Origin::Modelled) if self.wait_states.is_none() => Some(
                "No flash wait states are assumed. Name your chip with --chip for its own figures."
                    .into(),
            ),
            (Some(n), _) => {
                Some(format!("The figures are for {}.", count(n as usize, "wait state")))
            }
            (None, _) => Some("The board's wait states were not recorded.".into()),
        });
        let results = stored.those(|row| row.run.setting == *setting).newest();
        Ok(Basis { setting: setting.clone(), results, notes, bench })
    }
}

impl Basis {
    /// Names what might have fitted but has no figures, and how to get them.
    pub fn gaps(&self, query: &Query, advice: &Advice) -> Vec<String> {
        let lengths = match self.setting.target.is_chip() {
            true => format!(" --bytes {} --ad {}", query.message_bytes, query.ad_bytes),
            false => String::new(),
        };
        let only = |ids: &[&str]| format!("{}{lengths} --only {}", self.bench, ids.join(","));
        let unknown =
            advice.rejected.iter().filter(|each| each.objections == [Objection::NoFigures]);
        let (ids, mut gaps) = (Vec::from_iter(unknown.map(|each| each.id)), Vec::new());
        if !ids.is_empty() {
            gaps.push(format!(
                "Figures are missing for {}: run `{}`.",
                count(ids.len(), "primitive"),
                only(&ids)
            ));
        }
        let (ids, builds): (Vec<_>, Vec<_>) = advice
            .rejected
            .iter()
            .map(|each| (each.id, self.untried(query, each)))
            .filter(|(_, builds)| advice.fits.is_empty() && !builds.is_empty())
            .unzip();
        if let Some(first) = builds.first() {
            gaps.push(format!(
                "Not every build was tried, and another may fit: {} has no figures for {}. To try \
                 those of {}, run `{} --opt 3,s,z`, and ask again.",
                ids[0],
                first.join(", "),
                count(ids.len(), "primitive"),
                only(&ids)
            ));
        }
        gaps
    }

    /// The builds that would be allowed but have no figures, if nothing but a build is amiss.
    fn untried(&self, query: &Query, candidate: &Candidate) -> Vec<String> {
        let tried = [candidate].into_iter().chain(&candidate.other_builds);
        let tried = Vec::from_iter(
            tried.flat_map(|each| &each.figures).map(|it| (it.implementation, it.opt)),
        );
        let is_about_build =
            |each: &Objection| each.is_about_budget() || *each == Objection::VariableTime;
        let may_fit = candidate.objections.iter().all(is_about_build);
        let allowed = candidate.primitive.implementations_with(false).filter(|code| {
            may_fit
                && (query.allow.variable_time
                    || query.verify_only
                    || code.constant_time.holds_on(&self.setting.claimed_as()))
        });
        let all = allowed.flat_map(|code| Opt::FOR_RELEASE.iter().map(|&opt| (&*code.name, opt)));
        all.filter(|build| !tried.contains(build))
            .map(|(name, opt)| format!("{name} -O{opt}"))
            .collect()
    }
}
