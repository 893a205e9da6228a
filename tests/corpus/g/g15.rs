impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut found: Vec<Vec<i32>> = Vec::new();
        step(n, Vec::new(), &mut found);
        // println!("{:?}", found);
        found
            .iter()
            .map(|qs| {
                qs.iter()
                    .map(|&q| (0..n).map(|i| if i == q { 'Q' } else { '.' }).collect::<String>())
                    .collect()
            })
            .collect()
    }
}

fn fits(qs: &Vec<i32>, c: i32) -> bool {
    let r = qs.len() as i32;
    for (i, q) in qs.iter().enumerate() {
        if *q == c || (q - c).abs() == r - i as i32 {
            return false;
        }
    }
    true
}

fn step(n: i32, mut qs: Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if qs.len() as i32 == n {
        found.push(qs);
        return;
    }
    for c in 0..n {
        if fits(&qs, c) {
            qs.push(c);
            step(n, qs.clone(), found);
        }
    }
}
