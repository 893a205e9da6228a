impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = vec![];
        search(n as usize, 0, 0, 0, &mut vec![], &mut boards);
        boards
    }
}

fn search(n: usize, cols: u32, left: u32, right: u32, rows: &mut Vec<String>, boards: &mut Vec<Vec<String>>) {
    if rows.len() == n {
        boards.push(rows.clone());
        return;
    }
    let busy = cols | left | right;
    for c in 0..n {
        let bit = 1u32 << c;
        if busy & bit != 0 {
            continue;
        }
        rows.push((0..n).map(|i| if i == c { 'Q' } else { '.' }).collect());
        let next_left = (left | bit) << 1;
        let next_right = (right | bit) << 1;
        search(n, cols | bit, next_left, next_right, rows, boards);
        rows.pop();
    }
}
