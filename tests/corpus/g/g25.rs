impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut res = vec![];
        let mut board = vec![vec!['.'; n]; n];
        let mut used = vec![vec![false; 2 * n]; 3];
        Self::dfs(0, n, &mut board, &mut used, &mut res);
        res
    }

    fn dfs(row: usize, n: usize, board: &mut Vec<Vec<char>>, used: &mut Vec<Vec<bool>>, res: &mut Vec<Vec<String>>) {
        if row == n {
            res.push(board.iter().map(|r| r.iter().collect()).collect());
            return;
        }
        for col in 0..n {
            let a = row + col;
            let b = row - col;
            if used[0][col] || used[1][a] || used[2][b] {
                continue;
            }
            used[0][col] = true;
            used[1][a] = true;
            used[2][b] = true;
            board[row][col] = 'Q';
            Self::dfs(row + 1, n, board, used, res);
            board[row][col] = '.';
            used[0][col] = false;
            used[1][a] = false;
            used[2][b] = false;
        }
    }
}
