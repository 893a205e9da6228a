//! Braces that disagree with the indentation, and an indentation that disagrees with its neighbours.

use super::Editor;
use super::punctuation::MOST_CANDIDATES;
use crate::syntax::{Change, Tree};

impl Editor<'_, '_> {
    /// The indentation shows where the author thought each block ended.
    pub(super) fn balance_braces(&mut self) {
        let tree = self.anatomy.tree;
        let code = tree.code();
        let surplus = code.matches('{').count() as isize - code.matches('}').count() as isize;
        // A label such as `public:` is indented as its author likes.
        let is_telling = |text: &str| !text.trim().is_empty() && !text.trim().ends_with(':');
        let lines = (1..).zip(code.lines()).filter(|(_, text)| is_telling(text));

        let (mut open, mut earlier): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
        let mut found = Vec::new();
        for (line, text) in lines.chain([(code.lines().count() + 1, "end")]) {
            let closes = text.trim_start().starts_with('}');
            let (own, openers) =
                (depth(tree, line), open.last().map(|&opener| depth(tree, opener)));
            let has_left_block =
                openers.is_some_and(|openers| own + usize::from(closes) <= openers);
            let closes_unopened = closes && openers.is_none_or(|openers| own > openers);
            if surplus > 0 && has_left_block {
                let brace = format!("\n{}}}", tree.indentation(open.pop().unwrap_or(1)));
                let previous = tree.line_span(earlier.last().copied().unwrap_or(1));
                found.push((Change::insert(previous.end, brace), "block-not-closed"));
            } else if surplus < 0 && closes_unopened {
                found.push(open_or_remove_brace(tree, &code, line, &earlier));
                open.push(line);
            }
            for brace in text.chars() {
                match brace {
                    '{' => open.push(line),
                    '}' => drop(open.pop()),
                    _ => {}
                }
            }
            earlier.push(line);
        }
        for (change, rule) in found.into_iter().take(MOST_CANDIDATES) {
            self.offer_text(rule, vec![change]).rarity = 0;
        }
    }

    /// Moves a line, alone or with the rest of its block, to the levels of the lines above it.
    pub(super) fn reindent(&mut self, line: usize) {
        let tree = self.anatomy.tree;
        let has_text = |line: &usize| !tree.line_text(*line).trim().is_empty();
        let lines: Vec<usize> = (1..=tree.text().lines().count()).filter(has_text).collect();
        self.replace_tabs(&lines);

        let own = tree.indentation(line);
        let above: Vec<usize> = lines.iter().copied().filter(|&earlier| earlier < line).collect();
        let below = lines.iter().copied().filter(|&later| later > line);
        let rest_of_block = below.take_while(|&later| tree.indentation(later).starts_with(own));
        let block: Vec<usize> = [line].into_iter().chain(rest_of_block).collect();

        let nearby = above.iter().rev().take(12);
        let mut levels: Vec<String> = nearby.map(|&one| tree.indentation(one).to_owned()).collect();
        levels.extend(above.last().map(|&header| format!("{}    ", tree.indentation(header))));
        levels.sort_by_key(|level| (level.len().abs_diff(own.len()), level.len()));
        levels.dedup();
        for level in levels.iter().filter(|level| *level != own).take(3) {
            let shifted = |&line: &usize| {
                Change::replace(tree.margin(line), tree.indentation(line).replacen(own, level, 1))
            };
            self.offer_text("indentation", vec![shifted(&line)]);
            self.offer_text("indentation", block.iter().map(shifted).collect()).rarity += 1;
        }
        if let Some(&previous) = above.last() {
            self.offer_text("indentation", vec![Change::replace(tree.margin(previous), own)])
                .rarity += 1;
        }
    }

    fn replace_tabs(&mut self, lines: &[usize]) {
        let tree = self.anatomy.tree;
        for spaces in ["    ", "        "] {
            let with_tabs = lines.iter().filter(|&&line| tree.indentation(line).contains('\t'));
            let without_tabs = |&line: &usize| {
                Change::replace(tree.margin(line), tree.indentation(line).replace('\t', spaces))
            };
            self.offer_text("tabs-and-spaces", with_tabs.map(without_tabs).collect());
        }
    }
}

fn depth(tree: &Tree, line: usize) -> usize {
    tree.indentation(line).replace('\t', "    ").len()
}

/// For a `}` that closes nothing: a `{` for the header above it, or else its removal.
fn open_or_remove_brace(
    tree: &Tree,
    code: &str,
    line: usize,
    earlier: &[usize],
) -> (Change, &'static str) {
    let as_deep = earlier.iter().rfind(|&&above| depth(tree, above) == depth(tree, line));
    let header = as_deep.map(|&above| code[..tree.line_span(above).end].trim_end());
    match header.filter(|up_to_header| !up_to_header.ends_with([';', '}'])) {
        Some(up_to_header) => (Change::insert(up_to_header.len(), " {"), "block-not-opened"),
        None => {
            let start = tree.line_span(line).start;
            let brace = start + code[start..].find('}').unwrap_or(0);
            (Change::replace(brace..brace + 1, ""), "extra-mark")
        }
    }
}
