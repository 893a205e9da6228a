//! A drill's key, a reviewer's answer, and how the one marks the other.

use std::ops::RangeInclusive;

use similar::{DiffOp, DiffTag};

use super::{CORRECT, Drill};
use crate::prelude::*;
use crate::progress::Event;

pub const RESTORATION: &str = "restoration";
pub const CRASH: &str = "crash";

/// What a mistake can break, and what that means.
pub const BREAKS: [(&str, &str); 7] = [
    ("format", "the boards have the wrong shape or symbols"),
    ("soundness", "a board has an attack, or not n queens"),
    ("completeness", "a solution is absent"),
    ("uniqueness", "a board comes twice"),
    ("repeatability", "a later call goes wrong"),
    (RESTORATION, "a branch does not undo what it did"),
    (CRASH, "the program does not finish"),
];

/// A line, or a few in a row of which one is meant.
pub type Place = RangeInclusive<usize>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// No places say that the program is correct.
    pub places: Vec<Place>,
    pub breaks: Vec<String>,
}

pub struct Mark<'d> {
    drill: &'d Drill,
    pub missed: Vec<&'d Mistake>,
    /// The named lines at which there is nothing to mend.
    pub false_alarms: Vec<usize>,
    /// `None` when the answer does not say what breaks.
    pub breaks_right: Option<bool>,
}

impl Answer {
    pub fn at_lines(lines: &[usize]) -> Self {
        Self { places: lines.iter().map(|&line| line..=line).collect(), breaks: Vec::new() }
    }

    pub fn lines(&self) -> Vec<usize> {
        self.places.iter().cloned().flatten().collect()
    }
}

impl Drill {
    pub fn mark(&self, answer: &Answer) -> Mark<'_> {
        let (named, faulty) = (answer.lines(), self.lines());
        let is_found = |mistake: &Mistake| mistake.lines.iter().any(|line| named.contains(line));
        let is_harmless = |place: &&Place| !faulty.iter().any(|line| place.contains(line));
        let is_broken = |name: &String| self.failure.iter().any(|one| one.breaks.contains(name));
        Mark {
            drill: self,
            missed: self.mistakes.iter().filter(|mistake| !is_found(mistake)).collect(),
            false_alarms: answer.places.iter().filter(is_harmless).cloned().flatten().collect(),
            breaks_right: (!answer.breaks.is_empty()).then(|| answer.breaks.iter().all(is_broken)),
        }
    }
}

impl Mark<'_> {
    pub fn has_right_lines(&self) -> bool {
        self.missed.is_empty() && self.false_alarms.is_empty()
    }

    pub fn is_right(&self) -> bool {
        self.has_right_lines() && self.breaks_right != Some(false)
    }

    /// Of two mistakes, the one that was missed is the one to practise.
    pub fn event(&self) -> Event {
        let mistake = self.missed.first().copied().or(self.drill.mistakes.first());
        Event::Review {
            drill: self.drill.id.clone(),
            kind: mistake.map_or(CORRECT, |mistake| &mistake.cause).into(),
            right: self.is_right(),
            false_alarm: !self.false_alarms.is_empty(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mistake {
    /// Where a reviewer would leave the comment.
    pub line: usize,
    /// Every line at which it can be mended.
    pub lines: Vec<usize>,
    pub cause: String,
    pub comment: String,
}

/// The first failing call is stored, so that answering needs no toolchain.
#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub n: usize,
    /// The obligations that the judge reports at that n.
    pub broken: Vec<String>,
    /// Every right answer to "what breaks?".
    pub breaks: BTreeSet<String>,
    /// The checker's account of the call, or its crash.
    #[serde(default)]
    pub evidence: String,
    /// The wrong step, in words. A search that cannot be followed has none, nor has an older drill.
    pub step: Option<String>,
}

pub fn crash_evidence(n: usize, message: &str) -> String {
    format!("n = {n}: it crashes: {message}\n")
}

/// The lines of `source` that differ in `mended`. For a missing line, both beside the gap.
pub fn changed_lines(source: &str, mended: &str) -> Vec<usize> {
    let diff = TextDiff::from_lines(source, mended);
    let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal);
    let gap_or_lines =
        |Range { start, end }| if start == end { start..=start + 1 } else { start + 1..=end };
    changes.map(DiffOp::old_range).flat_map(gap_or_lines).collect()
}

/// The first of the changed lines that holds code, and best one that the fix does not keep.
pub fn line_to_comment_on(source: &str, mended: &str) -> usize {
    let text_of = |line: usize| source.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
    let is_kept = |line: usize| mended.lines().any(|kept| kept == text_of(line));
    let rank = |&line: &usize| (text_of(line).trim().is_empty(), is_kept(line));
    changed_lines(source, mended).into_iter().min_by_key(rank).unwrap_or(1)
}
