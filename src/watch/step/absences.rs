//! What never happened in a run, and what an unfinished file does not have yet.

use super::words::quoted;
use super::{Kind as StepKind, Lead, WrongStep};
use crate::anatomy::{name_of, owner_of};
use crate::checker::Part;
use crate::syntax::{Kind, Node};
use crate::watch::Followed;
use crate::watch::outline::{Outline, Purpose, Style, holder_of};
use crate::watch::probes::Role;
use crate::watch::watched::Watched;

pub const NO_SEARCH: &str =
    "no function calls itself inside a loop, and no loop was seen to test and add queens";

/// The search was never entered, or the file has none yet.
pub fn never_starts(watched: &Watched) -> Followed<WrongStep> {
    let anatomy = &watched.wired.anatomy;
    let unfinished = anatomy.called.iter().find(|&&function| is_empty(function));
    let (code, what, lead) = match (watched.wired.outlines.first(), unfinished) {
        (_, Some(&empty)) => (empty, format!("`{}` has no body yet", name_of(empty)), empty),
        (Some(outline), _) if outline.style == Style::Recursive => {
            let name = name_of(outline.function);
            match outline.first_calls.first() {
                Some(&call) => (
                    call,
                    format!("the run never comes to this call of `{name}`"),
                    way_to(watched, call),
                ),
                None => {
                    let caller = anatomy.results().pop().unwrap_or(outline.function);
                    (
                        outline.function,
                        format!("`{name}` is never called, except by itself"),
                        caller,
                    )
                }
            }
        }
        (Some(outline), _) => (
            outline.choice.looping,
            "this loop never comes to its test".into(),
            outline.choice.looping,
        ),
        (None, _) => {
            let helper = without_recursion(watched).ok_or(NO_SEARCH)?;
            let what = format!(
                "`{}` never calls itself, so nothing goes on to the next queen",
                name_of(helper)
            );
            (helper, what, helper.all(Kind::Assignment).next_back().unwrap_or(helper))
        }
    };
    let place = Lead::at(code, format!("The search never starts: {what}."));
    let leads = vec![Lead::at(lead, "the search would have to start or go on from here")];
    Ok(WrongStep { leads, ..WrongStep::new(watched, StepKind::NeverStarts, None, place) })
}

/// What keeps the run from a call: a function that nothing calls, or else the test before it.
fn way_to<'t>(watched: &Watched<'_, 't>, call: Node<'t>) -> Node<'t> {
    let owner = owner_of(call);
    let mut probes =
        watched.log.events.iter().rev().map(|event| &watched.wired.probes[event.probe]);
    let last_test = probes.find(|probe| probe.is_atom() && owner_of(probe.node) == owner);
    last_test.map_or(owner.unwrap_or(call), |probe| probe.node)
}

/// A helper that has a base case and a loop, as a search has, in a file where no function calls itself.
fn without_recursion<'t>(watched: &Watched<'_, 't>) -> Option<Node<'t>> {
    let anatomy = &watched.wired.anatomy;
    let is_shaped_like_search = |function: &Node| {
        let statements: Vec<Node> = function.statements().into_iter().map(Node::action).collect();
        let records = |first: &Node| {
            first.is(Kind::If) && first.has(Kind::Return) && first.statements().len() > 1
        };
        statements.iter().any(records) && statements.iter().any(|one| one.is_loop())
    };
    let helpers =
        anatomy.called.iter().copied().filter(|&function| Some(function) != anatomy.entry);
    helpers.into_iter().find(is_shaped_like_search).filter(|_| anatomy.search.is_none())
}

/// Whether a function holds nothing but a placeholder.
pub fn is_empty(function: Node) -> bool {
    let is_placeholder = |statement: &Node| {
        let text = statement.text();
        ["pass", "..."].contains(&text)
            || statement.action().is(Kind::Text)
            || ["todo!", "unimplemented!", "raise NotImplemented"]
                .iter()
                .any(|start| text.starts_with(start))
    };
    function.body().is_some_and(|body| body.is(Kind::Block))
        && function.statements().iter().all(is_placeholder)
}

