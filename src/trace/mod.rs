//! The search made visible: which steps to show, and where a faulty search first goes wrong.

pub mod page;
pub mod story;

use std::ops::ControlFlow::{Break, Continue};

use anyhow::{Context, Result, bail, ensure};

use crate::checker::Cause;
use crate::checker::board::{Attack, Square};
use crate::checker::search::{Search, Step};

/// Reads the columns of the top rows, such as `0,2`, and checks that a search could reach them.
pub fn parse_prefix(text: &str, n: usize) -> Result<Vec<usize>> {
    let numbers = text.split([',', ' ', '[', ']']).filter(|number| !number.is_empty());
    let mut queens: Vec<Square> = Vec::new();
    for (row, number) in numbers.enumerate() {
        ensure!(row < n, "the prefix has more queens than the board has rows ({n})");
        let col = number.parse().ok().filter(|&col| col < n);
        let col = col.with_context(|| {
            format!("the prefix has {number:?}, but columns are 0 to {}", n - 1)
        })?;
        let queen = Square::new(row, col);
        if let Some(attack) = queens.iter().find_map(|&earlier| Attack::between(earlier, queen)) {
            bail!("the prefix is illegal: {attack}");
        }
        queens.push(queen);
    }
    Ok(queens.iter().map(|queen| queen.col).collect())
}

pub struct Trace {
    pub n: usize,
    pub prefix: Vec<usize>,
    pub cause: Option<Cause>,
}

/// The first step at which a faulty search does something else than the right one.
pub struct Parting {
    /// Counted from 0. It is the number of steps when the faulty search just stops.
    pub index: usize,
    pub explanation: Vec<String>,
}

impl Trace {
    pub fn search(&self) -> Search<'static> {
        Search::new(
            self.n,
            &self.prefix,
            self.cause.and_then(|cause| cause.entry().shown).map_or(&[], |(faults, _)| faults),
        )
    }

    pub fn title(&self) -> String {
        let mut title = format!("The search for n = {}", self.n);
        if !self.prefix.is_empty() {
            title += &format!(", below {}", story::path(&self.search().path));
        }
        if let Some((cause, (_, description))) =
            self.cause.and_then(|cause| Some((cause, cause.entry().shown?)))
        {
            title += &format!(", with {}: {description}", cause.id());
        }
        title
    }

    pub fn parting(&self) -> Option<Parting> {
        self.cause?;
        let mut right = Vec::new();
        Search::new(self.n, &self.prefix, &[]).run(&mut |step, _| {
            right.push(step);
            Continue(())
        });

        let mut index = 0;
        let mut wrong = None;
        self.search().run(&mut |step, search| {
            if right.get(index).is_some_and(|right| same_decision(right, &step)) {
                index += 1;
                return Continue(());
            }
            wrong = Some((step, search.path.clone()));
            Break(())
        });

        let instead = right.get(index).map_or("has finished".into(), story::action);
        let Some((step, path)) = wrong else {
            let explanation = vec![format!("This search stops here. The right one {instead}.")];
            return (index < right.len()).then_some(Parting { index, explanation });
        };
        let mut explanation =
            vec![format!("This search {}. The right one {instead}.", story::action(&step))];
        explanation.extend(leaked_marker(&step, &path, &right[..index]));
        Some(Parting { index, explanation })
    }
}

/// One more or one fewer reason to reject a square changes nothing yet.
fn same_decision(right: &Step, other: &Step) -> bool {
    match (right, other) {
        (Step::Reject(a, _), Step::Reject(b, _)) | (Step::Undo(a, _), Step::Undo(b, _)) => a == b,
        _ => right == other,
    }
}

/// The three questions to ask when a queen that has left the board still blocks a square.
fn leaked_marker(step: &Step, path: &[Square], earlier: &[Step]) -> Vec<String> {
    let Step::Reject(square, blockers) = step else { return Vec::new() };
    let Some(ghost) = blockers.iter().find(|blocker| !path.contains(&blocker.queen)) else {
        return Vec::new();
    };
    let number = |wanted: Step| {
        earlier.iter().rposition(|step| *step == wanted).map_or(0, |index| index + 1)
    };
    let (marker, queen) = (format!("{} {}", ghost.line.name(), ghost.key), ghost.queen);
    let branch = if path.is_empty() {
        "the top row".to_owned()
    } else {
        format!("the branch {}", story::path(path))
    };
    vec![
        format!(
            "Which marker was added? {marker}, by {queen} at step {}.",
            number(Step::Place(queen))
        ),
        format!(
            "Which should have been removed? That one, by the undo of {queen} at step {}.",
            number(Step::Undo(queen, None))
        ),
        format!("Which sibling branch saw it? {branch}, when it tried {square}."),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arbitrary_text_is_a_legal_prefix_or_an_error() {
        let pieces =
            ["0,", "2,", "4,", "1,", "3", ",", " ", "-", "[", "é", "99999999999999999999999"];
        let texts = crate::arbitrary_texts(&pieces, 5_000);
        let prefixes: Vec<_> = texts.filter_map(|text| parse_prefix(&text, 5).ok()).collect();
        assert!(prefixes.iter().any(|prefix| prefix.len() > 1));
        assert!(
            prefixes.iter().all(|prefix| Search::new(5, prefix, &[])
                .board
                .attacks()
                .next()
                .is_none())
        );
    }
}
