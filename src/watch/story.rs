//! A recording as a list of actions, in the order in which they happened.

use anyhow::Result;

use super::Followed;
use super::closeup::Closeup;
use super::outline::Style;
use super::recording::Try;
use super::step::{self, StepKind, WrongStep};
use super::watched::Watched;
use crate::checker::board::{Attack, Board, Square, solution_count};
use crate::checker::counted;
use crate::syntax::Node;

/// A page ends after so many rounds. A right search has 15,720 at n = 8.
const MOST_CLOSE_ROUNDS: usize = 16_000;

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
    /// The round that tries the square.
    pub round: usize,
}

pub struct Story {
    pub n: usize,
    pub actions: Vec<Told>,
    pub is_cut: bool,
    pub wrong_step: Option<WrongStep>,
    /// The action that is the wrong step, or that it follows.
    pub wrong_action: Option<usize>,
    /// Empty unless it is asked for.
    pub closeup: Closeup,
}

struct Teller<'a, 'w, 't> {
    watched: &'a Watched<'w, 't>,
    story: Story,
    /// The queens that the story has placed so far, each as the action that takes her back.
    standing: Vec<(Square, Told)>,
    round: usize,
}

impl Story {
    pub(super) fn of(watched: &Watched, wants_closeup: bool) -> Result<Followed<Self>> {
        let is_sound = watched.is_right && !watched.wired.judgement.hit_limit();
        let wrong_step = if is_sound { None } else { step::find(watched)?.ok() };
        // Without a step to tell, a page can still show which lines ran.
        if watched.recording.tries.is_empty() && !(wants_closeup && wrong_step.is_some()) {
            return Ok(Err(match wrong_step {
                Some(step) => format!("it tries no square. {}", step.place.message),
                None if watched.wired.outlines.is_empty() => step::NO_SEARCH.into(),
                None => format!("it tries no square at n = {}", watched.n),
            }));
        }
        let (n, is_cut) = (watched.n, watched.log.is_cut);
        let closeup = Closeup::default();
        let story =
            Self { n, actions: Vec::new(), is_cut, wrong_step, wrong_action: None, closeup };
        let mut teller = Teller { watched, story, standing: Vec::new(), round: 0 };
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
        if wants_closeup {
            story.look_closely(watched)?;
        }
        Ok(Ok(story))
    }

    fn look_closely(&mut self, watched: &Watched) -> Result<()> {
        let is_in_reach = |told: &&Told| told.round <= MOST_CLOSE_ROUNDS;
        let kept = self.actions.iter().take(2 * MOST_CLOSE_ROUNDS).take_while(is_in_reach).count();
        self.is_cut |= kept < self.actions.len();
        self.actions.truncate(kept);
        self.wrong_action.take_if(|wrong| *wrong >= kept);
        let last_told = self.actions.iter().map(|told| told.round).max().filter(|_| self.is_cut);
        self.closeup = Closeup::of(watched, last_told.unwrap_or(watched.recording.rounds))?;
        Ok(())
    }

    /// Whether the wrong step is `wrong_action`, and does not only follow it.
    pub fn is_wrong_action_itself(&self) -> bool {
        let is_an_action =
            |step: &WrongStep| ![StepKind::NeverTries, StepKind::Dies].contains(&step.kind);
        self.wrong_action.is_some() && self.wrong_step.as_ref().is_some_and(is_an_action)
    }

    /// The wrong step has the line that its explanation speaks of.
    pub fn line_of(&self, action: usize) -> usize {
        let is_wrong = self.wrong_action == Some(action) && self.is_wrong_action_itself();
        self.wrong_step
            .as_ref()
            .filter(|_| is_wrong)
            .map_or(self.actions[action].line, |step| step.place.line)
    }

    /// The queens that haunt the wrong step, if this action lies between their undo and that step.
    pub fn left_behind(&self, action: usize) -> Vec<Square> {
        let Some((step, wrong)) = self.wrong_step.as_ref().zip(self.wrong_action) else {
            return Vec::new();
        };
        let is_undone = |queen: &Square| {
            let undoes =
                |told: &Told| matches!(told.action, Action::Undo(square) if square == *queen);
            self.actions[..wrong].iter().rposition(undoes).is_some_and(|undo| undo <= action)
        };
        step.left_behind
            .iter()
            .copied()
            .filter(|queen| action <= wrong && is_undone(queen))
            .collect()
    }

    pub fn totals(&self) -> String {
        let count = |is_one: fn(&Action) -> bool| {
            self.actions.iter().filter(|told| is_one(&told.action)).count()
        };
        let placed = counted(count(|action| matches!(action, Action::Place(_))), "queen");
        let rejected = counted(count(|action| matches!(action, Action::Reject(..))), "square");
        let reached = counted(count(|action| matches!(action, Action::Solution(_))), "full board");
        format!("Placed {placed}, turned down {rejected}, reached {reached}.")
    }
}

impl Teller<'_, '_, '_> {
    fn tell(&mut self, attempt: &Try) {
        let (watched, outline) = (self.watched, self.watched.outline(attempt.position));
        self.round = attempt.round;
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
        let is_sorted_out = watched.is_right && board.attacks().next().is_some();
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
        let (action, line) = (
            Action::Undo(self.watched.turned(square)),
            undo.unwrap_or(outline.choice.looping).line(),
        );
        self.standing.push((square, self.told(action, line)));
    }

    fn take_back_to(&mut self, kept: usize) {
        self.story.actions.extend(self.standing.drain(kept..).rev().map(|(_, undo)| undo));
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
        self.story.actions.push(self.told(action, line));
    }

    fn told(&self, action: Action, line: usize) -> Told {
        Told { action, line, depth: self.standing.len(), round: self.round }
    }
}
