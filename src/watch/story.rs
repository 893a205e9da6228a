//! A recording as a list of actions, in the order in which they happened.

use super::closeup::Closeup;
use super::recording::{Position, Try};
use super::step::{self, StepKind, WrongStep};
use super::watched::{NO_QUEENS, Watched};
use super::{followed, unfollowed};
use crate::prelude::*;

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
    /// The queens that stand beside the one that it is about.
    pub queens: Vec<Square>,
    /// The round that tries the square.
    pub round: usize,
}

#[derive(Default)]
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

struct Teller<'t> {
    watched: &'t Watched<'t>,
    story: &'t mut Story,
    /// The queens that the story has placed so far, and the actions that will take them back.
    queens: Vec<Square>,
    undos: Vec<Told>,
    round: usize,
}

impl Story {
    pub(super) fn of(watched: &Watched, wants_closeup: bool) -> Result<Self> {
        let (n, is_cut) = (watched.n, watched.log.is_cut);
        let is_sound = watched.is_right && !watched.subject.judgement.hit_limit();
        let wrong_step = if is_sound { None } else { followed(step::find(watched))?.ok() };
        // Without a step to tell, a page can still show which lines ran.
        if watched.recording.tries.is_empty() && !(wants_closeup && wrong_step.is_some()) {
            return Err(unfollowed(match wrong_step {
                Some(step) => format!("it tries no square. {}", step.place.message),
                None if watched.subject.outlines.is_empty() => step::NO_SEARCH.into(),
                None => format!("it tries no square at n = {n}"),
            }));
        }
        let mut story = Self { n, is_cut, wrong_step, ..Self::default() };
        Teller { watched, story: &mut story, queens: vec![], undos: vec![], round: 0 }.tell_all();

        // What follows the start of an endless loop is all the same.
        if let Some(wrong) = story.wrong_action.filter(|_| watched.outcome.is_none()) {
            story.actions.truncate(wrong + 1);
            story.is_cut = true;
        }
        let has_solution = story.actions.iter().any(Told::is_solution);
        ensure!(
            has_solution || !is_sound || is_cut || solution_count(n) == 0,
            unfollowed(NO_QUEENS)
        );
        if wants_closeup {
            story.look_closely(watched)?;
        }
        Ok(story)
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
        let kind = self.wrong_action.and(self.wrong_step.as_ref()).map(|step| step.kind);
        !matches!(kind, None | Some(StepKind::NeverTries | StepKind::Dies))
    }

    pub fn totals(&self) -> String {
        let count =
            |is_one: fn(&Told) -> bool| self.actions.iter().filter(|one| is_one(one)).count();
        let placed = counted(count(|told| matches!(told.action, Action::Place(_))), "queen");
        let rejected = counted(count(|told| matches!(told.action, Action::Reject(..))), "square");
        let reached = counted(count(Told::is_solution), "full board");
        format!("Placed {placed}, turned down {rejected}, reached {reached}.")
    }
}

impl Told {
    pub fn is_solution(&self) -> bool {
        matches!(self.action, Action::Solution(_))
    }
}

impl Teller<'_> {
    fn tell_all(mut self) {
        let (watched, recording) = (self.watched, &self.watched.recording);
        recording.tries.iter().for_each(|attempt| self.tell(attempt));
        // A search that stops early leaves its queens standing.
        let was_left = recording.positions.first().is_some_and(|first| first.exit.is_some());
        if watched.answer().is_some() && !watched.log.is_cut && !was_left {
            self.take_back_to(0);
        }
    }

    fn tell(&mut self, attempt: &Try) {
        let (watched, here) = (self.watched, self.watched.position_of(attempt));
        self.round = attempt.round;
        self.go_to(here);
        // A try may also end in a crash, or in a call that does nothing.
        let square = watched.turned(attempt.square);
        if attempt.led_to.is_some() {
            self.place(square, here);
        } else if let Some(refusal) = attempt.refused_by {
            self.add(Action::Reject(square, watched.attacks_on(attempt)), refusal.test);
        }
        self.note_wrong_step(attempt);

        let Some(next) = attempt.led_to.map(|next| &watched.recording.positions[next]) else {
            return;
        };
        // If the answer is right, a test without a probe has sorted out any board with an attack.
        let is_sorted_out = watched.is_right && next.board.attacks().next().is_some();
        if next.is_recorded() && next.queens.len() == watched.n && !is_sorted_out {
            let base = next.base.map_or(here.outline.take, |base| base.test);
            self.add(Action::Solution(watched.facing.board(next.board)), base);
            if self.story.wrong_step.as_ref().is_some_and(|one| one.kind == StepKind::LosesBoard) {
                self.note_wrong_step(attempt);
            }
        }
    }

    /// A step without a round of its own stands at the last try in its position, or into it.
    fn note_wrong_step(&mut self, attempt: &Try) {
        let Some(step) = &self.story.wrong_step else { return };
        let is_left_out = step.square.is_some() && step.position == Some(attempt.position);
        let leads_to_it = step.position.is_some() && step.position == attempt.led_to;
        if step.round.map_or(is_left_out || leads_to_it, |round| round == attempt.round) {
            self.story.wrong_action = self.story.actions.len().checked_sub(1);
        }
    }

    /// Takes back the queens that this position lacks, and places those that it has besides.
    fn go_to(&mut self, here: &Position) {
        let queens = here.queens.iter().map(|&queen| self.watched.turned(queen));
        let kept = queens.clone().zip(&self.queens).take_while(|(new, old)| new == *old).count();
        self.take_back_to(kept);
        queens.skip(kept).for_each(|queen| self.place(queen, here));
    }

    fn place(&mut self, square: Square, Position { outline, .. }: &Position) {
        let after_call = outline.take.statement().and_then(Node::next_sibling);
        let undo = after_call.filter(|_| outline.is_recursive()).unwrap_or(outline.choice.looping);
        self.add(Action::Place(square), outline.take);
        self.undos.push(self.told(Action::Undo(square), undo));
        self.queens.push(square);
    }

    fn take_back_to(&mut self, kept: usize) {
        self.story.actions.extend(self.undos.drain(kept..).rev());
        self.queens.truncate(kept);
    }

    fn add(&mut self, action: Action, code: Node) {
        self.story.actions.push(self.told(action, code));
    }

    fn told(&self, action: Action, code: Node) -> Told {
        Told { action, line: code.line(), queens: self.queens.clone(), round: self.round }
    }
}
