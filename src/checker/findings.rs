//! What a check finds: the broken obligations, with their evidence.

use std::collections::BTreeMap;
use std::fmt;

use super::board::{self, Board, LARGEST_LISTED};
use super::value::Value;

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
/// let only_one = [[".Q..", "...Q", "Q...", "..Q."].map(String::from).to_vec()];
/// let findings = check(4, &only_one);
/// assert_eq!(findings.broken(), [Obligation::Completeness]);
/// assert_eq!(findings.missing(), [["..Q.", "Q...", "...Q", ".Q.."]]);
/// ```
///
/// # Panics
///
/// If `n` is not in `1..=12`.
#[track_caller]
pub fn check(n: i32, boards: &[Vec<String>]) -> Findings {
    let in_range = (1..=LARGEST_LISTED as i32).contains(&n);
    assert!(in_range, "the checker takes n in 1..={LARGEST_LISTED}, not {n}");
    Findings::of_boards(n as usize, &Value::from_boards(boards))
}

/// What [`check`] found. Its `Display` form explains each broken obligation.
///
/// Only the first two examples of each kind are kept. [`Findings::count`] says how many there are.
#[derive(Clone, Debug)]
pub struct Findings {
    pub(crate) n: usize,
    pub(crate) returned: Option<usize>,
    pub(crate) expected: usize,
    pub(crate) malformed: Sample<String>,
    /// Boards with their positions in the answer.
    pub(crate) unsound: Sample<(usize, Board)>,
    pub(crate) missing: Sample<Board>,
    /// Boards with the positions of their first and of a later appearance.
    pub(crate) repeated: Sample<([usize; 2], Board)>,
    pub(crate) lost_prefix: Option<Vec<usize>>,
    /// Evidence in words, where there is no board to draw.
    pub(crate) remark: Option<(Obligation, String)>,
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

    pub fn add(&mut self, example: T) {
        self.count += 1;
        if self.count <= EXAMPLES {
            self.first.push(example);
        }
    }
}

impl Findings {
    /// Findings with nothing broken yet.
    pub(crate) fn new(n: usize, expected: usize) -> Self {
        Self {
            n,
            returned: None,
            expected,
            malformed: Sample::new(),
            unsound: Sample::new(),
            missing: Sample::new(),
            repeated: Sample::new(),
            lost_prefix: None,
            remark: None,
        }
    }

    /// Findings for an answer that is not even the right kind of value.
    pub(crate) fn not_a(mut self, wanted: &str, answer: &Value) -> Self {
        let question = if answer.is_nothing() { ": is a `return` missing?" } else { "" };
        self.malformed.add(format!("the answer is {answer}, not a {wanted}{question}"));
        self
    }

    /// Holds an answer to LeetCode 51: every board, in any order.
    pub(crate) fn of_boards(n: usize, answer: &Value) -> Self {
        let solutions = board::sorted_solutions(n);
        let mut findings = Self::new(n, solutions.len());
        let Value::List(items) = answer else {
            return findings.not_a("list of boards", answer);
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
                    if solutions.binary_search(&board).is_err() {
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
        Self::OF_ONE_ANSWER.into_iter().filter(|&obligation| self.count(obligation) > 0).collect()
    }

    pub(crate) const OF_ONE_ANSWER: [Obligation; 4] = [
        Obligation::Format,
        Obligation::Soundness,
        Obligation::Completeness,
        Obligation::Uniqueness,
    ];

    /// How many boards break this obligation.
    pub fn count(&self, obligation: Obligation) -> usize {
        match obligation {
            Obligation::Format => self.malformed.count,
            Obligation::Soundness => self.unsound.count,
            Obligation::Completeness => self.missing.count,
            Obligation::Uniqueness => self.repeated.count,
            Obligation::Repeatability => 0,
        }
    }

    /// The size of the board.
    pub fn n(&self) -> usize {
        self.n
    }

    /// How many boards the answer has, or `None` if it is not a list.
    pub fn returned(&self) -> Option<usize> {
        self.returned
    }

    /// How many boards a right answer has.
    pub fn expected(&self) -> usize {
        self.expected
    }

    /// For boards that break `format`, a sentence on what is wrong with each.
    pub fn malformed(&self) -> &[String] {
        &self.malformed.first
    }

    /// Boards that break `soundness`, each after its position in the answer.
    pub fn unsound(&self) -> Vec<(usize, Vec<String>)> {
        self.unsound.first.iter().map(|(position, board)| (*position, board.strings())).collect()
    }

    /// Solutions that the answer lacks.
    pub fn missing(&self) -> Vec<Vec<String>> {
        self.missing.first.iter().map(Board::strings).collect()
    }

    /// Boards that come twice, each after its two positions in the answer.
    pub fn repeated(&self) -> Vec<([usize; 2], Vec<String>)> {
        self.repeated.first.iter().map(|(positions, board)| (*positions, board.strings())).collect()
    }

    /// The columns of the fewest top rows below which every solution is missing.
    pub fn lost_prefix(&self) -> Option<&[usize]> {
        self.lost_prefix.as_deref()
    }
}

/// `found` is sorted, so its prefixes are too.
fn lost_prefix(n: usize, found: &[Board], missing: &[Board]) -> Option<Vec<usize>> {
    (0..=n).find_map(|depth| {
        let prefix = |board: &Board| -> Vec<usize> {
            board.queens().take(depth).map(|queen| queen.col).collect()
        };
        let reached: Vec<_> = found.iter().map(prefix).collect();
        missing.iter().map(prefix).find(|lost| reached.binary_search(lost).is_err())
    })
}
