//! `nqueens interview`

use anyhow::{Context, Result};

use super::render::text::Text;
use super::render::topics;
use super::{Exit, mock};

/// Take a mock interview on your own code, or read the usual questions and their answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nqueens interview --mock mine.py --minutes 10
  nqueens interview 2")]
pub struct Args {
    /// The usual question to answer [default: list them]
    #[arg(conflicts_with = "mock")]
    number: Option<usize>,
    #[command(flatten)]
    mock: mock::Args,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(file) = &args.mock.mock {
        return mock::run(file.as_deref(), &args.mock);
    }
    let (mut text, topics) = (Text::default(), topics::all());
    if let Some(number) = args.number {
        let topic = number.checked_sub(1).and_then(|index| topics.get(index));
        topic.with_context(|| format!("the questions are 1 to {}", topics.len()))?.write(&mut text);
    } else {
        for (number, topic) in (1..).zip(&topics) {
            text.line(format!("{number}. {}", topic.question));
        }
        text.line("");
        text.line("Answer one aloud first. Then `nqueens interview NUMBER` gives a model answer.");
        text.line("`nqueens interview --mock` asks about your own code, and checks your answers.");
    }
    text.print()?;
    Ok(Exit::Done)
}
