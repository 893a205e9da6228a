//! One variable in the place of another, and two that have changed places.

use super::{Editor, Reason, reason};
use crate::anatomy::is_changed_in;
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
        for cell in anatomy.all(Kind::Index) {
            if let Some([row, col]) = indices_of(cell) {
                self.exchange(row, col, TRANSPOSED);
            }
            self.follow_the_loop(cell);
        }
        anatomy.all(Kind::Arguments).for_each(|list| self.exchange_arguments(list));
        for (left, right) in anatomy.operations(&["-"]).filter_map(Node::sides) {
            if !left.is(Kind::Binary) && !right.is(Kind::Number) {
                self.exchange(left, right, ORDER);
            }
        }
    }

    fn exchange_arguments(&mut self, list: Node) {
        let variables = &self.anatomy.variables;
        let is_number =
            |one: Node| one.variable().is_none_or(|name| variables.is_number(name.text()));
        for (first, second) in list.children().zip(list.children().skip(1)) {
            let rarity = match first.kind() {
                _ if is_number(first) != is_number(second) => 7,
                Kind::Text => 1,
                _ => ORDER.rarity,
            };
            self.exchange(first, second, ORDER.at_rarity(rarity));
        }
    }

    fn is_use(&self, name: Node) -> bool {
        let Some(function) = name.enclosing(Kind::Function) else { return false };
        let is_header = |outer: Node| outer.is(Kind::Parameters) || outer.field_name() == "type";
        let is_in_header =
            function.function_name() == Some(name) || name.ancestors().any(is_header);
        let is_assigned = name.ancestors().take(2).any(|outer| outer.is(Kind::Assignment));
        let is_only_declared = !is_assigned && self.anatomy.variables.is_declaration(name);
        !is_in_header && !is_only_declared && !name.is_callee()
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
        // A grid that is only passed on looks like any other collection.
        let is_passed = name.has_parent(Kind::Arguments) && variables.is_collection(name.text());
        let is_alike = |other: &str| {
            variables.usage(other) == usage || (is_passed && variables.is_collection(other))
        };
        others.retain(|other| *other != name.text() && is_alike(other));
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
    fn fields_beside(&self, field: Node<'t>) -> Vec<&'t str> {
        let object_of = |name: Node<'t>| name.parent()?.children().next().map(Node::text);
        let names = self.anatomy.tree.all(Kind::Name);
        let members = names.filter(|name| name.is_member_name() && !name.is_callee());
        let mut fields: Vec<&str> =
            members.filter(|&name| object_of(name) == object_of(field)).map(Node::text).collect();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    /// A scan that reads `board[row][col]`, and not the square that it has walked to.
    fn follow_the_loop(&mut self, cell: Node) {
        let Some(scan) = cell.ancestors().find(|outer| outer.is_loop()) else { return };
        let mut counters: Vec<&str> = self.anatomy.variables.numbers_at(cell);
        counters.retain(|name| is_counter_of(scan, name));
        if let (Some([row, col]), [first, second, ..]) = (indices_of(cell), &counters[..]) {
            let changes =
                [Change::replace(row.span(), *first), Change::replace(col.span(), *second)];
            let is_still = counters.iter().all(|name| !cell.mentions(name));
            self.add(cell, changes, if is_still { LOOP_IGNORED } else { STAND_STILL });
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
        let mut others = self.anatomy.variables.numbers_at(cell);
        others.retain(|other| ![counter, fixed.text()].contains(other));
        for other in others.into_iter().take(3) {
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
