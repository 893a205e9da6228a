//! Finds the user's toolchains. Launchers such as rustup and pyenv must run before confinement.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow, ensure};

use super::{cache, first_lines};
use crate::language::{Language, Tool};

/// An installation may be a home folder, so only these parts of it can be read.
const PARTS: [&str; 8] = ["bin", "conf", "include", "lib", "lib64", "libexec", "ssl", "pyvenv.cfg"];

pub fn find_tool(language: &Language, folder: &Path) -> Result<Tool> {
    let tool = located_once(language, folder)?;
    Ok(Tool { lacks_checks: cache::lacks_checks(language, &tool), ..tool })
}

fn located_once(language: &Language, folder: &Path) -> Result<Tool> {
    static FOUND: Mutex<BTreeMap<(&str, PathBuf), Tool>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (language.id, folder.to_owned());
    if let Some(tool) = found.get(&key) {
        return Ok(tool.clone());
    }
    let (name, install) = (language.name, language.toolchain.install);
    let tool = locate(language, folder).map_err(|reason| {
        let reason = first_lines(&format!("{reason:#}"));
        anyhow!("no working {name} toolchain was found: install {install}\nnote: {reason}")
    })?;
    Ok(found.entry(key).or_insert(tool).clone())
}

fn locate(language: &Language, folder: &Path) -> Result<Tool> {
    let tool = (language.toolchain.locate)(folder)?;
    ensure!(tool.path.is_file(), "there is no {}", tool.path.display());
    Ok(tool)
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
