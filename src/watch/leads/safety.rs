//! The leads in a safety test, in the marks that it reads, and in their undo.

use super::{Split, plain_statements, shifts_bits, suspect_sieve};
use crate::anatomy::{changed_variable, is_changed_in, is_printing};
use crate::prelude::*;
use crate::watch::outline::Outline;
use crate::watch::step::WrongStep;

pub const SCAN: &str = "this chooses the squares that the test looks at";
/// An assignment of a sum or a difference, as a right key is.
const USUAL_KEY: &str = r"^[^=]*=[\w\s.+-]*;?$";

/// `test` is the atom that should have decided otherwise, if one is known.
pub fn suspect_test(step: &mut WrongStep, outline: &Outline, test: Option<Node>) {
    let anatomy = outline.anatomy;
    suspect_sieve(step, outline);
    // A test that is missing would stand after the last one that is there.
    let gate = outline.safety_tests().last().filter(|_| outline.choice.mask().is_none());
    let helper = test.or(gate).and_then(|one| anatomy.helpers_of(one).first().copied());
    let last_in_helper = helper.and_then(|one| one.all(Kind::If).next_back()?.condition());
    let Some(test) = test.or(last_in_helper).or(gate) else { return };
    let test = anatomy.behind_flag(test).unwrap_or(test);

    // What is written as most people write it is the less likely mistake.
    let is_usual = |key: &Node| key.fits(USUAL_KEY);
    let (usual_keys, odd_keys): Split = anatomy.workings_of(test).into_iter().partition(is_usual);
    step.suspect(odd_keys, "this works out what the test looks up");
    step.suspect(arguments_for(test, outline), "this gives the test what it reads");

    // A helper that has no test of its own for a square decides by how it ends.
    let end = helper.and_then(|one| one.all(Kind::Return).next_back());
    let scans = helper.map_or(0, |one| one.descendants().filter(|code| code.is_loop()).count());
    // With a scan for each line of attack, one that is never caught has none.
    let is_end_first = Some(test) == gate || (Some(test) == last_in_helper && scans == 2);
    let [first, second] = if is_end_first { [end, Some(test)] } else { [Some(test), end] };
    step.suspect(first, "this decides about the square");
    step.suspect(outline.scan_around(test), SCAN);
    step.suspect(second, "this decides about the square");
    step.suspect(usual_keys, "this works out what the test looks up");
    step.suspect(marks_and_undos(test, outline).0, "this writes what the test reads");
}

/// The arguments of the recursive call that shift or replace a value which the test reads.
fn arguments_for<'t>(test: Node<'t>, outline: &Outline<'t>) -> Vec<Node<'t>> {
    let collections = outline.anatomy.collections_in(test);
    let is_suspect = |(name, given): &(&str, Node)| {
        let is_read = test.mentions(name) || collections.contains(name);
        let is_next_level = given.fits(r"^\w+\s*[+-]\s*1$");
        is_read && !is_next_level && (!given.mentions(name) || shifts_bits(given))
    };
    let arguments = outline.function.parameter_names().into_iter().zip(outline.take.arguments());
    arguments.filter(is_suspect).map(|(_, given)| given).collect()
}

