//! Puts many edits into one file, so that a compiler has to run only once.
//!
//! Each edit is a numbered variant. The statement that it changes is written once more, behind a
//! test of the number that is running. With `j < n` as edit 7, a statement becomes:
//!
//! ```text
//! if (variant != 7) { while (j <= n) { ... } } else { while (j < n) { ... } }
//! ```

use super::trial::Trial;
use crate::edit::Edit;
use crate::language::{Branches, Language, Switch};
use crate::prelude::*;
use crate::runner::Hits;

/// The lines between these two comments belong to the variant whose number follows the first.
const OPENS_VARIANT: &str = "/*variant ";
const CLOSES_VARIANT: &str = "/*end of variant*/";
const STATEMENTS: Branches =
    Branches { first: "{ if ($T) {$S}", next: "else if ($T) {$S}", last: "else {$S} }" };
const CHECK_OF_N: &str = r"^(?i:n|size)\s*[<>=!]+\s*\d+";

/// The changes of each edit, after the number of its variant.
pub type Numbered<'e> = &'e [(usize, &'e [Change])];

/// A piece of code that can be swapped for another while the program runs.
#[derive(Clone, Copy, PartialEq)]
pub struct Site<'t> {
    node: Node<'t>,
    is_expression: bool,
}

/// The text of a site in one variant.
struct Copy {
    variant: usize,
    text: String,
}

/// The changes that add the counters, and put each numbered edit behind its switch.
pub fn behind_switches(
    tree: &Tree,
    switch: &Switch,
    counters: &Counters,
    edits: Numbered,
) -> Vec<Change> {
    let mut sites: BTreeMap<(usize, usize), (Site, Vec<Copy>)> = BTreeMap::new();
    for &(variant, changes) in edits {
        for site in outermost_sites(tree, changes) {
            let place = (site.node.start(), site.node.end());
            let (_, copies) = sites.entry(place).or_insert((site, Vec::new()));
            copies.push(Copy { variant, text: site.edited(changes, counters) });
        }
    }
    let switches = sites.values().map(|(site, copies)| site.switched(switch, copies));
    let counters = counters.beside(&[]).map(|counter| counter.wrapper.clone());
    insertions(switches.chain(counters).collect())
}

/// The copy of an outer site holds the changes of those inside it.
fn outermost_sites<'t>(tree: &'t Tree, changes: &[Change]) -> Vec<Site<'t>> {
    let mut sites = changes.iter().filter_map(|change| Site::around(tree, change)).collect_vec();
    sites.sort_by_key(|site| (site.node.start(), usize::MAX - site.node.end()));
    sites.dedup_by(|later, earlier| earlier.node.contains(later.node));
    sites
}

impl<'t> Site<'t> {
    /// The smallest site around a change. There is none outside the body of a function.
    pub fn around(tree: &'t Tree, Change { span, .. }: &Change) -> Option<Self> {
        let covers = |node: &Node| match span.is_empty() {
            true => node.start() < span.start && span.end < node.end(),
            false => node.start() <= span.start && span.end <= node.end(),
        };
        let outwards = tree.nodes().rfind(covers)?.outwards();
        outwards.take_while(|node| node.enclosing(Kind::Function).is_some()).find_map(Self::at)
    }

    /// A declaration is no site, since its name would not be visible outside the switch.
    fn at(node: Node<'t>) -> Option<Self> {
        let is_value = node.has_parent(Kind::Declarator) && node.parent()?.value() == Some(node);
        let is_test = node.ancestors().take(2).any(|outer| outer.condition() == Some(node));
        // An initialiser in brackets is no expression, and a closure has a type of its own.
        let is_odd =
            node.text().starts_with('{') || node.is_any(&[Kind::Arguments, Kind::Function]);
        let is_expression = (is_value || is_test) && !is_odd && !node.shows(Idiom::Binding);
        let is_statement = node.is(Kind::Block) || (node.is_statement() && !node.is_declaration());
        (is_expression || is_statement).then_some(Self { node, is_expression })
    }

    fn edited(self, changes: &[Change], counters: &Counters) -> String {
        let tree = self.node.tree;
        let is_own = |change: &&Change| {
            Self::around(tree, change).is_some_and(|site| self.node.contains(site.node))
        };
        let inside = counters.beside(changes).filter(|counter| self.node.contains(counter.node));
        let counting = insertions(inside.map(|counter| counter.wrapper.clone()).collect());
        let own = changes.iter().filter(is_own).cloned();
        apply_within(tree.text(), self.node.span(), counting.into_iter().chain(own).collect())
    }

