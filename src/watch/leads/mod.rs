//! The code that a wrong step depends on, the likeliest mistake first. Nothing here runs anything.

mod safety;

use super::flow::settings_in;
use super::outline::Outline;
use super::step::WrongStep;
use crate::anatomy::{changed_variable, is_printing, owner_of};
use crate::prelude::*;
pub use safety::{SCAN, suspect_clearing, suspect_skipped_undo, suspect_test, suspect_undo};

pub const GOES_ON: &str = "this says where the search goes on";

/// Some code, sorted into two kinds.
type Split<'t> = (Vec<Node<'t>>, Vec<Node<'t>>);

/// The statements in this code that hold no others.
fn plain_statements(code: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    let defines_function = |one: &Node| one.is_declaration() && one.has(Kind::Block);
    let simple = code.descendants().filter(|one| one.is_statement() && one.is_simple());
    simple.filter(move |one| !defines_function(one))
}

/// The code that picks the squares before the loop gets them: masks, or a list of free ones.
pub fn suspect_sieve(step: &mut WrongStep, outline: &Outline) {
    let Outline { anatomy, function, take, ref choice, .. } = *outline;
    if let Some(mask) = choice.mask() {
        let shifts = anatomy.workings_of(take).into_iter().filter(shifts_bits);
        step.suspect(shifts.chain([take]), "this works out the masks of the next level");
        let setting = settings_in(function, mask).first().copied();
        step.suspect(setting, "this works out the free squares");
    }
    let Some(source) = choice.looping.iterable().filter(|_| choice.is_sifted()) else { return };
    let settings = settings_in(function, source);
    let helpers = settings.iter().chain([&source]).flat_map(|&code| anatomy.helpers_of(code));
    let sifts = |one: &Node| one.is(Kind::If) || (one.is(Kind::Call) && one.receiver().is_some());
    let sifting = helpers.flat_map(|helper| helper.descendants().rev()).filter(sifts);
    step.suspect(sifting.chain(settings.clone()).take(3), "this picks the squares for the loop");
}

fn shifts_bits(code: &Node) -> bool {
    code.fits("<<|>>")
}

/// In a search without recursion, the jumps that end all of it.
pub fn suspect_early_end(step: &mut WrongStep, outline: &Outline) {
    let jumps = whole_loop(outline).flat_map(Node::descendants);
    let jumps = jumps.filter(|one| one.is_any(&[Kind::Break, Kind::Return]));
    let ends = jumps.filter(|&one| !outline.choice.looping.contains(one));
    step.suspect(ends, "this ends the search while boards are still waiting");
}

fn whole_loop<'t>(outline: &Outline<'t>) -> impl Iterator<Item = Node<'t>> {
    outline.take.ancestors().filter(|outer| outer.is_loop() && !outline.is_recursive()).tail(1)
}

/// In a search without recursion, the branch that goes back to an earlier queen.
pub fn suspect_step_back(step: &mut WrongStep, outline: &Outline) {
    for block in whole_loop(outline).flat_map(|one| one.all(Kind::Block).skip(1)) {
        let mut own: Vec<Node> = plain_statements(block).collect();
        own.retain(|one| one.parent() == Some(block) && one.is(Kind::Statement));
        if own.iter().any(|one| one.fits(r"--|-=\s*1|\bpop")) {
            step.suspect(own, "after this, the search must try the next square");
        }
    }
}

/// What the answer has in place of the boards that the search reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    /// No list where one is asked for, or no value at all.
    OtherThing,
    Nothing,
    /// More or fewer than there are.
    Miscounted,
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

pub fn suspect_result(step: &mut WrongStep, outline: &Outline, loss: Loss, is_count: bool) {
    let (anatomy, recording) = (outline.anatomy, recording_in(outline));
    let last_print = anatomy.statements().filter(|&one| is_printing(one) && one.is_simple()).last();
    let result = last_print.or(anatomy.results().pop());
    let calls = [&[outline.take], &outline.first_calls[..]].concat();
    let (drawing, symbols) = drawing_code(outline, recording);

    let passed = (calls, "what the search finds comes back through this call");
    let recorded = (vec![recording], "this records the board");
    let returned = (Vec::from_iter(result), "this gives the answer");
    let drawn = (drawing, "this helps to draw the board");
    let written = (symbols, "this writes on the board");
    let likeliest_first = match loss {
        Loss::OtherThing => [returned, recorded, passed],
        Loss::Misdrawn => [drawn, recorded, written],
        Loss::Nothing if recording.has(Kind::Return) => [passed, recorded, returned],
        Loss::Miscounted if is_count => [passed, recorded, returned],
        _ => [recorded, returned, passed],
    };
    for (code, reason) in likeliest_first {
        step.suspect(code.into_iter().take(2), reason);
    }
}

/// The statements that draw a full board, and those anywhere that write a symbol.
fn drawing_code<'t>(outline: &Outline<'t>, recording: Node<'t>) -> Split<'t> {
    let (anatomy, branch) = (outline.anatomy, outline.base_branch().unwrap_or(recording));
    let holders = [branch].into_iter().chain(anatomy.helpers_of(branch));
    let mut drawing: Vec<Node> = holders.flat_map(plain_statements).collect();
    let writes = |one: &Node| one.shows(Idiom::ToText) || one.has(Kind::Text) || is_printing(*one);
    drawing.retain(|one| writes(one) || !branch.contains(*one));
    drawing.sort_by_key(|one| (!one.shows(Idiom::ToText), !writes(one)));

    let has_symbol = |one: &Node| one.has(Kind::Text) && !one.action().is(Kind::Text);
    let mut symbols: Vec<Node> = plain_statements(anatomy.tree.root()).collect();
    symbols.retain(|one| anatomy.matters(*one) && has_symbol(one));
    symbols.sort_by_key(|one| !one.spells_a_queen());
    (drawing, symbols)
}
