//! A mock interview: questions about the learner's own accepted file, whose answers come from it.

mod cost;
mod moments;
mod reply;

use crate::anatomy::Anatomy;
use crate::edit::{self, Edit};
use crate::judge::{self, Judgement, Options, Submission, Verdict};
use crate::prelude::*;
use crate::watch::{self, Story};
use reply::{EFFECTS, lettered};
pub use reply::{Effect, Expected};

/// Large enough for dead ends, and small enough to follow in one's head.
const SIZES: [usize; 2] = [5, 6];
/// Each costs a verdict, and some leave a file that does not build.
const MOST_TRIED: usize = 4;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    NextSquare,
    Variable,
    RefusingLine,
    WithoutLine,
    Placements,
    Time,
    Space,
}

pub struct Question {
    pub kind: Kind,
    /// The board at the moment that it asks about, or nothing.
    pub drawing: String,
    pub text: String,
    pub expected: Expected,
    pub reason: String,
}

pub struct Interviewer<'a> {
    judgement: &'a Judgement,
    anatomy: Anatomy<'a>,
    /// `None` if the search cannot be followed.
    story: Option<Story>,
    random: Rng,
    asked: Vec<String>,
}

impl Kind {
    /// The number of the model answer in docs/interview.md that goes with it.
    pub fn topic(self) -> usize {
        if matches!(self, Self::Placements | Self::Time | Self::Space) { 1 } else { 2 }
    }

    fn asks(self, text: String, expected: Expected, reason: String) -> Question {
        Question { kind: self, drawing: String::new(), text, expected, reason }
    }
}

impl<'a> Interviewer<'a> {
    pub fn new(judgement: &'a Judgement, seed: u64) -> Result<Self> {
        let mut random = Rng::with_seed(seed);
        let n = judgement.exercise.fixed_size.or(random.choice(SIZES));
        let story = watch::story(judgement, n, true)?.ok();
        let anatomy = Anatomy::of_file(judgement);
        Ok(Self { judgement, anatomy, story, random, asked: Vec::new() })
    }

    /// A question that has not been asked yet. `None` if the file gives no fair one of this kind.
    pub fn ask(&mut self, kind: Kind) -> Result<Option<Question>> {
        let mut questions = match (kind, &self.story) {
            (Kind::NextSquare, Some(story)) => moments::next_squares(story),
            (Kind::Variable, Some(story)) => moments::variables(story),
            (Kind::RefusingLine, Some(story)) => moments::refusals(story, self.anatomy.tree),
            (Kind::Placements, Some(_)) => Vec::from_iter(self.placements()?),
            (Kind::WithoutLine, _) => Vec::from_iter(self.without_a_line()),
            (Kind::Time, _) => Vec::from_iter(cost::of_time(&self.anatomy)),
            (Kind::Space, _) => Vec::from_iter(cost::of_space(&self.anatomy)),
            _ => Vec::new(),
        };
        questions.retain(|question| !self.asked.contains(&question.text));
        self.random.shuffle(&mut questions);
        self.asked.extend(questions.last().map(|question| question.text.clone()));
        Ok(questions.pop())
    }

    fn placements(&self) -> Result<Option<Question>> {
        let (judgement, n) = (self.judgement, FIRST_REAL_BOARD);
        if judgement.exercise.fixed_size.is_some_and(|own| own != n) {
            return Ok(None);
        }
        let story = watch::story(judgement, Some(n), false)?;
        Ok(story.ok().filter(|story| !story.is_cut).map(|story| moments::placements(&story)))
    }

    fn without_a_line(&mut self) -> Option<Question> {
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
