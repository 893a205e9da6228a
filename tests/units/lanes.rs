//! The counter's kernel at widths that small boards do not reach.

use std::io::{self, Write};

use crate::count::borders::{self, Border};
use crate::count::kernel;
use crate::count::kernel::{Lanes, Portable};

fn assert_counts_right<L: Lanes<W>, const W: usize>(lanes: L) {
    let share = |border: &Border| border.weight * kernel::count(lanes, &border.rows(12));
    assert_eq!(borders::all(12).iter().map(share).sum::<u64>(), 14_200);
}

/// The AVX-512 engine has 32 lanes. This tests that width on CPUs without AVX-512 too.
#[test]
fn the_kernel_counts_right_with_32_lanes() {
    assert_counts_right::<_, 32>(Portable);
}

/// The engines use 32-bit words only from n = 19, which takes too long for a test.
#[test]
fn wide_words_count_right() {
    // The test runner would capture `eprintln!`, and nobody would see the skip.
    let skip = |needs: &str| {
        writeln!(io::stderr(), "SKIPPED a test of wide words: this CPU lacks {needs}").unwrap();
    };
    #[cfg(target_arch = "x86_64")]
    {
        match crate::count::avx2::Avx2::detect() {
            Some(lanes) => assert_counts_right::<_, 8>(lanes),
            None => skip("AVX2"),
        }
        match crate::count::avx512::Avx512::detect() {
            Some(lanes) => assert_counts_right(lanes),
            None => skip("AVX-512"),
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    skip("AVX2 and AVX-512");
}
