//! `nqueens new`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output::{STRONG, Text};
use super::{Exit, language_parser, store};
use crate::judge::lang::Language;
use crate::practice::{Folder, Template};

/// Make a practice folder, with the problem and a stub to fill in
#[derive(clap::Args)]
#[command(after_help = "Example:\n  nqueens new practice --lang python")]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,
    /// The language to practise in
    #[arg(long, default_value = "rust", value_parser = language_parser())]
    lang: &'static Language,
}

pub fn run(args: &Args) -> Result<Exit> {
    let dir = args.dir.display();
    let started =
        Folder::create(&args.dir, args.lang).with_context(|| format!("cannot make {dir}"))?;
    store::append(&started);

    let template = Template::of(args.lang);
    let mut text = Text::default();
    text.styled_line(STRONG, format!("Made {dir}. The clock is running."));
    text.line(format!(
        "The problem is in README.md. Write your solution in {}. Then, in that folder:",
        template.file
    ));
    text.line("  nqueens judge   gives a verdict (with --watch, on every save)");
    text.line("  nqueens hint    gives the next hint");
    if template.is_crate() {
        text.line("  cargo test      runs the same checks");
    }
    text.print()?;
    Ok(Exit::Done)
}
