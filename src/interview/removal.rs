//! "What if this line were gone?" The line is taken out, and the judge answers.

use anyhow::Result;

use super::reply::EFFECTS;
use super::{Effect, Expected, Interviewer, Kind, Question};
use crate::checker::{Obligation, Part};
use crate::edit::{self, Edit};
use crate::judge::{self, Judgement, Options, Submission, Verdict, headline};
use crate::syntax::apply;

/// Each costs a verdict, and some leave a file that does not build.
const MOST_TRIED: usize = 4;

impl Interviewer<'_> {
    pub(super) fn without_a_line(&mut self) -> Result<Option<Question>> {
        let Judgement { tree, language, name, exercise, .. } = self.judgement;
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

        let options = Options { task: Some(exercise.task), whole_program, ..self.options.clone() };
        let with_words = removals.iter().map(|edit| (edit, self.words_on(edit)));
        for (edit, text) in
            with_words.filter(|(_, text)| !self.asked.contains(text)).take(MOST_TRIED)
        {
            let source = apply(tree.text(), edit.changes.clone());
            let judged = judge::judge(Submission { text: &source, name, language }, &options);
            if let Some((expected, reason)) = judged.ok().as_ref().and_then(outcome_of) {
                let (kind, drawing) = (Kind::WithoutLine, String::new());
                return Ok(Some(Question { kind, drawing, text, expected, reason }));
            }
        }
        Ok(None)
    }

    fn words_on(&self, removal: &Edit) -> String {
        let tree = self.anatomy.tree;
        let line = tree.line_at(removal.spot.start);
        let code = tree.line_text(line).trim();
        let choices = ('a'..).zip(EFFECTS).map(|(letter, one)| format!("\n  {letter}) {}", one.1));
        format!(
            "If line {line}, `{code}`, were gone, what would break, and at which n first?{}",
            choices.collect::<String>()
        )
    }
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
    let verdict = headline(judgement.verdict.id(), judgement.n);
    let reason = format!("Without it, the verdict is: {verdict}.\n{}", evidence.trim_end());
    Some((Expected::Breakage(effects, judgement.n), reason))
}
