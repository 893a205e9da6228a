//! `nqueens hint`

use anyhow::Result;

use super::render::text::{STRONG, Text, complain};
use super::render::{listing, practice};
use super::report::{self, Report, name_of};
use super::{Exit, store};
use crate::anatomy::Anatomy;
use crate::checker::{Cause, Part};
use crate::judge::Options;
use crate::practice::Folder;
use crate::practice::lessons::Topic;
use crate::progress::Event;
use crate::sandbox;
use crate::syntax::regex;

/// Give the next hint in a practice folder: on a failure the step, then the idea, then the fix
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cd practice && nqueens hint")]
pub struct Args {
    /// Show a reference solution. This is recorded
    #[arg(long)]
    solution: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut folder = Folder::open_here()?;
    let practice = folder.story.id.clone();
    let mut text = Text::default();
    let event = if args.solution {
        let reference = folder.language.programs.named(folder.lesson.reference);
        listing::write(&mut text, reference, folder.language, false);
        Some(Event::SolutionShown { practice })
    } else {
        match report_on(&folder)? {
            Some(report) if is_done(&folder, &report) => {
                practice::write_what_comes_next(
                    text.line("Your solution is accepted."),
                    folder.lesson,
                );
                None
            }
            report => write_next_hint(&mut text, &folder, report.as_ref()),
        }
    };
    event.into_iter().for_each(|event| store::note(&mut folder, event));
    text.print()?;
    Ok(Exit::Done)
}

/// The file is judged afresh, so that a hint never speaks of code that has changed since.
fn report_on(folder: &Folder) -> Result<Option<Report>> {
    // The stub's failure is no mistake of the learner's.
    if folder.holds_the_stub() {
        return Ok(None);
    }
    sandbox::catch_interrupts()?;
    let (lesson, root) = (folder.lesson, folder.root.clone());
    let options = Options {
        task: Some(lesson.task),
        max_n: lesson.max_n,
        folder: root,
        ..Options::default()
    };
    let report = || -> Result<Report> {
        let (document, solutions) =
            report::solutions_in(&folder.solution(), None, &options, false)?;
        let name = name_of(folder.language.programs.practice_file.as_ref());
        let mut report = Report::diagnosed(solutions[0].verdict(&name, &options)?, &options)?;
        report.locate(&options, true, |_| Ok(()))?;
        report.add_fix(&document, &options)?;
        if lesson.counts_steps {
            report.assess(&options, Some(lesson))?;
        }
        Ok(report)
    };
    match report() {
        Err(error) if !sandbox::interrupted() => {
            complain("warning", &format!("your file was not judged: {error:#}"));
            Ok(None)
        }
        result => result.map(Some),
    }
}

fn is_done(folder: &Folder, report: &Report) -> bool {
    let is_whole_answer = report.why_easier_than(folder.lesson).is_none();
    report.judgement.is_accepted() && is_whole_answer && !report.is_too_slow_for(folder.lesson)
}

/// Speaks to the failure while there is more to say of it. Returns what is to be recorded.
fn write_next_hint(text: &mut Text, folder: &Folder, report: Option<&Report>) -> Option<Event> {
    let failure = report.map(|report| {
        let (verdict, cause) = (report.judgement.verdict.id(), report.first_cause());
        let step = report.step().map_or("", |step| step.kind.id());
        format!("{verdict} {} {step}", cause.unwrap_or("unknown"))
    });
    let given = failure.as_deref().map_or(0, |failure| folder.story.current.hints_on(failure));
    let is_on_failure = report.is_some_and(|report| practice::write_hint(text, report, given));
    let rung = if is_on_failure { None } else { Some(write_general_hint(text, folder, report)?) };
    Some(Event::Hint {
        practice: folder.story.id.clone(),
        rung,
        about: failure.filter(|_| is_on_failure),
    })
}

/// Returns the hint's number, unless none is left.
fn write_general_hint(text: &mut Text, folder: &Folder, report: Option<&Report>) -> Option<usize> {
    let (hints, given) = (folder.lesson.hints, folder.story.current.rungs);
    let mut needed: Vec<_> = (1..).zip(hints).collect();
    needed.retain(|(_, (topic, _))| report.is_none_or(|report| needs(report, topic)));
    if let Some(next) = needed.iter().position(|(rung, _)| *rung > given) {
        let (rung, (_, hint)) = needed[next];
        text.styled_line(STRONG, format!("Hint {} of {}", next + 1, needed.len())).line(hint);
        return Some(rung);
    }
    text.styled_line(STRONG, "There is no further hint");
    let search = if report.is_some() {
        "`nqueens trace --html search.html` shows your"
    } else {
        "`nqueens trace 4` shows the"
    };
    text.line(format!("{search} search at work, and `nqueens hint --solution` shows a solution."));
    None
}

/// Whether the file lacks what a hint is about, or makes the mistake that it warns of.
fn needs(report: &Report, topic: &Topic) -> bool {
    let (tree, entry) = (&report.judgement.tree, report.judgement.exercise.entry.as_ref());
    let is_made =
        |causes: &[Cause]| report.diagnosis.guesses.iter().any(|one| causes.contains(&one.cause));
    let has_placed = report.step().is_some_and(|step| !step.queens.is_empty());
    match (topic, Anatomy::of(tree, entry).search) {
        (Topic::Any, _) => true,
        (Topic::Technique(sign), _) => !regex(sign).is_match(&tree.code()),
        (Topic::Part(_, causes), _) if is_made(causes) => true,
        (_, None) => !report.judgement.is_accepted() && !has_placed,
        (Topic::Part(Part::SafetyTest, _), Some(search)) => search.tests.is_empty() && !has_placed,
        (Topic::Part(Part::Recording, _), Some(search)) => search.base_case.is_none(),
        _ => false,
    }
}
