//! The questions that a watched run answers. Each function gives all that are fair to ask.

use super::reply::items_in;
use super::{Expected, Kind, Question};
use crate::prelude::*;
use crate::syntax;
use crate::watch::{Action, Phase, Story, Told, is_opaque, listed, name_of_line, with_queens};

/// Later in a run, nobody could say how the search got there.
const MOST_TRIES: usize = 120;
/// A board of 6 by 6 squares just fits.
const MOST_ITEMS: usize = 36;

/// One square that the search tried, and the queens that stood at the time.
struct Try<'s> {
    told: &'s Told,
    square: Square,
    queens: &'s [Square],
    is_taken: bool,
}

fn tries_of(story: &Story) -> Vec<Try<'_>> {
    let mut tries = Vec::<Try>::new();
    for told in &story.actions {
        let (Action::Place(square) | Action::Reject(square, _)) = told.action else { continue };
        let is_taken = matches!(told.action, Action::Place(_));
        // A search with a stack first sets up the board that it has popped, which tries nothing.
        tries.pop_if(|last| last.told.round == told.round);
        tries.push(Try { told, square, queens: &told.queens, is_taken });
    }
    tries
}

impl Try<'_> {
    /// Puts the scene before a question, in words and as a drawing.
    fn set_scene(&self, n: usize, question: Question) -> Question {
        let board = Board::new(n, self.queens_after());
        let drawing = board.drawing_with(None, (!self.is_taken).then_some(self.square));
        let text = format!("At n = {n}, {}, {}", with_queens(self.queens), question.text);
        Question { drawing, text, ..question }
    }

    fn queens_after(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().copied().chain(self.is_taken.then_some(self.square))
    }
}

pub fn next_squares(story: &Story) -> Vec<Question> {
    let tries = tries_of(story);
    let taken = tries.iter().take(MOST_TRIES).filter(|one| one.is_taken);
    let is_open = |(now, _): &(&Try, &Try)| (1..story.n - 1).contains(&now.queens.len());
    let question = |(now, next): (&Try, &Try)| {
        let gone = listed(now.queens_after().filter(|queen| !next.queens.contains(queen)));
        let way =
            if gone.is_empty() { "one level down".into() } else { format!("on without {gone}") };
        let (line, square) = (now.told.line, now.square);
        let text = format!("line {line} takes {square}. Which square does your code take next?");
        let reason =
            format!("It goes {way}, and {} is the next square that it finds safe.", next.square);
        now.set_scene(story.n, Kind::NextSquare.asks(text, Expected::Square(next.square), reason))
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
    let ranked = moments.into_iter().filter_map(|one| variables_at(story, one)).flatten();
    ranked.min_set_by_key(|(dullness, _)| *dullness).into_iter().map(|(_, one)| one).collect()
}

/// Each has a dullness: the drawing gives a grid away, and the sentence a row or a column.
fn variables_at(story: &Story, now: &Try) -> Option<Vec<(usize, Question)>> {
    let moment = story.closeup.moments.get(&(now.told.round, Phase::Trying))?;
    let (place, square) = (moment.read_at.as_ref()?, now.square);
    let question = |(name, value): &(String, String)| {
        let items = items_in(value).filter(|items| (1..=MOST_ITEMS).contains(&items.len()))?;
        let given = [square.row, square.col, now.queens.len(), story.n];
        let dullness = match items[..] {
            _ if is_opaque(value) => return None,
            [number] if number < 2 || given.contains(&(number as usize)) => 2,
            _ => usize::from(items.len() == story.n * story.n),
        };
        let text = format!("your code takes {square}. What does `{name}` hold {place}?");
        let reason = format!("In the run, `{name}` is {value} there.");
        let question = Kind::Variable.asks(text, Expected::Value(value.clone()), reason);
        Some((dullness, now.set_scene(story.n, question)))
    };
    Some(moment.readings.last()?.iter().filter_map(question).collect())
}

/// Each line comes up equally often, however many squares it turns down.
pub fn refusals(story: &Story, tree: &Tree) -> Vec<Question> {
    let question = |now: &Try| {
        let Action::Reject(square, attacks) = &now.told.action else { return None };
        let ([attack], [_, _, ..]) = (&attacks[..], now.queens) else { return None };
        let (line, code) = (now.told.line, tree.line_text(now.told.line).trim());
        let (queen, along) = (attack.queens[0], name_of_line(attack.line));
        let text = format!("your code turns down {square}. Which line's test finds the attack?");
        let reason =
            format!("{queen} attacks it along a {along}, and line {line} sees that: {code}");
        let expected = Expected::Lines(lines_of_test(tree, line));
        Some((along, now.set_scene(story.n, Kind::RefusingLine.asks(text, expected, reason))))
    };
    let tries = tries_of(story);
    let questions = tries.iter().take(MOST_TRIES).filter_map(question);
    questions.unique_by(|&(along, _)| along).map(|(_, question)| question).collect()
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
    let (levels, all) = (by_level.iter().sorted().map(|(_, count)| count), counted(total, "queen"));
    let text =
        format!("How many times does your search place a queen at n = {n}, dead ends included?");
    let reason = format!("Level by level it places {}, which makes {all}.", listed(levels));
    Kind::Placements.asks(text, Expected::Number(total), reason)
}
