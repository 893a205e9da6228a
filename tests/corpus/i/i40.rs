impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        fn dfs(n: i32, depth: i32, col: u32, left: u32, right: u32, acc: &mut i32) {
            if depth == n - 1 {
                *acc += 1;
                return;
            }
            let mut avail = !(col | left | right) & ((1 << n) - 1);
            while avail != 0 {
                let pick = 1 << avail.trailing_zeros();
                avail ^= pick;
                dfs(
                    n,
                    depth + 1,
                    col | pick,
                    (left | pick) << 1,
                    (right | pick) << 1,
                    acc,
                );
            }
        }

        let mut acc = 0;
        dfs(n, 0, 0, 0, 0, &mut acc);
        acc
    }
}
