//! The outline of a function that calls itself inside a loop.

use super::choice::{loops_around, namings, with_clauses};
use super::gates::{atoms_of, compares_numbers, gates_before, is_guard, mentions_size};
use super::{Choice, Gate, Outline, Purpose, Style};
use crate::anatomy::{Anatomy, changed_variable, is_changed_in, is_printing, owner_of};
use crate::prelude::*;

pub(super) fn outline<'t>(anatomy: &'t Anatomy<'t>, function: Node<'t>) -> Option<Outline<'t>> {
    let calls: Vec<Node> = anatomy.calls_of(function).collect();
    // The way back may lead through a helper that places the queen.
    let call_in_helper = |call: Node| {
        let helper = anatomy.callee_of(call).filter(|&helper| helper != function)?;
        calls.iter().copied().find(|&back| owner_of(back) == Some(helper))
    };
    let leads_back = |call: &Node| calls.contains(call) || call_in_helper(*call).is_some();
    let own_calls = function.all(Kind::Call).filter(|&call| owner_of(call) == Some(function));
    let own_calls: Vec<Node> = own_calls.filter(leads_back).collect();

    let with_choice = |&call: &Node<'t>| Some((call, Choice::of(&loops_around(call))?));
    let (take, mut choice) = own_calls.iter().find_map(with_choice)?;
    let way_back = call_in_helper(take);
    let mut gates = gates_before(take, function);
    if let Some((back, helper)) = way_back.zip(anatomy.callee_of(take)) {
        gates.extend(gates_before(back, helper));
    }
    assign_purposes(&mut gates, &choice, function);
    gates.extend(test_of_full_board(&gates));

    let is_outside = |call: &Node| !own_calls.contains(call) && Some(*call) != way_back;
    let first_calls: Vec<Node> = calls.iter().copied().filter(is_outside).collect();
    let opening = first_calls.iter().find_map(|&call| opening_around(call));
    if !choice.picks_rows && opening.is_none() && choice.mask().is_none() {
        choice.rows = possible_rows(function, &choice, take, &gates);
    }
    let style = Style::Recursive;
    Some(Outline { anatomy, function, style, choice, opening, take, gates, own_calls, first_calls })
}

fn assign_purposes(gates: &mut [Gate], choice: &Choice, function: Node) {
    for Gate { condition, purpose, .. } in gates.iter_mut() {
        let mut atoms = atoms_of(*condition).into_iter();
        let is_in_scan = condition.ancestors().any(|one| one.is_loop() && function.contains(one));
        if function.contains(*condition) && !with_clauses(choice.looping).contains(*condition) {
            let is_base = atoms.any(compares_numbers) && !is_in_scan;
            *purpose = if is_base { Purpose::Base } else { Purpose::OnEntry };
        } else if atoms.all(|atom| asks_for_depth(atom, choice)) {
            *purpose = Purpose::Base;
        }
    }
    // Any other test is the base case if its branch does more than turn back.
    let turns_back = |one: &Node| one.fits(r"^return\s*(?i:0|false|none|null|\[\])?;?$");
    let records = |gate: &&mut Gate| {
        let branch = gate.condition.enclosing(Kind::If).map_or(Vec::new(), Node::statements);
        gate.purpose == Purpose::OnEntry && !branch.iter().all(turns_back)
    };
    if gates.iter().all(|gate| gate.purpose != Purpose::Base) {
        gates.iter_mut().rfind(records).into_iter().for_each(|gate| gate.purpose = Purpose::Base);
    }
}

/// Whether a test inside the loop is about the number of queens, and not about this square.
fn asks_for_depth(test: Node, choice: &Choice) -> bool {
    let looping = choice.looping;
    let inner_loops = || looping.descendants().skip(1).filter(|node| node.is_loop());
    let is_result_of_scan = |name: Node| inner_loops().any(|scan| is_changed_in(scan, name.text()));
    let is_set_in_loop =
        |name: Node| namings(looping).any(|one| one.declared_text() == name.text());
    let is_about_square = test.mentions(&choice.counter) || test.names().any(is_result_of_scan);
    let is_about_size = mentions_size(test) || !test.names().any(is_set_in_loop);
    compares_numbers(test) && (choice.mask().is_some() || (!is_about_square && is_about_size))
}

/// A base case may test the whole board before it records it.
fn test_of_full_board<'t>(gates: &[Gate<'t>]) -> Option<Gate<'t>> {
    let bases = gates.iter().filter(|gate| gate.purpose == Purpose::Base && !gate.passes_if);
    let branches = bases.filter_map(|gate| gate.condition.enclosing(Kind::If));
    let statements = branches.flat_map(Node::statements).map(Node::action);
    statements.filter(|statement| statement.is(Kind::If)).find_map(|choice| {
        let looks_at_board =
            |test: &Node| test.all(Kind::Call).any(|call| !call.arguments().is_empty());
        let condition = choice.condition().filter(looks_at_board)?;
        let refuses = is_guard(choice) && choice.next_sibling().is_some();
        Some(Gate { condition, passes_if: !refuses, purpose: Purpose::FullBoard })
    })
}

/// A loop around the first call counts if it does more with its counter than make it the size.
fn opening_around(call: Node) -> Option<Choice> {
    let choice = Choice::of(&loops_around(call))?;
    let is_size = ["n", "N", "size"].contains(&choice.counter.as_str());
    let uses_it = |code: &Node| code.mentions(&choice.counter) && !is_printing(*code);
    let is_opening =
        call.mentions(&choice.counter) || choice.looping.statements().iter().any(uses_it);
    (is_opening && !is_size).then_some(choice)
}

/// The row is a number that is used beside the column, and is best known from the base case.
fn possible_rows(function: Node, choice: &Choice, take: Node, gates: &[Gate]) -> Vec<String> {
    let Some(body) = choice.looping.body() else { return Vec::new() };
    let uses_square = |node: &Node| {
        let is_use = node.is_any(&[Kind::Call, Kind::Index, Kind::Binary])
            || changed_variable(*node).is_some();
        is_use && node.mentions(&choice.counter) && !node.contains(take) && !take.contains(*node)
    };
    let uses: Vec<Node> = body.descendants().filter(uses_square).collect();
    let bases = gates.iter().filter(|gate| gate.purpose == Purpose::Base);
    let mut names: Vec<Node> = bases.flat_map(|gate| gate.condition.names()).collect();
    if names.is_empty() {
        names =
            function.parameters_without_self().into_iter().flat_map(Node::declared_names).collect();
    }
    // A mask is handed on with one more bit.
    let is_mask = |name: &str| {
        let is_bitwise = |one: Node| ["|", "&", "^"].contains(&one.operator_text());
        let adds_bit = |given: &Node| given.mentions(name) && given.text().contains('|');
        let mut uses = body.all(Kind::Binary).filter(|one| one.mentions(name));
        uses.any(is_bitwise) && take.arguments().iter().any(adds_bit)
    };
    let may_be_row = |name: &Node| {
        let is_part =
            [Kind::Member, Kind::Arguments, Kind::Index].iter().any(|&kind| name.has_parent(kind));
        let is_used = uses.iter().any(|used| used.mentions(name.text()));
        is_used && !(is_part || name.is_callee() || is_mask(name.text()))
    };
    names.into_iter().filter(may_be_row).map(|name| name.text().to_owned()).collect()
}
