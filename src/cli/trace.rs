//! `nqueens trace`

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::number_in;
use super::render::{Text, complain, name_of, save, trace};
use super::solution::Reading;
use super::submissions::File;
use crate::folder::Output;
use crate::judge::Judgement;
use crate::practice::Folder;
use crate::prelude::*;
use crate::trace::{Trace, page, parse_prefix};
use crate::watch::{self, Story};

/// Show a search step by step: the model, with or without a mistake in it, or your own
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens trace 4 --prefix 0,2
  nqueens trace 5 --fault missing-undo --html search.html
  nqueens trace mine.py --html search.html")]
pub struct Args {
    /// The size of the model's board, 1 to 9, or else a file or a practice folder of your own
    /// [default: the practice folder that you are in]
    #[arg(value_name = "N|FILE", value_parser = subject, allow_negative_numbers = true)]
    subject: Option<Subject>,
    /// Start below queens in these columns of the top rows
    #[arg(long, value_name = "C,C")]
    prefix: Option<String>,
    /// Make this mistake, and point at the first step that goes wrong
    #[arg(long, value_name = "CAUSE", value_parser = fault_parser())]
    fault: Option<Cause>,
    /// Print one JSON object a step
    #[arg(long)]
    json: bool,
    /// Write a page that replays the search
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,

    /// The size of the board, 1 to 9 [default: that of the wrong step, or 4]
    #[arg(long, value_parser = number_in(1..=LEETCODE_N), help_heading = "For a file")]
    n: Option<usize>,
    #[command(flatten, next_help_heading = "For a file")]
    reading: Reading,
}

#[derive(Clone)]
enum Subject {
    Model(usize),
    File(PathBuf),
}

fn subject(text: &str) -> Result<Subject, String> {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => number_in(1..=LEETCODE_N)(text).map(Subject::Model),
        _ => Ok(Subject::File(text.into())),
    }
}

fn fault_parser() -> impl TypedValueParser<Value = Cause> {
    let in_search = Cause::ALL.iter().filter(|&&cause| cause.entry().shown.is_some());
    PossibleValuesParser::new(in_search.map(|cause| cause.id()))
        .try_map(|id| Cause::from_id(&id).ok_or("unknown"))
}

pub fn run(args: &Args) -> Result<()> {
    match args.subject.clone().or(Folder::around_here().map(Subject::File)) {
        Some(Subject::Model(n)) => trace_model(n, args),
        Some(Subject::File(path)) => trace_own(&path, args),
        None => bail!("this is no practice folder: name a size or a file, as in `nqueens trace 4`"),
    }
}

fn trace_model(n: usize, args: &Args) -> Result<()> {
    if let Some(flag) = args.reading.words().first().or(args.n.map(|_| &"--n")) {
        bail!("{flag} is for a file, as in `nqueens trace mine.py --n 5`");
    }
    let prefix = parse_prefix(args.prefix.as_deref().unwrap_or_default(), n)?;
    let model = Trace { n, prefix, cause: args.fault };
    match &args.html {
        Some(path) => write_page(&page::of_model(&model), path),
        None if args.json => trace::print_model_events(&model),
        None => trace::print_model(&model),
    }
}

fn trace_own(file: &Path, args: &Args) -> Result<()> {
    let misuse = "--prefix and --fault are for the model search, as in `nqueens trace 4`";
    ensure!(args.prefix.is_none() && args.fault.is_none(), misuse);
    let (judgement, story) = follow(file, args).with_context(|| name_of(file))?;
    if story.is_cut {
        complain("note", "the search goes on, but its recording ends here");
    }
    match &args.html {
        Some(path) => write_page(&page::of_file(&judgement, &story), path),
        None if args.json => trace::print_own_events(&story),
        None => trace::print_own(&story, &judgement),
    }
}

fn follow(file: &Path, args: &Args) -> Result<(Judgement, Story)> {
    let judgement = File::judge_at(file, &args.reading)?;
    if let Some((own, asked)) = judgement.exercise.fixed_size.zip(args.n) {
        ensure!(own == asked, "the program ignores n, and always solves n = {own}");
    }
    match watch::story(&judgement, args.n, args.html.is_some())? {
        Ok(story) => Ok((judgement, story)),
        Err(reason) => bail!("its search cannot be followed: {reason}"),
    }
}

fn write_page(page: &str, path: &Path) -> Result<()> {
    // All trace pages are the same up to the end of their `<title>`.
    let own_start = page.split_inclusive("</title>").next().unwrap_or_default();
    save(Output { path, own_start }, page.as_bytes())?;
    Ok(Text::default().line(format!("Wrote {}. Open it in a browser.", path.display())).print()?)
}
