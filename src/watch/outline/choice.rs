//! The loop that tries squares, and the expressions that tell a round's square.

use crate::anatomy::{changed_variable, owner_of};
use crate::prelude::*;

const LOWEST_BIT: &str = r"&\s*\(*\s*[-~!]|[-~]\s*\w+\)?\s*&";
const SWAP: &str = r"swap\((\w+)\s*[\[,]|(\w+)\.swap\(|=\s*\[?(\w+)\[\w+\]\s*,\s*\w+\[\w+\]";

pub struct Choice<'t> {
    /// A loop, a clause of a comprehension, or a closure that is called for each item.
    pub looping: Node<'t>,
    /// The loop around that one, where two loops go over all squares.
    pub outer: Option<Node<'t>>,
    /// A round starts before this statement, or else at the clause or at the first gate.
    pub start: Option<Node<'t>>,
    /// The name that counts the rounds.
    pub counter: String,
    /// The column, as a number or as a bit.
    pub column: String,
    pub is_bit: bool,
    /// The expressions that may hold the row. The run shows which one does.
    pub rows: Vec<String>,
    /// Whether the loop itself chooses the row.
    pub picks_rows: bool,
    /// The list that holds the queens, if they are read from one.
    pub list: Option<String>,
}

impl<'t> Choice<'t> {
    /// `loops` holds the innermost first.
    pub(super) fn of(loops: &[Node<'t>]) -> Option<Self> {
        let mut counted = loops.iter().filter_map(|&one| Some((one, counters_of(one)?)));
        let (looping, mut names) = counted.next()?;
        let counter = names.pop()?;
        let outer = counted.next().filter(|_| names.is_empty());
        let rows = outer.as_ref().map_or(names, |(_, names)| names[names.len() - 1..].to_vec());

        // The probe comes after the statements that work out this round's square.
        let statements = looping.statements();
        let bit = bit_of(looping);
        let advances = |statement: &Node| changes_name(*statement, &counter);
        let item = statements.first().and_then(|&first| item_of_list(first, looping, &counter));
        let skipped = match bit {
            _ if item.is_some() => 1,
            Some(bit) => statements.iter().position(|one| one.contains(bit))? + 1,
            None if looping.is(Kind::While) && statements.first().is_some_and(advances) => 1,
            None => 0,
        };
        let is_place = |bit: Node| bit.shows(Idiom::PlaceOfBit) && !bit.text().contains("<<");
        Some(Self {
            looping,
            outer: outer.map(|(outer, _)| outer),
            start: statements.get(skipped).copied(),
            column: item.or(swapped_item(looping, &counter)).unwrap_or(counter.clone()),
            counter,
            is_bit: bit.is_some_and(|bit| !is_place(bit)) || looping.header().contains("<<="),
            picks_rows: !rows.is_empty(),
            rows,
            list: None,
        })
    }

    /// The expressions that tell a round's square, in the order in which `Axes` reads them.
    pub fn square(&self) -> Vec<String> {
        [&self.column].into_iter().chain(&self.list).chain(&self.rows).cloned().collect()
    }

    pub fn outermost(&self) -> Node<'t> {
        self.outer.unwrap_or(self.looping)
    }

    /// The mask of the squares that are left, in a loop over bits.
    pub fn mask(&self) -> Option<Node<'t>> {
        bit_of(self.looping)?;
        self.looping.condition()?.first_name()
    }

    /// Whether something may sift the squares before the loop sees them.
    pub fn is_sifted(&self) -> bool {
        let counts_plainly = regex(r"\brange\(|\.\.").is_match(self.looping.header());
        let is_filtered = regex(r"\b(if|filter)\b").is_match(self.looping.header());
        self.mask().is_some() || (!self.looping.is(Kind::While) && (is_filtered || !counts_plainly))
    }

    /// The code in the loop's body that changes its counter or its row.
    pub fn moves(&self) -> Vec<Node<'t>> {
        let names = || self.rows.iter().chain([&self.counter]);
        let inside = self.looping.body().into_iter().flat_map(Node::descendants);
        let moves =
            |one: &Node| !one.is(Kind::Statement) && names().any(|name| changes_name(*one, name));
        inside.filter(moves).collect()
    }

    /// The statements that a skipped round must still run, for the loop to go on.
    pub fn advancing(&self) -> Vec<Node<'t>> {
        let tested = self.looping.condition().and_then(Node::first_name);
        let later =
            self.looping.statements().into_iter().skip_while(|&one| Some(one) != self.start);
        later.filter(|&one| tested.is_some_and(|name| changes_name(one, name.text()))).collect()
    }
}

