//! The correct program that a drill starts from.

use fastrand::Rng;

use super::disguise::Disguise;
use super::material::MATERIAL;
use super::oddities;
use crate::review::recipe::{Recipe, pick};
use crate::review::{DrillKind, PullRequest};
use crate::syntax::apply;

pub struct Stock {
    pub source: String,
    pub pull_request: Option<PullRequest>,
    /// The lines that may get a mistake. In a pull request, those that it writes.
    pub open_lines: Vec<usize>,
    /// Each piece of odd code, and why it is right.
    oddities: Vec<(String, &'static str)>,
    pub disguise: Disguise,
}

impl Stock {
    pub fn draw(random: &mut Rng, recipe: &Recipe, with_oddities: bool) -> Self {
        let language = recipe.language;
        let named = |name: &String| language.programs.named(name);
        let mut disguise = Disguise::draw(random, language);
        let (base, program, description) = match (&recipe.own_source, recipe.kind) {
            (Some(own), _) => {
                // Users should know their own code again.
                disguise = Disguise::default();
                ("", own.as_str(), None)
            }
            (None, DrillKind::File) => ("", named(pick(random, &MATERIAL.programs)), None),
            (None, DrillKind::Diff) => {
                let [before, after, description] = pick(random, &MATERIAL.pull_requests);
                (named(before), named(after), Some(description.clone()))
            }
        };
        let plain = disguise.laid_out(program, language);
        let base = disguise.laid_out(base, language);
        let open_lines = written_lines(&plain, &base);

        // The oddities know the programs by their usual names, so renaming comes last.
        let odd_lines = if with_oddities { &open_lines[..] } else { &[] };
        let oddities = oddities::draw(random, language, &language.parse(&plain), odd_lines);
        let odd = apply(&plain, oddities.iter().map(|(change, _)| change.clone()));
        let shown = oddities.iter().map(|(change, why)| (disguise.renamed(&change.text), *why));
        let (source, base) = (disguise.renamed(&odd), disguise.renamed(&base));
        let pull_request = description.map(|description| PullRequest { description, base });
        Self { source, pull_request, open_lines, oddities: shown.collect(), disguise }
    }

    /// For the oddities that the mistakes have left standing.
    pub fn reassurances(&self, source: &str) -> Vec<String> {
        let is_kept = |line: &str| source.lines().any(|other| other == line);
        let stands =
            |code: &str| self.source.lines().filter(|line| line.contains(code)).all(is_kept);
        let standing = self.oddities.iter().filter(|(code, _)| stands(code));
        standing.map(|(code, reason)| format!("`{code}` is fine: {reason}.")).collect()
    }
}

fn written_lines(source: &str, base: &str) -> Vec<usize> {
    let diff = similar::TextDiff::from_lines(base, source);
    let written = diff.iter_all_changes().filter(|change| change.old_index().is_none());
    written.filter_map(|change| Some(change.new_index()? + 1)).collect()
}
