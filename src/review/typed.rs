//! A reviewer's answer, read as people type it.

use regex_lite::Captures;

use super::answer::{BREAKS, Place};
use crate::syntax::regex;

/// A longer range would find a mistake without saying where it is.
const LONGEST_RANGE: usize = 5;
const NO_MISTAKE: &str = r"(?x) ^(it('s|\ is)\ |looks\ |all\ )?(correct|right|fine|good|ok(ay)?)$
    | ^(c|no|none|nothing(\ wrong)?|lgtm)$
    | ^(no[\ -]?(bug|mistake|error|fault|issue|problem)s?(\ found)?)$";
/// A line or a range. A spreadsheet may save the number 12 as 12.0.
const PLACE: &str =
    r"(?:\b(?:lines?|ln?)[.:]?|#)?\s*(\d+)(?:\.0+\b)?(?:\s*(?:[-–—]|to|\.\.)\s*l?(\d+))?\.?";
const BETWEEN_PLACES: &str = r"^([\s,;&/+*?\[\]()]|and)*$";
/// In brackets, or after a number and a dash or a colon. The capture is that number's last digit.
const REMARK: &str = r"\([^()]*\)|(\d)(?: +[-–—]>?|:) +[^,;\t|]*";
/// What may be a further line, or a guess at one, is no remark.
const NAMES_A_LINE: &str = r"(?i)\b(lines?|ln?|and|or|also|maybe)\W*\d|^[^a-z]*$";
const DATE: &str = r"^(\d+[-/.]\d+[-/.]\d+|\d+(-|\. ?)[a-zä]{3}|[a-zä]{3}-\d+)$";

/// No places say that the program is correct. The error is the rest of a sentence about the text.
pub fn places(text: &str) -> Result<Vec<Place>, String> {
    let text = without_remarks(text).to_lowercase();
    let text = text.trim().trim_end_matches(['.', '!']);
    if regex(NO_MISTAKE).is_match(text) {
        return Ok(Vec::new());
    }
    let has_fraction = regex(r"\d\.0*[1-9]").is_match(text);
    let has_only_places = regex(BETWEEN_PLACES).is_match(&regex(PLACE).replace_all(text, " "));
    let places: Vec<Place> = regex(PLACE).captures_iter(text).map(place_of).collect();
    let is_line = |place: &Place| *place.start() > 0 && !place.is_empty();
    if regex(DATE).is_match(text) && (!has_only_places || places.len() > 1) {
        Err("is a date, which a spreadsheet may have made of two lines".into())
    } else if has_fraction || !has_only_places || places.is_empty() || !places.iter().all(is_line) {
        Err("is neither line numbers nor \"correct\"".into())
    } else if places.iter().any(|place| place.end() - place.start() >= LONGEST_RANGE) {
        Err(format!("is a range of over {LONGEST_RANGE} lines"))
    } else {
        Ok(places)
    }
}

/// "11 (off by 1)" and "11 - off by 1" both mean line 11.
pub fn without_remarks(text: &str) -> String {
    let rest = |remark: &Captures| {
        let kept = if regex(NAMES_A_LINE).is_match(&remark[0]) { 0 } else { 1 };
        remark.get(kept).map_or("", |part| part.as_str()).to_owned()
    };
    regex(REMARK).replace_all(text, rest).into_owned()
}

/// A number that is too large to read becomes 0, which is no line.
fn place_of(found: Captures) -> Place {
    let number = |group: usize| Some(found.get(group)?.as_str().parse().unwrap_or(0));
    let first = number(1).unwrap_or(0);
    first..=number(2).unwrap_or(first)
}

/// Reads any number of the names in [`BREAKS`].
pub fn breaks(text: &str) -> Option<Vec<String>> {
    let text = text.to_lowercase();
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let names = words.filter(|word| !["", "and", "none", "nothing"].contains(word));
    let known = |word: &str| BREAKS.iter().any(|(name, _)| *name == word).then(|| word.to_owned());
    names.map(known).collect()
}
