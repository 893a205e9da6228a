//! `nqueens judge`

mod run;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::SystemTime;

use super::class::HEADING;
use super::render::editor::MessageFormat;
use super::render::{FAINT, Table, Text, complain, is_closed_pipe};
use super::solution::Reading;
use super::submissions::{File, Found};
use super::{Exit, number_in};
use crate::judge::Options;
use crate::practice::Folder;
use crate::prelude::*;
use crate::sandbox;

const MOST_NAMED: usize = 10;
const INTERVAL: Duration = Duration::from_millis(100);

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(args.max_n.is_none_or(|max_n| args.min_n <= max_n), "--min-n is above --max-n");
    args.csv.iter().try_for_each(|path| Table::ensure_savable(&HEADING, path))?;
    sandbox::catch_interrupts()?;
    let here = [Folder::around_here().unwrap_or(".".into())];
    let paths = if args.paths.is_empty() { &here[..] } else { &args.paths };
    let find = || Found::at(paths, args.reading.lang);
    loop {
        let Found { files, left_out, .. } = find();
        say_what_is_left_out(left_out);
        let (saves, judge) = (Saves::of(&files), || run::judge_all(paths, &files, args));
        // There is no result when a save has cancelled the run.
        let result = if args.watch { saves.cancel_on_change(&files, judge) } else { Some(judge()) };
        match result {
            // Files were left unjudged, so neither 0 nor 1 would be true.
            Some(Err(error)) if error.downcast_ref().is_some_and(is_closed_pipe) => {
                return Ok(Exit::Failed);
            }
            Some(Ok(_)) if args.watch => complain("watching", "save to judge again; Ctrl-C stops"),
            Some(result) => return result,
            None => {}
        }
        saves.wait_for_change(|| find().files);
        if sandbox::interrupted() {
            return Ok(Exit::Interrupted);
        }
        if args.is_for_people() {
            Text::default().styled_line(FAINT, format!("\n{}\n", "=".repeat(60))).print()?;
        } else if !args.json {
            // An editor drops the last run's marks when it sees this line.
            complain("judging", "the file has been saved");
        }
    }
}

fn say_what_is_left_out(mut list: Vec<String>) {
    if list.len() > MOST_NAMED {
        let unnamed = list.drain(MOST_NAMED..).count();
        list.push(format!("and {unnamed} more"));
    }
    if !list.is_empty() {
        complain("note", &format!("left out {}. Name one to judge it", list.join(", ")));
    }
}

/// Say what broke in a solution, on which board, and on which line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens judge mine.py
  nqueens judge --fix mine.py
  nqueens judge --summary --csv class.csv submissions/")]
pub struct Args {
    /// Files, practice folders or folders of source files
    /// [default: the practice folder that you are in, or else the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Judge again on each save, until Ctrl-C
    #[arg(long)]
    pub watch: bool,

    /// Find the faulty lines, and show the fix as a diff. Your file is never changed
    #[arg(long, conflicts_with = "no_locate", help_heading = "What is shown")]
    pub fix: bool,
    /// Find the wrong step and the faulty lines of each file. A single file gets this unasked
    #[arg(long, overrides_with = "no_locate", help_heading = "What is shown")]
    pub locate: bool,
    /// Give the verdict without looking for the step or the lines
    #[arg(long, overrides_with = "locate", help_heading = "What is shown")]
    pub no_locate: bool,
    /// Show all the evidence, every likely cause, and the time of each call
    #[arg(long, help_heading = "What is shown")]
    pub full: bool,
    /// Say what an interviewer would say of an accepted file
    #[arg(long, help_heading = "What is shown")]
    pub assess: bool,
    /// Print one JSON object a file
    #[arg(long, help_heading = "What is shown")]
    pub json: bool,
    /// Print one line for each suspect: as compilers do, or as GitHub's workflow commands
    #[arg(long, value_name = "FORMAT", help_heading = "What is shown")]
    #[arg(conflicts_with_all = ["json", "summary", "fix", "full"])]
    pub message_format: Option<MessageFormat>,
    /// Print only the table of all files
    #[arg(long, conflicts_with = "json", help_heading = "What is shown")]
    pub summary: bool,
    /// Save that table for a spreadsheet
    #[arg(long, value_name = "FILE", help_heading = "What is shown")]
    pub csv: Option<PathBuf>,
    /// Start that file with a byte order mark, without which Excel garbles accents
    #[arg(long, requires = "csv", help_heading = "What is shown")]
    pub excel: bool,

    #[command(flatten, next_help_heading = "What is judged")]
    pub reading: Reading,
    /// Judge each solution of a file that has several
    #[arg(long, conflicts_with = "program", help_heading = "What is judged")]
    pub all: bool,

    /// The smallest board
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Limits")]
    #[arg(value_parser = number_in(1..=ONE.largest_n))]
    pub min_n: usize,
    /// The largest board: up to 12 for boards, 16 for count and 10000 for one
    /// [default: 9, or that of the practice round]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    #[arg(value_parser = number_in(1..=ONE.largest_n))]
    pub max_n: Option<usize>,
    /// CPU time for one call. On the clock, it may take three times as long
    #[arg(long, value_name = "SECONDS", default_value = "4", help_heading = "Limits")]
    #[arg(value_parser = seconds)]
    pub time_limit: Duration,
    /// Memory for the program
    #[arg(long, value_name = "MIB", default_value_t = 512, help_heading = "Limits")]
    #[arg(value_parser = number_in(8..=1 << 20))]
    pub memory_limit: usize,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    let seconds = seconds.ok_or("it must be a number of seconds, from 0.001 to 86400")?;
    Ok(Duration::from_secs_f64(seconds))
}

impl Args {
    /// Whether standard output is read by a person, and not by a program.
    pub fn is_for_people(&self) -> bool {
        !self.json && self.message_format.is_none()
    }

    pub fn options(&self, file: &File) -> Options {
        let usual = self.reading.options(&file.path, file.lesson());
        Options {
            min_n: self.min_n,
            max_n: self.max_n.unwrap_or(usual.max_n.max(self.min_n)),
            time_limit: self.time_limit,
            memory_mib: self.memory_limit as u64,
            ..usual
        }
    }
}

/// When each file was saved, and how long it is.
#[derive(Clone, PartialEq)]
struct Saves(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Saves {
    /// Looking by name sees an editor that saves by renaming, and works on every file system.
    fn of(files: &[File]) -> Self {
        let stamp =
            |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        Self(files.iter().map(|file| (file.path.clone(), stamp(&file.path))).collect())
    }

    /// Does `work`, and cancels it as soon as one of the files is saved again.
    fn cancel_on_change<T>(&self, files: &[File], work: impl FnOnce() -> T) -> Option<T> {
        let result = thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if Self::of(files) != *self {
                        sandbox::set_cancelled(true);
                    }
                }
            });
            work()
        });
        let was_cancelled = sandbox::should_stop();
        sandbox::set_cancelled(false);
        (!was_cancelled).then_some(result)
    }

    /// Returns once the files differ from these saves and have held still for one interval.
    fn wait_for_change(&self, find: impl Fn() -> Vec<File>) {
        let mut previous = self.clone();
        while !sandbox::interrupted() {
            thread::sleep(INTERVAL);
            let current = Self::of(&find());
            let any_exists = current.0.iter().any(|(_, stamp)| stamp.is_some());
            if current != *self && current == previous && any_exists {
                return;
            }
            previous = current;
        }
    }
}
