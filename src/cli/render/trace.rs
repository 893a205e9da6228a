//! A search, the model's or a file's own, as numbered lines or as JSON events.

use std::io::BufWriter;
use std::ops::ControlFlow::{Break, Continue};

use super::{Text, complain, harmless_json, json, suspects};
use crate::checker::search::{Blocker, Search, Step};
use crate::judge::Judgement;
use crate::prelude::*;
use crate::trace::{self, Totals, Trace, WrongStep};
use crate::watch::{Action, Story};

pub fn print_own(story: &Story, judgement: &Judgement) -> Result<()> {
    let mut text = Text::default();
    text.line(format!("The search of {} for n = {}\n\n step  line", judgement.name, story.n));
    for (index, told) in story.actions.iter().enumerate() {
        let pointer = match story.wrong_action == Some(index) {
            true if story.is_wrong_action_itself() => "  <== the wrong step",
            true => "  <== the wrong step comes after this",
            false => "",
        };
        let (number, margin, action) =
            (index + 1, "  ".repeat(told.queens.len()), in_words(&told.action));
        text.line(format!("{number:>5} {:>5}  {margin}{action}{pointer}", told.line));
    }
    text.line("").line(story.totals());
    if let Some(wrong) = &story.wrong_step {
        suspects::write_step(&mut text, wrong, &judgement.tree);
    }
    Ok(text.print()?)
}

fn in_words(action: &Action) -> String {
    match action {
        Action::Place(at) => format!("place  {at}"),
        Action::Undo(at) => format!("undo   {at}"),
        Action::Reject(at, by) if by.is_empty() => format!("reject {at}  no queen attacks it"),
        Action::Reject(at, by) => {
            format!("reject {at}  attacked by {}", by.iter().map(|one| one.queens[0]).join(", "))
        }
        Action::Solution(board) => format!("solution  {}", board.strings().join(" ")),
    }
}

pub fn print_own_events(story: &Story) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let explanation = story.wrong_step.as_ref().map(|step| step.place.message.as_str());
    for (index, told) in story.actions.iter().enumerate() {
        let mut event = json::of_action(&told.action);
        event["line"] = told.line.into();
        if story.wrong_action == Some(index) {
            event["first_wrong"] = explanation.into();
        }
        writeln!(out, "{}", harmless_json(&event))?;
    }
    if let Some(explanation) = explanation.filter(|_| story.wrong_action.is_none()) {
        complain("note", explanation);
    }
    Ok(out.flush()?)
}

pub fn print_model(model: &Trace) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (first_wrong, mut totals) = (model.first_wrong_step(), Totals::default());
    writeln!(out, "{}\n", model.title())?;
    each_step(model, |number, step, search| {
        totals.add(&step);
        let is_wrong = first_wrong.as_ref().is_some_and(|wrong| wrong.number == number);
        let pointer = if is_wrong { "  <== first wrong step" } else { "" };
        writeln!(out, "{number:>5}  {}{pointer}", trace::line(&step, search))
    })?;

    writeln!(out, "\n{}", totals.sentence())?;
    if let Some(WrongStep { number, explanation }) = first_wrong {
        writeln!(out, "\nThe first wrong step is step {number}.\n{}", explanation.join("\n"))?;
    } else if model.cause.is_some() {
        writeln!(out, "\n{}", trace::NO_WRONG_STEP)?;
    }
    Ok(out.flush()?)
}

pub fn print_model_events(model: &Trace) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let first_wrong = model.first_wrong_step();
    let count = each_step(model, |number, step, _| {
        let mut event = json::of_action(&match step {
            Step::Place(at) => Action::Place(at),
            Step::Undo(at) => Action::Undo(at),
            Step::Reject(at, blockers) => {
                let attack = |by: &Blocker| Attack { queens: [by.queen, at], line: by.line };
                Action::Reject(at, blockers.iter().map(attack).collect())
            }
            Step::Solution(board) => Action::Solution(board),
            // There is no event for a crash, so the events just end there.
            Step::Crash(_) => {
                complain("note", &format!("the search {}", trace::action(&step)));
                return Ok(());
            }
        });
        if let Some(wrong) = first_wrong.as_ref().filter(|wrong| wrong.number == number) {
            event["first_wrong"] = wrong.explanation.join(" ").into();
        }
        writeln!(out, "{event}")
    })?;
    // A search that stops too early has no event to carry the explanation.
    if let Some(wrong) = first_wrong.filter(|wrong| wrong.number > count) {
        complain("note", &wrong.explanation.join(" "));
    }
    Ok(out.flush()?)
}

/// Streams the steps, numbered from 1, until they end or a write fails. Returns their number.
fn each_step(
    model: &Trace,
    mut write: impl FnMut(usize, Step, &Search) -> io::Result<()>,
) -> io::Result<usize> {
    let (mut count, mut result) = (0, Ok(()));
    model.search().run(&mut |step, search| {
        count += 1;
        result = write(count, step, search);
        if result.is_ok() { Continue(()) } else { Break(()) }
    });
    result.map(|()| count)
}
