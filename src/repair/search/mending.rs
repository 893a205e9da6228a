//! Mends a file that does not build, one error after another.

use anyhow::Result;

use super::Search;
use crate::anatomy::Anatomy;
use crate::edit::{self, Complaint, Edit};
use crate::judge::Verdict;
use crate::repair::draft::{Draft, original_lines};
use crate::syntax::regex;

const MOST_ERRORS: usize = 12;
/// Each try is a build, so a compiled language gets fewer.
const MOST_TRIES: [usize; 2] = [24, 8];
/// Once an edit works, so many of its equals are still tried, in case one gets the file accepted.
const MOST_RIVALS: usize = 3;

impl Search<'_> {
    pub(super) fn mend_until_it_builds(&mut self) -> Result<()> {
        for _ in 0..MOST_ERRORS {
            if self.mended.failure.verdict != Verdict::CompileError {
                break;
            }
            let Some(better) = self.mend_first_error()? else { break };
            self.mended = better;
        }
        Ok(())
    }

    fn mend_first_error(&mut self) -> Result<Option<Draft>> {
        let draft = self.mended.clone();
        let is_compiled = draft.language.is_compiled();
        let mut best: Option<(u8, Draft)> = None;
        let mut rivals = 0;
        for edit in self.mends_for(&draft).iter().take(MOST_TRIES[usize::from(is_compiled)]) {
            if let Some((rarity, found)) = &best {
                let is_settled = *rarity <= 1 || found.failure.verdict != Verdict::CompileError;
                rivals += usize::from(is_settled);
                if is_settled && (edit.rarity > *rarity || rivals > MOST_RIVALS) {
                    break;
                }
            }
            let mut next = draft.with(edit, &self.original.tree);
            if self.is_over() || !self.judge(&mut next)? {
                continue;
            }
            let outranks_best =
                best.as_ref().is_none_or(|(_, found)| standing(&next) > standing(found));
            if next.failure.verdict == Verdict::Accepted {
                return Ok(Some(next));
            } else if has_got_further(&draft, &next, edit) && outranks_best {
                best = Some((edit.rarity, next));
            }
        }
        Ok(best.map(|(_, draft)| draft))
    }

    /// What the message points to, and then any slip on its line that could be a type error.
    fn mends_for(&self, draft: &Draft) -> Vec<Edit> {
        let anatomy = Anatomy::of(&draft.tree, draft.exercise.entry.as_ref());
        let (message, line) = (draft.failure.message.as_str(), draft.failure.line);
        if message.is_empty() {
            return edit::rename_entry(&anatomy, draft.language, draft.exercise.task);
        }
        let mut edits = edit::mends(
            &anatomy,
            draft.language,
            Complaint { message, line, is_from_compiler: true },
        );
        if !draft.tree.has_errors() {
            let is_near = |edit: &Edit| {
                let distance = line.map(|line| draft.tree.line_at(edit.spot.start).abs_diff(line));
                distance
                    .is_some_and(|distance| distance == 0 || (edit.is_evident() && distance <= 2))
            };
            let repairs = edit::repairs(&anatomy, draft.language).into_iter();
            edits.extend(repairs.filter(is_near).filter(Edit::changes_types));
            edits.sort_by_key(|edit| edit.rarity);
        }
        edits
    }
}

/// A file that builds stands higher than one that does not, and then the later it fails the better.
fn standing(draft: &Draft) -> (bool, bool, Option<usize>) {
    let verdict = draft.failure.verdict;
    (verdict != Verdict::CompileError, verdict == Verdict::WrongAnswer, draft.failure.n)
}

/// Whether the first error is gone, and the edit has brought none of its own.
fn has_got_further(before: &Draft, after: &Draft, edit: &Edit) -> bool {
    if after.failure.verdict != Verdict::CompileError {
        return true;
    }
    let lines = original_lines(before.tree.text(), after.tree.text());
    let new_line = after.failure.line.and_then(|line| lines.get(line - 1).copied());
    let gist = |draft: &Draft| {
        let is_telling = |line: &&str| line.contains("rror") || line.contains("symbol:");
        let start: String = draft.failure.message.lines().filter(is_telling).take(2).collect();
        regex(r"\d+").replace_all(&start, "").into_owned()
    };
    let now_parses = before.tree.has_errors() && !after.tree.has_errors();
    let still_parses = before.tree.has_errors() || !after.tree.has_errors();
    let has_moved_on =
        new_line > before.failure.line || (edit.is_evident() && gist(before) != gist(after));
    now_parses || (still_parses && has_moved_on)
}
