//! Finds the faulty lines of a file, and proves them with a fix.
//!
//! Evidence chooses which edits to try. Many are tried at once on small boards, those that help
//! are built upon, and only the whole judge may call something a fix.

mod batch;
mod budget;
mod causes;
mod draft;
mod search;
mod suspects;
mod switches;
mod trial;

use std::panic::resume_unwind;

use crate::judge::{self, Judgement};
use crate::prelude::*;
use crate::watch::WrongStep;
pub use batch::try_edits;
pub use causes::{MISSING_TESTS, cause_of};
use search::Repair;
pub use trial::Trial;

#[cfg(test)]
pub use {switches::Counters, switches::behind_switches};

#[derive(Clone)]
pub struct Suspect {
    pub line: usize,
    /// The bytes of that line to mark.
    pub spot: Range<usize>,
    pub message: String,
    pub cause: Option<Cause>,
    /// Whether it is a line of an edit that makes the judge accept the file.
    pub proven: bool,
}

pub struct Located {
    /// Best first.
    pub suspects: Vec<Suspect>,
    /// The code with its fix.
    pub repaired: Option<String>,
    /// The diagnosis, corrected by what the search has shown.
    pub causes: Vec<Guess>,
    /// How the search ended, in a sentence.
    pub summary: String,
}

/// `watch` looks for the wrong step, while the first edits are tried on another thread.
pub fn locate<'a>(
    judgement: &'a Judgement,
    diagnosis: &Diagnosis,
    watch: impl FnOnce() -> Result<Option<&'a WrongStep>>,
) -> Result<Located> {
    let without_search =
        |causes, summary| Located { suspects: Vec::new(), repaired: None, causes, summary };
    if !judgement.tree.is_of_usual_size() {
        watch()?;
        let summary = "The file is too large to search for the faulty line.";
        return Ok(without_search(diagnosis.guesses.clone(), summary.into()));
    }
    if let Some(summary) = judge::as_another_language(judgement) {
        let evidence = format!("it does not parse as {}", judgement.language.name);
        return Ok(without_search(vec![Cause::WrongLanguage.because(evidence)], summary));
    }
    let mut search = Repair::new(judgement, diagnosis.clone());
    let wrong_step = thread::scope(|scope| {
        let beginning = scope.spawn(|| search.begin());
        let wrong_step = watch();
        beginning.join().unwrap_or_else(|panic| resume_unwind(panic)).and(wrong_step)
    })?;
    search.finish(wrong_step)?;
    Ok(match (&search.fix, &search.unproven) {
        (Some(fix), _) => suspects::of_fix(fix, &search),
        (None, Some(draft)) => suspects::of_unproven(draft, &search),
        (None, None) => suspects::without_fix(&search),
    })
}
