//! `nqueens review mark`

use std::fs::File;

use crate::cli::parallel;
use crate::cli::render::{Table, Text, complain, marks, name_of, on_one_line, save};
use crate::cli::submissions::reason_to_skip;
use crate::folder::Output;
use crate::input::read_text;
use crate::prelude::*;
use crate::review::{Handin, Pack, handin};
use crate::sandbox;

const MOST_KEY_MIB: u64 = 64;

/// Mark a class's answers to a pack
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens review mark --key week-1.json handins --csv marks.csv")]
pub struct Args {
    /// A folder with one folder for each person
    handins: PathBuf,
    /// The key that `review pack --key` wrote
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    /// Also save the marks, with a row for each person
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Start that file with a byte order mark, without which Excel garbles accents
    #[arg(long, requires = "csv")]
    excel: bool,
    /// Write a Markdown page for each person into this folder, with their answers and the key
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Print one JSON object for each person
    #[arg(long)]
    json: bool,
}

pub fn run(text: &mut Text, args: &Args) -> Result<()> {
    let read_key = || Pack::read(&read_text(File::open(&args.key)?, MOST_KEY_MIB)?);
    let pack = read_key()
        .with_context(|| format!("cannot read {} as a pack's key", name_of(&args.key)))?;
    args.csv.iter().try_for_each(|path| Table::ensure_savable(&marks::BY_PERSON, path))?;
    let people = people_in(&args.handins, args.feedback.as_deref())
        .with_context(|| format!("cannot mark {}", name_of(&args.handins)))?;
    for path in people.iter().filter_map(|person| page_of(person, args)) {
        Output { path: &path, own_start: handin::TITLE }.ensure_replaceable()?;
    }
    args.feedback.iter().try_for_each(fs::create_dir_all).context("cannot make that folder")?;

    let mut handins = Vec::new();
    let take = |person: &PathBuf, handin: Handin| {
        if let Some(path) = page_of(person, args) {
            let page = handin::page(&handin, &pack);
            save(Output { path: &path, own_start: handin::TITLE }, page.as_bytes())?;
        }
        report(&handin, args.json).map(|()| handins.push(handin))
    };
    parallel::in_order("marking", &people, |folder| Handin::mark(folder, &pack), take)?;
    ensure!(!sandbox::should_stop(), "interrupted");
    args.csv.iter().try_for_each(|path| marks::save_csv(&handins, &pack, path, args.excel))?;
    if !args.json {
        marks::write(text, &handins, &pack);
    }
    Ok(())
}

fn page_of(person: &Path, args: &Args) -> Option<PathBuf> {
    let mut name = person.file_name()?.to_owned();
    name.push(".md");
    Some(args.feedback.as_ref()?.join(name))
}

fn report(handin: &Handin, as_json: bool) -> Result<()> {
    for problem in &handin.problems {
        complain("warning", &on_one_line(&format!("{}: {problem}", handin.person)));
    }
    if as_json {
        Text::default().json(&serde_json::to_value(handin)?).print_verdict()?;
    }
    Ok(())
}

/// The folder for the pages may lie among them.
fn people_in(handins: &Path, pages: Option<&Path>) -> Result<Vec<PathBuf>> {
    let pages = pages.and_then(|folder| folder.canonicalize().ok());
    let mut paths = Vec::new();
    for entry in fs::read_dir(handins)? {
        let entry = entry?;
        let holds_pages = pages.is_some() && entry.path().canonicalize().ok() == pages;
        if reason_to_skip(&entry.file_name().to_string_lossy()).is_none() && !holds_pages {
            paths.push(entry.path());
        }
    }
    paths.sort();
    let (people, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| path.is_dir() && !path.is_symlink());
    ensure!(!people.is_empty(), "it needs one folder for each person, and has none");
    for path in others {
        complain("note", &format!("left out {}, which is not a person's folder", name_of(&path)));
    }
    Ok(people)
}
