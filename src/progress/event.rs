//! What is stored: one event a line.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// The newest version that can be read.
pub(super) const VERSION: u64 = 3;

/// An event, with its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logged {
    version: u64,
    /// Seconds since 1970.
    pub time: u64,
    #[serde(flatten)]
    pub event: Event,
}

/// `practice` ties a folder's events together, wherever the folder moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Started {
        practice: String,
        folder: String,
        lang: String,
    },
    /// Before the first of these, a folder is in a round of the lesson `boards`.
    Round {
        practice: String,
        lesson: String,
        minutes: Option<u64>,
    },
    Attempt {
        practice: String,
        verdict: String,
        n: Option<usize>,
        cause: Option<String>,
        /// It was accepted, but with more steps than its lesson allows.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        too_slow: bool,
    },
    /// Without a rung, the hint spoke to the last failure.
    Hint {
        practice: String,
        rung: Option<usize>,
        /// The verdict and the cause that it spoke to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        about: Option<String>,
    },
    SolutionShown {
        practice: String,
    },
    /// `kind` is the drill's cause, or "correct".
    Review {
        drill: String,
        kind: String,
        right: bool,
        /// A line was named at which there is no mistake.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        false_alarm: bool,
    },
    /// One answer in a mock interview.
    Interview {
        kind: String,
        right: bool,
    },
}

impl Logged {
    pub fn now(event: Event) -> Self {
        // An event that an older release understands keeps the version that it can read.
        let version = match event {
            Event::Interview { .. } => 3,
            Event::Round { .. } => 2,
            _ => 1,
        };
        Self { version, time: seconds_now(), event }
    }
}

pub fn seconds_now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
