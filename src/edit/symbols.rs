//! A wrong symbol for a queen, for an empty square, or for what stands between two squares.

use super::Editor;
use crate::anatomy::is_printing;
use crate::syntax::{Kind, Node};

const USUAL_SYMBOLS: [&str; 3] = ["Q", ".", ""];

impl Editor<'_, '_> {
    pub(super) fn symbols(&mut self) {
        let is_short = |literal: &Node| literal.text().chars().count() <= 4;
        self.anatomy.all(Kind::Text).filter(is_short).for_each(|one| self.change_symbol(one));
    }

    fn change_symbol(&mut self, literal: Node) {
        let quote = literal.text().chars().next_back().unwrap_or('"');
        let Some((prefix, rest)) = literal.text().split_once(quote) else { return };
        let own = rest.trim_end_matches(quote);
        // A whole program may draw its boards as it likes.
        let is_usual = USUAL_SYMBOLS.contains(&own) || self.anatomy.is_whole_program;
        let rule = if is_usual { "wrong-symbol" } else { "foreign-symbol" };
        for symbol in USUAL_SYMBOLS {
            let is_written = self.anatomy.all(Kind::Text).any(|one| one.text().contains(symbol));
            let text = format!("{prefix}{quote}{symbol}{quote}");
            let is_rare =
                (is_usual && symbol.is_empty()) || literal.statement().is_some_and(is_printing);
            let edit = self.replace(rule, literal, &text).fill("other", &text);
            // No board can be right without this symbol.
            edit.evident_if(!is_usual && !is_written).family = format!("{own} {symbol}");
            edit.rarity += if is_rare { 4 } else { 0 };
        }
    }
}
