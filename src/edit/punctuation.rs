//! A bracket, a mark or an indentation that is missing or one too many.

use std::ops::Range;

use super::{Editor, reason};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node, Tree, apply};

const MARKS: [&str; 7] = [";", ":", ")", "]", ",", "(", "}"];
const MOST_CANDIDATES: usize = 5;
const MISSING: &str = "a mark is missing here";
const EXTRA: &str = "this mark has no partner, or does not belong here";
const UNCLOSED: &str = "a block is still open after this line";
const UNOPENED: &str = "a block should open here";
const INDENTATION: &str = "this line is not indented as its neighbours are";

impl Editor<'_, '_> {
    pub(super) fn punctuation(&mut self, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        let quotes = tree.text().match_indices(['“', '”', '‘', '’']);
        let straight = |(offset, quote): (usize, &str)| {
            Change::replace(
                offset..offset + quote.len(),
                if "“”".contains(quote) { "\"" } else { "'" },
            )
        };
        self.offer(
            quotes.map(straight).collect(),
            0,
            "this is a curly quote, as a word processor makes them",
        );
        if self.phrases.blocks_by_indentation() {
            self.reindent(line);
        } else {
            self.balance_braces();
        }
        if tree.has_errors() {
            self.add_or_remove_a_mark(line, message);
        }
    }

    fn offer(&mut self, changes: Vec<Change>, rarity: u8, sentence: &str) {
        let tree = self.anatomy.tree;
        let Some(first) = changes.first().map(|change| change.span.clone()) else { return };
        let edit = self.add(tree.root(), changes, reason(Cause::Syntax, rarity, sentence));
        (edit.spot, edit.part) = (first, None);
    }

    /// Tries each mark at each gap near the error, and keeps those that the parser likes best.
    fn add_or_remove_a_mark(&mut self, line: usize, message: &str) {
        let tree = self.anatomy.tree;
        let is_leaf = |node: &Node| {
            node.descendants().nth(1).is_none()
                && !node.is(Kind::Comment)
                && !node.text().is_empty()
        };
        let leaves: Vec<Node> = tree.root().descendants().filter(is_leaf).collect();
        let line_before =
            leaves.iter().map(|leaf| leaf.last_line()).filter(|&earlier| earlier < line).max();
        let parsers_line = tree.all(Kind::Error).map(Node::line).filter(|&own| own < line).max();
        let is_near =
            |leaf: &&Node| [Some(line), line_before, parsers_line].contains(&Some(leaf.line()));

        let mut candidates: Vec<(Change, &str)> = Vec::new();
        for leaf in leaves.iter().rev().filter(is_near).take(120) {
            candidates.extend(MARKS.map(|mark| (Change::insert(leaf.end(), mark), MISSING)));
            if leaf.text().len() == 1 && !leaf.text().starts_with(char::is_alphanumeric) {
                candidates.push((Change::replace(leaf.span(), ""), EXTRA));
                let others = [",;", ";,", ":;", ";:", ")]", "])", "=="]
                    .into_iter()
                    .filter(|pair| pair.starts_with(leaf.text()));
                let other = |pair: &'static str| if pair == "==" { pair } else { &pair[1..] };
                candidates.extend(others.map(|pair| {
                    (Change::replace(leaf.span(), other(pair)), "this is the wrong mark")
                }));
            }
        }
        let before = damage(tree);
        let damage_after =
            |change: &Change| damage(&self.language.parse(apply(tree.text(), [change.clone()])));
        let mut better: Vec<(usize, Change, &str)> = candidates
            .into_iter()
            .map(|(change, sentence)| (damage_after(&change), change, sentence))
            .collect();
        better.retain(|(after, ..)| *after < before);
        let is_asked_for = |mark: &str| {
            [format!("'{mark}'"), format!("‘{mark}’")].iter().any(|quoted| message.contains(quoted))
        };
        better.sort_by_key(|(after, change, _)| {
            (*after, !is_asked_for(&change.text), change.text.is_empty())
        });
        for (after, change, sentence) in better.into_iter().take(MOST_CANDIDATES) {
            self.offer(vec![change], if after == 0 { 1 } else { 2 }, sentence);
        }
    }

