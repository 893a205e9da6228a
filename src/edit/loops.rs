//! Loops that never end, that should not be there, or that scan the wrong squares.

use super::Editor;
use super::layout::{indented, unindented};
use crate::anatomy::{Search, changed_variable, is_changed_in};
use crate::prelude::*;

impl<'t> Editor<'_, 't> {
    pub(super) fn loops(&mut self) {
        let anatomy = self.anatomy;
        for the_loop in anatomy.all(Kind::While) {
            self.make_it_move(the_loop);
            self.start_afresh(the_loop);
        }
        anatomy.all_of([Kind::While, Kind::ForEach]).for_each(|one| _ = self.remove_loop(one));
        let is_in_test = |cell: &Node| anatomy.part_of(*cell) == Some(Part::SafetyTest);
        anatomy.all(Kind::Index).filter(is_in_test).for_each(|cell| _ = self.scan_across(cell));
    }

    /// Turns a scan along the row into one along the column, or the other way round.
    fn scan_across(&mut self, cell: Node) -> Option<()> {
        let (scan, [row, col]) = (cell.own_loop()?, cell.indices()?);
        let (moving, fixed) = match [row, col].map(|index| scan.counts_with(index.text())) {
            [true, false] => (row, col),
            [false, true] => (col, row),
            _ => return None,
        };
        let mut others = self.variables.numbers_at(cell);
        others.retain(|other| ![moving.text(), fixed.text()].contains(other));
        for other in others.into_iter().take(3) {
            let changes = [moving.becomes(other), fixed.becomes(moving.text())];
            self.offer("scans-the-other-line", cell, changes);
        }
        Some(())
    }

    fn make_it_move(&mut self, the_loop: Node<'t>) -> Option<()> {
        let (test, last) = (the_loop.condition()?, the_loop.last_statement()?);
        let is_stuck = |name: &Node| !is_changed_in(the_loop, name.text());
        let stuck: Vec<Node> = tested_counters(test).filter(is_stuck).collect();
        let nothing_moves = test.names().all(|name| is_stuck(&name)) && !test.has(Kind::Call);
        // Each way has a number for its family. Steps are renamed in all loops at once.
        let mut ways = Vec::new();

        // The header steps other variables than those that it tests.
        let is_step = |part: &Node| ["update", "increment"].contains(&part.field_name());
        let steps = the_loop.children().filter(is_step).flat_map(Node::descendants);
        let strays = steps.filter_map(changed_variable).filter(|name| !test.mentions(name.text()));
        for (stray, counter) in strays.zip(&stuck) {
            ways.push((counter, stray.becomes(counter.text()), 0));
        }
        for counter in stuck.iter().filter(|&&name| self.variables.is_number(name)) {
            let name = counter.text();
            let comparison = counter.parent().map_or("", Node::operator_text);
            let sign = if comparison.starts_with('>') { '-' } else { '+' };
            let step = self.ended(&format!("{name} {sign}= 1"));
            ways.push((counter, self.insert_after(last, &step), the_loop.start()));
            // A loop over bits has to take out the one that it has just picked.
            let pick = the_loop.statements().into_iter().find(|one| one.mentions(name));
            if let Some((pick, bit)) = pick.zip(pick.and_then(Node::first_name)) {
                let removal = self.ended(&format!("{name} ^= {}", bit.text()));
                ways.push((counter, self.insert_after(pick, &removal), the_loop.end()));
            }
        }
        for (counter, change, family) in ways {
            let edit = self.offer("loop-stands-still", test, [change]).fill("name", counter.text());
            edit.evident_if(nothing_moves).family = format!("moves {family}");
        }
        Some(())
    }

    /// A scan that goes on from where an earlier one stopped gets that one's start again.
    fn start_afresh(&mut self, scan: Node<'t>) {
        let Some((test, statement)) = scan.condition().zip(scan.statement()) else { return };
        let earlier: Vec<Node> = statement.earlier_siblings().collect();
        let mut resets = Vec::new();
        for name in tested_counters(test).map(Node::text).unique() {
            let last_change =
                earlier.iter().find(|one| is_changed_in(**one, name) || declares(**one, name));
            if last_change.is_some_and(|one| one.action().is_loop()) && !declares(scan, name) {
                let start = starting_value(&earlier, name);
                resets.extend(start.map(|value| self.ended(&format!("{name} = {value}"))));
            }
        }
        if !resets.is_empty() {
            let insertion = self.insert_before(statement, &resets.join("\n"));
            self.offer("scan-not-reset", test, [insertion]);
        }
    }

    /// Leaves the body of a loop, with the present row in the place of its counter.
    fn remove_loop(&mut self, the_loop: Node<'t>) -> Option<()> {
        let (statements, counter) = (the_loop.statements(), the_loop.counter()?.text());
        let (first, last, body) = (*statements.first()?, *statements.last()?, the_loop.body()?);
        let (rule, rows) = match &self.anatomy.search {
            Some(search) if search.loops.len() > 1 && search.loops.contains(&the_loop) => {
                ("loop-over-rows", self.present_rows(search, the_loop))
            }
            _ if !body.mentions(counter) => ("needless-loop", vec![counter.into()]),
            _ => return None,
        };
        for row in rows {
            let is_name = !row.contains(['(', '.', '-']);
            let uses = body.names().filter(|used| is_name && used.text() == counter);
            let renames = uses.map(|used| used.becomes(&row));
            let mut text =
                apply_within(body.tree.text(), first.start()..last.end(), renames.collect());
            text = unindented(&text, first);
            if !is_name {
                let declared = self.phrases.declare.replace("$A", counter);
                text = format!("{}\n{text}", self.ended(&format!("{declared} = {row}")));
            }
            let change = the_loop.becomes(indented(&text, the_loop.indentation()));
            let edit = self.offer(rule, the_loop, [change]).fill("counter", counter);
            edit.spot.end = edit.spot.start + the_loop.header().trim_end().len();
        }
        Some(())
    }

    /// The ways to say which row this level decides: a parameter, or how many queens stand.
    fn present_rows(&self, search: &Search, place: Node) -> Vec<String> {
        let numbers = self.variables.numbers_at(place.statement().unwrap_or(place));
        let mut parameters = search.function.parameter_names();
        parameters.retain(|name| numbers.contains(name));
        let mut rows: Vec<String> = parameters.iter().map(|name| name.to_string()).collect();
        for list in search.placing.iter().filter_map(|placing| placing.action().receiver()) {
            let lengths = self.phrases.lengths.iter();
            rows.extend(lengths.map(|length| length.replace("$A", list.text())));
        }
        if let Some(size) = self.size_at(place) {
            let counts_down = |left: &&&str| search.call.compact().contains(&format!("{left}-1"));
            let rows_left = parameters.iter().filter(counts_down);
            rows.extend(rows_left.map(|left| self.joined(&size, "-", left)));
        }
        rows.into_iter().unique().take(6).collect()
    }
}

