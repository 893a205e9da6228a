pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let board = vec![vec!['.'; n]; n];
        let mut boards = Vec::new();
        fill(0, &board, &mut boards);
        boards
    }
}

fn fill(row: usize, board: &[Vec<char>], boards: &mut Vec<Vec<String>>) {
    let n = board.len();
    if row == n {
        boards.push(draw(board));
        return;
    }
    for col in 0..n {
        if is_safe(board, row, col) {
            // Each call gets its own board, so there is nothing to undo.
            let mut extended = board.to_vec();
            extended[row][col] = 'Q';
            fill(row + 1, &extended, boards);
        }
    }
}

fn is_safe(board: &[Vec<char>], row: usize, col: usize) -> bool {
    let n = board.len();
    // The rows below are still empty, so only the rows above can attack.
    for distance in 1..=row {
        if board[row - distance][col] == 'Q' {
            return false;
        }
    }
    for distance in 1..=row.min(col) {
        if board[row - distance][col - distance] == 'Q' {
            return false;
        }
    }
    for distance in 1..=row.min(n - 1 - col) {
        if board[row - distance][col + distance] == 'Q' {
            return false;
        }
    }
    true
}

fn draw(board: &[Vec<char>]) -> Vec<String> {
    board.iter().map(|cells| cells.iter().collect()).collect()
}
