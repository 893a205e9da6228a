//! Gives a program other names and another layout, so that two drills cannot be compared line by line.

use std::collections::HashMap;

use fastrand::Rng;
use regex_lite::Captures;

use crate::language::Language;
use crate::review::recipe::pick;
use crate::syntax::{Change, Kind, apply, regex};

/// The names of the built-in programs, each group followed by other ways to say it.
#[rustfmt::skip]
const SYNONYMS: &[&[&str]] = &[
    &["row col other_row other_col", "r c prev_r prev_c", "row column queen_row queen_column", "y x queen_y queen_x"],
    &[
        "columns diagonals anti_diagonals diagonal anti_diagonal",
        "cols diags anti_diags diag anti_diag",
        "used_cols used_downs used_ups down up",
        "cols diag1 diag2 d1 d2",
        "verticals backslashes slashes backslash slash",
    ],
    &["board cells", "grid line", "chessboard squares", "layout symbols"],
    &["boards", "result", "solutions", "answers", "found", "output"],
    &["queens placements", "positions complete", "path paths", "chosen finished", "placed arrangements"],
    &["fill", "backtrack", "dfs", "place_queen", "explore", "solve_from"],
    &["is_safe safe", "is_valid valid", "can_place allowed", "fits ok"],
    &["draw", "render", "to_strings", "build_board", "format_board"],
    &["free bit full", "available lowest all_ones", "candidates pick mask", "options choice whole_row"],
    &["distance", "step", "k", "offset", "gap"],
    &["stack", "pending", "frontier"],
];

pub struct Disguise {
    names: HashMap<String, String>,
    halves_indentation: bool,
    keeps_paragraphs: bool,
}

impl Disguise {
    pub fn draw(random: &mut Rng, language: &Language) -> Self {
        let is_camel_case = language.programs.named("sets").contains("antiDiagonal");
        let spelled = |name: &str| if is_camel_case { camel_case(name) } else { name.to_owned() };
        let mut names = HashMap::new();
        for group in SYNONYMS {
            let others = pick(random, group).split(' ').map(spelled);
            names.extend(group[0].split(' ').map(spelled).zip(others));
        }
        // The languages that write snake case have a standard indentation too.
        Self {
            names,
            halves_indentation: is_camel_case && random.bool(),
            keeps_paragraphs: random.bool(),
        }
    }

    /// Users should know their own code again.
    pub fn none() -> Self {
        Self { names: HashMap::new(), halves_indentation: false, keeps_paragraphs: true }
    }

    /// The comments go too, since one that is left alone would give a missing line away.
    pub fn laid_out(&self, source: &str, language: &Language) -> String {
        let tree = language.parse(source);
        let comments = tree.all(Kind::Comment).map(|comment| Change::blank(source, comment.span()));
        let code = apply(source, comments);

        let is_kept =
            |(line, original): &(&str, &str)| !line.is_empty() || original.trim().is_empty();
        let lines = code.lines().map(str::trim_end).zip(source.lines()).filter(is_kept);
        let text: String = lines.map(|(line, _)| self.indented(line)).collect();
        let text = text.trim_start_matches('\n');
        if self.keeps_paragraphs { text.into() } else { self.without_paragraphs(text) }
    }

    fn indented(&self, line: &str) -> String {
        let depth = line.len() - line.trim_start_matches(' ').len();
        format!("{}\n", &line[if self.halves_indentation { depth / 2 } else { 0 }..])
    }

    /// Drops the empty lines that are three blocks deep, where they part no functions.
    fn without_paragraphs(&self, text: &str) -> String {
        let margin = " ".repeat(if self.halves_indentation { 6 } else { 12 });
        text.replace(&format!("\n\n{margin}"), &format!("\n{margin}"))
    }

    pub fn renamed(&self, code: &str) -> String {
        let rename =
            |word: &Captures| self.names.get(&word[0]).map_or(&word[0], String::as_str).to_owned();
        regex(r"\w+").replace_all(code, rename).into_owned()
    }
}

fn camel_case(name: &str) -> String {
    regex(r"_(\w)").replace_all(name, |letter: &Captures| letter[1].to_uppercase()).into_owned()
}
