//! The public library, used as another crate uses it.

mod assertion;
mod checker;
mod counter;
mod diagnosis;
mod shipped;

#[path = "../fixtures/by_rule.rs"]
mod by_rule;
#[path = "../fixtures/failure.rs"]
mod failure;
#[path = "../fixtures/flags.rs"]
mod flags;
#[path = "../fixtures/scanning.rs"]
mod scanning;
#[path = "../fixtures/stack.rs"]
mod stack;
#[path = "../fixtures/tempting_repair.rs"]
mod tempting_repair;
