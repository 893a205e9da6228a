//! `nqueens progress`

use anyhow::Result;
use serde_json::{Value, json};

use super::output::{STRONG, Text, span_of_time};
use super::{Exit, store};
use crate::checker::counted;
use crate::practice::{Story, stories};
use crate::progress::Journal;
use crate::review::scores::Scores;

/// Show your practice attempts and review scores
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
    let (stories, scores) = (stories(&history.records), Scores::of(&history.records));

    let mut text = Text::default();
    if args.json {
        let review = scores.by_kind.iter().map(|(kind, score)| json!({ "kind": kind, "right": score.right, "answered": score.answered }));
        text.json(&json!({
            "practice": stories.iter().map(story_json).collect::<Value>(),
            "review": review.collect::<Value>(),
            "skipped_lines": history.skipped.len(),
        }));
    } else {
        write_practice(&mut text, &stories);
        write_review(&mut text, &scores);
    }
    text.print()?;
    Ok(Exit::Done)
}

fn story_json(story: &Story) -> Value {
    json!({
        "folder": story.folder,
        "lang": story.lang,
        "started": story.started,
        "attempts": story.attempts,
        "hints": story.hints,
        "solution_shown": story.solution_shown,
        "seconds_to_accepted": story.seconds_to_accepted(),
    })
}

fn write_practice(text: &mut Text, stories: &[Story]) {
    if stories.is_empty() {
        text.line("No practice yet. Start with `nqueens new DIR`.");
    }
    for story in stories {
        let name = story.started.map_or("A folder made elsewhere".into(), |_| {
            format!("{} ({})", story.folder, story.lang)
        });
        let outcome = story
            .seconds_to_accepted()
            .map_or(String::new(), |seconds| format!("accepted in {}, ", span_of_time(seconds)));
        let shown = if story.solution_shown { ", solution shown" } else { "" };
        let (attempts, hints) =
            (counted(story.attempts.len(), "attempt"), counted(story.hints, "hint"));
        text.push(STRONG, name).line(format!(": {outcome}{attempts}, {hints}{shown}"));
        for (number, attempt) in (1..).zip(&story.attempts) {
            let cause =
                attempt.cause.as_ref().map_or(String::new(), |cause| format!(", likely {cause}"));
            text.line(format!("  {number}. {}{cause}", attempt.headline()));
        }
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
        .map(|(kind, score)| [kind.clone(), format!("{} of {}", score.right, score.answered)]);
    text.line("").table(["review drills", "right"], &rows.collect::<Vec<_>>());
}
