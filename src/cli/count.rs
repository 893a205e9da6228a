//! `nqueens count`

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::number_in;
use super::render::Text;
use crate::count::{Counter, Engine, LARGEST_N};
use crate::prelude::*;

/// A quicker count shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);
const ENGINES: [(&str, Engine, &str); 4] = [
    ("auto", Engine::Auto, "The widest that this CPU has"),
    ("scalar", Engine::Scalar, "Any CPU"),
    ("avx2", Engine::Avx2, "x86-64 with AVX2"),
    ("avx512", Engine::Avx512, "x86-64 with AVX-512F"),
];

/// Count the solutions, fast
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nqueens count 16\n  nqueens count 20 --part 3/64")]
pub struct Args {
    /// The size of the board, 1 to 27
    #[arg(value_parser = number_in(1..=LARGEST_N), allow_negative_numbers = true)]
    n: usize,
    /// Count boards that are turns or mirror images of each other once. Not with --part
    #[arg(long, conflicts_with = "part")]
    unique: bool,
    /// How many threads [default: one a core]
    #[arg(long, value_name = "T", value_parser = number_in(1..=65_536))]
    threads: Option<usize>,
    /// The instructions to count with
    #[arg(long, default_value = "auto", value_parser = engine_parser())]
    engine: Engine,
    /// Print only the share of part I of K, counted from 1. The shares sum to the total
    #[arg(long, value_name = "I/K", value_parser = parse_part)]
    part: Option<(usize, usize)>,
}

/// [`Engine`] is public, so it does not derive clap's `ValueEnum`.
fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    let values = ENGINES.map(|(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| {
        let named = ENGINES.into_iter().find(|(known, ..)| *known == name);
        named.map(|(_, engine, _)| engine).ok_or("unknown")
    })
}

fn parse_part(text: &str) -> Result<(usize, usize), &'static str> {
    let (index, parts) = text.split_once('/').unwrap_or_default();
    let numbers = index.parse().ok().zip(parts.parse().ok());
    numbers.ok_or("it must be two whole numbers, such as 3/8")
}

pub fn run(args: &Args) -> Result<()> {
    let bar = ProgressBar::hidden()
        .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    let progress = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let counter = Counter::new(args.n).engine(args.engine).on_progress(&progress);
    let counter = args.threads.map_or(counter, |threads| counter.threads(threads));
    let (index, parts) = args.part.unwrap_or((1, 1));

    // Nothing waits for this thread, and a bar that has been cleared draws nothing.
    let late_bar = bar.clone();
    thread::spawn(move || {
        thread::sleep(QUIET_TIME);
        late_bar.set_draw_target(ProgressDrawTarget::stderr());
        late_bar.enable_steady_tick(QUIET_TIME / 4);
    });
    let count = if args.unique { counter.unique() } else { counter.part(index, parts) };
    bar.finish_and_clear();
    Ok(Text::default().line(count?).print()?)
}
