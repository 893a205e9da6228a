//! One variable in the place of another, and two that have changed places.

use super::{Editor, Reason, reason};
use crate::anatomy::Usage;
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node};

const WRONG_NAME: Reason =
    reason(Cause::WrongVariable, 4, "this is not the variable that is meant here");
const TRANSPOSED: Reason = reason(Cause::RowColMixup, 2, "row and column have changed places here");
const ORDER: Reason = reason(Cause::WrongVariable, 3, "these two are in the wrong order");
const LOOP_IGNORED: Reason =
    reason(Cause::WrongVariable, 1, "this does not change as the loop goes on");
const STAND_STILL: Reason =
    reason(Cause::WrongVariable, 5, "this does not follow the scan as it moves");
/// The innermost names are by far the likeliest to be meant.
const MOST_ALTERNATIVES: usize = 6;

impl<'t> Editor<'_, 't> {
    pub(super) fn names(&mut self) {
        let anatomy = self.anatomy;
        let uses: Vec<Node> = anatomy.all(Kind::Name).filter(|&name| self.is_use(name)).collect();
        uses.into_iter().for_each(|name| self.swap_name(name));
        for index in anatomy.all(Kind::Index) {
            self.transpose(index);
            self.follow_the_loop(index);
        }
        for arguments in anatomy.all(Kind::Arguments) {
            let arguments: Vec<Node> = arguments.children().collect();
            arguments.windows(2).for_each(|pair| self.exchange(pair[0], pair[1], ORDER));
        }
        for difference in anatomy.all(Kind::Binary).filter(|binary| binary.operator_text() == "-") {
            let sides = difference
                .sides()
                .filter(|(left, right)| !left.is(Kind::Binary) && !right.is(Kind::Number));
            sides.into_iter().for_each(|(left, right)| self.exchange(left, right, ORDER));
        }
    }

    fn is_use(&self, name: Node) -> bool {
        let is_assigned = name.ancestors().take(2).any(|outer| outer.is(Kind::Assignment));
        let is_callee = name.ancestors().take(2).any(|outer| outer.callee() == Some(name));
        let is_in_header = name
            .ancestors()
            .any(|outer| outer.is(Kind::Parameters) || outer.field_name() == "type");
        name.enclosing(Kind::Function)
            .is_some_and(|function| function.function_name() != Some(name))
            && !is_callee
            && !is_in_header
            && (is_assigned || !self.anatomy.variables.is_declaration(name))
    }

    fn swap_name(&mut self, name: Node<'t>) {
        let variables = &self.anatomy.variables;
        let usage = variables.usage(name.text());
        let mut others = if name.is_member_name() {
            self.fields_beside(name)
        } else {
            variables.visible_at(name)
        };
        if !others.contains(&name.text()) {
            return;
        }
        // A name whose use shows nothing may still be a collection.
        let is_collection = |usage: Usage| matches!(usage, Usage::Collection | Usage::Grid);
        let is_passed = name.has_parent(Kind::Arguments) && is_collection(usage);
        others.retain(|other| {
            let other_usage = variables.usage(other);
            *other != name.text()
                && (other_usage == usage || (is_passed && is_collection(other_usage)))
        });
        let own_loop = name.ancestors().find(|outer| outer.is_loop());
        for (rank, other) in others.into_iter().take(MOST_ALTERNATIVES).enumerate() {
            let is_of_loop = own_loop.is_some_and(|the_loop| header_mentions(the_loop, other));
            let rarity = WRONG_NAME.rarity + u8::from(rank > 2) - u8::from(is_of_loop);
            self.replace(name, other, WRONG_NAME.at_rarity(rarity));
        }
    }

    /// The fields that the file reaches in the same way as this one.
    pub(super) fn fields_beside(&self, field: Node<'t>) -> Vec<&'t str> {
        let object_of = |name: Node<'t>| name.parent()?.children().next().map(Node::text);
        let is_called =
            |name: Node| name.ancestors().take(2).any(|outer| outer.callee() == Some(name));
        let members = self
            .anatomy
            .tree
            .all(Kind::Name)
            .filter(|&name| name.is_member_name() && !is_called(name));
        let mut fields: Vec<&str> =
            members.filter(|&name| object_of(name) == object_of(field)).map(Node::text).collect();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    fn transpose(&mut self, cell: Node) {
        let Some([first, second]) = indices_of(cell) else { return };
        self.exchange(first, second, TRANSPOSED);
    }

    /// A scan that reads `board[row][col]`, and not the square that it has walked to.
    fn follow_the_loop(&mut self, cell: Node) {
        let (Some(indices), Some(scan)) =
            (indices_of(cell), cell.ancestors().find(|outer| outer.is_loop()))
        else {
            return;
        };
        let counters: Vec<&str> = self.anatomy.variables.visible_as(Usage::Number, cell);
        let counters: Vec<&str> =
            counters.into_iter().filter(|name| header_mentions(scan, name)).collect();
        if let [first, second, ..] = counters[..] {
            let changes = indices
                .iter()
                .zip([first, second])
                .map(|(index, name)| Change::replace(index.span(), name));
            let is_still = counters.iter().all(|name| !cell.mentions(name));
            self.add(cell, changes.collect(), if is_still { LOOP_IGNORED } else { STAND_STILL });
        }
        for index in indices.into_iter().filter(|index| index.is(Kind::Name)) {
            for counter in
                counters.iter().filter(|name| **name != index.text() && cell.mentions(name))
            {
                for operator in ["+", "-"] {
                    self.replace(index, self.joined(index.text(), operator, counter), STAND_STILL);
                }
            }
        }
        for sum in indices.into_iter().filter(|index| index.is(Kind::Binary)) {
            let left = sum.sides().map_or("", |(left, _)| left.text());
            self.replace(sum, left, STAND_STILL.at_rarity(6));
        }
    }

    fn exchange(&mut self, first: Node, second: Node, reason: Reason) {
        let changes = vec![
            Change::replace(first.span(), second.text()),
            Change::replace(second.span(), first.text()),
        ];
        let edit = self.add(first, changes, reason);
        edit.spot.end = second.end();
        edit.family = format!("{} {} {}", reason.sentence, first.compact(), second.compact());
    }
}

/// The two indices of `board[row][col]`.
pub fn indices_of(cell: Node) -> Option<[Node; 2]> {
    let (row, second) = cell.array_and_index()?;
    Some([row.array_and_index()?.1, second])
}

fn header_mentions(the_loop: Node, name: &str) -> bool {
    let is_counter = |part: Node| !the_loop.is(Kind::ForEach) || the_loop.target() == Some(part);
    the_loop
        .children()
        .any(|part| the_loop.body() != Some(part) && is_counter(part) && part.mentions(name))
}