    /// The original is the first branch, so that a type error is blamed on a copy.
    fn switched(self, switch: &Switch, copies: &[Copy]) -> Wrapper {
        let branches = if self.is_expression { &switch.expression } else { &STATEMENTS };
        let is_other = |copy: &Copy| format!("{} != {}", switch.variant, copy.variant);
        let is_original = copies.iter().map(is_other).collect::<Vec<_>>().join(" && ");
        let mut wrapper =
            Wrapper::new(self.node.span(), &branches.first.replace("$T", &is_original));

        for (place, Copy { variant, text }) in (1..).zip(copies) {
            let form = if place == copies.len() { branches.last } else { branches.next };
            let branch = form.replace("$T", &format!("{} == {variant}", switch.variant));
            // The copy may end in a comment.
            let branch = branch.replace("$S", &format!("{text}\n"));
            wrapper.after += &format!("\n{OPENS_VARIANT}{variant} */ {branch}\n{CLOSES_VARIANT}");
        }
        wrapper
    }
}

/// The variants in whose copies the error lines of a text with switches lie.
pub fn variants_to_blame(text: &str, error_lines: &[usize]) -> Vec<usize> {
    let (mut blamed, mut owner) = (Vec::new(), None::<usize>);
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(rest) = line.strip_prefix(OPENS_VARIANT) {
            owner = rest.split(' ').next().and_then(|variant| variant.parse().ok());
        } else if line.starts_with(CLOSES_VARIANT) {
            owner = None;
        }
        blamed.extend(owner.filter(|_| error_lines.contains(&number)));
    }
    blamed
}

pub struct Counter<'t> {
    pub number: usize,
    pub node: Node<'t>,
    pub wrapper: Wrapper,
}

pub struct Counters<'t>(Vec<Counter<'t>>);

impl<'t> Counters<'t> {
    pub fn of(tree: &'t Tree, language: &Language) -> Self {
        let is_counted = |node: &Node| node.is_loop() || node.is_any(&[Kind::Function, Kind::If]);
        let numbered = tree.nodes().filter(is_counted).take(Hits::MOST).enumerate();
        let counter = |(number, node)| {
            Some(Counter { number, node, wrapper: language.counter(node, number)? })
        };
        Self(numbered.filter_map(counter).collect())
    }

    /// Those that these changes leave standing.
    pub fn beside(&self, changes: &[Change]) -> impl Iterator<Item = &Counter<'t>> {
        self.0.iter().filter(|one| !changes.iter().any(|change| one.wrapper.is_cut_by(change)))
    }

    pub fn number_of(&self, node: Node) -> Option<usize> {
        self.0.iter().find(|counter| counter.node == node).map(|counter| counter.number)
    }

    /// The code that a trial never got into.
    pub fn unreached(&self, trial: &Trial, edit: &[Change]) -> impl Iterator<Item = &Counter<'_>> {
        self.beside(edit).filter(|counter| trial.hits(counter.number) == Some(0))
    }

    /// An edit of code that never runs changes nothing.
    pub fn can_matter(&self, edit: &Edit, before: &Trial) -> bool {
        let is_unreached = |change: &Change| {
            let mut bodies = self.unreached(before, &[]).filter_map(|counter| counter.node.body());
            bodies.any(|body| body.start() <= change.span.start && change.span.end < body.end())
        };
        edit.is_evident() || !edit.changes.iter().all(is_unreached)
    }

    /// Whether an edit passes by going round the author's code, and not by mending it.
    pub fn is_evasion(&self, edit: &Edit, before: &Trial, after: &Trial) -> bool {
        let touches = |test: Node| {
            let is_inside = edit.changes.iter().any(|one| test.span().contains(&one.span.start));
            is_inside || edit.assigns_to.as_ref().is_some_and(|name| test.mentions(name))
        };
        // A check such as `n < 1` is meant never to hold. Turning it round only takes it away.
        let is_turned = |check: &Counter| {
            let test = check.node.condition().filter(|test| test.fits(CHECK_OF_N));
            test.is_some_and(touches) && after.hits(check.number) == Some(after.calls.len() as u64)
        };
        let is_silenced = |Counter { number, node, .. }: &Counter| {
            let has_run = before.hits(*number) > Some(0);
            match node.kind() {
                // A formula for one board has a branch for each kind of n, and few are tried.
                Kind::If if after.task == &ONE && before.hits(*number) == Some(1) => false,
                // A branch may well fall silent by itself, if its case no longer arises.
                Kind::If => has_run && node.condition().is_some_and(touches),
                _ => has_run,
            }
        };
        self.unreached(before, &edit.changes).any(is_turned)
            || self.unreached(after, &edit.changes).any(is_silenced)
    }
}
