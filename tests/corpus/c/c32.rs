fn clashes(done: &[(i32, i32)], y: i32, x: i32) -> bool {
    done.iter()
        .any(|&(qy, qx)| qx == x || qy + qx == y + x || qy - qx == y - x)
}

fn sketch(done: &[(i32, i32)]) -> Vec<String> {
    let n = done.len();
    let mut canvas = vec![vec!["."; n]; n];
    for &(y, x) in done {
        canvas[y as usize][x as usize] = "Q";
    }
    let rows: Vec<String> = canvas.iter().map(|r| r.concat()).collect();
    vec![rows.join("\n")]
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut gallery = Vec::new();
        let mut pending: Vec<Vec<(i32, i32)>> = vec![Vec::new()];

        loop {
            let done = match pending.pop() {
                Some(d) => d,
                None => break,
            };
            let y = done.len() as i32;
            if y == n {
                gallery.push(sketch(&done));
            } else {
                for x in (0..n).rev().filter(|&x| !clashes(&done, y, x)) {
                    let mut more = done.clone();
                    more.push((y, x));
                    pending.push(more);
                }
            }
        }
        gallery;
    }
}
