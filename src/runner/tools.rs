//! Finds the user's toolchains. Launchers such as rustup and pyenv must run before confinement.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail};

use super::{cache, first_lines};
use crate::language::{Language, Tool};

/// An installation may be a home folder, so only these parts of it can be read.
const PARTS: [&str; 8] = ["bin", "conf", "include", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg"];

pub fn find_tool(language: &Language, folder: &Path) -> Result<Tool> {
    static FOUND: Mutex<BTreeMap<(&str, PathBuf), Tool>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let tool = match found.entry((language.id, folder.to_owned())) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(locate(language, folder)?).clone(),
    };
    Ok(Tool { lacks_checks: cache::lacks_checks(language, &tool), ..tool })
}

fn locate(language: &Language, folder: &Path) -> Result<Tool> {
    let reason = match (language.toolchain.locate)(folder) {
        Ok(tool) if tool.path.is_file() => return Ok(tool),
        Ok(tool) => format!("there is no {}", tool.path.display()),
        Err(error) => first_lines(&format!("{error:#}")),
    };
    let (name, install) = (language.name, language.toolchain.install);
    bail!("no working {name} toolchain was found: install {install}\nnote: {reason}")
}

/// What a compiler or a program of this toolchain needs to read.
pub fn readable_paths(tool: &Tool) -> Vec<PathBuf> {
    let mut paths = vec![tool.path.clone()];
    for prefix in &tool.prefixes {
        paths.extend(PARTS.map(|part| prefix.join(part)));
        // A compiler with a system of its own, as conda's has, keeps it under the target's name.
        let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
        let targets =
            entries.filter(|entry| entry.file_name().to_string_lossy().ends_with("-linux-gnu"));
        paths.extend(targets.map(|entry| entry.path()));
    }
    paths
}
