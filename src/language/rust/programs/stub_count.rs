// LeetCode declares this for you: there, paste only the `impl` block.
pub struct Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        todo!("return the number of boards for n = {n}")
    }
}
