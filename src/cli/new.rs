//! `nqueens new`

use super::render::{STRONG, Text, name_of};
use super::{language_parser, store, task_parser};
use crate::language::Language;
use crate::practice::{Folder, Lesson};
use crate::prelude::*;

/// Make a practice folder, with the problem and a stub
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens new practice --lang python")]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// The language to practise in
    #[arg(long, default_value = "rust", value_parser = language_parser())]
    lang: &'static Language,
    /// Ask for every board, their number, or one board for n up to 1,000
    #[arg(long, default_value = "boards", value_parser = task_parser())]
    task: &'static Task,
}

pub fn run(args: &Args) -> Result<()> {
    let (dir, lesson) = (name_of(&args.dir), Lesson::of_task(args.task));
    let events = Folder::create(&args.dir, args.lang, lesson)
        .with_context(|| format!("cannot make {dir}"))?;
    events.iter().for_each(store::append);

    let (mut text, file) = (Text::default(), args.lang.programs.practice_file);
    text.styled_line(STRONG, format!("Made {dir}. The clock is running.")).line(lesson.question);
    text.line(format!("README.md has the problem. Write in {file}. Then, in that folder:"));
    text.line("  nqueens judge   gives a verdict (with --watch, on every save)");
    text.line("  nqueens hint    gives the next hint");
    if let Some(command) = args.lang.programs.test_command {
        text.line(format!("  {command:<15} runs the same checks"));
    }
    Ok(text.print()?)
}
