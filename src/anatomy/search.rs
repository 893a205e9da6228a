//! The recursive function, and its parts: base case, loop, test, place, recurse, undo.

use super::{name_of, owner_of, reached_from};
use crate::prelude::*;

pub struct Search<'t> {
    pub function: Node<'t>,
    /// The call of itself.
    pub call: Node<'t>,
    /// The loops around that call, innermost first.
    pub loops: Vec<Node<'t>>,
    pub base_case: Option<Node<'t>>,
    /// The conditions in the loop that decide whether the call is made.
    pub tests: Vec<Node<'t>>,
    /// The statements that change something before the call, and after it.
    pub placing: Vec<Node<'t>>,
    pub undoing: Vec<Node<'t>>,
    pub safety_helpers: Vec<Node<'t>>,
    recording_helpers: Vec<Node<'t>>,
    placing_helpers: Vec<Node<'t>>,
    undoing_helpers: Vec<Node<'t>>,
}

impl<'t> Search<'t> {
    /// Of the `candidates` that call themselves, one that does so inside a loop is preferred.
    pub(super) fn find(candidates: &[Node<'t>], functions: &[Node<'t>]) -> Option<Self> {
        let calls_itself = |function: Node<'t>| {
            let is_own = move |call: &Node| {
                let fits = call.arguments().len() + 1 >= function.parameters().len().min(3);
                call.callee_text() == name_of(function) && owner_of(*call) == Some(function) && fits
            };
            function.all(Kind::Call).filter(is_own).map(move |call| (function, call))
        };
        let calls = candidates.iter().flat_map(|&function| calls_itself(function));
        let (function, call) =
            calls.min_by_key(|&(function, call)| loops_around(call, function).is_empty())?;
        let loops = loops_around(call, function);

        let is_before_call = |node: &Node| node.is(Kind::If) && node.start() < call.start();
        let is_in_loop =
            |node: &Node| loops.last().is_some_and(|outermost| outermost.contains(*node));
        let (inside, outside): (Vec<Node>, Vec<Node>) =
            function.descendants().filter(is_before_call).partition(is_in_loop);
        let adds_something =
            |test: &Node| test.descendants().any(|node| changed_variable(node).is_some());
        let base_case = outside.iter().copied().find(adds_something).or(outside.first().copied());
        let tests: Vec<Node> = inside.iter().filter_map(|test| test.condition()).collect();

        let statement = call.statement()?;
        let scope = loops.first().copied().unwrap_or(function);
        let acts =
            |node: &Node| node.is_statement() && changed_or_calls(*node) && *node != statement;
        let is_beside_call =
            |node: &Node| node.parent().is_some_and(|block| block.contains(statement));
        let actions = scope.descendants().filter(acts).filter(is_beside_call);
        let (placing, undoing): (Vec<Node>, Vec<Node>) =
            actions.partition(|node| node.start() < call.start());

        let others = functions.iter().copied().filter(|&other| other != function).collect_vec();
        let helpers = |roots: &[Node<'t>]| reached_from(roots.to_vec(), &others);
        Some(Self {
            safety_helpers: helpers(&tests),
            recording_helpers: helpers(&Vec::from_iter(base_case.and_then(Node::body))),
            placing_helpers: helpers(&placing),
            undoing_helpers: helpers(&undoing),
            function,
            call,
            loops,
            base_case,
            tests,
            placing,
            undoing,
        })
    }

    pub fn main_loop(&self) -> Option<Node<'t>> {
        self.loops.first().copied()
    }

    /// The parameter that the call hands on one higher, which counts the rows.
    pub fn level(&self) -> Option<&'t str> {
        let parameters = self.function.parameter_names().into_iter();
        let is_stepped = |(name, given): &(&str, Node)| given.compact() == format!("{name}+1");
        let tested = self.base_case.and_then(Node::condition).and_then(Node::first_name);
        let stepped = parameters.clone().zip(self.call.arguments()).find(is_stepped);
        let is_tested = |name: &&str| tested.map(Node::text) == Some(name);
        stepped.map(|(name, _)| name).or(parameters.clone().find(is_tested))
    }

    pub(super) fn part_of(&self, node: Node) -> Option<Part> {
        let holds = |places: &[Node]| places.iter().any(|place| place.contains(node));
        let base_test = Vec::from_iter(self.base_case.and_then(Node::condition));
        let is_in_round = self.main_loop().is_some_and(|the_loop| the_loop.has_in_body(node));
        let parts = [
            (Part::SafetyTest, holds(&self.safety_helpers)),
            (Part::BaseCase, holds(&base_test)),
            (Part::Recording, holds(&self.recording_helpers)),
            (Part::Placing, holds(&self.placing) || holds(&self.placing_helpers)),
            (Part::Undoing, holds(&self.undoing) || holds(&self.undoing_helpers)),
            (Part::Recursion, self.call.contains(node) || self.call.statement() == Some(node)),
            (Part::Loop, holds(&self.loops) && !is_in_round),
            (Part::SafetyTest, holds(&self.loops) && node.start() < self.call.start()),
            (Part::Recording, holds(&Vec::from_iter(self.base_case))),
            (Part::Undoing, self.function.contains(node) && node.start() > self.call.start()),
            (Part::Loop, self.function.contains(node)),
        ];
        parts.into_iter().find_map(|(part, fits)| fits.then_some(part))
    }
}

fn loops_around<'t>(call: Node<'t>, function: Node<'t>) -> Vec<Node<'t>> {
    let inside = call.ancestors().take_while(|&outer| outer != function);
    // A generator's results are consumed by a loop that has the call in its header.
    inside.filter(|outer| outer.is_loop() && outer.has_in_body(call)).collect()
}

fn changed_or_calls(statement: Node) -> bool {
    let action = statement.action();
    let is_plain_assignment = action.operator_text() == "="
        && action.target().is_some_and(|target| target.is(Kind::Name));
    statement.is(Kind::Statement) && !is_plain_assignment && statement.is_simple()
}

/// The variable that an assignment, an increment or a call such as `push` changes.
pub fn changed_variable(action: Node) -> Option<Node> {
    match action.kind() {
        Kind::Assignment | Kind::Increment => action.target()?.variable(),
        Kind::Call if action.means(Word::Add) || action.means(Word::Change) => {
            action.receiver()?.variable()
        }
        _ => None,
    }
}

/// Whether anything in `code` changes the variable, as one of several targets too.
pub fn is_changed_in(code: Node, name: &str) -> bool {
    code.descendants().any(|action| {
        let targets = action.target().filter(|_| action.is(Kind::Assignment));
        let is_among_targets =
            targets.is_some_and(|all| all.variable().is_none() && all.mentions(name));
        is_among_targets || changed_variable(action).is_some_and(|changed| changed.text() == name)
    })
}
