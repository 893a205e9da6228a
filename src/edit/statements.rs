//! Statements that should not be there, that leave too much, or that stand in the wrong place.

use super::layout::at_margin;
use super::{Editor, Reason, reason};
use crate::anatomy::{changed_variable, is_printing};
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
const TOO_FAR_OUT: Reason =
    reason(Cause::Misplaced, 3, "this stands outside the block that it belongs in");
const TOO_FAR_IN: Reason =
    reason(Cause::Misplaced, 3, "this stands inside a block that it should be outside of");
const OUT_OF_ORDER: Reason =
    reason(Cause::Misplaced, 5, "this happens too early, or the next statement too late");

impl Editor<'_, '_> {
    pub(super) fn statements(&mut self) {
        let anatomy = self.anatomy;
        for header in
            [Kind::If, Kind::While, Kind::ForEach].into_iter().flat_map(|kind| anatomy.all(kind))
        {
            let semicolon = header.descendants().next_back().filter(|last| {
                last.text() == ";" && header.text().trim_end_matches([';', ' ']).ends_with(')')
            });
            let has_no_body = header.body().is_none_or(|body| body.text() == ";");
            // The change reaches to the next statement, since that becomes the body.
            if let Some((semicolon, next)) =
                semicolon.filter(|_| has_no_body).zip(header.next_sibling())
            {
                let gap = &header.tree.text()[semicolon.end()..next.start()];
                self.add(
                    semicolon,
                    vec![Change::replace(semicolon.start()..next.start(), gap)],
                    EMPTY_BODY,
                );
            }
        }
        for statement in
            anatomy.statements().filter(|statement| statement.enclosing(Kind::Function).is_some())
        {
            self.change_exit(statement);
            // A function's last `return` has to stay where it is.
            let is_last = statement
                .enclosing(Kind::Function)
                .and_then(|function| function.statements().pop())
                == Some(statement);
            if is_last
                && statement.action().value().is_some()
                && statement.action().is(Kind::Return)
            {
                continue;
            }
            self.remove(statement);
            if statement.has_parent(Kind::Block) && !statement.is(Kind::Function) {
                self.move_inwards(statement);
                self.move_outwards(statement);
                self.move_down(statement);
            }
        }
    }

    fn change_exit(&mut self, statement: Node) {
        let exit = statement.action();
        let in_function = exit.ancestors().take_while(|outer| !outer.is(Kind::Function));
        let is_in_loop = in_function.into_iter().any(Node::is_loop);
        let (others, reason): (&[&str], _) = match exit.kind() {
            Kind::Return | Kind::Break if is_in_loop => (&["continue"], LEAVES),
            Kind::Continue => (&["break", "return"], STAYS),
            _ => (&[], STAYS),
        };
        for other in others {
            self.replace(statement, self.ended(other), reason);
        }
        // `return fill(row + 1)` and `if fill(row + 1): return True` both stop at the first board.
        let Some(call) = self.anatomy.search.as_ref().map(|search| search.call) else { return };
        if exit == call
            && call
                .enclosing(Kind::Function)
                .is_some_and(|function| function.all(Kind::Yield).next().is_some())
        {
            for delegate in ["yield from", "yield*"] {
                self.replace(call, format!("{delegate} {}", call.text()), DISCARDED);
            }
        }
        let decides = exit
            .value()
            .filter(|_| exit.is(Kind::Return))
            .or(exit.condition().filter(|_| exit.is(Kind::If)));
        if decides.is_some_and(|value| value.unwrapped() == call) {
            self.replace(statement, self.ended(call.text()), STOPS);
        }
    }

    fn remove(&mut self, statement: Node) {
        let action = statement.action();
        let is_exit = matches!(action.kind(), Kind::Return | Kind::Break | Kind::Continue);
        let may_return = action.is(Kind::If) && action.all(Kind::Return).next().is_some();
        let reason = match (action.kind(), self.anatomy.part_of(statement)) {
            (Kind::Declaration | Kind::Declarator | Kind::Function, _) => return,
            // A block's last expression is its value.
            _ if !statement.text().ends_with([';', '}'])
                && !self.phrases.blocks_by_indentation()
                && statement == action =>
            {
                return;
            }
            (_, Some(Part::Undoing)) if is_exit || may_return => STOPS.at_rarity(3),
            _ if is_exit => LEAVES.at_rarity(4),
            _ => NEEDLESS,
        };
        // A drill takes this way back: without its undo, a right program has that mistake.
        let reason = match self.anatomy.part_of(statement) {
            Some(Part::Undoing) if !is_exit && !may_return => {
                Reason { cause: Cause::MissingUndo, ..reason }
            }
            _ => reason,
        };
        if let Some(deletion) = self.delete(statement, statement) {
            self.add(statement, vec![deletion], reason);
        }
        // An `else` that holds nothing but an exit goes as a whole.
        let branch =
            statement.ancestors().take(2).find(|outer| outer.field_name() == "alternative");
        if let Some(kept) = branch.filter(|_| is_exit).and_then(Node::previous_sibling) {
            let end = branch.map_or(kept.end(), Node::end);
            self.add(statement, vec![Change::replace(kept.end()..end, "")], LEAVES);
        }
    }

