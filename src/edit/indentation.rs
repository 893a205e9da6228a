//! An indentation that disagrees with the braces, or with its neighbours.

use super::Editor;
use super::punctuation::MOST_CANDIDATES;
use crate::syntax::{Change, Tree};

impl Editor<'_, '_> {
    /// The indentation shows where the author thought that a block without its `}` ended.
    pub(super) fn close_blocks(&mut self) {
        let tree = self.anatomy.tree;
        let code = tree.code();
        // A label such as `public:` is indented as its author likes.
        let is_telling = |text: &str| !text.trim().is_empty() && !text.trim().ends_with(':');
        let lines = (1..).zip(code.lines()).filter(|(_, text)| is_telling(text));

        let (mut open, mut previous, mut closers) = (Vec::new(), 1, Vec::new());
        for (line, text) in lines.chain([(code.lines().count() + 1, "end")]) {
            let own = depth(tree, line) + usize::from(text.trim_start().starts_with('}'));
            if let Some(opener) = open.pop_if(|&mut opener| own <= depth(tree, opener)) {
                let brace = format!("\n{}}}", tree.indentation(opener));
                closers.push(Change::insert(tree.line_span(previous).end, brace));
            }
            for brace in text.chars() {
                match brace {
                    '{' => open.push(line),
                    '}' => drop(open.pop()),
                    _ => {}
                }
            }
            previous = line;
        }
        for closer in closers.into_iter().take(MOST_CANDIDATES) {
            self.offer_text("block-not-closed", vec![closer]);
        }
    }

    /// Moves a line, alone or with the rest of its block, to the levels of the lines above it.
    pub(super) fn reindent(&mut self, line: usize) {
        let tree = self.anatomy.tree;
        let has_text = |line: &usize| !tree.line_text(*line).trim().is_empty();
        let lines: Vec<usize> = (1..=tree.text().lines().count()).filter(has_text).collect();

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
}

fn depth(tree: &Tree, line: usize) -> usize {
    tree.indentation(line).replace('\t', "    ").len()
}
