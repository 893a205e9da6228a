//! One variable in the place of another, and two that have changed places.

use super::{Editor, Reason, reason};
use crate::anatomy::{Usage, is_changed_in};
use crate::checker::{Cause, Part};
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
            let usage = |argument: Node| {
                argument
                    .variable()
                    .map_or(Usage::Number, |name| anatomy.variables.usage(name.text()))
            };
            for pair in arguments.windows(2) {
                let are_alike =
                    (usage(pair[0]) == Usage::Number) == (usage(pair[1]) == Usage::Number);
                let rarity = if !are_alike {
                    7
                } else if pair[0].is(Kind::Text) {
                    1
                } else {
                    ORDER.rarity
                };
                self.exchange(pair[0], pair[1], ORDER.at_rarity(rarity));
            }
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
        others.retain(|other| variables.may_stand_for(name.text(), other, name));
        for (rank, other) in others.into_iter().take(MOST_ALTERNATIVES).enumerate() {
            let rarity = self.rarity_of_swap(name, other) + u8::from(rank > 2);
            self.replace(name, other, WRONG_NAME.at_rarity(rarity));
        }
    }

    fn rarity_of_swap(&self, name: Node, other: &str) -> u8 {
        let own_loop = name.ancestors().find(|outer| outer.is_loop());
        let body = own_loop.and_then(Node::body).filter(|body| body.contains(name));
        let is_counter =
            |word: &str| own_loop.is_some_and(|the_loop| is_counter_of(the_loop, word));
        let uses = |word: &str| {
            body.map(|body| body.all(Kind::Name).filter(|used| used.text() == word).count())
        };
        // The next level of the recursion is counted from this one's, and not from the loop's choice.
        let is_level = self.anatomy.search.as_ref().is_some_and(|search| {
            let is_parameter =
                |word: &str| search.function.parameters().iter().any(|one| one.mentions(word));
            search.call.contains(name)
                && name.has_parent(Kind::Binary)
                && is_parameter(other)
                && !is_parameter(name.text())
        });
        let revives_counter = is_counter(other) && uses(other) == Some(0);
        // Without the last use of its counter a loop does nothing, which may well hide a crash.
        let idles_loop =
            is_counter(name.text()) && uses(name.text()) == Some(1) && !is_counter(other);
        if revives_counter || is_level {
            1
        } else if idles_loop {
            8
        } else {
            WRONG_NAME.rarity - u8::from(is_counter(other))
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
        let Some(scan) = cell.ancestors().find(|outer| outer.is_loop()) else { return };
        let mut counters: Vec<&str> = self.anatomy.variables.visible_as(Usage::Number, cell);
        counters.retain(|name| is_counter_of(scan, name));
        if let (Some(indices), [first, second, ..]) = (indices_of(cell), &counters[..]) {
            let changes = indices
                .iter()
                .zip([first, second])
                .map(|(index, name)| Change::replace(index.span(), *name));
            let is_still = counters.iter().all(|name| !cell.mentions(name));
            self.add(cell, changes.collect(), if is_still { LOOP_IGNORED } else { STAND_STILL });
        }
        let is_in_test = self.anatomy.part_of(cell) == Some(Part::SafetyTest);
        if let (Some(indices), [counter], true) = (indices_of(cell), &counters[..], is_in_test) {
            self.scan_across(cell, indices, counter);
        }
        let Some((_, index)) = cell.array_and_index().filter(|_| is_in_test) else { return };
        if let (Kind::Binary, Some((left, _))) = (index.kind(), index.sides()) {
            self.replace(index, left.text(), STAND_STILL.at_rarity(6));
        } else if let [distance] = counters[..]
            && index.is(Kind::Name)
            && index.text() != distance
        {
            for operator in ["+", "-"] {
                self.replace(index, self.joined(index.text(), operator, distance), STAND_STILL);
            }
        }
    }

    /// Turns a scan along the row into one along the column, or the other way round.
    fn scan_across(&mut self, cell: Node, indices: [Node; 2], counter: &str) {
        let Some(moving) = indices.iter().position(|index| index.text() == counter) else { return };
        let (moving, fixed) = (indices[moving], indices[1 - moving]);
        let numbers = self.anatomy.variables.visible_as(Usage::Number, cell);
        for other in
            numbers.into_iter().filter(|other| ![counter, fixed.text()].contains(other)).take(3)
        {
            let changes =
                vec![Change::replace(moving.span(), other), Change::replace(fixed.span(), counter)];
            self.add(cell, changes, TRANSPOSED);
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

/// Whether the loop's header declares or steps this variable.
fn is_counter_of(the_loop: Node, name: &str) -> bool {
    if the_loop.is(Kind::ForEach) {
        return the_loop.target().is_some_and(|target| target.mentions(name));
    }
    let mut header = the_loop.children().filter(|&part| the_loop.body() != Some(part));
    header.any(|part| is_changed_in(part, name))
}
