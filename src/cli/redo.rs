//! `nqueens redo`

use super::render::{STRONG, Text, name_of};
use super::{number_in, store, task_parser};
use crate::practice::{Folder, Lesson};
use crate::prelude::*;
use crate::progress::{Event, Logged};

/// Start a new round from the stub. Your present solution is kept in earlier/
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nqueens redo --minutes 20\n  nqueens redo --task count")]
pub struct Args {
    /// Ask for every board, their number, or one board for n up to 1,000
    /// [default: the same question again]
    #[arg(long, value_parser = task_parser())]
    task: Option<&'static Task>,
    /// Ask for every board, in far fewer steps than the search with three sets takes
    #[arg(long, conflicts_with = "task")]
    faster: bool,
    /// Play against the clock. Each verdict then shows the time left
    #[arg(long, value_name = "M", value_parser = number_in(1..=1_440))]
    minutes: Option<usize>,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut folder, _lock) = Folder::open_here_alone()?;
    let asked = if args.faster { Lesson::named("faster") } else { args.task.map(Lesson::of_task) };
    let lesson = asked.unwrap_or(folder.lesson);
    if let Some(kept) = folder.start_again(lesson).context("cannot start a new round")? {
        Text::default().line(format!("Your solution is kept as {}.", name_of(&kept))).print()?;
    }
    let (practice, minutes) = (folder.story.id.clone(), args.minutes.map(|all| all as u64));
    let round = Logged::now(Event::Round { practice, lesson: lesson.id.into(), minutes });
    folder.note(&round)?;
    store::append(&round);

    let mut text = Text::default();
    text.push(STRONG, format!("Round {}: ", folder.story.earlier.len() + 1)).line(lesson.question);
    let time = args.minutes.map(|all| format!("You have {}", counted(all, "minute")));
    let clock = time.unwrap_or("The clock is running".into());
    text.line(format!("{} holds the stub again. {clock}.", folder.language.programs.practice_file));
    Ok(text.print()?)
}
