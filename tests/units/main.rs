//! Tests of the crate's private parts, which start no toolchain.
//!
//! As a test program of their own, they run after the kata's.

#[path = "../../src/lib.rs"]
#[allow(unused_imports, reason = "the library's own build checks these")]
#[cfg_attr(feature = "cli", allow(dead_code, reason = "without it, the library allows this"))]
mod src;

// This makes `crate::checker` and the like mean what they mean in the library.
use src::*;

mod answers;
#[cfg(feature = "cli")]
mod any_edit;
#[cfg(feature = "cli")]
mod arbitrary;
#[cfg(feature = "cli")]
mod documents;
#[cfg(feature = "cli")]
mod edits;
#[cfg(feature = "cli")]
mod entries;
#[cfg(feature = "cli")]
mod ideas;
#[cfg(feature = "cli")]
mod journal;
mod lanes;
#[cfg(feature = "cli")]
mod layers;
#[cfg(feature = "cli")]
mod layouts;
#[cfg(feature = "cli")]
mod lessons;
#[cfg(feature = "cli")]
mod line_numbers;
#[cfg(feature = "cli")]
mod literals;
mod model_search;
#[cfg(feature = "cli")]
mod pasted;
mod patterns;
mod placements;
#[cfg(feature = "cli")]
mod prefixes;
#[cfg(feature = "cli")]
mod printed;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod proc;
#[cfg(feature = "cli")]
#[path = "../fixtures/programs.rs"]
mod programs;
#[cfg(feature = "cli")]
mod records;
#[cfg(feature = "cli")]
mod replies;
#[cfg(feature = "cli")]
mod rules;
#[cfg(feature = "cli")]
#[path = "../fixtures/shapes.rs"]
mod shapes;
#[cfg(feature = "cli")]
mod sheets;
#[cfg(feature = "cli")]
#[path = "../fixtures/slips.rs"]
mod slips;
#[cfg(feature = "cli")]
mod workspaces;
