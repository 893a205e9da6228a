//! The one thing to do next, by what the store says.

use super::Folder;
use super::lessons::{LESSONS, Lesson};
use crate::prelude::*;
use crate::progress::{Round, Story, seconds_now};

const DAY: u64 = 24 * 60 * 60;
/// By then a lesson is worth writing again.
const DAYS_TO_FORGET: u64 = 3;

#[derive(serde::Serialize)]
pub struct Advice {
    pub reason: String,
    pub command: String,
}

/// `missed` holds kinds of interview question.
pub fn next(stories: &[Story], missed: &BTreeSet<&str>) -> Advice {
    let present = stories.iter().filter(|story| Folder::is_at(Path::new(&story.folder)));
    let Some(story) = present.max_by_key(|story| last_used(&story.current)) else {
        let reason = "make a practice folder".into();
        return Advice { reason, command: "nqueens new practice".into() };
    };
    let rounds = stories.iter().flat_map(Story::rounds);
    let rounds: Vec<&Round> = rounds.sorted_by_key(|round| last_used(round)).collect();
    let redo = |lesson: &Lesson| format!("redo {}", lesson.flags);
    let days_since = |lesson: &Lesson| {
        let mut of_lesson = rounds.iter().filter(|round| round.lesson == lesson.id);
        let last_done = of_lesson.rfind(|round| round.seconds_to_accepted().is_some())?;
        Some(seconds_now().saturating_sub(last_used(last_done)) / DAY)
    };
    let stalest = LESSONS.iter().filter_map(|one| Some((one, days_since(one)?)));
    let stalest = stalest.max_by_key(|(_, days)| *days).filter(|(_, days)| *days >= DAYS_TO_FORGET);

    let (reason, arguments) = if !story.current.attempts.iter().any(|one| one.is_success()) {
        (format!("finish the round `{}`", story.current.lesson), "judge".into())
    } else if let Some((lesson, days)) = stalest {
        let days = counted(days as usize, "day");
        (format!("write `{}` again, which you last did {days} ago", lesson.id), redo(lesson))
    } else if let Some(cause) = returning_mistake(&rounds) {
        (format!("write it again without {cause}, which keeps coming back"), "redo".into())
    } else if let Some(kind) = missed.first() {
        (format!("answer the question `{kind}`, which you missed"), "interview --mock".into())
    } else if let Some(lesson) = LESSONS.iter().find(|one| days_since(one).is_none()) {
        (format!("try the lesson `{}`", lesson.id), redo(lesson))
    } else {
        ("explain your own code".into(), "interview --mock".into())
    };
    let folder = shlex::try_quote(&story.folder).unwrap_or_default();
    Advice { reason, command: format!("cd {folder} && nqueens {arguments}") }
}

fn last_used(round: &Round) -> u64 {
    round.attempts.last().map(|attempt| attempt.time).or(round.started).unwrap_or(0)
}

/// One that was made in the last round, and in an earlier one too.
fn returning_mistake<'r>(rounds: &[&'r Round]) -> Option<&'r str> {
    let (last, earlier) = rounds.split_last()?;
    last.causes().into_iter().find(|cause| earlier.iter().any(|one| one.causes().contains(cause)))
}
