impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec![b'.'; n]; n];
        let mut res = Vec::new();
        Self::dfs(&mut board, 0, &mut res);
        res
    }

    fn dfs(board: &mut Vec<Vec<u8>>, row: usize, res: &mut Vec<Vec<String>>) {
        if row == board.len() {
            res.push(board.iter().map(|r| String::from_utf8(r.clone()).unwrap()).collect());
            return;
        }
        for col in 0..board.len() {
            if Self::valid(board, row, col) {
                board[row][col] = b'Q';
                Self::dfs(board, row + 1, res);
                board[row][col] = b'.';
            }
        }
    }

    fn valid(board: &Vec<Vec<u8>>, row: usize, col: usize) -> bool {
        if (0..row).any(|i| board[i][col] == b'Q') {
            return false;
        }
        let (mut i, mut j) = (row, col);
        while i >= 0 && j >= 0 {
            if board[i][j] == b'Q' {
                return false;
            }
            i -= 1;
            j -= 1;
        }
        (0..row).rev().zip(col + 1..board.len()).all(|(i, j)| board[i][j] != b'Q')
    }
}
