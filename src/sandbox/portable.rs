//! Systems other than Linux: the clock and output limits hold, and nothing is confined.

use std::process::Command;

use anyhow::Result;

use super::{Role, Sandbox, Usage};

pub fn confinement_gap() -> Option<&'static str> {
    Some("only Linux can confine a program, or measure its CPU time and memory")
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn confine(command: &mut Command, _: &Sandbox) -> Result<()> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    Ok(())
}

pub fn start_keeper() {}

pub fn keep_watch() {}

pub(super) fn usage(_: u32, _: Role) -> Usage {
    Usage::default()
}
