//! A trace as one self-contained web page. Its script replays these steps and searches nothing.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use serde_json::{Value, json};

use super::{Trace, story};
use crate::checker::board::{self, Square};
use crate::checker::search::{Search, Step};

/// A faulty search can take millions of steps, so a page holds about as much as the right one
/// needs: 17,868 steps and 2,057 states at n = 8, and 81,123 and 8,394 at n = 9.
fn most_steps_and_states(n: usize) -> (usize, usize) {
    if n <= 8 { (18_000, 2_500) } else { (82_000, 16_000) }
}

/// Steps refer to states and reasons by index, since most of them recur.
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

pub fn render(trace: &Trace) -> String {
    let n = trace.n;
    let number = |square: &Square| square.row * n + square.col;
    let (mut states, mut reasons) = (Table::default(), Table::default());
    let mut state = |search: &Search| {
        let cell = |square| match search.board.has(square) {
            true => 'Q',
            false if search.blockers(square).is_empty() => '.',
            false => 'x',
        };
        let cells: String = board::squares(n).map(cell).collect();
        states.index(json!([
            cells,
            search.path.iter().map(number).collect::<Vec<_>>(),
            story::sets(search)
        ]))
    };

    // Each step is [kind, state after it, square or board, reasons...].
    let mut current = state(&trace.search());
    let mut steps = vec![json!(["start", current])];
    let (most_steps, most_states) = most_steps_and_states(n);
    let mut is_cut = false;
    trace.search().run(&mut |step, search| {
        is_cut = steps.len() > most_steps || current >= most_states;
        if is_cut {
            return Break(());
        }
        if let Step::Place(_) | Step::Undo(..) = step {
            current = state(search);
        }
        steps.push(match &step {
            Step::Place(square) => json!(["place", current, number(square)]),
            Step::Undo(square, _) => json!(["undo", current, number(square)]),
            Step::Crash(square) => json!(["crash", current, number(square)]),
            Step::Solution(board) => json!(["solution", current, board.strings()]),
            Step::Reject(square, blockers) => {
                let by = blockers.iter().map(|by| {
                    reasons.index(json!([by.line as usize, number(&by.queen), story::reason(by)]))
                });
                json!(["reject", current, number(square), by.collect::<Vec<_>>()])
            }
        });
        Continue(())
    });

    let parting = trace.parting().map(|parting| {
        json!({
            "step": (parting.index + 1).min(steps.len() - 1),
            "lines": parting.explanation,
        })
    });
    let data = json!({
        "n": n, "title": trace.title(), "hasFault": trace.cause.is_some(), "parting": parting, "isCut": is_cut,
        "steps": steps, "states": states.entries, "reasons": reasons.entries,
    });
    include_str!("page.html")
        .replace("/*STYLE*/", include_str!("page.css"))
        .replace("/*SCRIPT*/", include_str!("page.js"))
        .replace("/*DATA*/", &data.to_string())
}
