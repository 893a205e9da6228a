//! The page's data for a learner's own search.

use serde_json::Value;

use super::{Recording, Scene, cells};
use crate::judge::Judgement;
use crate::prelude::*;
use crate::watch::{Action, Closeup, Phase, Reading, StepKind, Story, Told, WrongStep, is_opaque};

pub fn record(judgement: &Judgement, story: &Story) -> Value {
    let (closeup, variables) = (&story.closeup, variables_of(&story.closeup));

    let mut recording = Recording::new(story.n);
    let lines = lines_of(closeup, 0, &[Phase::Trying, Phase::Entered]);
    let mut scene = Scene { cells: draw(story.n, &[], &[]), lines, ..Scene::default() };
    recording.add("start", &scene, None, &[]);
    for (index, told) in story.actions.iter().enumerate() {
        // The wrong step has the line that its explanation speaks of.
        let is_wrong = story.wrong_action == Some(index) && story.is_wrong_action_itself();
        let wrong_step = story.wrong_step.as_ref().filter(|_| is_wrong);
        scene.lines = vec![wrong_step.map_or(told.line, |step| step.place.line)];
        scene.lines.extend(lines_of(closeup, told.round, phases_of(&story.actions[index..])));
        if let Some(reading) = reading_after(story, index) {
            scene.values = values_of(&variables, reading);
        }
        add(&mut recording, &mut scene, story, index);
    }
    scene.lines = lines_of(closeup, 0, &[Phase::Back]);
    recording.add(if story.is_cut { "cut" } else { "end" }, &scene, None, &[]);

    let mut totals = story.totals();
    if !judgement.is_accepted() && judgement.exercise.task != &ONE {
        totals += &format!(" This board has {}.", counted(solution_count(story.n), "solution"));
    }
    let verdict = judgement.headline();
    let remark = (!judgement.is_accepted() && story.wrong_step.is_none())
        .then(|| format!("The verdict is: {verdict}. No wrong step is seen in this run."));
    let first_wrong =
        story.wrong_step.as_ref().map(|step| wrong_step(step, story, &variables, &recording));
    // A page may be handed on, so it does not tell where the file lies.
    let name = Path::new(&judgement.name).file_name().unwrap_or_default();
    let lines = judgement.tree.text().lines().collect_vec();
    recording.finish(json!({
        "title": format!("The search of {} for n = {}", name.display(), story.n),
        "totals": totals,
        "variables": variables,
        "firstWrong": first_wrong,
        "remark": remark,
        "code": { "lines": lines, "idle": closeup.idle_lines },
    }))
}

fn values_of(variables: &[&str], reading: &Reading) -> Vec<String> {
    let value_of = |name: &&str| reading.iter().find(|(own, _)| own == name);
    variables.iter().map(|name| value_of(name).map_or("", |(_, value)| value).into()).collect()
}

fn add(recording: &mut Recording, scene: &mut Scene, story: &Story, index: usize) {
    let Told { action, queens, .. } = &story.actions[index];
    let (kind, square, attackers) = match *action {
        Action::Solution(board) => return recording.add_board(scene, board),
        Action::Place(square) => ("place", square, &queens[..]),
        Action::Reject(square, _) => ("reject", square, &queens[..]),
        Action::Undo(square) => ("undo", square, &[][..]),
    };
    let reason =
        |&queen: &Square| Some((Attack::between(queen, square)?.line, queen, queen.to_string()));
    scene.path = queens.iter().copied().chain((kind == "place").then_some(square)).collect();
    scene.cells = draw(story.n, &scene.path, &left_behind(story, index));
    recording.add(kind, scene, Some(square), &attackers.iter().filter_map(reason).collect_vec());
}

/// The queens that haunt the wrong step, if this action lies between their undo and that step.
fn left_behind(story: &Story, index: usize) -> Vec<Square> {
    let wrong = story.wrong_action.filter(|&wrong| index <= wrong);
    let Some((step, wrong)) = story.wrong_step.as_ref().zip(wrong) else { return Vec::new() };
    let is_undone = |&queen: &Square| {
        let undoes = |told: &Told| matches!(told.action, Action::Undo(square) if square == queen);
        story.actions[..wrong].iter().rposition(undoes).is_some_and(|undo| undo <= index)
    };
    step.left_behind.iter().copied().filter(is_undone).collect()
}

fn draw(n: usize, queens: &[Square], left_behind: &[Square]) -> String {
    let is_attacked = |square| queens.iter().any(|&queen| Attack::between(queen, square).is_some());
    cells(Board::new(n, queens.iter().copied()), left_behind, is_attacked)
}

/// What is no step of the page, such as a square that is never tried, gets a board of its own.
fn wrong_step(step: &WrongStep, story: &Story, variables: &[&str], recording: &Recording) -> Value {
    let number = story.wrong_action.map_or(story.actions.len(), |index| index + 1);
    // A program may die in a round that has made no step yet.
    let last_reading = story.closeup.last_reading.as_ref().filter(|_| step.kind == StepKind::Dies);
    let after = (!story.is_wrong_action_itself()).then(|| {
        json!({
            "cells": draw(story.n, &step.queens, &step.left_behind),
            "square": step.square.map(|square| recording.number(square)),
            "line": step.place.line,
            "values": last_reading.map(|reading| values_of(variables, reading)),
        })
    });
    json!({ "number": number, "explanation": step.place.message, "after": after })
}

/// The parts of its round that belong to the first of these actions.
fn phases_of(actions: &[Told]) -> &'static [Phase] {
    match actions[0].action {
        Action::Reject(..) => &[Phase::Trying, Phase::Entered, Phase::Back],
        Action::Place(_) if actions.get(1).is_some_and(Told::is_solution) => &[Phase::Trying],
        Action::Place(_) => &[Phase::Trying, Phase::Entered],
        Action::Solution(_) => &[Phase::Entered],
        Action::Undo(_) => &[Phase::Back],
    }
}

fn lines_of(closeup: &Closeup, round: usize, phases: &[Phase]) -> Vec<usize> {
    let moments = phases.iter().filter_map(|&phase| closeup.moments.get(&(round, phase)));
    moments.flat_map(|moment| moment.lines.iter().copied()).collect()
}

/// Where an undo is no statement, what it leaves shows at the start of the next round.
fn reading_after(story: &Story, index: usize) -> Option<&Reading> {
    let readings =
        |told: &Told, phase| Some(&story.closeup.moments.get(&(told.round, phase))?.readings);
    let told = &story.actions[index];
    match told.action {
        Action::Reject(..) => readings(told, Phase::Trying)?.first(),
        Action::Place(_) | Action::Solution(_) => readings(told, Phase::Trying)?.last(),
        Action::Undo(_) => readings(told, Phase::Back).and_then(|all| all.last()).or_else(|| {
            let next = story.actions[index..].iter().find(|later| later.round > told.round)?;
            readings(next, Phase::Trying)?.first()
        }),
    }
}

/// In the order of their first reading. A number that never changes, such as n, is left out.
fn variables_of(closeup: &Closeup) -> Vec<&str> {
    let pairs = closeup.moments.values().flat_map(|one| &one.readings).flatten().collect_vec();
    let is_telling = |name: &&str| {
        let mut values = pairs.iter().filter(|(own, _)| own == name).map(|(_, value)| value);
        values.clone().any(|value| !is_opaque(value))
            && !values.all_equal_value().is_ok_and(|value| value.parse::<f64>().is_ok())
    };
    pairs.iter().map(|(name, _)| name.as_str()).unique().filter(is_telling).collect()
}
