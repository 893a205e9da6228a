impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec![b'.'; n]; n];
        let mut col = vec![false; n];
        let mut diag = vec![[false; 2]; n];
        let mut ret = vec![];
        Self::dfs(0, &mut board, &mut col, &mut diag, &mut ret);
        ret
    }

    fn dfs(
        i: usize,
        board: &mut Vec<Vec<u8>>,
        col: &mut Vec<bool>,
        diag: &mut Vec<[bool; 2]>,
        ret: &mut Vec<Vec<String>>,
    ) {
        let n = board.len();
        if i == n {
            ret.push(board.iter().map(|r| String::from_utf8(r.clone()).unwrap()).collect());
            return;
        }
        for j in 0..n {
            let (a, b) = (i + j, i + n - 1 - j);
            if col[j] || diag[a][0] || diag[b][1] {
                continue;
            }
            col[j] = true;
            diag[a][0] = true;
            diag[b][1] = true;
            board[i][j] = b'Q';
            Self::dfs(i + 1, board, col, diag, ret);
            board[i][j] = b'.';
            col[j] = false;
            diag[a][0] = false;
            diag[b][1] = false;
        }
    }
}
