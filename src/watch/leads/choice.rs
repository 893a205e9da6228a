//! The leads in the loop that tries squares.

use super::{Leads, plain_statements};
use crate::syntax::{Kind, Node, regex};
use crate::watch::flow::settings_in;
use crate::watch::outline::{Choice, Style};

impl<'t> Leads<'_, 't> {
    /// `call` is what led to a position in which no square was tried.
    pub fn in_loop(&mut self, choice: &Choice<'t>, call: Option<Node<'t>>) {
        let looping = choice.looping;
        let bounds = looping.iterable().or(looping.condition()).unwrap_or(looping);
        self.add([looping], "this loop chooses the squares to try");
        self.add(call, "this says where the search goes on");
        self.add(choice.moves(), "this moves the loop's own square");
        self.add(settings_in(self.outline.function, bounds), "this sets what the loop reads");
        self.add(self.anatomy.origins_of(bounds), "this sets what the loop reads");
    }

    /// In a search without recursion, the jumps that end all of it.
    pub fn in_early_end(&mut self) {
        let mut ends: Vec<Node> =
            self.whole_loop().into_iter().flat_map(Node::descendants).collect();
        ends.retain(|one| matches!(one.kind(), Kind::Break | Kind::Return));
        ends.retain(|&one| !self.outline.choice.looping.contains(one));
        self.add(ends, "this ends the search while boards are still waiting");
    }

    /// In a search without recursion, the branch that goes back to an earlier queen.
    pub fn in_step_back(&mut self) {
        let goes_back = regex(r"--|-=\s*1|\bpop");
        for block in self.whole_loop().into_iter().flat_map(|one| one.all(Kind::Block).skip(1)) {
            let mut own: Vec<Node> = plain_statements(block).collect();
            own.retain(|one| one.parent() == Some(block) && one.is(Kind::Statement));
            if own.iter().any(|one| goes_back.is_match(one.text())) {
                self.add(own, "after this, the search must try the next square");
            }
        }
    }

    fn whole_loop(&self) -> Option<Node<'t>> {
        let loops = self.outline.take.ancestors().filter(|outer| outer.is_loop());
        loops.last().filter(|_| self.outline.style != Style::Recursive)
    }
}
