//! A report as the lines that editors and CI read: each has a place, a level and a message.

use anyhow::Result;

use super::text::{Text, on_one_line};
use super::verdict::ANOTHER_IDEA;
use crate::cli::report::Report;
use crate::judge::{Judgement, headline};
use crate::repair::Suspect;
use crate::syntax::regex;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum MessageFormat {
    Short,
    Github,
}

struct Remark {
    /// One of `error`, `warning` and `note`.
    level: &'static str,
    line: usize,
    column: usize,
    title: String,
    message: String,
}

pub fn write(text: &mut Text, format: MessageFormat, path: &str, result: &Result<Report>) {
    let remarks = match result {
        Ok(report) => remarks_on(report),
        Err(error) => vec![remark("error", None, "no verdict", &format!("{error:#}"))],
    };
    for Remark { level, line, column, title, message } in remarks {
        text.line(match format {
            MessageFormat::Short => {
                let message = message.lines().collect::<Vec<_>>().join(" ");
                on_one_line(&format!("{path}:{line}:{column}: {level}: {title}: {message}"))
            }
            MessageFormat::Github => {
                let level = level.replace("note", "notice");
                let (path, title) = (as_property(path), as_property(&title));
                let message = as_data(&message);
                format!("::{level} file={path},line={line},col={column},title={title}::{message}")
            }
        });
    }
}

fn remark(level: &'static str, line: Option<usize>, title: &str, message: &str) -> Remark {
    let (line, title, message) = (line.unwrap_or(1), title.into(), message.into());
    Remark { level, line, column: 1, title, message }
}

/// The first error is where an editor jumps to.
fn remarks_on(report: &Report) -> Vec<Remark> {
    let judgement = &report.judgement;
    let verdict = headline(judgement.verdict.id(), judgement.n);
    let mut remarks: Vec<Remark> =
        report.suspects().map(|suspect| at_suspect(report, suspect, &verdict)).collect();
    if !judgement.is_accepted() && remarks.iter().all(|one| one.level != "error") {
        let line = judgement.line.or(remarks.first().map(|first| first.line));
        remarks.insert(0, remark("error", line, &verdict, &what_failed(judgement)));
    }
    if report.needs_another_idea() {
        remarks.push(remark("note", None, "too slow", ANOTHER_IDEA));
    }
    if let Some(step) = report.step() {
        let title = format!("the wrong step at n = {}", step.n);
        remarks.push(remark("note", Some(step.place.line), &title, &step.place.message));
    }
    for warning in &judgement.warnings {
        remarks.push(remark("warning", warning.line, warning.id, &warning.message));
    }
    for note in report.assessment.iter().flat_map(|assessment| &assessment.notes) {
        remarks.push(remark("note", note.line, note.id, &note.message));
    }
    remarks
}

/// Beside a proven line, a suspicion is only a note.
fn at_suspect(report: &Report, suspect: &Suspect, verdict: &str) -> Remark {
    let has_fix = report.located.as_ref().is_some_and(|located| located.repaired.is_some());
    let (level, certainty) = match (suspect.proven, has_fix) {
        (true, _) => ("error", format!("{verdict}, proven")),
        (false, true) => ("note", "related".into()),
        (false, false) => ("warning", "only suspected".into()),
    };
    let cause = suspect.cause.map_or(String::new(), |cause| format!(" {}", cause.id()));
    let tree = &report.judgement.tree;
    let column =
        report.column_of(suspect).unwrap_or(tree.indentation(suspect.line).chars().count() + 1);
    Remark { column, ..remark(level, Some(suspect.line), &(certainty + &cause), &suspect.message) }
}

/// The error's own line, or else the checker's sentences without its drawings.
fn what_failed(judgement: &Judgement) -> String {
    if let Some(message) = &judgement.message {
        let error = message.lines().find(|line| line.to_lowercase().contains("error"));
        return error.or(message.lines().next()).unwrap_or_default().trim().into();
    }
    let evidence: String = judgement.findings.iter().map(|one| one.smallest_evidence()).collect();
    let sentences = evidence.lines().filter(|line| !line.starts_with("  ") && !line.is_empty());
    let words = sentences.collect::<Vec<_>>().join("; ").replace("this solution", "a solution");
    // The title has the size already.
    regex(r"^n = \d+: ").replace(&words, "").into()
}

fn as_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn as_property(text: &str) -> String {
    as_data(text).replace(':', "%3A").replace(',', "%2C")
}
