//! A change before the recursive call with no undo after it, and the other way round.

use super::{Editor, Reason, reason};
use crate::anatomy::{changed_variable, is_changed_in};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node, apply_within};

const NEVER_UNDONE: Reason = reason(
    Cause::MissingUndo,
    2,
    "something that is changed before the recursive call is still changed after it",
);
const NEVER_PLACED: Reason = reason(
    Cause::NoPlacement,
    0,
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
        let is_among = |statements: &[Node], action: Node| {
            let variable = changed_variable(action).map_or("", Node::text);
            statements.iter().any(|&statement| is_changed_in(statement, variable))
        };
        let beside_call = search.undoing.iter().rfind(|undo| undo.parent() == call.parent());
        let last = beside_call.copied().unwrap_or(call);

        for placing in search.placing.iter().map(|statement| statement.action()) {
            let is_undone = is_among(&search.undoing, placing);
            for (rank, undo) in self.inverses(placing, false).into_iter().enumerate() {
                let undo = self.ended(&undo);
                let variable = changed_variable(placing).map_or("", Node::text);
                for &present in
                    search.undoing.iter().filter(|&&present| is_changed_in(present, variable))
                {
                    self.replace(present, &undo, WRONG_UNDO);
                }
                let insertion = self.insert_after(last, &undo);
                let edit = self.add(last, vec![insertion], NEVER_UNDONE.evident_if(!is_undone));
                edit.family = if is_undone { String::new() } else { format!("undo {rank}") };
                edit.cause = if placing.target().and_then(super::names::indices_of).is_some() {
                    Cause::StaleCell
                } else {
                    Cause::MissingUndo
                };
                edit.sentence =
                    format!("the change on line {} is never taken back after this", placing.line());
            }
        }
        for undoing in search.undoing.iter().map(|statement| statement.action()) {
            for placing in self
                .inverses(undoing, true)
                .into_iter()
                .filter(|_| !is_among(&search.placing, undoing))
            {
                let insertion = self.insert_before(call, &self.ended(&placing));
                self.add(call, vec![insertion], NEVER_PLACED).family = "place".into();
            }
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
            action
                .operator()
                .filter(|own| own.text() == *operator)
                .map(|own| rewritten(own, opposite))
        });
        let mut inverses: Vec<String> = by_method.chain(by_operator).collect();

        // In `a[i] = b[j] = true`, and in a call of a helper that marks, the last value is the one to turn.
        let is_literal =
            |node: &Node| matches!(node.kind(), Kind::Boolean | Kind::Text | Kind::Number);
        let last_value =
            action.descendants().rfind(is_literal).filter(|value| value.end() + 1 >= action.end());
        if let Some(value) =
            last_value.filter(|_| action.operator_text() == "=" || action.is(Kind::Call))
        {
            inverses.extend(
                self.opposite_values(value).iter().map(|opposite| rewritten(value, opposite)),
            );
        }
        inverses
    }

    fn opposite_values(&self, value: Node) -> Vec<String> {
        let [yes, no] = self.phrases.true_and_false;
        let pairs = [(yes, no), (no, yes), ("Q", "."), (".", "Q"), ("1", "0"), ("0", "1")];
        let bare = value.text().trim_matches(['"', '\'']);
        pairs
            .iter()
            .filter(|(own, _)| *own == bare)
            .map(|(own, other)| value.text().replace(own, other))
            .collect()
    }
}
