impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let n = n as usize;
        let mut cols = vec![false; n];
        let mut diag = vec![false; 2 * n];
        let mut anti = vec![false; 2 * n];
        Self::search(0, n, &mut cols, &mut diag, &mut anti)
    }

    fn search(row: usize, n: usize, cols: &mut Vec<bool>, diag: &mut Vec<bool>, anti: &mut Vec<bool>) -> i32 {
        if row == n {
            return 1;
        }
        let mut total = 0;
        for col in 0..n {
            let d = row - col;
            let a = row + col;
            if cols[col] || diag[d] || anti[a] {
                continue;
            }
            cols[col] = true;
            diag[d] = true;
            anti[a] = true;
            total += Self::search(row + 1, n, cols, diag, anti);
            cols[col] = false;
            diag[d] = false;
            anti[a] = false;
        }
        total
    }
}
