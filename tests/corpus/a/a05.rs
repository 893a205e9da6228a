// learning rust with leetcode, day 19
struct State {
    n: usize,
    col: Vec<bool>,
    sum: Vec<bool>,
    dif: Vec<bool>,
    grid: Vec<Vec<char>>,
    out: Vec<Vec<String>>,
}

impl State {
    fn set(&mut self, r: usize, c: usize, v: bool) {
        self.col[c] = v;
        self.sum[r + c] = v;
        self.dif[r + self.n - c] = v;
        self.grid[r][c] = if v { 'Q' } else { '.' };
    }

    fn run(&mut self, r: usize) {
        if r == self.n {
            let b = self.grid.iter().map(|x| x.iter().collect()).collect();
            self.out.push(b);
            return;
        }
        for c in 0..self.n {
            if self.col[c] || self.sum[r + c] || self.dif[r + self.n - c] {
                break;
            }
            self.set(r, c, true);
            self.run(r + 1);
            self.set(r, c, false);
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut s = State {
            n,
            col: vec![false; n],
            sum: vec![false; 2 * n],
            dif: vec![false; 2 * n],
            grid: vec![vec!['.'; n]; n],
            out: vec![],
        };
        s.run(0);
        s.out
    }
}
