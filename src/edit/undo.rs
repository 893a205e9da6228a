//! A change before the recursive call that is not taken back after it.

use super::{Editor, quoted};
use crate::anatomy::{Search, changed_variable, is_changed_in};
use crate::prelude::*;

const OPPOSITES: [(&str, &str); 6] =
    [("+=", "-="), ("-=", "+="), ("|=", "^="), ("^=", "^="), ("++", "--"), ("--", "++")];

impl Editor<'_, '_> {
    pub(super) fn undos(&mut self) {
        let Some(search) = &self.anatomy.search else { return };
        let Some(call) = search.call.statement() else { return };
        for earlier in call.outwards().take(3).flat_map(Node::earlier_siblings) {
            self.step_in_the_call(earlier, search);
        }
        for placing in &search.placing {
            self.undo(placing.action(), search, call);
        }
    }

    /// The way back, for a drill: a placing, an undo or one side of a joined test is left out.
    pub(super) fn omissions(&mut self) {
        if let Some(Search { placing, undoing, .. }) = &self.anatomy.search {
            for (rule, statements) in [("never-placed", placing), ("never-undone", undoing)] {
                statements.iter().for_each(|&one| _ = self.offer(rule, one, self.delete(one, one)));
            }
        }
        let joined = self.anatomy.all(Kind::Binary).filter(|one| one.is_joiner());
        for (left, right) in joined.filter_map(Node::sides) {
            self.offer("untested-marker", right, [Change::replace(left.end()..right.end(), "")]);
            self.offer("untested-marker", left, [Change::replace(left.start()..right.start(), "")]);
        }
    }

    /// `row += 1` in front of `solve(row)` becomes `solve(row + 1)`.
    fn step_in_the_call(&mut self, statement: Node, search: &Search) -> Option<()> {
        let steps = ["$A += 1", "$A++", "++$A", "$A = $A + 1"];
        let level = steps.iter().find_map(|step| statement.action().matches(step))?.get('A')?;
        let argument =
            search.call.arguments().into_iter().find(|one| one.text() == level.text())?;
        let is_undone = search.undoing.iter().any(|&undo| is_changed_in(undo, level.text()));
        let next = argument.becomes(self.joined(level.text(), "+", "1"));
        let removal = self.delete(statement, statement).filter(|_| !is_undone)?;
        self.offer("row-advanced-in-place", statement, [removal, next]).fill("name", level.text());
        Some(())
    }

    fn undo(&mut self, placing: Node, search: &Search, call: Node) {
        // A helper that marks is undone by a second call of it.
        let variable = changed_variable(placing).map_or(placing.callee_text(), Node::text);
        let is_later = |one: &Node| one.start() > call.start() && one.is_simple();
        let touches_it =
            |one: &Node| is_changed_in(*one, variable) || one.action().callee_text() == variable;
        let later = search.function.all(Kind::Statement).filter(is_later);
        let present: Vec<Node> = later.filter(touches_it).collect();
        // An undo that fits no placing may be this one's, under the wrong name.
        let strays = search.undoing.iter().copied().filter(|&undo| self.is_stray(undo, search));
        let (suspects, whose) =
            if present.is_empty() { (strays.collect(), "stray") } else { (present.clone(), "own") };
        let is_beside_call = |undo: &Node| undo.parent() == call.parent();
        let last = search.undoing.iter().copied().rfind(is_beside_call).unwrap_or(call);

        // What is done to a fresh copy needs no undo, and nor does what moves the loop on.
        let declaration = changed_variable(placing)
            .and_then(|name| self.variables.declaration_at(name.text(), name));
        let is_loops_own = search.main_loop().is_some_and(|one| {
            declaration.is_some_and(|name| one.contains(name))
                || one.condition().is_some_and(|test| test.mentions(variable))
        });

        // The verb that the file already uses is the one that its author would write.
        let mut inverses = self.inverses(placing);
        let is_foreign = |undo: &String| {
            undo.split(['.', '(']).rev().nth(1).is_some_and(|verb| !search.function.mentions(verb))
        };
        inverses.sort_by_key(is_foreign);
        for (rank, undo) in inverses.iter().enumerate() {
            let undo = self.ended(undo);
            for &wrong in &suspects {
                let edit =
                    self.replace("wrong-undo", wrong, &undo).fill("placing", &quoted(placing));
                edit.family = format!("{whose} {} for undo {rank}", wrong.action().callee_text());
            }
            let edit = self.append("never-undone", last, &undo).fill("placing", &quoted(placing));
            edit.is_on_board = placing.target().and_then(Node::indices).is_some();
            if present.is_empty() && !is_loops_own {
                (edit.rarity, edit.family) = (0, format!("undo {rank}"));
            }
        }
    }

    fn is_stray(&self, undo: Node, search: &Search) -> bool {
        let inverses = |placing: &Node| self.inverses(placing.action());
        let mut expected = search.placing.iter().flat_map(inverses);
        !expected.any(|inverse| inverse.replace(' ', "") == undo.action().compact())
    }

    /// The statements that might take `action` back.
    fn inverses(&self, action: Node) -> Vec<String> {
        let rewritten = |part: Node, text: &str| {
            apply_within(action.tree.text(), action.span(), vec![part.becomes(text)])
        };
        let pairs = self.phrases.undo.iter();
        let by_method = pairs.filter_map(|(change, undo)| action.matches(change)?.fill(undo));
        let by_operator = OPPOSITES.iter().filter_map(|(operator, opposite)| {
            let own = action.operator().filter(|own| own.text() == *operator)?;
            Some(rewritten(own, opposite))
        });
        let mut inverses: Vec<String> = by_method.chain(by_operator).collect();

        // In `a[i] = b[j] = true`, and in a call of a helper that marks, the last value turns.
        let is_literal = |node: &Node| node.is_any(&[Kind::Boolean, Kind::Text, Kind::Number]);
        let last_value =
            action.descendants().rfind(is_literal).filter(|value| value.end() + 1 >= action.end());
        let stores = action.operator_text() == "=" || action.is(Kind::Call);
        if let Some(value) = last_value.filter(|_| stores) {
            inverses.extend(self.opposite_value(value).map(|other| rewritten(value, &other)));
        }
        inverses
    }

    fn opposite_value(&self, value: Node) -> Option<String> {
        let [yes, no] = self.phrases.true_and_false.each_ref().map(String::as_str);
        let pairs = [(yes, no), (no, yes), ("Q", "."), (".", "Q"), ("1", "0"), ("0", "1")];
        let bare = value.text().trim_matches(['"', '\'']);
        let (own, other) = pairs.into_iter().find(|(own, _)| *own == bare)?;
        Some(value.text().replace(own, other))
    }
}
