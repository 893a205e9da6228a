//! Arrays of the wrong size, and the ways in which a file writes n.

use super::layout::as_operand;
use super::{Editor, Reason, reason, without_repeats};
use crate::anatomy::Usage;
use crate::checker::{Cause, Part};
use crate::syntax::{Kind, Node};

const TOO_SMALL: Reason =
    reason(Cause::IndexRange, 2, "this size does not hold every index that is used");
const PREFILLED: Reason = reason(
    Cause::OutputForm,
    0,
    "this starts with items in it already, and the real ones are added behind them",
);
const FIXED: Reason =
    reason(Cause::FixedSize, 1, "this number is right for one size of board at most");

impl Editor<'_, '_> {
    /// The ways to write n at this place, the likeliest first.
    pub(super) fn sizes_at(&self, place: Node) -> Vec<String> {
        let (anatomy, variables) = (self.anatomy, &self.anatomy.variables);
        let visible = variables.visible_at(place);
        let named_n = visible.iter().copied().filter(|name| name.eq_ignore_ascii_case("n"));
        let entry = anatomy.entry.filter(|entry| entry.contains(place));
        let parameter = entry.and_then(|entry| entry.parameters().pop()?.declared_names().pop());

        let is_usable = |bound: &Node| {
            let is_plain = matches!(bound.kind(), Kind::Name | Kind::Member)
                || ["len", "size", "length"].contains(&bound.callee_text());
            let name = bound.all(Kind::Name).find(|name| !["len", "self"].contains(&name.text()));
            is_plain
                && name.is_some_and(|name| visible.contains(&name.text()) || name.is_member_name())
        };
        let bounds = anatomy.operations(&["<", "=="]).filter_map(|test| Some(test.sides()?.1));
        let written = parameter.into_iter().chain(bounds.filter(is_usable)).map(Node::text);

        let mut sizes: Vec<String> = named_n.chain(written).map(String::from).collect();
        for grid in variables.visible_as(Usage::Grid, place) {
            sizes.extend(self.phrases.lengths.iter().map(|length| length.replace("$A", grid)));
        }
        without_repeats(sizes).take(3).collect()
    }

    pub(super) fn size_at(&self, place: Node) -> Option<String> {
        self.sizes_at(place).into_iter().next()
    }

    /// Whether this is the length that a list or an array is made with.
    pub(super) fn is_size(&self, node: Node) -> bool {
        let Some(outer) = node.outer().filter(|_| !node.is_member_name()) else { return false };
        let is_setup = matches!(self.anatomy.part_of(node), Some(Part::Setup) | None);
        let is_repeat =
            outer.operator_text() == "*" && outer.children().any(|side| side.is(Kind::List));
        let is_first_argument = outer.is(Kind::Arguments) && node.previous_sibling().is_none();
        let is_declared = outer.is(Kind::Size) || ["size", "length"].contains(&node.field_name());
        // The parser wraps each argument of `vector<bool> taken(n)` once more.
        let is_wrapper = outer.is(Kind::Other) && outer.span() == node.span();
        let is_wrapped = is_wrapper && outer.has_parent(Kind::Arguments);
        is_declared || is_repeat || (is_setup && (is_first_argument || is_wrapped))
    }

    pub(super) fn resize(&mut self, size: Node) {
        self.shift(size, 1, TOO_SMALL.at_rarity(if size.is(Kind::Binary) { 1 } else { 2 }));
        self.shift(size, -1, TOO_SMALL.at_rarity(4));
        let left = size.sides().filter(|_| size.is(Kind::Binary)).map(|(left, _)| left.compact());
        match left.unwrap_or_default().strip_prefix("2*") {
            // The way back, for a drill: `2 * n - 1` becomes `n`.
            Some(half) => self.replace(size, half, TOO_SMALL.at_rarity(6)),
            None => self.replace(size, self.joined("2", "*", &as_operand(size)), TOO_SMALL),
        };
    }

    /// `vector<string> rows(n)` holds n rows before the first is appended.
    pub(super) fn start_empty(&mut self, declarator: Node) {
        let Some(block) = declarator.enclosing(Kind::Block) else { return };
        let name = declarator.declared_text();
        let appends = |call: Node| {
            call.callee_text().ends_with("_back") && call.receiver().map(Node::text) == Some(name)
        };
        let is_sized_here = declarator.text().contains('(') && !declarator.text().contains('=');
        if is_sized_here && block.all(Kind::Call).any(appends) {
            self.replace(declarator, name, PREFILLED);
        }
    }

    /// Puts n, n - 1 or 2n in the place of a number.
    pub(super) fn follow_n(&mut self, number: Node) {
        if number.enclosing(Kind::Function).is_none() {
            return;
        }
        let is_operand = ["-", "*"].contains(&number.parent().map_or("", Node::operator_text));
        for size in self.sizes_at(number) {
            let (smaller, doubled) = (self.joined(&size, "-", "1"), self.joined("2", "*", &size));
            let smaller = if is_operand { format!("({smaller})") } else { smaller };
            for (rarity, text) in (1..).zip([size, smaller, doubled]) {
                let family = format!("{} {text}", number.text());
                self.replace(number, text, FIXED.at_rarity(rarity)).family = family;
            }
        }
    }
}
