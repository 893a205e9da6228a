//! "What if this line were gone?" The line is taken out, and the judge answers.

use super::reply::{EFFECTS, lettered};
use super::{Effect, Expected, Interviewer, Kind, Question};
use crate::checker::{Obligation, Part};
use crate::edit::{self, Edit};
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::syntax::{Tree, apply};

/// Each costs a verdict, and some leave a file that does not build.
const MOST_TRIED: usize = 4;

impl Interviewer<'_> {
    pub(super) fn without_a_line(&mut self) -> Option<Question> {
        let Judgement { tree, language, exercise, options, .. } = self.judgement;
        let is_a_line = |edit: &Edit| {
            let removed = &tree.text()[edit.changes[0].span.clone()];
            edit.rule.id == "needless-statement" && removed.matches('\n').count() == 1
        };
        let mut removals = edit::repairs(&self.anatomy, language);
        removals.retain(is_a_line);
        // On the tiniest boards, prints leave room for doubt. A missing undo never shows there.
        let whole_program = exercise.is_whole_program();
        removals.retain(|edit| !whole_program || edit.part == Some(Part::Undoing));
        self.random.shuffle(&mut removals);
        // The marks and their undo are what an interviewer would point at.
        removals.sort_by_key(|edit| !matches!(edit.part, Some(Part::Placing | Part::Undoing)));

        let options = &Options { task: Some(exercise.task), whole_program, ..options.clone() };
        let with_words = removals.iter().map(|edit| (edit, words_on(edit, tree)));
        let unasked = with_words.filter(|(_, text)| !self.asked.contains(text));
        unasked.take(MOST_TRIED).find_map(|(edit, text)| {
            let source = apply(tree.text(), edit.changes.clone());
            let judged = judge::judge(Submission { options, ..self.judgement.with_text(&source) });
            let (expected, reason) = outcome_of(&judged.ok()?)?;
            Some(Kind::WithoutLine.asks(text, expected, reason))
        })
    }
}

fn words_on(removal: &Edit, tree: &Tree) -> String {
    let line = tree.line_at(removal.spot.start);
    let (code, choices) = (tree.line_text(line).trim(), lettered(EFFECTS.map(|(what, _)| what)));
    format!("If line {line}, `{code}`, were gone, what would break, and at which n first?{choices}")
}

/// A limit is met on one machine and not on another, so it gives no question.
fn outcome_of(judgement: &Judgement) -> Option<(Expected, String)> {
    let effect_of = |broken: &Obligation| match broken {
        Obligation::Completeness => Effect::Missing,
        Obligation::Uniqueness => Effect::Twice,
        _ => Effect::Wrong,
    };
    let (effects, evidence) = match judgement.verdict {
        Verdict::Accepted => (vec![Effect::Nothing], "The other lines make up for it.".into()),
        Verdict::RuntimeError => (vec![Effect::Crash], judgement.message.clone()?),
        Verdict::WrongAnswer if !judgement.broken.contains(&Obligation::Repeatability) => {
            let evidence = judgement.findings.as_ref()?.smallest_evidence();
            (judgement.broken.iter().map(effect_of).collect(), evidence)
        }
        _ => return None,
    };
    let verdict = judgement.headline();
    let reason = format!("Without it, the verdict is: {verdict}.\n{}", evidence.trim_end());
    Some((Expected::Breakage(effects, judgement.n), reason))
}
