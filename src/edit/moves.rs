//! Statements that stand in the wrong block, or in the wrong order.

use std::iter::successors;

use super::layout::at_margin;
use super::{Edit, Editor, quoted};
use crate::anatomy::{changed_variable, is_printing};
use crate::checker::Part;
use crate::syntax::{Change, Idiom, Kind, Node};

impl Editor<'_, '_> {
    pub(super) fn moves(&mut self, statement: Node) {
        if statement.has_parent(Kind::Block) && !statement.is(Kind::Function) {
            self.move_inwards(statement);
            self.move_into_next_loop(statement);
            self.move_outwards(statement);
            self.move_down(statement);
            self.move_below_input(statement);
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
                self.move_after("too-early", target, [statement; 2]).fill("other", &quoted(target));
            }
        }
    }

    /// A board may be made from n before n has been read.
    fn move_below_input(&mut self, statement: Node) -> Option<()> {
        let input = statement.later_siblings().find(|later| later.shows(Idiom::Input))?;
        let variables = &self.anatomy.variables;
        let is_used = |name: &Node| variables.is_number(*name) && !variables.is_declaration(*name);
        let visible = variables.visible_at(input);
        let read = input.all(Kind::Name).map(Node::text).find(|name| visible.contains(name))?;
        statement.all(Kind::Name).filter(is_used).find(|name| name.text() == read)?;
        self.move_after("used-before-read", input, [statement; 2]).fill("name", read);
        Some(())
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
