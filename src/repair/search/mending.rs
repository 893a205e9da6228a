//! Mends a file that does not build, one error after another.
//!
//! Nothing can run yet, so each edit is given to the judge by itself. It is kept if the compiler
//! gets further with it.

use super::Repair;
use crate::checker::Cause::{FixedSize, IndexRange, OffByOne, WrongOperator, WrongValue};
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::prelude::*;
use crate::repair::draft::Draft;

const MOST_ERRORS: usize = 12;
/// Edits are tried until so many have helped, in case one of them gets the file accepted.
const MOST_RIVALS: usize = 2;
/// A rarer edit, such as leaving the line out, silences the compiler without mending anything.
const MOST_RARITY: u8 = 3;

impl<'a> Repair<'a> {
    pub(super) fn mend_until_it_builds(&mut self) -> Result<()> {
        let is_broken = |draft: &Draft| draft.failure.verdict == Verdict::CompileError;
        while is_broken(&self.mended) && self.mended.steps.len() < MOST_ERRORS {
            let Some(better) = self.mend_first_error(&self.mended.clone())? else { break };
            self.mended = better;
            self.budget.extend();
        }
        Ok(())
    }

    /// Tries the likeliest edits first, and rarer ones only if none of those helps.
    fn mend_first_error(&mut self, draft: &Draft<'a>) -> Result<Option<Draft<'a>>> {
        for equals in edits_for_error(draft).chunk_by(|one, other| one.rarity == other.rarity) {
            let mut helpful = Vec::new();
            for edit in equals {
                if self.is_over() || helpful.len() == MOST_RIVALS {
                    break;
                }
                let Some(next) = self.judged(draft.with(edit))? else { continue };
                if next.failure.verdict == Verdict::Accepted {
                    return Ok(Some(next));
                } else if edit.rarity <= MOST_RARITY && has_got_further(draft, &next, edit) {
                    helpful.push(next);
                }
            }
            // Of equal drafts this takes the last, which is the likeliest once they are reversed.
            if let Some(best) = helpful.into_iter().rev().max_by_key(standing) {
                return Ok(Some(best));
            }
        }
        Ok(None)
    }
}

/// What the message points to, and any slip on its line that could be a type error.
fn edits_for_error(draft: &Draft) -> Vec<Edit> {
    let anatomy = draft.anatomy();
    let (message, line) = (draft.failure.message.as_str(), draft.failure.line);
    let complaint = Complaint { message, line, is_from_compiler: true };
    let mut edits = edit::mends(&anatomy, draft.language, complaint);
    if let Some(line) = line.filter(|_| !draft.tree.has_errors()) {
        let is_near = |slip: &Edit| {
            let distance = draft.tree.line_at(slip.spot.start).abs_diff(line);
            distance == 0 || (slip.is_evident() && distance <= 2)
        };
        edits.extend(edit::repairs(&anatomy, draft.language).into_iter().filter(is_near));
    }
    // Another bound or operator makes no difference to a compiler.
    let keeps_types = [OffByOne, WrongOperator, WrongValue, IndexRange, FixedSize];
    edits.retain(|edit| edit.is_evident() || !keeps_types.contains(&edit.rule.cause));
    edits.sort_by_key(|edit| edit.rarity);
    edits
}

/// A file that builds stands higher than one that does not, and then the later it fails the better.
fn standing(draft: &Draft) -> (bool, bool, Option<usize>) {
    let verdict = draft.failure.verdict;
    (verdict != Verdict::CompileError, verdict == Verdict::WrongAnswer, draft.failure.n)
}

/// Whether the first error is gone, and the edit has brought none of its own.
fn has_got_further(before: &Draft, after: &Draft, edit: &Edit) -> bool {
    let line_of = |draft: &Draft| draft.failure.line.map(|line| draft.own_line(line));
    match (before.tree.has_errors(), after.tree.has_errors()) {
        _ if after.failure.verdict != Verdict::CompileError => true,
        (true, false) => true,
        (false, true) => false,
        _ => line_of(after) > line_of(before) || (edit.is_evident() && gist(before) != gist(after)),
    }
}

/// The first error's words, without the numbers that an edit shifts.
fn gist(draft: &Draft) -> String {
    let is_telling = |line: &&str| line.contains("rror") || line.contains("symbol:");
    let start: String = draft.failure.message.lines().filter(is_telling).take(2).collect();
    regex(r"\d+").replace_all(&start, "").into_owned()
}
