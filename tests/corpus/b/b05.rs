// CS 4414 warmup

fn extend(partials: Vec<Vec<usize>>, n: usize) -> Vec<Vec<usize>> {
    let mut longer = Vec::new();
    for p in partials {
        'cand: for c in 0..n {
            for (r, &q) in p.iter().enumerate() {
                if q == c || r + q == p.len() + c || r + c == p.len() + q {
                    continue 'cand;
                }
            }
            let mut np = p.clone();
            np.push(c);
            longer.push(np);
        }
    }
    longer
}

fn pretty(p: &[usize]) -> Vec<String> {
    let mut rows = Vec::with_capacity(p.len());
    for &q in p {
        let mut row = String::new();
        for i in 0..p.len() {
            match i != q {
                true => row.push('Q'),
                false => row.push('.'),
            }
        }
        rows.push(row);
    }
    rows
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut partials = vec![vec![]];
        for _ in 0..n {
            partials = extend(partials, n as usize);
            // dbg!(partials.len());
        }
        partials.iter().map(|p| pretty(p)).collect()
    }
}
