//! The code that a wrong step depends on, the likeliest mistake first. Nothing here runs anything.

mod choice;
mod result;
mod safety;

use crate::syntax::{Kind, Node};
pub use choice::{GOES_ON, suspect_early_end, suspect_loop, suspect_sieve, suspect_step_back};
pub use result::{Loss, copied_parameter, recording_in, suspect_result};
pub use safety::{SCAN, suspect_clearing, suspect_skipped_undo, suspect_test, suspect_undo};

/// The statements in this code that hold no others.
fn plain_statements(code: Node<'_>) -> impl DoubleEndedIterator<Item = Node<'_>> {
    let defines_function = |one: &Node| one.is_declaration() && one.has(Kind::Block);
    let simple = code.descendants().filter(|one| one.is_statement() && one.is_simple());
    simple.filter(move |one| !defines_function(one))
}
