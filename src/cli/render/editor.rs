//! A report as the lines that editors and CI read: each has a place, a level and a message.

use super::verdict::ANOTHER_IDEA;
use super::{Text, in_words, on_one_line};
use crate::cli::report::Report;
use crate::judge::Judgement;
use crate::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum MessageFormat {
    Short,
    Github,
}

/// A line and a column, both from 1.
type Place = (usize, usize);

pub fn write(text: &mut Text, format: MessageFormat, path: &str, result: &Result<Report>) {
    let mut remark = |level: &str, (line, column): Place, title: &str, message: &str| {
        text.line(match format {
            MessageFormat::Short => {
                let message = message.lines().join(" ");
                on_one_line(&format!("{path}:{line}:{column}: {level}: {title}: {message}"))
            }
            MessageFormat::Github => {
                let level = level.replace("note", "notice");
                let (path, title) = (as_property(path), as_property(title));
                let message = as_data(message);
                format!("::{level} file={path},line={line},col={column},title={title}::{message}")
            }
        });
    };
    match result {
        Ok(report) => remark_on(report, remark),
        Err(error) => remark("error", (1, 1), "no verdict", &in_words(error)),
    }
}

/// The first error is where an editor jumps to.
fn remark_on(report: &Report, mut remark: impl FnMut(&str, Place, &str, &str)) {
    let (judgement, verdict) = (&report.judgement, report.judgement.headline());
    let start_of = |line: Option<usize>| (line.unwrap_or(1), 1);
    let column_of_code = |line: usize| judgement.tree.indentation(line).chars().count() + 1;

    if !judgement.is_accepted() && !report.suspects().any(|suspect| suspect.proven) {
        let line = judgement.line.or(report.suspects().next().map(|first| first.line));
        remark("error", start_of(line), &verdict, &what_failed(judgement));
    }
    for suspect in report.suspects() {
        // Beside a proven line, a suspicion is only a note.
        let (level, certainty) = match report.repaired() {
            _ if suspect.proven => ("error", format!("{verdict}, proven")),
            Some(_) => ("note", "related".into()),
            None => ("warning", "only suspected".into()),
        };
        let cause = suspect.cause.map_or(String::new(), |cause| format!(" {}", cause.id()));
        let column = report.column_of(suspect).unwrap_or(column_of_code(suspect.line));
        remark(level, (suspect.line, column), &(certainty + &cause), &suspect.message);
    }
    if report.needs_another_idea() {
        remark("note", (1, 1), "too slow", ANOTHER_IDEA);
    }
    if let Some(step) = report.step() {
        let (line, title) = (step.place.line, format!("the wrong step at n = {}", step.n));
        remark("note", (line, column_of_code(line)), &title, &step.place.message);
    }
    for warning in &judgement.warnings {
        remark("warning", start_of(warning.line), warning.id, &warning.message);
    }
    for note in report.notes() {
        remark("note", start_of(note.line), note.id, &note.message);
    }
}

/// The error's own line, or else the checker's sentences without its drawings.
fn what_failed(judgement: &Judgement) -> String {
    if let Some(message) = &judgement.message {
        let error = message.lines().find(|line| line.to_lowercase().contains("error"));
        return error.or(message.lines().next()).unwrap_or_default().trim().into();
    }
    let evidence: String = judgement.findings.iter().map(|one| one.smallest_evidence()).collect();
    let mut sentences = evidence.lines().filter(|line| !line.starts_with("  ") && !line.is_empty());
    let words = sentences.join("; ").replace("this solution", "a solution");
    // The title has the size already.
    regex(r"^n = \d+: ").replace(&words, "").into()
}

fn as_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn as_property(text: &str) -> String {
    as_data(text).replace(':', "%3A").replace(',', "%2C")
}
