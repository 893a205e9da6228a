//! Keeps the work that all builds of one toolchain share, such as a precompiled header.
//!
//! A process of its own makes an entry, so no verdict waits for it. An entry gets its name only
//! once it is whole, so a kill leaves nothing that could be taken for one.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};
use std::{env, io};

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;

use super::build::write_files;
use super::find_tool;
use crate::language::{Language, Preparation, Tool};

/// The binary must answer this argument, and a language's id, by calling [`fill`].
pub const FILL_COMMAND: &str = "fill-cache";
const MOST_ENTRIES: usize = 4;
/// After a failure, so much time passes before the next try.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3_600);

/// The entry for this toolchain. If there is none yet, a process starts to make it.
pub(super) fn entry(language: &Language, tool: &Tool, folder: &Path) -> Option<PathBuf> {
    static STARTED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let path = path_of(language, tool)?;
    if path.is_dir() {
        return Some(path);
    }
    let mut started = STARTED.lock().ok()?;
    if !started.contains(&path) {
        started.push(path);
        let _ = start_filling(language, folder);
    }
    None
}

/// Removes an entry that has turned out not to work.
pub fn discard(language: &Language, tool: &Tool) {
    let _ = path_of(language, tool).map(fs::remove_dir_all);
}

/// Makes the entry for the toolchain of the current folder. No file of the user's takes part.
pub fn fill(language: &Language) -> Result<()> {
    let tool = find_tool(language, Path::new("."))?;
    let (Some(path), Some(prepare)) = (path_of(language, &tool), language.toolchain.preparation)
    else {
        return Ok(());
    };
    let root = path.parent().context("the cache has no folder")?;
    fs::create_dir_all(root)?;
    let lock = File::create(root.join(format!("{}.lock", language.id)))?;
    let unfinished = root.join(format!("{}.unfinished", language.id));
    let failure = root.join(format!("{}.failed", language.id));
    let failed_lately = modified(&failure).elapsed().is_ok_and(|age| age < PAUSE_AFTER_FAILURE);
    if lock.try_lock().is_err() || path.is_dir() || failed_lately {
        return Ok(());
    }

    #[cfg(unix)]
    let _ = rustix::process::nice(19);
    let _ = fs::remove_dir_all(&unfinished);
    let Preparation { files, mut command } = prepare(&tool);
    write_files(&unfinished, &files)?;
    // A compiler that outlives this process keeps the lock, so nobody else writes beside it.
    let succeeded = command.current_dir(&unfinished).stdout(lock.try_clone()?).status()?.success();
    if !succeeded {
        fs::remove_dir_all(&unfinished)?;
        File::create(failure)?;
    }
    ensure!(succeeded, "the preparation failed");
    fs::rename(&unfinished, &path)?;
    remove_oldest_entries(root)
}

fn start_filling(language: &Language, folder: &Path) -> io::Result<()> {
    let mut filler = Command::new(env::current_exe()?);
    filler.args([FILL_COMMAND, language.id]).current_dir(folder);
    filler.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own it is spared the Ctrl-C that ends `judge --watch`.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut filler, 0);
    filler.spawn().map(drop)
}

/// The name changes with the toolchain and with what is asked of it.
fn path_of(language: &Language, tool: &Tool) -> Option<PathBuf> {
    let Preparation { files, command } = language.toolchain.preparation?(tool);
    let mut hasher = DefaultHasher::new();
    (tool, modified(&tool.path), files, command.get_args().collect::<Vec<_>>()).hash(&mut hasher);
    let root = match env::var_os("NQUEENS_CACHE").filter(|folder| !folder.is_empty()) {
        Some(folder) => std::path::absolute(folder).ok()?,
        None => etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("nqueens"),
    };
    Some(root.join(format!("{}-{:016x}.entry", language.id, hasher.finish())))
}

fn remove_oldest_entries(root: &Path) -> Result<()> {
    let paths = fs::read_dir(root)?.flatten().map(|entry| entry.path());
    let mut entries: Vec<PathBuf> =
        paths.filter(|path| path.extension() == Some("entry".as_ref())).collect();
    entries.sort_by_key(|path| modified(path));
    Ok(entries.iter().rev().skip(MOST_ENTRIES).try_for_each(fs::remove_dir_all)?)
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}
