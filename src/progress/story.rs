//! What the events say of each practice folder.

use super::{Event, Logged};
use crate::prelude::*;

pub const FIRST_LESSON: &str = "boards";

/// What has happened in one practice folder.
#[derive(Default)]
pub struct Story {
    pub id: String,
    pub folder: String,
    pub lang: String,
    pub started: Option<u64>,
    pub earlier: Vec<Round>,
    pub current: Round,
}

/// One go at a lesson, from the stub.
#[derive(Default)]
pub struct Round {
    pub lesson: String,
    pub started: Option<u64>,
    /// The time that the learner gave themselves.
    pub minutes: Option<u64>,
    pub attempts: Vec<Attempt>,
    pub hints: usize,
    /// How many of the lesson's general hints have been shown.
    pub rungs: usize,
    /// The failure that the last hints spoke to, and how many did.
    last_failure: (Option<String>, usize),
    pub solution_shown: bool,
}

#[derive(serde::Serialize)]
pub struct Attempt {
    pub time: u64,
    pub verdict: String,
    pub n: Option<usize>,
    pub cause: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub too_slow: bool,
}

/// One story for each folder, oldest first.
pub fn stories(events: &[Logged]) -> Vec<Story> {
    let mut stories: Vec<Story> = Vec::new();
    for logged in events {
        let id = match &logged.event {
            Event::Started { practice, .. }
            | Event::Round { practice, .. }
            | Event::Attempt { practice, .. }
            | Event::Hint { practice, .. }
            | Event::SolutionShown { practice } => practice,
            Event::Review { .. } | Event::Interview { .. } => continue,
        };
        // Any event opens a story: the folder may have been made on another machine.
        let position = stories.iter().rposition(|story| story.id == *id).unwrap_or_else(|| {
            let current = Round { lesson: FIRST_LESSON.into(), ..Round::default() };
            stories.push(Story { id: id.clone(), current, ..Story::default() });
            stories.len() - 1
        });
        stories[position].apply(logged);
    }
    stories
}

/// The kinds of interview question whose last answer was wrong.
pub fn missed_kinds(events: &[Logged]) -> BTreeSet<&str> {
    let mut missed = BTreeSet::new();
    for logged in events {
        if let Event::Interview { kind, right } = &logged.event {
            _ = if *right { missed.remove(kind.as_str()) } else { missed.insert(kind.as_str()) };
        }
    }
    missed
}

impl Story {
    pub fn apply(&mut self, logged: &Logged) {
        let (round, time) = (&mut self.current, logged.time);
        match logged.event.clone() {
            Event::Started { folder, lang, .. } => {
                (self.folder, self.lang) = (folder, lang);
                (self.started, round.started) = (Some(time), Some(time));
            }
            Event::Round { lesson, minutes, .. } => {
                let next = Round { lesson, minutes, started: Some(time), ..Round::default() };
                let finished = std::mem::replace(round, next);
                // A round in which nothing happened was no round.
                if !finished.attempts.is_empty() || finished.hints > 0 || finished.solution_shown {
                    self.earlier.push(finished);
                }
            }
            Event::Attempt { verdict, n, cause, too_slow, .. } => {
                round.attempts.push(Attempt { time, verdict, n, cause, too_slow });
            }
            Event::Hint { rung, about, .. } => {
                round.hints += 1;
                round.rungs = round.rungs.max(rung.unwrap_or(0));
                if let Some(failure) = about {
                    let given = round.hints_on(&failure);
                    round.last_failure = (Some(failure), given + 1);
                }
            }
            Event::SolutionShown { .. } => round.solution_shown = true,
            Event::Review { .. } | Event::Interview { .. } => {}
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.rounds().flat_map(|round| &round.attempts)
    }

    /// From the making of the folder to its first accepted attempt.
    pub fn seconds_to_accepted(&self) -> Option<u64> {
        let accepted = self.attempts().find(|attempt| attempt.is_success())?;
        Some(accepted.time.saturating_sub(self.started?))
    }
}

impl Round {
    /// They start again when the failure is another. The report of an attempt counts as the first.
    pub fn hints_on(&self, failure: &str) -> usize {
        let (last, count) = &self.last_failure;
        let has_shown_it = |attempt: &Attempt| {
            let cause = attempt.cause.as_deref().unwrap_or("unknown");
            failure.starts_with(&format!("{} {cause}", attempt.verdict))
        };
        match last.as_deref() == Some(failure) {
            true => *count,
            false => self.attempts.last().is_some_and(has_shown_it).into(),
        }
    }

    pub fn seconds_to_accepted(&self) -> Option<u64> {
        let accepted = self.attempts.iter().find(|attempt| attempt.is_success())?;
        Some(accepted.time.saturating_sub(self.started?))
    }

    /// Saving one mistake ten times is still one mistake.
    pub fn causes(&self) -> BTreeSet<&str> {
        self.attempts.iter().filter_map(|attempt| attempt.cause.as_deref()).collect()
    }
}

impl Attempt {
    pub fn is_success(&self) -> bool {
        self.verdict == "accepted" && !self.too_slow
    }
}
