//! The functions of a file, with their names and what encloses them.

use std::ops::Range;

use super::{Kind, Node, Tree, Word};

/// Functions that are nested deeper are no entry points.
const DEEPEST: usize = 40;

/// A class, a module or an object that holds a function.
#[derive(Clone, Debug)]
pub struct Owner {
    pub name: String,
    /// A module holds free functions; a class holds methods.
    pub is_module: bool,
    pub span: Range<usize>,
}

/// A function that can be called from outside the file.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    /// Outermost first.
    pub owners: Vec<Owner>,
    /// How many arguments a call must give, not counting `self`.
    pub required_arguments: usize,
    pub takes_self: bool,
    pub line: usize,
    pub name_span: Range<usize>,
    pub span: Range<usize>,
}

impl Definition {
    pub fn path(&self, separator: &str) -> String {
        let owners = self.owners.iter().map(|owner| owner.name.as_str());
        owners.chain([self.name.as_str()]).collect::<Vec<_>>().join(separator)
    }

    /// Whether it stands in the class that LeetCode gives.
    pub fn is_in_solution(&self) -> bool {
        self.owners.iter().any(|owner| owner.name == "Solution")
    }
}

impl Tree {
    /// Whether it has a method of LeetCode's class, or of one that is named after it.
    pub fn has_solution_class(&self) -> bool {
        self.definitions().iter().any(|function| function.path(".").contains("Solution."))
    }

    /// Every function that is not inside another, under each name that it is given.
    pub fn definitions(&self) -> Vec<Definition> {
        let is_outermost = |node: &Node| {
            node.ancestors().nth(DEEPEST).is_none() && node.enclosing(Kind::Function).is_none()
        };
        let functions: Vec<Node> = self.all(Kind::Function).filter(is_outermost).collect();
        let mut definitions = Vec::new();
        for &function in &functions {
            let path = function.own_name_path().or_else(|| function.bound_name_path());
            definitions.extend(path.and_then(|path| define(function, path)));
        }

        // `solveNQueens = solve` gives a function a second name.
        let alias = |binding: Node| {
            let original = binding.value().filter(|value| value.is(Kind::Name))?.text();
            let known = definitions.iter().find(|known| known.name == original)?;
            let function = functions.iter().find(|function| function.span() == known.span)?;
            let path = binding.target().filter(|path| path.is(Kind::Name))?;
            define(*function, path)
        };
        let bindings = self.nodes().filter(|node| node.is_binding()).filter(is_outermost);
        let aliases: Vec<Definition> = bindings.filter_map(alias).collect();
        [definitions, aliases].concat()
    }
}

/// `path` is the name with whatever qualifies it, as in `Solution::solveNQueens`.
fn define(function: Node, path: Node) -> Option<Definition> {
    function.body()?;
    let name = path.last_name()?;
    let mut owners: Vec<Owner> = path.ancestors().filter_map(as_owner).collect();
    owners.reverse();
    let qualifiers = path.text()[..name.start() - path.start()].split([':', '.']).map(str::trim);
    let qualifier = |name: &str| Owner { name: name.into(), is_module: false, span: path.span() };
    owners.extend(qualifiers.filter(|name| !name.is_empty()).map(qualifier));

    let parameters = function.parameters_without_self();
    let is_required = |one: &&Node| !one.text().contains('=') && one.text() != "void";
    Some(Definition {
        name: name.text().into(),
        owners,
        required_arguments: parameters.iter().filter(is_required).count(),
        takes_self: parameters.len() < function.parameters().len(),
        line: name.line(),
        name_span: name.span(),
        span: function.span(),
    })
}

fn as_owner(node: Node) -> Option<Owner> {
    if !node.is_any(&[Kind::Class, Kind::Module]) {
        return None;
    }
    let name = node.field(&["name", "type"]).or_else(|| node.bound_name_path())?;
    Some(Owner { name: name.compact(), is_module: node.is(Kind::Module), span: node.span() })
}

impl<'t> Node<'t> {
    /// The name of a function: its own, or that of the variable that it is stored in.
    pub fn function_name(self) -> Option<Self> {
        self.own_name_path().or_else(|| self.bound_name_path())?.last_name()
    }

    fn own_name_path(self) -> Option<Self> {
        let declared = || self.parameter_list()?.parent()?.field(&["declarator"]);
        self.field(&["name"]).or_else(declared).filter(|path| !path.has(Kind::Parameters))
    }

    fn bound_name_path(self) -> Option<Self> {
        self.parent().filter(|binding| binding.value() == Some(self))?.target()
    }

    fn parameter_list(self) -> Option<Self> {
        let is_named_so = |part: &Self| ["parameter", "parameters"].contains(&part.field_name());
        let own = self.children().find(|part| part.is(Kind::Parameters) || is_named_so(part));
        own.or_else(|| self.field(&["declarator"])?.all(Kind::Parameters).next())
    }

    pub fn parameters(self) -> Vec<Self> {
        match self.parameter_list() {
            Some(list) if list.is(Kind::Parameters) => list.children().collect(),
            single => single.into_iter().collect(),
        }
    }

    pub fn parameters_without_self(self) -> Vec<Self> {
        let is_own = |one: &Self| one.descendants().any(|part| part.means(Word::Own));
        let is_object = |one: &Self| one.previous_sibling().is_none() && is_own(one);
        self.parameters().into_iter().filter(|one| !is_object(one)).collect()
    }

    /// The names of the parameters for which a call gives arguments.
    pub fn parameter_names(self) -> Vec<&'t str> {
        self.parameters_without_self().into_iter().map(Self::declared_text).collect()
    }

    /// The text of the last of its declared names, which for most nodes is the only one.
    pub fn declared_text(self) -> &'t str {
        self.declared_names().pop().map_or("", Self::text)
    }

    /// The names that a parameter, a declarator, an assignment or a loop introduces.
    pub fn declared_names(self) -> Vec<Self> {
        let pattern = match self.kind() {
            Kind::Name => return vec![self],
            _ => self.target().or_else(|| self.children().next()),
        };
        let Some(pattern) = pattern else { return Vec::new() };
        let is_plain = |one: &Self| !one.has_parent(Kind::Index) && !one.has_parent(Kind::Member);
        match pattern.kind() {
            Kind::Index | Kind::Member => Vec::new(),
            // The rest of `flags[2 * n]` or `cells(n, '.')` is no declaration.
            _ if pattern.field(&["declarator"]).is_some() => pattern.declared_names(),
            _ => pattern.names().filter(is_plain).collect(),
        }
    }
}
