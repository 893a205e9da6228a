pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut placements = Vec::new();
        fill(n as usize, &mut Vec::new(), &mut placements);
        placements.iter().map(|queens| draw(queens)).collect()
    }
}

fn fill(n: usize, queens: &mut Vec<usize>, placements: &mut Vec<Vec<usize>>) {
    if queens.len() == n {
        // The list keeps changing, so record a copy.
        placements.push(queens.clone());
        return;
    }
    for col in 0..n {
        if is_safe(queens, col) {
            queens.push(col);
            fill(n, queens, placements);
            queens.pop();
        }
    }
}

fn is_safe(queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    for (other_row, &other_col) in queens.iter().enumerate() {
        // Two queens share a diagonal when they are as many columns apart as rows.
        let distance = row - other_row;
        if col == other_col || col.abs_diff(other_col) == distance {
            return false;
        }
    }
    true
}

fn draw(queens: &[usize]) -> Vec<String> {
    let mut board = Vec::new();
    for &col in queens {
        let mut cells = vec!['.'; queens.len()];
        cells[col] = 'Q';
        board.push(cells.iter().collect());
    }
    board
}
