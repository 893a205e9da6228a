//! Wrong ideas: mistakes that are more than a slip, and that no rule of repair gives backwards.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::disguise::Disguise;
use crate::anatomy::Anatomy;
use crate::edit::{Edit, Rule, Swap};
use crate::syntax::{Change, regex};

static IDEAS: LazyLock<Vec<Idea>> = LazyLock::new(|| {
    let page = toml::from_str::<BTreeMap<String, Vec<Idea>>>(include_str!("ideas.toml"));
    page.expect("the tests read every idea").into_values().flatten().collect()
});

#[derive(Deserialize)]
pub struct Idea {
    #[serde(flatten)]
    pub rule: Rule,
    /// Given where no trial can show it.
    pub effect: Option<Effect>,
}

/// What a mistake does to the answers.
#[derive(Clone, Deserialize)]
pub struct Effect {
    /// The first n that fails, and how, such as "gives 0 boards instead of 2".
    pub n: usize,
    pub symptom: String,
    pub breaks: BTreeSet<String>,
}

/// The edit of each idea that fits this program.
pub fn edits(anatomy: &Anatomy, disguise: &Disguise) -> Vec<Edit> {
    let source = anatomy.tree.text();
    let fits = |idea: &&Rule| {
        idea.when.as_ref().is_none_or(|sign| regex(&disguise.renamed(sign)).is_match(source))
    };
    let edit = |idea: &'static Rule| {
        let changes = idea.swaps.iter().flat_map(|swap| changes_by(swap, source, disguise));
        let changes: Vec<Change> = changes.collect();
        let first =
            changes.iter().map(|change| change.span.clone()).min_by_key(|span| span.start)?;
        let node = anatomy.tree.nodes().rfind(|node| node.start() < first.end)?;
        let mut edit = Edit::new(idea, changes, first);
        edit.part = anatomy.part_of(node);
        Some(edit)
    };
    IDEAS.iter().map(|idea| &idea.rule).filter(fits).filter_map(edit).collect()
}

pub fn behind(edit: &Edit) -> Option<&'static Idea> {
    IDEAS.iter().find(|idea| std::ptr::eq(&idea.rule, edit.rule))
}

fn changes_by(Swap(from, to, _): &Swap, source: &str, disguise: &Disguise) -> Vec<Change> {
    let change = |found: regex_lite::Captures| {
        let (old, mut new) = (found.get(0)?, String::new());
        found.expand(&disguise.renamed(to), &mut new);
        Some(match new.strip_prefix(old.as_str()) {
            Some(added) => Change::insert(old.end(), added),
            None => Change::replace(old.range(), new),
        })
    };
    regex(&disguise.renamed(from)).captures_iter(source).filter_map(change).collect()
}
