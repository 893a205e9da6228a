pub struct Solution;

impl Solution {
    pub fn place_queens(n: i32) -> Vec<i32> {
        // These are the only sizes with no solution.
        if n == 2 || n == 3 {
            return Vec::new();
        }

        // The construction counts columns from one: the even ones first, then the odd ones.
        let mut evens: Vec<i32> = (2..=n).step_by(2).collect();
        let mut odds: Vec<i32> = (1..=n).step_by(2).collect();

        // For these two remainders, the plain order puts two queens on one diagonal.
        if n % 6 == 2 {
            // The odd columns become 3, 1, 7, 9, ..., 5.
            odds.swap(0, 1);
            odds[2..].rotate_left(1);
        } else if n % 6 == 3 {
            // The columns become 4, 6, ..., 2 and 5, 7, ..., 1, 3.
            evens.rotate_left(1);
            odds.rotate_left(2);
        }

        evens.iter().chain(&odds).map(|&col| col - 1).collect()
    }
}
