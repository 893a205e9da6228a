//! Turns the values of a round into a square, and that square onto the program's own board.

use super::flow::settings_in;
use super::log::{Event, Log};
use super::outline::Choice;
use super::probes::Probe;
use super::recording::Recording;
use crate::anatomy::owner_of;
use crate::prelude::*;

/// A round records its frame, its column, perhaps a list, and then what may be its row.
const COLUMN: usize = 1;
const LIST: usize = 2;

pub struct Axes<'t> {
    /// The one that reports the rounds.
    pub probe: &'t Probe<'t>,
    n: usize,
    is_bit: bool,
    /// One counter runs over all n * n squares.
    pub numbers_squares: bool,
    /// The place of the row among a round's values. Without one, the row is the number of queens.
    row: Option<usize>,
    first_row: i64,
    first_column: i64,
}

impl<'t> Axes<'t> {
    /// `None` if the counter is no number.
    pub fn of(probe: &'t Probe, choice: &Choice, log: &Log, n: usize) -> Option<Self> {
        let (size, is_bit) = (n as i64, choice.is_bit);
        // A program may die, or be ended, in the middle of a line.
        let rounds = || log.of(probe).filter(|one| one.values.len() >= probe.shown.len());
        let mut columns: Vec<i64> =
            rounds().map(|one| column(one, is_bit)).collect::<Option<_>>()?;
        columns.extend(rounds().filter(|_| choice.list.is_some()).flat_map(numbers_in));

        // The size is a number beside the column too, but it never changes.
        let is_row = |values: &[i64]| {
            let varies = values.iter().any(|&value| value != values[0]);
            let is_start =
                |&first: &i64| (0..=size).contains(&first) && (varies || first < 2.min(size));
            choice.picks_rows || values.first().is_some_and(is_start)
        };
        let rows_at = |place: usize| {
            let values: Vec<i64> = rounds().map(|one| one.number(place)).collect::<Option<_>>()?;
            is_row(&values).then_some((Some(place), values))
        };
        let mut places = probe.shown.len() - choice.rows.len()..probe.shown.len();
        let (row, rows) = places.find_map(rows_at).unwrap_or_default();

        let lacks_zero = |values: &[i64]| values.iter().min() >= Some(&1);
        let both_lack_zero = lacks_zero(&rows) && lacks_zero(&columns);
        let starts_at_one =
            |all: &[i64]| both_lack_zero || (lacks_zero(all) && all.contains(&size));
        let [first_row, first_column] = [&rows, &columns].map(|all| starts_at_one(all).into());
        let is_product = has_product_as_bound(choice.looping) && columns.contains(&(size + 1));
        let goes_to_last =
            choice.start.is_some() && columns.iter().max() == Some(&(size * size - 1));
        let numbers_squares = n > 2 && (is_product || goes_to_last) && !choice.picks_rows;
        Some(Self { probe, n, is_bit, numbers_squares, row, first_row, first_column })
    }

    /// `None` if it is off the board.
    pub fn square(&self, round: &Event, depth: usize) -> Option<Square> {
        let (column, size) = (column(round, self.is_bit)? - self.first_column, self.n as i64);
        match self.row {
            _ if self.numbers_squares => self.on_board(column / size, column % size),
            Some(place) => self.on_board(round.number(place)? - self.first_row, column),
            None => self.on_board(depth as i64, column),
        }
    }

    /// The queens in the list that a round has recorded.
    pub fn listed(&self, round: &Event) -> Option<Vec<Square>> {
        let columns = (0..).zip(numbers_in(round));
        columns.map(|(row, column)| self.on_board(row, column - self.first_column)).collect()
    }

    fn on_board(&self, row: i64, col: i64) -> Option<Square> {
        let index = |value: i64| usize::try_from(value).ok().filter(|&index| index < self.n);
        Some(Square::new(index(row)?, index(col)?))
    }
}

/// As in `n * n`, or in a `row * n` that is worked out above the loop.
fn has_product_as_bound(looping: Node) -> bool {
    let settings = settings_in(owner_of(looping).unwrap_or(looping), looping).into_iter();
    let is_bound = |one: &Node| looping.header().contains(one.declared_text());
    let mut bounds = settings.filter(|one| one.start() < looping.start()).filter(is_bound);
    looping.header().contains('*') || bounds.any(|bound| bound.text().contains('*'))
}

fn column(round: &Event, is_bit: bool) -> Option<i64> {
    let value = round.number(COLUMN)?;
    // A value that is not a single bit stands for no square.
    let place_of_bit = if value.count_ones() == 1 { value.trailing_zeros().into() } else { -1 };
    Some(if is_bit { place_of_bit } else { value })
}

fn numbers_in(round: &Event) -> Vec<i64> {
    let list = round.values.get(LIST).map_or("", String::as_str);
    regex(r"-?\d+").find_iter(list).filter_map(|number| number.as_str().parse().ok()).collect()
}

#[derive(Clone, Copy, Default)]
pub struct Facing {
    /// Each level fills a column.
    pub by_columns: bool,
    /// The loop's first square is drawn last, as the lowest bit often is.
    is_mirrored: bool,
}

impl Facing {
    /// The code suggests a way. It gives way only to one under which all boards are in the answer.
    pub fn of(recording: &Recording, answered: &[Board]) -> Self {
        let Some(first) = recording.positions.first() else { return Self::default() };
        let choice = &first.outline.choice;
        let boards = |way: Self| recording.recorded().map(move |one| way.board(one.board));
        let suggested = goes_by_columns(choice);
        let ways = [(suggested, false), (!suggested, false), (suggested, true), (!suggested, true)];
        let ways = ways.map(|(by_columns, is_mirrored)| Self { by_columns, is_mirrored });
        let in_answer: BTreeSet<&Board> = answered.iter().collect();
        let has_all = |way: &Self| boards(*way).all(|board| in_answer.contains(&board));
        // All solutions are their own mirror image, so only their order shows where bit 0 is drawn.
        let in_order = |way: &Self| boards(*way).eq(answered.iter().copied());
        let by_order = [ways[0], ways[2]].into_iter().find(in_order).filter(|_| choice.is_bit);
        by_order.or(ways.into_iter().find(has_all)).unwrap_or(ways[0])
    }

    pub fn square(self, square: Square, n: usize) -> Square {
        let col = if self.is_mirrored { n - 1 - square.col } else { square.col };
        let square = Square { col, ..square };
        if self.by_columns { square.transposed() } else { square }
    }

    pub fn board(self, board: Board) -> Board {
        Board::new(board.n(), board.queens().map(|queen| self.square(queen, board.n())))
    }

    /// What one level of the search fills.
    pub fn level(self) -> &'static str {
        if self.by_columns { "column" } else { "row" }
    }
}

/// A grid is indexed by row first. Without one, the counter's name may tell.
fn goes_by_columns(choice: &Choice) -> bool {
    let counts_rows = |cell: Node| {
        let [in_row, in_col] = cell.indices()?.map(|index| index.text() == choice.counter);
        (in_row != in_col).then_some(in_row)
    };
    let written = choice.looping.all(Kind::Assignment).filter_map(Node::target);
    let is_named_row = regex("^(?i:r|row|rows?_?(idx|index))$").is_match(&choice.counter);
    written.into_iter().find_map(counts_rows).unwrap_or(is_named_row)
}
