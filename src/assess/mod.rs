//! What an interviewer would say of an accepted file, from its counted work and its anatomy.
//!
//! Work is counted in steps and not in time, so the notes are the same on every machine.

mod habits;

use std::sync::PoisonError;

use crate::anatomy::Anatomy;
use crate::judge::{self, Judgement, Note, Options};
use crate::language::{Build, Entry, Mode};
use crate::prelude::*;
use crate::runner::{Call, Outcome, Source};
pub use habits::{copies, no_pruning, scans, why_slow};

/// The search for every board places 2,056 queens at n = 8. Reading a table takes fewer steps.
const PLACEMENTS: u64 = 2_056;
/// A walk through whole placements meets at least every order of the 8 columns.
const ORDERS: u64 = 40_320;
/// Helpers for the test, the placing and the undo make a good search this many times as long.
const LEEWAY: u64 = 3;
const COUNTED_N: usize = 8;
const MOST_STEPS: u64 = 50_000_000;

pub struct Assessment {
    pub notes: Vec<Note>,
    /// At n = 8.
    pub steps: Option<u64>,
    /// The most steps that count as fast: two thirds of what the reference with three sets takes.
    pub goal: Option<u64>,
    is_table: bool,
}

impl Note {
    pub fn is_criticism(&self) -> bool {
        !["steps", "good"].contains(&self.id)
    }
}

impl Assessment {
    /// Where the steps cannot be counted, the learner gets the benefit of the doubt.
    pub fn is_fast(&self) -> bool {
        !self.is_table && self.steps.zip(self.goal).is_none_or(|(steps, goal)| steps <= goal)
    }
}

/// Where speed is wanted, a file that is not fast gets no praise.
pub fn assess(judgement: &Judgement, wants_speed: bool) -> Result<Assessment> {
    if !judgement.tree.is_of_usual_size() {
        let note =
            Note::new("too-large", format!("The file is too large to assess: {SIZE_LIMIT}."));
        // Only a table of answers makes a solution this large.
        return Ok(Assessment { notes: vec![note], steps: None, goal: None, is_table: true });
    }
    let anatomy = Anatomy::of_file(judgement);
    let steps = of_file(judgement)?;
    let finds_every_board = judgement.exercise.task != &ONE;

    let table = table(&anatomy, steps, finds_every_board);
    let is_table = table.is_some();
    let may_walk_all = !finds_every_board || steps.is_none_or(|steps| steps >= ORDERS);
    let no_pruning = habits::no_pruning(&anatomy).filter(|_| may_walk_all);
    // Beside either of those, the cost of one test or one call is not worth a word.
    let mut notes = match table.or(no_pruning) {
        Some(note) => vec![note],
        None => habits::scans(&anatomy).into_iter().chain(habits::copies(&anatomy)).collect(),
    };

    let is_comparable = steps.is_some() && finds_every_board && !is_table;
    let references = if is_comparable { of_references(judgement)? } else { None };
    let goal = references.map(|references| 2 * references.sets / 3);
    let misses_goal = wants_speed && goal.is_some() && steps > goal;
    if !is_table {
        notes.extend(summary(&anatomy, notes.is_empty() && !misses_goal, steps, references));
    }
    Ok(Assessment { notes, steps, goal, is_table })
}

/// Data in a file is a table of answers only if no search does the work.
fn table(anatomy: &Anatomy, steps: Option<u64>, finds_every_board: bool) -> Option<Note> {
    let does_no_work = finds_every_board && steps.is_some_and(|steps| steps < PLACEMENTS);
    let has_no_search = anatomy.search.is_none();
    let of_counts = habits::table_of_counts(anatomy).filter(|_| does_no_work);
    let of_boards = habits::table_of_boards(anatomy).filter(|_| does_no_work || has_no_search);
    let message = "the answers are written out, and not found. \
                   An interviewer wants the search that makes this table";
    Some(Note::new("table", message).at(of_counts.or(of_boards)?.line()))
}

/// The last note: the steps beside those of the references, with praise if it is earned.
fn summary(
    anatomy: &Anatomy,
    may_be_praised: bool,
    steps: Option<u64>,
    references: Option<References>,
) -> Option<Note> {
    let is_wasteful = steps.zip(references).is_some_and(|(own, other)| own > LEEWAY * other.sets);
    let is_good = may_be_praised && !is_wasteful;
    let comparison = references.map_or(String::new(), |References { scanning, sets, masks }| {
        let others = format!("{sets} with sets and {masks} with bitmasks");
        format!("; the references take {scanning} by scanning, {others}")
    });
    let work = steps.map(|steps| format!("It takes {steps} steps at n = {COUNTED_N}{comparison}."));
    let (id, message) = match (is_good, work) {
        (true, Some(work)) => ("good", format!("No wasteful habit was found. {work}")),
        (true, None) => ("good", "No wasteful habit was found.".into()),
        (false, work) => ("steps", work?),
    };
    let function = anatomy.search.as_ref().map(|search| search.function).or(anatomy.entry);
    Some(Note { id, message, line: function.map(|function| function.line()) })
}

/// The steps of a language's own solutions.
#[derive(Clone, Copy)]
struct References {
    scanning: u64,
    sets: u64,
    masks: u64,
}

/// `None` if the file was not judged at that size, or cannot be counted.
fn of_file(judgement: &Judgement) -> Result<Option<u64>> {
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
    names.any(|name| tree.root().uses_of(name.as_str()).count() > 1)
}

/// They are counted once for each run of the command.
fn of_references(judgement: &Judgement) -> Result<Option<References>> {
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
