//! Statements that should not be there, or that leave too much or too little.

use super::Editor;
use crate::anatomy::is_printing;
use crate::checker::Part;
use crate::syntax::{Change, Kind, Node};

impl Editor<'_, '_> {
    pub(super) fn statements(&mut self) {
        let anatomy = self.anatomy;
        for header in anatomy.all_of([Kind::If, Kind::While, Kind::ForEach]) {
            self.remove_empty_body(header);
        }
        for statement in anatomy.statements() {
            // A function's last `return` has to stay where it is.
            let function = statement.enclosing(Kind::Function);
            let is_last = function.and_then(Node::last_statement) == Some(statement);
            let gives_value = statement.action().is(Kind::Return) && statement.value().is_some();
            let has_to_stay = is_last && gives_value;
            // A whole program's prints are its answer. To drop one would only hide wrong boards.
            if !has_to_stay && !is_printing(statement) {
                self.remove(statement);
            }
            if !has_to_stay && (anatomy.is_whole_program || !is_printing(statement)) {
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
            let change = Change::replace(semicolon.start()..next.start(), gap);
            self.offer("empty-body", semicolon, [change]);
        }
    }

    fn remove(&mut self, statement: Node) {
        let action = statement.action();
        let is_ended = statement.text().ends_with([';', '}']) || self.phrases.blocks_by_indentation;
        // A block's last expression is its value.
        let is_value = !is_ended && statement == action;
        if action.is_declaration() || action.is(Kind::Import) || is_value {
            return;
        }
        let may_leave = action.is_exit() || (action.is(Kind::If) && action.has(Kind::Return));
        let rule = match self.anatomy.part_of(statement) {
            Some(Part::Undoing) if may_leave => "exit-after-first-choice",
            _ => "needless-statement",
        };
        self.offer(rule, statement, self.delete(statement, statement));

        // An `else` that holds nothing but an exit goes as a whole.
        let branch = statement.ancestors().take(2).find(|one| one.field_name() == "alternative");
        if let Some((branch, kept)) = branch.zip(branch.and_then(Node::previous_sibling))
            && action.is_exit()
        {
            let removal = Change::replace(kept.end()..branch.end(), "");
            self.offer("leaves-the-loop", statement, [removal]);
        }
    }
}
