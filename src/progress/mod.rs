//! The append-only record of practice and review. docs/progress.md gives its format.

mod event;
mod story;

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use serde_json::Value;

use crate::checker::counted;
use event::VERSION;
pub use event::{Event, Logged, seconds_now};
pub use story::{FIRST_LESSON, Round, Story, missed_kinds, stories};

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
