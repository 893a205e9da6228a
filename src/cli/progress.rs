//! `nqueens progress`

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::render::practice;
use super::render::table::Table;
use super::render::text::{STRONG, Text, on_one_line, span_of_time};
use super::{Exit, class, store};
use crate::judge::headline;
use crate::practice::lessons::LESSONS;
use crate::progress::Journal;
use crate::progress::story::{Round, Story, stories};
use crate::review::scores::Scores;

const SHOWN_TIMES: usize = 6;

/// Show your rounds, times, mistakes and review scores
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens progress --json")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let history = Journal::of_user()?.read()?;
    store::report_skipped(&history);
    let (stories, scores) = (stories(&history.events), Scores::of(&history.events));

    let mut text = Text::default();
    if args.json {
        let review = scores.by_kind.iter().map(|(kind, score)| {
            json!({ "kind": kind, "right": score.right, "answered": score.answered })
        });
        text.json(&json!({
            "practice": stories.iter().map(story_json).collect::<Value>(),
            "mistakes": mistakes(&stories),
            "review": review.collect::<Value>(),
            "false_alarms": scores.false_alarms,
            "skipped_lines": history.skipped_lines,
        }));
    } else {
        stories.iter().for_each(|story| write_story(&mut text, story));
        write_trends(&mut text, &stories);
        write_review(&mut text, &scores);
    }
    text.print()?;
    Ok(Exit::Done)
}

fn story_json(story: &Story) -> Value {
    let mut object = practice::json(story);
    object["folder"] = story.folder.as_str().into();
    object["lang"] = story.lang.as_str().into();
    object["started"] = story.started.into();
    object["attempts"] = json!(story.attempts().collect::<Vec<_>>());
    object
}

/// In how many rounds each mistake was made. Saving one mistake ten times is still one mistake.
fn mistakes(stories: &[Story]) -> BTreeMap<&str, usize> {
    let mut rounds_with = BTreeMap::new();
    for round in stories.iter().flat_map(Story::rounds) {
        let mut causes: Vec<&str> =
            round.attempts.iter().filter_map(|attempt| attempt.cause.as_deref()).collect();
        causes.sort_unstable();
        causes.dedup();
        causes.into_iter().for_each(|cause| *rounds_with.entry(cause).or_default() += 1);
    }
    rounds_with
}

fn write_story(text: &mut Text, story: &Story) {
    let name = story.started.map(|_| format!("{} ({})", story.folder, story.lang));
    text.styled_line(STRONG, on_one_line(&name.unwrap_or("A folder made elsewhere".into())));
    for (number, round) in (1..).zip(story.rounds()) {
        let outcome = round
            .seconds_to_accepted()
            .map(|seconds| format!("accepted in {}, ", span_of_time(seconds)));
        let (lesson, outcome) = (&round.lesson, outcome.unwrap_or_default());
        text.line(format!("  Round {number}, {lesson}: {outcome}{}", practice::effort(round)));
        for (number, attempt) in (1..).zip(&round.attempts) {
            let remark = attempt.cause.as_deref().or(attempt.too_slow.then_some("too many steps"));
            let remark = remark.map_or(String::new(), |remark| format!(", {remark}"));
            text.line(format!("    {number}. {}{remark}", headline(&attempt.verdict, attempt.n)));
        }
    }
}

fn write_trends(text: &mut Text, stories: &[Story]) {
    if stories.is_empty() {
        text.line("No practice yet. Start with `nqueens new DIR`.");
    }
    let mut rounds: Vec<&Round> = stories.iter().flat_map(Story::rounds).collect();
    rounds.sort_by_key(|round| round.started);
    // Only times for the same lesson can be compared, and a solution that was shown is not one's own.
    for lesson in LESSONS {
        let own = rounds.iter().filter(|round| round.lesson == lesson.id && !round.solution_shown);
        let times: Vec<u64> = own.filter_map(|round| round.seconds_to_accepted()).collect();
        let times = &times[times.len().saturating_sub(SHOWN_TIMES)..];
        let [earlier @ .., last] = times else { continue };
        let Some(mean) = earlier.iter().sum::<u64>().checked_div(earlier.len() as u64) else {
            continue;
        };
        let trend = if *last < mean { "falling" } else { "not falling yet" };
        let times: Vec<String> = times.iter().map(|&seconds| span_of_time(seconds)).collect();
        text.line(format!("\nTime to accepted, {}: {} ({trend})", lesson.id, times.join(", ")));
    }
    let mistakes = mistakes(stories);
    if !mistakes.is_empty() {
        text.line(format!("\nYour commonest mistakes, by rounds: {}", class::commonest(&mistakes)));
    }
}

fn write_review(text: &mut Text, scores: &Scores) {
    if scores.by_kind.is_empty() {
        text.line("\nNo review drills yet. Start with `nqueens review`.");
        return;
    }
    let rows = scores
        .by_kind
        .iter()
        .map(|(kind, score)| vec![kind.clone(), format!("{} of {}", score.right, score.answered)]);
    Table { heading: &["review drills", "right"], rows: rows.collect() }.write(text.line(""));
    text.line(format!("False alarms: {}", scores.false_alarms));
}
