//! The catalogue of mistakes. Diagnosis, `trace`, repair and drills all read these entries.

use std::fmt;

use super::board::Line::{AntiDiagonal, Column, Diagonal};
use super::search::Fault::{self, *};
use super::search::Phase::{Check, Place, Undo};

/// The parts that every backtracking search has, whatever its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Setup,
    FirstCall,
    BaseCase,
    Recording,
    Loop,
    SafetyTest,
    Placing,
    Recursion,
    Undoing,
    Result,
}

pub struct Entry {
    pub id: &'static str,
    pub mistake: &'static str,
    /// A question that leads to the mistake without giving the fix away.
    pub look_for: &'static str,
    /// Where in a program it is made, the likeliest place first.
    pub parts: &'static [Part],
    /// Each of these is one way to make the mistake in the model search.
    pub replays: &'static [&'static [Fault]],
    /// The way that `trace --fault` shows, with its description.
    pub shown: Option<(&'static [Fault], &'static str)>,
}

/// Makes the enum `Cause` from its entries. What an entry leaves out is empty.
macro_rules! catalogue {
    ($($name:ident { $($field:ident: $value:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Cause { $($name,)* }

        impl Cause {
            pub const ALL: &[Cause] = &[$(Cause::$name,)*];

            #[allow(clippy::needless_update)]
            pub fn entry(self) -> &'static Entry {
                const EMPTY: Entry =
                    Entry { id: "", mistake: "", look_for: "", parts: &[], replays: &[], shown: None };
                match self { $(Cause::$name => &Entry { $($field: $value,)* ..EMPTY },)* }
            }
        }
    };
}

// Where two mistakes give the same answers, the one that stands earlier is named first.
catalogue! {
    NoColumnCheck {
        id: "no-column-check",
        mistake: "columns are not tested (rows, in a search by column)",
        look_for: "Does your safety test ask about the straight line, and is that line ever marked?",
        parts: &[Part::SafetyTest, Part::Placing],
        shown: Some((&[Unchecked(Column)], "the check ignores the columns")),
    }
    NoDiagonalCheck {
        id: "no-diagonal-check",
        mistake: "the \\ diagonals are not tested",
        look_for: "Is the \\ line marked, tested, and followed right to the edge of the board?",
        parts: &[Part::SafetyTest, Part::Placing, Part::Recursion],
        shown: Some((&[Unchecked(Diagonal)], "the check ignores row - col")),
    }
    NoAntiDiagonalCheck {
        id: "no-anti-diagonal-check",
        mistake: "the / diagonals are not tested",
        look_for: "Is the / line marked, tested, and followed right to the edge of the board?",
        parts: &[Part::SafetyTest, Part::Placing, Part::Recursion],
        shown: Some((&[Unchecked(AntiDiagonal)], "the check ignores row + col")),
    }
    AdjacentOnly {
        id: "adjacent-only",
        mistake: "diagonals are tested against the previous queen only",
        look_for: "How far does your diagonal test reach? A queen attacks at any distance.",
        parts: &[Part::SafetyTest],
        shown: Some((&[PreviousQueenOnly], "diagonals are tested against the row above only")),
    }
    LeakyTest {
        id: "leaky-test",
        mistake: "the safety test lets some attacks through",
        look_for: "Take two queens that attack each other, and follow your test by hand for the later one.",
        parts: &[Part::SafetyTest],
    }
    MissingUndo {
        id: "missing-undo",
        mistake: "a marker is not removed, or is removed under another key",
        look_for: "Pair each change before the recursive call with one after it, key for key, on every path.",
        parts: &[Part::Undoing, Part::Placing],
        replays: &[
            &[KeptMarker(Column)],
            &[KeptMarker(Diagonal)],
            &[KeptMarker(AntiDiagonal)],
            &[KeptMarker(Diagonal), KeptMarker(AntiDiagonal)],
            &[KeptMarker(Column), KeptMarker(Diagonal), KeptMarker(AntiDiagonal)],
            &[KeptLastQueen],
            &[KeptForSiblings],
            &[SwappedKey(Undo, Diagonal)],
            &[SwappedKey(Undo, Column)],
        ],
        shown: Some((&[KeptMarker(AntiDiagonal)], "the undo forgets the anti-diagonal marker")),
    }
    AbsDiagonal {
        id: "abs-diagonal",
        mistake: "an absolute value gives two diagonals one key",
        look_for: "Work out your diagonal key for (0, 1) and (1, 0). Do they lie on one \\ line?",
        parts: &[Part::SafetyTest],
        replays: &[&[AbsKey]],
        shown: Some((&[AbsKey], "the diagonal key is abs(row - col)")),
    }
    StaleCell {
        id: "stale-cell",
        mistake: "the board cell is not cleared",
        look_for: "After the recursive call returns, is the queen still on the board?",
        parts: &[Part::Undoing],
        replays: &[&[KeptCell]],
        shown: Some((&[KeptCell], "the undo leaves the queen on the board")),
    }
    LiveBoard {
        id: "live-board",
        mistake: "the working board is stored without a copy",
        look_for: "Is the queen really written? Then, does what you store share anything with the working board?",
        parts: &[Part::Recording],
        shown: Some((&[NoCopy], "the working board is stored, so the caller sees it after every undo")),
    }
    SharedRows {
        id: "shared-rows",
        mistake: "all rows of the board are one list",
        look_for: "How is the board built: n rows, or one row n times?",
        parts: &[Part::Setup],
        replays: &[&[OneRowForAll]],
        shown: Some((&[OneRowForAll], "all rows of the board are one list")),
    }
    BaseCase {
        id: "base-case",
        mistake: "the search stops a row early or late",
        look_for: "How many queens stand on the board when your base case fires? Try n = 1 by hand.",
        parts: &[Part::BaseCase],
        replays: &[&[StopsEarly]],
        shown: Some((&[StopsEarly], "the base case is row == n - 1")),
    }
    FirstOnly {
        id: "first-only",
        mistake: "the search ends at its first solution",
        look_for: "Look for a return, a break or a flag that ends the loop after a success.",
        parts: &[Part::Recursion, Part::Undoing, Part::Recording],
        replays: &[&[StopsAtFirstSolution]],
        shown: Some((&[StopsAtFirstSolution], "the search ends at its first solution")),
    }
    NoBoards {
        id: "no-boards",
        mistake: "no branch ever records a board",
        look_for: "Look for a loop that skips a column, a base case that is never met, or a search never started.",
        parts: &[Part::Loop, Part::BaseCase, Part::FirstCall],
        shown: Some((&[SkipsColumn], "the loop starts at column 1")),
    }
    RowColMixup {
        id: "row-col-mixup",
        mistake: "row and column are swapped in one place",
        look_for: "Which of the two does a level decide? Hold every index, key, argument and scan to that.",
        parts: &[Part::SafetyTest, Part::Placing, Part::Recursion, Part::Undoing],
        replays: &[
            &[RecursesOnColumn],
            &[SwappedKey(Check, Column)],
            &[SwappedKey(Check, Diagonal)],
            &[SwappedKey(Check, Column), SwappedKey(Check, Diagonal)],
            &[SwappedKey(Check, Column), SwappedKey(Check, Diagonal), SwappedKey(Check, AntiDiagonal)],
            &[SwappedKey(Place, Column)],
            &[SwappedKey(Place, Diagonal)],
            &[SwappedKey(Undo, Column)],
            &[SwappedCell(Place)],
            &[SwappedCell(Undo)],
            &[SwappedCell(Place), SwappedCell(Undo)],
        ],
        shown: Some((&[RecursesOnColumn], "the search recurses on col + 1")),
    }
    RowStep {
        id: "row-step",
        mistake: "a row is skipped, or gets two queens",
        look_for: "Does each level decide exactly one row, from the first, and hand on the very next?",
        parts: &[Part::Recursion, Part::Loop, Part::FirstCall],
        replays: &[&[SkipsRow], &[RecursesOnColumn]],
        shown: Some((&[SkipsRow], "the search recurses on row + 2")),
    }
    MirrorMiddle {
        id: "mirror-middle",
        mistake: "halving by symmetry drops or doubles the middle column",
        look_for: "Where does the mirror image of a board that starts in the middle start?",
        parts: &[Part::Recording, Part::Result, Part::Setup, Part::Loop, Part::FirstCall, Part::BaseCase],
        shown: Some((
            &[MirrorsMiddle],
            "the first row is halved and every board mirrored, those from the middle too",
        )),
    }
    KeptState {
        id: "kept-state",
        mistake: "global or static state survives between calls",
        look_for: "Look for a global, a static or class-level field, or a mutable default argument.",
        parts: &[Part::Setup],
    }
    IndexRange {
        id: "index-range",
        mistake: "an array is too small for its keys",
        look_for: "Work out the smallest and largest value of each index, and compare with the array's size.",
        parts: &[Part::Setup],
        replays: &[&[WrappedKey], &[DroppedKeys(Diagonal)], &[DroppedKeys(AntiDiagonal)]],
        shown: Some((&[ShortArray], "the anti-diagonal array has only n slots")),
    }
    OutputForm {
        id: "output-form",
        mistake: "the boards are in another form",
        look_for: "The answer is a list of boards, a board is n strings, and a string is n of `Q` and `.`.",
        parts: &[Part::Recording, Part::Result],
    }
    WrongResult {
        id: "wrong-result",
        mistake: "what the search found is not what is returned",
        look_for: "Follow one board from where it is recorded to the entry point's return.",
        parts: &[Part::Result],
    }
    OffByOne {
        id: "off-by-one",
        mistake: "a bound, a start or an index is off by one",
        look_for: "Write down the first and the last value that it takes. Are both edges of the board reached?",
    }
    WrongOperator {
        id: "wrong-operator",
        mistake: "a test or a step uses the wrong operator",
        look_for: "Say in words what the line should do, then read what it does.",
    }
    WrongVariable {
        id: "wrong-variable",
        mistake: "one variable stands where another is meant",
        look_for: "For each name on the line, say what it holds at that moment.",
    }
    WrongValue {
        id: "wrong-value",
        mistake: "a symbol or a truth value is the wrong one",
        look_for: "Which value means taken, and which means free? Is it the same everywhere?",
    }
    WrongType {
        id: "wrong-type",
        mistake: "a value is used as something that it is not",
        look_for: "What is this value: a number, a string or a list? What does the operation need?",
    }
    KeyMismatch {
        id: "key-mismatch",
        mistake: "a line is tested under one key and marked under another",
        look_for: "Put the test, the mark and the undo of each marker side by side.",
    }
    NoPlacement {
        id: "no-placement",
        mistake: "a queen or her marker is never written",
        look_for: "Does each statement before the recursive call really change something?",
        parts: &[Part::Placing],
    }
    MissingReturn {
        id: "missing-return",
        mistake: "a function goes on, or ends, where it should return",
        look_for: "Follow each path through the function to its end. What is returned there?",
    }
    MissingCall {
        id: "missing-call",
        mistake: "a function that does part of the work is never called",
        look_for: "Follow the calls from the entry point. Is every helper reached?",
    }
    EarlyExit {
        id: "early-exit",
        mistake: "a loop is left before it has tried everything",
        look_for: "After this line runs, which squares are still tried?",
    }
    Misplaced {
        id: "misplaced",
        mistake: "a statement stands in the wrong block, or in the wrong order",
        look_for: "How often should this line run, and when? How often does it?",
    }
    PassedByValue {
        id: "passed-by-value",
        mistake: "a function changes its own copy of a parameter, and the caller never sees it",
        look_for: "Does the caller see what the function does to this parameter?",
    }
    HiddenField {
        id: "hidden-field",
        mistake: "a local variable takes the place of shared state",
        look_for: "Is the variable that this line changes the one that the rest of the program reads?",
    }
    FixedSize {
        id: "fixed-size",
        mistake: "a size is written as a number, and does not follow n",
        look_for: "Which numbers in the program are right for only one n?",
    }
    UnsignedCountdown {
        id: "unsigned-countdown",
        mistake: "an unsigned number is expected to go below zero",
        look_for: "An unsigned number is always >= 0. What happens when this one is 0 and steps down?",
    }
    EndlessLoop {
        id: "endless-loop",
        mistake: "a loop never ends",
        look_for: "Which statement in the loop brings its test closer to false?",
    }
    TooSlow {
        id: "too-slow",
        mistake: "the answers are right, but the search does too much work",
        look_for: "Is each square tested before the search goes below it, with one queen to a row?",
    }
    NotCode {
        id: "not-code",
        mistake: "the file holds text that is not code",
        look_for: "Notes belong in comments, behind this language's own comment mark.",
    }
    Syntax {
        id: "syntax",
        mistake: "a bracket, a mark or an indentation is missing or misplaced",
        look_for: "Read the line that the compiler names, and the one above it, mark by mark.",
    }
    PythonTwo {
        id: "python-2",
        mistake: "this is Python 2, and the judge runs Python 3",
        look_for: "Python 3 has no print statement and no xrange, and its / gives a fraction.",
    }
    MisplacedSelf {
        id: "misplaced-self",
        mistake: "`self` or `this` is missing, or stands where it should not",
        look_for: "Which of these names belong to the object, and which are plain functions or locals?",
    }
    UnknownName {
        id: "unknown-name",
        mistake: "a name is misspelt, or not declared where it is used",
        look_for: "Find the declaration of the name, and compare letter by letter.",
    }
    DeclaredLate {
        id: "declared-late",
        mistake: "a helper is used before it is declared",
        look_for: "Read the file from the top, as the compiler does. Is the name known by this line?",
    }
    MissingImport {
        id: "missing-import",
        mistake: "an import is missing, or names something that does not exist",
        look_for: "Which module does the name come from, and does the file import it?",
    }
    WrongLanguage {
        id: "wrong-language",
        mistake: "the file is in another language than its ending says",
        look_for: "Give the file its language's ending, or name the language with --lang.",
    }
    MissingEntry {
        id: "missing-entry",
        mistake: "there is no function to call",
        look_for: "Name it solve_n_queens or solveNQueens, or name yours with --entry.",
    }
}

impl Cause {
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.id() == id)
    }

    pub fn because(self, evidence: impl Into<String>) -> Guess {
        Guess { cause: self, evidence: evidence.into(), is_proven: false }
    }
}

/// A likely cause, and the fact that points to it.
#[derive(Clone, Debug)]
pub struct Guess {
    pub cause: Cause,
    pub evidence: String,
    /// An edit for this very cause is part of a fix.
    pub is_proven: bool,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = self.cause.entry();
        writeln!(f, "Likely {}: {}.", entry.id, entry.mistake)?;
        writeln!(f, "  Evidence: {}.", self.evidence)?;
        write!(f, "  Your code: {}", entry.look_for)
    }
}
