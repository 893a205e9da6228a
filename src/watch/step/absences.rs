//! What never happened in a run, and what an unfinished file does not have yet.

use super::words::quoted;
use super::{Lead, StepKind, WrongStep};
use crate::anatomy::{Anatomy, name_of, owner_of};
use crate::prelude::*;
use crate::watch::outline::{Outline, Purpose, holder_of};
use crate::watch::probes::Role;
use crate::watch::watched::Watched;

/// The search was never entered, or the file has none yet.
pub fn never_starts(watched: &Watched) -> Option<WrongStep> {
    let anatomy = watched.subject.anatomy;
    let unfinished = anatomy.called.iter().copied().find(|&function| is_empty(function));
    let (code, what, lead) = match (unfinished, watched.subject.outlines.first()) {
        (Some(empty), _) => (empty, format!("`{}` has no body yet", name_of(empty)), empty),
        (None, Some(Outline { function, first_calls, .. })) if !first_calls.is_empty() => {
            let what = format!("the run never comes to this call of `{}`", name_of(*function));
            (first_calls[0], what, way_to(watched, first_calls[0]))
        }
        (None, Some(outline @ &Outline { function, .. })) if outline.is_recursive() => {
            let what = format!("`{}` is never called, except by itself", name_of(function));
            (function, what, anatomy.results().pop().unwrap_or(function))
        }
        (None, Some(Outline { choice, .. })) => {
            (choice.looping, "this loop tries no square".into(), way_to(watched, choice.looping))
        }
        (None, None) => {
            let helper = without_recursion(anatomy)?;
            let what = format!("`{}` never calls itself for the next queen", name_of(helper));
            (helper, what, helper.all(Kind::Assignment).next_back().unwrap_or(helper))
        }
    };
    let mut step = StepKind::NeverStarts.at(watched, None, code);
    step.say(format!("the search never starts: {what}"));
    step.suspect([lead, code], "the search would have to start or go on from here");
    Some(step)
}

/// What keeps the run from a piece of code: a test before it, or a function that nothing calls.
fn way_to<'t>(watched: &Watched<'t>, code: Node<'t>) -> Node<'t> {
    let owner = owner_of(code);
    let true_tests = watched.log.events.iter().filter(|event| event.holds == Some(true));
    let mut probes = true_tests.map(|event| event.probe);
    let last_test = probes.rfind(|probe| probe.has_values() && owner_of(probe.node) == owner);
    let unused = owner.filter(|owner| !watched.subject.anatomy.called.contains(owner));
    last_test.map(|probe| probe.node).or(unused).unwrap_or(code)
}

/// A helper with the base case and the loop of a search, in a file without recursion.
fn without_recursion<'t>(anatomy: &Anatomy<'t>) -> Option<Node<'t>> {
    let records =
        |one: Node| one.is(Kind::If) && one.has(Kind::Return) && one.statements().len() > 1;
    let is_shaped_like_search = |function: &Node| {
        let actions = || function.statements().into_iter().map(Node::action);
        Some(*function) != anatomy.entry && actions().any(records) && actions().any(Node::is_loop)
    };
    anatomy.called.iter().copied().find(is_shaped_like_search).filter(|_| anatomy.search.is_none())
}

/// Whether a function holds nothing but a placeholder.
pub fn is_empty(function: Node) -> bool {
    let placeholder = r"^(pass$|\.\.\.$|todo!|unimplemented!|raise NotImplemented)";
    let is_placeholder = |one: &Node| one.fits(placeholder) || one.action().is(Kind::Text);
    function.body().is_some_and(|body| body.is(Kind::Block))
        && function.statements().iter().all(is_placeholder)
}

pub fn missing_base_case(outline: &Outline) -> Option<String> {
    let has_none = outline.is_recursive() && outline.base().is_none();
    has_none.then(|| format!("`{}` has no base case yet", name_of(outline.function)))
}

/// What the safety test lacks, as its text shows.
pub fn gaps_in_test(outline: &Outline) -> Vec<Lead> {
    let (anatomy, mut gaps) = (outline.anatomy, Vec::new());
    for helper in helpers_of_tests(outline) {
        if is_empty(helper) {
            let placeholder = helper.last_statement().unwrap_or(helper);
            gaps.push(Lead::at(placeholder, format!("`{}` has no body yet", name_of(helper))));
        }
        let cuts_short = |end: Node| format!("line {} ends the scan before it is over", end.line());
        gaps.extend(early_ends(helper).map(|end| Lead::at(end, cuts_short(end))));
    }
    if outline.safety_tests().next().is_none() && !outline.choice.is_sifted() {
        let gives_truth = |one: Node| one.has(Kind::Boolean) || one.has(Kind::Binary);
        let mut unused = anatomy.functions.iter().filter(|one| !anatomy.called.contains(one));
        let what = match unused.find(|one| one.all(Kind::Return).any(gives_truth)) {
            Some(&test) => format!("`{}` is never called", name_of(test)),
            None => "nothing tests the square first".into(),
        };
        gaps.push(Lead::at(outline.choice.start.unwrap_or(outline.take), what));
    }
    gaps
}

fn helpers_of_tests<'t>(outline: &Outline<'t>) -> Vec<Node<'t>> {
    outline.safety_tests().flat_map(|test| outline.anatomy.helpers_of(test)).collect()
}

/// The `return`s and `break`s that end a scan whatever it has found.
fn early_ends<'t>(code: Node<'t>) -> impl Iterator<Item = Node<'t>> {
    let unconditional = |statement: Node<'t>| match statement.action() {
        choice if choice.is(Kind::If) => {
            let otherwise = choice.field(&["alternative"]).filter(|one| !one.has(Kind::If))?;
            otherwise.all(Kind::Return).next()
        }
        jump => jump.is_any(&[Kind::Return, Kind::Break]).then_some(jump),
    };
    let scans = code.descendants().filter(|node| node.is_loop());
    scans.flat_map(Node::statements).filter_map(unconditional)
}

/// The scans and the tests of a square that took no part in the whole run.
pub fn idle_in_test(watched: &Watched, outline: &Outline) -> Vec<Lead> {
    // On a tiny board, or in a run that is cut short, even a right scan may have nothing to do.
    let has_depth = watched.recording.positions.iter().any(|one| one.queens.len() >= 2);
    if watched.n < FIRST_REAL_BOARD || watched.log.is_cut || !has_depth {
        return Vec::new();
    }
    let (helpers, looping) = (helpers_of_tests(outline), outline.choice.looping);
    let (mut scans, mut tests) = (Vec::new(), Vec::new());
    for probe in &watched.wired.probes {
        let (code, line) = (probe.node, probe.node.line());
        let is_inline = looping.contains(code) && code.end() <= outline.take.start();
        let refuses_if_true = match probe.role {
            Role::Gate(_, gate) => gate.purpose == Purpose::Safety && !gate.passes_if,
            Role::Test => holder_of(code).is_some_and(|holder| holder.is(Kind::If)),
            _ => false,
        };
        let outcomes: Vec<bool> = watched.log.of(probe).filter_map(|event| event.holds).collect();
        if !is_inline && !helpers.iter().any(|helper| helper.contains(code)) {
            continue;
        } else if matches!(probe.role, Role::Body) && code.is_loop() && outcomes.is_empty() {
            scans.push(Lead::at(code, format!("the scan on line {line} never runs")));
        } else if refuses_if_true && !outcomes.is_empty() && !outcomes.contains(&true) {
            tests.push(Lead::at(code, format!("{} on line {line} is never true", quoted(code))));
        }
    }
    // A scan that never runs explains more than a test that has nothing to find.
    [scans, tests].concat()
}
