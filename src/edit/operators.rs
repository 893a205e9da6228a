//! The slips in a test that no single pattern covers: an absolute value, and a shifted mask.

use super::Editor;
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
    pub(super) fn signed_distances(&mut self) {
        for operation in self.anatomy.all(Kind::Binary) {
            let is_compared = operation.outer().is_some_and(|outer| outer.means(Word::Equality));
            if operation.operator_text() == "-" && is_compared {
                let distance = self.phrases.absolute.replace("$A", operation.text());
                self.replace("signed-distance", operation, distance).family =
                    format!("abs {}", operation.line());
            }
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
}

/// If an argument is a mask with the new queen's bit in it, the two as they should be joined.
fn with_new_bit(argument: Node) -> Option<(Node, String)> {
    let readings = MASKS.iter().filter_map(|form| argument.unwrapped().matches(form));
    let mut joined = readings.filter_map(|parts| parts.fill("($A | $B)"));
    Some((argument, joined.find(|mask| !mask.contains(['<', '>']))?))
}
