//! The append-only record of practice and review. docs/progress.md gives its format.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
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
    Attempt {
        practice: String,
        verdict: String,
        n: Option<usize>,
        cause: Option<String>,
    },
    /// Without a rung, the hint spoke to the last failure.
    Hint {
        practice: String,
        rung: Option<usize>,
    },
    SolutionShown {
        practice: String,
    },
    /// `kind` is the drill's cause, or "correct".
    Review {
        drill: String,
        kind: String,
        right: bool,
    },
}

impl Record {
    pub fn now(event: Event) -> Self {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self { version: VERSION, time, event }
    }
}

#[derive(Default)]
pub struct History {
    pub records: Vec<Record>,
    /// One message for each line that was skipped.
    pub skipped: Vec<String>,
}

/// A JSON Lines file of records.
pub struct Journal(pub PathBuf);

impl Journal {
    /// The store of all of a user's progress.
    pub fn of_user() -> Result<Self> {
        let folder = match std::env::var_os("NQUEENS_HOME").filter(|home| !home.is_empty()) {
            Some(home) => PathBuf::from(home),
            None => etcetera::base_strategy::choose_native_strategy()?.data_dir().join("nqueens"),
        };
        Ok(Self(folder.join("progress.jsonl")))
    }

    pub fn append(&self, record: &Record) -> Result<()> {
        append_line(&self.0, &serde_json::to_string(record)?)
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

fn parse(text: &str, path: &Path) -> History {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let mut history = History::default();
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let is_newer =
            serde_json::from_str(line).is_ok_and(|Versioned { version }| version > VERSION);
        let reason = match serde_json::from_str(line) {
            _ if is_newer => "comes from a newer nqueens",
            Err(_) => "is torn or damaged",
            Ok(record) => {
                history.records.push(record);
                continue;
            }
        };
        history.skipped.push(format!(
            "line {} of {} {reason}, and was skipped",
            index + 1,
            path.display()
        ));
    }
    history
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arbitrary_text_never_spoils_the_records_around_it() {
        let record = Record::now(Event::SolutionShown { practice: "p".into() });
        let line = serde_json::to_string(&record).unwrap();
        let pieces = [
            "{",
            "}",
            "\"version\":",
            "1",
            "2",
            "-",
            "\"event\":",
            "\"hint\"",
            ",",
            "\"",
            "\\",
            "\n",
            "é",
            &line[..30],
        ];
        for text in crate::arbitrary_texts(&pieces, 2_000) {
            let history = parse(&format!("{line}\n{text}\n{line}\n"), Path::new("store"));
            assert_eq!(history.records, [record.clone(), record.clone()]);
            assert_eq!(history.skipped.len(), text.lines().filter(|line| !line.is_empty()).count());
        }
    }
}
