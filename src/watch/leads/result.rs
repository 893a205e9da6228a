//! The leads between a full board and the answer.

use super::plain_statements;
use crate::anatomy::{changed_variable, is_printing, owner_of};
use crate::checker::Part;
use crate::syntax::{Idiom, Kind, Node};
use crate::watch::outline::Outline;
use crate::watch::step::WrongStep;

/// Java's `toString` gives an array's address, such as `[C@1b6d3586`, and not its cells.
const ADDRESS_MARK: char = '@';
/// With its quotes.
const LONGEST_SYMBOL: usize = 4;

/// What the answer has in place of the boards that the search reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    /// No list where one is asked for, or no value at all.
    OtherThing,
    Nothing,
    TooFew,
    TooMany,
    /// More items than boards, of which some are no boards.
    Junk,
    /// As many boards, but without a queen or all alike.
    Blank,
    Misdrawn,
}

/// The statement of the base case, or of its helper, that keeps, counts or hands on the board.
pub fn recording_in<'t>(outline: &Outline<'t>) -> Node<'t> {
    let Some(act) = outline.base_branch().and_then(last_act_in) else { return outline.take };
    let helper = outline.anatomy.callee_of(act.action()).filter(|_| act.action().is(Kind::Call));
    helper.and_then(last_act_in).unwrap_or(act)
}

fn last_act_in(code: Node<'_>) -> Option<Node<'_>> {
    let is_in_loop =
        |one: Node| one.ancestors().any(|outer| outer.is_loop() && code.contains(outer));
    let acts = |one: &Node| {
        let only_names = one.action().operator_text() == "=" && !one.has(Kind::Binary);
        let has_other_job = only_names || is_printing(*one) || one.has(Kind::Return);
        one.is(Kind::Statement) && !is_in_loop(*one) && !has_other_job
    };
    let says_more = |one: &Node| !one.action().is(Kind::Return) || one.action().value().is_some();
    let statements = || plain_statements(code);
    statements().rfind(acts).or(statements().rfind(says_more)).or(statements().next())
}

/// A number, or a container without `&`, is the called function's own.
pub fn copied_parameter(recording: Node<'_>) -> Option<Node<'_>> {
    let name = changed_variable(recording.action()).filter(|name| !name.is_member_name())?;
    let mut parameters = owner_of(recording)?.parameters().into_iter();
    let parameter = parameters.find(|one| one.declared_text() == name.text())?;
    let is_reassigned = recording.action().target() == Some(name);
    let is_by_value = parameter.field(&["declarator"]).is_some();
    let is_shared = parameter.text().contains(['&', '*', '[']);
    ((is_reassigned || is_by_value) && !is_shared).then_some(parameter)
}

/// `rows` is the text of the answer's boards.
pub fn suspect_result(
    step: &mut WrongStep,
    outline: &Outline,
    loss: Loss,
    is_count: bool,
    rows: &str,
) {
    let (anatomy, recording) = (outline.anatomy, recording_in(outline));
    let list = changed_variable(recording.action());
    let prints = anatomy.statements().filter(|&one| is_printing(one));
    let last_print = prints.filter(|one| one.is_simple()).last();
    let result = last_print.or(anatomy.results().pop());
    let names_of_list = list.map_or(Vec::new(), |list| anatomy.collections_in(list));
    let names_list = |code: Node| names_of_list.iter().any(|name| code.mentions(name));
    let returns_other_list = !is_count && list.is_some() && !result.is_some_and(names_list);
    let has_helper = !anatomy.helpers_of(recording).is_empty();

    // A count that is too high has been multiplied outside the search, as for a mirror image.
    let mut calls = outline.first_calls.clone();
    calls.insert(if loss == Loss::TooMany { calls.len() } else { 0 }, outline.take);
    let makers = list.map_or(Vec::new(), |list| anatomy.makers_of(list));
    let [drawing, symbols] = drawing_code(outline, recording, rows);

    let passed = (calls, "what the search finds comes back through this call");
    let made = (makers, "this makes the list that the boards go into");
    let recorded = (vec![recording], "this records the board");
    let returned = (Vec::from_iter(result), "this gives the answer");
    let drawn = (drawing, "this helps to draw the board");
    let written = (symbols, "this writes on the board");
    let likeliest_first = match loss {
        Loss::OtherThing => [returned, recorded, passed, made],
        Loss::Nothing if returns_other_list => [returned, recorded, passed, made],
        Loss::Nothing if recording.has(Kind::Return) => [passed, recorded, returned, made],
        Loss::TooFew | Loss::TooMany if is_count => [passed, recorded, returned, made],
        Loss::Nothing | Loss::TooFew | Loss::TooMany => [recorded, returned, made, passed],
        Loss::Blank if rows.contains(ADDRESS_MARK) => [drawn, recorded, written, returned],
        Loss::Junk => [made, recorded, returned, passed],
        // New strings, or a board that a helper makes, cannot have been wiped by the search.
        Loss::Blank if recording.shows(Idiom::ToText) => [written, recorded, drawn, returned],
        Loss::Blank if !has_helper => [recorded, written, drawn, returned],
        Loss::Blank | Loss::Misdrawn => [drawn, recorded, written, returned],
    };
    for (mut code, reason) in likeliest_first {
        code.dedup();
        step.suspect(code.into_iter().take(2), reason);
    }
}

/// The statements that may spoil the text of a board, and all others that write a symbol.
fn drawing_code<'t>(outline: &Outline<'t>, recording: Node<'t>, rows: &str) -> [Vec<Node<'t>>; 2] {
    let (anatomy, branch) = (outline.anatomy, outline.base_branch().unwrap_or(recording));
    let mut statements: Vec<Node> = plain_statements(anatomy.tree.root()).collect();
    statements.retain(|&one| anatomy.matters(one) && !one.action().is(Kind::Text));
    statements.retain(|&one| anatomy.part_of(one) != Some(Part::SafetyTest));

    let helpers = anatomy.helpers_of(branch);
    let is_in_helper = |code: &Node| helpers.iter().any(|helper| helper.contains(*code));
    let is_odd = |symbol: char| !"Q.\"'[]".contains(symbol) && rows.contains(symbol);
    let is_odd_symbol =
        |text: Node| text.text().len() <= LONGEST_SYMBOL && text.text().contains(is_odd);
    let gives_address = |code: &Node| rows.contains(ADDRESS_MARK) && code.mentions("toString");
    let has_odd_symbol =
        |code: &Node| code.all(Kind::Text).any(is_odd_symbol) || gives_address(code);
    let converts = |code: &Node| code.shows(Idiom::ToText);
    let writes = |code: &Node| code.has(Kind::Text) || is_printing(*code);

    let all = statements.iter().copied();
    let near = all.clone().filter(|one| branch.contains(*one) || is_in_helper(one));
    let odd = near.clone().chain(all.clone()).filter(has_odd_symbol);
    let drawing = near.clone().filter(converts).chain(near.filter(writes));
    let likely = odd.chain(drawing).chain(all.clone().rev().filter(is_in_helper));
    let mut symbols: Vec<Node> = all.filter(|one| converts(one) || writes(one)).collect();
    symbols.sort_by_key(|one| !one.spells_a_queen());
    [likely.collect(), symbols]
}
