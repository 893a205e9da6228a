//! Arrays of the wrong size, and the ways in which a file writes n.

use itertools::Itertools;

use super::Editor;
use crate::anatomy::Usage;
use crate::checker::Part;
use crate::syntax::{Kind, Node, Word};

impl Editor<'_, '_> {
    /// The ways to write n at this place, the likeliest first.
    pub(super) fn sizes_at(&self, place: Node) -> Vec<String> {
        let (anatomy, variables) = (self.anatomy, &self.anatomy.variables);
        let visible = variables.visible_at(place);
        let named_n = visible.iter().copied().filter(|name| name.eq_ignore_ascii_case("n"));
        let entry = anatomy.entry.filter(|entry| entry.contains(place));
        let parameter = entry.and_then(|entry| entry.parameters().pop()?.declared_names().pop());

        let is_usable = |bound: &Node| {
            let is_plain = bound.variable().is_some() && !bound.has(Kind::Index);
            let is_word = |name: &Node| name.is_callee() || name.means(Word::Own);
            let name = bound.all(Kind::Name).find(|name| !is_word(name));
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
            && statement.all(Kind::Name).any(|name| self.anatomy.variables.is_collection(name))
            && (self.anatomy.search.is_some() || statement.own_loop().is_none());
        is_declared || is_repeat || (is_first && makes_something)
    }

    /// A board that is made wider hides a bad index, and does not mend it.
    pub(super) fn is_size_of_markers(&self, node: Node) -> bool {
        let is_grid = |name: Node| self.anatomy.variables.usage(name) == Usage::Grid;
        let is_board = || node.statement().and_then(Node::first_name).is_some_and(is_grid);
        self.is_size(node) && self.is_number(node) && self.anatomy.matters(node) && !is_board()
    }

    pub(super) fn resize(&mut self, size: Node) {
        self.shift("array-size", size, 1).rarity = if size.is(Kind::Binary) { 1 } else { 2 };
        self.shift("array-size", size, -1);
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
                let edit = self.replace("number-for-n", number, &text);
                (edit.rarity, edit.family) = (rarity, format!("{} {text}", number.text()));
            }
        }
    }
}
