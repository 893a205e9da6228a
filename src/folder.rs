//! Writes a set of files into a folder that has none.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

pub fn fill_new(root: &Path, files: Vec<(impl AsRef<Path>, String)>) -> Result<()> {
    fs::create_dir_all(root)?;
    let is_empty = fs::read_dir(root)?.next().is_none();
    ensure!(is_empty, "it has files already, and nothing is overwritten: name a new folder");
    for (name, text) in files {
        let path = root.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)?;
    }
    Ok(())
}
