//! `nqueens judge`

mod args;
mod run;
mod saves;

use anyhow::{Result, ensure};

use super::Exit;
use super::class::HEADING;
use super::render::table::Table;
use super::render::text::{FAINT, Text, complain, is_closed_pipe};
use super::submissions::Found;
use crate::practice::Folder;
use crate::sandbox;
pub use args::Args;
use saves::Saves;

const MOST_NAMED: usize = 10;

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
