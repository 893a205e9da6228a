//! Where the values that a piece of code reads come from. Nothing here runs anything.

use crate::anatomy::{Anatomy, changed_variable, is_changed_in, is_printing, owner_of};
use crate::syntax::{Kind, Node, regex};
use crate::watch::outline::{Outline, Style};

/// The functions of the file that this code calls, and those that they call.
pub fn helpers_of<'t>(anatomy: &Anatomy<'t>, code: Node<'t>) -> Vec<Node<'t>> {
    let called_in = |code: Node<'t>| code.all(Kind::Call).filter_map(|one| anatomy.callee_of(one));
    let further = called_in(code).flat_map(called_in);
    called_in(code).chain(further).collect()
}

/// The loop around this code, unless it is the one that tries squares.
pub fn scan_around<'t>(code: Node<'t>, outlines: &[Outline]) -> Option<Node<'t>> {
    let is_scan = |one: &Node| outlines.iter().all(|outline| !one.contains(outline.choice.looping));
    code.ancestors().find(|outer| outer.is_loop()).filter(is_scan)
}

/// The assignments and increments inside `scope` to a plain variable that `code` reads.
pub fn settings_in<'t>(scope: Node<'t>, code: Node) -> Vec<Node<'t>> {
    let is_setting = |one: &Node| {
        let sets = matches!(one.kind(), Kind::Assignment | Kind::Increment)
            || (one.is(Kind::Declarator) && one.value().is_some());
        let is_read = |name: Node| code.mentions(name.text());
        sets && !one.contains(code) && one.declared_names().into_iter().any(is_read)
    };
    scope.descendants().filter(is_setting).collect()
}

/// What works out the numbers that this code reads, in its own function. The nearest comes first.
pub fn workings_of<'t>(anatomy: &Anatomy, code: Node<'t>) -> Vec<Node<'t>> {
    let mut workings = settings_in(owner_of(code).unwrap_or(code.tree.root()), code);
    workings.retain(|one| {
        let is_in_header = one.statement().is_some_and(Node::is_loop);
        let is_number = !anatomy.variables.is_collection(one.declared_text());
        one.start() < code.start() && is_number && !is_in_header && one.has(Kind::Binary)
    });
    workings.reverse();
    workings
}

/// The collections that this code reads, also under the names by which callers know them.
pub fn collections_in<'t>(anatomy: &Anatomy<'t>, code: Node<'t>) -> Vec<&'t str> {
    let is_collection = |name: &Node| {
        anatomy.variables.is_collection(name.text()) && !["self", "this"].contains(&name.text())
    };
    let readers = [code].into_iter().chain(helpers_of(anatomy, code));
    let own: Vec<Node> =
        readers.flat_map(|one| one.all(Kind::Name)).filter(is_collection).collect();
    let passed: Vec<Node> = own.iter().flat_map(|&name| passed_for(anatomy, name)).collect();
    let further = passed.iter().flat_map(|&name| passed_for(anatomy, name));
    own.iter().chain(&passed).copied().chain(further).map(Node::text).collect()
}

/// If a name is a parameter, the variables that are given for it.
fn passed_for<'t>(anatomy: &Anatomy<'t>, name: Node<'t>) -> Vec<Node<'t>> {
    let Some(function) = owner_of(name) else { return Vec::new() };
    let parameters = function.parameters_without_self();
    let place = parameters.iter().position(|one| one.declared_text() == name.text());
    let calls =
        anatomy.tree.all(Kind::Call).filter(|&one| anatomy.callee_of(one) == Some(function));
    calls.filter_map(|call| call.arguments().get(place?)?.all(Kind::Name).next_back()).collect()
}

