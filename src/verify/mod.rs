//! The checker: boards in, broken obligations with their evidence out.
//!
//! It accepts the boards in any order, and never calls the solutions in `kata`.

mod explain;
pub(crate) mod value;

use std::collections::BTreeMap;
use std::fmt;

use crate::board::{self, Board};
pub(crate) use explain::counted;
use value::Value;

/// The checker lists every solution itself, which is instant up to this size.
pub(crate) const LARGEST_N: usize = 12;
/// How many examples of each kind are kept as evidence.
const EXAMPLES: usize = 2;

/// Something that a right answer owes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obligation {
    /// Each board is n strings of n characters from `Q` and `.`.
    Format,
    /// Each board has n queens, and no two attack each other.
    Soundness,
    /// No solution is absent.
    Completeness,
    /// No board appears twice.
    Uniqueness,
    /// Earlier calls do not change the answer. One answer alone cannot break this.
    Repeatability,
}

impl fmt::Display for Obligation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Checks one answer. Print the result to see the evidence.
///
/// ```
/// use nqueens_kata::verify::{Obligation, check};
///
/// let mut boards = nqueens_kata::Solution::solve_n_queens(6);
/// assert!(check(6, &boards).is_accepted());
///
/// boards.pop();
/// assert_eq!(check(6, &boards).broken(), [Obligation::Completeness]);
/// ```
///
/// # Panics
///
/// If `n` is not in `1..=12`.
#[track_caller]
pub fn check(n: i32, boards: &[Vec<String>]) -> Findings {
    let in_range = (1..=LARGEST_N as i32).contains(&n);
    assert!(in_range, "the checker takes n in 1..={LARGEST_N}, not {n}");
    Findings::of(n as usize, &Value::from_boards(boards))
}

/// What [`check`] found. Its `Display` form explains each broken obligation.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) n: usize,
    /// `None` when the answer is not a list.
    pub(crate) returned: Option<usize>,
    pub(crate) expected: usize,
    pub(crate) malformed: Sample<String>,
    /// Boards with their positions in the answer.
    pub(crate) unsound: Sample<(usize, Board)>,
    pub(crate) missing: Sample<Board>,
    /// Boards with the positions of their first and of a later appearance.
    pub(crate) repeated: Sample<([usize; 2], Board)>,
    /// The columns of the fewest top rows below which every solution is missing.
    pub(crate) lost_prefix: Option<Vec<usize>>,
}

/// The first few of a kind, and how many there are.
#[derive(Clone, Debug)]
pub(crate) struct Sample<T> {
    pub count: usize,
    pub first: Vec<T>,
}

impl<T> Sample<T> {
    fn new() -> Self {
        Self { count: 0, first: Vec::new() }
    }

    fn add(&mut self, example: T) {
        self.count += 1;
        if self.count <= EXAMPLES {
            self.first.push(example);
        }
    }
}

impl Findings {
    pub(crate) fn of(n: usize, answer: &Value) -> Self {
        let solutions: Vec<Board> = board::solutions(n).collect();
        let mut findings = Self {
            n,
            returned: None,
            expected: solutions.len(),
            malformed: Sample::new(),
            unsound: Sample::new(),
            missing: Sample::new(),
            repeated: Sample::new(),
            lost_prefix: None,
        };
        let Value::List(items) = answer else {
            let question = if answer.is_nothing() { ": is a `return` missing?" } else { "" };
            findings
                .malformed
                .add(format!("the answer is {answer}, not a list of boards{question}"));
            return findings;
        };
        findings.returned = Some(items.len());

        let mut first_seen = BTreeMap::new();
        for (position, item) in items.iter().enumerate() {
            match item.to_board(n) {
                Err(flaw) => findings.malformed.add(format!("board {position}{flaw}")),
                Ok(board) => {
                    let first = *first_seen.entry(board).or_insert(position);
                    if first != position {
                        findings.repeated.add(([first, position], board));
                    }
                    if board.queen_count() != n || board.attacks().next().is_some() {
                        findings.unsound.add((position, board));
                    }
                }
            }
        }

        let (found, missing): (Vec<Board>, Vec<Board>) =
            solutions.iter().partition(|board| first_seen.contains_key(board));
        // A malformed board may well be a misspelt solution, so it excuses one absence.
        if missing.len() > findings.malformed.count {
            missing.iter().for_each(|&board| findings.missing.add(board));
            findings.lost_prefix = lost_prefix(n, &found, &missing);
        }
        findings
    }

    /// Whether the answer is right.
    pub fn is_accepted(&self) -> bool {
        self.broken().is_empty()
    }

    /// The obligations that the answer breaks.
    pub fn broken(&self) -> Vec<Obligation> {
        let faulty = self.tallies().into_iter().filter(|&(_, faults)| faults > 0);
        faulty.map(|(obligation, _)| obligation).collect()
    }

    fn tallies(&self) -> [(Obligation, usize); 4] {
        [
            (Obligation::Format, self.malformed.count),
            (Obligation::Soundness, self.unsound.count),
            (Obligation::Completeness, self.missing.count),
            (Obligation::Uniqueness, self.repeated.count),
        ]
    }
}

/// `found` is in the order of `board::solutions`, so its prefixes are sorted.
fn lost_prefix(n: usize, found: &[Board], missing: &[Board]) -> Option<Vec<usize>> {
    (0..=n).find_map(|depth| {
        let prefix = |board: &Board| -> Vec<usize> {
            board.queens().take(depth).map(|queen| queen.col).collect()
        };
        let reached: Vec<_> = found.iter().map(prefix).collect();
        missing.iter().map(prefix).find(|lost| reached.binary_search(lost).is_err())
    })
}
