//! Statements that should not be there, or that leave too much or too little.

use super::{Editor, Reason, reason};
use crate::checker::{Cause, Part};
use crate::syntax::{Change, Kind, Node};

const LEAVES: Reason =
    reason(Cause::EarlyExit, 2, "this leaves more than it should, so some squares are never tried");
const STAYS: Reason = reason(Cause::WrongOperator, 4, "this does not leave what it should leave");
const STOPS: Reason = reason(Cause::FirstOnly, 2, "this ends the search at its first success");
const EMPTY_BODY: Reason =
    reason(Cause::Syntax, 0, "this ends the statement, so what follows is not its body");
const DISCARDED: Reason = reason(
    Cause::WrongResult,
    0,
    "this call makes a generator, and nothing takes what that yields",
);
const NEEDLESS: Reason = reason(Cause::Misplaced, 5, "this statement does harm here");

impl Editor<'_, '_> {
    pub(super) fn statements(&mut self) {
        let anatomy = self.anatomy;
        for header in anatomy.all_of([Kind::If, Kind::While, Kind::ForEach]) {
            self.remove_empty_body(header);
        }
        for statement in anatomy.statements() {
            let Some(function) = statement.enclosing(Kind::Function) else { continue };
            self.change_exit(statement);
            self.go_on_after_recursion(statement);
            // A function's last `return` has to stay where it is.
            let gives_value =
                statement.action().is(Kind::Return) && statement.action().value().is_some();
            if !gives_value || function.last_statement() != Some(statement) {
                self.remove(statement);
                self.moves(statement);
            }
        }
    }

    /// As in `if (safe);`.
    fn remove_empty_body(&mut self, header: Node) {
        let semicolon = header.descendants().next_back().filter(|last| last.text() == ";");
        let Some((semicolon, next)) = semicolon.zip(header.next_sibling()) else { return };
        let ends_at_its_test = header.text().trim_end_matches([';', ' ']).ends_with(')');
        if ends_at_its_test && header.body().is_none_or(|body| body.text() == ";") {
            // The change reaches to the next statement, since that becomes the body.
            let gap = &header.tree.text()[semicolon.end()..next.start()];
            self.add(
                semicolon,
                [Change::replace(semicolon.start()..next.start(), gap)],
                EMPTY_BODY,
            );
        }
    }

    fn change_exit(&mut self, statement: Node) {
        let exit = statement.action();
        let mut in_function = exit.ancestors().take_while(|outer| !outer.is(Kind::Function));
        let (others, reason): (&[&str], _) = match exit.kind() {
            Kind::Return | Kind::Break if in_function.any(Node::is_loop) => (&["continue"], LEAVES),
            Kind::Continue => (&["break", "return"], STAYS),
            _ => return,
        };
        for other in others {
            self.replace(statement, self.ended(other), reason);
        }
    }

    fn go_on_after_recursion(&mut self, statement: Node) {
        let Some(call) = self.anatomy.search.as_ref().map(|search| search.call) else { return };
        let action = statement.action();
        if action == call && call.enclosing(Kind::Function).is_some_and(|one| one.has(Kind::Yield))
        {
            for delegate in ["yield from", "yield*"] {
                self.replace(call, format!("{delegate} {}", call.text()), DISCARDED);
            }
        }
        // `return fill(row + 1)` and `if fill(row + 1): return True` both stop at the first board.
        let decides = match action.kind() {
            Kind::Return => action.value(),
            Kind::If => action.condition(),
            _ => None,
        };
        if decides.is_some_and(|value| value.unwrapped() == call) {
            self.replace(statement, self.ended(call.text()), STOPS);
        }
    }

    fn remove(&mut self, statement: Node) {
        let action = statement.action();
        let is_exit = matches!(action.kind(), Kind::Return | Kind::Break | Kind::Continue);
        let declares =
            matches!(action.kind(), Kind::Declaration | Kind::Declarator | Kind::Function);
        let is_ended =
            statement.text().ends_with([';', '}']) || self.phrases.blocks_by_indentation();
        // A block's last expression is its value.
        if declares || (!is_ended && statement == action) {
            return;
        }
        let may_leave = is_exit || (action.is(Kind::If) && action.has(Kind::Return));
        let reason = match self.anatomy.part_of(statement) {
            Some(Part::Undoing) if may_leave => STOPS.at_rarity(3),
            // A drill takes this way back: without its undo, a right program has that mistake.
            Some(Part::Undoing) => Reason { cause: Cause::MissingUndo, ..NEEDLESS },
            _ if is_exit => LEAVES.at_rarity(4),
            _ => NEEDLESS,
        };
        if let Some(deletion) = self.delete(statement, statement) {
            self.add(statement, [deletion], reason);
        }
        // An `else` that holds nothing but an exit goes as a whole.
        let branch =
            statement.ancestors().take(2).find(|outer| outer.field_name() == "alternative");
        if let Some(kept) = branch.filter(|_| is_exit).and_then(Node::previous_sibling) {
            let end = branch.map_or(kept.end(), Node::end);
            self.add(statement, [Change::replace(kept.end()..end, "")], LEAVES);
        }
    }
}
