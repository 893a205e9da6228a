//! One watched run that agrees with the plain one, and the further runs that ask about it.

use super::axes::{Axes, Facing};
use super::log::{Event, Log, Orders, Wired};
use super::probes::Role;
use super::recording::{Position, Recording, Try};
use super::wiring::can_steer;
use super::{Subject, reader, unfollowed};
use crate::judge::Exercise;
use crate::prelude::*;
use crate::runner::Outcome;

pub const NO_QUEENS: &str = "it cannot be told where its queens stand";

/// So many lines are read of the round whose values are asked for.
const LINES_IN_FOCUS: usize = 3_000;
/// By then any search has come to the edge of its board.
const TELLING_ROUNDS: usize = 500;

pub struct Watched<'t> {
    pub subject: Subject<'t>,
    pub wired: &'t Wired<'t>,
    pub n: usize,
    pub log: Log<'t>,
    pub recording: Recording<'t>,
    pub facing: Facing,
    /// How the plain run ended, with its answer in the task's form. `None` if it hit a limit.
    pub outcome: Option<Outcome>,
    pub is_right: bool,
    /// The boards that can be made out in that answer.
    pub answered: Vec<Board>,
    axes: Vec<Axes<'t>>,
}

impl<'t> Watched<'t> {
    pub fn run(wired: &'t Wired, orders: &Orders) -> Result<Self> {
        let (subject, n) = (wired.subject, orders.n);
        let (judgement, exercise) = (subject.judgement, &subject.judgement.exercise);
        let is_known_limit = judgement.hit_limit() && judgement.n <= Some(n);
        let plain = if is_known_limit { None } else { judgement.call_again(n)? };
        let outcome = plain.and_then(|plain| as_read(exercise, n, plain));
        let log = wired.run(orders)?;
        let when_watched = as_read(exercise, n, log.outcome.clone());
        let is_same = (outcome.is_none() && log.spins) || gist(&outcome) == gist(&when_watched);
        ensure!(is_same, unfollowed("the program does not do the same when it is watched"));
        let heeds_n = !ignores_n(wired, &log, n)?;
        ensure!(heeds_n, unfollowed("it ignores n, and it cannot be told which one it solves"));

        let axes = wired.probes.iter().filter_map(|probe| match probe.role {
            Role::Round(_, choice) => Some(Axes::of(probe, choice, &log, n)),
            _ => None,
        });
        let axes: Option<Vec<Axes>> = axes.collect();
        let axes = axes.ok_or_else(|| unfollowed("its loop does not count squares by a number"))?;
        let recording = reader::read(&log, &axes, n);
        let is_all_off_board = recording.rounds > 0 && recording.tries.is_empty();
        ensure!(!recording.has_strays && !is_all_off_board, unfollowed(NO_QUEENS));

        let answered = boards_in(exercise.task, n, &outcome);
        let is_right = outcome.as_ref().is_some_and(|one| one.is_right(exercise.task, n));
        let facing = Facing::of(&recording, &answered);
        Ok(Self { subject, wired, n, log, recording, facing, outcome, is_right, answered, axes })
    }

