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
            if Self::is_valid(board, row, col) {
                board[row][col] = 'Q';
                Self::backtrack(board, row + 1, res);
                board[row][col] = '.';
            }
        }
    }

    fn is_valid(board: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
        for i in 0..row {
            if board[i][col] == 'Q' {
                return false;
            }
        }
        let (mut i, mut j) = (row, col);
        while i > 0 && j > 0 {
            if board[i][j] == 'Q' {
                return false;
            }
            i -= 1;
            j -= 1;
        }
        // println!("{} {}", i, j);
        for (i, j) in (0..row).rev().zip(col + 1..board.len()) {
            if board[i][j] == 'Q' {
                return false;
            }
        }
        true
    }
}
