//! A class's marks, by person and by drill.

use std::path::Path;

use anyhow::Result;

use super::table::Table;
use super::text::Text;
use crate::review::CORRECT;
use crate::review::handin::{Handin, Marked, Repair};
use crate::review::pack::{Pack, Packed};

pub const BY_PERSON: [&str; 6] =
    ["person", "score", "out_of", "false_alarms", "breaks_right", "repairs_pass"];
const BY_DRILL: [&str; 8] =
    ["drill", "key", "right", "missed", "false_alarms", "no_answer", "unread", "repairs_pass"];

/// What the columns of [`BY_DRILL`] count, from the third on.
const TALLIES: [fn(&Marked) -> bool; 6] = [
    |marked| marked.right,
    |marked| marked.lines.is_some() && !marked.missed.is_empty(),
    |marked| marked.false_alarm,
    |marked| marked.lines.is_none() && !marked.unread,
    |marked| marked.unread,
    |marked| marked.is_mended,
];

/// Only a row of text is kept of each person.
pub struct Marks<'p> {
    pack: &'p Pack,
    /// The columns of [`BY_PERSON`], a point for each drill, the problems, and the unread answers.
    people: Vec<Vec<String>>,
    tallies: Vec<[usize; TALLIES.len()]>,
}

impl<'p> Marks<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        Self { pack, people: Vec::new(), tallies: vec![Default::default(); pack.drills.len()] }
    }

    pub fn add(&mut self, handin: &Handin) {
        let count =
            |counts: fn(&Marked) -> bool| handin.drills.iter().filter(|one| counts(one)).count();
        let totals = [
            handin.score,
            handin.out_of,
            count(|marked| marked.false_alarm),
            count(|marked| marked.breaks_right == Some(true)),
            count(|marked| marked.is_mended),
        ];
        let points = handin.drills.iter().map(|marked| usize::from(marked.right));
        let mut row = vec![handin.person.clone()];
        row.extend(totals.into_iter().chain(points).map(|number| number.to_string()));
        row.extend([remarks(handin).join("; "), handin.unread.to_string()]);
        self.people.push(row);

        for (tallies, marked) in self.tallies.iter_mut().zip(&handin.drills) {
            for (tally, counts) in tallies.iter_mut().zip(TALLIES) {
                *tally += usize::from(counts(marked));
            }
        }
    }

    /// The drills that fewest people got right come first.
    pub fn write(&self, text: &mut Text) {
        let shown = |row: &Vec<String>| [&row[..BY_PERSON.len()], &row[row.len() - 1..]].concat();
        let heading = [&BY_PERSON[..], &["unread"]].concat();
        Table { heading: &heading, rows: self.people.iter().map(shown).collect() }.write(text);

        let mut drills: Vec<_> = self.pack.drills.iter().zip(&self.tallies).collect();
        drills.sort_by_key(|(_, [right, ..])| *right);
        let rows = drills.into_iter().map(|(packed, tallies)| {
            [packed.file.clone(), key_of(packed)]
                .into_iter()
                .chain(tallies.map(|tally| tally.to_string()))
                .collect()
        });
        Table { heading: &BY_DRILL, rows: rows.collect() }.write(text.line(""));
    }

    pub fn save_csv(&self, path: &Path, is_for_excel: bool) -> Result<()> {
        let files = self.pack.drills.iter().map(|packed| packed.file.as_str());
        let columns = BY_PERSON.into_iter().chain(files).chain(["remarks", "unread"]);
        let heading: Vec<&str> = columns.collect();
        Table { heading: &heading, rows: self.people.clone() }.save_csv(path, is_for_excel)
    }
}

fn remarks(handin: &Handin) -> Vec<String> {
    let replaced = handin.drills.iter().filter(|marked| marked.repair == Repair::Replaced);
    let replaced = replaced.map(|marked| format!("{} is no longer the drill", marked.file));
    handin.problems.iter().cloned().chain(replaced).collect()
}

/// "stale-cell (line 12)".
fn key_of(packed: &Packed) -> String {
    let mistakes =
        packed.drill.mistakes.iter().map(|one| format!("{} (line {})", one.cause, one.line));
    mistakes.reduce(|first, second| format!("{first}, {second}")).unwrap_or(CORRECT.into())
}
