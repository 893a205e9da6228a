//! Values in, text or JSON out. Nothing here runs a program.

pub mod drill;
pub mod editor;
pub mod evidence;
pub mod json;
pub mod listing;
pub mod marks;
pub mod practice;
pub mod step;
pub mod suspects;
pub mod table;
pub mod text;
pub mod topics;
pub mod trace;
pub mod verdict;
