//! The two things that the kernel cannot leave to the compiler: testing lanes, and packing them.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Without its edge columns, a row of up to 18 squares fits in 16 bits.
#[cfg(target_arch = "x86_64")]
pub const LARGEST_NARROW_N: usize = 18;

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

    /// Writes the lanes of `state` that `keep` selects to `fields`, side by side from `at`, and
    /// returns their number. The other places up to `at + W` may get anything.
    ///
    /// # Safety
    ///
    /// `at + W <= N`.
    unsafe fn pack<const N: usize>(
        self,
        state: [[Self::Word; W]; 4],
        keep: u32,
        fields: &mut [[Self::Word; N]; 4],
        at: usize,
    ) -> usize;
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
    unsafe fn pack<const N: usize>(
        self,
        state: [[u32; W]; 4],
        keep: u32,
        fields: &mut [[u32; N]; 4],
        at: usize,
    ) -> usize {
        let mut kept = 0;
        for lane in 0..W {
            for (field, words) in fields.iter_mut().zip(state) {
                // SAFETY: `kept <= lane < W`, and the caller has room for `W`.
                unsafe { *field.get_unchecked_mut(at + kept) = words[lane] };
            }
            kept += (keep >> lane & 1) as usize;
        }
        kept
    }
}
