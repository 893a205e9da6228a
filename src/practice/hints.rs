//! What to tell a learner who is stuck, and what to ask one who is done.

use super::{Attempt, Folder};
use crate::checker::Cause;
use crate::checker::board::LEETCODE_N;
use crate::judge::Verdict;

pub const LADDER: [&str; 4] = [
    "One decision a row. Every row holds exactly one queen, so a board is just n choices of a column.\n\
     Write a function that makes the choice for one row, and leaves the rows below to itself.",
    "Three keys. Queens in different rows can meet along three kinds of line. Squares in one column\n\
     share col, those on one \\ diagonal share row - col, and those on one / diagonal share row + col.\n\
     Remember which values are taken, and testing a square needs no scan.",
    "The undo. When the call for the next row returns, take back all that you changed before it: the\n\
     cell and each key. The next column must meet the state that this one met.",
    "The copy. When row reaches n the board is full, but the search will go on changing it.\n\
     Store new strings made from it, and keep searching: the answer is every board.",
];

/// docs/interview.md answers these.
pub const FOLLOW_UPS: [&str; 5] = [
    "What does it cost in time and space, for the search and for the output?",
    "What is true each time the recursive function is entered?",
    "Why can no board come twice?",
    "How would bitmasks replace the sets, and what happens to the undo?",
    "How can symmetry halve the work, and what about the middle column?",
];

pub struct Hint {
    /// Counted from 1. `None` when the hint speaks to the last failure.
    pub rung: Option<usize>,
    pub text: String,
}

/// `None` once the ladder is climbed.
pub fn next(folder: &Folder) -> Option<Hint> {
    let story = &folder.story;
    let failure = story
        .attempts
        .last()
        .filter(|last| last.verdict != Verdict::Accepted.id() && !story.failure_discussed);
    // The stub's failure is no mistake of the learner's.
    match failure.filter(|_| !folder.holds_the_stub()) {
        Some(attempt) => Some(Hint { rung: None, text: about(attempt) }),
        None => LADDER
            .get(story.rungs)
            .map(|&text| Hint { rung: Some(story.rungs + 1), text: text.into() }),
    }
}

fn about(attempt: &Attempt) -> String {
    let opening = format!("Your last attempt: {}.", attempt.headline());
    let Some(cause) = attempt.cause.as_deref().and_then(Cause::from_id) else {
        return format!("{opening}\n{}", advice_without_cause(&attempt.verdict));
    };
    let n = attempt.n.unwrap_or(0).clamp(4, LEETCODE_N);
    let trace = cause
        .entry()
        .shown
        .map(|_| format!("\nWatch that mistake happen: nqueens trace {n} --fault {}", cause.id()));
    format!(
        "{opening} Likely {}: {}.\n{}{}",
        cause.id(),
        cause.entry().mistake,
        cause.entry().look_for,
        trace.unwrap_or_default()
    )
}

fn advice_without_cause(verdict: &str) -> &'static str {
    match verdict {
        "compile_error" => {
            "Mend the first error alone, then judge again: the others often follow from it."
        }
        "runtime_error" => {
            "Go to the line that the judge names, and work out its values by hand for that n."
        }
        "time_limit" => {
            "Does every loop end, and is a square tested before the search goes below it?"
        }
        "memory_limit" => {
            "Look for a list that grows at every step, or a recursion that never ends."
        }
        "output_limit" => {
            "Remove the prints inside the search, and record a board only when it is full."
        }
        _ => {
            "Return a list of boards, then compare your steps for that n with those of `nqueens trace`."
        }
    }
}
