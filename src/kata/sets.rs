//! One row a level, and three sets that remember which lines are taken.

/// LeetCode declares this type for you: paste only the `impl` block.
pub struct Solution;

impl Solution {
    /// Every way to place `n` queens on an `n` by `n` board so that none attacks another.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        use std::collections::HashSet;

        #[derive(Default)]
        struct State {
            board: Vec<Vec<char>>,
            columns: HashSet<i32>,
            diagonals: HashSet<i32>,      // row - col is constant along \
            anti_diagonals: HashSet<i32>, // row + col is constant along /
            solutions: Vec<Vec<String>>,
        }

        // Invariant, on entry and on return: each row above `row` holds one safe queen,
        // the other rows are empty, and the sets hold the keys of just those queens.
        fn fill(row: i32, n: i32, state: &mut State) {
            if row == n {
                let copy = state.board.iter().map(String::from_iter).collect();
                state.solutions.push(copy);
                return;
            }
            for col in 0..n {
                // Check
                if state.columns.contains(&col)
                    || state.diagonals.contains(&(row - col))
                    || state.anti_diagonals.contains(&(row + col))
                {
                    continue;
                }

                // Place
                state.board[row as usize][col as usize] = 'Q';
                state.columns.insert(col);
                state.diagonals.insert(row - col);
                state.anti_diagonals.insert(row + col);

                // Recurse
                fill(row + 1, n, state);

                // Undo
                state.board[row as usize][col as usize] = '.';
                state.columns.remove(&col);
                state.diagonals.remove(&(row - col));
                state.anti_diagonals.remove(&(row + col));
            }
        }

        let mut state =
            State { board: (0..n).map(|_| vec!['.'; n as usize]).collect(), ..State::default() };
        fill(0, n, &mut state);
        state.solutions
    }
}
