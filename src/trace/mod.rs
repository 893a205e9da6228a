//! The search made visible, with or without a mistake in it.

pub mod page;
mod wrong_step;

use crate::checker::search::{Blocker, Search, Step};
use crate::prelude::*;
pub use wrong_step::WrongStep;

pub const NO_WRONG_STEP: &str = "Here the answer is right in spite of this mistake. Try another n.";

/// Which search to show.
pub struct Trace {
    pub n: usize,
    /// The columns of the queens that are given in the top rows.
    pub prefix: Vec<usize>,
    /// The mistake to make.
    pub cause: Option<Cause>,
}

impl Trace {
    pub fn search(&self) -> Search<'static> {
        let shown = self.cause.and_then(|cause| cause.entry().shown);
        let faults = shown.map(|(faults, _)| faults).unwrap_or_default();
        Search::new(self.n, &self.prefix, faults)
    }

    pub fn title(&self) -> String {
        let mut title = format!("The search for n = {}", self.n);
        if !self.prefix.is_empty() {
            title += &format!(", below {}", path(&self.search().path));
        }
        if let Some(cause) = self.cause
            && let Some((_, description)) = cause.entry().shown
        {
            title += &format!(", with {}: {description}", cause.id());
        }
        title
    }
}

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

/// "(0, 1) (1, 3)".
pub fn path(queens: &[Square]) -> String {
    queens.iter().join(" ")
}

/// What a search does in this step, as the rest of a sentence.
pub fn action(step: &Step) -> String {
    match step {
        Step::Reject(square, blockers) => format!("rejects {square}: {}", reasons(blockers)),
        Step::Place(square) => format!("places {square}"),
        Step::Undo(square) => format!("undoes {square}"),
        Step::Solution(board) => format!("records {}", board.strings().join(" ")),
        Step::Crash(square) => {
            format!("crashes at {square}: index {} is out of range", square.row + square.col)
        }
    }
}

pub fn reason(blocker: &Blocker) -> String {
    format!("{} {} is taken by {}", blocker.line.name(), blocker.key, blocker.queen)
}

fn reasons(blockers: &[Blocker]) -> String {
    blockers.iter().map(reason).join(", ")
}

/// The three sets, each like `{-1, 0}`.
pub fn sets(search: &Search) -> [String; 3] {
    search.markers.each_ref().map(|markers| format!("{{{}}}", markers.keys().join(", ")))
}

/// One line of the story, indented by the depth of the call that takes the step.
pub fn line(step: &Step, search: &Search) -> String {
    let state = || {
        let [columns, diagonals, anti_diagonals] = sets(search);
        format!("columns {columns}  diagonals {diagonals}  anti-diagonals {anti_diagonals}")
    };
    let text = match step {
        Step::Reject(square, blockers) => format!("reject {square}  {}", reasons(blockers)),
        Step::Place(square) => format!("place  {square}  {}", state()),
        Step::Undo(square) => format!("undo   {square}  {}", state()),
        Step::Solution(board) => format!("solution  {}", board.strings().join(" ")),
        Step::Crash(_) => format!("the search {}", action(step)),
    };
    let depth = search.path.len() - usize::from(matches!(step, Step::Place(_)));
    "  ".repeat(depth) + &text
}

#[derive(Default)]
pub struct Totals {
    tried: usize,
    placed: usize,
    recorded: usize,
}

impl Totals {
    pub fn add(&mut self, step: &Step) {
        self.tried += usize::from(!matches!(step, Step::Undo(..) | Step::Solution(_)));
        self.placed += usize::from(matches!(step, Step::Place(_)));
        self.recorded += usize::from(matches!(step, Step::Solution(_)));
    }

    pub fn sentence(&self) -> String {
        let (tried, placed) = (counted(self.tried, "square"), counted(self.placed, "queen"));
        format!("Tried {tried}, placed {placed}, recorded {}.", counted(self.recorded, "board"))
    }
}
