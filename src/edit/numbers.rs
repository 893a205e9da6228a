//! Bounds, starts and indices that are off.

use super::{Editor, Reason, reason};
use crate::checker::{Cause, Part};
use crate::syntax::{Kind, Node};

const OFF_BY_ONE: Reason = reason(Cause::OffByOne, 3, "this is off by one");
const START: Reason = reason(Cause::WrongVariable, 4, "the loop does not start where it should");
const TOO_FAR: Reason = reason(Cause::WrongVariable, 3, "the scan does not end where it should");

impl Editor<'_, '_> {
    pub(super) fn numbers(&mut self) {
        let anatomy = self.anatomy;
        let kinds = [Kind::Name, Kind::Member, Kind::Call, Kind::Binary, Kind::Number, Kind::Unary];
        let numbers: Vec<Node> = anatomy.all_of(kinds).filter(|&one| self.is_number(one)).collect();
        for node in numbers {
            if self.is_size(node) {
                self.resize(node);
            } else if let Some(rarity) = rarity_of_offset(node) {
                for by in [1, -1] {
                    self.shift(node, by, OFF_BY_ONE.at_rarity(rarity));
                }
            }
            if is_loop_start(node) {
                self.restart(node);
            }
            self.end_earlier(node);
        }
        anatomy.all(Kind::Declarator).for_each(|declarator| self.start_empty(declarator));
        let is_large = |number: &Node| number.text().parse().is_ok_and(|value: u32| value > 2);
        anatomy.all(Kind::Number).filter(is_large).for_each(|number| self.follow_n(number));
    }

    fn is_number(&self, node: Node) -> bool {
        let is_arithmetic = ["+", "-", "*", "/", "//"].contains(&node.operator_text());
        let has_text = node.has(Kind::Text) || node.has(Kind::List);
        match node.kind() {
            Kind::Number => true,
            Kind::Binary | Kind::Unary => is_arithmetic && !has_text,
            Kind::Call => ["len", "size", "length", "min", "max"].contains(&node.callee_text()),
            _ => node.variable().is_some_and(|name| self.anatomy.variables.is_number(name.text())),
        }
    }

    /// Adds `by` as a person would: `n - 1` becomes `n`, and not `n - 1 + 1`.
    pub(super) fn shift(&mut self, node: Node, by: i64, reason: Reason) {
        let value_of = |node: Node| node.compact().parse::<i32>().ok().map(i64::from);
        if let Some(value) = value_of(node) {
            self.replace(node, (value + by).to_string(), reason);
            return;
        }
        let sum = node.sides().and_then(|(left, right)| Some((left, value_of(right)?)));
        let (rest, offset) = match (node.operator_text(), sum) {
            ("+", Some((left, constant))) => (left.text(), by + constant),
            ("-", Some((left, constant))) => (left.text(), by - constant),
            _ => (node.text(), by),
        };
        let text = match offset {
            0 => rest.to_owned(),
            1.. => self.joined(rest, "+", &offset.to_string()),
            _ => self.joined(rest, "-", &offset.abs().to_string()),
        };
        let is_product = |outer: Node| outer.is(Kind::Binary) && outer.operator_text() == "*";
        let text = if node.parent().is_some_and(is_product) { format!("({text})") } else { text };
        // Taking an offset away leaves simpler code, which makes it the likelier fix.
        let rarity = reason.rarity.saturating_sub(u8::from(offset == 0)).max(1);
        self.replace(node, text, reason.at_rarity(rarity));
    }

    fn restart(&mut self, start: Node) {
        if !start.is(Kind::Number) {
            self.replace(start, "0", START);
            return;
        }
        let declared = start.parent().and_then(Node::target).map_or("", Node::text);
        for name in self.anatomy.variables.numbers_at(start).into_iter().take(5) {
            if name != declared {
                self.replace(start, name, START.at_rarity(6));
            }
        }
    }

    /// A scan that runs to the length of its array may have to stop at the present row.
    fn end_earlier(&mut self, bound: Node) {
        let is_length = matches!(bound.kind(), Kind::Call | Kind::Member);
        let sets_a_bound =
            |outer: Node| outer.operator_text() == "<" || outer.has_parent(Kind::Call);
        let is_bound = bound.parent().is_some_and(sets_a_bound);
        if is_length && is_bound && self.anatomy.part_of(bound) == Some(Part::SafetyTest) {
            for name in self.anatomy.variables.numbers_at(bound).into_iter().take(4) {
                self.replace(bound, name, TOO_FAR);
            }
        }
    }
}

/// How seldom a value in this position is off by one, or `None` if it is part of a larger one.
fn rarity_of_offset(node: Node) -> Option<u8> {
    let outer = node.outer()?;
    let is_compared = ["<", "<=", ">", ">=", "==", "===", "!="].contains(&outer.operator_text());
    let has_constant = node.has(Kind::Number);
    let is_value = outer.value().is_some_and(|value| value.unwrapped() == node);
    let is_last = outer.children().last().is_some_and(|last| last.unwrapped() == node);
    match outer.kind() {
        Kind::Binary if is_compared && is_last => Some(3),
        Kind::Binary if outer.operator_text() == "*" && outer.has(Kind::Text) => Some(3),
        Kind::Range => Some(3),
        Kind::Arguments if outer.parent()?.callee_text() == "range" => Some(2),
        Kind::Arguments | Kind::List => Some(if has_constant { 3 } else { 5 }),
        Kind::Index if is_last => Some(if has_constant { 3 } else { 6 }),
        _ if is_loop_start(node) => Some(2),
        Kind::Declarator | Kind::Assignment | Kind::Return if is_value => {
            Some(if has_constant { 3 } else { 4 })
        }
        _ => None,
    }
}

fn is_loop_start(node: Node) -> bool {
    let Some(outer) = node.parent() else { return false };
    let is_first_of_range = outer.children().next() == Some(node) && node.next_sibling().is_some();
    let is_range =
        outer.is(Kind::Range) || outer.parent().is_some_and(|call| call.callee_text() == "range");
    let is_in_header =
        outer.parent().is_some_and(|declaration| declaration.has_parent(Kind::While));
    (is_range && is_first_of_range)
        || (outer.is(Kind::Declarator) && outer.value() == Some(node) && is_in_header)
}
