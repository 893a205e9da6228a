struct Search {
    board: Vec<Vec<char>>,
    cols: Vec<bool>,
    downs: Vec<bool>,
    ups: Vec<bool>,
    answers: Vec<Vec<String>>,
}

impl Search {
    fn extend(&mut self, n: usize, row: usize) {
        if row == n {
            self.answers.push(self.board.iter().map(String::from_iter).collect());
            return;
        }
        for col in 0..n {
            let down = row + n - 1 - col;
            let up = row + col;
            if self.cols[col] || self.downs[down] || self.ups[up] {
                continue;
            }
            self.board[row][col] = 'Q';
            self.cols[col] = true;
            self.downs[down] = true;
            self.ups[up] = true;
            self.extend(n, row + 1);
            self.board[row][col] = '.';
            self.cols[col] = false;
            self.downs[down] = false;
            self.ups[up] = false;
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            cols: vec![false; n],
            downs: vec![false; 2 * n - 1],
            ups: vec![false; 2 * n - 1],
            answers: Vec::new(),
        };
        search.extend(n, 0);
        search.answers
    }
}