    pub fn task(&self) -> &'static Task {
        self.subject.judgement.exercise.task
    }

    pub fn answer(&self) -> Option<&Value> {
        self.outcome.as_ref()?.answer()
    }

    /// How many boards the answer has, or says that there are.
    pub fn returned(&self) -> Option<usize> {
        self.task().check_any_form(self.n, self.answer()?).returned()
    }

    /// The board has the levels as its rows.
    pub fn times_answered(&self, board: Board) -> usize {
        let board = self.facing.board(board);
        self.answered.iter().filter(|&&answered| answered == board).count()
    }

    /// Where this square was tried.
    pub fn position_of(&self, attempt: &Try) -> &Position<'t> {
        &self.recording.positions[attempt.position]
    }

    /// As the program's own board has it.
    pub fn turned(&self, square: Square) -> Square {
        self.facing.square(square, self.n)
    }

    /// The true attacks on the square of a try, on the program's own board.
    pub fn attacks_on(&self, attempt: &Try) -> Vec<Attack> {
        let queens = self.position_of(attempt).queens.iter().map(|&queen| self.turned(queen));
        queens.filter_map(|queen| Attack::between(queen, self.turned(attempt.square))).collect()
    }

    pub fn takes_any_row(&self, position: &Position) -> bool {
        position.outline.choice.picks_rows || self.axes.iter().any(|one| one.numbers_squares)
    }

    /// What the probes record from the start of one round to the start of the next.
    pub fn look_at(&self, round: usize) -> Result<Vec<Event<'t>>> {
        let mut starts = self.log.events.iter().positions(Event::is_round);
        let start = round.checked_sub(1).and_then(|earlier| starts.nth(earlier)).unwrap_or(0);
        let most_lines = start + LINES_IN_FOCUS;
        let orders = Orders { most_lines, focus: Some(round), ..Orders::plain(self.n) };
        Ok(self.wired.run(&orders)?.events.into_iter().skip(start).collect())
    }

    /// Whether the program takes this square when it comes straight here, with no branch before.
    pub fn takes_it_first(&self, attempt: &Try) -> Result<Option<bool>> {
        let Some(steering) = self.steering_to(attempt) else { return Ok(None) };
        let orders = Orders { focus: Some(steering.len()), steering, ..Orders::plain(self.n) };
        let alone = reader::read(&self.wired.run(&orders)?, &self.axes, self.n);
        let is_same = |one: &&Try| {
            Some(one.round) == orders.focus
                && one.square == attempt.square
                && alone.positions[one.position].queens == self.position_of(attempt).queens
        };
        Ok(alone.tries.iter().find(is_same).map(|one| one.led_to.is_some()))
    }

    /// Whether the program answers with just this board when it plays only the path to this try.
    pub fn answers_alone(&self, attempt: &Try, board: Board) -> Result<bool> {
        let Some(steering) = self.steering_to(attempt) else { return Ok(false) };
        let outcome = self.wired.run(&Orders { steering, ..Orders::plain(self.n) })?.outcome;
        let outcome = as_read(&self.subject.judgement.exercise, self.n, outcome);
        let is_too_tall = self.has_too_tall_board(outcome.as_ref().and_then(Outcome::answer));
        Ok(boards_in(self.task(), self.n, &outcome) == [board] && !is_too_tall)
    }

    pub fn has_too_tall_board(&self, answer: Option<&Value>) -> bool {
        answer.into_iter().flat_map(Value::items).any(|board| board.items().len() > self.n)
    }

    fn steering_to(&self, attempt: &Try) -> Option<String> {
        let here = self.position_of(attempt);
        let path = self.recording.path_to(here).into_iter().chain([attempt]);
        let steering = path.map(|one| "0".repeat(one.turn - 1) + "1").collect();
        (here.outline.is_recursive() && here.outline.choices().all(can_steer)).then_some(steering)
    }
}

/// Whether a program that is taken to read n tries just the same squares for another.
fn ignores_n(wired: &Wired, log: &Log, n: usize) -> Result<bool> {
    let first_rounds =
        |log: &Log| log.rounds().take(TELLING_ROUNDS).map(|one| one.values.clone()).collect_vec();
    let (judgement, own) = (wired.subject.judgement, first_rounds(log));
    // So few rounds may be the same for any n. They count only if the prints ignore n too.
    let too_few = if judgement.n.is_some() { 2 * n } else { 0 };
    let exercise = &judgement.exercise;
    if !exercise.is_whole_program() || exercise.fixed_size.is_some() || own.len() <= too_few {
        return Ok(false);
    }
    let orders = Orders { focus: Some(TELLING_ROUNDS), ..Orders::plain(n + 1) };
    Ok(own == first_rounds(&wired.run(&orders)?))
}

/// What two runs must agree on. The address of an object is another in each.
fn gist(outcome: &Option<Outcome>) -> Option<String> {
    let text = match outcome.as_ref()? {
        Outcome::Crashed { message, .. } => message.clone(),
        answered => format!("{:?}", answered.answer()),
    };
    Some(regex("(@|0x)[0-9a-f]+").replace_all(&text, "").into())
}

/// `None` for a limit. Prints that cannot be read stay as they are.
fn as_read(exercise: &Exercise, n: usize, outcome: Outcome) -> Option<Outcome> {
    let has_ended = matches!(outcome, Outcome::Answered { .. } | Outcome::Crashed { .. });
    has_ended.then(|| exercise.outcome_of(n, outcome.clone()).unwrap_or(outcome))
}

fn boards_in(task: &Task, n: usize, outcome: &Option<Outcome>) -> Vec<Board> {
    let Some(answer) = outcome.as_ref().and_then(Outcome::answer) else { return Vec::new() };
    let first_index = placements::first_index(n, answer);
    let read = |board: &Value| Some(placements::read(n, board, first_index)?.queens);
    let placements: Vec<Vec<Square>> = match task {
        _ if task == &COUNT => Vec::new(),
        _ if task == &ONE => placements::single(n, answer).into_iter().collect(),
        _ => answer.items().iter().filter_map(read).collect(),
    };
    placements.into_iter().map(|queens| Board::new(n, queens)).collect()
}
