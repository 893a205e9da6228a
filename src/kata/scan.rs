//! One column a level, and no markers: the board itself says which squares are safe.

/// Every way to place `n` queens on an `n` by `n` board so that none attacks another.
pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let mut solutions = Vec::new();
    if let Ok(n) = usize::try_from(n) {
        fill(0, &mut vec![vec!['.'; n]; n], &mut solutions);
    }
    solutions
}

// Invariant, on entry and on return: each column left of `col` holds one safe queen,
// and the other columns are empty.
fn fill(col: usize, board: &mut [Vec<char>], solutions: &mut Vec<Vec<String>>) {
    if col == board.len() {
        solutions.push(board.iter().map(String::from_iter).collect());
        return;
    }
    for row in 0..board.len() {
        // Check
        if attacked_from_left(board, row, col) {
            continue;
        }
        board[row][col] = 'Q'; // Place
        fill(col + 1, board, solutions); // Recurse
        board[row][col] = '.'; // Undo
    }
}

// By the invariant every queen stands to the left, so three of the eight directions suffice.
fn attacked_from_left(board: &[Vec<char>], row: usize, col: usize) -> bool {
    (1..=col).any(|distance| {
        let queen_in = |row: usize| board[row][col - distance] == 'Q';
        queen_in(row)
            || (distance <= row && queen_in(row - distance))
            || (row + distance < board.len() && queen_in(row + distance))
    })
}
