//! Code that looks suspect and is right. Every drill gets some, so that strange code is no giveaway.

use fastrand::Rng;

use crate::review::recipe::{pick, shuffle};
use crate::syntax::{Change, Node, Tree};

const NEVER_PASSES: &str = "the count grows by one at a time, so it meets n before it can pass it";
const OWN_SQUARE: &str = "the scan starts on the square itself, which is still empty";
const ANY_ORDER: &str = "it takes the same values, and their order does not matter";
const TWO_SYMBOLS: &str = "a cell holds a queen or a dot, and nothing else";
const BIT_IS_FREE: &str = "the bit was picked from the free squares, so it is not set in the mask";
const SAME_BOUND: &str = "it lets the same values through as `< n`";

/// A pattern, what may stand in its place, and why. The judge has the last word on each use.
#[rustfmt::skip]
const ODDITIES: &[(&str, &str, &str)] = &[
    ("$A == n", "$A >= n", NEVER_PASSES),
    ("$A === n", "$A >= n", NEVER_PASSES),
    ("$A == n", "$A > n - 1", NEVER_PASSES),
    ("$A === n", "$A > n - 1", NEVER_PASSES),
    ("2 * n - 1", "2 * n", "a spare slot is never used"),
    ("2 * n - 1", "2 * n + 1", "spare slots are never used"),
    ("row - col", "col - row", "either difference is the same all along one diagonal"),
    ("row as isize - col as isize", "col as isize - row as isize", "either difference is the same along a diagonal"),
    ("row + (n - 1) - col", "col + (n - 1) - row", "it numbers the same diagonals from the other corner"),
    ("row + col", "col + row", "a sum is the same in either order"),
    ("n - 1 - $A", "n - $A - 1", "it is the same number as n - 1 less the column"),
    ("$A < n", "$A <= n - 1", SAME_BOUND),
    ("col < n", "col != n", SAME_BOUND),
    ("range(n)", "range(n - 1, -1, -1)", ANY_ORDER),
    ("0..n", "(0..n).rev()", ANY_ORDER),
    ("distance = 1", "distance = 0", OWN_SQUARE),
    ("range(1, $A)", "range($A)", OWN_SQUARE),
    ("1..=$A", "0..=$A", OWN_SQUARE),
    ("$A == 'Q'", "$A != '.'", TWO_SYMBOLS),
    ("$A === 'Q'", "$A !== '.'", TWO_SYMBOLS),
    ("free ^= bit", "free -= bit", "the bit is set, so subtracting it clears it"),
    ("free ^= bit", "free &= free - 1", "this clears the lowest set bit, which is the one just picked"),
    ("free != 0", "free > 0", "the mask has only its lowest n bits, so it is never negative"),
    ("$A | bit", "$A ^ bit", BIT_IS_FREE),
    ("(n + 1) / 2", "n - n / 2", "it is half of n, rounded up"),
    ("(n + 1) // 2", "n - n // 2", "it is half of n, rounded up"),
    ("n.div_ceil(2)", "n - n / 2", "it is half of n, rounded up"),
    ("Math.ceil(n / 2)", "(n + 1) >> 1", "it is half of n, rounded up"),
    ("abs(col - $A)", "abs($A - col)", "the absolute value is the same either way"),
    ("Math.abs(col - $A)", "Math.abs($A - col)", "the absolute value is the same either way"),
    ("queens.copy()", "queens + []", "adding two lists makes a new one"),
    ("queens.clone()", "queens[..].to_vec()", "it copies the whole list"),
    ("[...queens]", "queens.concat()", "`concat` makes a new array, even with nothing to add"),
    ("queens.pop_back()", "queens.resize(row)", "the list had this length before the queen was added"),
    ("queens.remove(queens.size() - 1)", "queens.remove((Integer) col)", "no other queen has this column"),
];

pub struct Oddity {
    pub change: Change,
    pub reason: &'static str,
}

/// One or two oddities, on different ones of these lines.
pub fn draw(random: &mut Rng, tree: &Tree, lines: &[usize]) -> Vec<Oddity> {
    let nodes: Vec<Node> = tree.nodes().filter(|node| lines.contains(&node.line())).collect();
    let mut table = ODDITIES.to_vec();
    shuffle(random, &mut table);

    let count = 1 + usize::from(random.bool());
    let mut oddities: Vec<Oddity> = Vec::new();
    for (pattern, replacement, reason) in table {
        let is_free = |node: &&Node| {
            oddities.iter().all(|taken| tree.line_at(taken.change.span.start) != node.line())
        };
        let places = nodes.iter().filter(is_free);
        let changes: Vec<Change> =
            places.filter_map(|&node| rewrite(node, pattern, replacement)).collect();
        if !changes.is_empty() && oddities.len() < count {
            oddities.push(Oddity { change: pick(random, &changes).clone(), reason });
        }
    }
    oddities
}

fn rewrite(node: Node, pattern: &str, replacement: &str) -> Option<Change> {
    let text = node.matches(pattern)?.fill(replacement)?;
    let text = if node.text().contains('"') { text.replace('\'', "\"") } else { text };
    Some(Change::replace(node.span(), text))
}
