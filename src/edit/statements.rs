//! Statements that should not be there, or that stand in the wrong place.

use std::iter::successors;

use super::layout::at_margin;
use super::{Edit, Editor, quoted};
use crate::anatomy::{changed_variable, is_printing};
use crate::prelude::*;

impl Editor<'_, '_> {
    pub(super) fn statements(&mut self) {
        for header in self.anatomy.all_of([Kind::If, Kind::While, Kind::ForEach]) {
            self.remove_empty_body(header);
        }
        for statement in self.anatomy.statements() {
            // A function's last `return` has to stay where it is.
            let function = statement.enclosing(Kind::Function);
            let is_last = function.and_then(Node::last_statement) == Some(statement);
            let gives_value = statement.action().is(Kind::Return) && statement.value().is_some();
            let has_to_stay = is_last && gives_value;
            // A whole program's prints are its answer. To drop one would only hide wrong boards.
            if !has_to_stay && !is_printing(statement) {
                self.remove(statement);
            }
            if !has_to_stay && (self.anatomy.is_whole_program || !is_printing(statement)) {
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
        let rule = if is_undo { "undo-outside" } else { "outside-its-block" };
        let above = statement.previous_sibling().filter(|above| !above.is(Kind::Function));
        for last in successors(above, |outer| outer.action().last_statement()).skip(1) {
            for end in run_ends(statement).into_iter().filter(|_| !last.is_exit()) {
                self.move_after(rule, last, [statement, end]).fill("block", &block_around(last));
            }
        }
    }

    /// A variable that is set before a loop may have to be set again in each round.
    fn move_into_next_loop(&mut self, statement: Node) {
        let sets = statement.is(Kind::Declaration) || statement.action().is_binding();
        let next_loop =
            statement.later_siblings().take(4).map(Node::action).find(|one| one.is_loop());
        let first = next_loop.and_then(|the_loop| the_loop.statements().first().copied());
        if let Some(first) = first.filter(|_| sets) {
            self.move_before("set-only-once", first, statement).fill("block", &block_around(first));
        }
    }

    /// Moves the statements from this one on out of their block, or a first one in front of it.
    fn move_outwards(&mut self, statement: Node) {
        let block = statement.parent().unwrap_or(statement);
        let last = block.children().last().unwrap_or(statement);
        let in_function = block.ancestors().take_while(|outer| !outer.is(Kind::Function));
        let holders = in_function.filter(|outer| outer.is_statement()).take(2);
        let is_first = statement.previous_sibling().is_none();
        for (depth, holder) in (0..).zip(holders) {
            let edit = if !is_first && (statement == last || depth == 0) {
                self.move_after("inside-a-block", holder, [statement, last])
            } else if is_first && depth == 0 && holder.action().is_loop() {
                self.move_before("inside-a-block", holder, statement)
            } else {
                continue;
            };
            edit.fill("block", &quoted(holder)).rarity += u8::from(statement != last) + depth;
            // A `return` that ends every round of a loop was meant to follow the loop.
            if statement.action().is(Kind::Return) && depth == 0 && holder.action().is_loop() {
                edit.rarity = 1;
            }
        }
    }

    /// Lets a statement change places with the next, or with the recursive call and all between.
    fn move_down(&mut self, statement: Node) {
        let action = statement.action();
        // A board may be made from n before n has been read.
        let input = statement.later_siblings().find(|later| later.shows(Idiom::Input));
        if let Some(input) = input.filter(|_| action.names().nth(1).is_some()) {
            self.move_after("used-before-read", input, [statement; 2]).fill("read", &quoted(input));
        }
        let call = self.anatomy.search.as_ref().and_then(|search| search.call.statement());
        let is_the_call = call == Some(statement);
        let has_effect = changed_variable(action).is_some()
            || action.is_any(&[Kind::If, Kind::Return, Kind::Call]);
        if !is_the_call && !has_effect {
            return;
        }
        let later_call = statement.later_siblings().find(|&later| Some(later) == call);
        let last = statement.later_siblings().last().filter(|_| is_the_call);
        for target in [statement.next_sibling(), later_call, last].into_iter().flatten() {
            if !is_printing(target) {
                self.move_after("too-early", target, [statement; 2]).fill("other", &quoted(target));
            }
        }
    }

    fn move_after(&mut self, rule: &str, target: Node, [first, last]: [Node; 2]) -> &mut Edit {
        self.relocate(rule, [first, last], self.insert_after(target, &at_margin(first, last)))
    }

    fn move_before(&mut self, rule: &str, target: Node, moved: Node) -> &mut Edit {
        self.relocate(rule, [moved; 2], self.insert_before(target, &at_margin(moved, moved)))
    }

    fn relocate(&mut self, rule: &str, [first, last]: [Node; 2], insertion: Change) -> &mut Edit {
        let Some(deletion) = self.delete(first, last) else { return self.offer(rule, first, []) };
        // Without braces, the end of a block is the end of the very lines that leave it.
        let insertion = match insertion.text.strip_prefix('\n') {
            Some(lines) if deletion.span.contains(&insertion.span.start) => {
                Change::insert(deletion.span.end, format!("{lines}\n"))
            }
            _ => insertion,
        };
        self.offer(rule, first, [deletion, insertion])
    }
}

/// The header of the loop or the branch that holds this statement.
fn block_around(statement: Node) -> String {
    statement.parent().and_then(Node::statement).map(quoted).unwrap_or_default()
}

/// The statement itself, and the last of the plain statements that follow it without a break.
fn run_ends(statement: Node) -> Vec<Node> {
    let is_plain = |later: &Node| later.is(Kind::Statement) && later.is_simple();
    [statement].into_iter().chain(statement.later_siblings().take_while(is_plain).last()).collect()
}
