//! The review quiz, and how a drill and its key look.

use std::io::{self, IsTerminal};

use anstyle::AnsiColor;
use anyhow::{Result, ensure};

use super::render::listing;
use super::render::text::{BAD, GOOD, PLAIN, STRONG, Text};
use super::store;
use crate::progress::{Event, Journal, Logged};
use crate::review::scores::Scores;
use crate::review::{Answer, BREAKS, Drill};

pub fn run(mut drills: Vec<&Drill>, count: usize) -> Result<()> {
    ensure!(
        io::stdin().is_terminal(),
        "the quiz needs a terminal; scripts can use `review list`, `show`, `answer` and `key`"
    );
    // The quiz works without a history, and a store that cannot be written warns at the first answer.
    let history = Journal::of_user().and_then(|store| store.read()).unwrap_or_default();
    store::report_skipped(&history);
    let mut scores = Scores::of(&history.events);
    fastrand::shuffle(&mut drills);

    let count = count.min(drills.len());
    let (mut right, mut answered) = (0, 0);
    while let Some(drill) = scores.take_next(&mut drills) {
        let mut text = Text::default();
        write_drill(text.push(STRONG, format!("\n{} of {count}: ", answered + 1)), drill);
        text.print()?;
        let Some(answer) = ask_answer(drill)? else { break };

        let mut text = Text::default();
        scores.add(&mark(text.line(""), drill, &answer));
        text.print()?;
        right += usize::from(drill.accepts(&answer));
        answered += 1;
        if answered == count
            || ask("Enter for the next drill, or q to stop: ", "", |_| Some(()))?.is_none()
        {
            break;
        }
    }
    let mut text = Text::default();
    text.styled_line(STRONG, format!("\nScore: {right} of {answered}"))
        .line("`nqueens progress` keeps your scores by kind of mistake.");
    Ok(text.print()?)
}

fn ask_answer(drill: &Drill) -> Result<Option<Answer>> {
    let length = drill.source().lines().count();
    let help = format!(
        "Type a line from 1 to {length}, c or q. For a missing line, name one beside the gap."
    );
    let line = ask(
        "Which line is faulty? (its number, c if the program is correct, q to stop): ",
        &help,
        |reply| match reply {
            "c" | "correct" => Some(None),
            _ => reply.parse().ok().filter(|line| (1..=length).contains(line)).map(Some),
        },
    )?;
    let Some(Some(line)) = line else {
        return Ok(line.map(|_| Answer { line: None, breaks: None }));
    };

    let mut menu = Text::default();
    for (number, (name, meaning)) in (1..).zip(BREAKS) {
        menu.line(format!("  {number}. {name:<14} {meaning}"));
    }
    menu.print()?;
    let breaks = ask("What does it break? ", "Type one of those numbers or names.", |reply| {
        (1..)
            .zip(BREAKS.map(|(name, _)| name))
            .find(|(number, name)| reply == *name || reply == format!("{number}"))
            .map(|(_, name)| name)
    })?;
    Ok(breaks.map(|name| Answer { line: Some(line), breaks: Some(name.into()) }))
}

/// Asks until `read` understands the reply. `None` means that the user wants to stop.
fn ask<T>(question: &str, help: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    loop {
        Text::default().push(STRONG, format!("\n{question}")).print()?;
        let Some(reply) = io::stdin().lines().next().transpose()? else { return Ok(None) };
        match reply.trim().to_lowercase().as_str() {
            "q" | "quit" => return Ok(None),
            reply => match read(reply) {
                Some(value) => return Ok(Some(value)),
                None => Text::default().line(help).print()?,
            },
        }
    }
}

pub fn write_drill(text: &mut Text, drill: &Drill) {
    text.styled_line(
        STRONG,
        format!("drill {} ({}, level {})", drill.id, drill.language().id, drill.level),
    );
    listing::write(text, &drill.source(), drill.language(), true);
}

/// Writes the mark and the key, and records the answer.
pub fn mark(text: &mut Text, drill: &Drill, answer: &Answer) -> Event {
    let right = drill.accepts(answer);
    match (right, drill.accepts_line(answer.line)) {
        (true, _) => text.styled_line(GOOD, "Right."),
        (false, true) => text.styled_line(BAD, "The right line, but it breaks something else."),
        (false, false) => text.styled_line(BAD, "Wrong."),
    };
    write_key(text, drill);
    let record = Logged::now(Event::Review {
        drill: drill.id.clone(),
        kind: drill.kind().into(),
        right,
        false_alarm: false,
    });
    store::append(&record);
    record.event
}

pub fn write_key(text: &mut Text, drill: &Drill) {
    text.line(drill.summary()).line(format!("\n{}", drill.why));
    let (Some(fix), Some(fault)) = (drill.fix(), &drill.fault) else { return };
    text.styled_line(STRONG, "\nThe fix");
    // The two header lines only name the file.
    for line in fix.lines().skip(2) {
        let style = match line.chars().next() {
            Some('+') => AnsiColor::Green.on_default(),
            Some('-') => AnsiColor::Red.on_default(),
            _ => PLAIN,
        };
        text.styled_line(style, line);
    }
    text.styled_line(STRONG, "\nThe smallest failing board").push(PLAIN, fault.evidence());
}
