impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn safe(cols: &[i32], c: i32) -> bool {
            let r = cols.len() as i32;
            cols.iter()
                .enumerate()
                .all(|(i, &q)| q != c && (q - c).abs() != r - i as i32)
        }

        fn backtrack(n: i32, cols: &mut Vec<i32>, board: &mut Vec<String>, res: &mut Vec<Vec<String>>) {
            if cols.len() == n as usize {
                res.push(board);
                return;
            }
            for c in 0..n {
                if safe(cols, c) {
                    cols.push(c);
                    board.push((0..n).map(|j| if j == c { 'Q' } else { '.' }).collect());
                    backtrack(n, cols, board, res);
                    board.pop();
                    cols.pop();
                }
            }
        }

        let mut res = vec![];
        backtrack(n, &mut vec![], &mut vec![], &mut res);
        res
    }
}
