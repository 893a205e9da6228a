//! Code review drills. Each is a correct program plus up to two edits, which give its key.
//!
//! The [`course`] is a fixed set, and [`make`] gives new drills from a seed. A class gets a
//! [`Pack`], and what comes back is a [`Handin`].

mod answer;
pub mod course;
pub mod handin;
pub mod make;
mod pack;
mod recipe;
mod scores;
pub mod sheet;

use serde::{Deserializer, Serializer, de};

use crate::language::Language;
use crate::prelude::*;
pub use answer::{Answer, BREAKS, Failure, Mark, Mistake};
pub use handin::{Handin, Marked, Repair};
pub use pack::{Pack, Packed, READABLE_KEY};
pub use recipe::{Recipe, pick, shuffle};
pub use scores::{Score, Scores};

/// Stands for "no mistake" in answers, sheets and scores.
pub const CORRECT: &str = "correct";

#[derive(Clone, Serialize, Deserialize)]
pub struct Drill {
    pub id: String,
    #[serde(rename = "lang", serialize_with = "write_id", deserialize_with = "read_id")]
    pub language: &'static Language,
    pub level: usize,
    pub source: String,
    pub pull_request: Option<PullRequest>,

    /// In reading order. A correct program has none, and no failure.
    pub mistakes: Vec<Mistake>,
    pub failure: Option<Failure>,
    pub fixed_source: String,
    /// Why code that looks odd does no harm.
    pub reassurances: Vec<String>,
}

/// What makes a drill the review of a change.
#[derive(Clone, Serialize, Deserialize)]
pub struct PullRequest {
    pub description: String,
    /// The working file before the change.
    pub base: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DrillKind {
    /// A whole program
    File,
    /// A change to a working program, as in a pull request
    Diff,
}

impl Drill {
    pub fn kind(&self) -> DrillKind {
        if self.pull_request.is_some() { DrillKind::Diff } else { DrillKind::File }
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.id, self.language.endings[0])
    }

    pub fn line_count(&self) -> usize {
        self.source.lines().count()
    }

    /// Every line that counts as finding a mistake.
    pub fn lines(&self) -> Vec<usize> {
        let counts = |line: &usize| self.mistakes.iter().any(|one| one.lines.contains(line));
        (1..=self.line_count()).filter(counts).collect()
    }

    /// What breaks, or that nothing does.
    pub fn summary(&self) -> String {
        let Some(failure) = &self.failure else { return "The program is correct.".into() };
        format!("It breaks: {}.", failure.breaks.iter().join(", "))
    }

    /// The review comments, then the reassurances.
    pub fn explanation(&self) -> String {
        let comments = self.mistakes.iter().map(|mistake| &mistake.comment);
        let sentences: Vec<&str> = comments.chain(&self.reassurances).map(String::as_str).collect();
        if sentences.is_empty() { "The judge accepts it.".into() } else { sentences.join("\n") }
    }

    /// A unified diff from the drill to the correct program.
    pub fn fix(&self) -> String {
        let name = self.file_name();
        let diff = TextDiff::from_lines(&self.source, &self.fixed_source);
        diff.unified_diff().context_radius(2).header(&name, &name).to_string()
    }
}

/// Offsets and lines stay as they are.
fn without_comments(text: &str, language: &'static Language) -> String {
    let tree = language.parse(text);
    apply(text, tree.all(Kind::Comment).map(|comment| Change::blank(text, comment.span())))
}

/// "line 3", "lines 3, 7".
pub fn named_lines(lines: &[usize]) -> String {
    format!("line{} {}", if lines.len() == 1 { "" } else { "s" }, lines.iter().join(", "))
}

fn write_id<S: Serializer>(language: &&Language, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(language.id)
}

fn read_id<'de, D: Deserializer<'de>>(from: D) -> Result<&'static Language, D::Error> {
    let id = String::deserialize(from)?;
    Language::named(&id).ok_or_else(|| de::Error::custom(format!("unknown language {id:?}")))
}
