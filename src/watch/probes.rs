//! Which probes a file gets: where each stands, and what it tells.

use super::outline::{Gate, Outline, Style, atoms_of};
use crate::anatomy::{Anatomy, owner_of};
use crate::language::Language;
use crate::syntax::{Idiom, Kind, Node, Word};

/// A probe's number is its place in the list of all.
pub struct Probe<'t> {
    /// What it tells of.
    pub node: Node<'t>,
    pub role: Role<'t>,
    /// The place of its search among the file's outlines.
    pub search: usize,
    /// The expressions whose values it can record.
    pub shown: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Role<'t> {
    /// A call of the search starts, and gets a frame of its own.
    Enter,
    /// A square is tried.
    Round {
        is_opening: bool,
    },
    /// The run is back in a frame, inside the loop or outside it.
    Return {
        is_in_round: bool,
    },
    /// A `return` or a `break` leaves the loop.
    Exit,
    /// A search without recursion adds a queen.
    Take,
    /// One atom of a gate.
    Gate(Gate<'t>),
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

/// The probes that show the shape of each search.
pub fn of_searches<'t>(anatomy: &Anatomy<'t>, outlines: &[Outline<'t>]) -> Vec<Probe<'t>> {
    let mut probes = Vec::new();
    for (search, outline) in outlines.iter().enumerate() {
        let of_search = |(node, role, shown)| Probe { node, role, search, shown };
        probes.extend(of_outline(anatomy, outline).into_iter().map(of_search));
    }
    probes
}

pub fn probes<'t>(
    anatomy: &Anatomy<'t>,
    outlines: &[Outline<'t>],
    language: &Language,
    crash_line: Option<usize>,
) -> Vec<Probe<'t>> {
    let mut probes = of_searches(anatomy, outlines);
    let mut add = |node, role, shown| probes.push(Probe { node, role, search: 0, shown });

    let runs = |node: &Node| anatomy.matters(*node) && !language.is_constant(*node);
    let code = || anatomy.tree.nodes().filter(runs);
    let has_body = |node: &Node| {
        let is_holder = node.is_loop() || anatomy.functions.contains(node);
        is_holder && first_statement(*node).is_some() && !language.is_constant(*node)
    };
    anatomy.tree.nodes().filter(has_body).for_each(|holder| add(holder, Role::Body, Vec::new()));
    let crashed = code().find(|node| node.is_statement() && Some(node.line()) == crash_line);
    if let Some(statement) = crashed.filter(|statement| statement.action().body().is_none()) {
        add(statement, Role::Values, with_indices(anatomy, statement));
    }

    let gates = outlines
        .iter()
        .enumerate()
        .flat_map(|(search, one)| one.gates.iter().map(move |gate| (search, gate)));
    let gates: Vec<(usize, &Gate)> = gates.collect();
    let recurses = |atom: &Node| {
        outlines.iter().flat_map(|one| &one.own_calls).any(|&call| atom.contains(call))
    };
    for atom in code().filter_map(condition_in).flat_map(atoms_of).filter(|atom| !recurses(atom)) {
        if probes.iter().any(|probe| probe.node == atom && probe.is_atom()) || !atom.has(Kind::Name)
        {
            continue;
        }
        let gate = gates.iter().find(|(_, gate)| atoms_of(gate.condition).contains(&atom));
        let (search, role) =
            gate.map_or((0, Role::Test), |&(search, &gate)| (search, Role::Gate(gate)));
        let shown = with_indices(anatomy, atom);
        probes.push(Probe { node: atom, role, search, shown });
    }
    probes
}

impl Probe<'_> {
    pub fn is_atom(&self) -> bool {
        matches!(self.role, Role::Gate(_) | Role::Test)
    }

    /// Whether it records values when the judge asks for them.
    pub fn has_values(&self) -> bool {
        self.is_atom() || matches!(self.role, Role::Values)
    }
}

