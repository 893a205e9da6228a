impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut grid = vec![vec![b'.'; n as usize]; n as usize];
        let mut ans = Vec::new();
        Self::backtrack(&mut grid, 0, &mut ans);
        ans
    }

    fn backtrack(grid: &mut Vec<Vec<u8>>, row: usize, ans: &mut Vec<Vec<String>>) {
        if row == grid.len() {
            ans.push(grid.iter().map(|r| String::from_utf8(r.clone()).unwrap()).collect());
            return;
        }
        for col in 0..grid.len() {
            if Self::is_safe(grid, row, col) {
                grid[row][col] = b'Q';
                Self::backtrack(grid, row + 1, ans);
                grid[row][col] = b'.';
            }
        }
    }

    fn is_safe(grid: &Vec<Vec<u8>>, row: usize, col: usize) -> bool {
        if (0..row).any(|r| grid[r][col] == b'Q') {
            return false;
        }
        for d in 1..row {
            if col >= d && grid[row - d][col - d] == b'Q' {
                return false;
            }
            if col + d < grid.len() && grid[row - d][col + d] == b'Q' {
                return false;
            }
        }
        true
    }
}
