//! What never happened in a run, and what an unfinished file does not have yet.

use super::words::quoted;
use super::{StepKind, WrongStep};
use crate::anatomy::{Anatomy, name_of, owner_of};
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::syntax::{Kind, Node, regex};
use crate::watch::leads::Lead;
use crate::watch::outline::{Outline, Purpose, Style, holder_of};
use crate::watch::probes::Role;
use crate::watch::watched::Watched;

pub const NO_SEARCH: &str = "no loop was found that tries squares and takes them";

/// The search was never entered, or the file has none yet.
pub fn never_starts(watched: &Watched) -> Option<WrongStep> {
    let anatomy = &watched.wired.anatomy;
    let unfinished = anatomy.called.iter().copied().find(|&function| is_empty(function));
    let (code, what, lead) = match (unfinished, watched.wired.outlines.first()) {
        (Some(empty), _) => (empty, format!("`{}` has no body yet", name_of(empty)), empty),
        (None, Some(Outline { style: Style::Recursive, function, first_calls, .. })) => {
            let name = name_of(*function);
            if let Some(&call) = first_calls.first() {
                (
                    call,
                    format!("the run never comes to this call of `{name}`"),
                    way_to(watched, call),
                )
            } else {
                let caller = anatomy.results().pop().unwrap_or(*function);
                (*function, format!("`{name}` is never called, except by itself"), caller)
            }
        }
        (None, Some(Outline { choice, .. })) => {
            let what = "this loop tries no square".to_owned();
            (choice.looping, what, way_to(watched, choice.looping))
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

/// What keeps the run from a piece of code: a test before it, or else a function that nothing calls.
fn way_to<'t>(watched: &Watched<'_, 't>, code: Node<'t>) -> Node<'t> {
    let owner = owner_of(code);
    let mut latest_first = watched.log.events.iter().rev();
    let last_test = latest_first.find(|event| {
        let probe = &watched.wired.probes[event.probe];
        probe.is_atom() && event.holds == Some(true) && owner_of(probe.node) == owner
    });
    let unused = owner.filter(|owner| !watched.wired.anatomy.called.contains(owner));
    last_test.map(|event| watched.node(event.probe)).or(unused).unwrap_or(code)
}

/// A helper that has a base case and a loop, as a search has, in a file where no function calls itself.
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
    let placeholder = regex(r"^(pass$|\.\.\.$|todo!|unimplemented!|raise NotImplemented)");
    let is_placeholder =
        |one: &Node| placeholder.is_match(one.text()) || one.action().is(Kind::Text);
    function.body().is_some_and(|body| body.is(Kind::Block))
        && function.statements().iter().all(is_placeholder)
}

pub fn missing_base_case(outline: &Outline) -> Option<String> {
    let has_none = outline.style == Style::Recursive && outline.base().is_none();
    has_none.then(|| format!("`{}` has no base case yet", name_of(outline.function)))
}

/// What the safety test lacks, as its text shows.
pub fn gaps_in_test<'t>(anatomy: &Anatomy<'t>, outline: &Outline<'t>) -> Vec<Lead> {
    let mut gaps = Vec::new();
    for helper in outline.safety_tests().flat_map(|test| anatomy.helpers_of(test)) {
        if is_empty(helper) {
            let placeholder = helper.last_statement().unwrap_or(helper);
            gaps.push(Lead::at(placeholder, format!("`{}` has no body yet", name_of(helper))));
        }
        let cuts_short = |end: Node| format!("line {} ends the scan before it is over", end.line());
        gaps.extend(early_ends(helper).map(|end| Lead::at(end, cuts_short(end))));
    }
    let may_sift = outline.choice.mask().is_some() || outline.choice.is_sifted();
    if outline.safety_tests().next().is_none() && !may_sift {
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

/// The `return`s and `break`s that end a scan whatever it has found.
fn early_ends<'t>(code: Node<'t>) -> impl Iterator<Item = Node<'t>> {
    let unconditional = |statement: Node<'t>| match statement.action() {
        choice if choice.is(Kind::If) => {
            let otherwise = choice.field(&["alternative"]).filter(|one| !one.has(Kind::If))?;
            otherwise.all(Kind::Return).next()
        }
        jump => matches!(jump.kind(), Kind::Return | Kind::Break).then_some(jump),
    };
    let scans = code.descendants().filter(|node| node.is_loop());
    scans.flat_map(Node::statements).filter_map(unconditional)
}

/// The scans and the tests of a square that took no part in the whole run.
pub fn idle_in_test<'t>(watched: &Watched<'_, 't>, outline: &Outline<'t>) -> Vec<Lead> {
    // On a tiny board, or in a run that is cut short, even a right scan may have nothing to do.
    let has_depth = watched.recording.positions.iter().any(|one| one.queens.len() >= 2);
    if watched.n < FIRST_REAL_BOARD || watched.log.is_cut || !has_depth {
        return Vec::new();
    }
    let (anatomy, looping) = (&watched.wired.anatomy, outline.choice.looping);
    let helpers: Vec<Node> =
        outline.safety_tests().flat_map(|test| anatomy.helpers_of(test)).collect();
    let (mut scans, mut tests) = (Vec::new(), Vec::new());
    for (number, probe) in watched.wired.probes.iter().enumerate() {
        let (code, line) = (probe.node, probe.node.line());
        let is_inline = looping.contains(code) && code.end() <= outline.take.start();
        let refuses_if_true = match probe.role {
            Role::Gate(gate) => gate.purpose == Purpose::Safety && !gate.passes_if,
            Role::Test => holder_of(code).is_some_and(|holder| holder.is(Kind::If)),
            _ => false,
        };
        let outcomes = watched.outcomes_of(number);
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
