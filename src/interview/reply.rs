//! What counts as the right answer, and replies read as people type them.

use crate::prelude::*;

pub enum Expected {
    Square(Square),
    /// As the program's language prints it.
    Value(String),
    /// Any of these.
    Lines(Vec<usize>),
    Number(usize),
    /// Any of these effects, and the first n that fails.
    Breakage(Vec<Effect>, Option<usize>),
    /// The choices, and the place of the right one.
    Order([&'static str; 3], usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Wrong,
    Missing,
    Twice,
    Crash,
    Nothing,
}

/// For each effect in turn: how it is offered, and a pattern for the words that mean it.
pub const EFFECTS: [(&str, &str); 5] = [
    ("a wrong board is given, or counted", "wrong|sound|attack|invalid|format|too many|extra"),
    ("a solution is missing", "miss|complete|los[est]|too few|fewer|empty|no (board|solution)"),
    ("a board comes twice", "twice|unique|duplicate|repeat"),
    ("it crashes", "crash|error|exception|panic|overflow|segfault"),
    ("nothing breaks", "nothing|none|no (change|difference)|same|still (works|right)"),
];
const SIZE: &str = r"\bn\s*=\s*\d+";
/// Other ways to write a power, and what each is read as.
#[rustfmt::skip]
const POWERS: [(&str, &str); 9] = [
    ("**", "^"), ("²", "^2"), ("³", "^3"), ("squared", "^2"), ("cubed", "^3"),
    ("linear", "n"), ("quadratic", "n^2"), ("cubic", "n^3"), (" ", ""),
];
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                            thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

impl Expected {
    /// Whether the reply is right. `None` if it cannot be read as an answer to this question.
    pub fn is_met_by(&self, reply: &str) -> Option<bool> {
        let reply = &reply.to_lowercase().replace('−', "-");
        let is_hedged = regex(r"\b(not|or|no (crash|error))\b").is_match(reply);
        let is_negative =
            !matches!(self, Self::Value(_)) && regex(r"(^|[\s(,])-\d").is_match(reply);
        match self {
            _ if (is_hedged && letter_in(reply).is_none()) || is_negative => None,
            Self::Square(square) => Some(square_in(reply)? == *square),
            Self::Value(value) => is_same(&items_in(value)?, reply),
            Self::Lines(lines) => {
                let named = Some(numbers_in(reply)).filter(|named| !named.is_empty())?;
                Some(named.iter().all(|line| lines.contains(line)))
            }
            Self::Number(number) => {
                Some(numbers_in(&regex(SIZE).replace_all(reply, "")).last()? == number)
            }
            Self::Breakage(effects, n) => {
                let named = effects_in(reply)?;
                let size = regex(SIZE).find(reply).map_or(&reply[..], |size| size.as_str());
                let needs_n = named != [Effect::Nothing as usize];
                let has_n = !needs_n || Some(*numbers_in(size).first()?) == *n;
                let is_right = |place| effects.iter().any(|&effect| effect as usize == place);
                Some(named.into_iter().all(is_right) && has_n)
            }
            Self::Order(orders, right) => Some(order_in(reply, orders)? == *right),
        }
    }

    /// How to write a reply that can be read.
    pub fn form(&self) -> &'static str {
        match self {
            Self::Square(_) => "a row and a column from 0, such as 1 3",
            Self::Value(value) if value.parse::<i64>().is_ok() => "a number",
            Self::Value(_) => "its items, such as 0 2; for flags, the places that are set will do",
            Self::Lines(_) => "a line number",
            Self::Number(_) => "a number",
            Self::Breakage(..) => "a letter and an n, such as c 6",
            Self::Order(..) => "a letter",
        }
    }
}

/// A reply that counts as right.
impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |place: usize| char::from(b'a' + place as u8);
        match self {
            Self::Square(square) => write!(f, "{square}"),
            Self::Value(value) => write!(f, "{value}"),
            Self::Lines(lines) => write!(f, "line {}", lines[0]),
            Self::Number(number) => write!(f, "{number}"),
            Self::Breakage(effects, n) => {
                let size = n.map_or(String::new(), |n| format!(", at n = {n}"));
                let place = effects[0] as usize;
                write!(f, "{}) {}{size}", letter(place), EFFECTS[place].0)
            }
            Self::Order(orders, right) => write!(f, "{}) {}", letter(*right), orders[*right]),
        }
    }
}

/// Each choice on a line of its own, after its letter.
pub fn lettered(choices: impl IntoIterator<Item = impl fmt::Display>) -> String {
    ('a'..).zip(choices).map(|(letter, choice)| format!("\n  {letter}) {choice}")).collect()
}

fn numbers_in(text: &str) -> Vec<usize> {
    let in_words = |word: &str| NUMBER_WORDS.split(' ').position(|number| number == word);
    let words = regex(r"\d+|[a-z]+");
    let words = || words.find_iter(text).map(|word| word.as_str());
    let digits: Vec<usize> = words().filter_map(|word| word.parse().ok()).collect();
    if digits.is_empty() { words().filter_map(in_words).collect() } else { digits }
}

fn square_in(reply: &str) -> Option<Square> {
    let (first, second) = numbers_in(reply).into_iter().collect_tuple()?;
    let is_column_first = regex(r"\bc(ol(umn)?)?\W*\d.*\br(ow)?\W*\d").is_match(reply);
    Some(if is_column_first { Square::new(second, first) } else { Square::new(first, second) })
}

/// The place of the one letter that stands alone. In "a board is missing" the `a` is only a word.
fn letter_in(reply: &str) -> Option<usize> {
    let letters = regex(r"(?:^|[\s(,])([b-e]\b|a\s*(?:$|[^a-z\s]|at\b|n\b))");
    let letter = letters.captures_iter(reply).exactly_one().ok()?[1].as_bytes()[0];
    Some(usize::from(letter - b'a'))
}

/// The places of the effects that are meant.
fn effects_in(reply: &str) -> Option<Vec<usize>> {
    let words = reply.replace("wrong answer", "");
    let in_words = EFFECTS.iter().positions(|(_, pattern)| regex(pattern).is_match(&words));
    let named = letter_in(reply).map_or_else(|| in_words.collect(), |letter| vec![letter]);
    Some(named).filter(|named| !named.is_empty())
}

/// The place of the choice that is meant. An order that is not offered has a place past them all.
fn order_in(reply: &str, orders: &[&str]) -> Option<usize> {
    if let Some(letter) = letter_in(reply) {
        return Some(letter);
    }
    let typed = growth_of(reply)?;
    Some(orders.iter().position(|one| growth_of(one) == Some(typed)).unwrap_or(orders.len()))
}

/// The power of n in a formula, and whether it has n! too.
fn growth_of(text: &str) -> Option<(usize, bool)> {
    let respell = |text: String, (words, sign): &(&str, &str)| text.replace(words, sign);
    let text = POWERS.iter().fold(text.to_lowercase(), respell);
    let found = regex(r"(?:^|[oθ]\()((?:n(?:!|\^?\d)?[*·×x.]?)+)(?:\)|$)").captures(&text)?;
    let without_factorial = found[1].replace("n!", "");
    let power = |factor: regex_lite::Captures| factor[1].parse().unwrap_or(1);
    let total = regex(r"n\^?(\d?)").captures_iter(&without_factorial).map(power).sum();
    Some((total, found[1].contains('!')))
}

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
