//! Carries repaired code back into the file as the user saved it.

use anyhow::Result;
use similar::TextDiff;

use crate::input::Document;
use crate::judge::{self, Judgement};

#[derive(serde::Serialize)]
pub struct Fix {
    pub diff: String,
    pub source: String,
    /// Why the change has to be made by hand, if it has.
    pub obstacle: Option<&'static str>,
}

impl Fix {
    pub fn of(document: &Document, judgement: &Judgement, repaired: &str) -> Result<Self> {
        let Judgement { name, language, tree, .. } = judgement;
        let changed = document.with_code(tree.text(), repaired)?;
        // `patch` takes a space for the end of a name, unless a tab follows.
        let header = if name.contains(' ') { format!("{name}\t") } else { name.clone() };
        let diff = TextDiff::from_lines(&document.saved, &changed.saved)
            .unified_diff()
            .header(&header, &header)
            .to_string();

        let code = language.code_in(&changed);
        let is_accepted =
            || judge::judge(judgement.with_text(&code)).is_ok_and(|one| one.is_accepted());
        let holds = filled_lines(&code).eq(filled_lines(repaired)) || is_accepted();
        let obstacle = (!holds).then_some("the code does not come out the same inside it");
        Ok(Self { obstacle: document.obstacle_to(&diff).or(obstacle), diff, source: changed.saved })
    }
}

fn filled_lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter(|line| !line.trim().is_empty())
}
