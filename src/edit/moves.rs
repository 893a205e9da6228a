//! Statements that stand in the wrong block, or in the wrong order.

use std::iter::successors;

use super::layout::at_margin;
use super::{Editor, Reason, reason};
use crate::anatomy::{changed_variable, is_printing};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node};

const TOO_FAR_OUT: Reason =
    reason(Cause::Misplaced, 3, "this stands outside the block that it belongs in");
const TOO_FAR_IN: Reason =
    reason(Cause::Misplaced, 3, "this stands inside a block that it should be outside of");
const OUT_OF_ORDER: Reason =
    reason(Cause::Misplaced, 5, "this happens too early, or the next statement too late");

impl Editor<'_, '_> {
    pub(super) fn moves(&mut self, statement: Node) {
        if statement.has_parent(Kind::Block) && !statement.is(Kind::Function) {
            self.move_inwards(statement);
            self.move_into_next_loop(statement);
            self.move_outwards(statement);
            self.move_down(statement);
        }
    }

    /// Moves a statement, or it and those like it that follow, to the end of the block before it.
    fn move_inwards(&mut self, statement: Node) {
        let is_undo = self.anatomy.part_of(statement) == Some(Part::Undoing);
        let reason = TOO_FAR_OUT.at_rarity(if is_undo { 1 } else { 3 });
        let above = statement.previous_sibling().filter(|above| !above.is(Kind::Function));
        for last in successors(above, |outer| outer.action().last_statement()).skip(1) {
            if !matches!(last.action().kind(), Kind::Return | Kind::Continue | Kind::Break) {
                for end in run_ends(statement) {
                    self.move_after(last, statement, end, reason);
                }
            }
        }
    }

    /// A variable that is set before a loop may have to be set again in each round.
    fn move_into_next_loop(&mut self, statement: Node) {
        let sets = matches!(
            statement.action().kind(),
            Kind::Declaration | Kind::Declarator | Kind::Assignment
        );
        let next_loop =
            statement.later_siblings().take(4).map(Node::action).find(|one| one.is_loop());
        let first = next_loop.and_then(|the_loop| the_loop.statements().first().copied());
        if let Some(first) = first.filter(|_| sets) {
            self.move_before(first, statement, TOO_FAR_OUT);
        }
    }

    /// Moves the statements from this one on out of their block, or a first one in front of it.
    fn move_outwards(&mut self, statement: Node) {
        let block = statement.parent().unwrap_or(statement);
        let last = block.children().last().unwrap_or(statement);
        let in_function = block.ancestors().take_while(|outer| !outer.is(Kind::Function));
        let holders = in_function.filter(|outer| outer.is_statement()).take(2);
        let variables = &self.anatomy.variables;
        // In a script, a variable outlives its block.
        let is_script = !self.language.is_compiled();
        let is_in_scope = |holder: &Node| {
            is_script || [statement, last].iter().all(|&one| variables.can_move(one, *holder))
        };
        let is_first = statement.previous_sibling().is_none();
        for (depth, holder) in (0..).zip(holders.take_while(is_in_scope)) {
            if !is_first && (statement == last || depth == 0) {
                let rarity = TOO_FAR_IN.rarity + u8::from(statement != last) + depth;
                self.move_after(holder, statement, last, TOO_FAR_IN.at_rarity(rarity));
            } else if is_first && depth == 0 && holder.action().is_loop() {
                self.move_before(holder, statement, TOO_FAR_IN.at_rarity(4));
            }
        }
    }

    /// Lets a statement change places with the next, or with the recursive call and all between.
    fn move_down(&mut self, statement: Node) {
        let action = statement.action();
        let call = self.anatomy.search.as_ref().and_then(|search| search.call.statement());
        let is_the_call = call == Some(statement);
        let has_effect = changed_variable(action).is_some()
            || matches!(action.kind(), Kind::If | Kind::Return | Kind::Call);
        if !is_the_call && !has_effect {
            return;
        }
        let later_call = statement.later_siblings().find(|&later| Some(later) == call);
        let last = statement.later_siblings().last().filter(|_| is_the_call);
        for target in [statement.next_sibling(), later_call, last].into_iter().flatten() {
            if !is_printing(target) {
                self.move_after(target, statement, statement, OUT_OF_ORDER);
            }
        }
    }

    fn move_after(&mut self, target: Node, first: Node, last: Node, reason: Reason) {
        self.relocate(first, last, self.insert_after(target, &at_margin(first, last)), reason);
    }

    fn move_before(&mut self, target: Node, moved: Node, reason: Reason) {
        self.relocate(moved, moved, self.insert_before(target, &at_margin(moved, moved)), reason);
    }

    fn relocate(&mut self, first: Node, last: Node, insertion: Change, reason: Reason) {
        let Some(deletion) = self.delete(first, last) else { return };
        // Without braces, the end of a block is the end of the very lines that leave it.
        let insertion = match insertion.text.strip_prefix('\n') {
            Some(lines) if deletion.span.contains(&insertion.span.start) => {
                Change::insert(deletion.span.end, format!("{lines}\n"))
            }
            _ => insertion,
        };
        self.add(first, [deletion, insertion], reason);
    }
}

/// The statement itself, and the last of the plain statements that follow it without a break.
fn run_ends(statement: Node) -> Vec<Node> {
    let is_plain = |later: &Node| later.is(Kind::Statement) && later.action().body().is_none();
    [statement].into_iter().chain(statement.later_siblings().take_while(is_plain).last()).collect()
}