fn of_outline<'t>(
    anatomy: &Anatomy<'t>,
    outline: &Outline<'t>,
) -> Vec<(Node<'t>, Role<'t>, Vec<String>)> {
    let Outline { function, choice, .. } = outline;
    let mut probes = Vec::new();
    let mut add = |node, role| probes.push((node, role, Vec::new()));
    if outline.style == Style::Recursive {
        add(*function, Role::Enter);
    } else if !outline.takes_at_last_gate() {
        add(outline.take.statement().unwrap_or(outline.take), Role::Take);
    }
    let calls = outline.own_calls.iter().chain(&outline.first_calls);
    for statement in calls.filter_map(|&call| call.statement()) {
        let loops = [Some(choice), outline.opening.as_ref()];
        let is_in_round = loops.iter().flatten().any(|one| one.looping.contains(statement));
        let places = [Some(statement), statement.next_sibling().filter(|next| next.is_statement())];
        places.into_iter().flatten().for_each(|place| add(place, Role::Return { is_in_round }));
    }
    let whole_loop = choice.outer.unwrap_or(choice.looping).statement();
    let after_loop = whole_loop.and_then(Node::next_sibling).filter(|next| next.is_statement());
    if let Some(next) = after_loop.filter(|_| outline.style == Style::Recursive) {
        add(next, Role::Return { is_in_round: false });
    }
    for statement in choice.looping.descendants().filter(|&node| leaves_loop(node, choice.looping))
    {
        add(statement, Role::Exit);
    }

    // A round's probe comes first, since a statement may have two.
    for (one, is_opening) in [(Some(choice), false), (outline.opening.as_ref(), true)] {
        let Some(one) = one else { continue };
        let shown = [&one.column].into_iter().chain(&one.list).chain(&one.rows).cloned().collect();
        probes.insert(0, (one.looping, Role::Round { is_opening }, shown));
    }
    let bounds = choice.mask().or(choice.looping.iterable());
    if let Some((statement, bounds)) =
        whole_loop.zip(bounds).filter(|(one, _)| one.action() == choice.looping)
    {
        let mut shown = variables_in(anatomy, bounds);
        // What the loop itself declares does not exist before it.
        shown.retain(|name| {
            !choice.looping.all(Kind::Declarator).any(|one| one.declared_text() == name)
        });
        probes.push((statement, Role::Values, shown));
    }
    probes
}

/// A body that is one expression has no place for a statement.
pub fn first_statement(holder: Node) -> Option<Node> {
    let has_block = holder.body()?.is(Kind::Block);
    holder.statements().first().copied().filter(|_| has_block || holder.is_loop())
}

fn leaves_loop(statement: Node, looping: Node) -> bool {
    let nearest_loop = || statement.ancestors().find(|outer| outer.is_loop());
    let is_jump = match statement.action().kind() {
        Kind::Return => statement.enclosing(Kind::Function) == looping.enclosing(Kind::Function),
        Kind::Break => nearest_loop() == Some(looping),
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
    let mut shown: Vec<String> = Vec::new();
    for name in code.all(Kind::Name).filter(|name| !name.is_callee()) {
        let path = name.parent().filter(|_| name.is_member_name()).unwrap_or(name);
        let is_owner = path.parent().is_some_and(|outer| {
            outer.is(Kind::Member) && !outer.last_name().is_some_and(Node::is_callee)
        });
        let root = path.text().split(['.', '-']).next().unwrap_or_default();
        let is_known =
            visible.contains(&root) || (path != name && root == code.tree.spelling(Word::Own));
        let is_plain =
            !path.has(Kind::Call) && !path.has(Kind::Index) && !path.text().contains("::");
        let is_bound_inside = code
            .all(Kind::Name)
            .any(|own| own.text() == root && anatomy.variables.is_declaration(own));
        if is_known && is_plain && !is_owner && !is_bound_inside && !shown.contains(&path.compact())
        {
            shown.push(path.compact());
        }
    }
    shown
}

/// The indices that the code works out come last, since working them out may fail.
fn with_indices(anatomy: &Anatomy, code: Node) -> Vec<String> {
    let mut shown = variables_in(anatomy, code);
    let indices = code.all(Kind::Index).filter_map(Node::array_and_index).map(|(_, index)| index);
    let is_arithmetic = |index: &Node| {
        let is_known = |name: Node| shown.iter().any(|known| known.ends_with(name.text()));
        let has_effect =
            [Kind::Call, Kind::Increment, Kind::Assignment].iter().any(|&kind| index.has(kind));
        index.is(Kind::Binary) && !has_effect && index.all(Kind::Name).all(is_known)
    };
    let indices: Vec<String> =
        indices.filter(is_arithmetic).map(|index| index.text().into()).collect();
    for index in indices {
        if !shown.contains(&index) {
            shown.push(index);
        }
    }
    shown
}
