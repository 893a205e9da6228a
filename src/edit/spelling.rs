//! Names that are misspelt.

use std::collections::BTreeMap;

use strsim::damerau_levenshtein;

use super::{Editor, typos_between};
use crate::anatomy::owner_of;
use crate::syntax::{Change, Kind, Node, Word, regex};

/// A word that differs in more letters than this is another word.
const MOST_TYPOS: usize = 2;

impl Editor<'_, '_> {
    /// Tries the words that are closest to an unknown name.
    pub(super) fn respell(&mut self, used: Node, uses: &[Node], message: &str) {
        let name = used.text();
        let typos = |word: &str| typos_between(word, name);
        let is_near = |word: &str| {
            let is_abbreviation = word.starts_with(name) || name.starts_with(word);
            let is_telling = name.len().min(word.len()) >= 3;
            typos(word) <= MOST_TYPOS.min(name.len() / 3) || (is_abbreviation && is_telling)
        };
        let mut near = Vec::from_iter(self.vocabulary(message));
        near.retain(|(word, _)| word != name && is_near(word));
        near.sort_by_key(|(word, times)| (typos(word), *times == 0));

        let is_declared = uses.iter().any(|&one| self.anatomy.variables.is_declaration(one));
        let wrong = uses.iter().filter(|&&one| !is_declared || owner_of(one) == owner_of(used));
        for (word, times) in near.into_iter().take(3) {
            let rarity = u8::from(typos(&word) > MOST_TYPOS || times == 0);
            // A word that stands once, beside a name that stands often, is itself the typo.
            let odd = used.tree.all(Kind::Name).find(|other| other.text() == word);
            if let Some(odd) = odd.filter(|_| times == 1 && uses.len() > 1) {
                self.replace("misspelt", odd, name).fill("other", name).rarity = rarity;
            }
            let changes = wrong.clone().map(|one| Change::replace(one.span(), &word));
            self.offer("misspelt", used, changes).fill("other", &word).rarity = rarity;
        }
    }

    /// Each word that might be meant, and how often the file has it.
    fn vocabulary(&self, message: &str) -> BTreeMap<String, usize> {
        let words = regex(r"[A-Za-z_]\w*");
        // The language's own programs and the compiler's suggestions supply the library's words.
        let programs =
            ["sets", "arrays", "copies", "stack"].map(|name| self.language.programs.named(name));
        let library = programs.into_iter().flat_map(|program| words.find_iter(program));
        let suggested = message.split("did you mean").skip(1).filter_map(|rest| words.find(rest));
        let mut times_used: BTreeMap<String, usize> =
            library.chain(suggested).map(|word| (word.as_str().into(), 0)).collect();
        for word in words.find_iter(&self.anatomy.tree.code()) {
            *times_used.entry(word.as_str().into()).or_default() += 1;
        }
        times_used
    }

    /// A program runs on without a word past a constructor that is none.
    pub(super) fn mend_constructor(&mut self, function: Node) -> Option<()> {
        let (anatomy, name) = (self.anatomy, function.function_name()?);
        let is_near =
            |known: &&str| (1..=MOST_TYPOS).contains(&damerau_levenshtein(known, name.text()));
        for known in anatomy.tree.spellings(Word::Constructor).filter(is_near) {
            self.replace("misspelt-constructor", name, known).fill("other", known);
        }
        let class = function.enclosing(Kind::Class)?.field(&["name"])?;
        let result = function.field(&["type"]).filter(|_| class.text() == name.text())?;
        let removal = Change::replace(result.start()..name.start(), "");
        self.offer("constructor-with-result", result, [removal]);
        Some(())
    }
}
