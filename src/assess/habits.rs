//! What the shape of a program shows of how it works.

use super::Note;
use crate::anatomy::{Anatomy, Usage, is_printing};
use crate::checker::Part;
use crate::syntax::{Kind, Node, regex};

/// No construction needs a literal this long, and the boards of n = 8 alone are longer.
const SHORTEST_TABLE: usize = 300;
const WHOLE_PLACEMENTS: [&str; 4] = ["permutations", "next_permutation", "product", "combinations"];
const COPY: &str = r"(?x) \+\s*[\[(].*[\])]$ | ^\[\s*\.\.\. | \[:\]$ | \.(copy|clone|slice|to_vec)\(\)$ | \.concat\(
    | ^(copy\.)?(deepcopy|list|set)\(\w | ^new\ \w+<.*>\(\w+\)$ | \|\s*\{";

fn note(id: &'static str, place: Node, message: &str) -> Note {
    Note { id, message: message.into(), line: Some(place.line()) }
}

/// The answers are written out: many digits or rows in literals, or the count for n = 8.
pub fn table(anatomy: &Anatomy) -> Option<Note> {
    let literals = || anatomy.all(Kind::Text).chain(anatomy.all(Kind::Number));
    let is_data = |literal: &Node| {
        !literal.text().contains(|symbol: char| symbol.is_alphabetic() && symbol != 'Q')
    };
    let size: usize = literals().filter(is_data).map(|literal| literal.text().len()).sum();
    let longest = literals()
        .filter(is_data)
        .max_by_key(|literal| literal.text().len())
        .filter(|_| size >= SHORTEST_TABLE);
    let known_count = anatomy.all(Kind::Number).find(|number| number.text() == "92");
    let message = "the answers are written out, and not found. An interviewer wants the search that makes this table";
    Some(note("table", known_count.or(longest)?, message))
}

/// Whole placements are built, and tested only then.
pub fn no_pruning(anatomy: &Anatomy) -> Option<Note> {
    let generated =
        anatomy.all(Kind::Call).find(|call| WHOLE_PLACEMENTS.contains(&call.callee_text()));
    let untested = anatomy.search.as_ref().and_then(|search| {
        let tests_in_base_case =
            search.base_case?.statements().iter().any(|one| one.all(Kind::If).next().is_some());
        let has_compound_test = search
            .base_case?
            .condition()?
            .all(Kind::Call)
            .any(|call| anatomy.function_named(call.callee_text()).is_some());
        (tests_in_base_case || has_compound_test)
            .then_some(search.call)
            .filter(|_| !tests_diagonals(anatomy))
    });
    let message = "whole placements are built, and tested only then. Test each queen as she is placed, \
                   and one refusal rules out all the placements below it";
    Some(note("no-pruning", generated.or(untested)?, message))
}

/// Whether anything before the recursive call works out a diagonal.
fn tests_diagonals(anatomy: &Anatomy) -> bool {
    let moves = anatomy
        .all(Kind::Binary)
        .chain(anatomy.all(Kind::Increment))
        .chain(anatomy.all(Kind::Call));
    let is_diagonal = |node: &Node| {
        ["-", "--", "<<", ">>"].contains(&node.operator_text())
            || ["abs", "zip"].contains(&node.callee_text())
    };
    moves
        .filter(is_diagonal)
        .any(|node| matches!(anatomy.part_of(node), Some(Part::SafetyTest | Part::Recursion)))
}

pub fn scans(anatomy: &Anatomy) -> Option<Note> {
    let is_walk = |node: &Node| {
        node.is_loop()
            || ["all", "any", "every", "some", "none_of", "all_of"].contains(&node.callee_text())
    };
    let walks = anatomy.tree.root().descendants().filter(is_walk);
    let scan = walks
        .filter(|&walk| anatomy.matters(walk))
        .find(|&walk| anatomy.part_of(walk) == Some(Part::SafetyTest))?;
    let message = "the safety test walks over the board or the queens, so each test costs O(n). \
                   Remember the columns, row - col and row + col that are taken, and it is three look-ups";
    Some(note("scans", scan, message))
}

pub fn copies(anatomy: &Anatomy) -> Option<Note> {
    let search = anatomy.search.as_ref()?;
    let is_copy = |value: &Node| {
        regex(COPY).is_match(value.text()) && !value.statement().is_some_and(is_printing)
    };
    let locals = search.main_loop().into_iter().flat_map(Node::descendants).filter_map(Node::value);
    let passed_on = locals.filter(|value| {
        value.parent().and_then(Node::target).is_some_and(|name| search.call.mentions(name.text()))
    });
    let is_by_value = |parameter: &Node| {
        let is_collection = parameter
            .declared_names()
            .iter()
            .any(|name| anatomy.variables.usage(name.text()) != Usage::Number);
        is_collection && parameter.field(&["declarator"]).is_some_and(|name| name.is(Kind::Name))
    };
    let helpers = [search.function].into_iter().chain(search.safety_helpers.iter().copied());
    let by_value = helpers.flat_map(Node::parameters).find(is_by_value);
    let copy = search.call.arguments().into_iter().chain(passed_on).find(is_copy).or(by_value)?;
    let message = "this is copied on every call. Share one, undo your change after the recursive call, \
                   and copy only a finished board";
    Some(note("copies", copy, message))
}

/// Where a right program spends its time, and the rest of a sentence that says why.
pub fn why_slow<'t>(anatomy: &Anatomy<'t>) -> Option<(Node<'t>, String)> {
    let at_line = |note: Note| {
        let place =
            anatomy.tree.root().descendants().find(|node| Some(node.line()) == note.line)?;
        Some((place, note.message))
    };
    let extra_loop = anatomy.search.as_ref().and_then(|search| search.loops.get(1));
    let in_every_order = extra_loop.map(|&place| {
        (place, "each level tries every row, so each board is found n! times".to_owned())
    });
    no_pruning(anatomy)
        .and_then(at_line)
        .or(in_every_order)
        .or_else(|| copies(anatomy).or(scans(anatomy)).and_then(at_line))
}
