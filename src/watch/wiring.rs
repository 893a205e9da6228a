//! Writes the probes into the file, in its own language.

use super::outline::{Choice, Outline, Style, atoms_of, holder_of};
use super::probes::{Probe, Role, first_statement};
use crate::language::Language;
use crate::syntax::{Change, Kind, Node, Word, Wrapper, insertions};

const FRAME: &str = "nqueens_judge_frame";

/// How often an atom reports: only the first time, also whenever it is true, or always.
enum Echo {
    First = 0,
    WhenTrue = 1,
    Always = 2,
}

struct Writer<'a, 't> {
    language: &'a Language,
    outline: Option<&'a Outline<'t>>,
    number: usize,
    probe: &'a Probe<'t>,
}

pub fn changes(
    probes: &[Probe],
    outlines: &[Outline],
    language: &Language,
    length: usize,
) -> Vec<Change> {
    let wrap = |(number, probe): (usize, &Probe)| {
        Writer { language, outline: outlines.get(probe.search), number, probe }.wrap()
    };
    // The frame is declared before anything else uses it.
    let (frames, others): (Vec<_>, Vec<_>) =
        probes.iter().enumerate().partition(|(_, probe)| matches!(probe.role, Role::Enter));
    // Of two around one span, the earlier probe has to lie outside.
    let wrappers = frames.into_iter().chain(others).filter_map(wrap).rev().collect();
    let appendix = Change::insert(length, format!("\n{}", language.probes.appendix));
    [insertions(wrappers), vec![appendix]].concat()
}

impl Writer<'_, '_> {
    fn wrap(&self) -> Option<Wrapper> {
        let Self { probe, number, .. } = *self;
        let node = probe.node;
        match probe.role {
            Role::Enter => {
                let declaration = self
                    .language
                    .probes
                    .frame
                    .replace("$E", &self.call(&format!("enter({number})")));
                Some(self.before(first_statement(node)?, &declaration))
            }
            Role::Round { is_opening: true } => self.round(self.outline?.opening.as_ref()?),
            Role::Round { .. } => self.round(&self.outline?.choice),
            Role::Return { .. } | Role::Exit | Role::Take => {
                Some(self.statement(node, &self.in_frame("mark", &[])))
            }
            Role::Body => {
                let hit = format!(
                    "test({number}, {}, {})",
                    Echo::First as u8,
                    self.language.phrases.true_and_false[0]
                );
                Some(self.statement(first_statement(node)?, &self.call(&hit)))
            }
            Role::Values => Some(self.statement(node, &self.values())),
            Role::Line => Some(self.statement(node, &self.call(&format!("mark({number})")))),
            Role::Before => Some(self.statement(node, &self.in_frame("mark", &probe.shown))),
            Role::After => Some(self.after(node, &self.in_frame("mark", &probe.shown))),
            Role::Gate(_) | Role::Test => Some(self.atom()),
        }
    }

    fn round(&self, choice: &Choice) -> Option<Wrapper> {
        let (probes, outline) = (&self.language.probes, self.outline?);
        let (begin, or) = (self.in_frame("begin", &self.probe.shown), probes.or);
        if outline.style != Style::Recursive && choice.start.is_none() {
            let first = *atoms_of(outline.gates.first()?.condition).first()?;
            return Some(Wrapper {
                span: first.span(),
                before: format!(" ({begin} {or} "),
                after: ")".into(),
            });
        }
        let skips = format!("{begin} {or} {}", self.call("skips()"));
        if choice.looping.body().is_none() {
            let (span, after) = (choice.looping.span(), probes.filter.replace("$E", &skips));
            return Some(Wrapper { span, before: String::new(), after });
        }
        let start = choice.start?;
        if !can_steer(choice) || outline.style != Style::Recursive {
            return Some(self.statement(start, &begin));
        }
        let ended = |one: Node| format!("{};", one.text().trim_end_matches(';'));
        let advancing: String = choice.advancing().into_iter().map(ended).collect();
        Some(self.before(start, &probes.skip.replace("$S", &advancing).replace("$E", &skips)))
    }

    fn atom(&self) -> Wrapper {
        let (node, probes) = (self.probe.node, &self.language.probes);
        let echo = match (self.probe.role, holder_of(node).map(Node::kind)) {
            (Role::Test, Some(Kind::While)) => Echo::First,
            (Role::Test, Some(Kind::If)) => Echo::WhenTrue,
            _ => Echo::Always,
        };
        let [open, close] = probes.truth;
        let test = self.call(&format!("test({}, {}, {open}", self.number, echo as u8));
        let before = format!(" ({} {} {test}", self.values(), probes.or);
        Wrapper { span: node.span(), before, after: format!("{close}))") }
    }

    /// An expression that is false, and records the probe's values if the judge asks for them.
    fn values(&self) -> String {
        let asks = self.call(&format!("asks({})", self.number));
        let never = self.language.phrases.true_and_false[1].to_owned();
        let shows = self.any_of(self.shows(&self.probe.shown).chain([never]));
        format!("({asks} {} ({shows}))", self.probe.node.tree.spelling(Word::And))
    }

    /// An expression that is false, and records the probe, its frame and these values.
    fn in_frame(&self, function: &str, shown: &[String]) -> String {
        let has_frame = |outline: &Outline| {
            outline.style == Style::Recursive && outline.function.contains(self.probe.node)
        };
        let frame = if self.outline.is_some_and(has_frame) { FRAME } else { "0" };
        let shown = [&[frame.to_owned()], shown].concat();
        let first = self.call(&format!("{function}({})", self.number));
        self.any_of([first].into_iter().chain(self.shows(&shown)))
    }

    fn shows(&self, expressions: &[String]) -> impl Iterator<Item = String> {
        expressions.iter().map(|one| self.call(&self.language.probes.show.replace("$E", one)))
    }

    fn any_of(&self, expressions: impl Iterator<Item = String>) -> String {
        expressions.collect::<Vec<_>>().join(&format!(" {} ", self.language.probes.or))
    }

    fn call(&self, call: &str) -> String {
        format!("{}{call}", self.language.probes.library)
    }

    fn statement(&self, next: Node, expression: &str) -> Wrapper {
        self.before(next, &self.language.probes.statement.replace("$E", expression))
    }

    fn after(&self, previous: Node, expression: &str) -> Wrapper {
        let statement = self.language.probes.statement.replace("$E", expression);
        let (before, after) = match self.language.phrases.blocks_by_indentation {
            true if previous.starts_its_line() => {
                ("", format!("\n{}{statement}", previous.indentation()))
            }
            false if !previous.has_parent(Kind::Block) => ("{ ", format!(" {statement} }}")),
            _ => ("", format!("; {statement}")),
        };
        Wrapper { span: previous.start()..previous.code_end(), before: before.into(), after }
    }

    fn before(&self, next: Node, statement: &str) -> Wrapper {
        let is_indented = self.language.phrases.blocks_by_indentation;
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
    let shares_line = |start: Node| {
        start.has_parent(Kind::Block)
            && !choice.looping.header().contains('(')
            && !start.starts_its_line()
    };
    choice.looping.is_loop() && !choice.start.is_some_and(shares_line)
}
