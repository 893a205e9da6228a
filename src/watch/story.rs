//! A recording as a list of actions, in the order in which they happened.

use anyhow::Result;

use super::Followed;
use super::outline::Style;
use super::recording::{Position, Try};
use super::step::{self, Kind, WrongStep};
use super::watched::Watched;
use crate::checker::board::{Attack, Board, Square, solution_count};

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
        let found = if watched.is_right() && !watched.wired.judgement.hit_limit() {
            None
        } else {
            Some(step::find(watched)?)
        };
        if watched.recording.tries.is_empty() {
            return Ok(Err(match found {
                Some(Ok(step)) => {
                    format!("it tries no square. {}", step.place.message.trim_end_matches('.'))
                }
                _ if watched.wired.outlines.is_empty() => step::NO_SEARCH.into(),
                _ => format!("it tries no square at n = {}", watched.n),
            }));
        }
        let wrong_step = found.and_then(Result::ok);
        let story = Self {
            n: watched.n,
            actions: Vec::new(),
            is_cut: watched.log.is_cut,
            wrong_step,
            wrong_action: None,
        };
        let mut teller = Teller { watched, story, standing: Vec::new() };
        watched
            .recording
            .tries
            .iter()
            .enumerate()
            .for_each(|(number, one)| teller.tell(number, one));
        teller.finish();

        let has_solution =
            teller.story.actions.iter().any(|told| matches!(told.action, Action::Solution(_)));
        if watched.is_right()
            && !has_solution
            && !watched.log.is_cut
            && solution_count(watched.n) > 0
        {
            return Ok(Err("it cannot be told where its queens stand".into()));
        }
        Ok(Ok(teller.story))
    }
}

impl Teller<'_, '_, '_> {
    fn tell(&mut self, number: usize, attempt: &Try) {
        let watched = self.watched;
        let here = &watched.recording.positions[attempt.position];
        self.go_to(here);
        let outline = watched.outline(here);
        let line_of =
            |seen: Option<super::recording::Seen>| seen.map(|seen| watched.node(seen.probe).line());
        let square = watched.turned(attempt.square);
        let Some(next) = attempt.led_to else {
            let attack = |&queen: &Square| Attack::between(watched.turned(queen), square);
            let attacks = here.queens.iter().filter_map(attack).collect();
            let line =
                line_of(attempt.test.or(attempt.gate)).unwrap_or(outline.choice.looping.line());
            self.add(Action::Reject(square, attacks), line);
            return self.note_wrong_step(number, attempt);
        };
        self.place(attempt.square, here);
        let reached = &watched.recording.positions[next];
        let is_before_solution =
            self.story.wrong_step.as_ref().is_none_or(|step| step.kind != Kind::LosesBoard);
        if is_before_solution {
            self.note_wrong_step(number, attempt);
        }
        // A right answer shows that a board with an attack was sorted out by a test that has no probe.
        let board = watched.facing.board(&watched.board(reached));
        let is_sorted_out = watched.is_right() && board.attacks().next().is_some();
        if watched.is_recorded(reached) && reached.queens.len() == watched.n && !is_sorted_out {
            self.add(Action::Solution(board), line_of(reached.base).unwrap_or(outline.take.line()));
        }
        if !is_before_solution {
            self.note_wrong_step(number, attempt);
        }
    }

    /// A step that is no try stands at the last action of its position.
    fn note_wrong_step(&mut self, number: usize, attempt: &Try) {
        let is_it = match self.story.wrong_step.as_ref().map(|step| (step.kind, step.moment)) {
            Some((_, (_, Some(wrong)))) => wrong == number,
            Some((Kind::NeverTries | Kind::RefusesSafe, (position, None))) => {
                position == Some(attempt.position) || position == attempt.led_to
            }
            Some((_, (position, None))) => position.is_some() && position == attempt.led_to,
            None => false,
        };
        if is_it {
            self.story.wrong_action = Some(self.story.actions.len() - 1);
        }
    }

    /// Takes back the queens that this position does not have, and places those that it has besides.
    fn go_to(&mut self, position: &Position) {
        let kept = self
            .standing
            .iter()
            .zip(&position.queens)
            .take_while(|((one, _), other)| one == *other)
            .count();
        self.take_back_to(kept);
        position.queens[kept..].iter().for_each(|&queen| self.place(queen, position));
    }

    fn place(&mut self, square: Square, position: &Position) {
        let outline = self.watched.outline(position);
        let after_call = outline.take.statement().and_then(|call| call.next_sibling());
        let undo = after_call
            .filter(|_| outline.style == Style::Recursive)
            .unwrap_or(outline.choice.looping);
        self.add(Action::Place(self.watched.turned(square)), outline.take.line());
        self.standing.push((square, undo.line()));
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
