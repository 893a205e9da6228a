//! `nqueens hint`

use super::render::{STRONG, Text, complain, in_words, listing, practice};
use super::report::Report;
use super::solution::{Reading, solutions_in};
use super::store;
use crate::anatomy::Anatomy;
use crate::practice::{Folder, Hint, Topic};
use crate::prelude::*;
use crate::progress::Event;
use crate::sandbox;

/// Give the next hint in a practice folder: on a failure the step, then the idea, then the fix
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cd practice && nqueens hint")]
pub struct Args {
    /// Show a reference solution. This is recorded
    #[arg(long)]
    solution: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut folder, mut text) = (Folder::open_here()?, Text::default());
    let event = if args.solution {
        let reference = folder.language.programs.named(folder.lesson.reference);
        listing::write(&mut text, reference, folder.language, false);
        Some(Event::SolutionShown { practice: folder.story.id.clone() })
    } else {
        let report = match report_on(&folder).context("your file was not judged") {
            Err(error) if !sandbox::interrupted() => {
                complain("warning", &in_words(&error));
                None
            }
            report => report?,
        };
        write_next_hint(&mut text, &folder, report.as_ref())
    };
    event.into_iter().for_each(|event| store::note(&mut folder, event));
    Ok(text.print()?)
}

/// The file is judged afresh, so that a hint never speaks of code that has changed since.
fn report_on(folder: &Folder) -> Result<Option<Report>> {
    // The stub's failure is no mistake of the learner's.
    if folder.holds_the_stub() {
        return Ok(None);
    }
    sandbox::catch_interrupts()?;
    let options = Reading::default().options(&folder.solution(), Some(folder.lesson));
    let (document, solutions) = solutions_in(&folder.solution(), None, &options, false)?;
    let judgement = solutions[0].verdict(folder.language.programs.practice_file, &options)?;
    let mut report = Report::diagnosed(judgement)?;
    report.locate(true, |_| Ok(()))?;
    report.add_fix(&document)?;
    if folder.lesson.counts_steps {
        report.assess(Some(folder.lesson))?;
    }
    Ok(Some(report))
}

/// Speaks to the failure while there is more to say of it. Returns what is to be recorded.
fn write_next_hint(text: &mut Text, folder: &Folder, report: Option<&Report>) -> Option<Event> {
    let (practice, lesson) = (folder.story.id.clone(), folder.lesson);
    if let Some(report) = report {
        let falls_short = report.spared_of(lesson).is_some() || report.is_too_slow_for(lesson);
        if report.judgement.is_accepted() && !falls_short {
            practice::write_what_comes_next(text.line("Your solution is accepted."), lesson);
            return None;
        }
        let (verdict, cause) = (report.judgement.verdict, report.first_cause());
        let step = report.step().map_or(String::new(), |step| step.kind.to_string());
        let failure = format!("{verdict} {} {step}", cause.unwrap_or("unknown"));
        if practice::write_hint(text, report, folder.story.current.hints_on(&failure)) {
            return Some(Event::Hint { practice, rung: None, about: Some(failure) });
        }
    }
    let rung = write_general_hint(text, folder, report)?;
    Some(Event::Hint { practice, rung: Some(rung), about: None })
}

/// Returns the hint's number, unless none is left.
fn write_general_hint(text: &mut Text, folder: &Folder, report: Option<&Report>) -> Option<usize> {
    let mut needed: Vec<(usize, &Hint)> = (1..).zip(&folder.lesson.hints).collect();
    needed.retain(|(_, hint)| report.is_none_or(|report| needs(report, hint)));
    if let Some(next) = needed.iter().position(|(rung, _)| *rung > folder.story.current.rungs) {
        let (rung, hint) = needed[next];
        text.styled_line(STRONG, format!("Hint {} of {}", next + 1, needed.len())).line(&hint.text);
        return Some(rung);
    }
    let search = match report {
        Some(_) => "`nqueens trace --html search.html` shows your search at work",
        None => "`nqueens trace 4` shows the search at work",
    };
    text.styled_line(STRONG, "There is no further hint");
    text.line(format!("{search}, and `nqueens hint --solution` shows a solution."));
    None
}

/// Whether the file lacks what a hint is about, or makes a mistake that it warns of.
fn needs(report: &Report, hint: &Hint) -> bool {
    let is_made = |id: &String| report.diagnosis.guesses.iter().any(|one| one.cause.id() == id);
    let has_placed = report.step().is_some_and(|step| !step.queens.is_empty());
    match (&hint.topic, Anatomy::of_file(&report.judgement).search) {
        _ if hint.warns_of.iter().any(is_made) => true,
        (None, _) => true,
        (Some(Topic::Technique(sign)), _) => !regex(sign).is_match(&report.judgement.tree.code()),
        (_, None) => !report.judgement.is_accepted() && !has_placed,
        (Some(Topic::SafetyTest), Some(search)) => search.tests.is_empty() && !has_placed,
        (Some(Topic::Recording), Some(search)) => search.base_case.is_none(),
        (Some(Topic::Search), Some(_)) => false,
    }
}
