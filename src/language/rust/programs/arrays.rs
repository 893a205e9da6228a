pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: vec![false; n],
            diagonals: vec![false; 2 * n - 1],
            anti_diagonals: vec![false; 2 * n - 1],
            boards: Vec::new(),
        };
        search.fill(0);
        search.boards
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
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
            // The difference can be negative, so it is shifted to start at zero.
            let diagonal = row + (n - 1) - col;
            let anti_diagonal = row + col;

            // Check: an earlier queen may attack this square.
            if self.columns[col] || self.diagonals[diagonal] || self.anti_diagonals[anti_diagonal] {
                continue;
            }

            // Place: the rows below must see this queen.
            self.board[row][col] = 'Q';
            self.columns[col] = true;
            self.diagonals[diagonal] = true;
            self.anti_diagonals[anti_diagonal] = true;

            // Recurse: each row holds one queen, so this row is done.
            self.fill(row + 1);

            // Undo: the next column must start from the same state.
            self.board[row][col] = '.';
            self.columns[col] = false;
            self.diagonals[diagonal] = false;
            self.anti_diagonals[anti_diagonal] = false;
        }
    }
}

fn draw(board: &[Vec<char>]) -> Vec<String> {
    board.iter().map(|cells| cells.iter().collect()).collect()
}
