impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let size = n as usize;
        let mut field = vec![vec!['.'; size]; size];
        let mut answers: Vec<Vec<String>> = vec![];
        backtrack(&mut field, 0, &mut answers);
        return answers;
    }
}

fn under_fire(field: &Vec<Vec<char>>, y: usize, x: usize) -> bool {
    for py in 1..y {
        let dist = y - py;
        if field[py][x] != '.' {
            return true;
        }
        if x >= dist && field[py][x - dist] != '.' {
            return true;
        }
        if x + dist < field.len() && field[py][x + dist] != '.' {
            return true;
        }
    }
    false
}

fn backtrack(field: &mut Vec<Vec<char>>, y: usize, answers: &mut Vec<Vec<String>>) {
    if y == field.len() {
        // println!("{:?}", field);
        answers.push(field.iter().map(|r| r.iter().collect::<String>()).collect());
        return;
    }
    for x in 0..field.len() {
        if !under_fire(field, y, x) {
            field[y][x] = 'q';
            backtrack(field, y + 1, answers);
            field[y][x] = '.';
        }
    }
}
