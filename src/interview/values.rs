//! The value of a variable, as five languages print it and as people type it.

use itertools::Itertools;

use crate::syntax::regex;

/// The numbers in a value, with 1 for a queen or `true`. `None` if it holds anything else.
pub fn items_in(value: &str) -> Option<Vec<i64>> {
    let value = value.to_lowercase();
    // Node.js puts the size of a set in front of its items.
    let value = regex(r"set\(\d+\) \{").replace(&value, "{");
    let has_squares = regex(r"(^|[^a-z])q([^a-z]|$)|\.\W{0,4}\.").is_match(&value);
    let is_filler = |word: &str| ["and", "set"].contains(&word) || (word == "." && !has_squares);
    let words = regex(r"0b[01]+|-?\d+|[a-z]+|\.");
    let words = words.find_iter(&value).map(|word| word.as_str());
    words.filter(|word| !is_filler(word)).map(number_of).collect()
}

fn number_of(word: &str) -> Option<i64> {
    match (word, word.strip_prefix("0b")) {
        ("true" | "t" | "q", _) => Some(1),
        ("false" | "f" | ".", _) => Some(0),
        (_, Some(bits)) => i64::from_str_radix(bits, 2).ok(),
        _ => word.parse().ok(),
    }
}

/// `None` if the reply is no value.
pub fn is_same(items: &[i64], reply: &str) -> Option<bool> {
    let without_name = regex(r"^.*(=|\bholds|\bis)").replace(reply, "");
    let typed = items_in(&without_name).filter(|typed| !typed.is_empty())?;
    let means_the_same = match items {
        // A mask may be given in binary, and a set in any order.
        [mask] if *mask > 1 && typed.len() == 1 => format!("{mask:b}") == typed[0].to_string(),
        _ if items.iter().all_unique() => typed.iter().sorted().eq(items.iter().sorted()),
        _ => items.iter().all(|flag| (0..=1).contains(flag)) && names_the_set_flags(items, &typed),
    };
    Some(typed == items || means_the_same)
}

/// By their places or, in a grid, by their rows and columns.
fn names_the_set_flags(flags: &[i64], typed: &[i64]) -> bool {
    let set: Vec<i64> = flags.iter().positions(|&flag| flag == 1).map(|at| at as i64).collect();
    let side = flags.len().isqrt() as i64;
    let squares: Vec<(i64, i64)> = set.iter().map(|place| (place / side, place % side)).collect();
    let as_places = typed.iter().sorted().eq(&set);
    let as_squares = typed.iter().copied().tuples::<(i64, i64)>().sorted().eq(squares);
    as_places || (as_squares && typed.len() == 2 * set.len())
}
