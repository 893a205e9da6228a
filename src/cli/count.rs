//! `nqueens count`

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::render::text::Text;
use super::{Exit, number_in};
use crate::count::{Counter, Engine, LARGEST_N};

/// A quicker count shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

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
    #[arg(long, value_enum, default_value_t = EngineFlag::Auto)]
    engine: EngineFlag,
    /// Print only the share of part I of K, counted from 1. The shares sum to the total
    #[arg(long, value_name = "I/K", value_parser = parse_part)]
    part: Option<(usize, usize)>,
}

/// The values of `--engine`. They are apart from [`Engine`] so that no public type depends on clap.
#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineFlag {
    /// The widest that this CPU has
    Auto,
    /// Any CPU
    Scalar,
    /// x86-64 with AVX2
    Avx2,
    /// x86-64 with AVX-512F
    Avx512,
}

impl EngineFlag {
    fn engine(self) -> Engine {
        match self {
            Self::Auto => Engine::Auto,
            Self::Scalar => Engine::Scalar,
            Self::Avx2 => Engine::Avx2,
            Self::Avx512 => Engine::Avx512,
        }
    }
}

fn parse_part(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, parts)| Some((index.parse().ok()?, parts.parse().ok()?)));
    numbers.ok_or("it must be two whole numbers, such as 3/8")
}

pub fn run(args: &Args) -> Result<Exit> {
    let bar = ProgressBar::hidden()
        .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    let progress = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let counter = Counter::new(args.n).engine(args.engine.engine()).on_progress(&progress);
    let counter = args.threads.map_or(counter, |threads| counter.threads(threads));
    let (index, parts) = args.part.unwrap_or((1, 1));

    let count = thread::scope(|scope| {
        // The sender is dropped when the count ends, which wakes the thread below.
        let (_running, finished) = mpsc::channel::<()>();
        let bar = &bar;
        scope.spawn(move || {
            if finished.recv_timeout(QUIET_TIME) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(QUIET_TIME / 4);
            }
        });
        if args.unique { counter.unique() } else { counter.part(index, parts) }
    });
    bar.finish_and_clear();
    Text::default().line(count?).print()?;
    Ok(Exit::Done)
}
