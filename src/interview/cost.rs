//! The cost in time and space, from what the code keeps, scans and copies.
//!
//! Where the code leaves a doubt, there is no question.

use super::reply::{Expected, lettered};
use super::{Kind, Question};
use crate::anatomy::{Anatomy, Search, changed_variable};
use crate::assess::{copies, no_pruning, scans};
use crate::prelude::*;
use crate::syntax;

/// In each list, a choice's place is its power of n beyond the least.
const TIME: [(&str, &str); 3] = [
    ("O(n · n!)", "one try costs O(1)"),
    ("O(n² · n!)", "one try costs up to O(n)"),
    ("O(n³ · n!)", "one try costs up to O(n²)"),
];
const SPACE: [(&str, &str); 3] = [
    ("O(n)", "a few numbers for each row"),
    ("O(n²)", "a grid, or a list in each open call"),
    ("O(n³)", "a grid in each open call"),
];
/// Calls that look for an item, which only a set or a map does at once.
const LOOKING_UP: &str = "^(contains|includes|indexOf|index|count|find)$";

/// A power of n, and the sentence that shows it.
type Cost = (usize, String);

pub fn of_time(anatomy: &Anatomy) -> Option<Question> {
    let search = usual_search(anatomy)?;
    let cost = [copying(anatomy, search), Some(testing(anatomy, search)?)].into_iter().flatten();
    let text = "Your search makes O(n!) calls at worst, and each tries up to n squares. \
                How much time is that, without writing out the boards?";
    Some(question(Kind::Time, text, &TIME, cost.max_by_key(|(power, _)| *power)?))
}

pub fn of_space(anatomy: &Anatomy) -> Option<Question> {
    let search = usual_search(anatomy)?;
    let cost = match (copying(anatomy, search), grid_of(anatomy)) {
        (Some((power, reason)), _) => (power, format!("{reason} Up to n calls are open at once.")),
        (None, Some(grid)) => {
            (1, format!("All calls share `{}`, which has n² squares.", grid.text()))
        }
        (None, None) => (0, "It keeps no grid, and its n open calls copy nothing.".into()),
    };
    Some(question(Kind::Space, "How much space does it need, beside the answer?", &SPACE, cost))
}

fn question(kind: Kind, text: &str, choices: &[(&'static str, &str); 3], cost: Cost) -> Question {
    let text = text.to_owned() + &lettered(choices.map(|(order, why)| format!("{order}: {why}")));
    kind.asks(text, Expected::Order(choices.map(|(order, _)| order), cost.0), cost.1)
}

/// A recursion with one loop, which tests each queen as she is placed.
fn usual_search<'a, 't>(anatomy: &'a Anatomy<'t>) -> Option<&'a Search<'t>> {
    let search = anatomy.search.as_ref()?;
    (search.loops.len() == 1 && no_pruning(anatomy).is_none()).then_some(search)
}

fn testing(anatomy: &Anatomy, search: &Search) -> Option<Cost> {
    let is_in_a_try = |node: &Node| {
        let part = anatomy.part_of(*node);
        matches!(part, Some(Part::SafetyTest | Part::Placing | Part::Undoing | Part::Recursion))
    };
    let code = || anatomy.tree.nodes().filter(is_in_a_try);
    let inner_loops: Vec<Node> = code().filter(|node| node.is_loop()).collect();
    let is_nested =
        |inner: &Node| inner_loops.iter().any(|one| one != inner && one.contains(*inner));
    let looks_up = |node: &Node| {
        node.means(Word::Membership) || regex(LOOKING_UP).is_match(node.callee_text())
    };
    let has_sets = regex(r"(?i:set|dict|map)\s*[<(:\[]|\{\}").is_match(&anatomy.tree.code());
    let walk = inner_loops.first().copied().or(code().find(looks_up).filter(|_| !has_sets));

    match scans(anatomy).and_then(|note| note.line).or(walk.map(Node::line)) {
        _ if inner_loops.iter().any(is_nested) => None,
        None if code().any(draws_a_row) => None,
        Some(line) => Some((1, format!("Line {line} walks over up to n squares or queens."))),
        None => {
            let line = search.tests.first().or(search.loops.first())?.line();
            Some((0, format!("Line {line} only looks up what earlier queens have marked.")))
        }
    }
}

/// A queen that is written into no cell gets a whole new row, at a cost that may not show.
fn draws_a_row(statement: Node) -> bool {
    let cell = statement.action().target().and_then(Node::indices);
    let is_simple = statement.is(syntax::Kind::Statement) && statement.is_simple();
    is_simple && statement.spells_a_queen() && cell.is_none()
}

fn copying(anatomy: &Anatomy, search: &Search) -> Option<Cost> {
    let line = copies(anatomy)?.line?;
    let code = anatomy.tree.line_text(line);
    // A shallow copy shares the rows.
    let is_deep = line == search.function.line() || code.contains("deep");
    Some(match grid_of(anatomy).filter(|grid| is_deep && code.contains(grid.text())) {
        Some(_) => (2, format!("Line {line} copies the whole grid for each call.")),
        None => (1, format!("Line {line} copies up to n items for each call.")),
    })
}

/// The board, if placing a queen writes a cell or a row of one.
fn grid_of<'t>(anatomy: &Anatomy<'t>) -> Option<Node<'t>> {
    let writes_a_square = |action: &Node| {
        let cell = action.target().and_then(Node::indices);
        action.spells_a_queen() || cell.is_some_and(|[row, _]| !row.is(syntax::Kind::Number))
    };
    let placing = anatomy.tree.nodes().filter(|&node| anatomy.part_of(node) == Some(Part::Placing));
    placing.filter(writes_a_square).find_map(changed_variable)
}
