//! What the shape of a program shows of how it works. Where it is in doubt, there is no note.

use crate::anatomy::{Anatomy, is_printing};
use crate::judge::Note;
use crate::prelude::*;

/// No construction needs literals this long, and the boards of n = 8 alone are longer.
const SHORTEST_TABLE: usize = 300;
/// The counts for n = 7 and n = 8. Neither turns up in a search by chance.
const KNOWN_COUNTS: [&str; 2] = ["40", "92"];

/// Many digits or rows of boards stand in literals. This gives the longest.
pub fn table_of_boards<'t>(anatomy: &Anatomy<'t>) -> Option<Node<'t>> {
    let is_data = |literal: &Node| {
        let has = |wanted: fn(char) -> bool| literal.text().contains(wanted);
        let has_words = has(|symbol| symbol.is_alphabetic() && symbol != 'Q');
        !has_words && has(|symbol| symbol.is_ascii_digit() || symbol == 'Q')
    };
    let data: Vec<Node> = anatomy.all_of([Kind::Text, Kind::Number]).filter(is_data).collect();
    let size: usize = data.iter().map(|literal| literal.text().len()).sum();
    data.into_iter().max_by_key(|literal| literal.text().len()).filter(|_| size >= SHORTEST_TABLE)
}

/// The known counts stand in the code. A program that tests itself has them too.
pub fn table_of_counts<'t>(anatomy: &Anatomy<'t>) -> Option<Node<'t>> {
    let find = |count| anatomy.all(Kind::Number).find(|number| number.text() == count);
    let [for_seven, for_eight] = KNOWN_COUNTS.map(find);
    for_seven.and(for_eight)
}

/// Whole placements are built, and tested only then.
pub fn no_pruning(anatomy: &Anatomy) -> Option<Note> {
    let place = match &anatomy.search {
        Some(search) => tests_only_full_boards(anatomy, search.base_case?).then_some(search.call),
        None => anatomy.all(Kind::Call).find(|&call| gives_whole_placements(call)),
    };
    let message = "whole placements are built, and tested only then. Test each queen as she is \
                   placed, and one refusal rules out all the placements below it";
    Some(Note::new("no-pruning", message).at(place?.line()))
}

/// The same functions also give pairs of queens, or the squares of a board.
fn gives_whole_placements(call: Node) -> bool {
    let gives_pairs = call.arguments().last().is_some_and(|last| last.text().ends_with('2'));
    let gives_all = call.means(Word::Arrange) || call.shows(Idiom::Power);
    gives_all && !gives_pairs
}

/// Whether the base case decides if a board is recorded, and no diagonal is tested before.
fn tests_only_full_boards<'t>(anatomy: &Anatomy<'t>, base_case: Node<'t>) -> bool {
    let has_inner_test = base_case.body().is_some_and(|body| body.has(Kind::If));
    let asks_helper =
        base_case.condition().is_some_and(|test| !anatomy.helpers_of(test).is_empty());
    (has_inner_test || asks_helper) && !tests_diagonals(anatomy)
}

/// Whether anything before the recursive call works out a diagonal.
fn tests_diagonals(anatomy: &Anatomy) -> bool {
    let is_diagonal = |node: &Node| {
        ["-", "--", "<<", ">>"].contains(&node.operator_text())
            || node.means(Word::Abs)
            || node.callee_text() == "zip"
    };
    let mut diagonals =
        anatomy.all_of([Kind::Binary, Kind::Increment, Kind::Call]).filter(is_diagonal);
    diagonals.any(|node| matches!(anatomy.part_of(node), Some(Part::SafetyTest | Part::Recursion)))
}

