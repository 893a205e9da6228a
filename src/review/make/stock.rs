//! The correct program that a drill starts from.

use fastrand::Rng;

use super::disguise::Disguise;
use super::oddities::{self, Oddity};
use crate::review::recipe::{Recipe, pick};
use crate::review::{DrillKind, PullRequest};
use crate::syntax::apply;

const PROGRAMS: [&str; 9] =
    ["sets", "arrays", "scan", "helper", "masks", "mirror", "copies", "shared", "stack"];

/// The program before, the program after, and the description.
const PULL_REQUESTS: [(&str, &str, &str); 11] = [
    ("sets", "arrays", "Replace the sets with arrays of flags"),
    ("scan", "helper", "Extract the safety test into a helper"),
    ("helper", "scan", "Inline the safety test, which has only one caller"),
    ("helper", "sets", "Remember the attacked lines, and stop scanning the board"),
    ("scan", "arrays", "Keep a flag for each line, so that a test takes constant time"),
    ("sets", "helper", "Drop the three sets, and look at the board itself"),
    ("helper", "shared", "Keep a list of columns, and draw the boards at the end"),
    ("arrays", "masks", "Keep the attacked lines as bits"),
    ("shared", "masks", "Find all the safe squares of a row at once"),
    ("masks", "mirror", "Search half of the first row, and mirror the boards"),
    ("copies", "shared", "Stop copying the list of queens on every call"),
];

pub struct Stock {
    pub source: String,
    pub pull_request: Option<PullRequest>,
    /// The lines that may get a mistake. In a pull request, those that it writes.
    pub open_lines: Vec<usize>,
    /// Each piece of odd code, and why it is right.
    pub oddities: Vec<(String, &'static str)>,
    pub disguise: Disguise,
}

impl Stock {
    pub fn draw(random: &mut Rng, recipe: &Recipe, with_oddities: bool) -> Self {
        let language = recipe.language;
        let named = |name: &str| language.programs.named(name);
        let (program, before) = match (&recipe.own_source, recipe.kind) {
            (Some(own), _) => (own.as_str(), None),
            (None, DrillKind::File) => (named(pick::<&str>(random, &PROGRAMS)), None),
            (None, DrillKind::Diff) => {
                let (base, changed, description) = *pick(random, &PULL_REQUESTS);
                (named(changed), Some((named(base), description)))
            }
        };
        let disguise = if recipe.own_source.is_some() {
            Disguise::none()
        } else {
            Disguise::draw(random, language)
        };
        let plain = disguise.laid_out(program, language);
        let base = disguise.laid_out(before.map_or("", |(base, _)| base), language);
        let open_lines = written_lines(&plain, &base);

        // The oddities know the programs by their usual names, so renaming comes last.
        let odd_lines = if with_oddities { &open_lines[..] } else { &[] };
        let oddities = oddities::draw(random, language, &language.parse(&plain), odd_lines);
        let odd = apply(&plain, oddities.iter().map(|oddity| oddity.change.clone()));
        let as_shown = |oddity: &Oddity| (disguise.renamed(&oddity.change.text), oddity.reason);
        Self {
            source: disguise.renamed(&odd),
            pull_request: before.map(|(_, description)| PullRequest {
                description: description.into(),
                base: disguise.renamed(&base),
            }),
            open_lines,
            oddities: oddities.iter().map(as_shown).collect(),
            disguise,
        }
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
