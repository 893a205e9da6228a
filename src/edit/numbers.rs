//! Bounds, starts, indices and sizes that are off.

use super::{Edit, Editor};
use crate::anatomy::Usage;
use crate::prelude::*;

impl Editor<'_, '_> {
    pub(super) fn numbers(&mut self) {
        let anatomy = self.anatomy;
        let kinds = [Kind::Name, Kind::Member, Kind::Call, Kind::Binary, Kind::Number, Kind::Unary];
        let numbers: Vec<Node> = anatomy.all_of(kinds).filter(|&one| self.is_number(one)).collect();
        for number in numbers {
            if self.is_size(number) {
                self.resize(number);
            } else if let Some(rarity) = rarity_of_offset(number) {
                self.shift_by_role(number, 1, rarity);
                self.shift_by_role(number, -1, rarity);
            }
        }
        let is_large = |number: &Node| value_of(*number).is_some_and(|value| value > 2);
        anatomy.all(Kind::Number).filter(is_large).for_each(|number| self.follow_n(number));
    }

    pub(super) fn is_number(&self, node: Node) -> bool {
        let is_arithmetic = ["+", "-", "*", "/", "//"].contains(&node.operator_text());
        match node.kind() {
            Kind::Number => true,
            Kind::Binary | Kind::Unary => {
                is_arithmetic && !node.has(Kind::Text) && !node.has(Kind::List)
            }
            Kind::Call => node.means(Word::Length) || ["min", "max"].contains(&node.callee_text()),
            _ => node.variable().is_some_and(|name| self.variables.is_number(name)),
        }
    }

    /// What it means to be off by one depends on what the number is for.
    fn shift_by_role(&mut self, number: Node, by: i64, rarity: u8) {
        let the_loop = loop_headed_by(number);
        let is_start = is_loop_start(number);
        let counter = the_loop.and_then(|one| counter_for(number, one)).map_or("", Node::text);
        let counts_down = the_loop.is_some_and(|one| counts_down(one, counter));
        let lengthens = (by > 0) == (is_start == counts_down);
        let outer = number.outer().unwrap_or(number);
        let rule = match self.anatomy.part_of(number) {
            _ if the_loop.is_some() && lengthens => "loop-too-short",
            _ if the_loop.is_some() => "loop-too-long",
            _ if outer.is(Kind::Index) => "index-offset",
            _ if outer.operator_text() == "*" => "row-length",
            Some(Part::BaseCase) if outer.is_comparison() => "full-board",
            Some(Part::Recursion) if outer.is(Kind::Arguments) => "next-level",
            Some(Part::FirstCall) if outer.is(Kind::Arguments) => "first-level",
            _ => "value-offset",
        };
        let edit = self.shift(rule, number, by);
        edit.fill("counter", counter).fill("edge", if is_start { "start" } else { "end" });
        // Taking an offset away leaves simpler code, which makes it the likelier fix.
        let is_simpler =
            edit.changes.iter().any(|change| change.text.len() + 1 < change.span.len());
        edit.rarity = if is_simpler { rarity.saturating_sub(2).max(1) } else { rarity };
    }

    /// Adds `by` as a person would: `n - 1` becomes `n`, and not `n - 1 + 1`.
    pub(super) fn shift(&mut self, rule: &str, number: Node, by: i64) -> &mut Edit {
        let sum = number.sides().and_then(|(left, right)| Some((left, value_of(right)?)));
        let (rest, offset) = match (number.operator_text(), sum) {
            ("+", Some((left, constant))) => (left.text(), by + constant),
            ("-", Some((left, constant))) => (left.text(), by - constant),
            _ => (number.text(), by),
        };
        let is_factor = number.parent().is_some_and(|outer| outer.operator_text() == "*");
        let sum = self.joined(rest, if offset > 0 { "+" } else { "-" }, &offset.abs().to_string());
        let text = match value_of(number) {
            Some(value) => (value + by).to_string(),
            None if offset == 0 => rest.to_owned(),
            None if is_factor => format!("({sum})"),
            None => sum,
        };
        self.replace(rule, number, text).fill("size", if by > 0 { "small" } else { "large" })
    }

    /// The ways to write n at this place, the likeliest first.
    pub(super) fn sizes_at(&self, place: Node) -> Vec<String> {
        let (anatomy, variables) = (self.anatomy, self.variables);
        let visible = variables.visible_at(place);
        let named_n = visible.iter().copied().filter(|name| name.eq_ignore_ascii_case("n"));
        let entry = anatomy.entry.filter(|entry| entry.contains(place));
        let parameter = entry.and_then(|entry| entry.parameters().pop()?.declared_names().pop());

        let is_usable = |bound: &Node| {
            let is_plain = bound.variable().is_some() && !bound.has(Kind::Index);
            let is_word = |name: &Node| name.is_callee() || name.means(Word::Own);
            let name = bound.names().find(|name| !is_word(name));
            (is_plain || bound.means(Word::Length))
                && name.is_some_and(|name| visible.contains(&name.text()) || name.is_member_name())
        };
        let tests = anatomy.all(Kind::Binary).filter(|test| test.is_comparison());
        let bounds = tests.filter_map(|test| Some(test.sides()?.1));
        let ranges = anatomy.all(Kind::Call).filter(|call| call.means(Word::Range));
        let bounds = bounds.chain(ranges.filter_map(|call| call.arguments().pop()));
        let mut bounds: Vec<Node> = bounds.filter(is_usable).collect();
        // A loop over all columns is surer to end at n than a scan is.
        bounds.sort_by_key(|&bound| anatomy.part_of(bound) == Some(Part::SafetyTest));

        let written = parameter.into_iter().chain(bounds).map(Node::text);
        let mut sizes: Vec<String> = named_n.chain(written).map(String::from).collect();
        for grid in variables.visible_as(Usage::Grid, place) {
            sizes.extend(self.phrases.lengths.iter().map(|length| length.replace("$A", grid)));
        }
        sizes.into_iter().unique().take(3).collect()
    }

