//! The judge: source text in, a [`Judgement`] out. It neither guesses at causes nor writes reports.

mod building;
pub mod cleaning;
pub mod entry;
mod errors;
mod evidence;
mod exercise;
mod guess;
mod judgement;
mod machine;
mod needs;
mod options;
mod trial;
mod whole_program;

use anyhow::Result;

use crate::language::{Build, Language};
use crate::sandbox;
pub use entry::solutions_in;
pub use errors::as_another_language;
pub use evidence::diagnosis_of;
pub use exercise::Exercise;
pub use judgement::{Judgement, Note, Passed, Verdict, headline};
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
    pub options: &'a Options,
}

/// An error means that the file could not be judged. It is never a verdict.
pub fn judge(submission: Submission) -> Result<Judgement> {
    let (text, pasted) = cleaning::without_pasted_characters(submission);
    let mut judgement = machine::judge_fairly(Submission { text: &text, ..submission })?;
    if let Some(part) = cleaning::marked_part(&text, &judgement) {
        judgement = machine::judge_fairly(Submission { text: &part, ..submission })?;
    }
    needs::ensure_met(&judgement)?;
    errors::add_notes(&mut judgement);
    judgement.warnings.extend(pasted);
    judgement.warnings.extend(sandbox::confinement_gap().map(|gap| {
        Note::new("unconfined", format!("{gap}, so this file could do whatever you can"))
    }));
    Ok(judgement)
}

fn judge_as_built(submission: Submission, build: Build) -> Result<Judgement> {
    let Submission { text, language, options, .. } = submission;
    let (tree, exercise) = entry::choose(language.parse(text), language, options)?;
    let file = Judgement::new(submission, exercise, tree, build);
    let as_function = if options.whole_program {
        return whole_program::judge(&file);
    } else if file.exercise.entry.is_some() {
        trial::judge(building::build(&file, file.exercise.clone())?)?
    } else if let Some(judgement) = guess::judge(&file)? {
        return Ok(judgement);
    } else {
        let checked = building::build(&file, file.exercise.clone())?;
        let missing_entry = entry::why_missing(&checked);
        Judgement { verdict: Verdict::CompileError, missing_entry, program: None, ..checked }
    };
    whole_program::instead_of(as_function, &file)
}
