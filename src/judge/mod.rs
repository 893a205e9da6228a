//! The judge: source text in, a [`Judgement`] out. It neither guesses at causes nor writes reports.

mod building;
pub mod cleaning;
pub mod entry;
mod errors;
pub mod evidence;
mod exercise;
mod guess;
mod judgement;
mod machine;
mod needs;
mod options;
mod trial;
mod whole_program;

use anyhow::Result;

use crate::language::Language;
use crate::runner::{Build, Source};
use crate::sandbox;
pub use entry::solutions_in;
pub use errors::as_another_language;
pub use exercise::Exercise;
pub use judgement::{Judgement, Passed, Verdict, Warning, headline};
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
    let mut judgement = machine::judge_fairly(Submission { text: &text, ..submission }, options)?;
    if let Some(part) = cleaning::marked_part(&text, &judgement) {
        judgement = machine::judge_fairly(Submission { text: &part, ..submission }, options)?;
    }
    needs::ensure_met(&judgement, options)?;
    errors::add_notes(&mut judgement);
    judgement.warnings.extend(pasted);
    judgement.warnings.extend(sandbox::confinement_gap().map(|gap| {
        Warning::new("unconfined", format!("{gap}, so this file could do whatever you can"))
    }));
    Ok(judgement)
}

fn judge_as_built(submission: Submission, options: &Options, build: Build) -> Result<Judgement> {
    let Submission { text, name, language } = submission;
    let (tree, exercise) = entry::choose(language.parse(text), language, options)?;
    let source = Source { language, tree: &tree, name, folder: &options.folder };
    let as_function = if options.whole_program {
        return whole_program::judge(source, options, build);
    } else if let Some(exercise) = exercise {
        trial::judge(building::build(source, exercise, build)?, options)?
    } else if let Some(judgement) = guess::judge(source, options, build)? {
        return Ok(judgement);
    } else {
        let checked = building::build(source, Exercise::without_entry(options), build)?;
        let missing_entry = entry::why_missing(&checked, options);
        Judgement { verdict: Verdict::CompileError, missing_entry, program: None, ..checked }
    };
    whole_program::instead_of(as_function, options, build)
}
