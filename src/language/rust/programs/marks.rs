pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec!['.'; n]; n];
        // Several queens can attack one square, so each square counts its attackers.
        let mut attacks = vec![vec![0; n]; n];
        let mut boards = Vec::new();
        fill(0, &mut board, &mut attacks, &mut boards);
        boards
    }
}

fn fill(
    row: usize,
    board: &mut [Vec<char>],
    attacks: &mut [Vec<i8>],
    boards: &mut Vec<Vec<String>>,
) {
    let n = board.len();
    if row == n {
        boards.push(draw(board));
        return;
    }
    for col in 0..n {
        if attacks[row][col] == 0 {
            board[row][col] = 'Q';
            mark(attacks, row, col, 1);
            fill(row + 1, board, attacks, boards);
            mark(attacks, row, col, -1);
            board[row][col] = '.';
        }
    }
}

fn mark(attacks: &mut [Vec<i8>], row: usize, col: usize, change: i8) {
    let n = attacks.len();
    for (below, counts) in attacks.iter_mut().enumerate().skip(row + 1) {
        let distance = below - row;
        counts[col] += change;
        if col >= distance {
            counts[col - distance] += change;
        }
        if col + distance < n {
            counts[col + distance] += change;
        }
    }
}

fn draw(board: &[Vec<char>]) -> Vec<String> {
    board.iter().map(|cells| cells.iter().collect()).collect()
}
