use std::io;

fn is_safe(queens: &[usize], col: usize) -> bool {
    let row = queens.len();
    queens
        .iter()
        .enumerate()
        .all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
}

fn solve(n: usize, queens: &mut Vec<usize>) -> u32 {
    if queens.len() == n {
        for &q in queens.iter() {
            let cells: Vec<&str> = (0..n).map(|c| if c == q { "Q" } else { "." }).collect();
            println!("{}", cells.join(" "));
        }
        println!();
        return 1;
    }
    let mut total = 0;
    for col in 0..n {
        if is_safe(queens, col) {
            queens.push(col);
            total += solve(n, queens);
            queens.pop();
        }
    }
    total
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).expect("failed to read");
    let n: usize = line.trim().parse().expect("not a number");
    let total = solve(n, &mut Vec::new());
    println!("{} solutions", total);
}