    /// Moves a statement, or it and those like it that follow, to the end of the block before it.
    fn move_inwards(&mut self, statement: Node) {
        let is_undo = self.anatomy.part_of(statement) == Some(Part::Undoing);
        let reason = TOO_FAR_OUT.at_rarity(if is_undo { 1 } else { 3 });
        let mut target = statement
            .previous_sibling()
            .filter(|outer| !outer.is(Kind::Function))
            .and_then(last_inside);
        while let Some(last) = target {
            if !matches!(last.action().kind(), Kind::Return | Kind::Continue | Kind::Break) {
                for end in run_ends(statement) {
                    self.relocate(
                        statement,
                        end,
                        self.insert_after(last, &at_margin(statement, end)),
                        reason,
                    );
                }
            }
            target = last_inside(last);
        }
        // A variable that is set before a loop may have to be set again in each round.
        let later = statement.later_siblings();
        let next_loop = later.take(4).find(|sibling| sibling.action().is_loop());
        let declares = matches!(
            statement.action().kind(),
            Kind::Declaration | Kind::Declarator | Kind::Assignment
        );
        if let Some(&first) = next_loop
            .filter(|_| declares)
            .map(|one| one.action().statements())
            .unwrap_or_default()
            .first()
        {
            self.relocate(
                statement,
                statement,
                self.insert_before(first, &at_margin(statement, statement)),
                TOO_FAR_OUT,
            );
        }
    }

    /// Moves the statements from this one on out of their block, or a first one in front of it.
    fn move_outwards(&mut self, statement: Node) {
        let block = statement.parent().unwrap_or(statement);
        let last = block.children().last().unwrap_or(statement);
        let holders = block
            .ancestors()
            .take_while(|outer| !outer.is(Kind::Function))
            .filter(|outer| outer.is_statement());
        let variables = &self.anatomy.variables;
        // In a script, a variable outlives its block.
        let is_script = !self.language.is_compiled();
        let is_in_scope = |holder: &Node| {
            is_script || [statement, last].iter().all(|&one| variables.can_move(one, *holder))
        };
        for (depth, holder) in holders.take(2).take_while(is_in_scope).enumerate() {
            if statement.previous_sibling().is_some() && (statement == last || depth == 0) {
                let rarity = TOO_FAR_IN.rarity + u8::from(statement != last) + depth as u8;
                let insertion = self.insert_after(holder, &at_margin(statement, last));
                self.relocate(statement, last, insertion, TOO_FAR_IN.at_rarity(rarity));
            } else if statement.previous_sibling().is_none()
                && depth == 0
                && holder.action().is_loop()
            {
                let insertion = self.insert_before(holder, &at_margin(statement, statement));
                self.relocate(statement, statement, insertion, TOO_FAR_IN.at_rarity(4));
            }
        }
    }

    /// Lets a statement change places with the next, or with the recursive call and all between.
    fn move_down(&mut self, statement: Node) {
        let call = self.anatomy.search.as_ref().and_then(|search| search.call.statement());
        let is_later_sibling =
            |call: &Node| call.parent() == statement.parent() && call.start() > statement.start();
        let changes_something =
            changed_variable(statement.action()).is_some() || call == Some(statement);
        let last = statement.parent().and_then(|block| block.children().last());
        let is_movable = changes_something
            || matches!(statement.action().kind(), Kind::If | Kind::Return | Kind::Call);
        let targets = [
            statement.next_sibling(),
            call.filter(is_later_sibling),
            last.filter(|_| call == Some(statement)),
        ];
        for target in
            targets.into_iter().flatten().filter(|&target| is_movable && target != statement)
        {
            if !is_printing(target) {
                self.relocate(
                    statement,
                    statement,
                    self.insert_after(target, &at_margin(statement, statement)),
                    OUT_OF_ORDER,
                );
            }
        }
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
        self.add(first, vec![deletion, insertion], reason);
    }
}

fn last_inside(outer: Node) -> Option<Node> {
    outer.action().statements().pop()
}

/// The statement itself, and the last of the plain statements that follow it without a break.
fn run_ends(statement: Node) -> Vec<Node> {
    let later = statement.later_siblings();
    let last = later
        .take_while(|sibling| sibling.is(Kind::Statement) && sibling.action().body().is_none())
        .last();
    [statement].into_iter().chain(last).collect()
}
