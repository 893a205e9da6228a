impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut placements = Vec::new();
        for first in 0..(n + 1) / 2 {
            let mut found = Vec::new();
            let bit = 1 << first;
            Self::extend(n, &mut vec![first], [bit, bit << 1, bit >> 1], &mut found);
            for queens in found {
                if 2 * first + 1 != n {
                    placements.push(queens.iter().map(|col| n - 1 - col).collect());
                }
                placements.push(queens);
            }
        }
        let draw = |&col: &i32| (0..n).map(|at| if at == col { 'Q' } else { '.' }).collect();
        placements.iter().map(|queens| queens.iter().map(draw).collect()).collect()
    }

    fn extend(n: i32, queens: &mut Vec<i32>, masks: [u32; 3], found: &mut Vec<Vec<i32>>) {
        if queens.len() == n as usize {
            found.push(queens.clone());
            return;
        }
        let [cols, downs, ups] = masks;
        for col in 0..n {
            let bit = 1 << col;
            if (cols | downs | ups) & bit == 0 {
                queens.push(col);
                let below = [cols | bit, (downs | bit) << 1, (ups | bit) >> 1];
                Self::extend(n, queens, below, found);
                queens.pop();
            }
        }
    }
}
