#[derive(Clone, Copy)]
struct Queen { x: i32, y: i32 }

impl Queen {
    fn hits(&self, o: &Queen) -> bool {
        self.x == o.x || (self.x - o.x).abs() == (self.y - o.y).abs()
    }
}

fn extend(army: Vec<Queen>, n: i32) -> Vec<Vec<Queen>> {
    let y = army.len() as i32;
    if y == n {
        return vec![army];
    }
    let mut all = vec![];
    for x in 0..n {
        let q = Queen { x, y };
        if army.iter().filter(|o| q.hits(o)).count() == 0 {
            let mut next = army;
            next.push(q);
            all.append(&mut extend(next, n));
        }
    }
    all
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        extend(vec![], n)
            .into_iter()
            .map(|a| {
                a.iter()
                    .map(|q| (0..n).map(|x| if x == q.x { 'Q' } else { '.' }).collect::<String>())
                    .collect()
            })
            .collect()
    }
}
