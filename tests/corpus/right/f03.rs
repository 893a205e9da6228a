impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        Self::complete(&mut Vec::with_capacity(n), n)
    }

    fn complete(cols: &mut Vec<usize>, n: usize) -> Vec<Vec<String>> {
        if cols.len() == n {
            let draw = |&c: &usize| {
                let mut s = ".".repeat(n - 1);
                s.insert(c, 'Q');
                s
            };
            return vec![cols.iter().map(draw).collect()];
        }
        let mut boards = vec![];
        for c in 0..n {
            let attacked = cols
                .iter()
                .rev()
                .zip(1usize..)
                .any(|(&q, dist)| q == c || q + dist == c || c + dist == q);
            if !attacked {
                cols.push(c);
                boards.extend(Self::complete(cols, n));
                cols.pop();
            }
        }
        boards
    }
}
