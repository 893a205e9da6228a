//! `nqueens interview`

use anyhow::{Context, Result};

use super::Exit;
use super::render::text::{STRONG, Text};

/// The manual's page is the only copy. Each of its headings is a question.
const PAGE: &str = include_str!("../../docs/interview.md");

/// Show the follow-up questions of an interview, or the answer to one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nqueens interview\n  nqueens interview 2")]
pub struct Args {
    /// The question to answer [default: list the questions]
    number: Option<usize>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let sections: Vec<(&str, &str)> =
        PAGE.split("\n## ").skip(1).filter_map(|part| part.split_once('\n')).collect();
    let mut text = Text::default();
    if let Some(number) = args.number {
        let section = number.checked_sub(1).and_then(|index| sections.get(index));
        let (question, answer) =
            section.with_context(|| format!("the questions are 1 to {}", sections.len()))?;
        let answer = answer.replace("**", "");
        text.styled_line(STRONG, question).line(answer.trim_end());
    } else {
        for (number, (question, _)) in (1..).zip(&sections) {
            text.line(format!("{number}. {question}"));
        }
        text.line(
            "\nAnswer one aloud first. Then `nqueens interview NUMBER` gives a model answer.",
        );
    }
    text.print()?;
    Ok(Exit::Done)
}
