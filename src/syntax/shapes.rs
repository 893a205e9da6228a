//! The parts of calls, loops, tests and assignments, whatever the grammar calls them.

use super::{Kind, Node};

impl<'t> Node<'t> {
    pub fn is_loop(self) -> bool {
        self.is_any(&[Kind::While, Kind::ForEach])
    }

    /// The expression inside any parentheses.
    pub fn unwrapped(self) -> Self {
        let mut node = self;
        while let (Kind::Parentheses, Some(inner)) = (node.kind(), node.children().last()) {
            node = inner;
        }
        node
    }

    /// The parent, or what holds it if it is only parentheses.
    pub fn outer(self) -> Option<Self> {
        self.ancestors().find(|outer| !outer.is(Kind::Parentheses))
    }

    /// What a statement does: the statement itself, or the expression that it wraps.
    pub fn action(self) -> Self {
        self.children().next().filter(|_| self.is(Kind::Statement)).unwrap_or(self)
    }

    pub fn is_declaration(self) -> bool {
        self.is_any(&[Kind::Declaration, Kind::Declarator, Kind::Function])
    }

    pub fn is_exit(self) -> bool {
        self.action().is_any(&[Kind::Return, Kind::Break, Kind::Continue])
    }

    /// Whether a statement holds no others.
    pub fn is_simple(self) -> bool {
        self.action().body().is_none()
    }

    /// Whether it gives a variable its value: an assignment, or one name of a declaration.
    pub fn is_binding(self) -> bool {
        self.is_any(&[Kind::Assignment, Kind::Declarator])
    }

    pub fn is_statement(self) -> bool {
        let is_body =
            |parent: Self| (parent.is_loop() || parent.is(Kind::If)) && parent.body() == Some(self);
        let stands_alone = self.has_parent(Kind::Block) || self.parent().is_some_and(is_body);
        stands_alone && !self.is_any(&[Kind::Token, Kind::Comment, Kind::Block])
    }

    /// The innermost statement that this node is or lies in.
    pub fn statement(self) -> Option<Self> {
        self.outwards().find(|node| node.is_statement())
    }

    /// The body of a function or a loop, or the first branch of an `if`.
    pub fn body(self) -> Option<Self> {
        self.field(&["body", "consequence"])
    }

    pub fn has_in_body(self, other: Self) -> bool {
        self.body().is_some_and(|body| body.contains(other))
    }

