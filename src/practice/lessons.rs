//! The lessons of an interview, in the order in which they are usually asked.

use crate::checker::Cause::{self, *};
use crate::checker::Part;
use crate::checker::board::LEETCODE_N;
use crate::checker::task::{BOARDS, COUNT, ONE, Task};

pub struct Lesson {
    pub id: &'static str,
    pub task: &'static Task,
    pub max_n: usize,
    pub question: &'static str,
    /// The arguments of `redo` that start it.
    pub flags: &'static str,
    /// The name of its reference solution among each language's programs.
    pub reference: &'static str,
    /// Whether a solution must also take few steps.
    pub counts_steps: bool,
    pub hints: &'static [(Topic, &'static str)],
}

/// What a general hint is about, so that a file which already does it need not get it.
pub enum Topic {
    Any,
    /// That there is a search at all.
    Search,
    /// With the mistakes that it would prevent.
    Part(Part, &'static [Cause]),
    /// With a pattern for code that uses it.
    Technique(&'static str),
}

const BITS: &str = r"&\s*\(?-|wrapping_neg|lowestOneBit|trailing_zeros|ctz";
const MIRROR: &str = r"(?i)mirror|revers|\.rev\(|::-1";

pub static LESSONS: [&Lesson; 4] = [&EVERY_BOARD, &ONLY_THE_COUNT, &FASTER, &ONE_LARGE_BOARD];

static EVERY_BOARD: Lesson = Lesson {
    id: "boards",
    task: &BOARDS,
    max_n: LEETCODE_N,
    question: "Return every board.",
    flags: "--task boards",
    reference: "sets",
    counts_steps: false,
    hints: &[
        (
            Topic::Search,
            "One decision a row. Every row holds exactly one queen, so a board is just n choices of a column.\n\
             Write a function that makes the choice for one row, and leaves the rows below to itself.",
        ),
        (
            Topic::Part(Part::SafetyTest, &[NoColumnCheck, NoDiagonalCheck, NoAntiDiagonalCheck]),
            "Three keys. Queens in different rows can meet along three kinds of line. Squares in one column\n\
             share col, those on one \\ diagonal share row - col, and those on one / diagonal share row + col.\n\
             Remember which values are taken, and testing a square needs no scan.",
        ),
        (
            Topic::Part(Part::Undoing, &[MissingUndo, StaleCell]),
            "The undo. When the call for the next row returns, take back all that you changed before it: the\n\
             cell and each key. The next column must meet the state that this one met.",
        ),
        (
            Topic::Part(Part::Recording, &[LiveBoard, FirstOnly]),
            "The copy. When row reaches n the board is full, but the search will go on changing it.\n\
             Store new strings made from it, and keep searching: the answer is every board.",
        ),
    ],
};

static ONLY_THE_COUNT: Lesson = Lesson {
    id: "count",
    task: &COUNT,
    max_n: LEETCODE_N,
    question: "Return only the number of boards.",
    flags: "--task count",
    reference: "count",
    counts_steps: false,
    hints: &[
        (
            Topic::Search,
            "No board. The grid was only there to be returned. The three kinds of marker decide everything.",
        ),
        (
            Topic::Part(Part::Recording, &[KeptState, HiddenField]),
            "Let the recursion return a number: 1 for a full board, and otherwise the sum over the safe columns.\n\
             Then no counter survives from one call to the next.",
        ),
    ],
};

pub static FASTER: Lesson = Lesson {
    id: "faster",
    task: &BOARDS,
    max_n: LEETCODE_N,
    question: "Return every board again, in far fewer steps: use bitmasks or symmetry.",
    flags: "--faster",
    reference: "mirror",
    counts_steps: true,
    hints: &[
        (
            Topic::Technique(BITS),
            "Most steps look at a square that turns out to be attacked. Keep each kind of marker as the bits of\n\
             one integer, and a single expression gives all the safe squares of a row.",
        ),
        (
            Topic::Technique(BITS),
            "Let bit c mean \"column c of this row is attacked\". One row down, a diagonal has moved one column,\n\
             so one mask shifts left and the other right. `free & -free` picks the lowest safe square.",
        ),
        (
            Topic::Technique(MIRROR),
            "The mirror image of a solution is a solution. Try only the left half of the first row, and record\n\
             each board twice. When n is odd, a board that starts in the middle must not be mirrored.",
        ),
    ],
};

static ONE_LARGE_BOARD: Lesson = Lesson {
    id: "one",
    task: &ONE,
    max_n: 1_000,
    question: "Return any one board, as the column of each row's queen, for n up to 1,000.",
    flags: "--task one",
    reference: "one",
    counts_steps: false,
    hints: &[
        (Topic::Any, "Backtracking gives out near n = 30. Do not search: write a pattern down."),
        (
            Topic::Any,
            "Queens a knight's move apart never attack. Counting from 1, try the columns 2, 4, 6 and so on, and\n\
             then 1, 3, 5 and so on. For which remainders of n by 6 does that fail?",
        ),
        (
            Topic::Any,
            "For a remainder of 2, swap 1 and 3 and move 5 to the end. For a remainder of 3, move 2 to the end\n\
             of the even columns, and 1 and 3 to the end of the odd ones. n = 2 and n = 3 have no board.",
        ),
    ],
};

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Self> {
        LESSONS.into_iter().find(|lesson| lesson.id == id)
    }

    pub fn of_task(task: &Task) -> &'static Self {
        Self::named(task.id).expect("each task has a lesson of its own name")
    }

    /// The lessons that follow this one.
    pub fn later(&self) -> impl Iterator<Item = &'static Self> {
        LESSONS.into_iter().skip_while(|lesson| lesson.id != self.id).skip(1)
    }
}
