//! Keeps the work that all builds of one toolchain share, such as a precompiled header.
//!
//! A process of its own makes an entry, so no verdict waits for it. The entry is made in its final
//! place, since Clang remembers paths, and counts only once it has a seal.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Stdio;
use std::time::SystemTime;

use etcetera::BaseStrategy;
use walkdir::WalkDir;

use super::{find_tool, write_file};
use crate::language::{Language, Preparation, Tool};
use crate::prelude::*;

/// The binary must answer this argument, and a language's id, by calling [`fill`].
pub const FILL_COMMAND: &str = "fill-cache";
const FOLDER_VARIABLE: &str = "NQUEENS_CACHE";
const MOST_ENTRIES: usize = 4;
/// This file is written last. It holds the size of the others, which shows when one is lost or cut.
const SEAL: &str = "seal";
/// An entry that could not be made holds only this file.
const FAILURE: &str = "failed";
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(3_600);
/// The sanitizers may be installed later, which leaves the compiler as it is.
const NOTE_HOLDS_FOR: Duration = Duration::from_secs(7 * 24 * 3_600);

/// The entry for this toolchain. If there is none yet, a process starts to make it.
pub(super) fn entry(language: &Language, tool: &Tool, folder: &Path) -> Option<PathBuf> {
    static STARTED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let path = path_of(language, tool)?;
    if is_whole(&path) {
        return Some(path);
    }
    let mut started = STARTED.lock().ok()?;
    if !started.contains(&path) && !is_younger(&path.join(FAILURE), PAUSE_AFTER_FAILURE) {
        started.push(path);
        let _ = start_filling(language, &root()?, folder);
    }
    None
}

/// When the entry was finished, if there is one. Any other judge may remove or replace it.
pub fn sealed_at(language: &Language, tool: &Tool) -> Option<SystemTime> {
    modified(&path_of(language, tool)?.join(SEAL))
}

/// Removes an entry that has turned out not to work.
pub fn discard(language: &Language, tool: &Tool) {
    if let Some(path) = path_of(language, tool).filter(|path| is_whole(path)) {
        remove(&path);
    }
}

/// Makes the entry for the toolchain of the current folder. No file of the user's takes part.
pub fn fill(language: &Language) -> Result<()> {
    let tool = find_tool(language, Path::new("."))?;
    let prepare = language.toolchain.preparation.context("this language has no cache")?;
    let (root, path) = root().zip(path_of(language, &tool)).context("there is no cache folder")?;
    fs::create_dir_all(&root)?;
    let lock = File::create(root.join(format!("{}.lock", language.id)))?;
    if lock.try_lock().is_err() || is_whole(&path) {
        return Ok(());
    }

    #[cfg(unix)]
    let _ = rustix::process::nice(19);
    remove(&path);
    make_room(&root)?;

    let Preparation { files, commands } = prepare(&tool);
    files.iter().try_for_each(|(name, text)| write_file(&path.join(name), text))?;
    for mut command in commands {
        command.current_dir(&path).env("TMPDIR", &path);
        // A compiler that outlives this process keeps the lock, so nobody else writes beside it.
        let status = command.stdout(lock.try_clone()?).status()?;
        if !status.success() {
            remove(&path);
        }
        // A compiler that was killed may well succeed the next time.
        if status.code().is_some_and(|code| code != 0) {
            write_file(&path.join(FAILURE), "")?;
        }
        ensure!(status.success(), "the preparation failed");
    }
    Ok(fs::write(path.join(SEAL), size_of(&path))?)
}

fn start_filling(language: &Language, root: &Path, folder: &Path) -> io::Result<()> {
    let mut filler = Command::new(env::current_exe()?);
    filler.args([FILL_COMMAND, language.id]).current_dir(folder).env(FOLDER_VARIABLE, root);
    filler.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own it is spared the Ctrl-C that ends `judge --watch`.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut filler, 0);
    filler.spawn().map(drop)
}

pub fn root() -> Option<PathBuf> {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty()) {
        return std::path::absolute(folder).ok();
    }
    let system = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(system.cache_dir().join("nqueens"))
}

/// The name changes with the toolchain and with what is asked of it.
fn path_of(language: &Language, tool: &Tool) -> Option<PathBuf> {
    let Preparation { files, commands } = language.toolchain.preparation?(tool);
    let arguments: Vec<_> = commands.iter().flat_map(Command::get_args).collect();
    let name = digest((tool, modified(&tool.path), files, arguments));
    Some(root()?.join(format!("{}-{name}.entry", language.id)))
}

/// Whether this toolchain was found lately to work only without its checks.
pub(super) fn lacks_checks(language: &Language, tool: &Tool) -> bool {
    note_on(language, tool).is_some_and(|note| is_younger(&note, NOTE_HOLDS_FOR))
}

pub fn note_lack_of_checks(language: &Language, tool: &Tool) {
    let about = tool.path.display().to_string();
    let _ = note_on(language, tool).map(|note| write_file(&note, &about));
}

fn note_on(language: &Language, tool: &Tool) -> Option<PathBuf> {
    let name = digest((&tool.path, tool.version, modified(&tool.path)));
    Some(root()?.join(format!("{}-{name}.unchecked", language.id)))
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn is_whole(entry: &Path) -> bool {
    fs::read_to_string(entry.join(SEAL)).is_ok_and(|size| size == size_of(entry))
}

fn is_younger(file: &Path, age: Duration) -> bool {
    modified(file).is_some_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed < age))
}

/// In bytes, as the seal has it.
fn size_of(entry: &Path) -> String {
    let all = WalkDir::new(entry).into_iter().flatten();
    let files = all.filter(|file| file.file_type().is_file() && file.file_name() != SEAL);
    files.flat_map(|file| file.metadata()).map(|file| file.len()).sum::<u64>().to_string()
}

/// Removes the oldest entries, finished or not, until one more fits.
fn make_room(root: &Path) -> io::Result<()> {
    let paths = fs::read_dir(root)?.flatten().map(|entry| entry.path());
    let entries = paths.filter(|path| path.extension() == Some("entry".as_ref()));
    let newest_first = entries.sorted_by_cached_key(|path| modified(path)).rev();
    newest_first.skip(MOST_ENTRIES - 1).for_each(|path| remove(&path));
    Ok(())
}

/// The seal goes first, so that a build which misses a file can tell why.
fn remove(entry: &Path) {
    let _ = fs::remove_file(entry.join(SEAL));
    let _ = fs::remove_dir_all(entry);
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