    pub(super) fn size_at(&self, place: Node) -> Option<String> {
        self.sizes_at(place).into_iter().next()
    }

    /// Whether this is the length that a list or an array is made with.
    pub(super) fn is_size(&self, node: Node) -> bool {
        let Some(outer) = node.outer().filter(|_| !node.is_member_name()) else { return false };
        let is_declared = outer.is(Kind::Size) || ["size", "length"].contains(&node.field_name());
        let is_repeat =
            outer.operator_text() == "*" && outer.children().any(|side| side.is(Kind::List));

        // A parser may wrap an argument once more.
        let argument = if outer.span() == node.span() { outer } else { node };
        let is_first =
            argument.has_parent(Kind::Arguments) && argument.previous_sibling().is_none();
        let call = argument.ancestors().nth(1).unwrap_or(node);
        let statement = node.statement().unwrap_or(node).action();
        let makes_something = self.anatomy.callee_of(call).is_none()
            && statement.body().is_none()
            && matches!(self.anatomy.part_of(node), Some(Part::Setup) | None)
            && statement.names().any(|name| self.variables.is_collection(name))
            && (self.anatomy.search.is_some() || statement.own_loop().is_none());
        is_declared || is_repeat || (is_first && makes_something)
    }

    /// A board that is made wider hides a bad index, and does not mend it.
    pub(super) fn is_size_of_markers(&self, node: Node) -> bool {
        let is_grid = |name: Node| self.variables.usage(name) == Usage::Grid;
        let is_board = || node.statement().and_then(Node::first_name).is_some_and(is_grid);
        self.is_size(node) && self.is_number(node) && self.anatomy.matters(node) && !is_board()
    }

    fn resize(&mut self, size: Node) {
        self.shift("array-size", size, 1).rarity = if size.is(Kind::Binary) { 1 } else { 2 };
        self.shift("array-size", size, -1);
    }

    /// Puts n, n - 1 or 2n in the place of a number.
    fn follow_n(&mut self, number: Node) {
        if number.enclosing(Kind::Function).is_none() {
            return;
        }
        let is_operand = ["-", "*"].contains(&number.parent().map_or("", Node::operator_text));
        for size in self.sizes_at(number) {
            let (smaller, doubled) = (self.joined(&size, "-", "1"), self.joined("2", "*", &size));
            let smaller = if is_operand { format!("({smaller})") } else { smaller };
            for (rarity, text) in (1..).zip([size, smaller, doubled]) {
                let edit = self.replace("number-for-n", number, &text);
                (edit.rarity, edit.family) = (rarity, format!("{} {text}", number.text()));
            }
        }
    }
}

fn value_of(number: Node) -> Option<i64> {
    number.compact().parse::<i32>().ok().map(i64::from)
}

/// The loop that has this in its header.
fn loop_headed_by(node: Node) -> Option<Node> {
    let is_index = node.enclosing(Kind::Index).is_some();
    node.own_loop().filter(|the_loop| !the_loop.has_in_body(node) && !is_index)
}

/// A scan has two counters, so the one that starts at this number, or is held against it.
fn counter_for<'t>(number: Node<'t>, the_loop: Node<'t>) -> Option<Node<'t>> {
    let beside = number.outer().and_then(Node::target);
    let own = beside.filter(|one| one.is(Kind::Name) && *one != number);
    own.or(the_loop.target()).or(the_loop.counter())
}

fn counts_down(the_loop: Node, counter: &str) -> bool {
    let lowers = |step: Node| {
        let is_lowering = ["--", "-="].contains(&step.operator_text());
        is_lowering && step.target().is_some_and(|name| name.text() == counter)
    };
    regex(r",\s*-1\s*\)").is_match(the_loop.header()) || the_loop.descendants().any(lowers)
}

/// How seldom a value in this position is off by one, or `None` if it is part of a larger one.
fn rarity_of_offset(number: Node) -> Option<u8> {
    let outer = number.outer()?;
    let has_constant = number.has(Kind::Number);
    let is_value = outer.value().is_some_and(|value| value.unwrapped() == number);
    let is_last = outer.children().last().is_some_and(|last| last.unwrapped() == number);
    match outer.kind() {
        Kind::Binary if outer.is_comparison() && is_last => Some(3),
        Kind::Binary if outer.operator_text() == "*" && outer.has(Kind::Text) => Some(3),
        Kind::Range => Some(3),
        Kind::Arguments if outer.parent()?.means(Word::Abs) => None,
        Kind::Arguments if outer.parent()?.means(Word::Range) => Some(2),
        Kind::Arguments | Kind::List => Some(if has_constant { 3 } else { 5 }),
        Kind::Index if is_last => Some(if has_constant { 3 } else { 6 }),
        _ if is_loop_start(number) => Some(2),
        Kind::Declarator | Kind::Assignment | Kind::Return if is_value => {
            Some(if has_constant { 3 } else { 4 })
        }
        _ => None,
    }
}

fn is_loop_start(number: Node) -> bool {
    let Some(outer) = loop_headed_by(number).and(number.parent()) else { return false };
    let is_range =
        outer.is(Kind::Range) || outer.parent().is_some_and(|one| one.means(Word::Range));
    let is_first_of_several =
        number.previous_sibling().is_none() && number.next_sibling().is_some();
    let is_set = outer.is(Kind::Declarator) || outer.operator_text() == "=";
    (is_range && is_first_of_several) || (is_set && outer.value() == Some(number))
}
