//! The search inside one border, for any number of lanes.
//!
//! A recursive search mispredicts a branch at nearly every node. This one keeps a buffer of
//! states for each row, and advances a whole batch of them without a branch.

use std::array::from_fn;

use super::borders::Row;
use super::lanes::{Lanes, Word};

/// How many states a pass takes. A multiple of every number of lanes.
const BATCH: usize = 256;
/// A buffer is added to only while it holds less than a batch, and then gains at most a batch.
/// The last 32 places are there because a store always writes a whole vector.
const CAPACITY: usize = 2 * BATCH + 32;

/// The states of one row, an array for each field: free columns, two diagonals, untried squares.
#[derive(Clone)]
struct Buffer<T> {
    fields: [[T; CAPACITY]; 4],
    len: usize,
}

/// The number of ways to fill `rows`. It is inlined so that it uses its caller's instruction set.
#[inline(always)]
pub fn count<L: Lanes<W>, const W: usize>(lanes: L, rows: &[Row]) -> u64 {
    let last = match rows {
        [] => return 1,
        [only] => return only.open.count_ones().into(),
        _ => rows.len() - 2,
    };
    let mut buffers = vec![Buffer { fields: [[L::Word::of(0); CAPACITY]; 4], len: 0 }; last + 2];
    buffers[0].fields[0][0] = L::Word::of(u32::MAX);
    buffers[0].fields[3][0] = L::Word::of(rows[0].open);
    buffers[0].len = usize::from(rows[0].open != 0);

    // Every row above `top` is finished, and every row below `level` holds less than a batch.
    let (mut total, mut top, mut level) = (0, 0, 0);
    while top <= last {
        let (parents, children) = buffers.split_at_mut(level + 1);
        total += match level == last {
            true => {
                pass::<L, W, true>(lanes, &mut parents[level], &mut children[0], &rows[level..])
            }
            false => {
                pass::<L, W, false>(lanes, &mut parents[level], &mut children[0], &rows[level..])
            }
        };
        level = (top + 1..=level + 1).rfind(|&deeper| buffers[deeper].len >= BATCH).unwrap_or(top);
        if level == top && buffers[top].len == 0 {
            top += 1;
            level = top;
        }
    }
    total
}

/// Each of the newest `BATCH` parents places its lowest untried queen.
/// With `LAST`, one row remains after that, and the result is the number of boards finished.
#[inline(always)]
#[allow(unsafe_code)]
fn pass<L: Lanes<W>, const W: usize, const LAST: bool>(
    lanes: L,
    parents: &mut Buffer<L::Word>,
    children: &mut Buffer<L::Word>,
    rows: &[Row],
) -> u64 {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    assert!(end <= CAPACITY - W && children.len <= CAPACITY - W - BATCH && BATCH.is_multiple_of(W));
    // Lanes past the end get no free column and no untried square, so they yield no state.
    for field in [0, 3] {
        parents.fields[field][end..end + W].fill(L::Word::of(0));
    }
    let (next, after) = (rows[1], rows[if LAST { 1 } else { 2 }]);
    let (gap, open_next, open_after) =
        (rows[0].gap, L::Word::of(next.open), L::Word::of(after.open));

    let (mut read, mut kept, mut born, mut finished) = (start, start, children.len, 0);
    while read < end {
        let [free, falling, rising, untried]: [[_; W]; 4] =
            from_fn(|field| from_fn(|lane| parents.fields[field][read..][..W][lane]));
        // `array::map` is not inlined at 32 lanes, and would make the count three times as slow.
        let rest: [_; W] = from_fn(|i| untried[i].without_lowest_bit());
        // SAFETY: `kept <= read < end`, and `end + W` fits. Only read states are overwritten.
        kept += unsafe {
            lanes.pack(
                [free, falling, rising, rest],
                lanes.nonzero(rest),
                &mut parents.fields,
                kept,
            )
        };
        read += W;

        let queen: [_; W] = from_fn(|i| untried[i] ^ rest[i]);
        let free: [_; W] = from_fn(|i| free[i] ^ queen[i]);
        let falling: [_; W] = from_fn(|i| (falling[i] | queen[i]) << gap);
        let rising: [_; W] = from_fn(|i| (rising[i] | queen[i]) >> gap);
        let untried: [_; W] = from_fn(|i| free[i] & open_next & !(falling[i] | rising[i]));
        if LAST {
            // One column is left, so an open square is exactly one board.
            finished += u64::from(lanes.nonzero(untried).count_ones());
            continue;
        }
        // A child is kept only if both of the next two rows have an open square.
        let beyond =
            |i: usize| free[i] & open_after & !(falling[i] << next.gap | rising[i] >> next.gap);
        let alive = lanes.nonzero(from_fn(|i| untried[i].min(beyond(i))));
        // SAFETY: `born` grows by at most the `BATCH` states read, and that much plus `W` fits.
        born += unsafe {
            lanes.pack([free, falling, rising, untried], alive, &mut children.fields, born)
        };
    }
    (parents.len, children.len) = (kept, born);
    finished
}