    /// The text before the body.
    pub fn header(self) -> &'t str {
        &self.tree.text()[self.start()..self.body().map_or(self.end(), Self::start)]
    }

    /// The statements of the body, with or without braces.
    pub fn statements(self) -> Vec<Self> {
        match self.body() {
            Some(block) if block.is(Kind::Block) => block.children().collect(),
            single => single.into_iter().collect(),
        }
    }

    pub fn last_statement(self) -> Option<Self> {
        self.statements().pop()
    }

    pub fn condition(self) -> Option<Self> {
        self.field(&["condition"]).map(Self::unwrapped)
    }

    pub fn is_in_condition(self) -> bool {
        self.ancestors().any(|outer| outer.condition().is_some_and(|test| test.contains(self)))
    }

    /// Whether it is a whole condition, or one side of an `and` or an `or`.
    pub fn is_operand_of_test(self) -> bool {
        self.outer().is_some_and(|outer| outer.is_joiner() || outer.condition() == Some(self))
    }

    pub fn has_else(self) -> bool {
        self.field(&["alternative"]).is_some()
    }

    pub fn nearest_loop(self) -> Option<Self> {
        self.ancestors().find(|outer| outer.is_loop())
    }

    /// The innermost loop around this node, inside its own function.
    pub fn own_loop(self) -> Option<Self> {
        self.ancestors().take_while(|outer| !outer.is(Kind::Function)).find(|outer| outer.is_loop())
    }

    /// The variable that a loop's header names first.
    pub fn counter(self) -> Option<Self> {
        let header =
            self.children().find(|&part| self.body() != Some(part) && part.has(Kind::Name));
        self.target().filter(|_| self.is(Kind::ForEach)).or(header)?.first_name()
    }

    /// Whether a loop declares this variable, or both tests and steps it.
    pub fn counts_with(self, name: &str) -> bool {
        let sets = |step: Self| {
            step.target().is_some_and(|target| {
                target.variable().is_none_or(|one| one == target) && target.mentions(name)
            })
        };
        if self.is(Kind::ForEach) {
            return sets(self);
        }
        let mut steps = self.all(Kind::Assignment).chain(self.all(Kind::Increment));
        self.children().any(|part| self.body() != Some(part) && part.mentions(name))
            && steps.any(sets)
    }

    /// What a `ForEach` runs over.
    pub fn iterable(self) -> Option<Self> {
        self.field(&["right", "value"])
    }

    /// The operator of a binary or unary expression, an assignment or an increment.
    pub fn operator(self) -> Option<Self> {
        self.tokens().find(|token| token.text() != ":")
    }

    pub fn operator_text(self) -> &'t str {
        self.operator().map_or("", Self::text)
    }

    /// Both sides of a binary expression or an assignment.
    pub fn sides(self) -> Option<(Self, Self)> {
        let (left, right) = (self.children().next()?, self.children().last()?);
        (left != right).then_some((left, right))
    }

    /// What an assignment, a declarator or an increment writes to, or a `ForEach` declares.
    pub fn target(self) -> Option<Self> {
        let named = self.field(&["left", "name", "pattern", "declarator", "property", "key"]);
        named.or_else(|| self.children().next().filter(|_| self.is(Kind::Increment)))
    }

    /// What an assignment or a declarator stores, or a `return` or a `yield` gives.
    pub fn value(self) -> Option<Self> {
        match self.kind() {
            Kind::Return | Kind::Yield => self.children().next(),
            _ => self.field(&["right", "value", "default_value"]),
        }
    }

    pub fn names(self) -> impl DoubleEndedIterator<Item = Self> {
        self.all(Kind::Name)
    }

    /// The names in it that are spelt so.
    pub fn uses_of(self, name: &str) -> impl DoubleEndedIterator<Item = Self> {
        self.names().filter(move |used| used.text() == name)
    }

    pub fn first_name(self) -> Option<Self> {
        self.names().next()
    }

    /// The last name of a path: `add` in `self.seen.add`.
    pub fn last_name(self) -> Option<Self> {
        self.names().next_back()
    }

    /// The name of the function or method that a call calls.
    pub fn callee(self) -> Option<Self> {
        self.field(&["function", "name"]).filter(|_| self.is(Kind::Call))?.last_name()
    }

    pub fn callee_text(self) -> &'t str {
        self.callee().map_or("", Self::text)
    }

    /// Whether a string or a character in it has the letter that boards show a queen by.
    pub fn spells_a_queen(self) -> bool {
        self.all(Kind::Text).any(|text| text.text().contains('Q'))
    }

    /// Whether this is the name in a call.
    pub fn is_callee(self) -> bool {
        self.ancestors().take(2).any(|outer| outer.callee() == Some(self))
    }

    /// What a method is called on.
    pub fn receiver(self) -> Option<Self> {
        let member = self.field(&["function"]).filter(|function| function.is(Kind::Member));
        member.and_then(|member| member.children().next()).or_else(|| self.field(&["object"]))
    }

    pub fn arguments(self) -> Vec<Self> {
        match self.field(&["arguments"]) {
            Some(list) if list.is(Kind::Arguments) => list.children().collect(),
            // A generator that is the only argument has no list around it.
            single => single.into_iter().collect(),
        }
    }

    /// The array and the index of an `Index`.
    pub fn array_and_index(self) -> Option<(Self, Self)> {
        let (array, index) = self.sides().filter(|_| self.is(Kind::Index))?;
        Some((array, index.unwrapped()))
    }

    /// The two indices of `board[row][col]`.
    pub fn indices(self) -> Option<[Self; 2]> {
        let (row, second) = self.array_and_index()?;
        Some([row.array_and_index()?.1, second])
    }

    /// The variable or field that an expression such as `self.board[row][col]` reaches into.
    pub fn variable(self) -> Option<Self> {
        let mut node = self.unwrapped();
        while node.is_any(&[Kind::Index, Kind::Unary]) {
            node = node.children().next()?.unwrapped();
        }
        node.last_name().filter(|_| node.is_any(&[Kind::Name, Kind::Member]))
    }

    /// Whether this name is the one after the dot in `a.b`, or a method's name in a call.
    pub fn is_member_name(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_after_dot = parent.is(Kind::Member) && parent.children().next() != Some(self);
        let is_method = parent.callee() == Some(self) && parent.receiver().is_some();
        is_after_dot || is_method
    }

    /// A member's name with what leads to it, as in `self.board`. Any other name is its own path.
    pub fn path(self) -> Self {
        self.parent().filter(|_| self.is_member_name()).unwrap_or(self)
    }

    pub fn mentions(self, name: &str) -> bool {
        self.uses_of(name).next().is_some()
    }
}
