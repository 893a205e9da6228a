//! Code as people also write it, which looks suspect and is right.
//! Every drill gets some, so that strange code is no giveaway.

use fastrand::Rng;

use crate::language::Language;
use crate::review::recipe::{pick, shuffle};
use crate::syntax::{Change, Node, Tree};

const NEVER_PASSES: &str = "the count grows by one at a time, so it meets n before it can pass it";
const SAME_BOUND: &str = "it lets the same values through as `< n`";

/// A pattern, what may stand in its place, and why. The judge has the last word on each use.
#[rustfmt::skip]
const ODDITIES: &[(&str, &str, &str)] = &[
    ("$A == n", "$A >= n", NEVER_PASSES),
    ("2 * n - 1", "2 * n", "a spare slot is never used"),
    ("row - col", "col - row", "either difference is the same all along one diagonal"),
    ("row + (n - 1) - col", "col + (n - 1) - row", "it numbers the same diagonals from the other corner"),
    ("row + col", "col + row", "a sum is the same in either order"),
    ("n - 1 - $A", "n - $A - 1", "it is the same number as n - 1 less the column"),
    ("$A < n", "$A <= n - 1", SAME_BOUND),
    ("col < n", "col != n", SAME_BOUND),
    ("distance = 1", "distance = 0", "the scan starts on the square itself, which is still empty"),
    ("$A == 'Q'", "$A != '.'", "a cell holds a queen or a dot, and nothing else"),
    ("free ^= bit", "free -= bit", "the bit is set, so subtracting it clears it"),
    ("free ^= bit", "free &= free - 1", "this clears the lowest set bit, which is the one just picked"),
    ("free != 0", "free > 0", "the mask has only its lowest n bits, so it is never negative"),
    ("(n + 1) / 2", "n / 2 + n % 2", "it is half of n, rounded up"),
    ("abs(col - $A)", "abs($A - col)", "the absolute value is the same either way"),
];

pub struct Oddity {
    pub change: Change,
    pub reason: &'static str,
}

/// One or two oddities, on different ones of these lines.
pub fn draw(random: &mut Rng, language: &Language, tree: &Tree, lines: &[usize]) -> Vec<Oddity> {
    let nodes: Vec<Node> = tree.nodes().filter(|node| lines.contains(&node.line())).collect();
    let mut table = [ODDITIES, language.phrases.oddities].concat();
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
