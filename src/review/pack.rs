//! A trainer's pack: drills as files, a worksheet, a sheet for the answers, and a key.

use super::answer::BREAKS;
use super::{Drill, Failure, Mistake, PullRequest};
use crate::prelude::*;

pub const READABLE_KEY: &str = "ANSWER-KEY.md";
pub const SHEET: &str = "answers.csv";
pub const SHEET_HEADING: [&str; 3] = ["file", "lines", "breaks"];

/// It is stored as the key file, and holds all that marking needs.
#[derive(Serialize, Deserialize)]
pub struct Pack {
    pub drills: Vec<Packed>,
}

#[derive(Serialize, Deserialize)]
pub struct Packed {
    pub file: String,
    /// For scripts. Marking reads the drill's mistakes.
    lines: Vec<usize>,
    #[serde(flatten)]
    pub drill: Drill,
}

impl Pack {
    /// The files are named after the ids, which lead to the answers.
    pub fn with_ids(drills: Vec<Drill>) -> Self {
        let packed = |drill: Drill| Packed { file: drill.file_name(), lines: drill.lines(), drill };
        Self { drills: drills.into_iter().map(packed).collect() }
    }

    /// The files are only numbered, the easiest first.
    pub fn without_ids(mut drills: Vec<Drill>) -> Self {
        drills.sort_by_key(|drill| drill.level);
        let digits = drills.len().to_string().len();
        for (number, drill) in (1..).zip(&mut drills) {
            drill.id = format!("drill-{number:0digits$}");
        }
        Self::with_ids(drills)
    }

    pub fn read(text: &str) -> Result<Self> {
        let pack: Self = serde_json::from_str(text)?;
        ensure!(!pack.drills.is_empty(), "it has no drills");
        Ok(pack)
    }

    /// The names and texts of the files that the class gets.
    pub fn handout(&self) -> Vec<(String, String)> {
        let (mut files, mut rows) = (Vec::new(), String::new());
        let mut sheet = SHEET_HEADING.join(",") + "\n";
        for Packed { file, drill, .. } in &self.drills {
            files.push((file.clone(), drill.source.clone()));
            let mut subject = String::from("The whole file");
            if let Some(PullRequest { description, base }) = &drill.pull_request {
                let diff = TextDiff::from_lines(base, &drill.source);
                let text = format!("{description}\n\n{}", diff.unified_diff().header(file, file));
                files.push((format!("{}.diff", drill.id), text));
                subject = format!("{}.diff: {description}", drill.id);
            }
            rows += &format!("| {file} | {} | {subject} |\n", drill.level);
            sheet += &format!("{file},,\n");
        }
        let breaks = BREAKS.map(|(name, meaning)| format!("- {name}: {meaning}")).join("\n");
        let worksheet = format!(include_str!("worksheet.md"), rows = rows, breaks = breaks);
        files.extend([("WORKSHEET.md".into(), worksheet), (SHEET.into(), sheet)]);
        files
    }

    pub fn readable_key(&self) -> String {
        let section = |one: &Packed| format!("\n## {}\n\n{}", one.file, one.explained());
        format!("# Answer key\n{}", self.drills.iter().map(section).collect::<String>())
    }
}

impl Packed {
    /// Its key, as Markdown.
    pub fn explained(&self) -> String {
        let (drill, mut text) = (&self.drill, String::new());
        for Mistake { line, lines, cause, .. } in &drill.mistakes {
            let meaning = Cause::from_id(cause).map_or("", |cause| cause.entry().mistake);
            text += &format!("Line {line}: {cause} ({meaning}). ");
            text += &format!("The lines that count: {lines:?}.\n\n");
        }
        text += &format!("{}\n\n{}\n", drill.summary(), drill.explanation());
        if let Some(Failure { step, evidence, .. }) = &drill.failure {
            let step = step.as_ref().map_or(String::new(), |step| format!("{step}\n\n"));
            text += &format!("\n```diff\n{}```\n\n```text\n{step}{evidence}```\n", drill.fix());
        }
        text
    }
}
