//! `nqueens trace FILE`

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};

use super::render::text::{Text, complain};
use super::render::{json, step};
use super::report::{self, name_of};
use crate::checker::board::Attack;
use crate::checker::counted;
use crate::judge::{Judgement, Options};
use crate::language::Language;
use crate::practice::Folder;
use crate::sandbox;
use crate::watch::{self, Action, StepKind, Story};

pub struct Request<'a> {
    pub path: &'a Path,
    pub n: Option<usize>,
    pub language: Option<&'static Language>,
    pub entry: Option<String>,
    pub json: bool,
}

pub fn run(request: Request) -> Result<()> {
    sandbox::catch_interrupts()?;
    let name = name_of(request.path);
    let (judgement, story) = follow(&request).with_context(|| name.clone())?;
    if story.is_cut {
        complain("note", "the search goes on, but its recording ends here");
    }
    Ok(if request.json { print_events(&story) } else { print_story(&story, &judgement) }?)
}

fn follow(request: &Request) -> Result<(Judgement, Story)> {
    let folder = Folder::is_at(request.path).then(|| Folder::open(request.path)).transpose()?;
    let path = folder.as_ref().map_or(request.path.to_owned(), Folder::solution);
    ensure!(!path.is_dir(), "it is a folder, but no practice folder: name a file");
    let options = Options {
        task: folder.map(|folder| folder.lesson.task),
        entry: request.entry.clone(),
        folder: path.parent().filter(|parent| parent.is_dir()).unwrap_or(Path::new(".")).into(),
        ..Options::default()
    };
    let (_, solutions) = report::solutions_in(&path, request.language, &options, false)?;
    let judgement = solutions[0].judge(&name_of(&path), &options)?;
    if let Some((own, asked)) = judgement.exercise.fixed_size.zip(request.n) {
        ensure!(own == asked, "the program ignores n, and always solves n = {own}");
    }
    let story = watch::story(&judgement, &options, request.n)?;
    let story = story.map_err(|reason| anyhow!("its search cannot be followed: {reason}"))?;
    Ok((judgement, story))
}

fn print_story(story: &Story, judgement: &Judgement) -> io::Result<()> {
    let mut text = Text::default();
    text.line(format!("The search of {} for n = {}\n\n step  line", judgement.name, story.n));
    let pointer = match story.wrong_step.as_ref().map(|step| step.kind) {
        Some(StepKind::NeverTries | StepKind::Dies) => "  <== the wrong step comes after this",
        _ => "  <== the wrong step",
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
    let count = |is_one: fn(&Action) -> bool| {
        story.actions.iter().filter(|told| is_one(&told.action)).count()
    };
    let placed = counted(count(|action| matches!(action, Action::Place(_))), "queen");
    let rejected = counted(count(|action| matches!(action, Action::Reject(..))), "square");
    let reached = counted(count(|action| matches!(action, Action::Solution(_))), "full board");
    text.line(format!("\nPlaced {placed}, turned down {rejected}, reached {reached}."));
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

fn print_events(story: &Story) -> io::Result<()> {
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
