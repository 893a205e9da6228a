//! `nqueens review pack`

use super::Filter;
use super::make::Supply;
use crate::cli::render::{Text, name_of};
use crate::cli::{number_in, parallel};
use crate::prelude::*;
use crate::review::make::make;
use crate::review::{Drill, DrillKind, Pack, READABLE_KEY, Recipe, course, shuffle};
use crate::{folder, sandbox};

/// Write drills for a class, with instructions and an answer sheet
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  nqueens review pack week-1 --count 8 --lang java --key week-1.json"
)]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// How many drills
    #[arg(long, value_name = "K", value_parser = number_in(1..=1_000))]
    count: usize,
    /// Write the key to this file, outside the folder, for `review mark` to read
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The same seed gives the same drills, to anyone who guesses it. Without one, they are fresh
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    filter: Filter,
    /// What to review [default: file]
    #[arg(long)]
    kind: Option<DrillKind>,
}

pub fn run(text: &mut Text, args: &Args) -> Result<()> {
    let dir = name_of(&args.dir);
    // Making drills takes a while, so the paths are tried first.
    let is_taken =
        fs::read_dir(&args.dir).map_or(args.dir.exists(), |mut files| files.next().is_some());
    ensure!(!is_taken, "{dir} has files already, and nothing is overwritten: name a new folder");
    args.key.iter().try_for_each(|key| ensure_apart(key, &args.dir))?;

    let mut random = Rng::with_seed(args.seed.unwrap_or_else(|| fastrand::u64(..)));
    let fixed = course::drills(args.filter.lang, args.filter.level);
    // Anyone can look a fixed drill up, so those serve only where the key is handed out anyway.
    let is_self_study = args.key.is_none() && args.kind.is_none() && args.seed.is_some();
    let pack = if is_self_study && !fixed.is_empty() {
        Pack::with_ids(draw_fixed(&mut random, fixed, args.count)?)
    } else {
        Pack::without_ids(make_new(&mut random, args)?)
    };

    let mut files = pack.handout();
    match &args.key {
        Some(key) => folder::write_new(key, serde_json::to_string_pretty(&pack)? + "\n")
            .with_context(|| format!("cannot write {}", name_of(key)))?,
        None => files.push((READABLE_KEY.into(), pack.readable_key())),
    }
    let remove_key = |_: &_| args.key.iter().for_each(|key| drop(fs::remove_file(key)));
    let filled = folder::fill_new(&args.dir, &files).inspect_err(remove_key);
    filled.with_context(|| format!("cannot make {dir}"))?;

    text.line(format!("Wrote {} and a worksheet to {dir}.", counted(args.count, "drill")));
    if let Some(key) = args.key.as_deref().map(name_of) {
        let command = format!("nqueens review mark --key {key} HANDINS");
        text.line(format!("Hand the folder out, and keep {key}. Then: {command}"));
    } else {
        let advice = "For one to mark, add --key FILE.";
        text.line(format!("Take out {READABLE_KEY} before you hand the folder round. {advice}"));
    }
    Ok(())
}

fn ensure_apart(key: &Path, dir: &Path) -> Result<()> {
    let name = name_of(key);
    let is_new = key.symlink_metadata().is_err();
    ensure!(is_new, "{name} exists, and nothing is overwritten: name a new file");
    let is_inside = resolved(key)?.starts_with(resolved(dir)?);
    ensure!(!is_inside, "{name} would be handed out: put it outside the folder");
    Ok(())
}

/// The path without links and `..`, though its end may not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for part in &std::path::absolute(path)? {
        if part == ".." {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    Ok(resolved)
}

fn draw_fixed(random: &mut Rng, mut drills: Vec<&Drill>, count: usize) -> Result<Vec<Drill>> {
    let advice = "with --key FILE, a pack has new ones";
    ensure!(count <= drills.len(), "there are only {} such fixed drills: {advice}", drills.len());
    shuffle(random, &mut drills);
    drills.truncate(count);
    drills.sort_by_key(|drill| (drill.level, &drill.id));
    Ok(drills.into_iter().cloned().collect())
}

fn make_new(random: &mut Rng, args: &Args) -> Result<Vec<Drill>> {
    let supply = Supply::new(&args.filter, args.kind, None)?;
    let kind = args.kind.unwrap_or(DrillKind::File);
    let recipes = (0..args.count).map(|_| supply.recipe(random.u64(..), kind)).collect_vec();
    let mut drills = Vec::new();
    let keep = |_: &Recipe, drill: Result<Drill>| drill.map(|drill| drills.push(drill));
    parallel::in_order("making drills", &recipes, make, keep)?;
    ensure!(!sandbox::should_stop(), "interrupted");
    Ok(drills)
}
