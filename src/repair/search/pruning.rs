//! An edit may have helped by luck, and be of no use beside those that followed it.

use anyhow::Result;

use super::Repair;
use crate::repair::draft::{Step, offset_without};
use crate::syntax::{Change, apply};

impl<'a> Repair<'a> {
    /// Leaves out each edit in turn, and asks the judge. The last made the file pass, so it stays.
    pub(super) fn drop_needless_edits(&mut self) -> Result<()> {
        let Some(mut fix) = self.fix.take() else { return Ok(()) };
        let steps = self.searched_steps(&fix).to_vec();
        let mut kept: Vec<usize> = (0..steps.len()).collect();
        for doubtful in
            (0..steps.len().saturating_sub(1)).filter(|&place| !steps[place].edit.is_evident())
        {
            let others: Vec<usize> =
                kept.iter().copied().filter(|&place| place != doubtful).collect();
            let changes = others.iter().flat_map(|&place| at_the_start(&steps, place));
            let mut shorter = fix.with_text(apply(self.mended.tree.text(), changes));
            shorter.steps.truncate(self.mended.steps.len());
            shorter.steps.extend(others.iter().map(|&place| steps[place].clone()));
            if let Some(shorter) = self.accepted(shorter)? {
                (fix, kept) = (shorter, others);
            }
        }
        self.fix = Some(fix);
        Ok(())
    }
}

/// The changes of one step, as they apply to the file before any of these steps.
fn at_the_start(steps: &[Step], place: usize) -> impl Iterator<Item = Change> {
    let moved = move |offset| offset_without(&steps[..place], offset);
    let changes = steps[place].edit.changes.iter();
    changes.map(move |one| Change::replace(moved(one.span.start)..moved(one.span.end), &one.text))
}
