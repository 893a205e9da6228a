//! The leads in a safety test, in the marks that it reads, and in their undo.

use super::choice::{shifts_bits, suspect_sieve};
use super::plain_statements;
use crate::anatomy::{changed_variable, is_changed_in, is_printing};
use crate::syntax::{Kind, Node, Word, regex};
use crate::watch::outline::Outline;
use crate::watch::step::WrongStep;

pub const SCAN: &str = "this chooses the squares that the test looks at";
/// An assignment of a sum or a difference, as a right key is.
const USUAL_KEY: &str = r"^[^=]*=[\w\s.+-]*;?$";

/// Some code, sorted into two kinds.
type Split<'t> = (Vec<Node<'t>>, Vec<Node<'t>>);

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
    let is_usual = |key: &Node| regex(USUAL_KEY).is_match(key.text());
    let (usual_keys, odd_keys): Split = anatomy.workings_of(test).into_iter().partition(is_usual);
    let (tricky_arguments, plain_arguments) = arguments_for(test, outline);
    step.suspect(odd_keys, "this works out what the test looks up");
    step.suspect(tricky_arguments, "this gives the test what it reads");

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
    let (marks, _) = marks_and_undos(test, outline);
    step.suspect([plain_arguments, marks].concat(), "this writes what the test reads");
}

/// The arguments of the recursive call that give a test other values than it has: those that
/// shift or replace a value, and those that only add to it.
fn arguments_for<'t>(test: Node<'t>, outline: &Outline<'t>) -> Split<'t> {
    let collections = outline.anatomy.collections_in(test);
    let next_level = regex(r"^\w+\s*[+-]\s*1$");
    let names = outline.function.parameter_names().into_iter();
    let (mut tricky, mut plain) = (Vec::new(), Vec::new());
    for (name, given) in names.zip(outline.take.arguments()) {
        let is_read = test.mentions(name) || collections.contains(&name);
        let is_same = given.text().rsplit(' ').next() == Some(name);
        if is_read && !is_same && !next_level.is_match(given.text()) {
            let adds = given.mentions(name) && !shifts_bits(&given);
            if adds { plain.push(given) } else { tricky.push(given) }
        }
    }
    (tricky, plain)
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

    // A helper that only takes back is likelier at fault than its call. One that marks too is not.
    let [marking, undoing] = [&marks, &undos].map(|calls| change_in_helper(calls, test, outline));
    let (first, last) = if marking == undoing { (None, undoing) } else { (undoing, None) };
    let undos = first.into_iter().chain(undos).chain(last);
    step.suspect(undos, "this undo may not give back what was there before");
    step.suspect(marks, "this is the change that has to be taken back");
    step.suspect([take], "after this call, all should be as it was before the queen came");
}

/// The same for the cells of a board that no test reads.
pub fn suspect_clearing(step: &mut WrongStep, outline: &Outline) {
    let is_cell = |target: Node| target.children().any(|row| row.is(Kind::Index));
    let writes = plain_statements(outline.choice.looping);
    let writes = writes.filter(|one| one.action().target().is_some_and(is_cell));
    let (mut placing, clearing): Split = writes.partition(|one| one.start() < outline.take.start());
    suspect_skipped_undo(step, outline);
    let end = clearing.is_empty().then(|| outline.end_of_undo());
    step.suspect(end, "nothing after the call takes the queen off the board");
    step.suspect(clearing, "this has to take the queen off the board");
    placing.push(outline.take);
    step.suspect(placing, "the queen has to be gone again after this");
}

/// Where a helper of these statements changes what the test reads.
fn change_in_helper<'t>(calls: &[Node<'t>], test: Node, outline: &Outline<'t>) -> Option<Node<'t>> {
    let read = outline.anatomy.collections_in(test);
    let helpers = calls.iter().flat_map(|&one| outline.anatomy.helpers_of(one));
    let mut inner = helpers.flat_map(plain_statements);
    inner.find(|&one| read.iter().any(|name| is_changed_in(one, name)))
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
    let is_jump = |one: &Node| matches!(one.kind(), Kind::Return | Kind::Continue | Kind::Break);
    step.suspect(looping.descendants().filter(is_jump).filter(skips_undo), "this skips the undo");
}
