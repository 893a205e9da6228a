//! The fixed drills, which need no toolchain.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::Deserialize;

use super::answer::{CRASH, RESTORATION};
use super::key::{broken_by, changed_lines, crash_evidence, line_to_comment_on};
use super::{Drill, Failure, Mistake};
use crate::checker::task::BOARDS;
use crate::checker::value::Value;
use crate::checker::{Cause, Obligation};
use crate::language::Language;

const PROGRAMS: [(&str, &str); 6] = [
    ("arrays.rs", include_str!("programs/arrays.rs")),
    ("masks.rs", include_str!("programs/masks.rs")),
    ("scan.rs", include_str!("programs/scan.rs")),
    ("columns.py", include_str!("programs/columns.py")),
    ("masks.py", include_str!("programs/masks.py")),
    ("sets.py", include_str!("programs/sets.py")),
];

pub static DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Course {
        drill: Vec<Lesson>,
    }
    let course: Course =
        toml::from_str(include_str!("drills.toml")).expect("the tests read every drill");
    course.drill.iter().map(Lesson::drill).collect()
});

/// A drill as `drills.toml` describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    level: usize,
    why: String,
    fault: Option<FailingCall>,
    program: String,
    find: String,
    replace: String,
    #[serde(default)]
    also: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FailingCall {
    cause: String,
    n: usize,
    crash: Option<String>,
    returns: Option<Vec<Vec<String>>>,
    /// For a mistake that lies in the undo, though its cause has another name.
    #[serde(default)]
    in_undo: bool,
    /// What breaks only on larger boards.
    #[serde(default)]
    later: Vec<String>,
}

pub fn drills(language: Option<&Language>, level: Option<usize>) -> Vec<&'static Drill> {
    let fits = |drill: &&Drill| {
        language.is_none_or(|wanted| wanted == drill.language)
            && level.is_none_or(|wanted| wanted == drill.level)
    };
    DRILLS.iter().filter(fits).collect()
}

impl Lesson {
    fn drill(&self) -> Drill {
        let program = PROGRAMS.iter().find(|(name, _)| *name == self.program);
        let (name, program) = *program.expect("the tests judge every drill");
        let source = program.replacen(&self.find, &self.replace, 1);
        let is_correct = self.fault.is_none();
        Drill {
            id: self.id.clone(),
            language: Language::of_file(name.as_ref()).expect("the tests judge every drill"),
            level: self.level,
            pull_request: None,
            mistakes: self.fault.iter().map(|call| self.mistake(call, &source, program)).collect(),
            failure: self.fault.as_ref().map(FailingCall::failure),
            fixed_source: if is_correct { source.clone() } else { program.into() },
            reassurances: Vec::from_iter(is_correct.then(|| self.why.clone())),
            source,
        }
    }

    fn mistake(&self, call: &FailingCall, source: &str, program: &str) -> Mistake {
        let changed = changed_lines(source, program);
        let counts = |&(number, line): &(usize, &str)| {
            changed.contains(&number) || self.also.iter().any(|snippet| line.contains(snippet))
        };
        Mistake {
            line: line_to_comment_on(source, program),
            lines: (1..).zip(source.lines()).filter(counts).map(|(number, _)| number).collect(),
            cause: call.cause.clone(),
            comment: self.why.clone(),
        }
    }
}

impl FailingCall {
    fn failure(&self) -> Failure {
        let answer = self.returns.as_deref().map(Value::from_boards);
        let findings = answer.as_ref().map(|answer| (BOARDS.check)(self.n, answer));
        let is_cause = |cause: Cause| self.cause == cause.id();
        let of_answer = findings.iter().flat_map(|findings| findings.broken());
        let of_calls = is_cause(Cause::KeptState).then_some(Obligation::Repeatability);
        let broken: Vec<String> = of_answer.chain(of_calls).map(|one| one.to_string()).collect();

        let mut breaks = BTreeSet::from_iter([&broken[..], &self.later].concat());
        breaks.extend(
            answer.map_or(vec![CRASH.into()], |answer| broken_by(&BOARDS, self.n, &answer)),
        );
        if self.in_undo || is_cause(Cause::MissingUndo) || is_cause(Cause::StaleCell) {
            breaks.insert(RESTORATION.into());
        }
        let crash = || crash_evidence(self.n, self.crash.as_deref().unwrap_or_default());
        let evidence = findings.map_or_else(crash, |findings| findings.smallest_evidence());
        Failure { n: self.n, broken, breaks, evidence, step: None }
    }
}
