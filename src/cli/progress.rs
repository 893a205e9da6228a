//! `nqueens progress`

use serde_json::Value;

use super::class::commonest;
use super::render::{STRONG, Table, Text, json, on_one_line, practice, span_of_time};
use super::store;
use crate::judge::headline;
use crate::practice::{LESSONS, advice};
use crate::prelude::*;
use crate::progress::{Journal, Round, Story, missed_kinds, stories};
use crate::review::{Score, Scores};

const SHOWN_TIMES: usize = 6;

/// Show your rounds, times, mistakes and review scores, and what to do next
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens progress --json")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let history = Journal::of_user()?.read()?;
    store::report_skipped(&history);
    let (stories, scores) = (stories(&history.events), Scores::of(&history.events));
    let missed = missed_kinds(&history.events);
    let next = advice::next(&stories, &missed);
    let mistakes = stories.iter().flat_map(Story::rounds).flat_map(Round::causes).collect_vec();

    let mut text = Text::default();
    if args.json {
        text.json(&json!({
            "practice": json::list(&stories, story_json),
            "mistakes": BTreeMap::from_iter(mistakes.iter().counts()),
            "review": json::list(&scores.by_kind, score_json),
            "false_alarms": scores.false_alarms,
            "missed_questions": missed,
            "next": next,
            "skipped_lines": history.skipped_lines,
        }));
    } else {
        stories.iter().for_each(|story| write_story(&mut text, story));
        text.lines(stories.is_empty().then_some("No practice yet."));
        text.lines(LESSONS.iter().filter_map(|lesson| trend(lesson.id, &stories)));
        if !mistakes.is_empty() {
            text.line(format!("\nYour commonest mistakes, by rounds: {}", commonest(&mistakes)));
        }
        write_review(&mut text, &scores);
        if !missed.is_empty() {
            let kinds = missed.iter().join(", ");
            text.line(format!("\nInterview questions that you missed last time: {kinds}"));
        }
        text.push(STRONG, "\nNext: ").line(format!("{}.", next.reason));
        text.line(format!("  {}", on_one_line(&next.command)));
    }
    Ok(text.print()?)
}

fn score_json((kind, score): (&String, &Score)) -> Value {
    json!({ "kind": kind, "right": score.right, "answered": score.answered })
}

fn story_json(story: &Story) -> Value {
    let mut object = json::of_story(story);
    object["folder"] = story.folder.as_str().into();
    object["lang"] = story.lang.as_str().into();
    object["started"] = story.started.into();
    object["attempts"] = json!(story.attempts().collect_vec());
    object
}

fn write_story(text: &mut Text, story: &Story) {
    let name = story.started.map(|_| format!("{} ({})", story.folder, story.lang));
    text.styled_line(STRONG, on_one_line(&name.unwrap_or("A folder made elsewhere".into())));
    for (number, round) in (1..).zip(story.rounds()) {
        let time = round.seconds_to_accepted().map(span_of_time);
        let outcome = time.map_or(String::new(), |time| format!("accepted in {time}, "));
        let effort = practice::effort(round);
        text.line(format!("  Round {number}, {}: {outcome}{effort}", round.lesson));
        for (number, attempt) in (1..).zip(&round.attempts) {
            let remark = attempt.cause.as_deref().or(attempt.too_slow.then_some("too many steps"));
            let remark = remark.map_or(String::new(), |remark| format!(", {remark}"));
            text.line(format!("    {number}. {}{remark}", headline(&attempt.verdict, attempt.n)));
        }
    }
}

/// Only times for one lesson can be compared, and a solution that was shown is not one's own.
fn trend(lesson: &str, stories: &[Story]) -> Option<String> {
    let rounds = stories.iter().flat_map(Story::rounds).sorted_by_key(|round| round.started);
    let own = rounds.filter(|round| round.lesson == lesson && !round.solution_shown);
    let times = own.filter_map(Round::seconds_to_accepted).tail(SHOWN_TIMES).collect_vec();
    let (last, earlier) = times.split_last()?;
    let mean = earlier.iter().sum::<u64>().checked_div(earlier.len() as u64)?;
    let trend = if *last < mean { "falling" } else { "not falling yet" };
    let times = times.iter().copied().map(span_of_time).join(", ");
    Some(format!("\nTime to accepted, {lesson}: {times} ({trend})"))
}

fn write_review(text: &mut Text, scores: &Scores) {
    if scores.by_kind.is_empty() {
        text.line("\nNo review drills yet. Start with `nqueens review`.");
        return;
    }
    let kinds = scores.by_kind.iter();
    let rows =
        kinds.map(|(kind, one)| vec![kind.clone(), format!("{} of {}", one.right, one.answered)]);
    Table { heading: &["review drills", "right"], rows: rows.collect() }.write(text.line(""));
    text.line(format!("False alarms: {}", scores.false_alarms));
}