/// The arguments of the recursive call that give this code other values than it has.
pub fn arguments_for<'t>(
    anatomy: &Anatomy<'t>,
    outline: &Outline<'t>,
    code: Node<'t>,
) -> Vec<Node<'t>> {
    let (read, is_next_level) = (collections_in(anatomy, code), regex(r"^\w+\s*[+-]\s*1$"));
    let parameters =
        outline.function.parameters_without_self().into_iter().map(Node::declared_text);
    let is_new = |(name, argument): &(&str, Node)| {
        let is_read = code.mentions(name) || read.contains(name);
        is_read
            && argument.text().trim_start_matches("&mut ") != *name
            && !is_next_level.is_match(argument.text())
    };
    parameters.zip(outline.take.arguments()).filter(is_new).map(|(_, argument)| argument).collect()
}

/// Where the fields and globals that this code reads are declared and set. The last comes first.
pub fn origins_of<'t>(anatomy: &Anatomy<'t>, code: Node<'t>) -> Vec<Node<'t>> {
    let parameters = owner_of(code).map_or(Vec::new(), Node::parameters);
    let is_origin = |name: &Node| {
        let is_set = name.statement().and_then(|one| changed_variable(one.action())) == Some(*name);
        let is_own = parameters.iter().any(|one| one.declared_text() == name.text());
        let is_parameter = name.ancestors().any(|outer| outer.field_name() == "parameters");
        code.mentions(name.text())
            && !is_own
            && !is_parameter
            && (is_set || anatomy.variables.is_declaration(*name))
    };
    anatomy.tree.all(Kind::Name).rev().filter(is_origin).collect()
}

/// The code that declares or makes the collections that this code reads. The last comes first.
pub fn makers_of<'t>(anatomy: &Anatomy<'t>, code: Node<'t>) -> Vec<Node<'t>> {
    let read = collections_in(anatomy, code);
    let makes = |one: &Node| {
        let is_whole = one.target().is_some_and(|target| !target.is(Kind::Index));
        let made = one.target().and_then(Node::variable).map_or(one.declared_text(), Node::text);
        (is_whole || one.is(Kind::Declarator)) && read.contains(&made) && !one.contains(code)
    };
    let mut makers: Vec<Node> =
        anatomy.all_of([Kind::Declarator, Kind::Assignment]).filter(makes).collect();
    makers.sort_by_key(|one| (one.value().is_none(), usize::MAX - one.start()));
    makers
}

/// The statements of the search that change what a test reads: those before the call, and those after.
pub fn marks_and_undos<'t>(
    anatomy: &Anatomy<'t>,
    outline: &Outline<'t>,
    test: Node<'t>,
) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
    let (read, take) = (collections_in(anatomy, test), outline.take);
    let is_plain = |statement: &Node| {
        let is_recording = outline.base_branch().is_some_and(|base| base.contains(*statement));
        statement.is(Kind::Statement)
            && statement.action().body().is_none()
            && !(statement.contains(take) || is_recording || is_printing(*statement))
    };
    let changes = |statement: Node<'t>, name: &str| {
        let (action, is_own) =
            (statement.action(), |owner: &Node| ["self", "this"].contains(&owner.text()));
        let changed = action.receiver().filter(|owner| !is_own(owner)).unwrap_or(statement);
        // An undo may be so wrong that it changes nothing.
        let may_change = action.is(Kind::Call) || statement.start() > take.start();
        let mut writers = [statement].into_iter().chain(helpers_of(anatomy, statement));
        (may_change && changed.mentions(name)) || writers.any(|one| is_changed_in(one, name))
    };
    let statements = outline.function.descendants().filter(is_plain);
    let found = statements.filter(|&one| read.iter().any(|name| changes(one, name)));
    found.partition(|change| change.start() < take.start())
}

/// The `return`s and `break`s that end a scan whatever it has found.
pub fn early_ends<'t>(code: Node<'t>) -> impl Iterator<Item = Node<'t>> {
    let unconditional = |statement: Node<'t>| match statement.action() {
        choice if choice.is(Kind::If) => {
            let otherwise = choice.field(&["alternative"]).filter(|one| !one.has(Kind::If))?;
            otherwise.all(Kind::Return).next()
        }
        jump => matches!(jump.kind(), Kind::Return | Kind::Break).then_some(jump),
    };
    let scans = code.descendants().filter(|node| node.is_loop());
    scans.flat_map(Node::statements).filter_map(unconditional)
}

