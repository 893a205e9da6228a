//! Fills the holes of a rule's sentence with the learner's own code.

use super::Edit;
use crate::anatomy::{name_of, owner_of};
use crate::syntax::{Kind, Node, cut};

const LONGEST_QUOTATION: usize = 60;

impl Edit {
    pub(super) fn fill(&mut self, hole: &str, words: &str) -> &mut Self {
        self.sentence = self.sentence.replace(&format!("{{{hole}}}"), words);
        self
    }

    /// The holes that any rule may have.
    pub(super) fn describe(&mut self, spot: Node) -> &mut Self {
        let whole = whole_around(spot);
        let (left, right) = whole.sides().unwrap_or((whole, whole));
        for (hole, node) in [("code", spot), ("whole", whole), ("left", left), ("right", right)] {
            if self.sentence.contains(hole) {
                self.fill(hole, &quoted(node));
            }
        }
        self.fill("function", owner_of(spot).map_or("the program", name_of))
    }
}

/// Short enough for a sentence. A loop or a branch is known by its header.
pub fn quoted(node: Node) -> String {
    let code = if node.action().is_loop() || node.action().is(Kind::If) {
        node.action().header().lines().next().unwrap_or_default()
    } else {
        node.text()
    };
    let words: Vec<&str> = code.split_whitespace().collect();
    let line = words.join(" ");
    let line = line.strip_suffix([';', ':']).filter(|rest| !rest.is_empty()).unwrap_or(&line);
    cut(line, LONGEST_QUOTATION)
}

/// The smallest expression that shows what a name, a number or a sign is doing.
fn whole_around(spot: Node) -> Node {
    let is_only_a_wrapper = |outer: &Node| {
        let is_row = outer.is(Kind::Index) && outer.parent().and_then(Node::indices).is_some();
        let kinds = [Kind::Parentheses, Kind::Arguments, Kind::Member];
        kinds.contains(&outer.kind()) || outer.span() == spot.span() || is_row
    };
    let whole = spot.ancestors().find(|outer| !is_only_a_wrapper(outer));
    whole.filter(|outer| !outer.is(Kind::Block) && !spot.is_statement()).unwrap_or(spot)
}
