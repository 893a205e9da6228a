//! Which probes a file gets: where each stands, and what it tells.

use super::Subject;
use super::outline::{Choice, Gate, Outline, atoms_of};
use crate::anatomy::{Anatomy, owner_of};
use crate::prelude::*;

const FRAME: &str = "nqueens_judge_frame";

/// A probe's number is its place in the list of all.
pub struct Probe<'t> {
    /// What it tells of.
    pub node: Node<'t>,
    pub role: Role<'t>,
    /// The expressions whose values it can record.
    pub shown: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Role<'t> {
    /// A call of the search starts, and gets a frame of its own.
    Enter(&'t Outline<'t>),
    /// A square is tried.
    Round(&'t Outline<'t>, &'t Choice<'t>),
    /// The run is back in a frame, inside the loop.
    BackInRound,
    /// The same, outside the loop.
    Back,
    /// A `return` or a `break` leaves the loop.
    Exit,
    /// A search without recursion adds a queen.
    Take,
    /// One atom of a gate.
    Gate(&'t Outline<'t>, &'t Gate<'t>),
    /// One atom of any other condition.
    Test,
    /// The body of a function or a loop starts.
    Body,
    /// It only records values.
    Values,
    /// For the page: a statement runs.
    Line,
    /// For the page: the search's variables, before a statement or after it.
    Before,
    After,
}

impl<'t> Probe<'t> {
    pub fn bare(node: Node<'t>, role: Role<'t>) -> Self {
        Self { node, role, shown: Vec::new() }
    }

    /// Its first value is the number of the frame that it is in, or 0 outside the search.
    pub fn in_frame(outline: &Outline, node: Node<'t>, role: Role<'t>, more: Vec<String>) -> Self {
        let has_frame = outline.is_recursive() && outline.function.contains(node);
        let frame = if has_frame { FRAME } else { "0" };
        Self { node, role, shown: [vec![frame.into()], more].concat() }
    }

    /// Whether it records values when the judge asks for them.
    pub fn has_values(&self) -> bool {
        matches!(self.role, Role::Gate(..) | Role::Test | Role::Values)
    }
}

pub fn for_steps(subject: Subject<'_>, reads_values: bool) -> Vec<Probe<'_>> {
    let Subject { judgement, anatomy, outlines, .. } = subject;
    let mut probes = of_frames(outlines, |_, choice| choice.square());
    probes.extend(outlines.iter().flat_map(of_loop));

    let is_run = |node: &Node| !judgement.language.is_constant(*node);
    let is_holder = |node: &Node| node.is_loop() || anatomy.functions.contains(node);
    let holders = anatomy.tree.nodes().filter(is_holder).filter(is_run);
    probes.extend(holders.filter(has_block).map(|holder| Probe::bare(holder, Role::Body)));

    let code = || anatomy.tree.nodes().filter(|&node| anatomy.matters(node)).filter(is_run);
    let showing = |node, role| Probe { node, role, shown: with_indices(anatomy, node) };
    let crashed = code().find(|node| node.is_statement() && Some(node.line()) == judgement.line);
    let crashed = crashed.filter(|statement| statement.is_simple());
    probes.extend(crashed.map(|statement| showing(statement, Role::Values)));

    let own_calls = || outlines.iter().flat_map(|outline| &outline.own_calls);
    let is_test = |atom: &Node| atom.has(Kind::Name) && !own_calls().any(|&one| atom.contains(one));
    let atoms = code().filter_map(condition_in).flat_map(atoms_of).unique_by(|atom| atom.span());
    for atom in atoms.filter(is_test) {
        let gate = outlines.iter().find_map(|one| Some(Role::Gate(one, one.gate_with(atom)?)));
        probes.push(showing(atom, gate.unwrap_or(Role::Test)));
    }
    for probe in probes.iter_mut().filter(|probe| !reads_values && probe.has_values()) {
        probe.shown.clear();
    }
    probes
}

/// The probes that tell in which frame and in which round the run is. Of two probes on one
/// statement the earlier runs first, so frames are declared first, and rounds start next.
pub fn of_frames<'t>(
    outlines: &'t [Outline<'t>],
    shown_in_round: impl Fn(&'t Outline<'t>, &'t Choice<'t>) -> Vec<String>,
) -> Vec<Probe<'t>> {
    let recursive = outlines.iter().filter(|outline| outline.is_recursive());
    let mut probes = recursive.map(|one| Probe::bare(one.function, Role::Enter(one))).collect_vec();
    for outline in outlines {
        let mut add = |node, role, shown| probes.push(Probe::in_frame(outline, node, role, shown));
        for choice in outline.choices() {
            add(choice.looping, Role::Round(outline, choice), shown_in_round(outline, choice));
        }
        let after = |one: Node<'t>| one.next_sibling().filter(|next| next.is_statement());
        let calls = outline.own_calls.iter().chain(&outline.first_calls);
        for statement in calls.filter_map(|&call| call.statement()) {
            let is_in_round = outline.choices().any(|choice| choice.looping.contains(statement));
            for place in [statement].into_iter().chain(after(statement)) {
                add(place, if is_in_round { Role::BackInRound } else { Role::Back }, Vec::new());
            }
        }
        let whole_loop = outline.choice.outermost().statement();
        if let Some(next) = whole_loop.and_then(after).filter(|_| outline.is_recursive()) {
            add(next, Role::Back, Vec::new());
        }
    }
    probes
}

