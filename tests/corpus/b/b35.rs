impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let size = n as usize;
        let mut field = vec![vec![b'.'; size]; size];
        let mut answers = vec![];
        place(&mut field, 0, &mut answers);
        answers
    }
}

fn place(field: &mut Vec<Vec<u8>>, y: usize, answers: &mut Vec<Vec<String>>) {
    if y == field.len() {
        answers.push(
            field.iter().map(|r| String::from_utf8(r.clone()).unwrap()).collect(),
        );
        return;
    }
    for x in 0..field.len() {
        if is_free(field, y, x) {
            field[y][x] = b'Q';
            place(field, y + 1, answers);
            field[y][x] = b'.';
        }
    }
}

// usize cant go negative so be careful here
fn is_free(field: &Vec<Vec<u8>>, y: usize, x: usize) -> bool {
    if (0..y).any(|i| field[i][x] == b'Q') {
        return false;
    }
    for d in 1..y {
        if x >= d && field[y - d][x - d] == b'Q' {
            return false;
        }
        if x + d < field.len() && field[y - d][x + d] == b'Q' {
            return false;
        }
    }
    true
}
