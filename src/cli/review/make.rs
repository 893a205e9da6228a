//! `nqueens review make`, and what the other commands share with it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use fastrand::Rng;

use super::Filter;
use crate::cli::render::drill;
use crate::cli::render::text::{FAINT, Text, complain};
use crate::cli::report::{self, name_of};
use crate::judge::Options;
use crate::language::Language;
use crate::review::make::{ensure_fit, make};
use crate::review::recipe::{Recipe, installed_languages, pick};
use crate::review::{Drill, DrillKind, store};
use crate::runner::find_tool;
use crate::sandbox;

/// Make a new drill from a seed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens review make --seed 7 --lang python --kind diff")]
pub struct Args {
    /// The same seed gives the same drill. Without one, it is a fresh drill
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
    sandbox::catch_interrupts()?;
    let supply = Supply::new(&args.filter, Some(args.kind), args.from.as_deref())?;
    let recipe = supply.recipe(args.seed.unwrap_or_else(fresh_seed), args.kind);
    let drill = store::find(&recipe.id()).map_or_else(|| make(&recipe).inspect(keep), Ok)?;
    if args.json {
        text.json(&drill::json(&drill));
    } else {
        drill::write(text, &drill);
        let advice =
            format!("nqueens review answer {} --line L [--line L], or --correct", drill.id);
        text.styled_line(
            FAINT,
            format!("\nIt has one mistake, two, or none. Answer with: {advice}"),
        );
    }
    Ok(())
}

/// The drill with this id, made again if it was not kept.
pub fn find(id: &str) -> Result<Drill> {
    let id = id.to_lowercase();
    if let Some(drill) = store::find(&id) {
        return Ok(drill);
    }
    let advice = "`nqueens review list` shows the fixed ones, and `nqueens review make` makes more";
    let recipe =
        Recipe::from_id(&id).with_context(|| format!("there is no drill {id:?}: {advice}"))?;
    sandbox::catch_interrupts()?;
    make(&recipe).inspect(keep)
}

pub fn keep(drill: &Drill) {
    if let Err(error) = store::keep(drill) {
        complain("warning", &format!("the drill was not saved: {error:#}"));
    }
}

/// Short enough to type as part of an id.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000)
}

impl Supply {
    pub fn new(filter: &Filter, kind: Option<DrillKind>, from: Option<&Path>) -> Result<Self> {
        let Some(path) = from else {
            return Ok(Self {
                languages: usable_languages(filter.lang)?,
                level: filter.level,
                own_source: None,
            });
        };
        ensure!(
            kind != Some(DrillKind::Diff),
            "--from gives one program, and --kind diff needs two: drop either"
        );
        let own = || -> Result<Self> {
            let (_, mut solutions) =
                report::solutions_in(path, filter.lang, &Options::default(), false)?;
            let solution = solutions.remove(0);
            ensure_fit(solution.language, &solution.code)?;
            Ok(Self {
                languages: vec![solution.language],
                level: filter.level,
                own_source: Some(solution.code),
            })
        };
        own().with_context(|| name_of(path))
    }

    pub fn recipe(&self, seed: u64, kind: DrillKind) -> Recipe {
        let language = pick(&mut Rng::with_seed(seed), &self.languages);
        Recipe {
            own_source: self.own_source.clone(),
            ..Recipe::new(seed, language, kind, self.level)
        }
    }
}

/// The wanted language, or all that are installed. The error offers what is there.
fn usable_languages(wanted: Option<&'static Language>) -> Result<Vec<&'static Language>> {
    let lack = match wanted.map(|language| find_tool(language, Path::new("."))) {
        Some(Ok(_)) => return Ok(Vec::from_iter(wanted)),
        Some(Err(error)) => error,
        None => anyhow!("no toolchain was found, and new drills need one"),
    };
    let installed = installed_languages();
    if wanted.is_none() && !installed.is_empty() {
        return Ok(installed);
    }
    let flags: String =
        installed.iter().map(|language| format!("--lang {}, ", language.id)).collect();
    Err(anyhow!("{lack:#}\nWhat works here: {flags}the fixed drills of `nqueens review list`"))
}
