//! Arguments and presentation. Each command has a file of its own.

mod check;
mod class;
mod count;
mod hint;
mod interview;
mod judge;
mod new;
mod parallel;
mod progress;
mod redo;
mod render;
mod report;
mod review;
mod solution;
mod solve;
mod store;
mod submissions;
mod trace;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser};

use crate::language::{LANGUAGES, Language};
use crate::prelude::*;
use crate::runner::cache;
use crate::sandbox;
use render::{complain, in_words, is_closed_pipe};

/// clap cannot put commands under headings, so the list is written out. A test holds it complete.
const HELP: &str = include_str!("help.txt");

/// Practise N-Queens (LeetCode 51) with a judge that says what broke, on which board, and on which
/// line
#[derive(Parser)]
#[command(name = "nqueens", version, help_template = HELP)]
enum Command {
    Judge(judge::Args),
    New(new::Args),
    Hint(hint::Args),
    Redo(redo::Args),
    Interview(interview::Args),
    Review(review::Args),
    Progress(progress::Args),
    Check(check::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Count(count::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(nqueens completions bash)")]
    Completions {
        /// The shell to print it for
        shell: clap_complete::Shell,
    },
    #[command(name = sandbox::KEEPER_COMMAND, hide = true)]
    KeepWatch,
    #[command(name = cache::FILL_COMMAND, hide = true)]
    FillCache {
        #[arg(value_parser = language_parser())]
        language: &'static Language,
    },
}

/// The exit codes. For several results, the highest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    Wrong = 1,
    Failed = 2,
    Interrupted = 130,
}

impl Exit {
    fn right_if(is_right: bool) -> Self {
        if is_right { Self::Done } else { Self::Wrong }
    }
}

/// The whole of the `nqueens` binary.
pub fn main() -> ExitCode {
    let done = |()| Exit::Done;
    let result = match Command::parse() {
        Command::Judge(args) => judge::run(&args),
        Command::Interview(args) => interview::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Check(args) => check::run(&args),
        Command::New(args) => new::run(&args).map(done),
        Command::Hint(args) => hint::run(&args).map(done),
        Command::Redo(args) => redo::run(&args).map(done),
        Command::Progress(args) => progress::run(&args).map(done),
        Command::Solve(args) => solve::run(&args).map(done),
        Command::Trace(args) => trace::run(&args).map(done),
        Command::Count(args) => count::run(&args).map(done),
        Command::Completions { shell } => completions(shell).map(done),
        Command::FillCache { language } => cache::fill(language).map(done),
        Command::KeepWatch => {
            sandbox::keep_watch();
            Ok(Exit::Done)
        }
    };
    let exit = match result {
        _ if sandbox::interrupted() => Exit::Interrupted,
        Ok(exit) => exit,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Exit::Done,
        Err(error) => {
            complain("error", &in_words(&error));
            Exit::Failed
        }
    };
    ExitCode::from(exit as u8)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    // clap_complete would offer the hidden commands too.
    let all = Command::command();
    let shown = all.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut offered =
        clap::Command::new("nqueens").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
    // clap_complete panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut offered, "nqueens", &mut script);
    Ok(io::Write::write_all(&mut io::stdout(), &script)?)
}

fn number_in(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be a whole number in {range:?}"))
    }
}

fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.id))
        .try_map(|id| Language::named(&id).ok_or("unknown"))
}

fn task_parser() -> impl TypedValueParser<Value = &'static Task> {
    PossibleValuesParser::new(TASKS.map(|task| task.id))
        .try_map(|id| Task::named(&id).ok_or("unknown"))
}
