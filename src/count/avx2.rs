//! The lanes of AVX2. Arrays and vectors of one size are transmuted freely: both are plain
//! integers, for which every bit pattern is valid.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::borders::Row;
use super::kernel;
use super::kernel::{LARGEST_NARROW_N, Lanes};

/// For each mask of eight lanes, the indices of its set bits: first plain, then as the pairs of
/// byte indices that 16-bit lanes need.
static ORDERS: ([[u32; 8]; 256], [[u16; 8]; 256]) = {
    let (mut words, mut bytes) = ([[0; 8]; 256], [[0; 8]; 256]);
    let mut entry = 0;
    while entry < 256 * 8 {
        let (mask, lane): (usize, usize) = (entry / 8, entry % 8);
        let place = (mask % (1 << lane)).count_ones() as usize;
        // A lane whose bit is clear is written too, but the next set bit overwrites it.
        words[mask][place] = lane as u32;
        bytes[mask][place] = u16::from_le_bytes([2 * lane as u8, 2 * lane as u8 + 1]);
        entry += 1;
    }
    (words, bytes)
};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    pub fn count(self, rows: &[Row], n: usize) -> u64 {
        #[target_feature(enable = "avx2,popcnt")]
        fn count(lanes: Avx2, rows: &[Row], n: usize) -> u64 {
            if n <= LARGEST_NARROW_N {
                kernel::count::<_, 16>(lanes, rows)
            } else {
                kernel::count::<_, 8>(lanes, rows)
            }
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { count(self, rows, n) }
    }
}

impl Lanes<8> for Avx2 {
    type Word = u32;

    #[inline(always)]
    fn nonzero(self, words: [u32; 8]) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let zero =
                _mm256_cmpeq_epi32(transmute::<[u32; 8], __m256i>(words), _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32 ^ 0xff
        }
    }

    #[inline(always)]
    unsafe fn pack(self, state: [[u32; 8]; 4], keep: u32, to: [*mut u32; 4]) -> u32 {
        // SAFETY: `self` proves AVX2, and the caller has room for the 8 words of each store.
        unsafe {
            let order = transmute::<[u32; 8], __m256i>(ORDERS.0[keep as u8 as usize]);
            let state = transmute::<[[u32; 8]; 4], [__m256i; 4]>(state);
            for (field, words) in to.into_iter().zip(state) {
                _mm256_storeu_si256(field.cast(), _mm256_permutevar8x32_epi32(words, order));
            }
        }
        keep.count_ones()
    }
}

/// AVX2 shuffles 16-bit lanes only within each half of a vector. So each half has a mask of its
/// own: the low half in byte 0 of the `u32`, and the high half in byte 2.
impl Lanes<16> for Avx2 {
    type Word = u16;

    #[inline(always)]
    fn nonzero(self, words: [u16; 16]) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let zero =
                _mm256_cmpeq_epi16(transmute::<[u16; 16], __m256i>(words), _mm256_setzero_si256());
            !_mm256_movemask_epi8(_mm256_packs_epi16(zero, _mm256_set1_epi16(-1))) as u32
        }
    }

    #[inline(always)]
    unsafe fn pack(self, state: [[u16; 16]; 4], keep: u32, to: [*mut u16; 4]) -> u32 {
        let [low, _, high, _] = keep.to_le_bytes();
        let orders = [low, high].map(|half| ORDERS.1[half as usize]);
        // SAFETY: `self` proves AVX2. The two stores of 8 words end within the caller's 16.
        unsafe {
            let order = transmute::<[[u16; 8]; 2], __m256i>(orders);
            let state = transmute::<[[u16; 16]; 4], [__m256i; 4]>(state);
            for (field, words) in to.into_iter().zip(state) {
                let packed = _mm256_shuffle_epi8(words, order);
                let second_half = field.add(low.count_ones() as usize);
                _mm_storeu_si128(field.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(second_half.cast(), _mm256_extracti128_si256::<1>(packed));
            }
        }
        keep.count_ones()
    }
}
