//! The table that ends the judging of several files.

use super::render::{PLAIN, Table, Text, in_words};
use super::report::Report;
use super::submissions::reason_to_skip;
use crate::judge::Judgement;
use crate::practice::Folder;
use crate::prelude::*;

pub const HEADING: [&str; 6] = ["person", "file", "verdict", "broken", "cause", "notes"];
const MOST_MISTAKES: usize = 3;

/// Only a row of text is kept of each report.
pub struct Class {
    /// The folder that holds a file or a folder for each person.
    root: Option<PathBuf>,
    rows: Vec<Vec<String>>,
    accepted: usize,
    causes: Vec<&'static str>,
}

impl Class {
    pub fn new(paths: &[PathBuf]) -> Self {
        let root = paths.first().filter(|path| paths.len() == 1 && path.is_dir());
        // A practice folder is one person's, and its own folders are not people.
        let root = root.filter(|path| !Folder::is_at(path)).cloned();
        Self { root, rows: Vec::new(), accepted: 0, causes: Vec::new() }
    }

    pub fn add(&mut self, path: &Path, name: String, result: &Result<Report>) {
        let [verdict, broken, cause, notes] = match result {
            Err(error) => ["not judged".into(), String::new(), String::new(), in_words(error)],
            Ok(report @ Report { judgement, .. }) => {
                self.accepted += usize::from(judgement.is_accepted());
                self.causes.extend(report.first_cause());
                let broken = judgement.broken.iter().join(", ");
                let cause = report.first_cause().unwrap_or_default().into();
                [judgement.headline(), broken, cause, notes_on(report)]
            }
        };
        self.rows.push(vec![self.person_of(path), name, verdict, broken, cause, notes]);
    }

    fn person_of(&self, path: &Path) -> String {
        let inside = self.root.as_ref().and_then(|root| path.parent()?.strip_prefix(root).ok());
        let own_folder = inside.and_then(|inside| inside.iter().next());
        own_folder.or(path.file_stem()).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Somebody whose folder holds no source file gets a row too, in their place in the alphabet.
    pub fn table(&self) -> Table<'static> {
        let mut rows = self.rows.clone();
        let entries = self.root.iter().flat_map(fs::read_dir).flatten().flatten();
        for folder in entries.filter(|entry| entry.path().is_dir()) {
            let person = folder.file_name().to_string_lossy().into_owned();
            if reason_to_skip(&person).is_none() && rows.iter().all(|row| row[0] != person) {
                let place = rows.iter().position(|row| row[0] > person).unwrap_or(rows.len());
                rows.insert(place, [&person, "", "no file", "", "", ""].map(String::from).to_vec());
            }
        }
        Table { heading: &HEADING, rows }
    }

    pub fn summary(&self) -> Text {
        let (mut text, table) = (Text::default(), self.table());
        table.write(&mut text);
        text.push(PLAIN, format!("{} of {} accepted", self.accepted, self.rows.len()));
        match table.rows.len() - self.rows.len() {
            0 => text.line(""),
            absent => text.line(format!(", {absent} without a file")),
        };
        if !self.causes.is_empty() {
            text.line(format!("Commonest mistakes: {}", commonest(&self.causes)));
        }
        text
    }
}

/// "Accepted" alone would hide that an easier task was solved, or fewer sizes.
fn notes_on(report: &Report) -> String {
    let Judgement { exercise, options, .. } = &report.judgement;
    let other_task = (exercise.task != &BOARDS).then(|| format!("only {}", exercise.task.asks_for));
    let has_fewer = exercise.fixed_size.is_some() || !exercise.left_out.is_empty();
    let sizes = has_fewer.then(|| format!("for {}", exercise.sizes_in_words(options)));
    let limits = [other_task.as_deref(), sizes.as_deref()].into_iter().flatten();
    let warnings = report.judgement.warnings.iter().map(|warning| warning.id);
    let criticisms = report.notes().iter().filter(|note| note.is_criticism()).map(|note| note.id);
    limits.chain(warnings).chain(criticisms).join(", ")
}

/// "missing-undo (3), base-case (1)".
pub fn commonest(causes: &[&str]) -> String {
    let counted = causes.iter().counts().into_iter();
    let ranked = counted.sorted_by_key(|&(cause, times)| (Reverse(times), cause));
    ranked.take(MOST_MISTAKES).map(|(cause, times)| format!("{cause} ({times})")).join(", ")
}
