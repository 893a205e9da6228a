//! The drills that are ready: the fixed ones, which need no toolchain, and those that were kept.

use super::answer::{changed_lines, crash_evidence, line_to_comment_on};
use super::{Drill, Failure, Mistake};
use crate::language::{self, Language};
use crate::prelude::*;
use crate::{folder, progress};

const PROGRAMS: [(&str, &str); 6] = [
    ("arrays.rs", include_str!("programs/arrays.rs")),
    ("masks.rs", include_str!("programs/masks.rs")),
    ("scan.rs", include_str!("programs/scan.rs")),
    ("columns.py", include_str!("programs/columns.py")),
    ("masks.py", include_str!("programs/masks.py")),
    ("sets.py", include_str!("programs/sets.py")),
];

pub static DRILLS: LazyLock<Vec<Drill>> = LazyLock::new(|| {
    let page: BTreeMap<String, Vec<Lesson>> = language::read(&[include_str!("drills.toml")]);
    page.values().flatten().map(Lesson::drill).collect()
});

/// A drill as `drills.toml` describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    id: String,
    level: usize,
    why: String,
    fault: Option<Fault>,
    program: String,
    find: String,
    replace: String,
    #[serde(default)]
    also: Vec<String>,
}

#[derive(Deserialize)]
struct Fault {
    cause: String,
    crash: Option<String>,
    returns: Option<Vec<Vec<String>>>,
    /// Its evidence is written from the two above, in the checker's present words.
    #[serde(flatten)]
    failure: Failure,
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
            mistakes: self.fault.iter().map(|one| self.mistake(one, &source, program)).collect(),
            failure: self.fault.as_ref().map(Fault::failure),
            fixed_source: if is_correct { source.clone() } else { program.into() },
            reassurances: Vec::from_iter(is_correct.then(|| self.why.clone())),
            source,
        }
    }

    fn mistake(&self, fault: &Fault, source: &str, program: &str) -> Mistake {
        let changed = changed_lines(source, program);
        let counts = |&(number, line): &(usize, &str)| {
            changed.contains(&number) || self.also.iter().any(|snippet| line.contains(snippet))
        };
        Mistake {
            line: line_to_comment_on(source, program),
            lines: (1..).zip(source.lines()).filter(counts).map(|(number, _)| number).collect(),
            cause: fault.cause.clone(),
            comment: self.why.clone(),
        }
    }
}

impl Fault {
    fn failure(&self) -> Failure {
        let n = self.failure.n;
        let evidence = match &self.returns {
            Some(boards) => (BOARDS.check)(n, &Value::from_boards(boards)).smallest_evidence(),
            None => crash_evidence(n, self.crash.as_deref().unwrap_or_default()),
        };
        Failure { evidence, ..self.failure.clone() }
    }
}

/// A drill of the course, or one that was kept. A damaged file counts as absent.
pub fn find(id: &str) -> Option<Drill> {
    let is_file_name = id.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
    let kept = || {
        let path = folder().ok().filter(|_| is_file_name)?.join(format!("{id}.json"));
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    };
    DRILLS.iter().find(|drill| drill.id == id).cloned().or_else(kept)
}

pub fn keep(drill: &Drill) -> Result<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    Ok(folder::replace(&folder.join(format!("{}.json", drill.id)), serde_json::to_vec(drill)?)?)
}

fn folder() -> Result<PathBuf> {
    Ok(progress::home()?.join("drills"))
}
