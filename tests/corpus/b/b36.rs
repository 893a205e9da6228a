use std::collections::HashSet;

#[derive(Hash, PartialEq, Eq, Clone, Copy)]
enum Line {
    Col(i32),
    Up(i32),
    Down(i32),
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut res = Vec::new();
        Self::dfs(0, n, &mut HashSet::new(), &mut Vec::new(), &mut res);
        res
    }

    fn dfs(r: i32, n: i32, busy: &mut HashSet<Line>, cur: &mut Vec<String>, res: &mut Vec<Vec<String>>) {
        if r == n {
            res.push(cur.to_vec());
            return;
        }
        for c in 0..n {
            # the three lines through this square
            let ls = [Line::Col(c), Line::Up(r + c), Line::Down(r - c)];
            if ls.iter().any(|l| busy.contains(l)) {
                continue;
            }
            for l in &ls { busy.insert(*l); }
            cur.push((0..n).map(|j| if j == c { 'Q' } else { '.' }).collect());
            Self::dfs(r + 1, n, busy, cur, res);
            cur.pop();
            for l in &ls { busy.remove(l); }
        }
    }
}
