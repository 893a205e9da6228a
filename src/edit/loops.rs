//! Loops that never end, loops that should not be there, and scans that go the wrong way or are missing.

use super::layout::{at_margin, indented};
use super::names::indices_of;
use super::{Editor, Reason, reason};
use crate::anatomy::{Usage, changed_variable, is_changed_in};
use crate::checker::{Cause, Part};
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
const WRONG_WAY: Reason = reason(
    Cause::WrongOperator,
    4,
    "this scan looks in a direction in which no queen stands yet, or that another covers",
);
const MISSING_SCAN: Reason =
    reason(Cause::LeakyTest, 8, "the scans end here, and one direction has not been looked in");

impl<'t> Editor<'_, 't> {
    pub(super) fn loops(&mut self) {
        let anatomy = self.anatomy;
        for the_loop in anatomy.all(Kind::While) {
            self.make_it_move(the_loop);
            self.stop_at_zero(the_loop);
            self.start_afresh(the_loop);
            self.step_before_continue(the_loop);
        }
        for the_loop in anatomy.all(Kind::While).chain(anatomy.all(Kind::ForEach)) {
            self.remove_loop(the_loop);
        }
        let is_scan = |statement: &Node| {
            let is_compound = statement.action().is_loop() || statement.action().is(Kind::If);
            is_compound && anatomy.part_of(*statement) == Some(Part::SafetyTest)
        };
        anatomy.statements().filter(is_scan).for_each(|scan| self.mirror(scan));
    }

    fn make_it_move(&mut self, the_loop: Node<'t>) {
        let (Some(test), Some(&last)) = (the_loop.condition(), the_loop.statements().last()) else {
            return;
        };
        let stuck: Vec<Node> =
            tested_counters(test).filter(|name| !is_changed_in(the_loop, name.text())).collect();
        let nothing_moves = test.all(Kind::Name).all(|name| !is_changed_in(the_loop, name.text()));
        let reason =
            if nothing_moves && test.all(Kind::Call).count() == 0 { STUCK } else { HALF_STUCK };

        // The header steps other variables than those that it tests.
        let steps =
            the_loop.children().filter(|part| ["update", "increment"].contains(&part.field_name()));
        let stepped = steps.flat_map(Node::descendants).filter_map(changed_variable);
        let strays = stepped.filter(|name| !test.mentions(name.text()));
        let renames: Vec<Change> = strays
            .zip(&stuck)
            .map(|(stray, name)| Change::replace(stray.span(), name.text()))
            .collect();
        self.add(test, renames, reason).family = "renamed steps".into();

        for name in
            stuck.iter().filter(|name| self.anatomy.variables.usage(name.text()) == Usage::Number)
        {
            let operator = name.parent().map_or("", Node::operator_text);
            let steps = match operator {
                ">" | ">="
                    if name
                        .parent()
                        .and_then(Node::sides)
                        .is_some_and(|(left, _)| left == *name) =>
                {
                    vec!["-= 1".to_owned()]
                }
                "<" | "<=" => vec!["+= 1".to_owned()],
                _ => Vec::new(),
            };
            for step in steps {
                let insertion =
                    self.insert_after(last, &self.ended(&format!("{} {step}", name.text())));
                self.add(test, vec![insertion], reason).family =
                    format!("steps of {}", the_loop.start());
            }
            // A loop over bits has to take out the one that it has just picked.
            let pick = the_loop.statements().into_iter().find(|one| one.mentions(name.text()));
            if let Some((pick, bit)) =
                pick.and_then(|pick| Some((pick, pick.all(Kind::Name).next()?)))
            {
                let insertion = self
                    .insert_after(pick, &self.ended(&format!("{} ^= {}", name.text(), bit.text())));
                self.add(test, vec![insertion], reason);
            }
        }
    }

    /// A `continue` jumps over the step at the end of the body.
    fn step_before_continue(&mut self, the_loop: Node) {
        let is_tested = |step: &Node| {
            let counter = changed_variable(step.action()).filter(|_| {
                step.action().is(Kind::Assignment) || step.action().is(Kind::Increment)
            });
            counter
                .zip(the_loop.condition())
                .is_some_and(|(counter, test)| test.mentions(counter.text()))
        };
        let Some(step) = the_loop.statements().pop().filter(is_tested) else { return };
        let jumps = the_loop
            .all(Kind::Continue)
            .filter(|jump| jump.ancestors().find(|outer| outer.is_loop()) == Some(the_loop));
        for jump in jumps.filter_map(Node::statement).filter(|jump| jump.has_parent(Kind::Block)) {
            if jump.earlier_siblings().all(|earlier| earlier.compact() != step.compact()) {
                let insertion = self.insert_before(jump, step.text());
                self.add(jump, vec![insertion], SKIPS_STEP);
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
                resets.extend(
                    starting_value(&earlier, name)
                        .map(|value| self.ended(&format!("{name} = {value}"))),
                );
            }
        }
        if !resets.is_empty() {
            let insertion = self.insert_before(statement, &resets.join("\n"));
            self.add(test, vec![insertion], NOT_RESET);
        }
    }

    /// Leaves a countdown before it would go below 0, in a language where that is a crash.
    fn stop_at_zero(&mut self, the_loop: Node) {
        let Some(test) = the_loop.condition().filter(|_| self.language.messages.overflow.is_some())
        else {
            return;
        };
        let counters: Vec<Node> =
            test.descendants().filter(|part| part.matches("$A >= 0").is_some()).collect();
        let at_zero: Vec<String> =
            counters.iter().map(|test| test.text().replace(">=", "==")).collect();
        let counts_down = |statement: &&Node| statement.action().matches("$A -= 1").is_some();
        let is_signed = the_loop
            .enclosing(Kind::Function)
            .is_some_and(|function| function.text().contains(" as i"));
        if let (Some(&first), Some(&step)) =
            (counters.first(), the_loop.statements().iter().find(counts_down))
        {
            let exit = format!("if {} {{\n    break;\n}}", at_zero.join(" || "));
            self.add(
                first,
                vec![self.insert_before(step, &exit)],
                UNSIGNED.at_rarity(if is_signed { 6 } else { 0 }),
            );
        }
    }

    fn remove_loop(&mut self, the_loop: Node<'t>) {
        let statements = the_loop.statements();
        let (Some(&first), Some(&last), Some(body)) =
            (statements.first(), statements.last(), the_loop.body())
        else {
            return;
        };
        let header = the_loop.children().find(|&part| part != body);
        let counter = header.and_then(|part| part.all(Kind::Name).next()).map_or("", Node::text);
        let loops = self.anatomy.search.as_ref().map_or(&[][..], |search| &search.loops);
        let (names, reason) = if loops.len() > 1 && loops.contains(&the_loop) {
            (
                self.anatomy
                    .variables
                    .visible_as(Usage::Number, the_loop.statement().unwrap_or(the_loop)),
                LOOP_TOO_MANY,
            )
        } else if !body.mentions(counter) {
            (vec![counter], LEFTOVER)
        } else {
            return;
        };
        for name in names.into_iter().take(4) {
            let uses = body.all(Kind::Name).filter(|used| used.text() == counter);
            let renames = uses.map(|used| Change::replace(used.span(), name));
            let text = apply_within(body.tree.text(), first.start()..last.end(), renames);
            let text = text.trim_end().replace(&format!("\n{}", first.indentation()), "\n");
            let edit = self.replace(the_loop, indented(&text, the_loop.indentation()), reason);
            edit.spot.end = edit.spot.end.min(the_loop.tree.line_span(the_loop.line()).end);
            edit.family.clear();
        }
    }

    /// Turns a scan round along one axis, in place or as a second scan.
    fn mirror(&mut self, scan: Node<'t>) {
        let Some(indices) = scan.all(Kind::Index).find_map(indices_of) else { return };
        // A `while` has its starting square set by the statements above it.
        let earlier = scan.earlier_siblings();
        let sets_start = |one: &Node| {
            one.action().body().is_none()
                && one.all(Kind::Name).any(|name| scan.mentions(name.text()))
        };
        let first = earlier
            .take_while(sets_start)
            .take(2)
            .last()
            .filter(|_| scan.action().is(Kind::While))
            .unwrap_or(scan);

        for (axis, size) in
            indices.into_iter().zip(std::iter::repeat(self.sizes_at(scan).into_iter().next()))
        {
            let (Some(name), Some(size)) = (axis.all(Kind::Name).next(), size) else { continue };
            let nodes = scan
                .tree
                .root()
                .descendants()
                .filter(|node| (first.start()..scan.end()).contains(&node.start()));
            let flips: Vec<Change> =
                nodes.filter_map(|node| flip(node, name.text(), &size)).collect();
            let mirrored = apply_within(scan.tree.text(), first.start()..scan.end(), flips.clone());
            if flips.len() < 2 || mirrored == at_margin(first, scan) {
                continue;
            }
            self.add(scan.action().condition().unwrap_or(scan), flips, WRONG_WAY);
            let copy = mirrored.trim_end().replace(&format!("\n{}", first.indentation()), "\n");
            // The copy reuses the variables that the first scan declared.
            let copy = if first.is(Kind::Declaration) {
                copy.replace("\nint ", "\n").replacen("int ", "", 1)
            } else {
                copy
            };
            let insertion = self.insert_after(scan, &copy);
            self.add(scan, vec![insertion], MISSING_SCAN).spot =
                scan.tree.line_span(scan.last_line());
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

/// The change that makes this node of a scan move `name` the other way, if it moves or bounds it.
fn flip(node: Node, name: &str, size: &str) -> Option<Change> {
    let operator = node.operator()?;
    let first_name = node.all(Kind::Name).next()?.text();
    let is_start = node.parent().and_then(Node::target).is_some_and(|target| target.text() == name);
    let opposites =
        [("+", "-"), ("-", "+"), ("++", "--"), ("--", "++"), ("+=", "-="), ("-=", "+=")];
    match (operator.text(), node.sides()) {
        _ if first_name != name && !is_start => None,
        (">=", Some((_, bound))) if bound.text() == "0" => {
            Some(Change::replace(operator.start()..bound.end(), format!("< {size}")))
        }
        ("<", Some((_, bound))) if node.is(Kind::Binary) => {
            Some(Change::replace(operator.start()..bound.end(), ">= 0"))
        }
        (own, _) => opposites
            .iter()
            .find(|(from, _)| *from == own)
            .map(|(_, to)| Change::replace(operator.span(), *to)),
    }
}
