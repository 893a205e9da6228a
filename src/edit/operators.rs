//! A wrong operator, a missing or extra negation, and an absolute value too many or too few.

use super::layout::as_operand;
use super::{Editor, JOINERS, Reason, reason};
use crate::checker::Cause;
use crate::syntax::{Change, Kind, Node};

const EDGE: Reason = reason(Cause::OffByOne, 1, "this test is wrong at its very edge");
const COMPARISON: Reason =
    reason(Cause::WrongOperator, 3, "this comparison asks the wrong question");
const LOGIC: Reason = reason(
    Cause::WrongOperator,
    2,
    "this joins the tests wrongly: is one enough, or are all needed?",
);
const DIRECTION: Reason = reason(Cause::WrongOperator, 2, "this goes the wrong way");
const BITS: Reason =
    reason(Cause::WrongOperator, 3, "this operator does not do to the bits what is needed");
const UPDATE: Reason =
    reason(Cause::WrongOperator, 4, "this does not change the variable in the way that is needed");
const NEGATION: Reason = reason(Cause::WrongOperator, 3, "this test is the wrong way round");
const WRONG_EDGE: Reason =
    reason(Cause::WrongOperator, 3, "this guards the wrong edge of the board");
const COMPARES: Reason = reason(Cause::NoPlacement, 0, "this only compares, and changes nothing");
const ASSIGNS: Reason =
    reason(Cause::WrongOperator, 0, "this test changes what it should only look at");
const COMMA: Reason =
    reason(Cause::WrongOperator, 0, "a comma does not join two tests: the first is thrown away");
const NEEDLESS_ABS: Reason =
    reason(Cause::AbsDiagonal, 2, "this gives two different diagonals the same key");
const MISSING_ABS: Reason =
    reason(Cause::LeakyTest, 3, "this difference can be negative, so one diagonal is missed");
const SIDE_EFFECT: Reason =
    reason(Cause::RowStep, 0, "this changes the caller's own variable, and not just the argument");

/// Each operator, and those that may be meant in its place.
#[rustfmt::skip]
const SWAPS: &[(&str, &str, Reason)] = &[
    ("<", "<=", EDGE), ("<=", "<", EDGE), (">", ">=", EDGE), (">=", ">", EDGE),
    ("<", "> >=", COMPARISON), (">", "< ==", COMPARISON), ("<=", ">= ==", COMPARISON), (">=", "< <=", COMPARISON),
    ("==", "!=", COMPARISON), ("!=", "== <", COMPARISON), ("===", "!==", COMPARISON), ("!==", "===", COMPARISON),
    ("is", "==", COMPARISON), ("not in", "in", NEGATION),
    ("&&", "||", LOGIC), ("||", "&&", LOGIC), ("and", "or", LOGIC), ("or", "and", LOGIC),
    ("+", "-", DIRECTION), ("-", "+", DIRECTION), ("++", "--", DIRECTION), ("--", "++", DIRECTION),
    ("+=", "-=", DIRECTION), ("-=", "+=", DIRECTION), ("<<", ">>", DIRECTION), (">>", "<<", DIRECTION),
    ("&", "|", BITS), ("|", "&", BITS), ("^", "& |", BITS), ("|=", "^= &=", BITS), ("&=", "^= |=", BITS),
    ("*", "+", UPDATE), ("+=", "=", UPDATE),
];

impl Editor<'_, '_> {
    pub(super) fn operators(&mut self) {
        let anatomy = self.anatomy;
        for node in anatomy.all_of([Kind::Binary, Kind::Assignment, Kind::Increment]) {
            node.tokens().for_each(|operator| self.swap_operator(node, operator));
            self.other_edge(node);
            self.absolute_value(node);
        }
        for test in anatomy.all_of([Kind::While, Kind::If]).filter_map(Node::condition) {
            for comma in test.tokens().filter(|token| token.text() == "," && test.is(Kind::Other)) {
                self.replace(comma, " &&", COMMA);
            }
        }
        anatomy.all(Kind::Unary).for_each(|unary| self.change_unary(unary));
        for test in anatomy.all_of([Kind::If, Kind::Conditional]).filter_map(Node::condition) {
            self.negate_parts(test);
        }
        for call in anatomy.all(Kind::Call).filter(|call| call.callee_text() == "abs") {
            let Some(inner) = call.arguments().first().copied().or(call.receiver()) else {
                continue;
            };
            self.replace(call, inner.unwrapped().text(), NEEDLESS_ABS).family = "abs".into();
        }
    }

