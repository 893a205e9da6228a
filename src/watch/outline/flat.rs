//! A search without recursion: a stack, a greedy pass, or a walk through permutations.

use super::choice::{loops_around, namings, with_clauses};
use super::gates::{atoms_of, compares_numbers, filters_of, gates_before, is_guard};
use super::{Choice, Gate, Outline, Purpose, Style};
use crate::anatomy::{Anatomy, Usage, is_changed_in, owner_of};
use crate::prelude::*;

/// Code that puts a queen in the column `$C` of the row `$R`.
const BY_ROW: [&str; 4] = ["$L[$R][$C] = $V", "$L[$R] = $C", "$L[$R] = $C as $T", "$L.set($R, $C)"];
/// Code that moves the queen of the row `$R` on, in place.
const MOVED: [&str; 3] = ["$L[$R]++", "$L[$R] += 1", "$L[$R] = $L[$R] + 1"];

/// How a loop knows its queens, its squares, the code that takes one, and the gates before that.
type Loop<'t> = (Style, Choice<'t>, Node<'t>, Vec<Gate<'t>>);

pub(super) fn outline<'t>(anatomy: &'t Anatomy<'t>) -> Option<Outline<'t>> {
    let code = || anatomy.tree.nodes().filter(|&node| anatomy.matters(node));
    let with = |patterns: &[&str]| code().find_map(|node| adding_a_queen(anatomy, node, patterns));
    let of_permutations = code().find_map(of_whole_placements);
    let listed: Vec<&str> = anatomy.tree.idioms(Idiom::Appending).collect();
    let (style, choice, take, gates) =
        of_permutations.or_else(|| [&BY_ROW[..], &listed, &MOVED].into_iter().find_map(with))?;
    let function = owner_of(take).unwrap_or(take.tree.root());
    Some(Outline {
        anatomy,
        function,
        style,
        choice,
        opening: None,
        take,
        gates,
        own_calls: Vec::new(),
        first_calls: Vec::new(),
    })
}

fn adding_a_queen<'t>(anatomy: &Anatomy, take: Node<'t>, patterns: &[&str]) -> Option<Loop<'t>> {
    let parts = patterns.iter().find_map(|pattern| take.matches(pattern))?;
    let list = parts.fill("$L")?;
    let is_name = |column: &String| regex(r"^\w+$").is_match(column);
    let column = parts.fill("$C").map_or(parts.fill("$L[$R]"), |one| Some(one).filter(is_name))?;
    // A finished board is added to a list in the same way.
    if anatomy.variables.usage_at(&column, take) != Usage::Number {
        return None;
    }
    let moved = if is_name(&column) { &column } else { &list };
    let moves = |one: &Node| one.declared_text() == moved || is_changed_in(*one, moved);
    let looping = loops_around(take).into_iter().find(moves)?;

    let mut gates = gates_before(take, with_clauses(looping));
    gates.retain(|gate| is_safety_test(gate.condition, looping));
    if gates.is_empty() {
        gates.extend(skipping_loop(looping));
    }
    gates.first()?;

    let mut choice = Choice::at_first_gate(looping, column);
    let moves_itself = choice.moves().is_empty() && is_name(&choice.column);
    choice.start = looping.statements().first().copied().filter(|_| moves_itself);
    let style = match (original_of(&list, looping)?, parts.fill("$R")) {
        (tested, Some(row)) if tested == list => {
            choice.rows.push(row);
            Style::ByRow
        }
        (tested, _) => {
            choice.list = Some(tested);
            Style::Listed
        }
    };
    Some((style, choice, take, gates))
}

fn is_safety_test(condition: Node, looping: Node) -> bool {
    let is_in_scan = condition.nearest_loop() != Some(looping);
    is_in_scan || !atoms_of(condition).into_iter().all(compares_numbers)
}

/// A loop such as `while col < n and not is_safe(row, col)`, which passes over attacked squares.
fn skipping_loop(scope: Node) -> Option<Gate> {
    let mut conditions = scope.all(Kind::While).filter_map(Node::condition);
    let condition = conditions.find(|test| test.has(Kind::Call) && atoms_of(*test).len() > 1)?;
    Some(Gate { condition, passes_if: false, purpose: Purpose::Safety })
}

/// A list that is made in the round is a copy of the one with the queens, if it is made from any.
fn original_of(list: &str, looping: Node) -> Option<String> {
    let copy = list.split('.').next()?;
    let mut makings = looping.body().into_iter().flat_map(namings);
    let Some(making) = makings.find(|one| one.declared_text() == copy) else {
        return Some(list.into());
    };
    let is_variable = |name: &Node| {
        let is_type = name.text().starts_with(char::is_uppercase);
        !(is_type || name.is_callee() || name.is_member_name())
    };
    let source = making.value()?.names().find(is_variable)?;
    Some(list.replacen(copy, source.text(), 1))
}

fn of_whole_placements<'t>(looping: Node<'t>) -> Option<Loop<'t>> {
    let list = match looping.kind() {
        Kind::ForEach => {
            regex(r"permutation|product\(.*repeat").find(looping.iterable()?.text())?;
            looping.declared_text()
        }
        Kind::While => {
            let is_next = |call: &Node| call.callee_text().to_lowercase().ends_with("permutation");
            looping.all(Kind::Call).find(is_next)?.arguments().first()?.first_name()?.text()
        }
        _ => return None,
    };
    let gate = |condition, passes_if| Gate { condition, passes_if, purpose: Purpose::Safety };
    let tests = looping.statements().into_iter().filter(|one| one.is(Kind::If));
    let as_gate = |one: Node<'t>| Some(gate(one.condition()?, !is_guard(one)));
    let mut gates: Vec<Gate> = tests.filter_map(as_gate).collect();
    if looping.body().is_none() {
        gates.extend(filters_of(looping.parent()?).into_iter().map(|test| gate(test, true)));
    }
    let take = gates.last()?.condition;
    let mut choice = Choice::at_first_gate(looping, "0".into());
    (choice.list, choice.start) = (Some(list.into()), looping.statements().first().copied());
    Some((Style::Whole, choice, take, gates))
}

impl<'t> Choice<'t> {
    fn at_first_gate(looping: Node<'t>, column: String) -> Self {
        Self {
            looping,
            outer: None,
            start: None,
            counter: column.clone(),
            column,
            is_bit: false,
            rows: Vec::new(),
            picks_rows: false,
            list: None,
        }
    }
}
