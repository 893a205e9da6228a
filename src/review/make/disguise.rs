//! Gives a program other names and another layout, so that drills cannot be compared by line.

use std::collections::HashMap;

use fastrand::Rng;
use regex_lite::Captures;

use super::material::MATERIAL;
use crate::language::Language;
use crate::review::recipe::pick;
use crate::review::without_comments;
use crate::syntax::regex;

/// The default leaves names and layout alone.
#[derive(Default)]
pub struct Disguise {
    names: HashMap<String, String>,
    halves_indentation: bool,
    drops_paragraphs: bool,
}

impl Disguise {
    pub fn draw(random: &mut Rng, language: &Language) -> Self {
        let is_camel_case = language.programs.named("sets").contains("antiDiagonal");
        let spelled = |name: &str| if is_camel_case { camel_case(name) } else { name.to_owned() };
        let mut names = HashMap::new();
        for group in &MATERIAL.synonyms {
            let others = pick(random, group).split(' ').map(spelled);
            names.extend(group[0].split(' ').map(spelled).zip(others));
        }
        // The languages that write snake case have a standard indentation too.
        let halves_indentation = is_camel_case && random.bool();
        Self { names, halves_indentation, drops_paragraphs: random.bool() }
    }

    /// The comments go too, since one that is left alone would give a missing line away.
    pub fn laid_out(&self, source: &str, language: &Language) -> String {
        let code = without_comments(source, language);
        let lines = code.lines().map(str::trim_end).zip(source.lines());
        let kept = lines.filter(|(line, original)| !line.is_empty() || original.trim().is_empty());
        let mut text: String = kept.map(|(line, _)| format!("{line}\n")).collect();
        if self.drops_paragraphs {
            // Three blocks deep, an empty line parts no functions.
            text = regex(r"\n(\n {12})").replace_all(&text, "$1").into_owned();
        }
        if self.halves_indentation {
            let halve = |margin: &Captures| " ".repeat(margin[0].len() / 2);
            text = regex("(?m)^ +").replace_all(&text, halve).into_owned();
        }
        text.trim_start_matches('\n').into()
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
