//! Wrong ideas: mistakes that are more than a slip, and that no rule of repair gives backwards.

use std::sync::LazyLock;

use serde::Deserialize;

use super::disguise::Disguise;
use crate::anatomy::Anatomy;
use crate::edit::{Edit, Rule, Swap};
use crate::syntax::{Change, regex};

static IDEAS: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Page {
        idea: Vec<Rule>,
    }
    toml::from_str::<Page>(include_str!("ideas.toml")).expect("the tests read every idea").idea
});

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
    IDEAS.iter().filter(fits).filter_map(edit).collect()
}

pub fn is_idea(edit: &Edit) -> bool {
    edit.rule.id.is_empty()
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
