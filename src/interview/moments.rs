//! The questions that a watched run answers. Each function gives all that are fair to ask.

use itertools::Itertools;

use super::values::items_in;
use super::{Expected, Kind, Question};
use crate::checker::board::{Board, Square};
use crate::checker::counted;
use crate::syntax::{self, Tree};
use crate::watch::{Action, Phase, Story, Told, is_opaque, listed, name_of_line, with_queens};

/// Later in a run, nobody could say how the search got there.
const MOST_TRIES: usize = 120;
/// A board of 6 by 6 squares just fits.
const MOST_ITEMS: usize = 36;

/// One square that the search tried, and the queens that stood at the time.
struct Try<'s> {
    told: &'s Told,
    square: Square,
    queens: Vec<Square>,
    is_taken: bool,
}

fn tries_of(story: &Story) -> Vec<Try<'_>> {
    let (mut tries, mut queens) = (Vec::<Try>::new(), Vec::new());
    for told in &story.actions {
        let (square, is_taken) = match told.action {
            Action::Place(square) => (square, true),
            Action::Reject(square, _) => (square, false),
            _ => continue,
        };
        queens.truncate(told.depth);
        // A search with a stack first sets up the board that it has popped, which tries nothing.
        tries.pop_if(|last| last.told.round == told.round);
        tries.push(Try { told, square, queens: queens.clone(), is_taken });
        queens.extend(is_taken.then_some(square));
    }
    tries
}

impl Try<'_> {
    /// "At n = 5, with a queen on (0, 0)".
    fn scene(&self, story: &Story) -> String {
        format!("At n = {}, {}", story.n, with_queens(&self.queens))
    }

    fn drawing(&self, story: &Story) -> String {
        let queens = self.queens.iter().copied().chain(self.is_taken.then_some(self.square));
        Board::new(story.n, queens).drawing_with(None, (!self.is_taken).then_some(self.square))
    }
}

pub fn next_squares(story: &Story) -> Vec<Question> {
    let tries = tries_of(story);
    let taken = tries.iter().take(MOST_TRIES).filter(|one| one.is_taken);
    let is_open = |(now, _): &(&Try, &Try)| (1..story.n - 1).contains(&now.queens.len());
    let question = |(now, next): (&Try, &Try)| {
        let is_gone = |queen: &Square| !next.queens.contains(queen);
        let gone: Vec<Square> =
            now.queens.iter().copied().chain([now.square]).filter(is_gone).collect();
        let way = match &gone[..] {
            [] => "It goes one level down".into(),
            _ => format!("It goes on without {}", listed(&gone)),
        };
        Question {
            kind: Kind::NextSquare,
            drawing: now.drawing(story),
            text: format!(
                "{}, line {} takes {}. Which square does your code take next?",
                now.scene(story),
                now.told.line,
                now.square
            ),
            expected: Expected::Square(next.square),
            reason: format!("{way}, and {} is the next square that it finds safe.", next.square),
        }
    };
    taken.tuple_windows().filter(is_open).map(question).collect()
}

/// Before the first undo, no variable holds anything of an earlier branch.
pub fn variables(story: &Story) -> Vec<Question> {
    let tries = tries_of(story);
    let taken = || tries.iter().take(MOST_TRIES).filter(|one| one.is_taken);
    let first_descent = (0..).zip(taken()).take_while(|(depth, one)| one.queens.len() == *depth);
    let mut moments: Vec<&Try> = first_descent.map(|(_, one)| one).skip(1).take(3).collect();
    if moments.is_empty() {
        moments.extend(taken().find(|one| !one.queens.is_empty()));
    }
    let ranked = moments.into_iter().flat_map(|one| variables_at(story, one));
    ranked.min_set_by_key(|(dullness, _)| *dullness).into_iter().map(|(_, one)| one).collect()
}

/// Each question has a dullness: the drawing gives a grid away, and the sentence a row or a column.
fn variables_at(story: &Story, now: &Try) -> Vec<(usize, Question)> {
    let Some(moment) = story.closeup.moments.get(&(now.told.round, Phase::Trying)) else {
        return Vec::new();
    };
    let Some((place, reading)) = moment.read_at.as_ref().zip(moment.readings.last()) else {
        return Vec::new();
    };
    let question = |(name, value): &(String, String)| {
        let items = items_in(value).filter(|items| (1..=MOST_ITEMS).contains(&items.len()))?;
        let given = [now.square.row, now.square.col, now.queens.len(), story.n];
        let dullness = match items[..] {
            _ if is_opaque(value) => return None,
            [number] if number < 2 || given.contains(&(number as usize)) => 2,
            _ => usize::from(items.len() == story.n * story.n),
        };
        let (scene, square) = (now.scene(story), now.square);
        let question = Question {
            kind: Kind::Variable,
            drawing: now.drawing(story),
            text: format!("{scene}, your code takes {square}. What does `{name}` hold {place}?"),
            expected: Expected::Value(value.clone()),
            reason: format!("In the run, `{name}` is {value} there."),
        };
        Some((dullness, question))
    };
    reading.iter().filter_map(question).collect()
}

/// Each line comes up equally often, however many squares it turns down.
pub fn refusals(story: &Story, tree: &Tree) -> Vec<Question> {
    let question = |now: &Try| {
        let Action::Reject(square, attacks) = &now.told.action else { return None };
        let ([attack], [_, _, ..]) = (&attacks[..], &now.queens[..]) else { return None };
        let (line, code) = (now.told.line, tree.line_text(now.told.line).trim());
        let (queen, along) = (attack.queens[0], name_of_line(attack.line));
        let question = Question {
            kind: Kind::RefusingLine,
            drawing: now.drawing(story),
            text: format!(
                "{}, your code turns down {square}. Which line's test finds the attack?",
                now.scene(story)
            ),
            expected: Expected::Lines(lines_of_test(tree, line)),
            reason: format!(
                "{queen} attacks it along a {along}, and line {line} sees that: {code}"
            ),
        };
        Some((attack.line, question))
    };
    let tries = tries_of(story);
    let questions = tries.iter().take(MOST_TRIES).filter_map(question);
    questions.unique_by(|(along, _)| along.name()).map(|(_, question)| question).collect()
}

/// The line itself, the rest of its condition, and a lone statement that this guards.
fn lines_of_test(tree: &Tree, line: usize) -> Vec<usize> {
    let spans_it = |test: syntax::Node| (test.line()..=test.last_line()).contains(&line);
    let choice = tree.all(syntax::Kind::If).rfind(|one| one.condition().is_some_and(spans_it));
    let mut lines = vec![line];
    if let Some((choice, test)) = choice.zip(choice.and_then(syntax::Node::condition)) {
        lines.extend(test.line()..=test.last_line());
        lines.extend(choice.statements().into_iter().exactly_one().ok().map(|one| one.line()));
    }
    lines
}

pub fn placements(story: &Story) -> Question {
    let tries = tries_of(story);
    let by_level = tries.iter().filter(|one| one.is_taken).counts_by(|one| one.queens.len());
    let (total, n) = (by_level.values().sum(), story.n);
    let levels = listed(by_level.iter().sorted().map(|(_, count)| count));
    Question {
        kind: Kind::Placements,
        drawing: String::new(),
        text: format!(
            "How many times does your search place a queen at n = {n}, dead ends included?"
        ),
        expected: Expected::Number(total),
        reason: format!(
            "Level by level it places {levels}, which makes {}.",
            counted(total, "queen")
        ),
    }
}
