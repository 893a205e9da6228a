impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut acc = Vec::new();
        let mut qs: Vec<i32> = Vec::new();
        Self::backtrack(n, &mut qs, &mut acc);
        // println!("{:?}", acc);
        acc
    }

    fn backtrack(n: i32, qs: &mut Vec<i32>, acc: &mut Vec<Vec<String>>) {
        if qs.len() as i32 == n {
            let mut board = Vec::new();
            for &q in qs.iter() {
                let mut s = String::new();
                for j in 0..n {
                    s.push(if j == q { 'Q' } else { '.' });
                }
                board.push(s);
            }
            acc.push(board);
            return;
        }
        for c in 0..n {
            if allowed(qs, c) {
                qs.push(c);
                Self::backtrack(n, qs, acc);
                qs.pop();
            }
        }
    }

    fn allowed(qs: &Vec<i32>, c: i32) -> bool {
        let r = qs.len() as i32;
        for (i, &q) in qs.iter().enumerate() {
            if q == c || (q - c).abs() == r - i as i32 {
                return false;
            }
        }
        true
    }
}
