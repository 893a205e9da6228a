//! Arguments and presentation. Each command has a file of its own.

mod attempt;
mod check;
mod count;
mod hint;
mod json;
mod judge;
mod listing;
mod new;
mod output;
mod parallel;
mod progress;
mod quiz;
mod review;
mod solve;
mod store;
mod submissions;
mod trace;
mod verdict;

use std::io;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser};

use crate::judge::lang::{LANGUAGES, Language};

/// Practise N-Queens (LeetCode 51) with a judge that says what broke, on which board, and why
#[derive(Parser)]
#[command(
    name = "nqueens",
    version,
    after_help = "Examples:
  nqueens new practice --lang python
  nqueens judge mine.rs

Exit codes: 0 done or right, 1 wrong, 2 the command could not do its job."
)]
enum Command {
    Judge(judge::Args),
    New(new::Args),
    Hint(hint::Args),
    Review(review::Args),
    Progress(progress::Args),
    Check(check::Args),
    Solve(solve::Args),
    Trace(trace::Args),
    Count(count::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(nqueens completions bash)")]
    Completions {
        shell: clap_complete::Shell,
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
    let result = match Command::parse() {
        Command::Judge(args) => judge::run(&args),
        Command::New(args) => new::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Progress(args) => progress::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    let exit = match result {
        _ if crate::sandbox::interrupted() => Exit::Interrupted,
        Ok(exit) => exit,
        Err(error) if error.downcast_ref().is_some_and(output::is_closed_pipe) => Exit::Done,
        Err(error) => {
            output::complain("error", &format!("{error:#}"));
            Exit::Failed
        }
    };
    ExitCode::from(exit as u8)
}

fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    // clap_complete panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "nqueens", &mut script);
    io::Write::write_all(&mut io::stdout(), &script)?;
    Ok(Exit::Done)
}

fn number_in(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be a whole number in {range:?}"))
    }
}

fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(LANGUAGES.map(|language| language.id))
        .try_map(|id| Language::named(&id).ok_or("unknown"))
}
