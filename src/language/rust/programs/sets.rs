use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: HashSet::new(),
            diagonals: HashSet::new(),
            anti_diagonals: HashSet::new(),
            boards: Vec::new(),
        };
        search.fill(0);
        search.boards
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: HashSet<usize>,
    diagonals: HashSet<isize>,
    anti_diagonals: HashSet<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn fill(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.boards.push(draw(&self.board));
            return;
        }
        for col in 0..n {
            // Squares on one diagonal share a difference, and on one anti-diagonal a sum.
            let diagonal = row as isize - col as isize;
            let anti_diagonal = row + col;

            // Check: an earlier queen may attack this square.
            if self.columns.contains(&col)
                || self.diagonals.contains(&diagonal)
                || self.anti_diagonals.contains(&anti_diagonal)
            {
                continue;
            }

            // Place: the rows below must see this queen.
            self.board[row][col] = 'Q';
            self.columns.insert(col);
            self.diagonals.insert(diagonal);
            self.anti_diagonals.insert(anti_diagonal);

            // Recurse: each row holds one queen, so this row is done.
            self.fill(row + 1);

            // Undo: the next column must start from the same state.
            self.board[row][col] = '.';
            self.columns.remove(&col);
            self.diagonals.remove(&diagonal);
            self.anti_diagonals.remove(&anti_diagonal);
        }
    }
}

fn draw(board: &[Vec<char>]) -> Vec<String> {
    board.iter().map(|cells| cells.iter().collect()).collect()
}
