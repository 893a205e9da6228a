//! A change before the recursive call with no undo after it, and the other way round.

use super::names::indices_of;
use super::{Editor, Reason, reason};
use crate::anatomy::{Search, changed_variable, is_changed_in};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node, apply_within};

const NEVER_PLACED: Reason = reason(
    Cause::NoPlacement,
    3,
    "something is taken back after the recursive call that was never done before it",
);
const WRONG_UNDO: Reason = reason(
    Cause::MissingUndo,
    2,
    "this does not take back what was done before the recursive call",
);
const OPPOSITES: [(&str, &str); 6] =
    [("+=", "-="), ("-=", "+="), ("|=", "^="), ("^=", "^="), ("++", "--"), ("--", "++")];

impl Editor<'_, '_> {
    pub(super) fn undos(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(call) = search.call.statement() else { return };
        for placing in &search.placing {
            self.undo(placing.action(), search, call);
        }
        for undoing in search.undoing.iter().map(|statement| statement.action()) {
            let variable = changed_variable(undoing).map_or("", Node::text);
            if search.placing.iter().any(|&placing| is_changed_in(placing, variable)) {
                continue;
            }
            for placing in self.inverses(undoing, true) {
                let insertion = self.insert_before(call, &self.ended(&placing));
                let edit =
                    self.add(call, [insertion], NEVER_PLACED.evident_if(!variable.is_empty()));
                edit.family = "place".into();
            }
        }
    }

    fn undo(&mut self, placing: Node, search: &Search, call: Node) {
        // A helper that marks is undone by a second call of it.
        let variable = changed_variable(placing).map_or(placing.callee_text(), Node::text);
        let touches_it = |later: &Node| {
            is_changed_in(*later, variable) || later.action().callee_text() == variable
        };
        let after_call =
            search.function.all(Kind::Statement).filter(|later| later.start() > call.start());
        let present: Vec<Node> =
            after_call.filter(|later| later.action().body().is_none()).filter(touches_it).collect();
        let is_beside_call = |undo: &Node| undo.parent() == call.parent();
        let last = search.undoing.iter().copied().rfind(is_beside_call).unwrap_or(call);
        let writes_cell = placing.target().and_then(indices_of).is_some();
        let cause = if writes_cell { Cause::StaleCell } else { Cause::MissingUndo };
        let sentence =
            format!("the change on line {} is never taken back after this", placing.line());

        // The verb that the file already uses is the one that its author would write.
        let mut inverses = self.inverses(placing, false);
        let is_foreign = |undo: &String| {
            undo.split(['.', '(']).rev().nth(1).is_some_and(|verb| !search.function.mentions(verb))
        };
        inverses.sort_by_key(is_foreign);
        for (rank, undo) in inverses.iter().enumerate() {
            let undo = self.ended(undo);
            for &wrong in &present {
                self.replace(wrong, &undo, WRONG_UNDO);
            }
            let insertion = self.insert_after(last, &undo);
            let reason = reason(cause, 4, &sentence).evident_if(present.is_empty());
            let edit = self.add(last, [insertion], reason);
            edit.cause = cause;
            edit.family = if present.is_empty() { format!("undo {rank}") } else { String::new() };
        }
    }

    /// The statements that might take `action` back. With `backwards`, those that it takes back.
    fn inverses(&self, action: Node, backwards: bool) -> Vec<String> {
        let rewritten = |part: Node, text: &str| {
            apply_within(action.tree.text(), action.span(), [Change::replace(part.span(), text)])
        };
        let by_method = self.phrases.undo.iter().filter_map(|&(change, undo)| {
            let (from, to) = if backwards { (undo, change) } else { (change, undo) };
            action.matches(from)?.fill(to)
        });
        let by_operator = OPPOSITES.iter().filter_map(|(operator, opposite)| {
            let own = action.operator().filter(|own| own.text() == *operator)?;
            Some(rewritten(own, opposite))
        });
        let mut inverses: Vec<String> = by_method.chain(by_operator).collect();

        // In `a[i] = b[j] = true`, and in a call of a helper that marks, the last value is the one to turn.
        let is_literal =
            |node: &Node| matches!(node.kind(), Kind::Boolean | Kind::Text | Kind::Number);
        let last_value =
            action.descendants().rfind(is_literal).filter(|value| value.end() + 1 >= action.end());
        let stores = action.operator_text() == "=" || action.is(Kind::Call);
        if let Some(value) = last_value.filter(|_| stores) {
            inverses.extend(self.opposite_value(value).map(|other| rewritten(value, &other)));
        }
        inverses
    }

    fn opposite_value(&self, value: Node) -> Option<String> {
        let [yes, no] = self.phrases.true_and_false;
        let pairs = [(yes, no), (no, yes), ("Q", "."), (".", "Q"), ("1", "0"), ("0", "1")];
        let bare = value.text().trim_matches(['"', '\'']);
        let (own, other) = pairs.into_iter().find(|(own, _)| *own == bare)?;
        Some(value.text().replace(own, other))
    }
}
