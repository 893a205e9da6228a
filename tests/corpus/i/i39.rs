impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut out = Vec::new();
        let mut stack: Vec<Vec<i32>> = vec![vec![]];

        while let Some(qs) = stack.pop() {
            let r = qs.len() as i32;
            if r == n {
                // println!("{:?}", qs);
                out.push(
                    qs.iter()
                        .map(|&c| format!("{}Q{}", ".".repeat(c as usize), ".".repeat((n - c) as usize)))
                        .collect(),
                );
                continue;
            }
            for c in 0..n {
                let hit = qs.iter().enumerate().any(|(i, &q)| {
                    q == c || (i as i32 + q) % 2 == (r + c) % 2
                });
                if !hit {
                    let mut nxt = qs.clone();
                    nxt.push(c);
                    stack.push(nxt);
                }
            }
        }
        out
    }
}
