impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut result = vec![];
        let mut stack: Vec<(Vec<i32>, u32, u32, u32)> = vec![(vec![], 0, 0, 0)];
        while let Some((qs, v, l, r)) = stack.pop() {
            if qs.len() == n as usize {
                result.push(
                    qs.iter()
                        .map(|&q| (0..n).map(|c| if c == q { 'Q' } else { '.' }).collect())
                        .collect(),
                );
                continue;
            }
            for c in (0..n).filter(|c| (v | l | r) >> c & 1 == 0) {
                let bit = 1 << c;
                let mut next = qs.clone();
                next.push(c);
                stack.push((next, v | bit, (l | bit) << 1, (r | bit) >> 1));
            }
        }
        result
    }
}
