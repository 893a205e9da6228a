//! Runs the search and writes it down as JSON, which `recording.js` reads.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use serde_json::{Value, json};

use crate::checker::board::{self, Square};
use crate::checker::search::{Blocker, Search, Step};
use crate::trace::story::{self, Totals};
use crate::trace::{Trace, WrongStep};

pub fn record(trace: &Trace) -> Value {
    let mut recorder = Recorder { n: trace.n, ..Recorder::default() };
    recorder.update_state(&trace.search());
    recorder.steps.push(json!(["start", recorder.state]));

    let mut totals = Totals::default();
    let mut is_cut = false;
    trace.search().run(&mut |step, search| {
        is_cut = recorder.is_full();
        if is_cut {
            return Break(());
        }
        totals.add(&step);
        recorder.add(&step, search);
        Continue(())
    });
    // With a start before them and an end after them, steps have the numbers that the text gives.
    recorder.steps.push(json!([if is_cut { "cut" } else { "end" }, recorder.state]));

    let first_wrong = trace.first_wrong_step().map(
        |WrongStep { number, explanation }| json!({ "number": number, "explanation": explanation }),
    );
    json!({
        "n": trace.n,
        "title": trace.title(),
        "totals": totals.sentence(),
        "hasFault": trace.cause.is_some(),
        "firstWrong": first_wrong,
        "steps": recorder.steps,
        "states": recorder.states.entries,
        "reasons": recorder.reasons.entries,
    })
}

#[derive(Default)]
struct Recorder {
    n: usize,
    /// Each is `[kind, state after it, square or board, reasons]`, without the parts that it lacks.
    steps: Vec<Value>,
    /// Each is `[cells, path, sets]`.
    states: Table,
    /// Each is `[line, queen, sentence]`.
    reasons: Table,
    /// The index of the present state.
    state: usize,
}

impl Recorder {
    /// A faulty search can take millions of steps, so a page holds about as much as the right one
    /// needs: 17,868 steps and 2,057 states at n = 8, and 81,123 and 8,394 at n = 9.
    fn is_full(&self) -> bool {
        let (most_steps, most_states) =
            if self.n <= 8 { (18_000, 2_500) } else { (82_000, 16_000) };
        self.steps.len() > most_steps || self.states.entries.len() > most_states
    }

    fn add(&mut self, step: &Step, search: &Search) {
        if let Step::Place(_) | Step::Undo(..) = step {
            self.update_state(search);
        }
        let entry = match step {
            Step::Place(square) => json!(["place", self.state, self.number(*square)]),
            Step::Undo(square, _) => json!(["undo", self.state, self.number(*square)]),
            Step::Crash(square) => json!(["crash", self.state, self.number(*square)]),
            Step::Solution(board) => json!(["solution", self.state, board.strings().concat()]),
            Step::Reject(square, blockers) => {
                let reasons: Vec<_> = blockers.iter().map(|blocker| self.reason(blocker)).collect();
                json!(["reject", self.state, self.number(*square), reasons])
            }
        };
        self.steps.push(entry);
    }

    fn update_state(&mut self, search: &Search) {
        let cell = |square| match search.board.has(square) {
            true => 'Q',
            false if search.blockers(square).is_empty() => '.',
            false => 'x',
        };
        let cells: String = board::squares(self.n).map(cell).collect();
        let path: Vec<_> = search.path.iter().map(|&queen| self.number(queen)).collect();
        self.state = self.states.index(json!([cells, path, story::sets(search)]));
    }

    fn reason(&mut self, blocker: &Blocker) -> usize {
        let queen = self.number(blocker.queen);
        self.reasons.index(json!([blocker.line as usize, queen, story::reason(blocker)]))
    }

    /// Squares are numbered in reading order.
    fn number(&self, square: Square) -> usize {
        square.row * self.n + square.col
    }
}

/// Most states and reasons recur, so each is stored once and steps refer to it by index.
#[derive(Default)]
struct Table {
    indices: HashMap<String, usize>,
    entries: Vec<Value>,
}

impl Table {
    fn index(&mut self, entry: Value) -> usize {
        *self.indices.entry(entry.to_string()).or_insert_with(|| {
            self.entries.push(entry);
            self.entries.len() - 1
        })
    }
}
