//! The judge: source text in, a [`Judgement`] out. It neither guesses at causes nor writes reports.

mod cleaning;
mod entry;
mod errors;
pub mod evidence;
mod guess;
mod judgement;
mod machine;
mod needs;
mod options;
#[cfg(test)]
mod properties;
mod trial;
mod whole_program;

use anyhow::Result;

use crate::language::Language;
use crate::runner::{Build, Source, cache, find_tool};
use crate::sandbox;
pub use entry::solutions_in;
pub use errors::as_another_language;
pub use judgement::{Exercise, Judgement, Passed, Verdict, Warning, headline};
pub use options::Options;
pub use trial::in_tasks_form;
pub use whole_program::warn_of_luck;

/// A file to judge.
#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub text: &'a str,
    /// What messages call it.
    pub name: &'a str,
    pub language: &'static Language,
}

/// An error means that the file could not be judged. It is never a verdict.
pub fn judge(submission: Submission, options: &Options) -> Result<Judgement> {
    let (text, pasted) = cleaning::without_pasted_characters(submission);
    let mut judgement = judge_fairly(Submission { text: &text, ..submission }, options)?;
    if let Some(part) = cleaning::marked_part(&text, &judgement) {
        judgement = judge_fairly(Submission { text: &part, ..submission }, options)?;
    }
    needs::ensure_met(&judgement, options)?;
    errors::add_notes(&mut judgement);
    judgement.warnings.extend(pasted);
    judgement.warnings.extend(sandbox::confinement_gap().map(|gap| {
        Warning::new("unconfined", format!("{gap}, so this file could do whatever you can"))
    }));
    Ok(judgement)
}

/// Gives a failure as a verdict only once the machine is cleared of it.
fn judge_fairly(submission: Submission, options: &Options) -> Result<Judgement> {
    let language = submission.language;
    let tool = find_tool(language, &options.folder)?;
    let cached_at_start = cache::sealed_at(language, &tool);
    let mut working = machine::last_working_build(language, &tool, options);
    let tried = working.build;
    let mut judged = judge_as_built(submission, options, tried);
    if machine::could_be_at_fault(&judged) {
        working = machine::find_working_build(language, options)?;
    }
    let lost_its_cache =
        cached_at_start.is_some() && cached_at_start != cache::sealed_at(language, &tool);
    if working.build != tried || lost_its_cache {
        judged = judge_as_built(submission, options, Build { uses_cache: false, ..working.build });
    }

    let mut judgement = judged?;
    judgement.warnings.extend(working.warning);
    Ok(judgement)
}

fn judge_as_built(submission: Submission, options: &Options, build: Build) -> Result<Judgement> {
    let Submission { text, name, language } = submission;
    let (tree, choice) = entry::choose(language.parse(text), language, options)?;
    let source = Source { language, tree: &tree, name, folder: &options.folder };
    let as_function = match choice {
        _ if options.whole_program => return whole_program::judge(source, options, build),
        entry::Choice::Found(exercise) => trial::judge(source, exercise, options, build)?,
        entry::Choice::Missing(reason) => {
            if let Some(function) = guess::lone_function(&tree, options)
                && let Some(judgement) = guess::judge(source, function, options, build)?
            {
                return Ok(judgement);
            }
            trial::without_entry(source, reason, options, build)?
        }
    };
    whole_program::instead_of(as_function, source, options, build)
}
