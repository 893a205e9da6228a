//! Practice folders: a stub to fill in, and the story of the attempts at it.

pub mod hints;
mod templates;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::folder;
use crate::judge::lang::Language;
use crate::judge::{Verdict, headline};
use crate::progress::{Event, Journal, Record};
pub use templates::Template;

/// The folder keeps its own copy of its records, so hints work without the user's store.
const JOURNAL: &str = ".nqueens/practice.jsonl";
const MOST_JOURNAL_BYTES: u64 = 16 << 20;

pub struct Folder {
    pub root: PathBuf,
    pub language: &'static Language,
    pub story: Story,
}

/// What has happened in one practice folder.
#[derive(Default)]
pub struct Story {
    pub id: String,
    pub folder: String,
    pub lang: String,
    pub started: Option<u64>,
    pub attempts: Vec<Attempt>,
    pub hints: usize,
    /// How many rungs of the ladder have been shown.
    pub rungs: usize,
    pub solution_shown: bool,
    /// Whether a hint has spoken to the latest attempt.
    pub failure_discussed: bool,
}

#[derive(serde::Serialize)]
pub struct Attempt {
    pub time: u64,
    pub verdict: String,
    pub n: Option<usize>,
    pub cause: Option<String>,
}

impl Attempt {
    pub fn headline(&self) -> String {
        headline(&self.verdict, self.n)
    }
}

impl Folder {
    /// Returns the record that starts the folder's story, for the user's store too.
    pub fn create(root: &Path, language: &'static Language) -> Result<Record> {
        folder::fill_new(root, Template::of(language).files())?;
        let record = Record::now(Event::Started {
            practice: format!("{:016x}", fastrand::u64(..)),
            folder: std::path::absolute(root)?.display().to_string(),
            lang: language.id.into(),
        });
        Journal(root.join(JOURNAL)).append(&record)?;
        Ok(record)
    }

    pub fn is_at(root: &Path) -> bool {
        // The folder may be somebody else's, with a link, a pipe or a huge file in this place.
        root.join(JOURNAL)
            .symlink_metadata()
            .is_ok_and(|file| file.is_file() && file.len() < MOST_JOURNAL_BYTES)
    }

    /// The path, from the current folder, of the practice folder that it lies in.
    pub fn around_here() -> Option<PathBuf> {
        let levels_up = std::env::current_dir().ok()?.ancestors().position(Self::is_at)?;
        Some(["."].into_iter().chain(vec![".."; levels_up]).collect())
    }

    pub fn open(root: &Path) -> Result<Self> {
        let journal = Journal(root.join(JOURNAL));
        let story = stories(&journal.read()?.records).into_iter().next();
        let opened = story.and_then(|story| {
            Some(Self { root: root.into(), language: Language::named(&story.lang)?, story })
        });
        opened.with_context(|| {
            format!(
                "{} is damaged: judge the file by its name, or make a new folder",
                journal.0.display()
            )
        })
    }

    pub fn solution(&self) -> PathBuf {
        self.root.join(Template::of(self.language).file)
    }

    pub fn holds_the_stub(&self) -> bool {
        std::fs::read(self.solution())
            .is_ok_and(|text| text == Template::of(self.language).stub.as_bytes())
    }

    pub fn note(&mut self, record: &Record) -> Result<()> {
        self.story.apply(record);
        Journal(self.root.join(JOURNAL)).append(record)
    }
}

/// One story for each folder in `records`, oldest first.
pub fn stories(records: &[Record]) -> Vec<Story> {
    let mut stories: Vec<Story> = Vec::new();
    for record in records {
        let id = match &record.event {
            Event::Started { practice, .. }
            | Event::Attempt { practice, .. }
            | Event::Hint { practice, .. }
            | Event::SolutionShown { practice } => practice,
            Event::Review { .. } => continue,
        };
        // Any record opens a story: the folder may have been made on another machine.
        let index = stories.iter().rposition(|story| story.id == *id).unwrap_or_else(|| {
            stories.push(Story { id: id.clone(), ..Story::default() });
            stories.len() - 1
        });
        stories[index].apply(record);
    }
    stories
}

impl Story {
    fn apply(&mut self, record: &Record) {
        match record.event.clone() {
            Event::Started { folder, lang, .. } => {
                (self.folder, self.lang, self.started) = (folder, lang, Some(record.time))
            }
            Event::Attempt { verdict, n, cause, .. } => {
                self.attempts.push(Attempt { time: record.time, verdict, n, cause });
                self.failure_discussed = false;
            }
            Event::Hint { rung, .. } => {
                self.hints += 1;
                self.rungs = self.rungs.max(rung.unwrap_or(0));
                self.failure_discussed = true;
            }
            Event::SolutionShown { .. } => self.solution_shown = true,
            Event::Review { .. } => {}
        }
    }

    pub fn seconds_to_accepted(&self) -> Option<u64> {
        let accepted =
            self.attempts.iter().find(|attempt| attempt.verdict == Verdict::Accepted.id())?;
        Some(accepted.time.saturating_sub(self.started?))
    }
}
