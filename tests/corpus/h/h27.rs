use std::collections::HashSet;

fn to_rows(n: i32, queens: &[(i32, i32)]) -> Vec<String> {
    let mut g = vec![vec![b'.'; n as usize]; n as usize];
    for &(r, c) in queens {
        g[r as usize][c as usize] = b'Q';
    }
    g.into_iter().map(|r| String::from_utf8(r).unwrap()).collect()
}

fn dfs(n: i32, row: i32, mut queens: Vec<(i32, i32)>, out: &mut Vec<Vec<String>>) {
    if row == n {
        out.push(to_rows(n, &queens));
        return;
    }
    for col in 0..n {
        let hit = queens
            .iter()
            .any(|&(r, c)| c == col || (r - row).abs() == (c - col).abs());
        if !hit {
            queens.push((row, col));
            // dbg!(&queens);
            dfs(n, row + 1, queens.clone(), out);
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        // let mut seen: HashSet<i32> = HashSet::new();
        let mut out = Vec::new();
        dfs(n, 0, Vec::new(), &mut out);
        out
    }
}
