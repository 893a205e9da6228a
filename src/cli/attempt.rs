//! What `judge` adds in a practice folder: the record, and the debrief of an accepted attempt.

use std::path::Path;

use serde_json::{Value, json};

use super::output::{STRONG, Text, span_of_time};
use super::store;
use crate::checker::board::LEETCODE_N;
use crate::checker::counted;
use crate::judge::{Options, Report, Verdict, judge};
use crate::practice::hints::FOLLOW_UPS;
use crate::practice::{Folder, Template};
use crate::progress::Event;

/// Returns the folder with this attempt in its story. A run on smaller boards alone is no attempt.
pub fn record(root: &Path, report: &Report, options: &Options) -> Option<Folder> {
    if report.verdict == Verdict::Accepted && options.max_n < LEETCODE_N {
        return None;
    }
    let mut folder = store::or_warn(Folder::open(root))?;
    let event = Event::Attempt {
        practice: folder.story.id.clone(),
        verdict: report.verdict.id().into(),
        n: report.n,
        cause: report.diagnosis.guesses.first().map(|guess| guess.cause.id().into()),
    };
    store::note(&mut folder, event);
    Some(folder)
}

pub fn json(folder: &Folder) -> Value {
    let story = &folder.story;
    json!({
        "attempts": story.attempts.len(),
        "hints": story.hints,
        "solution_shown": story.solution_shown,
        "seconds_to_accepted": story.seconds_to_accepted(),
    })
}

pub fn write(text: &mut Text, folder: &Folder, report: &Report, options: &Options) {
    if report.verdict != Verdict::Accepted {
        text.line("\nStuck? Try `nqueens hint`.");
        return;
    }
    let story = &folder.story;
    let seconds = story
        .attempts
        .last()
        .zip(story.started)
        .map_or(0, |(last, started)| last.time.saturating_sub(started));
    let (attempts, hints) =
        (counted(story.attempts.len(), "attempt"), counted(story.hints, "hint"));
    let shown = if story.solution_shown { ", and the solution shown" } else { "" };
    text.styled_line(
        STRONG,
        format!(
            "\nAccepted {} after `new`, with {attempts} and {hints}{shown}.",
            span_of_time(seconds)
        ),
    );

    text.line(format!(
        "\nAgainst the reference solutions at n = {LEETCODE_N}, built the same way:"
    ));
    let time = |report: &Report| Some(report.calls.get(LEETCODE_N - 1)?.time.as_secs_f64());
    let options = Options { entry: None, ..options.clone() };
    for (name, source) in Template::of(folder.language).references {
        let reference = judge((*source).into(), name, folder.language, &options).ok();
        if let Some((own, theirs)) = time(report).zip(reference.as_ref().and_then(time)) {
            let (ratio, way) =
                if own < theirs { (theirs / own, "faster") } else { (own / theirs, "slower") };
            text.line(format!("  {ratio:.1} times {way} than {name}"));
        }
    }

    text.line(
        "\nAn interviewer would now ask (the answers are in nqueens-kata's docs/interview.md):",
    );
    for (number, question) in (1..).zip(FOLLOW_UPS) {
        text.line(format!("  {number}. {question}"));
    }
}
