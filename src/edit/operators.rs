//! The slips in a test that no single pattern covers: a negation, an edge, an absolute value.

use super::Editor;
use super::layout::as_operand;
use crate::syntax::{Change, Kind, Node, Word};

/// The ways in which the mask `$A` and the new queen's bit `$B` are handed on, rightly or not.
const MASKS: [&str; 9] = [
    "$A | $B",
    "($A | $B) << 1",
    "($A | $B) >> 1",
    "($A << 1) | $B",
    "($A >> 1) | $B",
    "$A << 1 | $B",
    "$A >> 1 | $B",
    "$A | $B << 1",
    "$A | $B >> 1",
];

impl Editor<'_, '_> {
    pub(super) fn operators(&mut self) {
        let anatomy = self.anatomy;
        for operation in anatomy.all(Kind::Binary) {
            let is_compared = operation.outer().is_some_and(|outer| outer.means(Word::Equality));
            if operation.operator_text() == "-" && is_compared {
                let distance = self.phrases.absolute.replace("$A", operation.text());
                self.replace("signed-distance", operation, distance).family =
                    format!("abs {}", operation.line());
            }
        }
        for call in anatomy.all(Kind::Call).filter(|call| call.means(Word::Abs)) {
            if let Some(inner) = call.arguments().first().copied().or(call.receiver()) {
                self.replace("folded-diagonals", call, inner.unwrapped().text()).family =
                    "abs".into();
            }
        }
        for test in anatomy.all_of([Kind::If, Kind::Conditional]).filter_map(Node::condition) {
            self.negate_parts(test);
        }
    }

    /// Of the masks in the recursive call, the last two are the diagonals. They go opposite ways.
    pub(super) fn shift_masks(&mut self) -> Option<()> {
        let arguments = self.anatomy.search.as_ref()?.call.arguments();
        let masks: Vec<(Node, String)> = arguments.into_iter().filter_map(with_new_bit).collect();
        for shifts in [["<<", ">>"], [">>", "<<"]] {
            let mut wrong = Vec::new();
            for ((argument, mask), shift) in masks.last_chunk::<2>()?.iter().zip(shifts) {
                let right = format!("{mask} {shift} 1");
                if argument.unwrapped().matches(&right).is_none() {
                    wrong.push((*argument, right));
                }
            }
            let changes = wrong.iter().map(|(node, right)| Change::replace(node.span(), right));
            // The author's own directions are likelier than their opposites.
            let is_turned = wrong.iter().any(|(node, right)| {
                shifts.iter().any(|shift| node.text().contains(shift) && !right.contains(shift))
            });
            self.offer("mask-not-shifted", wrong.first()?.0, changes).rarity += u8::from(is_turned);
        }
        Some(())
    }

    /// Negates a test that has no operator to turn round, and each such part of a joined test.
    fn negate_parts(&mut self, test: Node) {
        let negated = format!("{}{}", self.phrases.not, as_operand(test));
        if let Some((left, right)) = test.sides().filter(|_| test.is_joiner()) {
            self.replace("missing-not", test, negated).rarity = 6;
            self.negate_parts(left.unwrapped());
            self.negate_parts(right.unwrapped());
        } else if !matches!(test.kind(), Kind::Binary | Kind::Unary) {
            self.replace("missing-not", test, negated);
        }
    }

    /// Leaves out one side of each `and` and each `or`.
    pub(super) fn drop_operands(&mut self, rule: &str) {
        let joined = self.anatomy.all(Kind::Binary).filter(|one| one.is_joiner());
        for (left, right) in joined.filter_map(Node::sides) {
            self.offer(rule, right, [Change::replace(left.end()..right.end(), "")]);
            self.offer(rule, left, [Change::replace(left.start()..right.start(), "")]);
        }
    }
}

/// If an argument is a mask with the new queen's bit in it, the two as they should be joined.
fn with_new_bit(argument: Node) -> Option<(Node, String)> {
    let readings = MASKS.iter().filter_map(|form| argument.unwrapped().matches(form));
    let mut joined = readings.filter_map(|parts| parts.fill("($A | $B)"));
    Some((argument, joined.find(|mask| !mask.contains(['<', '>']))?))
}
