//! `nqueens review make`, and what the other commands share with it.

use super::Filter;
use crate::cli::render::{FAINT, Text, complain, drill, name_of};
use crate::cli::solution::{Solution, solutions_in};
use crate::judge::Options;
use crate::language::{LANGUAGES, Language};
use crate::prelude::*;
use crate::review::make::{ensure_fit, make};
use crate::review::{Drill, DrillKind, Recipe, course, pick};
use crate::runner::find_tool;

/// Make a new drill from a seed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens review make --seed 7 --lang python --kind diff")]
pub struct Args {
    /// With the same language and flags, a seed gives the same drill. Without one, it is fresh
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    filter: Filter,
    /// What to review
    #[arg(long, default_value = "file")]
    kind: DrillKind,
    /// Start from your own accepted solution
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The recipes that a command was asked for.
pub struct Supply {
    languages: Vec<&'static Language>,
    level: Option<usize>,
    own_source: Option<String>,
}

pub fn run(text: &mut Text, args: &Args) -> Result<()> {
    let supply = Supply::new(&args.filter, Some(args.kind), args.from.as_deref())?;
    let recipe = supply.recipe(args.seed.unwrap_or_else(fresh_seed), args.kind);
    let drill = course::find(&recipe.id()).map_or_else(|| make(&recipe).inspect(keep), Ok)?;
    if args.json {
        text.json(&drill::json(&drill));
    } else {
        drill::write(text, &drill);
        let form = format!("nqueens review answer {} --line L [--line L], or --correct", drill.id);
        text.styled_line(FAINT, format!("\nIt has one mistake, two, or none. Answer with: {form}"));
    }
    Ok(())
}

/// The drill with this id, made again if it was not kept.
pub fn find(id: &str) -> Result<Drill> {
    let id = id.to_lowercase();
    if let Some(drill) = course::find(&id) {
        return Ok(drill);
    }
    let advice = "`nqueens review list` shows the fixed ones, and `nqueens review make` makes more";
    let recipe = Recipe::from_id(&id).ok_or_else(|| anyhow!("there is no drill {id:?}: {advice}"));
    make(&recipe?).inspect(keep)
}

pub fn keep(drill: &Drill) {
    if let Err(error) = course::keep(drill) {
        complain("warning", &format!("the drill was not saved: {error:#}"));
    }
}

/// Short enough to type as part of an id.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

impl Supply {
    pub fn new(filter: &Filter, kind: Option<DrillKind>, from: Option<&Path>) -> Result<Self> {
        let level = filter.level;
        let Some(path) = from else {
            return Ok(Self { languages: usable_languages(filter.lang)?, level, own_source: None });
        };
        let is_diff = kind == Some(DrillKind::Diff);
        ensure!(!is_diff, "--from gives one program, and --kind diff needs two: drop either");
        let own = || -> Result<Self> {
            let (_, found) = solutions_in(path, filter.lang, &Options::default(), false)?;
            let Solution { language, code, .. } = &found[0];
            ensure_fit(language, code)?;
            Ok(Self { languages: vec![language], level, own_source: Some(code.clone()) })
        };
        own().with_context(|| name_of(path))
    }

    pub fn recipe(&self, seed: u64, kind: DrillKind) -> Recipe {
        let language = pick(&mut Rng::with_seed(seed), &self.languages);
        let (level, own_source) = (self.level, self.own_source.clone());
        Recipe { level, own_source, ..Recipe::new(seed, language, kind) }
    }
}

/// The wanted language, or all that are installed. The error offers what is there.
fn usable_languages(wanted: Option<&'static Language>) -> Result<Vec<&'static Language>> {
    let tool_of = |language| find_tool(language, Path::new("."));
    let installed = || LANGUAGES.iter().copied().filter(|language| tool_of(language).is_ok());
    let lack = match wanted.map(tool_of) {
        Some(Ok(_)) => return Ok(Vec::from_iter(wanted)),
        Some(Err(error)) => error,
        None if installed().next().is_some() => return Ok(installed().collect()),
        None => anyhow!("no toolchain was found, and new drills need one"),
    };
    let flags: String = installed().map(|language| format!("--lang {}, ", language.id)).collect();
    Err(anyhow!("{lack:#}\nWhat works here: {flags}the fixed drills of `nqueens review list`"))
}
