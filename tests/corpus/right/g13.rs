struct State {
    n: usize,
    cols: Vec<bool>,
    d1: Vec<bool>,
    d2: Vec<bool>,
    path: Vec<usize>,
    out: Vec<Vec<String>>,
}

impl State {
    fn toggle(&mut self, r: usize, c: usize) {
        self.cols[c] ^= true;
        self.d1[r + c] ^= true;
        self.d2[r + self.n - c] ^= true;
    }

    fn search(&mut self) {
        let (r, n) = (self.path.len(), self.n);
        if r == n {
            let b = self.path.iter().map(|&c| format!("{}Q{}", ".".repeat(c), ".".repeat(n - c - 1))).collect();
            self.out.push(b);
            return;
        }
        for c in 0..n {
            if !(self.cols[c] || self.d1[r + c] || self.d2[r + n - c]) {
                self.toggle(r, c);
                self.path.push(c);
                self.search();
                self.path.pop();
                self.toggle(r, c);
            }
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut s = State {
            n,
            cols: vec![false; n],
            d1: vec![false; 2 * n],
            d2: vec![false; 2 * n],
            path: vec![],
            out: vec![],
        };
        s.search();
        s.out
    }
}