/// The functions of the file that this code calls, and those that they call.
pub fn helpers_of<'t>(watched: &Watched<'_, 't>, code: Node<'t>) -> Vec<Node<'t>> {
    let called_in = |code: Node<'t>| {
        code.all(Kind::Call).filter_map(|call| watched.wired.anatomy.callee_of(call))
    };
    let direct: Vec<Node> = called_in(code).collect();
    let further = direct.iter().flat_map(|&helper| called_in(helper));
    direct.iter().copied().chain(further).collect()
}

/// Whether this code helps to decide if a square is safe.
fn is_in_test(watched: &Watched, outline: &Outline, code: Node) -> bool {
    let mut helpers = outline.safety_tests().flat_map(|test| helpers_of(watched, test));
    let looping = outline.choice.looping;
    let is_inline = looping.contains(code) && looping != code && code.end() <= outline.take.start();
    is_inline || helpers.any(|helper| helper.contains(code))
}

/// A part of the safety test that takes no part in the run, with a sentence that says so.
pub fn idle_in_test(watched: &Watched, outline: &Outline) -> Vec<Lead> {
    let anatomy = &watched.wired.anatomy;
    let mut idle = Vec::new();
    for helper in outline
        .safety_tests()
        .flat_map(|test| helpers_of(watched, test))
        .filter(|&one| is_empty(one))
    {
        idle.push(Lead::at(helper, format!("`{}` has no body yet", name_of(helper))));
    }
    if outline.safety_tests().next().is_none() && outline.choice.mask().is_none() {
        let gives_truth = |function: &&Node| {
            function.all(Kind::Return).any(|one| one.has(Kind::Boolean) || one.has(Kind::Binary))
        };
        let unused =
            anatomy.functions.iter().filter(|one| !anatomy.called.contains(one)).find(gives_truth);
        let remark = unused.map_or(String::new(), |&helper| {
            format!(", and `{}` is never called", name_of(helper))
        });
        let first = outline.choice.start.unwrap_or(outline.take);
        idle.push(Lead::at(first, format!("nothing tests the square first{remark}")));
    }
    // On a tiny board, or in a run that is cut short, even a right scan may have nothing to do.
    if watched.n < 4
        || watched.log.is_cut
        || watched.recording.positions.iter().all(|one| one.queens.len() < 2)
    {
        return idle;
    }
    let probes = watched
        .wired
        .probes
        .iter()
        .enumerate()
        .filter(|(_, probe)| is_in_test(watched, outline, probe.node));
    for (number, probe) in probes {
        let line = probe.node.line();
        let is_condition = holder_of(probe.node).is_some_and(|holder| holder.is(Kind::If));
        let refuses_if_true = matches!(probe.role, Role::Gate(gate) if gate.purpose == Purpose::Safety && !gate.passes_if);
        let is_never_true = watched.has_seen(number, None) && !watched.has_seen(number, Some(true));
        match probe.role {
            Role::Body if probe.node.is_loop() && !watched.has_seen(number, None) => {
                idle.push(Lead::at(probe.node, format!("the scan on line {line} never runs")));
            }
            Role::Test | Role::Gate(_)
                if is_never_true
                    && (refuses_if_true || (is_condition && matches!(probe.role, Role::Test))) =>
            {
                idle.push(Lead::at(
                    probe.node,
                    format!("{} on line {line} is never true", quoted(probe.node)),
                ));
            }
            _ => {}
        }
    }
    // A scan that never runs explains more than a test that has nothing to find.
    idle.sort_by_key(|lead| lead.message.ends_with("never true"));
    idle
}

/// A sentence on the parts that a recursive search does not have at all.
pub fn missing_base_case(outline: &Outline) -> Option<(Part, String)> {
    let has_none =
        outline.style == Style::Recursive && outline.gates_for(Purpose::Base).next().is_none();
    has_none
        .then(|| (Part::BaseCase, format!("`{}` has no base case yet", name_of(outline.function))))
}
