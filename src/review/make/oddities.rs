//! Code as people also write it, which looks suspect and is right.
//! Every drill gets some, so that strange code is no giveaway.

use fastrand::Rng;
use itertools::Itertools;

use super::material::MATERIAL;
use crate::language::Language;
use crate::review::recipe::{any_of, shuffle};
use crate::syntax::{Change, Node, Tree};

/// A change, and why it does no harm.
pub type Oddity = (Change, &'static str);

/// One or two oddities, on different ones of these lines. The judge has the last word on each.
pub fn draw(
    random: &mut Rng,
    language: &'static Language,
    tree: &Tree,
    lines: &[usize],
) -> Vec<Oddity> {
    let mut oddities = Vec::new();
    for [pattern, replacement, reason] in MATERIAL.oddities.iter().chain(&language.phrases.oddities)
    {
        let nodes = tree.nodes().filter(|node| lines.contains(&node.line()));
        let changes = nodes.filter_map(|node| rewrite(node, pattern, replacement));
        oddities.extend(any_of(random, changes).map(|change| (change, reason.as_str())));
    }
    shuffle(random, &mut oddities);
    let one_a_line = oddities.into_iter().unique_by(|(change, _)| tree.line_at(change.span.start));
    one_a_line.take(1 + usize::from(random.bool())).collect()
}

fn rewrite(node: Node, pattern: &str, replacement: &str) -> Option<Change> {
    let text = node.matches(pattern)?.fill(replacement)?;
    let text = if node.text().contains('"') { text.replace('\'', "\"") } else { text };
    Some(Change::replace(node.span(), text))
}
