//! The search inside one border, for any number of lanes.
//!
//! A recursive search mispredicts a branch at nearly every node. This one keeps a buffer of
//! states for each row, and advances a whole batch of them without a branch.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::borders::Row;

/// How many states a pass takes. A multiple of every number of lanes.
const BATCH: usize = 256;
/// A buffer is added to only while it holds less than a batch, and then gains at most a batch.
/// The last 32 places are there because a store always writes a whole vector.
const CAPACITY: usize = 2 * BATCH + 32;
/// Without its edge columns, a row of up to 18 squares fits in 16 bits.
#[cfg(target_arch = "x86_64")]
pub const LARGEST_NARROW_N: usize = 18;

/// The states of one row, an array for each field: free columns, two diagonals, untried squares.
#[derive(Clone)]
struct Buffer<T> {
    fields: [[T; CAPACITY]; 4],
    len: usize,
}

impl<T> Buffer<T> {
    /// Where each field has the state of this number.
    #[inline(always)]
    fn at(&mut self, state: usize) -> [*mut T; 4] {
        self.fields.each_mut().map(|field| field.as_mut_ptr().wrapping_add(state))
    }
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
        let (above, below) = buffers.split_at_mut(level + 1);
        let (parents, children) = (&mut above[level], &mut below[0]);
        total += match level == last {
            true => pass::<L, W, true>(lanes, parents, children, &rows[level..]),
            false => pass::<L, W, false>(lanes, parents, children, &rows[level..]),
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
        let state = [free, falling, rising, rest];
        // SAFETY: `kept <= read < end`, and `end + W` fits. Only read states are overwritten.
        kept += unsafe { lanes.pack(state, lanes.nonzero(rest), parents.at(kept)) } as usize;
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
        let state = [free, falling, rising, untried];
        // SAFETY: `born` grows by at most the `BATCH` states read, and that much plus `W` fits.
        born += unsafe { lanes.pack(state, alive, children.at(born)) } as usize;
    }
    (parents.len, children.len) = (kept, born);
    finished
}

/// A row of the board as bits.
pub trait Word:
    Copy
    + Ord
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn of(bits: u32) -> Self;
    fn without_lowest_bit(self) -> Self;
}

macro_rules! words {
    ($($word:ty)*) => {$(
        impl Word for $word {
            fn of(bits: u32) -> Self {
                bits as Self
            }

            fn without_lowest_bit(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
words!(u16 u32);

/// `W` lanes. A value of this type is the proof that the CPU has the instructions for them.
#[allow(unsafe_code)]
pub trait Lanes<const W: usize>: Copy {
    type Word: Word;

    /// A mask with one bit set for each lane that is not zero.
    fn nonzero(self, words: [Self::Word; W]) -> u32;

    /// Writes the lanes of `state` that `keep` selects side by side, each field at its own pointer,
    /// and returns their number. The other places up to `W` may get anything.
    ///
    /// # Safety
    ///
    /// Each pointer has room for `W` words.
    unsafe fn pack(self, state: [[Self::Word; W]; 4], keep: u32, to: [*mut Self::Word; 4]) -> u32;
}

/// Plain Rust for any CPU. One lane is the scalar engine.
#[derive(Clone, Copy)]
pub struct Portable;

#[allow(unsafe_code)]
impl<const W: usize> Lanes<W> for Portable {
    type Word = u32;

    #[inline(always)]
    fn nonzero(self, words: [u32; W]) -> u32 {
        (0..W).map(|lane| u32::from(words[lane] != 0) << lane).sum()
    }

    #[inline(always)]
    unsafe fn pack(self, state: [[u32; W]; 4], keep: u32, to: [*mut u32; 4]) -> u32 {
        let mut kept = 0;
        for lane in 0..W {
            for (field, words) in to.into_iter().zip(state) {
                // SAFETY: `kept <= lane < W`, and the caller has room for `W`.
                unsafe { field.add(kept as usize).write(words[lane]) };
            }
            kept += keep >> lane & 1;
        }
        kept
    }
}
