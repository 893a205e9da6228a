impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn search(n: i32, cols: i32, l: i32, r: i32, rows: &mut Vec<String>, acc: &mut Vec<Vec<String>>) {
            if rows.len() as i32 == n {
                acc.push(*rows);
                return;
            }
            for i in 0..n {
                let bit = 1 << i;
                if (cols | l | r) & bit != 0 {
                    continue;
                }
                let s = format!("{}Q{}", ".".repeat(i as usize), ".".repeat((n - i - 1) as usize));
                rows.push(s);
                search(n, cols | bit, (l | bit) << 1, (r | bit) >> 1, rows, acc);
                rows.pop();
            }
        }

        let mut acc = vec![];
        let mut rows = vec![];
        search(n, 0, 0, 0, &mut rows, &mut acc);
        acc
    }
}