pub fn suspect_undo(step: &mut WrongStep, outline: &Outline, test: Node) {
    let Outline { anatomy, take, ref choice, .. } = *outline;
    let scan = outline.scan_around(test);
    let (marks, undos) = marks_and_undos(scan.unwrap_or(test), outline);
    suspect_skipped_undo(step, outline);
    // A list of columns needs no undo, as long as the test reads only the rows above.
    let mut stored = marks.iter().filter_map(|mark| mark.action().value());
    if stored.any(|value| value.text() == choice.counter) {
        step.suspect(scan, "this may read rows of abandoned branches");
    }

    // A helper that is called after the recursion may take back anything.
    let has_helper = undos.iter().any(|&undo| !anatomy.helpers_of(undo).is_empty());
    let is_undone = |name: Node| undos.iter().any(|undo| undo.mentions(name.text()));
    let mut marked = marks.iter().filter_map(|mark| changed_variable(mark.action()));
    if undos.is_empty() || !(has_helper || marked.all(is_undone)) {
        let (mut copies, end) = (anatomy.makers_of(test), outline.end_of_undo());
        copies.retain(|one| choice.looping.contains(*one) && one.end() < take.end());
        step.suspect(copies, "this may share what the branch then changes");
        step.suspect([end], "not all that the test reads is taken back after the call");
    }

    let read = anatomy.collections_in(test);
    let helpers = undos.iter().flat_map(|&undo| anatomy.helpers_of(undo));
    let mut in_helpers = helpers.flat_map(plain_statements);
    let inner = in_helpers.find(|&one| read.iter().any(|name| is_changed_in(one, name)));
    let undos = undos.iter().copied().chain(inner);
    step.suspect(undos, "this undo may not give back what was there before");
    step.suspect(marks, "this is the change that has to be taken back");
}

/// The same for the cells of a board that no test reads.
pub fn suspect_clearing(step: &mut WrongStep, outline: &Outline) {
    let writes = plain_statements(outline.choice.looping);
    let writes = writes.filter(|one| one.action().target().and_then(Node::indices).is_some());
    let clearing: Vec<Node> = writes.filter(|one| one.start() > outline.take.start()).collect();
    suspect_skipped_undo(step, outline);
    let end = clearing.is_empty().then(|| outline.end_of_undo());
    step.suspect(end, "nothing after the call takes the queen off the board");
    step.suspect(clearing, "this has to take the queen off the board");
}

/// The statements that change what a test reads: those before the call, and those after.
fn marks_and_undos<'t>(test: Node<'t>, outline: &Outline<'t>) -> Split<'t> {
    let (read, take) = (outline.anatomy.collections_in(test), outline.take);
    let changes = |statement: Node<'t>, name: &str| {
        let action = statement.action();
        let changed = action.receiver().filter(|&one| !one.means(Word::Own)).unwrap_or(statement);
        // An undo may be so wrong that it changes nothing.
        let may_change = action.is(Kind::Call) || statement.start() > take.start();
        let mut writers = [statement].into_iter().chain(outline.anatomy.helpers_of(statement));
        (may_change && changed.mentions(name)) || writers.any(|one| is_changed_in(one, name))
    };
    let is_change = |&one: &Node<'t>| {
        let records = outline.base_branch().is_some_and(|base| base.contains(one));
        let has_other_job = one.contains(take) || records || is_printing(one);
        one.is(Kind::Statement) && !has_other_job && read.iter().any(|name| changes(one, name))
    };
    plain_statements(outline.function).filter(is_change).partition(|one| one.start() < take.start())
}

/// The jumps that leave a round after a queen is placed, and before she is taken back.
pub fn suspect_skipped_undo(step: &mut WrongStep, outline: &Outline) {
    let (looping, search) = (outline.choice.looping, outline.anatomy.search.as_ref());
    let span = search.and_then(|one| Some(one.placing.first()?.end()..one.undoing.last()?.start()));
    let skips_undo = |jump: &Node| {
        let holder = jump.ancestors().find(|outer| outer.is_loop() || outer.is(Kind::Function));
        let condition = jump.enclosing(Kind::If).and_then(Node::condition);
        let is_on_success = condition.is_some_and(|test| test.contains(outline.take));
        let is_between = span.as_ref().is_some_and(|span| span.contains(&jump.start()));
        is_between && holder == Some(looping) && !is_on_success
    };
    let is_jump = |one: &Node| one.is_any(&[Kind::Return, Kind::Continue, Kind::Break]);
    step.suspect(looping.descendants().filter(is_jump).filter(skips_undo), "this skips the undo");
}
