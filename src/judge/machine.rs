//! Tells the machine's faults from the file's, so that a learner is never blamed for them.

use std::sync::PoisonError;

use super::needs::what_is_lacking;
use super::{Exercise, Judgement, Note, Options, Submission, Verdict, judge_as_built};
use crate::language::{Build, Language, Mode, Tool};
use crate::prelude::*;
use crate::runner::{NoRoom, cache, find_tool, first_lines};

/// A machine can change, so it is examined again after this time.
const TRUSTED_FOR: Duration = Duration::from_secs(30);
/// A program that does not solve n = 4 in this time hangs.
const AMPLE_TIME: Duration = Duration::from_millis(500);
const UNCHECKED: &str = "the sanitizers or other checks of this toolchain are absent or \
                         do not start, so the file was built without them, \
                         and a bad index may go unnoticed";

/// For each language, the way to build that worked last.
static EXAMINED: Mutex<BTreeMap<&str, (Instant, Build)>> = Mutex::new(BTreeMap::new());

/// Gives a failure as a verdict only once the machine is cleared of it.
pub fn judge_fairly(submission: Submission) -> Result<Judgement> {
    let Submission { language, options, .. } = submission;
    let tool = find_tool(language, &options.folder)?;
    let cached_at_start = cache::sealed_at(language, &tool);
    let tried = remembered(language, options).unwrap_or(first_try(&tool, options));
    let mut judged = judge_as_built(submission, tried);
    let working = match remembered(language, options) {
        _ if !could_be_at_fault(&judged) => tried,
        Some(working) => working,
        None => remember(language, examine(language, &tool, options)?),
    };
    let lost_its_cache =
        cached_at_start.is_some() && cached_at_start != cache::sealed_at(language, &tool);
    if working != tried || lost_its_cache {
        judged = judge_as_built(submission, Build { uses_cache: false, ..working });
    }

    let mut judgement = judged?;
    if working.mode == Mode::Plain {
        judgement.warnings.push(Note::new("unchecked", UNCHECKED));
    }
    Ok(judgement)
}

fn first_try(tool: &Tool, options: &Options) -> Build {
    let usual = options.usual_build();
    if tool.lacks_checks { Build { mode: Mode::Plain, ..usual } } else { usual }
}

fn remember(language: &Language, working: Build) -> Build {
    let mut examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    examined.insert(language.id, (Instant::now(), working));
    working
}

fn remembered(language: &Language, options: &Options) -> Option<Build> {
    let examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    let &(time, Build { mode, uses_cache, .. }) = examined.get(language.id)?;
    (time.elapsed() < TRUSTED_FOR).then(|| Build { mode, uses_cache, ..options.usual_build() })
}

/// Whether nothing yet shows that the toolchain can build a file and run it.
fn could_be_at_fault(judged: &Result<Judgement>) -> bool {
    let judgement = match judged {
        Ok(judgement) => judgement,
        Err(error) => return is_from_a_tool(error),
    };
    let has_run = !judgement.passed.is_empty() || judgement.findings.is_some();
    let crashed_in_own_code =
        judgement.verdict == Verdict::RuntimeError && judgement.line.is_some();
    !has_run && !crashed_in_own_code
}

/// Whether a compiler or a program did not start, or the compiler died.
fn is_from_a_tool(error: &anyhow::Error) -> bool {
    error.is::<io::Error>() && !error.is::<NoRoom>()
}

/// Tries a known-good program, built in the usual way and then in plainer ones.
fn examine(language: &'static Language, tool: &Tool, options: &Options) -> Result<Build> {
    let usual = first_try(tool, options);
    let first = judge_known_good(language, options, usual)?;
    if first.is_accepted() {
        return Ok(usual);
    }
    let uncached = Build { uses_cache: false, ..usual };
    let has_cache = cache::sealed_at(language, tool).is_some();
    if has_cache && judge_known_good(language, options, uncached)?.is_accepted() {
        cache::discard(language, tool);
        return Ok(uncached);
    }
    let plain = Build { mode: Mode::Plain, ..uncached };
    let last = judge_known_good(language, options, plain)?;
    ensure!(last.is_accepted(), complaint(&last, tool));
    // Under a tight limit of the user's, checks that work may fail too.
    match first.verdict {
        Verdict::TimeLimit if options.time_limit < AMPLE_TIME => {}
        Verdict::MemoryLimit if options.memory_mib < Options::default().memory_mib => {}
        _ => cache::note_lack_of_checks(language, tool),
    }
    Ok(plain)
}

fn judge_known_good(language: &'static Language, own: &Options, build: Build) -> Result<Judgement> {
    let Options { time_limit, memory_mib, folder, .. } = own.clone();
    let options =
        Options { max_n: FIRST_REAL_BOARD, time_limit, memory_mib, folder, ..Options::default() };
    let text = language.programs.named("masks");
    let file = Submission { text, name: "known-good", language, options: &options };
    match judge_as_built(file, Build { has_long_calls: false, ..build }) {
        Err(error) if is_from_a_tool(&error) => {
            let unbuilt =
                Judgement::new(file, Exercise::without_entry(own), language.parse(text), build);
            let message = Some(format!("{error:#}"));
            Ok(Judgement { verdict: Verdict::CompileError, message, ..unbuilt })
        }
        judged => judged,
    }
}

/// What to install or change, where even the known-good program fails.
fn complaint(failed: &Judgement, tool: &Tool) -> String {
    let Language { name, toolchain, .. } = failed.language;
    let said = [failed.message.as_deref().unwrap_or_default(), &failed.footprint.prints].join("\n");
    let advice = match failed.verdict {
        Verdict::TimeLimit => "Raise --time-limit",
        Verdict::MemoryLimit => "Raise --memory-limit",
        _ if said.contains("Permission denied") => {
            "Set TMPDIR to a folder from which programs may run, \
             and install the toolchain in the usual way"
        }
        _ => &format!("Install {}", what_is_lacking(failed, tool).unwrap_or(toolchain.install)),
    };
    format!(
        "a {name} program that is known to be right fails on this machine too, \
         so there is no verdict. {advice}. It failed with:\n{}",
        first_lines(&said)
    )
}
