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
    // The squares are numbered row by row, and each queen keeps to a row of her own.
    let first = queens.len() * n;
    for square in first..first + n {
        if is_safe(n, queens, square) {
            queens.push(square);
            fill(n, queens, placements);
            queens.pop();
        }
    }
}

fn is_safe(n: usize, queens: &[usize], square: usize) -> bool {
    let (row, col) = (square / n, square % n);
    for other in queens {
        let (other_row, other_col) = (other / n, other % n);
        if row == other_row || col == other_col {
            return false;
        }
        if col.abs_diff(other_col) == row.abs_diff(other_row) {
            return false;
        }
    }
    true
}

fn draw(queens: &[usize]) -> Vec<String> {
    let n = queens.len();
    let mut board = vec![vec!['.'; n]; n];
    for square in queens {
        board[square / n][square % n] = 'Q';
    }
    board.iter().map(|cells| cells.iter().collect()).collect()
}
