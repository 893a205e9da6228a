//! `nqueens interview --mock`

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::reading::Reading;
use super::render::step::wrapped;
use super::render::text::{BAD, FAINT, GOOD, STRONG, Text, span_of_time};
use super::render::{listing, topics};
use super::report::name_of;
use super::{Exit, number_in, store};
use crate::interview::{Interviewer, Kind, Question};
use crate::practice::Folder;
use crate::progress::{Event, Journal, Logged, missed_kinds};

const RULES: &str = "Squares are (row, column), from 0. Enter skips a question, and q stops.";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Ask about this accepted file, and check each answer
    /// [default: the practice folder's solution]
    #[arg(long, value_name = "FILE")]
    pub mock: Option<Option<PathBuf>>,
    /// The same seed gives the same questions. Without one, the kinds that you missed come first
    #[arg(long, value_name = "S", requires = "mock")]
    seed: Option<u64>,
    /// Ask no further question after this many minutes
    #[arg(long, value_name = "M", requires = "mock", value_parser = number_in(1..=1_440))]
    minutes: Option<usize>,
    /// Ask nothing, and print one JSON object for each question, with a right answer
    #[arg(long, requires = "mock")]
    json: bool,
    #[command(flatten, next_help_heading = "How the file is read")]
    reading: Reading,
}

pub fn run(file: Option<&Path>, args: &Args) -> Result<Exit> {
    let path = file.map(Path::to_owned).or_else(Folder::around_here);
    let path = path.context("this is no practice folder: name a file, as in `--mock mine.py`")?;
    let judgement = args.reading.judge(&path).with_context(|| name_of(&path))?;
    let (name, verdict) = (&judgement.name, judgement.headline());
    let demand = "a mock interview needs an accepted file";
    ensure!(judgement.is_accepted(), "{name}: {demand}, and its verdict is: {verdict}");
    ensure!(judgement.tree.is_of_usual_size(), "{name}: it is too large to ask about");

    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let mut interviewer = Interviewer::new(&judgement, seed)?;
    let mut questions = VecDeque::new();
    for kind in kinds_in_order(args) {
        questions.extend(interviewer.ask(kind)?);
    }
    let advice = "`nqueens interview` has the usual ones";
    ensure!(!questions.is_empty(), "{name}: no question fits it. {advice}");

    let mut text = Text::default();
    if args.json {
        for Question { kind, text: question, expected, .. } in &questions {
            let (kind, answer) = (kind.id(), expected.to_string());
            text.json(&json!({ "kind": kind, "question": question, "answer": answer }));
        }
        text.print()?;
        return Ok(Exit::Done);
    }
    listing::write(&mut text, judgement.tree.text(), judgement.language, true);
    text.line("").styled_line(FAINT, RULES).print()?;
    hold(&mut interviewer, questions, args.minutes)
}

/// A kind that was missed last time is asked first, and again at the end.
fn kinds_in_order(args: &Args) -> Vec<Kind> {
    let history = Journal::of_user().and_then(|store| store.read()).unwrap_or_default();
    let missed = missed_kinds(&history.events);
    let is_owed = |kind: &Kind| args.seed.is_none() && missed.contains(kind.id());
    let (owed, others): (Vec<Kind>, Vec<Kind>) = Kind::ALL.into_iter().partition(is_owed);
    [&owed[..], &others, &owed].concat()
}

fn hold(
    interviewer: &mut Interviewer,
    mut waiting: VecDeque<Question>,
    minutes: Option<usize>,
) -> Result<Exit> {
    let (started, planned) = (Instant::now(), waiting.len());
    let (mut asked, mut right, mut topics_shown) = (0, 0, Vec::new());
    while let Some(question) = waiting.pop_front() {
        let left = minutes.map(|all| (60 * all as u64).saturating_sub(started.elapsed().as_secs()));
        if left == Some(0) {
            Text::default().line("\nThe time is up.").print()?;
            break;
        }
        let clock =
            left.map_or(String::new(), |seconds| format!(", {} left", span_of_time(seconds)));
        let heading = format!("\nQuestion {} of {}{clock}", asked + 1, asked + 1 + waiting.len());
        let Some(is_right) = put(&question, &heading)? else { break };
        (asked, right) = (asked + 1, right + usize::from(is_right));
        let kind = question.kind.id().into();
        store::append(&Logged::now(Event::Interview { kind, right: is_right }));
        explain(&question, is_right, &mut topics_shown)?;
        if !is_right && asked <= planned {
            waiting.extend(interviewer.ask(question.kind)?);
        }
    }
    let mut text = Text::default();
    text.styled_line(STRONG, format!("\nScore: {right} of {}", asked.max(planned)));
    if right < asked {
        text.line("The kinds of question that you missed come first next time.");
    }
    text.print_verdict()?;
    Ok(Exit::right_if(right == asked.max(planned)))
}

/// Whether the reply is right. `None` if the learner stops.
fn put(question: &Question, heading: &str) -> Result<Option<bool>> {
    let (sentence, choices) = question.text.split_once('\n').unwrap_or((&question.text, ""));
    let mut text = Text::default();
    text.styled_line(STRONG, heading).lines(question.drawing.trim_end().lines());
    text.line(wrapped(sentence)).lines(choices.lines()).print()?;
    let prompt = format!("Answer with {}: ", question.expected.form());
    loop {
        Text::default().push(FAINT, &prompt).print()?;
        let mut typed = Vec::new();
        io::stdin().lock().read_until(b'\n', &mut typed)?;
        let reply = String::from_utf8_lossy(&typed);
        let reply = reply.trim_start_matches('\u{feff}').trim();
        if typed.is_empty() || ["q", "quit"].contains(&reply) {
            return Ok(None);
        }
        let outcome = question.expected.is_met_by(reply);
        let is_unread = outcome.is_none() && !reply.is_empty();
        if is_unread {
            Text::default().line("That could not be read.").print()?;
        }
        // A pipe has one line for each question, so only a person is asked again.
        if !is_unread || !io::stdin().is_terminal() {
            return Ok(Some(outcome == Some(true)));
        }
    }
}

fn explain(question: &Question, is_right: bool, topics_shown: &mut Vec<usize>) -> Result<()> {
    let mut text = Text::default();
    match is_right {
        true => text.styled_line(GOOD, "\nRight."),
        false => text.push(BAD, "\nNo.").line(format!(" The answer is {}.", question.expected)),
    };
    text.line(&question.reason).line("");
    let (_, number) = question.kind.id_and_topic();
    if topics_shown.contains(&number) {
        let pointer = format!("The model answer is above, and in `nqueens interview {number}`.");
        text.styled_line(FAINT, pointer);
    } else {
        topics_shown.push(number);
        topics::all()[number - 1].write(text.push(FAINT, "For the search with three sets: "));
    }
    Ok(text.print()?)
}
