impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn attacks(a: (i32, i32), b: (i32, i32), n: i32) -> bool {
            let same_col = a.1 == b.1;
            let same_diag = a.0 == a.1 && b.0 == b.1;
            let same_anti = a.0 + a.1 == n - 1 && b.0 + b.1 == n - 1;
            same_col || same_diag || same_anti
        }

        fn step(n: i32, queens: &mut Vec<(i32, i32)>, acc: &mut Vec<Vec<String>>) {
            let row = queens.len() as i32;
            if row == n {
                acc.push(
                    queens
                        .iter()
                        .map(|q| (0..n).map(|c| if c == q.1 { 'Q' } else { '.' }).collect())
                        .collect(),
                );
                return;
            }
            for col in 0..n {
                if queens.iter().all(|&q| !attacks(q, (row, col), n)) {
                    queens.push((row, col));
                    step(n, queens, acc);
                    queens.pop();
                }
            }
        }

        let mut acc = Vec::new();
        step(n, &mut Vec::new(), &mut acc);
        acc
    }
}
