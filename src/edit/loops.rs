//! Loops that never end, and loops that should not be there.

use super::layout::{indented, unindented};
use super::{Editor, Reason, reason};
use crate::anatomy::{changed_variable, is_changed_in};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node, apply_within};

const STUCK: Reason =
    reason(Cause::EndlessLoop, 0, "nothing in this loop changes what its test looks at");
const HALF_STUCK: Reason =
    reason(Cause::WrongVariable, 1, "one of the variables that this loop tests never moves");
const LOOP_TOO_MANY: Reason = reason(
    Cause::RowStep,
    1,
    "each level of the recursion decides one row, and this loop makes it try others too",
);
const NOT_RESET: Reason =
    reason(Cause::WrongVariable, 0, "this scan starts where the one before it stopped");
const SKIPS_STEP: Reason =
    reason(Cause::EndlessLoop, 0, "this jumps over the step that moves the loop on");
const LEFTOVER: Reason = reason(Cause::Misplaced, 2, "this loop repeats its body for nothing");
const UNSIGNED: Reason = reason(
    Cause::UnsignedCountdown,
    0,
    "an unsigned number is never below 0, so this test cannot end the loop",
);

impl<'t> Editor<'_, 't> {
    pub(super) fn loops(&mut self) {
        let anatomy = self.anatomy;
        for the_loop in anatomy.all(Kind::While) {
            self.make_it_move(the_loop);
            self.stop_at_zero(the_loop);
            self.start_afresh(the_loop);
            self.step_before_continue(the_loop);
        }
        for the_loop in anatomy.all_of([Kind::While, Kind::ForEach]) {
            self.remove_loop(the_loop);
        }
    }

    fn make_it_move(&mut self, the_loop: Node<'t>) {
        let Some((test, last)) = the_loop.condition().zip(the_loop.last_statement()) else {
            return;
        };
        let is_stuck = |name: &Node| !is_changed_in(the_loop, name.text());
        let stuck: Vec<Node> = tested_counters(test).filter(is_stuck).collect();
        let nothing_moves = test.all(Kind::Name).all(|name| is_stuck(&name));
        let reason = if nothing_moves && !test.has(Kind::Call) { STUCK } else { HALF_STUCK };

        // The header steps other variables than those that it tests.
        let is_step = |part: &Node| ["update", "increment"].contains(&part.field_name());
        let steps = the_loop.children().filter(is_step).flat_map(Node::descendants);
        let strays = steps.filter_map(changed_variable).filter(|name| !test.mentions(name.text()));
        let rename = |(stray, name): (Node, &Node)| Change::replace(stray.span(), name.text());
        self.add(test, strays.zip(&stuck).map(rename), reason).family = "renamed steps".into();

        let variables = &self.anatomy.variables;
        for counter in stuck.iter().filter(|name| variables.is_number(name.text())) {
            let name = counter.text();
            let step = match counter.parent().map_or("", Node::operator_text) {
                ">" | ">=" => Some("-="),
                "<" | "<=" => Some("+="),
                _ => None,
            };
            if let Some(step) = step {
                let insertion = self.insert_after(last, &self.ended(&format!("{name} {step} 1")));
                self.add(test, [insertion], reason).family =
                    format!("steps of {}", the_loop.start());
            }
            // A loop over bits has to take out the one that it has just picked.
            let pick = the_loop.statements().into_iter().find(|one| one.mentions(name));
            if let Some((pick, bit)) = pick.zip(pick.and_then(Node::first_name)) {
                let removal = self.ended(&format!("{name} ^= {}", bit.text()));
                self.add(test, [self.insert_after(pick, &removal)], reason);
            }
        }
    }

    /// A `continue` jumps over the step at the end of the body.
    fn step_before_continue(&mut self, the_loop: Node) {
        let Some((test, step)) = the_loop.condition().zip(the_loop.last_statement()) else {
            return;
        };
        let counter = changed_variable(step.action()).filter(|_| !step.action().is(Kind::Call));
        if !counter.is_some_and(|counter| test.mentions(counter.text())) {
            return;
        }
        let is_own = |jump: &Node| jump.ancestors().find(|outer| outer.is_loop()) == Some(the_loop);
        for jump in the_loop.all(Kind::Continue).filter(is_own).filter_map(Node::statement) {
            let has_stepped = jump.earlier_siblings().any(|one| one.compact() == step.compact());
            if jump.has_parent(Kind::Block) && !has_stepped {
                self.add(jump, [self.insert_before(jump, step.text())], SKIPS_STEP);
            }
        }
    }

    /// A scan that goes on from where an earlier one stopped gets that one's start, or a saved copy.
    fn start_afresh(&mut self, scan: Node<'t>) {
        let Some((test, statement)) = scan.condition().zip(scan.statement()) else { return };
        let earlier: Vec<Node> = statement.earlier_siblings().collect();
        let mut resets = Vec::new();
        for name in tested_counters(test).map(Node::text) {
            let last_change =
                earlier.iter().find(|one| is_changed_in(**one, name) || declares(**one, name));
            if last_change.is_some_and(|one| one.action().is_loop()) && !declares(scan, name) {
                let start = starting_value(&earlier, name);
                resets.extend(start.map(|value| self.ended(&format!("{name} = {value}"))));
            }
        }
        if !resets.is_empty() {
            let insertion = self.insert_before(statement, &resets.join("\n"));
            self.add(test, [insertion], NOT_RESET);
        }
    }

    /// Leaves a countdown before it would go below 0, in a language where that is a crash.
    fn stop_at_zero(&mut self, the_loop: Node) {
        let can_underflow = self.language.messages.overflow.is_some();
        let Some(test) = the_loop.condition().filter(|_| can_underflow) else { return };
        let bounds: Vec<Node> =
            test.descendants().filter(|part| part.matches("$A >= 0").is_some()).collect();
        let counts_down = |statement: &Node| statement.action().matches("$A -= 1").is_some();
        let step = the_loop.statements().into_iter().find(counts_down);
        let Some((&first, step)) = bounds.first().zip(step) else { return };

        let at_zero: Vec<String> =
            bounds.iter().map(|one| one.text().replace(">=", "==")).collect();
        let exit = format!("if {} {{\n    break;\n}}", at_zero.join(" || "));
        let function = the_loop.enclosing(Kind::Function).map_or("", Node::text);
        let rarity = if function.contains(" as i") { 6 } else { 0 };
        self.add(first, [self.insert_before(step, &exit)], UNSIGNED.at_rarity(rarity));
    }

    /// Leaves the body, with another variable in the place of the loop's counter.
    fn remove_loop(&mut self, the_loop: Node<'t>) {
        let (anatomy, statements) = (self.anatomy, the_loop.statements());
        let Some((&first, &last)) = statements.first().zip(statements.last()) else { return };
        let Some(body) = the_loop.body() else { return };
        let header = the_loop.children().find(|&part| part != body);
        let counter = header.and_then(Node::first_name).map_or("", Node::text);
        let loops = anatomy.search.as_ref().map_or(&[][..], |search| &search.loops);
        let (names, reason) = if loops.len() > 1 && loops.contains(&the_loop) {
            (anatomy.variables.numbers_at(the_loop.statement().unwrap_or(the_loop)), LOOP_TOO_MANY)
        } else if !body.mentions(counter) {
            (vec![counter], LEFTOVER)
        } else {
            return;
        };
        for name in names.into_iter().take(4) {
            let uses = body.all(Kind::Name).filter(|used| used.text() == counter);
            let renames = uses.map(|used| Change::replace(used.span(), name));
            let text = apply_within(body.tree.text(), first.start()..last.end(), renames);
            let text = indented(&unindented(&text, first), the_loop.indentation());
            let edit = self.add(the_loop, [Change::replace(the_loop.span(), text)], reason);
            edit.spot.end = edit.spot.end.min(the_loop.tree.line_span(the_loop.line()).end);
        }
    }
}

fn declares(code: Node, name: &str) -> bool {
    code.all(Kind::Declarator)
        .any(|declarator| declarator.declared_names().iter().any(|one| one.text() == name))
}

/// What `name` was set to outside the loops among `statements`, or the variable that saved it.
fn starting_value<'t>(statements: &[Node<'t>], name: &str) -> Option<&'t str> {
    let plain =
        statements.iter().filter(|one| !one.action().is_loop()).flat_map(|one| one.descendants());
    let bindings = plain.filter(|node| matches!(node.kind(), Kind::Assignment | Kind::Declarator));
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
        let comparison = name
            .parent()
            .filter(|outer| ["<", "<=", ">", ">=", "!=", "!=="].contains(&outer.operator_text()));
        *name == test || comparison.and_then(Node::sides).is_some_and(|(left, _)| left == *name)
    };
    test.all(Kind::Name).filter(is_counter)
}