/// The loops in its own function that run this code once a round, the innermost first.
pub(super) fn loops_around(code: Node) -> Vec<Node> {
    let owner = owner_of(code);
    let mut loops = Vec::new();
    for outer in code.ancestors().take_while(|&outer| Some(outer) != owner) {
        let is_closure = outer.is(Kind::Function) && outer.has_parent(Kind::Arguments);
        if (outer.is_loop() || is_closure) && outer.has_in_body(code) {
            loops.push(outer);
        }
        let clauses = outer.children().filter(|one| one.is(Kind::ForEach) && one.body().is_none());
        let clauses: Vec<Node> = clauses.take_while(|clause| !clause.contains(code)).collect();
        loops.extend(clauses.into_iter().rev());
    }
    loops
}

/// The loop, or the whole comprehension of which it is a clause.
pub(super) fn with_clauses(looping: Node) -> Node {
    looping.parent().filter(|_| looping.body().is_none()).unwrap_or(looping)
}

/// The declarators and assignments in this code.
pub(super) fn namings(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    code.descendants().filter(|one| one.is_binding())
}

fn changes_name(statement: Node, name: &str) -> bool {
    let action = statement.action();
    action.is_any(&[Kind::Assignment, Kind::Increment])
        && changed_variable(action).is_some_and(|changed| changed.text() == name)
}

/// One name for the column, or two for the row and the column.
fn counters_of(looping: Node) -> Option<Vec<String>> {
    let names: Vec<Node> = match looping.kind() {
        Kind::ForEach => looping.declared_names(),
        Kind::Function => looping.parameters().into_iter().flat_map(Node::declared_names).collect(),
        _ => return Some(vec![counter_of_while(looping)?]),
    };
    let mut names: Vec<&str> = names.into_iter().map(Node::text).collect();
    // Of an index and an item, the column is the one that the body makes more use of.
    if looping.is(Kind::Function) || looping.tree.shows(Idiom::Numbered, looping.header()) {
        let uses = |name: &&str| looping.uses_of(name).count();
        names = names.into_iter().max_by_key(uses).into_iter().collect();
    }
    (1..=2).contains(&names.len()).then(|| names.into_iter().map(String::from).collect())
}

fn counter_of_while(looping: Node) -> Option<String> {
    if let Some(bit) = bit_of(looping) {
        return Some(bit.declared_text().into());
    }
    let test = looping.condition()?;
    let mut steps: Vec<Node> = looping.descendants().collect();
    steps.retain(|node| node.is_any(&[Kind::Assignment, Kind::Increment]));
    // A flag that the test reads is set, where a counter is moved on.
    steps.sort_by_key(|step| step.operator_text() == "=");
    let mut targets = steps.into_iter().filter_map(Node::target).map(|target| target.compact());
    targets.find(|target| test.descendants().any(|tested| tested.compact() == *target))
}

/// The assignment that takes one bit out of a mask.
fn bit_of(looping: Node) -> Option<Node> {
    let test = looping.condition().filter(|test| !test.text().contains('<'))?;
    let mask = test.first_name()?.text();
    let is_bit = |value: Node| {
        let is_idiom = value.shows(Idiom::LowestBit) || value.shows(Idiom::PlaceOfBit);
        value.mentions(mask) && (is_idiom || value.fits(LOWEST_BIT))
    };
    let mut others = namings(looping.body()?).filter(|one| one.declared_text() != mask);
    others.find(|one| one.value().is_some_and(is_bit))
}

/// A loop over the places of a list of free columns starts by naming the item there.
fn item_of_list(first: Node, looping: Node, counter: &str) -> Option<String> {
    let naming = namings(first).next()?;
    let value =
        naming.value().filter(|value| value.mentions(counter) && !value.has(Kind::Binary))?;
    let list = value.receiver().or(value.array_and_index().map(|(list, _)| list))?;
    let is_bound = looping.header().contains(list.text()) && first.is_simple();
    Some(naming.declared_text().to_owned()).filter(|name| is_bound && !name.is_empty())
}

/// In a search that swaps the items of a permutation, the counter is only a place in that list.
fn swapped_item<'t>(looping: Node<'t>, counter: &str) -> Option<String> {
    let body = looping.body()?;
    let copies_within = |node: Node<'t>| {
        let (target, value) = (node.target()?.array_and_index()?, node.value()?.array_and_index()?);
        (target.0.text() == value.0.text()).then(|| target.0.text())
    };
    let list = first_capture(SWAP, body.text());
    let list = list.or_else(|| body.all(Kind::Assignment).find_map(copies_within))?;
    Some(format!("{list}[{counter}]"))
}
