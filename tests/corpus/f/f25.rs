use std::io;

fn diagonal_free(perm: &[i32], k: usize) -> bool {
    (0..k).all(|i| (perm[i] - perm[k]).abs() != (k - i) as i32)
}

// permutes the columns in place, pruning on diagonals
fn count(perm: &mut Vec<i32>, k: usize) -> u64 {
    if k == perm.len() {
        return 1;
    }
    let mut total = 0;
    for i in k..perm.len() {
        perm.swap(k, i);
        if diagonal_free(perm, k) {
            total = count(perm, k + 1);
        }
        perm.swap(k, i);
    }
    total
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("failed to read");
    let n: i32 = line.trim().parse().expect("not a number");
    let mut perm: Vec<i32> = (0..n).collect();
    println!("{}", count(&mut perm, 0));
}
