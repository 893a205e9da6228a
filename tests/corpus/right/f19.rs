use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let n: u32 = text.trim().parse().unwrap();

    let all: u32 = (1 << n) - 1;
    let mut solutions = 0u64;
    // (columns, left diagonals, right diagonals)
    let mut pending = vec![(0u32, 0u32, 0u32)];

    while let Some((cols, left, right)) = pending.pop() {
        if cols == all {
            solutions += 1;
            continue;
        }
        let blocked = cols | left | right;
        for bit in (0..n).map(|i| 1u32 << i) {
            if blocked & bit == 0 {
                pending.push((cols | bit, ((left | bit) << 1) & all, (right | bit) >> 1));
            }
        }
    }

    println!("{solutions}");
}
