impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        todo!("return every board for n = {n}")
    }
}
