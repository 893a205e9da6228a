//! The append-only record of practice and review. docs/progress.md gives its format.

mod story;

use std::fs::File;
use std::io::{ErrorKind, Seek, SeekFrom};
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use serde_json::Value;

use crate::prelude::*;
pub use story::{FIRST_LESSON, Round, Story, missed_kinds, stories};

/// The newest version that can be read.
const VERSION: u64 = 3;

#[derive(Default)]
pub struct History {
    pub events: Vec<Logged>,
    pub skipped_lines: usize,
    /// One message for each reason that lines were skipped for.
    pub warnings: Vec<String>,
}

/// A JSON Lines file of events.
pub struct Journal(pub PathBuf);

/// The folder for all that is stored of a user.
pub fn home() -> Result<PathBuf> {
    Ok(match std::env::var_os("NQUEENS_HOME").filter(|home| !home.is_empty()) {
        Some(home) => PathBuf::from(home),
        None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("nqueens"),
    })
}

impl Journal {
    /// The store of all of a user's progress.
    pub fn of_user() -> Result<Self> {
        Ok(Self(home()?.join("progress.jsonl")))
    }

    pub fn append(&self, logged: &Logged) -> Result<()> {
        append_line(&self.0, &serde_json::to_string(logged)?)
            .with_context(|| format!("cannot write {}", self.0.display()))
    }

    pub fn read(&self) -> Result<History> {
        let mut bytes = Vec::new();
        let read = File::open(&self.0).and_then(|mut file| {
            file.lock_shared()?;
            file.read_to_end(&mut bytes)
        });
        match read {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(error).context(format!("cannot read {}", self.0.display()))
            }
            _ => Ok(parse(&encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0, &self.0)),
        }
    }
}

fn append_line(path: &Path, line: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    // A crash may have left half a line, which must not swallow this one.
    let mut last = *b"\n";
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let fresh_line = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{line}\n").as_bytes())
}

pub fn parse(text: &str, path: &Path) -> History {
    let mut history = History::default();
    let (mut newer, mut damaged) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let object: Value = serde_json::from_str(line).unwrap_or_default();
        match serde_json::from_str(line) {
            _ if object["version"].as_u64() > Some(VERSION) => newer.push(number),
            Err(_) => damaged.push(number),
            Ok(logged) => history.events.push(logged),
        }
    }
    for (lines, reason) in [(newer, "from a newer nqueens"), (damaged, "torn or damaged")] {
        history.skipped_lines += lines.len();
        history.warnings.extend(lines.first().map(|first: &usize| {
            let (count, path) = (counted(lines.len(), "line"), path.display());
            format!("skipped {count} as {reason}, starting with line {first} of {path}")
        }));
    }
    history
}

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
