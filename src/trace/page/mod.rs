//! A trace as one self-contained web page. Its script replays recorded steps and searches nothing.

mod model;
mod own;
mod recording;

use itertools::Itertools;
use serde_json::Value;

use super::Trace;
use crate::judge::Judgement;
use crate::watch::Story;

/// JavaScript modules, each after those that it imports.
const SCRIPTS: [&str; 11] = [
    include_str!("recording.js"),
    include_str!("drawing.js"),
    include_str!("tree.js"),
    include_str!("board.js"),
    include_str!("branches.js"),
    include_str!("overview.js"),
    include_str!("story.js"),
    include_str!("code.js"),
    include_str!("variables.js"),
    include_str!("solutions.js"),
    include_str!("player.js"),
];

pub fn of_model(trace: &Trace) -> String {
    render(&model::record(trace))
}

pub fn of_file(judgement: &Judgement, story: &Story) -> String {
    render(&own::record(judgement, story))
}

fn render(data: &Value) -> String {
    // The data holds the user's code, which could otherwise end the element that it stands in.
    let data = data.to_string().replace('<', "\\u003c");
    // The page is one file, so the modules become one scope, which needs no imports.
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let script = lines.filter(|line| !line.starts_with("import ")).join("\n");
    include_str!("page.html")
        .replace("/*STYLE*/", include_str!("page.css"))
        .replace("/*SCRIPT*/", &script)
        .replace("/*DATA*/", &data)
}
