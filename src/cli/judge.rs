//! `nqueens judge`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::{FAINT, Text, complain, is_closed_pipe};
use super::submissions::{self, Submission};
use super::{Exit, attempt, json, language_parser, number_in, parallel, verdict};
use crate::checker::board::LARGEST_LISTED as LARGEST_N;
use crate::checker::board::LEETCODE_N;
use crate::judge::lang::Language;
use crate::judge::{Options, Report, Verdict, headline, judge_file};
use crate::sandbox;

/// Build and run solutions, and say what broke, on which board, and probably why
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens judge mine.py
  nqueens judge --json submissions/")]
pub struct Args {
    /// Files, practice folders or folders of source files [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
    /// The language, whatever the file's ending. In a folder, judge only this language
    #[arg(long, value_parser = language_parser())]
    lang: Option<&'static Language>,
    /// The function, class or line to call, in a file with several solutions
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// The largest board, up to 12
    #[arg(long, value_name = "N", default_value_t = LEETCODE_N, value_parser = number_in(1..=LARGEST_N))]
    max_n: usize,
    /// CPU time for one call. The clock allows three times as much
    #[arg(long, value_name = "SECONDS", default_value = "4", value_parser = seconds)]
    time_limit: Duration,
    /// Memory for the program
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = number_in(8..=1 << 20))]
    memory_limit: usize,
    /// Judge again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("it must be a number of seconds, from 0.001 to 86400")
}

pub fn run(args: &Args) -> Result<Exit> {
    sandbox::catch_interrupts()?;
    let mut submissions = submissions::find(&args.paths, args.lang);
    loop {
        let judged = submissions::saves(&submissions);
        let exit = match judge_all(&submissions, args) {
            // Files were left unjudged, so neither 0 nor 1 would be true.
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => {
                return Ok(Exit::Failed);
            }
            result => result?,
        };
        if !args.watch || sandbox::interrupted() {
            return Ok(exit);
        }
        complain("watching", "save to judge again; Ctrl-C stops");
        submissions = submissions::wait_for_save(&args.paths, args.lang, &judged);
        if !args.json && !sandbox::interrupted() {
            Text::default().styled_line(FAINT, format!("\n{}\n", "=".repeat(60))).print()?;
        }
    }
}

fn judge_all(submissions: &[Submission], args: &Args) -> Result<Exit> {
    let options = Options {
        entry: args.entry.clone(),
        max_n: args.max_n,
        time_limit: args.time_limit,
        memory_mib: args.memory_limit as u64,
    };
    let many = submissions.len() > 1;
    let bar = if many { ProgressBar::new(submissions.len() as u64) } else { ProgressBar::hidden() };
    let bar = bar
        .with_style(ProgressStyle::with_template("judging {wide_bar} {pos}/{len}")?)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();

    let mut worst = Exit::Done;
    let mut summary = Vec::new();
    let judge = |submission: &Submission| {
        let result = match &submission.problem {
            Some(problem) => Err(anyhow!("{problem}")),
            None => judge_file(&submission.path, args.lang, &options),
        };
        bar.inc(1);
        result
    };
    parallel::in_order(submissions, judge, |submission, result| {
        let name = submission.name();
        let mut text = Text::default();
        bar.suspend(|| present(&mut text, submission, &result, &options, args.json));
        if many && !args.json {
            text.line("");
        }
        worst =
            worst.max(result.as_ref().map_or(Exit::Failed, |report| {
                Exit::right_if(report.verdict == Verdict::Accepted)
            }));
        summary.push(summary_row(name, &result));
        Ok(bar.suspend(|| if many || args.watch { text.print() } else { text.print_verdict() })?)
    })?;
    drop(bar);

    if many && !args.json && !sandbox::interrupted() {
        let accepted = summary.iter().filter(|row| row[1] == Verdict::Accepted.id()).count();
        let total = format!("{accepted} of {} accepted", summary.len());
        Text::default()
            .table(["file", "verdict", "broken", "likely cause"], &summary)
            .line(total)
            .print_verdict()?;
    }
    Ok(worst)
}

fn present(
    text: &mut Text,
    submission: &Submission,
    result: &Result<Report>,
    options: &Options,
    as_json: bool,
) {
    let name = submission.name();
    let folder = match (&submission.practice, result) {
        (Some(root), Ok(report)) => attempt::record(root, report, options),
        _ => None,
    };
    match result {
        _ if as_json => {
            let mut object = json::result(&name, result, true);
            if let Some(folder) = &folder {
                object["practice"] = attempt::json(folder);
            }
            text.json(&object);
        }
        Ok(report) => {
            verdict::write(text, &name, report);
            if let Some(folder) = &folder {
                attempt::write(text, folder, report, options);
            }
        }
        Err(error) => complain("error", &format!("{name}: {error:#}")),
    }
}

fn summary_row(name: String, result: &Result<Report>) -> [String; 4] {
    let Ok(report) = result else {
        return [name, "not judged".into(), String::new(), String::new()];
    };
    let broken: Vec<String> = report.broken.iter().map(ToString::to_string).collect();
    let cause = report.diagnosis.guesses.first().map_or("", |guess| guess.cause.id());
    [name, headline(report.verdict.id(), report.n), broken.join(", "), cause.into()]
}
