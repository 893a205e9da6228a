//! A reviewer's answer, and how it is marked.

use super::{CORRECT, Drill, Mistake};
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// No lines say that the program is correct.
    pub lines: Vec<usize>,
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
    /// Reads "correct", or line numbers with spaces or punctuation between.
    pub fn read_lines(text: &str) -> Option<Vec<usize>> {
        let text = text.trim().to_lowercase();
        if text == CORRECT {
            return Some(Vec::new());
        }
        // A spreadsheet may save the number 12 as 12.0.
        let number = |word: &str| word.trim_end_matches(".00").trim_end_matches(".0").parse().ok();
        let numbers = words(&text).filter(|word| !["line", "lines", "and"].contains(word));
        numbers.map(number).collect::<Option<Vec<usize>>>().filter(|lines| !lines.is_empty())
    }

    /// Reads any number of the names in [`BREAKS`].
    pub fn read_breaks(text: &str) -> Option<Vec<String>> {
        let known = |word: &str| {
            BREAKS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim_end_matches('.')))
        };
        words(text).map(|word| Some(known(word)?.0.to_owned())).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;".contains(symbol);
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Drill {
    pub fn mark(&self, answer: &Answer) -> Mark<'_> {
        let is_found =
            |mistake: &Mistake| mistake.lines.iter().any(|line| answer.lines.contains(line));
        let is_broken = |name: &String| self.failure.iter().any(|one| one.breaks.contains(name));
        let faulty = self.lines();
        Mark {
            drill: self,
            missed: self.mistakes.iter().filter(|mistake| !is_found(mistake)).collect(),
            false_alarms: answer
                .lines
                .iter()
                .copied()
                .filter(|line| !faulty.contains(line))
                .collect(),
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