    /// The indentation shows where the author thought each block ended.
    fn balance_braces(&mut self) {
        let tree = self.anatomy.tree;
        let code = tree.code();
        let surplus = code.matches('{').count() as isize - code.matches('}').count() as isize;
        let lines = (1..)
            .zip(code.lines())
            .filter(|(_, text)| !text.trim().is_empty() && !text.trim().ends_with(':'));
        let depth = |line: usize| tree.indentation(line).replace('\t', "    ").len();
        let end_of = |line: usize| tree.line_span(line).end;
        let (mut open, mut earlier): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
        let mut offered = 0;
        for (line, text) in lines.chain([(code.lines().count() + 1, "end")]) {
            let closes = text.trim_start().starts_with('}');
            let (opener, previous) = (open.last().copied(), earlier.last().copied().unwrap_or(1));
            let has_left_block =
                opener.is_some_and(|opener| depth(line) + usize::from(closes) <= depth(opener));
            let closes_unopened = closes && opener.is_none_or(|opener| depth(line) > depth(opener));
            if surplus > 0 && has_left_block && offered < MOST_CANDIDATES {
                let brace = format!("\n{}}}", tree.indentation(open.pop().unwrap_or(1)));
                self.offer(vec![Change::insert(end_of(previous), brace)], 0, UNCLOSED);
                offered += 1;
            } else if surplus < 0 && closes_unopened && offered < MOST_CANDIDATES {
                let header = earlier.iter().rfind(|&&above| depth(above) == depth(line));
                let header = header.filter(|&&above| {
                    !code[tree.line_span(above)].trim_end().ends_with([';', '}'])
                });
                let brace = tree.line_span(line).start + tree.indentation(line).len();
                match header {
                    Some(&above) => self.offer(
                        vec![Change::insert(end_of_code(&code, tree.line_span(above)), " {")],
                        0,
                        UNOPENED,
                    ),
                    None => self.offer(vec![Change::replace(brace..brace + 1, "")], 0, EXTRA),
                }
                open.push(line);
                offered += 1;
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
    }

    fn reindent(&mut self, line: usize) {
        let tree = self.anatomy.tree;
        let span_of = |line: usize| {
            tree.line_span(line).start..tree.line_span(line).start + tree.indentation(line).len()
        };
        let lines = (1..=tree.text().lines().count())
            .filter(|&line| !tree.line_text(line).trim().is_empty());
        if tree.text().contains("\n\t") || tree.text().contains(" \t") {
            for spaces in ["    ", "        "] {
                let without_tabs = |line: usize| {
                    Change::replace(span_of(line), tree.indentation(line).replace('\t', spaces))
                };
                let with_tabs = lines.clone().filter(|&line| tree.indentation(line).contains('\t'));
                self.offer(
                    with_tabs.map(without_tabs).collect(),
                    2,
                    "this line is indented with tabs, and others with spaces",
                );
            }
        }
        let above: Vec<usize> = lines.clone().filter(|&earlier| earlier < line).collect();
        let own = tree.indentation(line);
        let mut levels: Vec<String> = above
            .iter()
            .rev()
            .take(12)
            .map(|&earlier| tree.indentation(earlier).to_owned())
            .collect();
        levels.extend(above.last().map(|&header| format!("{}    ", tree.indentation(header))));
        levels.sort_by_key(|level| (level.len().abs_diff(own.len()), level.len()));
        levels.dedup();
        let rest_of_block = lines
            .filter(|&later| later > line)
            .take_while(|&later| tree.indentation(later).starts_with(own));
        let rest_of_block: Vec<usize> = rest_of_block.collect();
        for level in levels.iter().filter(|level| *level != own).take(3) {
            let shifted = |line: usize| {
                Change::replace(
                    span_of(line),
                    format!("{level}{}", &tree.indentation(line)[own.len()..]),
                )
            };
            self.offer(vec![shifted(line)], 3, INDENTATION);
            self.offer(
                [line].into_iter().chain(rest_of_block.iter().copied()).map(shifted).collect(),
                4,
                INDENTATION,
            );
        }
        if let Some(&previous) = above.last() {
            self.offer(vec![Change::replace(span_of(previous), own)], 4, INDENTATION);
        }
    }
}

/// How much of a file the parser could not make out.
fn damage(tree: &Tree) -> usize {
    usize::from(tree.has_errors())
        + tree.all(Kind::Error).map(|error| 10 + error.span().len()).sum::<usize>()
}

fn end_of_code(code: &str, line: Range<usize>) -> usize {
    line.start + code[line].trim_end().len()
}
