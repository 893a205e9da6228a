//! The lanes of AVX-512. Arrays and vectors of one size are transmuted freely: both are plain
//! integers, for which every bit pattern is valid.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::borders::Row;
use super::kernel;
use super::kernel::{LARGEST_NARROW_N, Lanes};

#[derive(Clone, Copy)]
pub struct Avx512(());

/// The extensions that pack 16-bit lanes. The first CPUs with AVX-512 lack them.
#[derive(Clone, Copy)]
struct Vbmi2(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt"))
            .then_some(Self(()))
    }

    fn vbmi2(self) -> Option<Vbmi2> {
        (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi2"))
            .then_some(Vbmi2(()))
    }

    pub fn count(self, rows: &[Row], n: usize) -> u64 {
        #[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
        fn narrow(lanes: Vbmi2, rows: &[Row]) -> u64 {
            kernel::count(lanes, rows)
        }
        #[target_feature(enable = "avx512f,popcnt")]
        fn wide(lanes: Avx512, rows: &[Row]) -> u64 {
            kernel::count(lanes, rows)
        }
        // SAFETY: the lanes that each function takes exist only where its features were found.
        unsafe {
            match self.vbmi2() {
                Some(lanes) if n <= LARGEST_NARROW_N => narrow(lanes, rows),
                _ => wide(self, rows),
            }
        }
    }
}

macro_rules! lanes {
    ($proof:ty: [$word:ty; $w:literal], $test:ident, $compress:ident, $permute:ident) => {
        impl Lanes<$w> for $proof {
            type Word = $word;

            #[inline(always)]
            fn nonzero(self, words: [$word; $w]) -> u32 {
                // SAFETY: `self` proves the instruction.
                unsafe {
                    let words = transmute::<[$word; $w], __m512i>(words);
                    $test(words, words).into()
                }
            }

            #[inline(always)]
            unsafe fn pack(self, state: [[$word; $w]; 4], keep: u32, to: [*mut $word; 4]) -> u32 {
                // SAFETY: `self` proves the instructions, and the caller has room for each store.
                unsafe {
                    // One compressed index and four permutes cost less than four compressions.
                    let lanes = transmute::<[$word; $w], __m512i>(from_fn(|lane| lane as $word));
                    let order = $compress(lanes, keep as _, lanes);
                    let state = transmute::<[[$word; $w]; 4], [__m512i; 4]>(state);
                    for (field, words) in to.into_iter().zip(state) {
                        _mm512_storeu_si512(field.cast(), $permute(order, words));
                    }
                }
                keep.count_ones()
            }
        }
    };
}
lanes!(Avx512: [u32; 16], _mm512_test_epi32_mask, _mm512_mask_compress_epi32, _mm512_permutexvar_epi32);
lanes!(Vbmi2: [u16; 32], _mm512_test_epi16_mask, _mm512_mask_compress_epi16, _mm512_permutexvar_epi16);
