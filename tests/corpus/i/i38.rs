impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec!['.'; n]; n];
        let mut res = vec![];
        Self::backtrack(&mut board, 0, &mut res);
        res
    }

    fn backtrack(board: &mut Vec<Vec<char>>, row: usize, res: &mut Vec<Vec<String>>) {
        if row == board.len() {
            res.push(board.iter().map(|r| r.iter().collect()).collect());
            return;
        }
        for col in 0..board.len() {
            if Self::valid(board, row, col) {
                board[row][col] = 'Q';
                Self::backtrack(board, row + 1, res);
                board[row][col] = '.';
            }
        }
    }

    fn valid(board: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
        let n = board.len();
        for d in 1..=row {
            let line = &board[row - d];
            if line[col] == 'Q' {
                return false;
            }
            // usize can't go negative
            if line[col.saturating_sub(d)] == 'Q' {
                return false;
            }
            if col + d < n && line[col + d] == 'Q' {
                return false;
            }
        }
        true
    }
}
