//! The page's data for the model search.

use std::ops::ControlFlow::{Break, Continue};

use serde_json::Value;

use super::{Recording, Scene, cells};
use crate::checker::search::{Blocker, Search, Step};
use crate::prelude::*;
use crate::trace::{self, Totals, Trace, WrongStep};

pub fn record(trace: &Trace) -> Value {
    // A faulty search can take millions of steps, so a page holds about as much as the right one
    // needs: 17,868 steps at n = 8, and 81,123 at n = 9.
    let (most_steps, most_parts) = if trace.n <= 8 { (18_000, 12_000) } else { (82_000, 60_000) };
    let (mut recording, mut totals) = (Recording::new(trace.n), Totals::default());
    let (mut scene, mut is_cut) = (scene_of(trace, &trace.search()), false);

    // With a start before them and an end after them, steps have the numbers that the text gives.
    recording.add("start", &scene, None, &[]);
    trace.search().run(&mut |step, search| {
        let (steps, parts) = recording.size();
        is_cut = steps > most_steps || parts > most_parts;
        if is_cut {
            return Break(());
        }
        if let Step::Place(_) | Step::Undo(..) = step {
            scene = scene_of(trace, search);
        }
        totals.add(&step);
        add(&mut recording, &scene, step);
        Continue(())
    });
    recording.add(if is_cut { "cut" } else { "end" }, &scene, None, &[]);

    let mut totals = totals.sentence();
    if trace.cause.is_some() {
        totals += &format!(" The right search records {}.", counted(trace.right_count(), "board"));
    }
    let first_wrong = trace.first_wrong_step().map(|WrongStep { number, explanation }| {
        json!({ "number": number, "explanation": explanation.join("\n") })
    });
    recording.finish(json!({
        "title": trace.title(),
        "totals": totals,
        "variables": Line::MARKED.map(|line| format!("{}s ({})", line.name(), line.formula())),
        "firstWrong": first_wrong,
        "remark": (trace.cause.is_some() && first_wrong.is_none()).then_some(trace::NO_WRONG_STEP),
    }))
}

fn add(recording: &mut Recording, scene: &Scene, step: Step) {
    let reason = |blocker: &Blocker| {
        let remark = if scene.path.contains(&blocker.queen) { "" } else { " of an earlier branch" };
        (blocker.line, blocker.queen, trace::reason(blocker) + remark)
    };
    match step {
        Step::Place(square) => recording.add("place", scene, Some(square), &[]),
        Step::Undo(square) => recording.add("undo", scene, Some(square), &[]),
        Step::Crash(square) => recording.add("crash", scene, Some(square), &[]),
        Step::Solution(board) => recording.add_board(scene, board),
        Step::Reject(square, blockers) => {
            let reasons = Vec::from_iter(blockers.iter().map(reason));
            recording.add("reject", scene, Some(square), &reasons);
        }
    }
}

fn scene_of(trace: &Trace, search: &Search) -> Scene {
    let marking = search.markers.iter().flat_map(|markers| markers.values().copied());
    let drawn = search.board.queens().filter(|_| trace.cause == Some(Cause::StaleCell));
    let left_behind: Vec<Square> =
        marking.chain(drawn).filter(|queen| !search.path.contains(queen)).collect();
    Scene {
        cells: cells(search.board, &left_behind, |square| !search.blockers(square).is_empty()),
        path: search.path.clone(),
        values: trace::sets(search).into(),
        lines: Vec::new(),
    }
}
