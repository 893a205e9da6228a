//! A bracket, a semicolon or another mark that is missing, and an indentation that is off.

use super::{Edit, Editor};
use crate::prelude::*;

const MARKS: [&str; 8] = [";", ":", ")", "]", ",", "(", "}", "{"];
/// Each gap costs a parse for every mark.
const MOST_GAPS: usize = 120;
const MOST_CANDIDATES: usize = 5;

impl Editor<'_, '_> {
    pub(super) fn punctuation(&mut self, line: usize, message: &str) {
        if self.phrases.blocks_by_indentation {
            self.reindent(line);
        } else if self.tree.code().matches('{').count() > self.tree.code().matches('}').count() {
            self.close_blocks();
        }
        if self.tree.has_errors() {
            self.add_a_mark(line, message);
        }
    }

    /// For an edit of the text, where the tree may make no sense. It points at its first change.
    pub(super) fn offer_text(&mut self, rule: &str, changes: Vec<Change>) -> &mut Edit {
        let first = changes.first().cloned().unwrap_or(Change::insert(0, ""));
        let old = &self.tree.text()[first.span.clone()];
        let edit = self.offer_at(rule, first.span, changes);
        edit.fill("code", old.trim()).fill("other", first.text.trim())
    }

    /// Tries each mark at each gap near the error, and keeps those that the parser likes best.
    fn add_a_mark(&mut self, line: usize, message: &str) {
        let with_damage = |change: Change| {
            let changed = self.language.parse(apply(self.tree.text(), [change.clone()]));
            (damage(&changed), change)
        };
        let marks_after = |leaf: Node| MARKS.map(|mark| Change::insert(leaf.end(), mark));
        let candidates = leaves_near(self.tree, line).into_iter().flat_map(marks_after);
        let before = damage(self.tree);
        let mut better: Vec<_> = candidates.map(with_damage).filter(|one| one.0 < before).collect();

        let is_asked_for = |mark: &str| {
            [format!("'{mark}'"), format!("‘{mark}’")].iter().any(|quoted| message.contains(quoted))
        };
        better.sort_by_key(|(after, change)| (*after, !is_asked_for(&change.text)));
        for (after, change) in better.into_iter().take(MOST_CANDIDATES) {
            self.offer_text("missing-mark", vec![change]).rarity += u8::from(after > 0);
        }
    }

    /// The indentation shows where the author thought that a block without its `}` ended.
    fn close_blocks(&mut self) {
        let code = self.tree.code();
        // A label such as `public:` is indented as its author likes.
        let is_telling = |text: &str| !text.trim().is_empty() && !text.trim().ends_with(':');
        let lines = (1..).zip(code.lines()).filter(|(_, text)| is_telling(text));

        let (mut open, mut previous, mut closers) = (Vec::new(), 1, Vec::new());
        for (line, text) in lines.chain([(code.lines().count() + 1, "end")]) {
            let own = depth(self.tree, line) + usize::from(text.trim_start().starts_with('}'));
            if let Some(opener) = open.pop_if(|&mut opener| own <= depth(self.tree, opener)) {
                let brace = format!("\n{}}}", self.tree.indentation(opener));
                closers.push(Change::insert(self.tree.line_span(previous).end, brace));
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
    fn reindent(&mut self, line: usize) {
        let tree = self.tree;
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
    }
}

/// How much of a file the parser could not make out.
fn damage(tree: &Tree) -> usize {
    usize::from(tree.has_errors())
        + tree.all(Kind::Error).map(|error| 10 + error.span().len()).sum::<usize>()
}

/// The words and marks on the error's line, on the one above, and where the parser stumbled.
fn leaves_near(tree: &Tree, line: usize) -> Vec<Node<'_>> {
    let is_leaf = |node: &Node| node.descendants().nth(1).is_none() && !node.text().is_empty();
    let leaves = || tree.nodes().filter(is_leaf).filter(|leaf| !leaf.is(Kind::Comment));
    let line_before = leaves().map(Node::last_line).filter(|&earlier| earlier < line).max();
    let parsers_line = tree.all(Kind::Error).map(Node::line).filter(|&own| own < line).max();
    let is_near =
        |leaf: &Node| [Some(line), line_before, parsers_line].contains(&Some(leaf.line()));
    leaves().rev().filter(is_near).take(MOST_GAPS).collect()
}

fn depth(tree: &Tree, line: usize) -> usize {
    tree.indentation(line).replace('\t', "    ").len()
}
