struct State {
    n: usize,
    cols: Vec<bool>,
    diag: Vec<bool>,
    anti: Vec<bool>,
    path: Vec<String>,
    ans: Vec<Vec<String>>,
}

impl State {
    fn dfs(&mut self, i: usize) {
        let n = self.n;
        if i == n {
            self.ans.push(self.path.clone());
            return;
        }
        for j in 0..n {
            let (a, b) = (i + j, n + i - j);
            if self.cols[j] || self.diag[a] || self.anti[b] {
                continue;
            }
            self.cols[j] = true;
            self.diag[a] = true;
            self.anti[b] = true;
            self.path.push((0..n).map(|k| if k == j { 'Q' } else { '.' }).collect());
            self.dfs(i + 1);
            self.path.pop();
            self.cols[j] = false;
            self.diag[a] = false;
            self.anti[b] = false;
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut st = State { n, cols: vec![false; n], diag: vec![false; 2 * n], anti: vec![false; 2 * n], path: vec![], ans: vec![] };
        st.dfs(0);
        st.ans
    }
}
