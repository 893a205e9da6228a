impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut answers = Vec::new();
        Self::extend(&mut vec![vec!['.'; n]; n], 0, &mut answers);
        answers
    }

    fn extend(board: &mut Vec<Vec<char>>, level: usize, answers: &mut Vec<Vec<String>>) {
        if level == board.len() {
            answers.push(board.iter().map(String::from_iter).collect());
            return;
        }
        for choice in 0..board.len() {
            let (row, col) = (choice, level);
            if Self::is_safe(board, row, col) {
                board[row][col] = 'Q';
                Self::extend(board, level + 1, answers);
                board[row][col] = '.';
            }
        }
    }

    fn is_safe(board: &[Vec<char>], row: usize, col: usize) -> bool {
        let queen = |(r, c): (usize, usize)| board[r][c] == 'Q';
        let straight = (0..col).any(|c| queen((row, c)));
        let upward = (0..row).rev().zip((0..col).rev()).any(queen);
        let downward = (row + 1..board.len()).zip((0..col).rev()).any(queen);
        !(straight || upward || downward)
    }
}
