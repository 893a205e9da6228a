impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut grid = vec![vec![b'.'; n]; n];
        let mut acc: Vec<Vec<String>> = Vec::new();
        Solution::step(&mut grid, 0, &mut acc);
        return acc;
    }

    fn free(grid: &Vec<Vec<u8>>, row: usize, col: usize) -> bool {
        if grid.iter().any(|l| l[col] == b'Q') { return false; }
        let mut spread = 0;
        for r in row..0 {
            spread += 1;
            if col >= spread && grid[r][col - spread] == b'Q' { return false; }
            if grid[r].get(col + spread) == Some(&b'Q') { return false; }
        }
        true
    }

    fn step(grid: &mut Vec<Vec<u8>>, row: usize, acc: &mut Vec<Vec<String>>) {
        if row == grid.len() {
            // println!("{:?}", grid);
            acc.push(grid.iter().map(|l| String::from_utf8(l.clone()).unwrap()).collect());
            return;
        }
        for col in 0..grid.len() {
            if Solution::free(grid, row, col) {
                grid[row][col] = b'Q';
                Solution::step(grid, row + 1, acc);
                grid[row][col] = b'.';
            }
        }
    }
}
