//! The outline of a search without recursion: a stack, a greedy pass, or a walk through permutations.

use super::gates::{atoms_of, compares_numbers, filters_of, gates_before, leaves};
use super::recursive::loops_around;
use super::{Choice, Gate, Outline, Purpose, Style};
use crate::anatomy::{Anatomy, is_changed_in, owner_of};
use crate::syntax::{Kind, Node, regex};

/// Code that puts a queen in the column `$C` of the row `$R`.
const BY_ROW: [&str; 4] = ["$L[$R][$C] = $V", "$L[$R] = $C", "$L[$R] = $C as $T", "$L.set($R, $C)"];
/// Code that adds the column `$C` to the list `$L`.
const LISTED: [&str; 11] = [
    "$L + [$C]",
    "$L + ($C,)",
    "[*$L, $C]",
    "(*$L, $C)",
    "[...$L, $C]",
    "$L.concat($C)",
    "$L.concat([$C])",
    "$L.append($C)",
    "$L.push($C)",
    "$L.push_back($C)",
    "$L.add($C)",
];
/// Code that moves the queen of the row `$R` on, in place.
const MOVED: [&str; 3] = ["$L[$R]++", "$L[$R] += 1", "$L[$R] = $L[$R] + 1"];

pub(super) fn outline<'t>(anatomy: &Anatomy<'t>) -> Option<Outline<'t>> {
    let code = || anatomy.tree.nodes().filter(|&node| anatomy.matters(node));
    let with = |patterns: &[&str]| code().find_map(|node| adding_a_queen(node, patterns));
    with(&BY_ROW)
        .or_else(|| with(&LISTED))
        .or_else(|| with(&MOVED))
        .or_else(|| code().find_map(of_whole_placements))
}

fn adding_a_queen<'t>(take: Node<'t>, patterns: &[&str]) -> Option<Outline<'t>> {
    let parts = patterns.iter().find_map(|pattern| take.matches(pattern))?;
    let (list, row) = (parts.fill("$L")?, parts.fill("$R"));
    let is_name = |column: &String| regex(r"^\w+$").is_match(column);
    let column = parts.fill("$C").map_or(parts.fill("$L[$R]"), |one| Some(one).filter(is_name))?;
    let loops = loops_around(take);
    let moves = |looping: &Node| {
        let name = if column.contains('[') { &list } else { &column };
        looping.declared_text() == name || is_changed_in(*looping, name)
    };
    let looping = *loops.iter().find(|one| moves(one))?;

    let scope = looping.parent().filter(|_| looping.body().is_none()).unwrap_or(looping);
    let mut gates = gates_before(take, scope);
    gates.retain(|gate| is_safety_test(gate.condition));
    if gates.is_empty() {
        gates.extend(skipping_loop(looping));
    }
    let first_test = gates.first()?.condition;

    let style = if row.is_some() { Style::ByRow } else { Style::Listed };
    let list = row.is_none().then(|| original_of(&list, looping, first_test));
    Some(flat(
        style,
        take,
        gates,
        Choice { rows: Vec::from_iter(row), list, ..choice(looping, column) },
    ))
}

fn is_safety_test(condition: Node) -> bool {
    !atoms_of(condition).into_iter().all(compares_numbers)
}

/// A loop such as `while col < n and not is_safe(row, col)`, which passes over attacked squares.
fn skipping_loop(scope: Node) -> Option<Gate> {
    let mut conditions = scope.all(Kind::While).filter_map(Node::condition);
    let condition = conditions.find(|test| test.has(Kind::Call) && atoms_of(*test).len() > 1)?;
    Some(Gate { condition, passes_if: false, purpose: Purpose::Safety })
}

/// A list that is made after the test is a copy of the one that was tested.
fn original_of(list: &str, looping: Node, test: Node) -> String {
    let copies = looping.all(Kind::Declarator).chain(looping.all(Kind::Assignment));
    let mut copies = copies.filter(|one| one.declared_text() == list && one.start() > test.start());
    let source = copies.next().and_then(Node::value).and_then(|value| {
        value.all(Kind::Name).find(|name| !name.is_callee() && !name.is_member_name())
    });
    source.map_or(list, Node::text).into()
}

fn of_whole_placements(looping: Node) -> Option<Outline> {
    let source = looping.iterable().or(looping.condition()).filter(|_| looping.is_loop())?;
    regex(r"permutation|product\(.*repeat").find(source.text())?;
    let list = match looping.kind() {
        Kind::ForEach => looping.declared_text(),
        _ => source.arguments().first()?.first_name()?.text(),
    };
    let gate = |condition, passes_if| Gate { condition, passes_if, purpose: Purpose::Safety };
    let tests = looping.statements().into_iter().filter(|one| one.is(Kind::If));
    let mut gates: Vec<Gate> = tests
        .filter_map(|one| {
            Some(gate(one.condition()?, !(leaves(one) && one.statements().len() == 1)))
        })
        .collect();
    if looping.body().is_none() {
        gates.extend(filters_of(looping.parent()?).into_iter().map(|test| gate(test, true)));
    }
    let take = gates.last()?.condition;
    Some(flat(
        Style::Whole,
        take,
        gates,
        Choice { list: Some(list.into()), ..choice(looping, "0".into()) },
    ))
}

fn choice(looping: Node, column: String) -> Choice {
    let counter = column.clone();
    Choice {
        looping,
        outer: None,
        start: None,
        counter,
        column,
        is_bit: false,
        rows: Vec::new(),
        picks_rows: false,
        list: None,
    }
}

fn flat<'t>(style: Style, take: Node<'t>, gates: Vec<Gate<'t>>, choice: Choice<'t>) -> Outline<'t> {
    let function = owner_of(take).unwrap_or(take.tree.root());
    Outline {
        function,
        style,
        choice,
        opening: None,
        take,
        gates,
        own_calls: Vec::new(),
        first_calls: Vec::new(),
    }
}
