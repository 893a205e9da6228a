impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn place(n: usize, queens: &mut Vec<usize>, out: &mut Vec<Vec<String>>) {
            let row = queens.len();
            if row == n {
                let board = queens
                    .iter()
                    .map(|&q| format!("{}Q{}", ".".repeat(q), ".".repeat(n - q - 1)))
                    .collect();
                out.push(board);
                return;
            }
            for col in 0..n {
                let clash = queens
                    .iter()
                    .enumerate()
                    .any(|(r, &c)| c == col || r + c == row + col || r + col == row + c);
                if !clash {
                    queens.push(col);
                    place(n, queens, out);
                    queens.pop();
                }
            }
        }

        let mut out = Vec::new();
        place(n, &mut Vec::new(), &mut out);
        out
    }
}
