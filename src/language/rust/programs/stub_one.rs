// LeetCode declares this for you: there, paste only the `impl` block.
pub struct Solution;

impl Solution {
    pub fn place_queens(n: i32) -> Vec<i32> {
        todo!("return one column for each row, for n = {n}")
    }
}