/// If a test only reads a flag, the condition under which that flag is set.
pub fn behind_flag<'t>(anatomy: &Anatomy, test: Node<'t>) -> Option<Node<'t>> {
    let flag = test.variable().filter(|flag| !anatomy.variables.is_collection(flag.text()))?;
    let mut settings = settings_in(owner_of(test).unwrap_or(test.tree.root()), flag).into_iter();
    let last = settings.rfind(|one| one.start() < test.start() && one.has(Kind::Boolean))?;
    last.enclosing(Kind::If).filter(|choice| !choice.contains(test))?.condition()
}

/// In a search without recursion, the statements of the branch that goes back to an earlier queen.
pub fn steps_back<'t>(outline: &Outline<'t>) -> Vec<Node<'t>> {
    let goes_back = regex(r"--|-=\s*1|\bpop");
    let whole = outline.take.ancestors().filter(|outer| outer.is_loop()).last();
    let blocks = whole.into_iter().flat_map(|looping| looping.all(Kind::Block).skip(1));
    let is_plain = |one: &Node| one.is(Kind::Statement) && one.action().body().is_none();
    let statements = blocks.map(|block| block.children().filter(is_plain).collect::<Vec<Node>>());
    let branches =
        statements.filter(|branch| branch.iter().any(|one| goes_back.is_match(one.text())));
    branches.flatten().filter(|_| outline.style != Style::Recursive).collect()
}

/// The jumps that leave a round after a queen is placed, and before she is taken back.
pub fn jumps_over_undo<'t>(anatomy: &Anatomy<'t>, outline: &Outline<'t>) -> Vec<Node<'t>> {
    let Some(search) = &anatomy.search else { return Vec::new() };
    let Some((placing, undo)) = search.placing.first().zip(search.undoing.last()) else {
        return Vec::new();
    };
    let skips_undo = |jump: &Node| {
        let is_jump = matches!(jump.kind(), Kind::Return | Kind::Continue | Kind::Break);
        let is_on_success = jump
            .enclosing(Kind::If)
            .and_then(Node::condition)
            .is_some_and(|test| test.contains(outline.take));
        let is_in_scan = jump.ancestors().find(|outer| outer.is_loop() || outer.is(Kind::Function))
            != Some(outline.choice.looping);
        is_jump
            && (placing.end()..undo.start()).contains(&jump.start())
            && !is_on_success
            && !is_in_scan
    };
    outline.choice.looping.descendants().filter(skips_undo).collect()
}

/// The code that picks the squares before a loop gets them. The last comes first.
pub fn sieve_of<'t>(anatomy: &Anatomy<'t>, outline: &Outline<'t>) -> Vec<Node<'t>> {
    let Some(source) = outline.choice.looping.iterable().filter(|_| outline.choice.is_sifted())
    else {
        return Vec::new();
    };
    let settings = settings_in(outline.function, source);
    let helpers = settings.iter().chain([&source]).flat_map(|&code| helpers_of(anatomy, code));
    let sifts =
        |one: &Node| one.is(Kind::If) || (one.is(Kind::Call) && changed_variable(*one).is_some());
    let in_helpers: Vec<Node> =
        helpers.flat_map(|helper| helper.descendants().rev()).filter(sifts).collect();
    [in_helpers, settings].concat()
}

/// In a search without recursion, the jumps that end all of it.
pub fn ends_of_flat_search<'t>(outline: &Outline<'t>) -> Vec<Node<'t>> {
    let looping = outline.choice.looping;
    let whole = looping.ancestors().filter(|outer| outer.is_loop()).last();
    let inside =
        whole.into_iter().flat_map(Node::descendants).filter(|&one| !looping.contains(one));
    let ends = inside.filter(|one| matches!(one.kind(), Kind::Break | Kind::Return));
    ends.filter(|_| outline.style != Style::Recursive).collect()
}
