use std::collections::HashSet;

#[derive(Default)]
struct State {
    cols: HashSet<i32>,
    plus: HashSet<i32>,
    minus: HashSet<i32>,
    rows: Vec<String>,
    done: Vec<Vec<String>>,
}

impl State {
    fn visit(&mut self, r: i32, n: i32) {
        if r == n {
            self.done.push(self.rows.clone());
            return;
        }
        for c in 0..n {
            if !self.cols.contains(&c) && !self.plus.contains(&(r + c)) && !self.minus.contains(&(r - c)) {
                self.cols.insert(c);
                self.plus.insert(r + c);
                self.minus.insert(r - c);
                let left = ".".repeat(c as usize);
                let right = ".".repeat((n - c) as usize);
                self.rows.push(format!("{}Q{}", left, right));
                self.visit(r + 1, n);
                self.rows.pop();
            }
            self.cols.remove(&c);
            self.plus.remove(&(r + c));
            self.minus.remove(&(r - c));
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut s = State::default();
        s.visit(0, n);
        s.done
    }
}
