//! Writes the probes into the file, in its own language.

use super::outline::{Choice, Outline, atoms_of, holder_of};
use super::probes::{Probe, Role, has_block};
use crate::judge::Judgement;
use crate::language::{Phrases, Probes};
use crate::prelude::*;

/// How often an atom reports: only the first time, also whenever it is true, or always.
enum Echo {
    First = 0,
    WhenTrue = 1,
    Always = 2,
}

struct Writer<'t> {
    phrases: &'t Phrases,
    probes: &'t Probes,
    number: usize,
    probe: &'t Probe<'t>,
}

pub fn changes(probes: &[Probe], judgement: &Judgement) -> Vec<Change> {
    let (phrases, end) = (&*judgement.language.phrases, judgement.tree.text().len());
    let wrap = |(number, probe)| Writer { phrases, probes: &phrases.probes, number, probe }.wrap();
    // Of two around one span, the earlier probe has to lie outside.
    let wrappers = probes.iter().enumerate().filter_map(wrap).rev().collect();
    let appendix = Change::insert(end, format!("\n{}", judgement.language.toolchain.appendix));
    [insertions(wrappers), vec![appendix]].concat()
}

impl Writer<'_> {
    fn wrap(&self) -> Option<Wrapper> {
        let (node, probes) = (self.probe.node, self.probes);
        let first_statement = || has_block(&node).then(|| node.statements()[0]);
        Some(match self.probe.role {
            Role::Enter(_) => {
                self.before(first_statement()?, &probes.frame.replace("$E", &self.report("enter")))
            }
            Role::Round(outline, choice) => self.round(outline, choice)?,
            Role::Body => {
                let always = &self.phrases.true_and_false[0];
                self.statement(first_statement()?, &(self.test(Echo::First) + always + ")"))
            }
            Role::Gate(..) | Role::Test => self.atom(),
            Role::Values => self.statement(node, &self.values()),
            Role::After => self.after(node, &self.report("mark")),
            _ => self.statement(node, &self.report("mark")),
        })
    }

    fn round(&self, outline: &Outline, choice: &Choice) -> Option<Wrapper> {
        let probes = self.probes;
        let (begin, or) = (self.report("begin"), &probes.or);
        if !outline.is_recursive() && choice.start.is_none() {
            let span = atoms_of(outline.gates.first()?.condition).first()?.span();
            return Some(Wrapper { span, before: format!(" ({begin} {or} "), after: ")".into() });
        }
        let skips = format!("{begin} {or} {}skips()", probes.library);
        if choice.looping.body().is_none() {
            let (span, after) = (choice.looping.span(), probes.filter.replace("$E", &skips));
            return Some(Wrapper { span, before: String::new(), after });
        }
        let start = choice.start?;
        if !can_steer(choice) || !outline.is_recursive() {
            return Some(self.statement(start, &begin));
        }
        let ended = |one: Node| format!("{};", one.text().trim_end_matches(';'));
        let advancing: String = choice.advancing().into_iter().map(ended).collect();
        Some(self.before(start, &probes.skip.replace("$S", &advancing).replace("$E", &skips)))
    }

    fn atom(&self) -> Wrapper {
        let (node, probes) = (self.probe.node, self.probes);
        let echo = match (self.probe.role, holder_of(node).map(Node::kind)) {
            (Role::Test, Some(Kind::While)) => Echo::First,
            (Role::Test, Some(Kind::If)) => Echo::WhenTrue,
            _ => Echo::Always,
        };
        let [open, close] = &probes.truth;
        let before = format!(" ({} {} {}{open}", self.values(), probes.or, self.test(echo));
        Wrapper { span: node.span(), before, after: format!("{close}))") }
    }

    /// A call of `test`, up to its last argument.
    fn test(&self, echo: Echo) -> String {
        format!("{}test({}, {}, ", self.probes.library, self.number, echo as u8)
    }

    /// An expression that is false, and records the probe's values if the judge asks for them.
    fn values(&self) -> String {
        let (never, shows) = (&self.phrases.true_and_false[1], self.shows());
        let and = self.probe.node.tree.spelling(Word::And);
        format!("({}asks({}) {and} ({never}{shows}))", self.probes.library, self.number)
    }

    /// An expression that calls this function of the library, and records the probe's values.
    fn report(&self, function: &str) -> String {
        format!("{}{function}({}){}", self.probes.library, self.number, self.shows())
    }

    /// Each call is false, so the `or` before it lets all of them run.
    fn shows(&self) -> String {
        let probes = self.probes;
        let start = format!(" {} {}", probes.or, probes.library);
        self.probe.shown.iter().map(|one| start.clone() + &probes.show.replace("$E", one)).collect()
    }

    fn statement(&self, next: Node, expression: &str) -> Wrapper {
        self.before(next, &self.probes.statement.replace("$E", expression))
    }

    fn after(&self, previous: Node, expression: &str) -> Wrapper {
        let statement = self.probes.statement.replace("$E", expression);
        let (before, after) = match self.phrases.blocks_by_indentation {
            true if previous.starts_its_line() => {
                ("", format!("\n{}{statement}", previous.indentation()))
            }
            false if !previous.has_parent(Kind::Block) => ("{ ", format!(" {statement} }}")),
            _ => ("", format!("; {statement}")),
        };
        Wrapper { span: previous.start()..previous.code_end(), before: before.into(), after }
    }

    fn before(&self, next: Node, statement: &str) -> Wrapper {
        let is_indented = self.phrases.blocks_by_indentation;
        let (before, after) = match (is_indented, next.has_parent(Kind::Block)) {
            (true, _) if next.starts_its_line() => {
                (format!("{statement}\n{}", next.indentation()), "")
            }
            (true, _) => (format!("{statement}; "), ""),
            (false, true) => (format!("{statement} "), ""),
            (false, false) => (format!("{{ {statement} "), "}"),
        };
        Wrapper { span: next.start()..next.code_end(), before, after: after.into() }
    }
}

/// Whether the probe of a round can skip that round.
pub fn can_steer(choice: &Choice) -> bool {
    let shares_line = |start: Node| start.has_parent(Kind::Block) && !start.starts_its_line();
    let has_parentheses = choice.looping.header().contains('(');
    choice.looping.is_loop() && (has_parentheses || !choice.start.is_some_and(shares_line))
}
