//! A recording as a list of actions, in the order in which they happened.

use anyhow::Result;

use super::Followed;
use super::outline::Style;
use super::recording::Try;
use super::step::{self, StepKind, WrongStep};
use super::watched::Watched;
use crate::checker::board::{Attack, Board, Square, solution_count};
use crate::syntax::Node;

pub enum Action {
    Place(Square),
    /// With the attacks that truly block the square, which may be none.
    Reject(Square, Vec<Attack>),
    Undo(Square),
    Solution(Board),
}

pub struct Told {
    pub action: Action,
    pub line: usize,
    /// How many queens stand beside the one that it is about.
    pub depth: usize,
}

pub struct Story {
    pub n: usize,
    pub actions: Vec<Told>,
    pub is_cut: bool,
    pub wrong_step: Option<WrongStep>,
    /// The action that is the wrong step, or that it follows.
    pub wrong_action: Option<usize>,
}

struct Teller<'a, 'w, 't> {
    watched: &'a Watched<'w, 't>,
    story: Story,
    /// The queens that the story has placed so far, each with the line that takes her back.
    standing: Vec<(Square, usize)>,
}

impl Story {
    pub(super) fn of(watched: &Watched) -> Result<Followed<Self>> {
        let is_sound = watched.is_right() && !watched.wired.judgement.hit_limit();
        let wrong_step = if is_sound { None } else { step::find(watched)?.ok() };
        if watched.recording.tries.is_empty() {
            return Ok(Err(match wrong_step {
                Some(step) => format!("it tries no square. {}", step.place.message),
                None if watched.wired.outlines.is_empty() => step::NO_SEARCH.into(),
                None => format!("it tries no square at n = {}", watched.n),
            }));
        }
        let (n, is_cut) = (watched.n, watched.log.is_cut);
        let story = Self { n, actions: Vec::new(), is_cut, wrong_step, wrong_action: None };
        let mut teller = Teller { watched, story, standing: Vec::new() };
        watched.recording.tries.iter().for_each(|attempt| teller.tell(attempt));
        teller.finish();

        let mut story = teller.story;
        // What follows the start of an endless loop is all the same.
        if let Some(wrong) = story.wrong_action.filter(|_| watched.outcome.is_none()) {
            story.actions.truncate(wrong + 1);
            story.is_cut = true;
        }
        let has_solution =
            story.actions.iter().any(|told| matches!(told.action, Action::Solution(_)));
        if is_sound && !has_solution && !is_cut && solution_count(n) > 0 {
            return Ok(Err("it cannot be told where its queens stand".into()));
        }
        Ok(Ok(story))
    }
}

impl Teller<'_, '_, '_> {
    fn tell(&mut self, attempt: &Try) {
        let (watched, outline) = (self.watched, self.watched.outline(attempt.position));
        self.go_to(attempt.position);
        let Some(next) = attempt.led_to else {
            let rejection =
                Action::Reject(watched.turned(attempt.square), watched.attacks_on(attempt));
            // A try may also end in a crash, or in a call that does nothing.
            if let Some(test) = attempt.refused_by() {
                self.add(rejection, watched.node(test.probe).line());
            }
            return self.note_wrong_step(attempt);
        };
        self.place(attempt.square, attempt.position);
        self.note_wrong_step(attempt);

        // A right answer shows that a board with an attack was sorted out by a test that has no probe.
        let (reached, board) = (watched.position(next), watched.facing.board(&watched.board(next)));
        let is_sorted_out = watched.is_right() && board.attacks().next().is_some();
        if watched.is_recorded(next) && reached.queens.len() == watched.n && !is_sorted_out {
            self.add(
                Action::Solution(board),
                reached.base.map_or(outline.take, |base| watched.node(base.probe)).line(),
            );
            if self.story.wrong_step.as_ref().is_some_and(|step| step.kind == StepKind::LosesBoard)
            {
                self.note_wrong_step(attempt);
            }
        }
    }

    /// A square that is left out stands at the last try of its position, and any other step at its own.
    fn note_wrong_step(&mut self, attempt: &Try) {
        let Some(step) = &self.story.wrong_step else { return };
        let is_left_out = step.square.is_some() && step.position == Some(attempt.position);
        let leads_to_it = step.position.is_some() && step.position == attempt.led_to;
        if step.round.map_or(is_left_out || leads_to_it, |round| round == attempt.round) {
            self.story.wrong_action = self.story.actions.len().checked_sub(1);
        }
    }

    /// Takes back the queens that this position does not have, and places those that it has besides.
    fn go_to(&mut self, position: usize) {
        let queens = &self.watched.position(position).queens;
        let pairs = self.standing.iter().zip(queens);
        let kept = pairs.take_while(|((standing, _), queen)| standing == *queen).count();
        self.take_back_to(kept);
        queens[kept..].iter().for_each(|&queen| self.place(queen, position));
    }

    fn place(&mut self, square: Square, position: usize) {
        let outline = self.watched.outline(position);
        let after_call = outline.take.statement().and_then(Node::next_sibling);
        let undo = after_call.filter(|_| outline.style == Style::Recursive);
        self.add(Action::Place(self.watched.turned(square)), outline.take.line());
        self.standing.push((square, undo.unwrap_or(outline.choice.looping).line()));
    }

    fn take_back_to(&mut self, kept: usize) {
        while self.standing.len() > kept {
            let Some((square, line)) = self.standing.pop() else { return };
            self.add(Action::Undo(self.watched.turned(square)), line);
        }
    }

    /// A search that stops early leaves its queens standing.
    fn finish(&mut self) {
        let (watched, recording) = (self.watched, &self.watched.recording);
        let was_left = recording.positions.first().is_some_and(|first| first.exit.is_some());
        if watched.answer().is_some() && !watched.log.is_cut && !was_left {
            self.take_back_to(0);
        }
    }

    fn add(&mut self, action: Action, line: usize) {
        self.story.actions.push(Told { action, line, depth: self.standing.len() });
    }
}
