impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec![b'.'; n]; n];
        let mut ans = Vec::new();
        Self::backtrack(&mut board, 0, &mut ans);
        ans
    }

    fn backtrack(board: &mut Vec<Vec<u8>>, row: usize, ans: &mut Vec<Vec<String>>) {
        if row == board.len() {
            ans.push(board.iter().map(|r| String::from_utf8(r.clone()).unwrap()).collect());
            return;
        }
        for col in 0..board.len() {
            if Self::is_valid(board, row, col) {
                board[row][col] = b'Q';
                Self::backtrack(board, row + 1, ans);
                board[row][col] = b'.';
            }
        }
    }

    fn is_valid(board: &[Vec<u8>], row: usize, col: usize) -> bool {
        let n = board.len();
        if (0..row).any(|i| board[i][col] == b'Q') {
            return false;
        }
        if (0..row).rev().zip((0..col).rev()).any(|(i, j)| board[i][j] == b'Q') {
            return false;
        }
        !(0..row).rev().zip(col + 1..n).any(|(i, j)| board[i][j] == b'Q')
    }
}
