//! A trace as one self-contained web page. Its script replays recorded steps and searches nothing.

mod model;
mod own;

use serde_json::Value;

use super::Trace;
use crate::judge::Judgement;
use crate::prelude::*;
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

/// What the page shows after one step.
#[derive(Clone, Default)]
pub struct Scene {
    /// As [`cells`] gives them.
    pub cells: String,
    /// The queens that the open calls have placed.
    pub path: Vec<Square>,
    /// One for each variable. It is empty where that does not exist.
    pub values: Vec<String>,
    /// The line that takes the step, and then the others that run for it.
    pub lines: Vec<usize>,
}

/// A line of attack, the queen on it, and what to say of that.
pub type Reason = (Line, Square, String);

#[derive(Default)]
pub struct Recording {
    n: usize,
    /// Most parts of a step recur, so the table has each once, and a step lists their places.
    steps: Vec<[usize; 7]>,
    table: Vec<Value>,
    places: HashMap<String, usize>,
    recorded: BTreeSet<Board>,
}

impl Recording {
    pub fn new(n: usize) -> Self {
        Self { n, ..Self::default() }
    }

    pub fn add(&mut self, kind: &str, scene: &Scene, square: Option<Square>, reasons: &[Reason]) {
        let as_json =
            |(line, queen, words): &Reason| json!([*line as usize, self.number(*queen), words]);
        let reasons = reasons.iter().map(as_json).collect();
        self.push(kind, scene, json!(square.map(|square| self.number(square))), reasons);
    }

    pub fn add_board(&mut self, scene: &Scene, board: Board) {
        let worth = match self.recorded.insert(board) {
            _ if !board.is_solution() => "invalid",
            true => "new",
            false => "repeated",
        };
        // The board that is recorded need not be the one that stands, as with a mirror image.
        let is_faint = |square: &Square| scene.cells.as_bytes()[self.number(*square)] == b'q';
        let left_behind: Vec<Square> = board::squares(self.n).filter(is_faint).collect();
        let scene = Scene { cells: cells(board, &left_behind, |_| false), ..scene.clone() };
        self.push("solution", &scene, json!([board.strings().concat(), worth]), Vec::new());
    }

    fn push(&mut self, kind: &str, scene: &Scene, subject: Value, reasons: Vec<Value>) {
        let path = scene.path.iter().map(|&queen| self.number(queen)).collect();
        let reasons = reasons.into_iter().map(|reason| self.store(reason)).collect();
        let values = scene.values.iter().map(|value| self.store(json!(value))).collect();
        let (cells, lines) = (json!(scene.cells), json!(scene.lines));
        let parts = [json!(kind), cells, path, values, lines, subject, reasons];
        let step = parts.map(|part| self.store(part));
        self.steps.push(step);
    }

    fn store(&mut self, part: Value) -> usize {
        *self.places.entry(part.to_string()).or_insert_with(|| {
            self.table.push(part);
            self.table.len() - 1
        })
    }

    /// Squares are numbered in reading order.
    pub fn number(&self, square: Square) -> usize {
        square.row * self.n + square.col
    }

    /// The number of steps, and of the different parts in them.
    pub fn size(&self) -> (usize, usize) {
        (self.steps.len(), self.table.len())
    }

    /// `about` is an object with all else that the page needs.
    pub fn finish(self, mut about: Value) -> Value {
        (about["n"], about["steps"], about["table"]) =
            (json!(self.n), json!(self.steps), json!(self.table));
        about
    }
}

/// A character for each square: `Q` is a queen, `q` what is left of one, and `x` is attacked.
pub fn cells(board: Board, left_behind: &[Square], is_attacked: impl Fn(Square) -> bool) -> String {
    let cell = |square| match () {
        _ if left_behind.contains(&square) => 'q',
        _ if board.has(square) => 'Q',
        _ if is_attacked(square) => 'x',
        _ => '.',
    };
    board::squares(board.n()).map(cell).collect()
}