/// The probes that tell what a loop starts from, what it takes, and how it is left.
fn of_loop<'t>(outline: &Outline<'t>) -> Vec<Probe<'t>> {
    let (choice, looping) = (&outline.choice, outline.choice.looping);
    let in_frame = |node, role| Probe::in_frame(outline, node, role, Vec::new());
    let mut probes = Vec::new();
    if !outline.is_recursive() && !outline.takes_at_last_gate() {
        probes.push(in_frame(outline.take.statement().unwrap_or(outline.take), Role::Take));
    }
    let exits = looping.descendants().filter(|&node| leaves_loop(node, looping));
    probes.extend(exits.map(|exit| in_frame(exit, Role::Exit)));

    let statement = choice.outermost().statement().filter(|one| one.action() == looping);
    if let Some((node, bounds)) = statement.zip(choice.mask().or(looping.iterable())) {
        let mut shown = variables_in(outline.anatomy, bounds);
        // What the loop itself declares does not exist before it.
        shown.retain(|name| looping.all(Kind::Declarator).all(|one| one.declared_text() != name));
        probes.push(Probe { node, role: Role::Values, shown });
    }
    probes
}

/// A body that is one expression has no place for a statement.
pub fn has_block(holder: &Node) -> bool {
    let is_block = holder.is_loop() || holder.body().is_some_and(|body| body.is(Kind::Block));
    is_block && !holder.statements().is_empty()
}

fn leaves_loop(statement: Node, looping: Node) -> bool {
    let is_jump = match statement.action().kind() {
        Kind::Return => statement.enclosing(Kind::Function) == looping.enclosing(Kind::Function),
        Kind::Break => statement.nearest_loop() == Some(looping),
        _ => false,
    };
    is_jump && statement.is_statement()
}

/// The truth value that this node tests, joins or returns.
fn condition_in(node: Node) -> Option<Node> {
    let compares = |value: &Node| {
        value.is(Kind::Binary) && (value.means(Word::Equality) || value.means(Word::Membership))
    };
    let binds_name = |test: &Node| test.shows(Idiom::Binding) || test.has(Kind::Declarator);
    let is_filter =
        node.tokens().next().is_some_and(|word| word.text() == "if") && node.is(Kind::Other);
    match node.kind() {
        Kind::If | Kind::While => node.condition().filter(|test| !binds_name(test)),
        Kind::Binary => node.is_joiner().then_some(node),
        Kind::Return if owner_of(node).is_some() => node.value().filter(compares),
        _ => node.children().next().filter(|_| is_filter),
    }
}

/// The variables and fields that this code reads, each once.
fn variables_in(anatomy: &Anatomy, code: Node) -> Vec<String> {
    let visible = anatomy.variables.visible_at(code);
    let path_of = |name: Node| {
        let path = name.path();
        let is_owner = path.parent().is_some_and(|outer| {
            outer.is(Kind::Member) && !outer.last_name().is_some_and(Node::is_callee)
        });
        let root = path.text().split(['.', '-']).next()?;
        let is_field = path != name && root == code.tree.spelling(Word::Own);
        let declares = |own: Node| own.text() == root && anatomy.variables.is_declaration(own);
        let is_known = (visible.contains(&root) || is_field) && !code.names().any(declares);
        let is_plain = !(path.has(Kind::Call) || path.has(Kind::Index) || path.fits("::"));
        (is_known && is_plain && !is_owner).then(|| path.compact())
    };
    code.names().filter(|name| !name.is_callee()).filter_map(path_of).unique().collect()
}

/// The indices that the code works out come last, since working them out may fail.
fn with_indices(anatomy: &Anatomy, code: Node) -> Vec<String> {
    let variables = variables_in(anatomy, code);
    let indices = code.all(Kind::Index).filter_map(Node::array_and_index).map(|(_, index)| index);
    let is_arithmetic = |index: &Node| {
        let is_known = |name: Node| variables.iter().any(|known| known.ends_with(name.text()));
        let has_effect =
            [Kind::Call, Kind::Increment, Kind::Assignment].iter().any(|&kind| index.has(kind));
        index.is(Kind::Binary) && !has_effect && index.names().all(is_known)
    };
    let indices = indices.filter(is_arithmetic).map(|index| index.text().to_owned());
    variables.iter().cloned().chain(indices).unique().collect()
}
