//! Code review drills. Each is a correct program plus one edit, from which its key is derived.

pub mod pack;
pub mod scores;

use std::sync::LazyLock;

use anyhow::{Context, Result};
use serde::Deserialize;
use similar::{DiffTag, TextDiff};

use crate::checker::Cause;
use crate::checker::{Findings, Obligation, check};
use crate::language::Language;

/// What a mistake can break, and what that means.
pub const BREAKS: [(&str, &str); 7] = [
    ("format", "the boards have the wrong shape or symbols"),
    ("soundness", "a board has an attack, or not n queens"),
    ("completeness", "a solution is absent"),
    ("uniqueness", "a board comes twice"),
    ("repeatability", "a later call goes wrong"),
    ("restoration", "a branch does not undo what it did"),
    ("crash", "the program does not finish"),
];

const PROGRAMS: [(&str, &str); 6] = [
    ("arrays.rs", include_str!("programs/arrays.rs")),
    ("masks.rs", include_str!("programs/masks.rs")),
    ("scan.rs", include_str!("programs/scan.rs")),
    ("columns.py", include_str!("programs/columns.py")),
    ("masks.py", include_str!("programs/masks.py")),
    ("sets.py", include_str!("programs/sets.py")),
];

pub static DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Course {
        drill: Vec<Drill>,
    }
    let course: Course =
        toml::from_str(include_str!("drills.toml")).expect("the tests read every drill");
    course.drill
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    pub id: String,
    pub level: usize,
    pub why: String,
    pub fault: Option<Fault>,
    program: String,
    find: String,
    replace: String,
    #[serde(default)]
    also: Vec<String>,
}

/// The first failing call is stored, so that answering needs no toolchain.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub cause: String,
    pub n: i32,
    pub crash: Option<String>,
    returns: Option<Vec<Vec<String>>>,
    /// For a fault that lies in the undo, though its cause has another name.
    #[serde(default)]
    in_undo: bool,
}

pub struct Answer {
    /// `None` says that the program is correct.
    pub line: Option<usize>,
    pub breaks: Option<String>,
}

pub fn find(id: &str) -> Result<&'static Drill> {
    let drill = DRILLS.iter().find(|drill| drill.id.eq_ignore_ascii_case(id));
    drill.with_context(|| format!("there is no drill {id:?}: `nqueens review list` shows them"))
}

impl Drill {
    pub fn language(&self) -> &'static Language {
        Language::of_file(self.program.as_ref()).expect("the tests judge every drill")
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.id, self.language().endings[0])
    }

    fn repaired(&self) -> &'static str {
        PROGRAMS
            .iter()
            .find(|(name, _)| *name == self.program)
            .expect("the tests judge every drill")
            .1
    }

    pub fn source(&self) -> String {
        self.repaired().replacen(&self.find, &self.replace, 1)
    }

    /// The cause, or "correct".
    pub fn kind(&self) -> &str {
        self.fault.as_ref().map_or("correct", |fault| &fault.cause)
    }

    /// The lines that count as finding the bug. For a missing line, those on both sides of the gap.
    pub fn lines(&self) -> Vec<usize> {
        if self.fault.is_none() {
            return Vec::new();
        }
        let source = self.source();
        let diff = TextDiff::from_lines(source.as_str(), self.repaired());
        let edits = diff
            .ops()
            .iter()
            .filter(|edit| edit.tag() != DiffTag::Equal)
            .map(|edit| edit.old_range());
        let edited: Vec<usize> = edits
            .flat_map(|lines| {
                lines.start + usize::from(!lines.is_empty())..=lines.end.max(lines.start + 1)
            })
            .collect();
        let counts = |&(number, line): &(usize, &str)| {
            edited.contains(&number) || self.also.iter().any(|snippet| line.contains(snippet))
        };
        (1..).zip(source.lines()).filter(counts).map(|(number, _)| number).collect()
    }

    /// A unified diff from the drill to the correct program.
    pub fn fix(&self) -> Option<String> {
        self.fault.as_ref()?;
        let (source, name) = (self.source(), self.file_name());
        Some(
            TextDiff::from_lines(source.as_str(), self.repaired())
                .unified_diff()
                .context_radius(2)
                .header(&name, &name)
                .to_string(),
        )
    }

    /// The key in one line.
    pub fn summary(&self) -> String {
        let Some(fault) = &self.fault else { return "The program is correct.".into() };
        let lines: Vec<String> = self.lines().iter().map(usize::to_string).collect();
        format!(
            "Line {}: {}. It breaks: {}.",
            lines.join(" or "),
            fault.cause,
            fault.breaks().join(", ")
        )
    }

    pub fn accepts_line(&self, line: Option<usize>) -> bool {
        line.map_or(self.fault.is_none(), |line| self.lines().contains(&line))
    }

    pub fn accepts(&self, answer: &Answer) -> bool {
        let breaks = self.fault.as_ref().map(Fault::breaks).unwrap_or_default();
        self.accepts_line(answer.line)
            && answer.breaks.as_ref().is_none_or(|named| breaks.contains(named))
    }
}

impl Fault {
    /// The smallest failing board.
    pub fn evidence(&self) -> String {
        match self.findings() {
            Some(findings) => findings.to_string(),
            None => format!(
                "n = {}: it crashes: {}\n",
                self.n,
                self.crash.as_deref().unwrap_or_default()
            ),
        }
    }

    fn findings(&self) -> Option<Findings> {
        self.returns.as_ref().map(|boards| check(self.n, boards))
    }

    /// The obligations that the judge reports.
    pub fn broken(&self) -> Vec<String> {
        let of_answer = self.findings().map(|findings| findings.broken()).unwrap_or_default();
        let of_calls = (self.cause == Cause::KeptState.id()).then_some(Obligation::Repeatability);
        of_answer.into_iter().chain(of_calls).map(|obligation| obligation.to_string()).collect()
    }

    /// Every right answer to "what breaks?".
    pub fn breaks(&self) -> Vec<String> {
        let in_undo = self.in_undo
            || [Cause::MissingUndo.id(), Cause::StaleCell.id()].contains(&self.cause.as_str());
        let others = [in_undo.then_some("restoration"), self.crash.as_ref().map(|_| "crash")];
        self.broken().into_iter().chain(others.into_iter().flatten().map(String::from)).collect()
    }
}
