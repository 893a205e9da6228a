//! An answer before anything is known of its shape, and the `format` obligation.

use std::fmt;

use super::counted;
use crate::checker::board::{Board, Square};

/// Longer than any row of a board, so a cut never hides a wrong character.
const SHOWN_CHARS: usize = 40;
const SHOWN_ITEMS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Text(String),
    List(Vec<Value>),
    /// A number, a null or any other value, as its language writes it.
    Other(String),
}

impl Value {
    pub fn from_boards(boards: &[Vec<String>]) -> Self {
        Self::List(boards.iter().cloned().map(Self::from_rows).collect())
    }

    pub fn from_rows(rows: impl IntoIterator<Item = String>) -> Self {
        Self::List(rows.into_iter().map(Self::Text).collect())
    }

    pub fn from_number(number: impl Into<i64>) -> Self {
        Self::Other(number.into().to_string())
    }

    /// Whether this is what a function gives when it returns no value.
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Other(word) if ["None", "null", "undefined"].contains(&word.as_str()))
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Other(word) = self { word.parse().ok() } else { None }
    }

    /// How many values this is, with all those inside it.
    pub fn size(&self) -> usize {
        1 + self.items().iter().map(Self::size).sum::<usize>()
    }

    /// Empty for anything but a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The error is the rest of a sentence that starts with "board 3".
    pub fn to_board(&self, n: usize) -> Result<Board, String> {
        let Self::List(rows) = self else {
            return Err(format!(" is {self}, not a list of rows"));
        };
        if rows.len() != n {
            return Err(format!(" has {}, not {n}: {self}", counted(rows.len(), "row")));
        }
        let mut board = Board::new(n, []);
        for (row, value) in rows.iter().enumerate() {
            let Self::Text(text) = value else {
                return Err(format!(", row {row} is {value}, not a string"));
            };
            let mut symbols = text.chars().take(n + 1).enumerate();
            if let Some((col, odd)) = symbols.find(|(_, symbol)| !matches!(symbol, 'Q' | '.')) {
                let found = format!("{odd:?} (U+{:04X}) at column {col}", u32::from(odd));
                return Err(format!(", row {row} has {found}, not 'Q' or '.': {value}"));
            }
            let length = text.chars().count();
            if length != n {
                let length = counted(length, "character");
                return Err(format!(", row {row} has {length}, not {n}: {value}"));
            }
            text.match_indices('Q').for_each(|(col, _)| board.put(Square::new(row, col)));
        }
        Ok(board)
    }
}

/// Short, and with every invisible character escaped.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let start = |text: &str| text.chars().take(SHOWN_CHARS).collect::<String>();
        let rest = |text: &str| if start(text) == text { "" } else { "..." };
        match self {
            Self::Text(text) => write!(f, "{:?}{}", start(text), rest(text)),
            Self::Other(text) => write!(f, "{}{}", start(text).escape_debug(), rest(text)),
            Self::List(items) => {
                let item = |item: &Self| match item {
                    Self::List(_) => "[...]".to_owned(),
                    plain => plain.to_string(),
                };
                let shown: Vec<_> = items.iter().take(SHOWN_ITEMS).map(item).collect();
                let more = if items.len() > SHOWN_ITEMS { ", ..." } else { "" };
                write!(f, "[{}{more}]", shown.join(", "))
            }
        }
    }
}
