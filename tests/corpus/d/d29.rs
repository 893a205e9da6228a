// learning rust with leetcode
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut field = vec![vec!['.'; n]; n];
        let mut found = Vec::new();
        Self::descend(&mut field, 0, &mut found);
        found
    }

    fn descend(field: &mut Vec<Vec<char>>, r: usize, found: &mut Vec<Vec<String>>) {
        if r == field.len() {
            found.push(field.iter().map(|l| l.iter().collect()).collect());
            return;
        }
        for c in 0..field.len() {
            if Self::fits(field, r, c) {
                field[r][c] = 'Q';
                Self::descend(field, r + 1, found);
                field[r][c] = '.';
            }
        }
    }

    fn fits(field: &Vec<Vec<char>>, r: usize, c: usize) -> bool {
        for i in 0..r {
            if field[r][i] == 'Q' {
                return false;
            }
        }
        for k in 1..=r.min(c) {
            if field[r - k][c - k] == 'Q' {
                return false;
            }
        }
        for k in 1..=r {
            // println!("{} {} {}", r, c, k);
            if c + k < field.len() && field[r - k][c + k] == 'Q' {
                return false;
            }
        }
        true
    }
}
