//! Symbols and truth values that are wrong.

use super::{Editor, Reason, reason};
use crate::checker::Cause;
use crate::syntax::{Kind, Node};

const TRUTH: Reason = reason(Cause::WrongValue, 2, "this truth value is the wrong one here");
const SYMBOL: Reason = reason(Cause::WrongValue, 3, "this is not the symbol that belongs here");
const USUAL_SYMBOLS: [&str; 3] = ["Q", ".", ""];

impl Editor<'_, '_> {
    pub(super) fn literals(&mut self) {
        let anatomy = self.anatomy;
        let [yes, no] = self.phrases.true_and_false;
        for truth in anatomy.all(Kind::Boolean) {
            self.replace(truth, if truth.text() == yes { no } else { yes }, TRUTH);
        }
        let is_short = |literal: &Node| literal.text().chars().count() <= 4;
        anatomy.all(Kind::Text).filter(is_short).for_each(|literal| self.change_symbol(literal));
    }

    fn change_symbol(&mut self, literal: Node) {
        let quote = literal.text().chars().next_back().unwrap_or('"');
        let Some((prefix, rest)) = literal.text().split_once(quote) else { return };
        let own = rest.trim_end_matches(quote);
        for symbol in USUAL_SYMBOLS {
            let is_written = self.anatomy.all(Kind::Text).any(|one| one.text().contains(symbol));
            let rarity = match USUAL_SYMBOLS.contains(&own) {
                true if symbol.is_empty() => 7,
                true => SYMBOL.rarity,
                false if is_written => 1,
                // No board can be right without this symbol.
                false => 0,
            };
            let text = format!("{prefix}{quote}{symbol}{quote}");
            self.replace(literal, text, SYMBOL.at_rarity(rarity)).family =
                format!("{own} {symbol}");
        }
    }
}
