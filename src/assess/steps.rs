//! Counts a program's work. A step is one call of a function or one round of a loop.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;

use crate::judge::{self, Judgement, Options};
use crate::language::{Build, Entry, Mode};
use crate::runner::{Call, Outcome, Source};
use crate::syntax::{Idiom, Kind, Tree, insertions, regex};

pub const COUNTED_N: usize = 8;
const MOST_STEPS: u64 = 50_000_000;

/// The steps of a language's own solutions.
#[derive(Clone, Copy)]
pub struct References {
    pub scanning: u64,
    pub sets: u64,
    pub masks: u64,
}

/// `None` if the file was not judged at that size, or cannot be counted.
pub fn of_file(judgement: &Judgement) -> Result<Option<u64>> {
    let Judgement { exercise, options, .. } = judgement;
    let was_judged = exercise.fixed_size.map_or(options.max_n >= COUNTED_N, |n| n == COUNTED_N);
    let is_countable = was_judged && !hides_loops(&judgement.tree);
    let Some(entry) = exercise.entry.as_ref().filter(|_| is_countable) else { return Ok(None) };
    count(judgement.source(), entry, judgement.build, options)
}

/// A loop that a macro such as `rep(i, n)` writes gets no counter, so the count would be too low.
fn hides_loops(tree: &Tree) -> bool {
    let Some(definition) = tree.idioms(Idiom::MacroLoop).next().map(regex) else { return false };
    let mut names = definition.captures_iter(tree.text()).filter_map(|found| found.get(1));
    names.any(|name| tree.all(Kind::Name).filter(|used| used.text() == name.as_str()).count() > 1)
}

/// They are counted once for each run of the command.
pub fn of_references(judgement: &Judgement) -> Result<Option<References>> {
    static COUNTED: Mutex<BTreeMap<&str, References>> = Mutex::new(BTreeMap::new());
    let language = judgement.language;
    let mut counted = COUNTED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&references) = counted.get(language.id) {
        return Ok(Some(references));
    }

    let options = Options { folder: judgement.options.folder.clone(), ..Options::default() };
    let steps_of = |name: &str| {
        let tree = language.parse(language.programs.named(name));
        let entry = Entry::Function(judge::solutions_in(&tree, &options).remove(0));
        let source = Source { language, tree: &tree, name, folder: &options.folder };
        count(source, &entry, judgement.build, &options)
    };
    let [scanning, sets, masks] = thread::scope(|scope| {
        let counters = ["helper", "sets", "masks"].map(|name| scope.spawn(move || steps_of(name)));
        counters.map(|counter| counter.join().unwrap_or(Ok(None)))
    });
    let (Some(scanning), Some(sets), Some(masks)) = (scanning?, sets?, masks?) else {
        return Ok(None);
    };
    let references = References { scanning, sets, masks };
    counted.insert(language.id, references);
    Ok(Some(references))
}

fn count(source: Source, entry: &Entry, build: Build, options: &Options) -> Result<Option<u64>> {
    let nodes = source.tree.nodes();
    let counted = nodes.filter(|node| node.is_loop() || node.is(Kind::Function));
    let counters =
        insertions(counted.filter_map(|node| source.language.counter(node, 0)).collect());
    let build = Build { mode: Mode::Trial, has_long_calls: false, ..build };
    let Ok(program) = source.build_variants(Some(entry), build, &[counters])? else {
        return Ok(None);
    };
    let call = Call { variant: 0, n: COUNTED_N, budget: MOST_STEPS };
    Ok(match program.calls([call], options.limits()).next()? {
        Some((_, Outcome::Answered { hits, .. })) => Some(hits.steps()),
        _ => None,
    })
}
