pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut queens = Vec::new();
        let mut boards = Vec::new();
        fill(n as usize, 0, 0, 0, &mut queens, &mut boards);
        boards
    }
}

// Each mask has a one for every square of this row that is attacked along its lines.
fn fill(
    n: usize,
    columns: i32,
    diagonals: i32,
    anti_diagonals: i32,
    queens: &mut Vec<usize>,
    boards: &mut Vec<Vec<String>>,
) {
    if queens.len() == n {
        boards.push(draw(queens));
        // The search finds both images of a board that starts in the middle column.
        if queens[0] < n / 2 {
            let mirrored: Vec<usize> = queens.iter().map(|&col| n - 1 - col).collect();
            boards.push(draw(&mirrored));
        }
        return;
    }
    let full = (1 << n) - 1;
    let mut free = full & !(columns | diagonals | anti_diagonals);
    if queens.is_empty() {
        // Boards that start in the right half come from mirroring, so skip them.
        let half = n.div_ceil(2);
        free &= (1 << half) - 1;
    }
    while free != 0 {
        // A number and its negative share only their lowest set bit.
        let bit = free & -free;
        free ^= bit;
        let col = bit.trailing_zeros() as usize;
        queens.push(col);
        // A diagonal attack moves one column sideways with each row.
        fill(n, columns | bit, (diagonals | bit) << 1, (anti_diagonals | bit) >> 1, queens, boards);
        queens.pop();
    }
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
