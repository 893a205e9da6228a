//! Finds the user's toolchains. Launchers such as rustup and pyenv must run before confinement.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use super::lang::Language;

/// Not the whole prefix: it may be a home folder.
const FOLDERS: [&str; 6] = ["bin", "conf", "include", "lib", "lib64", "libexec"];

#[derive(Clone)]
pub struct Toolchain {
    pub tool: PathBuf,
    pub folders: Vec<PathBuf>,
}

pub fn find(language: &Language) -> Result<Toolchain> {
    static FOUND: Mutex<BTreeMap<&str, Option<Toolchain>>> = Mutex::new(BTreeMap::new());
    let locate = || {
        let mut tool = (language.locate)().filter(|tool| tool.is_file())?;
        // Windows spells a canonical path in a way that many tools refuse.
        if cfg!(unix) {
            tool = tool.canonicalize().ok()?;
        }
        let prefix = tool.parent()?.parent()?;
        let folders =
            FOLDERS.iter().map(|folder| prefix.join(folder)).chain([tool.clone()]).collect();
        Some(Toolchain { tool, folders })
    };
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let toolchain = found.entry(language.id).or_insert_with(locate).clone();
    toolchain.with_context(|| {
        format!("no {} toolchain was found: install {}", language.id, language.toolchain)
    })
}

/// What a toolchain prints about itself, standard output first.
pub fn ask(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(which::which(program).ok()?);
    // A folder of other people's files could hold a settings file that redirects a launcher.
    command.args(arguments).current_dir(Path::new("/")).stdin(Stdio::null());
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}
