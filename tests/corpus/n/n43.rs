use std::io;

fn is_free(board: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
    let n = board.len();
    for up in 1..row {
        let line = &board[row - up];
        if line[col] == 'Q' {
            return false;
        }
        if col >= up && line[col - up] == 'Q' {
            return false;
        }
        if col + up < n && line[col + up] == 'Q' {
            return false;
        }
    }
    true
}

fn solve(board: &mut Vec<Vec<char>>, row: usize) {
    let n = board.len();
    if row == n {
        for line in board.iter() {
            println!("{}", line.iter().collect::<String>());
        }
        println!();
        return;
    }
    for col in 0..n {
        if is_free(board, row, col) {
            board[row][col] = 'Q';
            solve(board, row + 1);
            board[row][col] = '.';
        }
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_line(&mut input).expect("failed to read");
    let n: usize = input.trim().parse().expect("not a number");
    let mut board = vec![vec!['.'; n]; n];
    solve(&mut board, 0);
}