/// The safety test walks, where it could look up.
pub fn scans(anatomy: &Anatomy) -> Option<Note> {
    // An `all(rows)` that compares nothing looks for no queen.
    let compares = |node: &Node| node.has(Kind::Binary);
    let is_walk = |node: &Node| {
        node.is_loop() || (node.is(Kind::Call) && node.means(Word::Walk) && compares(node))
    };
    let walk_in = |code: Node<'_>| code.descendants().find(is_walk).map(|walk| walk.line());
    let line = match &anatomy.search {
        Some(search) => {
            let tests = search.safety_helpers.iter().chain(&search.tests).copied();
            let before_call = search.main_loop().into_iter().flat_map(Node::descendants).skip(1);
            let mut inline = before_call.filter(|node| node.end() < search.call.start());
            let in_tests = tests.filter_map(walk_in).min();
            in_tests.or_else(|| inline.find(|&node| is_looking(node)).map(Node::line))
        }
        None => tests_in_loops(anatomy).flat_map(|test| anatomy.helpers_of(test)).find_map(walk_in),
    };
    let message = "the safety test walks over the board or the queens, so each test costs O(n). \
                   Remember the columns, row - col and row + col that are taken, \
                   and it is three look-ups";
    Some(Note::new("scans", message).at(line?))
}

/// Whether this is a loop that looks for an attack. Other loops mark squares, or find a bit.
fn is_looking(node: Node) -> bool {
    let raises_flag = |inner: Node| {
        inner.is(Kind::Assignment)
            && inner.target().is_some_and(|target| target.is(Kind::Name))
            && inner.value().is_some_and(|value| value.is(Kind::Boolean))
    };
    let gives_up = |inner: Node| inner.is(Kind::Break) || raises_flag(inner);
    node.is_loop() && node.all(Kind::If).flat_map(Node::descendants).any(gives_up)
}

/// Where a search without recursion has its safety test.
fn tests_in_loops<'t>(anatomy: &Anatomy<'t>) -> impl Iterator<Item = Node<'t>> {
    let choices = anatomy.all_of([Kind::If, Kind::While]);
    choices.filter(|choice| choice.ancestors().any(Node::is_loop)).filter_map(Node::condition)
}

/// A collection is copied for each recursive call.
pub fn copies(anatomy: &Anatomy) -> Option<Note> {
    let search = anatomy.search.as_ref()?;
    let is_copy = |value: &Node| {
        let is_assigned_container = anatomy.variables.is_collection(*value)
            && value.parent().and_then(Node::parent).is_some_and(has_container_type)
            && value.parent().and_then(Node::target).is_some_and(|name| name.is(Kind::Name));
        let is_printed = value.statement().is_some_and(is_printing);
        (value.shows(Idiom::Copy) || is_assigned_container) && !is_printed
    };
    let is_passed_on = |value: &Node| {
        let name = value.parent().and_then(Node::target).filter(|name| name.is(Kind::Name));
        name.is_some_and(|name| search.call.mentions(name.text()))
    };
    let locals = search.main_loop().into_iter().flat_map(Node::descendants).filter_map(Node::value);
    let mut passed = search.call.arguments().into_iter().chain(locals.filter(is_passed_on));

    let is_by_value = |parameter: &Node| {
        has_container_type(*parameter)
            && parameter.field(&["declarator"]).is_some_and(|name| name.is(Kind::Name))
    };
    let functions = [search.function].into_iter().chain(search.safety_helpers.iter().copied());
    let by_value = functions.flat_map(Node::parameters).find(is_by_value);

    let message = "this is copied on every call. Share one, undo your change after the recursive \
                   call, and copy only a finished board";
    Some(Note::new("copies", message).at(passed.find(is_copy).or(by_value)?.line()))
}

fn has_container_type(declaration: Node) -> bool {
    declaration.field(&["type"]).is_some_and(|written| written.shows(Idiom::CopiedType))
}

/// Where a right program spends its time, and the rest of a sentence that says why.
pub fn why_slow<'t>(anatomy: &Anatomy<'t>) -> Option<(Node<'t>, String)> {
    let at_line = |note: Note| {
        let place = anatomy.tree.nodes().find(|node| Some(node.line()) == note.line)?;
        Some((place, note.message))
    };
    let extra_loop = anatomy.search.as_ref().and_then(|search| search.loops.get(1));
    let in_every_order = "each level tries every row, so each board is found n! times";
    no_pruning(anatomy)
        .and_then(at_line)
        .or(extra_loop.map(|&place| (place, in_every_order.into())))
        .or_else(|| copies(anatomy).or(scans(anatomy)).and_then(at_line))
}
