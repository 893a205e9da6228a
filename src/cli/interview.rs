//! `nqueens interview`

use std::collections::VecDeque;
use std::io::IsTerminal;

use strum::IntoEnumIterator;

use super::render::suspects::wrapped;
use super::render::{BAD, FAINT, GOOD, STRONG, Text, listing, name_of, reply_to, span_of_time};
use super::solution::Reading;
use super::submissions::File;
use super::{Exit, number_in, store};
use crate::interview::{Interviewer, Kind, Question};
use crate::practice::Folder;
use crate::prelude::*;
use crate::progress::{Event, Journal, Logged, missed_kinds};

const RULES: &str = "Squares are (row, column), from 0. Enter skips a question, and q stops.";

/// Take a mock interview on your own code, or read the usual questions and their answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens interview --mock mine.py --minutes 10
  nqueens interview 2")]
pub struct Args {
    /// The usual question to answer [default: list them]
    #[arg(conflicts_with = "mock")]
    number: Option<usize>,
    #[command(flatten)]
    mock: Mock,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(file) = &args.mock.mock {
        return take_mock(file.as_deref(), &args.mock);
    }
    let (mut text, topics) = (Text::default(), topics());
    if let Some(number) = args.number {
        let last = topics.len();
        ensure!((1..=last).contains(&number), "the questions are 1 to {last}");
        write_topic(&mut text, number);
    } else {
        for (number, (question, _)) in (1..).zip(topics) {
            text.line(format!("{number}. {question}"));
        }
        text.line("");
        text.line("Answer one aloud first. Then `nqueens interview NUMBER` gives a model answer.");
        text.line("`nqueens interview --mock` asks about your own code, and checks your answers.");
    }
    text.print()?;
    Ok(Exit::Done)
}

/// The usual questions and their answers. The manual's page is the only copy.
fn topics() -> Vec<(&'static str, &'static str)> {
    let sections = include_str!("../../docs/interview.md").split("\n## ").skip(1);
    sections.filter_map(|section| section.split_once('\n')).collect()
}

fn write_topic(text: &mut Text, number: usize) {
    let (question, answer) = topics()[number - 1];
    text.styled_line(STRONG, question).line(answer.replace("**", "").trim_end());
}

#[derive(clap::Args)]
#[group(skip)]
struct Mock {
    /// Ask about this accepted file, and check each answer
    /// [default: the practice folder's solution]
    #[arg(long, value_name = "FILE")]
    mock: Option<Option<PathBuf>>,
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

fn take_mock(file: Option<&Path>, args: &Mock) -> Result<Exit> {
    let path = file.map(Path::to_owned).or_else(Folder::around_here);
    let path = path.context("this is no practice folder: name a file, as in `--mock mine.py`")?;
    let judgement = File::judge_at(&path, &args.reading).with_context(|| name_of(&path))?;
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
            let (kind, answer) = (kind.to_string(), expected.to_string());
            text.json(&json!({ "kind": kind, "question": question, "answer": answer }));
        }
        text.print()?;
        return Ok(Exit::Done);
    }
    listing::write(&mut text, judgement.tree.text(), judgement.language, true);
    text.line("").styled_line(FAINT, RULES).print()?;
    hold(interviewer, questions, args)
}

/// A kind that was missed last time is asked first, and again at the end.
fn kinds_in_order(args: &Mock) -> Vec<Kind> {
    let history = Journal::of_user().and_then(|store| store.read()).unwrap_or_default();
    let missed = missed_kinds(&history.events);
    let is_owed = |kind: &Kind| args.seed.is_none() && missed.contains(&*kind.to_string());
    let (owed, others): (Vec<Kind>, Vec<Kind>) = Kind::iter().partition(is_owed);
    [&owed[..], &others, &owed].concat()
}

fn hold(
    mut interviewer: Interviewer,
    mut waiting: VecDeque<Question>,
    args: &Mock,
) -> Result<Exit> {
    let (started, planned) = (Instant::now(), waiting.len());
    let (mut asked, mut right, mut topics_shown) = (0, 0, Vec::new());
    while let Some(question) = waiting.pop_front() {
        let elapsed = started.elapsed().as_secs();
        let left = args.minutes.map(|minutes| (60 * minutes as u64).saturating_sub(elapsed));
        if left == Some(0) {
            Text::default().line("\nThe time is up.").print()?;
            break;
        }
        let clock = left.map_or(String::new(), |left| format!(", {} left", span_of_time(left)));
        let heading = format!("\nQuestion {} of {}{clock}", asked + 1, asked + 1 + waiting.len());
        let Some(is_right) = put(&question, &heading)? else { break };
        (asked, right) = (asked + 1, right + usize::from(is_right));
        let kind = question.kind.to_string();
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
        let Some(reply) = reply_to(Text::default().push(FAINT, &prompt))? else { return Ok(None) };
        let outcome = question.expected.is_met_by(&reply);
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
    let number = question.kind.topic();
    if topics_shown.contains(&number) {
        let pointer = format!("The model answer is above, and in `nqueens interview {number}`.");
        text.styled_line(FAINT, pointer);
    } else {
        topics_shown.push(number);
        write_topic(text.push(FAINT, "For the search with three sets: "), number);
    }
    Ok(text.print()?)
}
