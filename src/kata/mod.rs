//! The solutions to read. Each file stands alone and can be handed to `nqueens judge`.
//!
//! Start with [`sets`]. [`scan`] drops the markers and looks at the board instead, and
//! [`bitmask`] answers "now make it fast".

pub mod bitmask;
pub mod scan;
pub mod sets;
