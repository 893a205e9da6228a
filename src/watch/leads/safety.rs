//! The leads in a safety test, in the marks that it reads, and in their undo.

use super::{Leads, plain_statements};
use crate::anatomy::{changed_variable, is_changed_in, is_printing};
use crate::syntax::{Kind, Node, Word, regex};
use crate::watch::flow::settings_in;

/// An assignment of a sum or a difference, as a right key is.
const USUAL_KEY: &str = r"^[^=]*=[\w\s.+-]*;?$";
const SHIFT: &str = "<<|>>";

impl<'t> Leads<'_, 't> {
    /// `test` is the atom that should have decided otherwise, if one is known.
    pub fn in_test(&mut self, test: Option<Node<'t>>) {
        let (anatomy, outline) = (self.anatomy, self.outline);
        self.in_sieve();
        // A test that is missing would stand after the last one that is there.
        let gate = outline.safety_tests().last().filter(|_| outline.choice.mask().is_none());
        let helper = test.or(gate).and_then(|one| anatomy.helpers_of(one).first().copied());
        let last_in_helper = helper.and_then(|one| one.all(Kind::If).next_back()?.condition());
        let Some(test) = test.or(last_in_helper).or(gate) else { return };
        let test = anatomy.behind_flag(test).unwrap_or(test);

        // What is written as most people write it is the less likely mistake.
        let is_usual = |key: &Node| regex(USUAL_KEY).is_match(key.text());
        let (usual_keys, odd_keys) = split(anatomy.workings_of(test), is_usual);
        let (tricky_arguments, plain_arguments) = self.arguments_for(test);
        self.add(odd_keys, "this works out what the test looks up");
        self.add(tricky_arguments, "this gives the test what it reads");

        // A helper that has no test of its own for a square decides by how it ends.
        let end = helper.and_then(|one| one.all(Kind::Return).next_back());
        let scans = helper.map_or(0, |one| one.descendants().filter(|code| code.is_loop()).count());
        // With a scan for each line of attack, one that is never caught has none.
        let is_end_first = Some(test) == gate || (Some(test) == last_in_helper && scans == 2);
        let [first, second] = if is_end_first { [end, Some(test)] } else { [Some(test), end] };
        self.add(first, "this decides about the square");
        self.add(outline.scan_around(test), "this chooses the squares that the test looks at");
        self.add(second, "this decides about the square");
        self.add(usual_keys, "this works out what the test looks up");
        let (marks, _) = self.marks_and_undos(test);
        self.add([plain_arguments, marks].concat(), "this writes what the test reads");
    }

    /// The arguments of the recursive call that give a test other values than it has: those that
    /// shift or replace a value, and those that only add to it.
    fn arguments_for(&self, test: Node<'t>) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
        let (collections, next_level) =
            (self.anatomy.collections_in(test), regex(r"^\w+\s*[+-]\s*1$"));
        let is_new = |(parameter, argument): &(Node, Node)| {
            let (name, given) = (parameter.declared_text(), argument.text());
            let is_read = test.mentions(name) || collections.contains(&name);
            is_read && given.rsplit(' ').next() != Some(name) && !next_level.is_match(given)
        };
        let parameters = self.outline.function.parameters_without_self().into_iter();
        let pairs = parameters.zip(self.outline.take.arguments());
        let (mut tricky, mut plain) = (Vec::new(), Vec::new());
        for (parameter, given) in pairs.filter(is_new) {
            let adds =
                given.mentions(parameter.declared_text()) && !regex(SHIFT).is_match(given.text());
            if adds { plain.push(given) } else { tricky.push(given) }
        }
        (tricky, plain)
    }

    /// The code that picks the squares before the loop gets them: masks, or a list of free ones.
    pub fn in_sieve(&mut self) {
        let (anatomy, outline) = (self.anatomy, self.outline);
        if let Some(mask) = outline.choice.mask() {
            let mut shifts = anatomy.workings_of(outline.take);
            shifts.retain(|one| regex(SHIFT).is_match(one.text()));
            shifts.push(outline.take);
            self.add(shifts, "this works out the masks of the next level");
            self.add(
                settings_in(outline.function, mask).first().copied(),
                "this works out the free squares",
            );
        }
        let source = outline.choice.looping.iterable().filter(|_| outline.choice.is_sifted());
        let Some(source) = source else { return };
        let settings = settings_in(outline.function, source);
        let helpers = settings.iter().chain([&source]).flat_map(|&code| anatomy.helpers_of(code));
        let sifts =
            |one: &Node| one.is(Kind::If) || (one.is(Kind::Call) && one.receiver().is_some());
        let sifting = helpers.flat_map(|helper| helper.descendants().rev()).filter(sifts);
        let sieve: Vec<Node> = sifting.chain(settings.clone()).take(3).collect();
        self.add(sieve, "this picks the squares for the loop");
    }

    pub fn in_undo(&mut self, test: Node<'t>) {
        let (outline, scan) = (self.outline, self.outline.scan_around(test));
        let (marks, undos) = self.marks_and_undos(scan.unwrap_or(test));
        self.add(self.jumps_over_undo(), "this skips the undo");
        // A list of columns needs no undo, as long as the test reads only the rows above.
        let mut stored = marks.iter().filter_map(|mark| mark.action().value());
        if stored.any(|value| value.text() == outline.choice.counter) {
            self.add(scan, "this may read rows of abandoned branches");
        }
        if self.lacks_an_undo(&marks, &undos) {
            let mut copies = self.anatomy.makers_of(test);
            copies.retain(|one| {
                outline.choice.looping.contains(*one) && one.end() < outline.take.end()
            });
            self.add(copies, "this may share what the branch then changes");
            self.add(
                [outline.end_of_undo()],
                "not all that the test reads is taken back after the call",
            );
        }
        // A helper that only takes back is likelier at fault than its call. One that marks too is not.
        let inner = self.change_in_helper(&undos, test);
        let is_shared = inner == self.change_in_helper(&marks, test);
        let (first, last) = if is_shared { (None, inner) } else { (inner, None) };
        let undoing = first.into_iter().chain(undos).chain(last);
        self.add(undoing, "this undo may not give back what was there before");
        self.add(marks, "this is the change that has to be taken back");
        self.add([outline.take], "after this call, all should be as it was before the queen came");
    }

    /// The same for the cells of a board that no test reads.
    pub fn in_clearing(&mut self) {
        let is_cell = |target: Node| target.children().any(|row| row.is(Kind::Index));
        let writes = plain_statements(self.outline.choice.looping);
        let writes = writes.filter(|one| one.action().target().is_some_and(is_cell));
        let (mut placing, clearing) = split(writes, |one| one.start() < self.outline.take.start());
        self.add(self.jumps_over_undo(), "this skips the undo");
        if clearing.is_empty() {
            self.add(
                [self.outline.end_of_undo()],
                "nothing after the call takes the queen off the board",
            );
        }
        self.add(clearing, "this has to take the queen off the board");
        placing.push(self.outline.take);
        self.add(placing, "the queen has to be gone again after this");
    }

    /// A helper that is called after the recursion may take back anything.
    fn lacks_an_undo(&self, marks: &[Node<'t>], undos: &[Node<'t>]) -> bool {
        let has_helper = undos.iter().any(|&undo| !self.anatomy.helpers_of(undo).is_empty());
        let is_undone = |name: Node| undos.iter().any(|undo| undo.mentions(name.text()));
        let mut marked = marks.iter().filter_map(|mark| changed_variable(mark.action()));
        undos.is_empty() || !(has_helper || marked.all(is_undone))
    }

    /// Where a helper of these statements changes what the test reads.
    fn change_in_helper(&self, statements: &[Node<'t>], test: Node<'t>) -> Option<Node<'t>> {
        let read = self.anatomy.collections_in(test);
        let helpers = statements.iter().flat_map(|&one| self.anatomy.helpers_of(one));
        let mut inner = helpers.flat_map(plain_statements);
        inner.find(|&one| read.iter().any(|name| is_changed_in(one, name)))
    }

    /// The statements that change what a test reads: those before the call, and those after.
    fn marks_and_undos(&self, test: Node<'t>) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
        let (read, take) = (self.anatomy.collections_in(test), self.outline.take);
        let changes = |statement: Node<'t>, name: &str| {
            let action = statement.action();
            let changed =
                action.receiver().filter(|&owner| !owner.means(Word::Own)).unwrap_or(statement);
            // An undo may be so wrong that it changes nothing.
            let may_change = action.is(Kind::Call) || statement.start() > take.start();
            let mut writers = [statement].into_iter().chain(self.anatomy.helpers_of(statement));
            (may_change && changed.mentions(name)) || writers.any(|one| is_changed_in(one, name))
        };
        let is_change = |&one: &Node<'t>| {
            let records = self.outline.base_branch().is_some_and(|base| base.contains(one));
            let has_other_job = one.contains(take) || records || is_printing(one);
            one.is(Kind::Statement) && !has_other_job && read.iter().any(|name| changes(one, name))
        };
        let found = plain_statements(self.outline.function).filter(is_change);
        split(found, |change| change.start() < take.start())
    }

    /// The jumps that leave a round after a queen is placed, and before she is taken back.
    pub fn jumps_over_undo(&self) -> Vec<Node<'t>> {
        let (looping, search) = (self.outline.choice.looping, self.anatomy.search.as_ref());
        let span =
            search.and_then(|one| Some(one.placing.first()?.end()..one.undoing.last()?.start()));
        let skips_undo = |jump: &Node| {
            let holder = jump.ancestors().find(|outer| outer.is_loop() || outer.is(Kind::Function));
            let condition = jump.enclosing(Kind::If).and_then(Node::condition);
            let is_on_success = condition.is_some_and(|test| test.contains(self.outline.take));
            let is_between = span.as_ref().is_some_and(|span| span.contains(&jump.start()));
            is_between && holder == Some(looping) && !is_on_success
        };
        let is_jump =
            |one: &Node| matches!(one.kind(), Kind::Return | Kind::Continue | Kind::Break);
        looping.descendants().filter(is_jump).filter(skips_undo).collect()
    }
}

fn split<'t>(
    code: impl IntoIterator<Item = Node<'t>>,
    is_first: impl Fn(&Node) -> bool,
) -> (Vec<Node<'t>>, Vec<Node<'t>>) {
    code.into_iter().partition(is_first)
}
