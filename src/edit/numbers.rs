//! Bounds, sizes and indices that are off, and symbols and truth values that are wrong.

use super::layout::as_operand;
use super::{Editor, Reason, reason};
use crate::anatomy::Usage;
use crate::checker::{Cause, Part};
use crate::syntax::{Kind, Node};

const OFF_BY_ONE: Reason = reason(Cause::OffByOne, 3, "this is off by one");
const TOO_SMALL: Reason =
    reason(Cause::IndexRange, 2, "this size does not hold every index that is used");
const PREFILLED: Reason = reason(
    Cause::OutputForm,
    0,
    "this starts with items in it already, and the real ones are added behind them",
);
const FIXED: Reason =
    reason(Cause::FixedSize, 1, "this number is right for one size of board at most");
const START: Reason = reason(Cause::WrongVariable, 4, "the loop does not start where it should");
const TOO_FAR: Reason = reason(Cause::WrongVariable, 3, "the scan does not end where it should");
const TRUTH: Reason = reason(Cause::WrongValue, 2, "this truth value is the wrong one here");
const SYMBOL: Reason = reason(Cause::WrongValue, 3, "this is not the symbol that belongs here");

impl Editor<'_, '_> {
    pub(super) fn numbers(&mut self) {
        let anatomy = self.anatomy;
        let kinds = [Kind::Name, Kind::Member, Kind::Call, Kind::Binary, Kind::Number, Kind::Unary];
        let nodes = kinds.into_iter().flat_map(|kind| anatomy.all(kind));
        for node in nodes.filter(|&node| self.is_number(node)).collect::<Vec<_>>() {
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
        let has_text = node.all(Kind::Text).chain(node.all(Kind::List)).next().is_some();
        match node.kind() {
            Kind::Number => true,
            Kind::Binary | Kind::Unary => is_arithmetic && !has_text,
            Kind::Call => ["len", "size", "length", "min", "max"].contains(&node.callee_text()),
            _ => node
                .variable()
                .is_some_and(|name| self.anatomy.variables.usage(name.text()) == Usage::Number),
        }
    }

    /// Whether this is the length that a list or an array is made with.
    fn is_size(&self, node: Node) -> bool {
        let outer = node.ancestors().find(|outer| !outer.is(Kind::Parentheses));
        let Some(outer) = outer.filter(|_| !node.is_member_name()) else { return false };
        let is_setup = matches!(self.anatomy.part_of(node), Some(Part::Setup) | None);
        let is_repeat =
            outer.operator_text() == "*" && outer.children().any(|side| side.is(Kind::List));
        let is_first_argument = outer.is(Kind::Arguments) && node.previous_sibling().is_none();
        let is_declared = outer.is(Kind::Size) || ["size", "length"].contains(&node.field_name());
        // The parser wraps each argument of `vector<bool> taken(n)` once more.
        let is_wrapped = outer.is(Kind::Other)
            && outer.has_parent(Kind::Arguments)
            && outer.span() == node.span();
        is_declared || is_repeat || (is_setup && (is_first_argument || is_wrapped))
    }

    /// `vector<string> rows(n)` holds n rows before the first is appended.
    fn start_empty(&mut self, declarator: Node) {
        let Some(name) = declarator.declared_names().pop() else { return };
        let appends = |call: Node| {
            call.callee_text().ends_with("_back")
                && call.receiver().is_some_and(|to| to.text() == name.text())
        };
        let is_sized_here = declarator.text().contains('(') && !declarator.text().contains('=');
        if is_sized_here
            && declarator
                .enclosing(Kind::Block)
                .is_some_and(|block| block.all(Kind::Call).any(appends))
        {
            self.replace(declarator, name.text(), PREFILLED);
        }
    }

    fn resize(&mut self, size: Node) {
        self.shift(size, 1, TOO_SMALL.at_rarity(if size.is(Kind::Binary) { 1 } else { 2 }));
        self.shift(size, -1, TOO_SMALL.at_rarity(4));
        let doubled = self.joined("2", "*", &as_operand(size));
        match size
            .sides()
            .filter(|(left, _)| size.is(Kind::Binary) && left.compact().starts_with("2*"))
        {
            // The way back, for a drill: `2 * n - 1` becomes `n`.
            Some((left, _)) => self.replace(size, &left.compact()[2..], TOO_SMALL.at_rarity(6)),
            None => self.replace(size, doubled, TOO_SMALL),
        };
    }

    /// Adds `by` as a person would: `n - 1` becomes `n`, and not `n - 1 + 1`.
    fn shift(&mut self, node: Node, by: i64, reason: Reason) {
        let constant =
            node.sides().and_then(|(left, right)| Some((left, right.text().parse::<i64>().ok()?)));
        let (rest, constant) = match (node.compact().parse::<i64>(), node.operator_text(), constant)
        {
            (Ok(value), ..) => {
                self.replace(node, (value + by).to_string(), reason);
                return;
            }
            (_, "+", Some((left, constant))) => (left.text(), constant),
            (_, "-", Some((left, constant))) => (left.text(), -constant),
            _ => (node.text(), 0),
        };
        let text = match constant + by {
            0 => rest.to_owned(),
            sum => self.joined(rest, if sum > 0 { "+" } else { "-" }, &sum.abs().to_string()),
        };
        let binds_tighter = node
            .parent()
            .is_some_and(|outer| outer.is(Kind::Binary) && outer.operator_text() == "*");
        // Taking an offset away leaves simpler code, which makes it the likelier fix.
        let reason =
            reason.at_rarity(reason.rarity.saturating_sub(u8::from(constant + by == 0)).max(1));
        self.replace(node, if binds_tighter { format!("({text})") } else { text }, reason);
    }

    fn restart(&mut self, start: Node) {
        if !start.is(Kind::Number) {
            self.replace(start, "0", START);
            return;
        }
        let declared = start.parent().and_then(Node::target).map_or("", Node::text);
        for name in self.anatomy.variables.visible_as(Usage::Number, start).into_iter().take(5) {
            if name != declared {
                self.replace(start, name, START.at_rarity(6));
            }
        }
    }

    /// A scan that runs to the length of its array may have to stop at the present row.
    fn end_earlier(&mut self, bound: Node) {
        let is_length = matches!(bound.kind(), Kind::Call | Kind::Member);
        let is_bound = bound
            .parent()
            .is_some_and(|outer| outer.operator_text() == "<" || outer.has_parent(Kind::Call));
        if is_length && is_bound && self.anatomy.part_of(bound) == Some(Part::SafetyTest) {
            for name in self.anatomy.variables.visible_as(Usage::Number, bound).into_iter().take(4)
            {
                self.replace(bound, name, TOO_FAR);
            }
        }
    }

    fn follow_n(&mut self, number: Node) {
        for size in
            self.sizes_at(number).into_iter().filter(|_| number.enclosing(Kind::Function).is_some())
        {
            let (smaller, doubled) = (self.joined(&size, "-", "1"), self.joined("2", "*", &size));
            let is_operand =
                number.parent().is_some_and(|outer| ["-", "*"].contains(&outer.operator_text()));
            let smaller = if is_operand { format!("({smaller})") } else { smaller };
            for (index, text) in [size, smaller, doubled].into_iter().enumerate() {
                let family = format!("{} {text}", number.text());
                self.replace(number, text, FIXED.at_rarity(1 + index as u8)).family = family;
            }
        }
    }

    pub(super) fn literals(&mut self) {
        let anatomy = self.anatomy;
        for truth in anatomy.all(Kind::Boolean) {
            let [yes, no] = self.phrases.true_and_false;
            self.replace(truth, if truth.text() == yes { no } else { yes }, TRUTH);
        }
        for literal in anatomy.all(Kind::Text).filter(|literal| literal.text().chars().count() <= 4)
        {
            let quote = literal.text().chars().next_back().unwrap_or('"');
            let Some((prefix, rest)) = literal.text().split_once(quote) else { continue };
            let own = rest.trim_end_matches(quote);
            let is_usual = ["Q", ".", ""].contains(&own);
            for symbol in ["Q", ".", ""] {
                let text = format!("{prefix}{quote}{symbol}{quote}");
                let rarity = if !is_usual {
                    1
                } else if symbol.is_empty() {
                    7
                } else {
                    3
                };
                let is_needed = !symbol.is_empty()
                    && !anatomy.all(Kind::Text).any(|other| other.text().contains(symbol));
                let rarity = if is_needed && !is_usual { 0 } else { rarity };
                let family = format!("{own} {symbol}");
                self.replace(literal, text, SYMBOL.at_rarity(rarity)).family = family;
            }
        }
    }
}

/// How seldom a value in this position is off by one, or `None` if it is part of a larger one.
fn rarity_of_offset(node: Node) -> Option<u8> {
    let outer = node.ancestors().find(|outer| !outer.is(Kind::Parentheses))?;
    let is_compared = ["<", "<=", ">", ">=", "==", "===", "!="].contains(&outer.operator_text());
    let has_constant = node.all(Kind::Number).next().is_some();
    let is_value = outer.value().is_some_and(|value| value.unwrapped() == node);
    let is_last = outer.children().last().is_some_and(|last| last.unwrapped() == node);
    match outer.kind() {
        Kind::Binary if is_compared && is_last => Some(3),
        Kind::Binary if outer.operator_text() == "*" && outer.all(Kind::Text).next().is_some() => {
            Some(3)
        }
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