fn declares(code: Node, name: &str) -> bool {
    code.all(Kind::Declarator).flat_map(Node::declared_names).any(|one| one.text() == name)
}

/// What `name` was set to outside the loops among `statements`, or the variable that saved it.
fn starting_value<'t>(statements: &[Node<'t>], name: &str) -> Option<&'t str> {
    let plain = statements.iter().filter(|one| !one.action().is_loop());
    let bindings = plain.flat_map(|one| one.descendants()).filter(|node| node.is_binding());
    let mut pairs = Vec::new();
    for (target, value) in bindings.filter_map(|binding| binding.target().zip(binding.value())) {
        if value.is(Kind::List) {
            pairs.extend(target.children().zip(value.children()));
        } else {
            pairs.push((target, value));
        }
    }
    let set_to =
        pairs.iter().find(|(target, _)| target.text() == name).map(|(_, value)| value.text());
    set_to.or(pairs.iter().find(|(_, value)| value.text() == name).map(|(copy, _)| copy.text()))
}

/// The variables that a loop's test holds against a bound, or asks about by themselves.
fn tested_counters(test: Node) -> impl Iterator<Item = Node> {
    let is_counter = move |name: &Node| {
        let comparison = name.parent().filter(|outer| outer.is_comparison());
        *name == test || comparison.and_then(Node::sides).is_some_and(|(left, _)| left == *name)
    };
    test.names().filter(is_counter)
}
