//! Turns the values of a round into a square: which value is the row, and from where each counts.

use super::log::Event;
use super::outline::Choice;
use crate::checker::board::Square;
use crate::syntax::regex;

/// A round records its frame, its column, perhaps a list, and then what may be its row.
const COLUMN: usize = 1;
const LIST: usize = 2;

#[derive(Clone, Default)]
pub struct Axes {
    n: usize,
    is_bit: bool,
    /// One counter runs over all n * n squares.
    pub numbers_squares: bool,
    /// The place of the row among a round's values. Without one, the row is the number of queens.
    pub row: Option<usize>,
    first_row: i64,
    first_column: i64,
}

impl Axes {
    /// `None` if the counter is no number.
    pub fn of(choice: &Choice, rounds: &[&Event], n: usize) -> Option<Self> {
        let mut axes = Self { n, is_bit: choice.is_bit, ..Self::default() };
        let size = n as i64;
        let mut columns: Vec<i64> =
            rounds.iter().map(|round| axes.column(round)).collect::<Option<_>>()?;
        if choice.list.is_some() {
            columns.extend(rounds.iter().flat_map(|round| numbers_in(round)));
        }
        let values_at = |place: usize| {
            rounds.iter().map(|round| round.number(place)).collect::<Option<Vec<i64>>>()
        };
        // The size is a number beside the column too, but it never changes.
        let is_row = |values: &[i64]| {
            let varies = values.iter().any(|&value| value != values[0]);
            values
                .first()
                .is_some_and(|first| (0..=size).contains(first) && (varies || *first < 2.min(size)))
        };
        let first_place = LIST + usize::from(choice.list.is_some());
        let mut places = first_place..first_place + choice.rows.len();
        axes.row = places.find(|&place| {
            values_at(place).is_some_and(|values| choice.picks_rows || is_row(&values))
        });
        let rows = axes.row.and_then(values_at).unwrap_or_default();

        let lacks_zero = |values: &[i64]| values.iter().min() >= Some(&1);
        let both_lack_zero = lacks_zero(&rows) && lacks_zero(&columns);
        let starts_at_one =
            |values: &[i64]| both_lack_zero || (lacks_zero(values) && values.contains(&size));
        (axes.first_row, axes.first_column) =
            (starts_at_one(&rows).into(), starts_at_one(&columns).into());
        let is_product = choice.looping.header().contains('*') && columns.contains(&(size + 1));
        let goes_to_last =
            choice.start.is_some() && columns.iter().max() == Some(&(size * size - 1));
        axes.numbers_squares = n > 2 && (is_product || goes_to_last) && !choice.picks_rows;
        Some(axes)
    }

    /// `None` if it is off the board.
    pub fn square(&self, round: &Event, depth: usize) -> Option<Square> {
        let (column, size) = (self.column(round)? - self.first_column, self.n as i64);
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

    fn column(&self, round: &Event) -> Option<i64> {
        let value = round.number(COLUMN)?;
        // A value that is not a single bit stands for no square.
        let place_of_bit = if value.count_ones() == 1 { value.trailing_zeros().into() } else { -1 };
        Some(if self.is_bit { place_of_bit } else { value })
    }

    fn on_board(&self, row: i64, col: i64) -> Option<Square> {
        let index = |value: i64| usize::try_from(value).ok().filter(|&index| index < self.n);
        Some(Square::new(index(row)?, index(col)?))
    }
}

fn numbers_in(round: &Event) -> Vec<i64> {
    let list = round.values.get(LIST).map_or("", String::as_str);
    regex(r"-?\d+").find_iter(list).filter_map(|number| number.as_str().parse().ok()).collect()
}
