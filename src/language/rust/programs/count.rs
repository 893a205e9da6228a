pub struct Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let full = (1 << n) - 1;
        fill(full, 0, 0, 0)
    }
}

// Each mask has a one for every square of this row that is attacked along its lines.
fn fill(full: i32, columns: i32, diagonals: i32, anti_diagonals: i32) -> i32 {
    if columns == full {
        return 1;
    }
    let mut total = 0;
    let mut free = full & !(columns | diagonals | anti_diagonals);
    while free != 0 {
        // A number and its negative share only their lowest set bit.
        let bit = free & -free;
        free ^= bit;
        // A diagonal attack moves one column sideways with each row.
        total += fill(full, columns | bit, (diagonals | bit) << 1, (anti_diagonals | bit) >> 1);
    }
    total
}