    fn swap_operator(&mut self, node: Node, operator: Node) {
        for (_, others, reason) in SWAPS.iter().filter(|(own, ..)| *own == operator.text()) {
            // `i < n - 1` is better mended as `i < n` than as `i <= n - 1`.
            let has_offset = node.sides().is_some_and(|(_, bound)| bound.compact().ends_with("-1"));
            let is_clumsy = *others == "<=" && has_offset;
            let reason = if is_clumsy { reason.at_rarity(3) } else { *reason };
            for other in others.split(' ') {
                let edit = self.replace(operator, other, reason);
                // A chain of tests is joined wrongly as a whole.
                if reason.sentence == LOGIC.sentence {
                    edit.family = format!("{other} in {:?}", node.statement().map(Node::start));
                }
            }
        }
        let is_test =
            node.ancestors().any(|outer| outer.condition().is_some_and(|test| test.contains(node)));
        let stores_result = matches!(node.value().map(Node::kind), Some(Kind::Call | Kind::Unary));
        match operator.text() {
            "==" | "===" if node.has_parent(Kind::Statement) => {
                self.replace(operator, "=", COMPARES)
            }
            "=" if is_test => self.replace(operator, "==", ASSIGNS),
            "=" if stores_result => self.replace(operator, "+=", UPDATE.at_rarity(6)),
            "in" => self.replace(operator, "not in", NEGATION),
            "++" if node.has_parent(Kind::Arguments) => {
                let next = self.joined(node.target().map_or("", Node::text), "+", "1");
                self.replace(node, next, SIDE_EFFECT)
            }
            _ => return,
        };
    }

    /// `x >= 0` for `x < n`, and the other way round.
    fn other_edge(&mut self, comparison: Node) {
        let (Some(operator), Some((_, bound))) = (comparison.operator(), comparison.sides()) else {
            return;
        };
        let bounds = match (operator.text(), bound.text()) {
            (">=" | ">", "0") => {
                self.sizes_at(comparison).iter().map(|size| format!("< {size}")).collect()
            }
            ("<" | "<=", _) => vec![">= 0".to_owned()],
            _ => return,
        };
        for other in bounds {
            let change = Change::replace(operator.start()..bound.end(), other);
            self.add(comparison, [change], WRONG_EDGE);
        }
    }

    fn absolute_value(&mut self, difference: Node) {
        let comparison = difference.outer().map_or("", Node::operator_text);
        let is_compared = ["==", "===", "!=", "!=="].contains(&comparison);
        if difference.operator_text() == "-" && is_compared {
            let wrapped = self.phrases.absolute.replace("$A", difference.text());
            self.replace(difference, wrapped, MISSING_ABS).family =
                format!("abs {}", difference.line());
        }
    }

    fn change_unary(&mut self, unary: Node) {
        let (Some(operator), Some(operand)) = (unary.operator(), unary.children().last()) else {
            return;
        };
        if ["!", "not", "~"].contains(&operator.text()) {
            self.replace(unary, operand.text(), NEGATION);
        }
        let others: &[&str] = match operator.text() {
            "-" | "!" if operand.is(Kind::Parentheses) => &["~"],
            "~" => &["-"],
            _ => &[],
        };
        for other in others {
            self.replace(operator, *other, BITS);
        }
    }

    /// Negates a test that has no operator to turn round, and each such part of a joined test.
    fn negate_parts(&mut self, test: Node) {
        let is_joined = JOINERS.contains(&test.operator_text()) && test.is(Kind::Binary);
        if is_joined || !matches!(test.kind(), Kind::Binary | Kind::Unary) {
            let rarity = if is_joined { 6 } else { 3 };
            let negated = format!("{}{}", self.phrases.not, as_operand(test));
            self.replace(test, negated, NEGATION.at_rarity(rarity));
        }
        if let Some((left, right)) = test.sides().filter(|_| is_joined) {
            self.negate_parts(left.unwrapped());
            self.negate_parts(right.unwrapped());
        }
    }
}
