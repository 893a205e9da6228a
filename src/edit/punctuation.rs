//! A bracket, a semicolon or another mark that is missing.

use super::{Edit, Editor};
use crate::syntax::{Change, Kind, Node, Tree, apply};

const MARKS: [&str; 8] = [";", ":", ")", "]", ",", "(", "}", "{"];
/// Each gap costs a parse for every mark.
const MOST_GAPS: usize = 120;
pub const MOST_CANDIDATES: usize = 5;

impl Editor<'_, '_> {
    pub(super) fn punctuation(&mut self, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        if self.phrases.blocks_by_indentation {
            self.reindent(line);
        } else if tree.code().matches('{').count() > tree.code().matches('}').count() {
            self.close_blocks();
        }
        if tree.has_errors() {
            self.add_a_mark(line, message);
        }
    }

    /// For an edit of the text, where the tree may make no sense. It points at its first change.
    pub(super) fn offer_text(&mut self, rule: &str, changes: Vec<Change>) -> &mut Edit {
        let first = changes.first().cloned().unwrap_or(Change::insert(0, ""));
        let old = &self.anatomy.tree.text()[first.span.clone()];
        self.offer_at(rule, first.span, changes)
            .fill("code", old.trim())
            .fill("other", first.text.trim())
    }

    /// Tries each mark at each gap near the error, and keeps those that the parser likes best.
    fn add_a_mark(&mut self, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        let with_damage = |change: Change| {
            let changed = self.language.parse(apply(tree.text(), [change.clone()]));
            (damage(&changed), change)
        };
        let marks_after = |leaf: Node| MARKS.map(|mark| Change::insert(leaf.end(), mark));
        let candidates = leaves_near(tree, line).into_iter().flat_map(marks_after);
        let before = damage(tree);
        let mut better: Vec<_> = candidates.map(with_damage).filter(|one| one.0 < before).collect();

        let is_asked_for = |mark: &str| {
            [format!("'{mark}'"), format!("‘{mark}’")].iter().any(|quoted| message.contains(quoted))
        };
        better.sort_by_key(|(after, change)| (*after, !is_asked_for(&change.text)));
        for (after, change) in better.into_iter().take(MOST_CANDIDATES) {
            self.offer_text("missing-mark", vec![change]).rarity += u8::from(after > 0);
        }
    }
}

/// How much of a file the parser could not make out.
fn damage(tree: &Tree) -> usize {
    usize::from(tree.has_errors())
        + tree.all(Kind::Error).map(|error| 10 + error.span().len()).sum::<usize>()
}

/// The words and marks on the error's line, on the one above, and where the parser stumbled.
fn leaves_near(tree: &Tree, line: usize) -> Vec<Node<'_>> {
    let is_leaf = |node: &Node| node.descendants().nth(1).is_none() && !node.text().is_empty();
    let leaves = || tree.nodes().filter(is_leaf).filter(|leaf| !leaf.is(Kind::Comment));
    let line_before = leaves().map(Node::last_line).filter(|&earlier| earlier < line).max();
    let parsers_line = tree.all(Kind::Error).map(Node::line).filter(|&own| own < line).max();
    let is_near =
        |leaf: &Node| [Some(line), line_before, parsers_line].contains(&Some(leaf.line()));
    leaves().rev().filter(is_near).take(MOST_GAPS).collect()
}
