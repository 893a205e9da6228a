//! A gate is a condition that decides whether the search gets to a piece of code.

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Gate<'t> {
    pub condition: Node<'t>,
    /// The value with which the search goes on.
    pub passes_if: bool,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It tests the square of this round.
    Safety,
    /// It tests the square of the caller's round, on entering the call.
    OnEntry,
    /// It tests a full board, inside the base case.
    FullBoard,
    /// It asks whether the board is full.
    Base,
}

/// The gates between the start of `scope` and `goal`, in reading order. All count as safety tests.
pub(super) fn gates_before<'t>(goal: Node<'t>, scope: Node<'t>) -> Vec<Gate<'t>> {
    let gate = |condition, passes_if| Gate { condition, passes_if, purpose: Purpose::Safety };
    let mut gates = Vec::new();
    for inner in goal.outwards().take_while(|&inner| inner != scope) {
        let Some(outer) = inner.parent() else { break };
        if outer.is_joiner() && outer.children().last() == Some(inner) {
            gates.extend(outer.children().next().map(|left| gate(left, !outer.means(Word::Or))));
        }
        if outer.is(Kind::If) && inner.field_name() != "condition" {
            gates.extend(outer.condition().map(|test| gate(test, outer.body() == Some(inner))));
        }
        // A guard leaves, and an `elif` comes only after those before it have failed.
        let may_divert = |earlier: &Node| {
            let leaves = earlier.last_statement().is_some_and(Node::is_exit);
            earlier.is(Kind::If) && (leaves || outer.is(Kind::If) || is_about_depth(*earlier))
        };
        let guards = inner.earlier_siblings().map(Node::action).filter(may_divert);
        gates.extend(guards.filter_map(Node::condition).map(|test| gate(test, false)));
        gates.extend(refusals_in_scans(inner).into_iter().map(|test| gate(test, false)));
        gates.extend(filters_of(outer).into_iter().map(|test| gate(test, true)));
    }
    gates.retain(|gate| !gate.condition.contains(goal));
    gates.sort_by_key(|gate| gate.condition.start());
    gates
}

/// The tests by which a loop keeps the run from the code after it, or from its own `else`.
fn refusals_in_scans(code: Node) -> Vec<Node> {
    let is_else = code.field_name() == "alternative";
    let own_loop = code.parent().filter(|outer| outer.is_loop() && is_else);
    let earlier = code.earlier_siblings().map(Node::action).filter(|one| one.is_loop());
    let passes_over = |jump: Node| match jump.kind() {
        Kind::Continue => jump.children().next().is_some(),
        Kind::Break => own_loop.is_some(),
        kind => kind == Kind::Return,
    };
    let bodies = own_loop.into_iter().chain(earlier).filter_map(Node::body);
    let choices = bodies.flat_map(|body| body.all(Kind::If));
    let refuses =
        |choice: &Node| choice.last_statement().map(Node::action).is_some_and(passes_over);
    choices.filter(refuses).filter_map(Node::condition).collect()
}

/// The conditions of a comprehension.
pub(super) fn filters_of(comprehension: Node) -> Vec<Node> {
    let is_clause = |part: &Node| part.is(Kind::ForEach) && part.body().is_none();
    let clauses = comprehension.children().skip_while(|part| !is_clause(part));
    clauses.filter(|part| !is_clause(part)).filter_map(|filter| filter.children().next()).collect()
}

/// Whether the first branch of an `if` is just a jump.
pub(super) fn is_guard(choice: Node) -> bool {
    matches!(choice.statements()[..], [only] if only.is_exit())
}

/// A base case need not leave: the loop after it may just find no square.
fn is_about_depth(choice: Node) -> bool {
    let is_equation = |test: Node| ["==", "===", ">="].contains(&test.operator_text());
    let test = choice.condition();
    test.is_some_and(|test| is_equation(test) && compares_numbers(test) && mentions_size(test))
}

/// Whether a test only compares numbers, and so looks at no board and no marker.
pub(super) fn compares_numbers(test: Node) -> bool {
    let is_length = |call: Node| call.means(Word::Length);
    let is_inside_length =
        |index: Node| index.has_parent(Kind::Member) || index.has_parent(Kind::Arguments);
    test.is_comparison()
        && test.all(Kind::Call).all(is_length)
        && test.all(Kind::Index).all(is_inside_length)
}

pub(super) fn mentions_size(test: Node) -> bool {
    test.fits(r"(?i)\b(n|len|length|\w*size|full|done|all)\b")
}

/// The parts of a condition between its `and`s and `or`s.
pub fn atoms_of(condition: Node) -> Vec<Node> {
    let condition = condition.unwrapped();
    match condition.sides().filter(|_| condition.is_joiner()) {
        Some((left, right)) => [atoms_of(left), atoms_of(right)].concat(),
        None => vec![condition],
    }
}

/// Whether this value of an atom is the value of the whole condition, so that the rest is skipped.
pub fn settles(atom: Node, value: bool, condition: Node) -> bool {
    let mut joiners = atom.ancestors().take_while(|&outer| condition.contains(outer));
    joiners.all(|joiner| {
        let is_last = joiner.children().last().is_some_and(|right| right.contains(atom));
        !joiner.is_joiner() || is_last || joiner.means(Word::Or) == value
    })
}

/// The `if` or the loop in whose condition an atom stands.
pub fn holder_of(atom: Node) -> Option<Node> {
    let mut outers =
        atom.ancestors().take_while(|outer| !outer.is_any(&[Kind::Function, Kind::List]));
    outers.find(|outer| {
        outer.condition().is_some_and(|test| test.contains(atom)) && outer.body().is_some()
    })
}
