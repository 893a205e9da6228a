//! `nqueens hint`

use anyhow::{Context, Result};

use super::output::{PLAIN, STRONG, Text};
use super::{Exit, listing, store};
use crate::practice::hints::{self, LADDER};
use crate::practice::{Folder, Template};
use crate::progress::Event;

/// Give the next hint in a practice folder
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cd practice && nqueens hint")]
pub struct Args {
    /// Show a reference solution. This is recorded
    #[arg(long)]
    solution: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let root = Folder::around_here()
        .context("this is no practice folder: go into one, or make one with `nqueens new DIR`")?;
    let mut folder = Folder::open(&root)?;
    let practice = folder.story.id.clone();
    let mut text = Text::default();
    if args.solution {
        listing::write(
            &mut text,
            Template::of(folder.language).references[0].1,
            folder.language,
            false,
        );
        store::note(&mut folder, Event::SolutionShown { practice });
    } else if let Some(hint) = hints::next(&folder) {
        match hint.rung {
            Some(rung) => {
                text.styled_line(STRONG, format!("Hint {rung} of {}", LADDER.len())).line(hint.text)
            }
            None => text.line(hint.text).line("Ask again for the next general hint."),
        };
        store::note(&mut folder, Event::Hint { practice, rung: hint.rung });
    } else {
        text.styled_line(STRONG, "You have seen every hint");
        for (rung, hint) in (1..).zip(LADDER) {
            text.push(PLAIN, format!("{rung}. {}\n", hint.replace('\n', "\n   ")));
        }
        text.line("`nqueens trace 4` shows the search at work, and `nqueens hint --solution` shows a solution.");
    }
    text.print()?;
    Ok(Exit::Done)
}
