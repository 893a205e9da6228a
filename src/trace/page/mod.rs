//! A trace as one self-contained web page. Its script replays recorded steps and searches nothing.

mod recording;

use super::Trace;

/// JavaScript modules, each after those that it imports.
const SCRIPTS: [&str; 9] = [
    include_str!("recording.js"),
    include_str!("drawing.js"),
    include_str!("tree.js"),
    include_str!("board.js"),
    include_str!("branches.js"),
    include_str!("overview.js"),
    include_str!("story.js"),
    include_str!("solutions.js"),
    include_str!("player.js"),
];

pub fn render(trace: &Trace) -> String {
    include_str!("page.html")
        .replace("/*STYLE*/", include_str!("page.css"))
        .replace("/*SCRIPT*/", &joined_scripts())
        .replace("/*DATA*/", &recording::record(trace).to_string())
}

/// The page is one file, so the modules become one. They then share a scope and need no imports.
fn joined_scripts() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}
