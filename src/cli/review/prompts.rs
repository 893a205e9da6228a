//! The quiz's questions. `None` always means that the user wants to stop.

use std::io;

use anyhow::Result;

use crate::cli::render::text::{STRONG, Text};
use crate::review::{Answer, BREAKS, Drill, typed};

pub fn answer(drill: &Drill) -> Result<Option<Answer>> {
    let length = drill.line_count();
    let question = "Which line is faulty? (one number for each mistake, c if correct, q to stop): ";
    let gap = "For a missing line, name one beside the gap.";
    let help = format!("Type a line from 1 to {length}, or two, or c or q. {gap}");
    let read = |reply: &str| {
        typed::places(reply).ok().filter(|places| places.iter().all(|one| *one.end() <= length))
    };
    let Some(places) = ask(question, &help, read)? else { return Ok(None) };
    let breaks = if places.is_empty() { Some(Vec::new()) } else { breaks()? };
    Ok(breaks.map(|breaks| Answer { places, breaks }))
}

fn breaks() -> Result<Option<Vec<String>>> {
    let mut menu = Text::default();
    for (number, (name, meaning)) in (1..).zip(BREAKS) {
        menu.line(format!("  {number}. {name:<14} {meaning}"));
    }
    menu.print()?;
    let read = |reply: &str| match reply.parse::<usize>() {
        Ok(number) => Some(vec![BREAKS.get(number.checked_sub(1)?)?.0.to_owned()]),
        Err(_) => typed::breaks(reply),
    };
    ask("What does it break? (Enter to skip): ", "Type one of those numbers or names.", read)
}

pub fn go_on() -> Result<Option<()>> {
    ask("Enter for the next drill, or q to stop: ", "", |_| Some(()))
}

/// Asks until `read` understands the reply.
fn ask<T>(question: &str, help: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    loop {
        Text::default().push(STRONG, format!("\n{question}")).print()?;
        let Some(reply) = io::stdin().lines().next().transpose()? else { return Ok(None) };
        let reply = reply.trim().to_lowercase();
        if ["q", "quit"].contains(&reply.as_str()) {
            return Ok(None);
        } else if let Some(value) = read(&reply) {
            return Ok(Some(value));
        }
        Text::default().line(help).print()?;
    }
}
