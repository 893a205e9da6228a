// LeetCode declares this for you: there, paste only the `impl` block.
pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        todo!("return every board for n = {n}")
    }
}
