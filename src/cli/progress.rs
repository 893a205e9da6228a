//! `nqueens progress`

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::render::practice;
use super::render::table::Table;
use super::render::text::{STRONG, Text, on_one_line, span_of_time};
use super::{Exit, class, store};
use crate::judge::headline;
use crate::practice::advice;
use crate::practice::lessons::LESSONS;
use crate::progress::story::{Round, Story, missed_kinds, stories};
use crate::progress::{Journal, seconds_now};
use crate::review::scores::Scores;

const SHOWN_TIMES: usize = 6;

/// Show your rounds, times, mistakes and review scores, and what to do next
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
    let next = advice::next(&history.events, seconds_now());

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
            "missed_questions": missed_kinds(&history.events),
            "next": next,
            "skipped_lines": history.skipped_lines,
        }));
    } else {
        stories.iter().for_each(|story| write_story(&mut text, story));
        write_trends(&mut text, &stories);
        write_review(&mut text, &scores);
        let missed = missed_kinds(&history.events).iter().join(", ");
        if !missed.is_empty() {
            text.line(format!("\nInterview questions that you missed last time: {missed}"));
        }
        text.push(STRONG, "\nNext: ").line(format!("{}.", next.reason));
        text.line(format!("  {}", on_one_line(&next.command)));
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

/// In how many rounds each mistake was made.
fn mistakes(stories: &[Story]) -> BTreeMap<&str, usize> {
    let causes = stories.iter().flat_map(Story::rounds).flat_map(Round::causes);
    causes.counts().into_iter().collect()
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
        text.line("No practice yet.");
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
