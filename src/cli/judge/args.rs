//! The arguments of `nqueens judge`.

use std::path::PathBuf;
use std::time::Duration;

use crate::checker::ONE;
use crate::cli::number_in;
use crate::cli::reading::Reading;
use crate::cli::render::editor::MessageFormat;
use crate::cli::submissions::File;
use crate::judge::Options;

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
