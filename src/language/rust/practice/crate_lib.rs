//! Write your code in `solution.rs`. This file gives it what LeetCode would, and tests it.

#![allow(dead_code)]

/// For a solution that was pasted without a `Solution` of its own.
pub struct Solution;

#[cfg(test)]
macro_rules! test_of_the_task {
    () => {
        #[test]
        fn solves_n_queens() {
            crate::blame_the_solution();
            let advice = "To find the faulty line, run: nqueens judge";
            let assertion = crate::checker::assertion::Assertion::new().advice(advice);
            #[cfg(task = "boards")]
            assertion.solves(|n| Solution::solve_n_queens(n as _));
            #[cfg(task = "count")]
            assertion.counts(|n| Solution::total_n_queens(n as _) as _);
            #[cfg(task = "one")]
            assertion.places(|n| Solution::place_queens(n as _), 1_000);
        }
    };
}

/// A failed assertion would name this file, though the mistake is in the solution.
#[cfg(test)]
fn blame_the_solution() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let is_assertion = panic.location().is_some_and(|place| place.file() == file!());
        match panic.payload().downcast_ref::<String>().filter(|_| is_assertion) {
            Some(message) => eprintln!("src/solution.rs:{}:1: {message}", env!("ENTRY_LINE")),
            None => usual_hook(panic),
        }
    }));
}

#[cfg(not(pasted))]
mod solution;

// Only `include!` can put a name in scope of another file. See `.nqueens/build.rs`.
#[cfg(pasted)]
mod solution {
    // A `Solution` that the file declares itself outranks a glob import.
    #[allow(unused_imports)]
    use super::*;

    include!(env!("SOLUTION_FILE"));

    #[cfg(test)]
    test_of_the_task!();
}

#[cfg(all(test, not(pasted)))]
mod tests {
    use super::solution::Solution;

    test_of_the_task!();
}

#[cfg(test)]
#[allow(unused_imports)]
#[rustfmt::skip]
#[path = "../.nqueens/src/checker/mod.rs"]
mod checker;
