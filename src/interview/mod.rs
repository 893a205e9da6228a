//! A mock interview: questions about the learner's own accepted file, whose answers come from it.

mod cost;
mod moments;
mod removal;
mod reply;
mod values;

use anyhow::Result;
use fastrand::Rng;

use crate::anatomy::Anatomy;
use crate::checker::FIRST_REAL_BOARD;
use crate::judge::Judgement;
use crate::watch::{self, Story};
pub use reply::{Effect, Expected};

/// Large enough for dead ends, and small enough to follow in one's head.
const SIZES: [usize; 2] = [5, 6];

#[derive(Clone, Copy, PartialEq)]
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
    pub const ALL: [Self; 7] = {
        use Kind::*;
        [NextSquare, Variable, RefusingLine, WithoutLine, Placements, Time, Space]
    };

    /// Its id, and the number of the model answer in docs/interview.md that goes with it.
    pub fn id_and_topic(self) -> (&'static str, usize) {
        match self {
            Self::NextSquare => ("next-square", 2),
            Self::Variable => ("variable", 2),
            Self::RefusingLine => ("refusing-line", 2),
            Self::WithoutLine => ("without-line", 2),
            Self::Placements => ("placements", 1),
            Self::Time => ("time", 1),
            Self::Space => ("space", 1),
        }
    }

    pub fn id(self) -> &'static str {
        self.id_and_topic().0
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
        let anatomy = Anatomy::of(&judgement.tree, judgement.exercise.entry.as_ref());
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
}
