//! The table that ends the judging of several files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::render::table::Table;
use super::render::text::{PLAIN, Text};
use super::report::Report;
use super::submissions::reason_to_skip;
use crate::checker::task::BOARDS;
use crate::judge::{Options, headline};
use crate::practice::Folder;

pub const HEADING: [&str; 6] = ["person", "file", "verdict", "broken", "cause", "notes"];
const MOST_MISTAKES: usize = 3;

/// Only a row of text is kept of each report.
pub struct Class {
    /// The folder that holds a file or a folder for each person.
    root: Option<PathBuf>,
    rows: Vec<Vec<String>>,
    accepted: usize,
    times_made: BTreeMap<&'static str, usize>,
}

impl Class {
    pub fn new(paths: &[PathBuf]) -> Self {
        let root = paths.first().filter(|path| paths.len() == 1 && path.is_dir());
        // A practice folder is one person's, and its own folders are not people.
        let root = root.filter(|path| !Folder::is_at(path)).cloned();
        Self { root, rows: Vec::new(), accepted: 0, times_made: BTreeMap::new() }
    }

    pub fn add(&mut self, path: &Path, name: &str, result: &Result<Report>, options: &Options) {
        let mut row = vec![self.person_of(path), name.into()];
        match result {
            Err(error) => row.extend([
                "not judged".into(),
                String::new(),
                String::new(),
                format!("{error:#}"),
            ]),
            Ok(report) => {
                let judgement = &report.judgement;
                let broken: Vec<String> =
                    judgement.broken.iter().map(ToString::to_string).collect();
                let notes = report.assessment.iter().flat_map(|assessment| &assessment.notes);
                let criticisms = notes.filter(|note| note.is_criticism()).map(|note| note.id);
                // "Accepted" alone would hide that an easier task was solved, or fewer sizes.
                let exercise = &judgement.exercise;
                let task = exercise.task;
                let other_task = (task != &BOARDS).then(|| format!("only {}", task.asks_for));
                let has_fewer = exercise.fixed_size.is_some() || !exercise.left_out.is_empty();
                let sizes = has_fewer.then(|| format!("for {}", exercise.sizes_in_words(options)));
                let warnings = judgement.warnings.iter().map(|warning| warning.id);
                let limits = [other_task.as_deref(), sizes.as_deref()].into_iter().flatten();
                let notes: Vec<&str> = limits.chain(warnings).chain(criticisms).collect();
                row.extend([headline(judgement.verdict.id(), judgement.n), broken.join(", ")]);
                row.extend([report.first_cause().unwrap_or_default().into(), notes.join(", ")]);
                self.accepted += usize::from(judgement.is_accepted());
                if let Some(cause) = report.first_cause() {
                    *self.times_made.entry(cause).or_default() += 1;
                }
            }
        }
        self.rows.push(row);
    }

    fn person_of(&self, path: &Path) -> String {
        let inside = self.root.as_ref().and_then(|root| path.strip_prefix(root).ok());
        let own_folder = inside
            .filter(|inside| inside.iter().count() > 1)
            .and_then(|inside| inside.iter().next());
        own_folder.or(path.file_stem()).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Somebody whose folder holds no source file gets a row too, in their place in the alphabet.
    pub fn table(&self) -> Table<'static> {
        let mut rows = self.rows.clone();
        for person in self.people_without_a_file() {
            let place = rows.iter().position(|row| row[0] > person).unwrap_or(rows.len());
            rows.insert(place, [&person, "", "no file", "", "", ""].map(String::from).to_vec());
        }
        Table { heading: &HEADING, rows }
    }

    fn people_without_a_file(&self) -> Vec<String> {
        let entries = self.root.iter().flat_map(fs::read_dir).flatten().flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let names = folders.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let has_row = |person: &String| self.rows.iter().any(|row| row[0] == *person);
        names.filter(|name| reason_to_skip(name).is_none() && !has_row(name)).collect()
    }

    pub fn write(&self, text: &mut Text) {
        self.table().write(text);
        text.push(PLAIN, format!("{} of {} accepted", self.accepted, self.rows.len()));
        match self.people_without_a_file().len() {
            0 => text.line(""),
            absent => text.line(format!(", {absent} without a file")),
        };
        if !self.times_made.is_empty() {
            text.line(format!("Commonest mistakes: {}", commonest(&self.times_made)));
        }
    }
}

/// "missing-undo (3), base-case (1)".
pub fn commonest(times_made: &BTreeMap<&str, usize>) -> String {
    let mut mistakes: Vec<(&&str, &usize)> = times_made.iter().collect();
    mistakes.sort_by_key(|(_, times)| std::cmp::Reverse(**times));
    let named =
        mistakes.iter().take(MOST_MISTAKES).map(|(cause, times)| format!("{cause} ({times})"));
    named.collect::<Vec<_>>().join(", ")
}
