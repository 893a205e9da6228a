//! Patterns such as `[$A] * $B`, where `$` and a capital stand for any one node.
//!
//! White space is ignored, and either kind of quote matches the other.

use super::{Kind, Node};

#[derive(Clone, Default)]
pub struct Captures<'t>(Vec<(char, Node<'t>)>);

impl<'t> Captures<'t> {
    pub fn get(&self, letter: char) -> Option<Node<'t>> {
        self.0.iter().find(|(captured, _)| *captured == letter).map(|(_, node)| *node)
    }

    /// The template with each captured node in place. `None` if it names one that is absent.
    pub fn fill(&self, template: &str) -> Option<String> {
        self.fill_with(template, |node| node.text().into())
    }

    pub fn fill_with(&self, template: &str, write: impl Fn(Node) -> String) -> Option<String> {
        let mut pieces = template.split('$');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            text = text + &write(self.get(piece.chars().next()?)?) + &piece[1..];
        }
        Some(text)
    }
}

impl<'t> Node<'t> {
    pub fn matches(self, pattern: &str) -> Option<Captures<'t>> {
        // JavaScript lets a statement go without its semicolon.
        let is_open = self.is(Kind::Statement) && !self.text().ends_with(';');
        let pattern = if is_open { pattern.trim_end_matches(';') } else { pattern };
        self.match_from(self.start(), pattern, Captures::default())
    }

    fn match_from(self, offset: usize, pattern: &str, found: Captures<'t>) -> Option<Captures<'t>> {
        let rest = self.tree.text.get(offset..self.end())?.trim_start();
        let (offset, mut wanted) = (self.end() - rest.len(), pattern.trim_start().chars());
        match (wanted.next(), rest.chars().next()) {
            (None, None) => Some(found),
            (Some('$'), Some(_)) => {
                let letter = wanted.next()?;
                let earlier = found.get(letter);
                let fits = |node: &Node| {
                    let repeats = earlier.is_none_or(|first| first.compact() == node.compact());
                    node.start() == offset && !node.is(Kind::Token) && repeats
                };
                let candidates = self.descendants().take_while(|node| node.start() <= offset);
                candidates.filter(fits).find_map(|node| {
                    let longer = Captures([&found.0[..], &[(letter, node)]].concat());
                    self.match_from(node.end(), wanted.as_str(), longer)
                })
            }
            (Some(symbol), Some(next)) if is_same(symbol, next) => {
                self.match_from(offset + next.len_utf8(), wanted.as_str(), found)
            }
            _ => None,
        }
    }
}

fn is_same(one: char, other: char) -> bool {
    one == other || matches!((one, other), ('"', '\'') | ('\'', '"'))
}
