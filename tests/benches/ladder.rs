//! The ladder from the board scan to the vector counter, as ratios from one run.

mod timing;

use std::hint::black_box;

use nqueens_kata::Solution;
use nqueens_kata::count::{Counter, Engine};
use nqueens_kata::kata::{bitmask, scan};
use timing::fastest;

const CALLS: u32 = 20;

/// Three masks, recursion, no symmetry.
fn textbook(full: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    let mut found = u64::from(columns == full);
    let mut safe = full & !(columns | falling | rising);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe &= safe - 1;
        found += textbook(full, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    found
}

fn main() {
    let boards = bitmask::solve_n_queens(9);
    // Several calls in a row, so that each pays for the state in which it leaves the allocator.
    let repeated =
        |list: &dyn Fn(i32) -> _| (0..CALLS).for_each(|_| drop(black_box(list(black_box(9)))));
    let listing: [&dyn Fn(); 4] = [
        &|| repeated(&scan::solve_n_queens),
        &|| repeated(&Solution::solve_n_queens),
        &|| repeated(&bitmask::solve_n_queens),
        &|| repeated(&|_| boards.clone()),
    ];
    let times = fastest(30, listing).map(|time| time / f64::from(CALLS));
    println!("All boards of n = 9                ms   speed over sets");
    for (name, time) in ["scan", "sets", "bitmask", "allocation alone"].into_iter().zip(times) {
        println!("  {name:<24} {:>10.3} {:>10.1}", time * 1e3, times[1] / time);
    }
    println!("  bitmask takes {:.2} times as long as the allocation alone", times[2] / times[3]);

    let [baseline] = fastest(1, [&|| textbook(black_box((1 << 16) - 1), 0, 0, 0)]);
    println!("\nCount of n = 16, one thread        ms   speed over textbook");
    println!("  {:<24} {:>10.0} {:>10.1}", "textbook", baseline * 1e3, 1.0);
    for (name, engine) in
        [("scalar", Engine::Scalar), ("avx2", Engine::Avx2), ("avx512", Engine::Avx512)]
    {
        if let Err(error) = Counter::new(1).engine(engine).total() {
            println!("  {name:<24} {error}");
            continue;
        }
        let [time] = fastest(15, [&|| Counter::new(16).engine(engine).threads(1).total()]);
        println!("  {name:<24} {:>10.0} {:>10.1}", time * 1e3, baseline / time);
    }

    let on = |threads| move || Counter::new(17).threads(threads).total();
    let [one, two] = fastest(30, [&on(1), &on(2)]);
    println!("\nCount of n = 17: two threads are {:.2} times as fast as one", one / two);
}
