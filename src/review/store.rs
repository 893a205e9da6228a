//! Made drills are kept under their ids, so that they are quick to answer and never change.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::{Drill, course};
use crate::{folder, progress};

/// A drill of the course, or one that was kept. A damaged file counts as absent.
pub fn find(id: &str) -> Option<Drill> {
    let is_file_name = id.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
    let kept = || {
        let path = folder().ok().filter(|_| is_file_name)?.join(format!("{id}.json"));
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    };
    course::DRILLS.iter().find(|drill| drill.id == id).cloned().or_else(kept)
}

pub fn keep(drill: &Drill) -> Result<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    Ok(folder::replace(&folder.join(format!("{}.json", drill.id)), serde_json::to_vec(drill)?)?)
}

fn folder() -> Result<PathBuf> {
    Ok(progress::home()?.join("drills"))
}
