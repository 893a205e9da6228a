//! `nqueens trace FILE`

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use super::own_file;
use super::reading::Reading;
use super::render::text::{Text, complain};
use super::render::{json, step};
use crate::checker::board::Attack;
use crate::judge::Judgement;
use crate::watch::{self, Action, Story};

pub fn follow(
    path: &Path,
    reading: &Reading,
    n: Option<usize>,
    is_for_page: bool,
) -> Result<(Judgement, Story)> {
    let (judgement, options) = own_file::judge(path, reading)?;
    if let Some((own, asked)) = judgement.exercise.fixed_size.zip(n) {
        ensure!(own == asked, "the program ignores n, and always solves n = {own}");
    }
    let story = watch::story(&judgement, &options, n, is_for_page)?;
    let story = story.map_err(|reason| anyhow!("its search cannot be followed: {reason}"))?;
    if story.is_cut {
        complain("note", "the search goes on, but its recording ends here");
    }
    Ok((judgement, story))
}

pub fn print_story(story: &Story, judgement: &Judgement) -> io::Result<()> {
    let mut text = Text::default();
    text.line(format!("The search of {} for n = {}\n\n step  line", judgement.name, story.n));
    let pointer = if story.is_wrong_action_itself() {
        "  <== the wrong step"
    } else {
        "  <== the wrong step comes after this"
    };
    for (index, told) in story.actions.iter().enumerate() {
        let pointer = if story.wrong_action == Some(index) { pointer } else { "" };
        let (number, margin) = (index + 1, "  ".repeat(told.depth));
        text.line(format!(
            "{number:>5} {:>5}  {margin}{}{pointer}",
            told.line,
            in_words(&told.action)
        ));
    }
    text.line(format!("\n{}", story.totals()));
    if let Some(wrong) = &story.wrong_step {
        step::write(&mut text, wrong, &judgement.tree);
    }
    text.print()
}

fn in_words(action: &Action) -> String {
    match action {
        Action::Place(square) => format!("place  {square}"),
        Action::Undo(square) => format!("undo   {square}"),
        Action::Reject(square, attacks) if attacks.is_empty() => {
            format!("reject {square}  no queen attacks it")
        }
        Action::Reject(square, attacks) => {
            let attackers: Vec<String> =
                attacks.iter().map(|one| one.queens[0].to_string()).collect();
            format!("reject {square}  attacked by {}", attackers.join(", "))
        }
        Action::Solution(board) => format!("solution  {}", board.strings().join(" ")),
    }
}

pub fn print_events(story: &Story) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let explanation = story.wrong_step.as_ref().map(|step| step.place.message.as_str());
    for (index, told) in story.actions.iter().enumerate() {
        let mut event = event(&told.action);
        event["line"] = told.line.into();
        if story.wrong_action == Some(index) {
            event["first_wrong"] = explanation.into();
        }
        writeln!(out, "{}", super::render::text::harmless_json(&event))?;
    }
    if let Some(explanation) = explanation.filter(|_| story.wrong_action.is_none()) {
        complain("note", explanation);
    }
    out.flush()
}

fn event(action: &Action) -> Value {
    let by = |attack: &Attack| json!({ "line": attack.line.name(), "queen": json::square(attack.queens[0]) });
    match action {
        Action::Place(at) => json!({ "event": "place", "row": at.row, "col": at.col }),
        Action::Undo(at) => json!({ "event": "undo", "row": at.row, "col": at.col }),
        Action::Reject(at, attacks) => {
            json!({ "event": "reject", "row": at.row, "col": at.col, "by": attacks.iter().map(by).collect::<Value>() })
        }
        Action::Solution(board) => json!({ "event": "solution", "board": board.strings() }),
    }
}
