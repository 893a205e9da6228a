//! Tells the faults of the machine from those of the file. A learner is never blamed for the former.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Judgement, Options, Verdict, Warning, entry, needs, trial};
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::language::{Language, Mode, Tool};
use crate::runner::{Build, NoRoom, Source, cache, find_tool, first_lines};

/// A machine can change, so it is examined again after this time.
const TRUSTED_FOR: Duration = Duration::from_secs(30);
/// A program that does not solve n = 4 in this time hangs.
const AMPLE_TIME: Duration = Duration::from_millis(500);
const UNCHECKED: &str = "the sanitizers or other checks of this toolchain are absent or do not start, \
                         so the file was built without them, and a bad index may go unnoticed";

/// A way to build that works on this machine.
#[derive(Clone)]
pub struct Working {
    pub build: Build,
    pub warning: Option<Warning>,
}

impl Working {
    fn first_try(tool: &Tool, options: &Options) -> Self {
        let usual = options.usual_build();
        if tool.lacks_checks { Self::plain(usual) } else { Self { build: usual, warning: None } }
    }

    fn plain(build: Build) -> Self {
        let warning = Warning::new("unchecked", UNCHECKED.into());
        Self { build: Build { mode: Mode::Plain, ..build }, warning: Some(warning) }
    }
}

static EXAMINED: Mutex<BTreeMap<&str, (Instant, Working)>> = Mutex::new(BTreeMap::new());

fn remembered(language: &Language, options: &Options) -> Option<Working> {
    let examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    let (_, working) =
        examined.get(language.id).filter(|(time, _)| time.elapsed() < TRUSTED_FOR)?;
    let Build { mode, uses_cache, .. } = working.build;
    Some(Working { build: Build { mode, uses_cache, ..options.usual_build() }, ..working.clone() })
}

pub fn last_working_build(language: &Language, tool: &Tool, options: &Options) -> Working {
    remembered(language, options).unwrap_or_else(|| Working::first_try(tool, options))
}

/// Whether nothing yet shows that the toolchain can build a file and run it.
pub fn could_be_at_fault(judged: &Result<Judgement>) -> bool {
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

/// An error says what to install or change.
pub fn find_working_build(language: &'static Language, options: &Options) -> Result<Working> {
    if let Some(working) = remembered(language, options) {
        return Ok(working);
    }
    let working = examine(language, options)?;
    let mut examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    examined.insert(language.id, (Instant::now(), working.clone()));
    Ok(working)
}

/// Tries a known-good program, built in the usual way and then in plainer ones.
fn examine(language: &'static Language, options: &Options) -> Result<Working> {
    let tool = find_tool(language, &options.folder)?;
    let first = Working::first_try(&tool, options);
    let Err(Failure { is_past_own_limit, .. }) = try_known_good(language, options, first.build)?
    else {
        return Ok(first);
    };
    let uncached = Build { uses_cache: false, ..first.build };
    let has_cache = cache::sealed_at(language, &tool).is_some();
    if has_cache && try_known_good(language, options, uncached)?.is_ok() {
        cache::discard(language, &tool);
        return Ok(Working { build: uncached, ..first });
    }
    let plain = Working::plain(uncached);
    if let Err(Failure { advice, said, .. }) = try_known_good(language, options, plain.build)? {
        bail!(
            "a {} program that is known to be right fails on this machine too, so there is no verdict. \
             {advice}. It failed with:\n{}",
            language.name,
            first_lines(&said)
        );
    }
    // Under a tight limit of the user's, checks that work may fail too.
    if !is_past_own_limit {
        cache::note_lack_of_checks(language, &tool);
    }
    Ok(plain)
}

struct Failure {
    advice: String,
    said: String,
    is_past_own_limit: bool,
}

fn try_known_good(
    language: &'static Language,
    options: &Options,
    build: Build,
) -> Result<Result<(), Failure>> {
    let (verdict, said, lacking) = match judge_known_good(language, options, build) {
        Ok(judgement) if judgement.is_accepted() => return Ok(Ok(())),
        Ok(judgement) => {
            let tool = find_tool(language, &options.folder)?;
            let lacking = needs::what_is_lacking(&judgement, &tool);
            let said = [judgement.message.unwrap_or_default(), judgement.footprint.prints];
            (Some(judgement.verdict), said.join("\n"), lacking)
        }
        Err(error) if is_from_a_tool(&error) => (None, format!("{error:#}"), None),
        Err(error) => return Err(error),
    };
    let advice = match verdict {
        Some(Verdict::TimeLimit) => "Raise --time-limit".into(),
        Some(Verdict::MemoryLimit) => "Raise --memory-limit".into(),
        _ if said.contains("Permission denied") => {
            "Set TMPDIR to a folder from which programs may run, and install the toolchain in the usual way".into()
        }
        _ => format!("Install {}", lacking.unwrap_or(language.toolchain.install)),
    };
    let is_past_own_limit = match verdict {
        Some(Verdict::TimeLimit) => options.time_limit < AMPLE_TIME,
        Some(Verdict::MemoryLimit) => options.memory_mib < Options::default().memory_mib,
        _ => false,
    };
    Ok(Err(Failure { advice, said, is_past_own_limit }))
}

fn judge_known_good(
    language: &'static Language,
    options: &Options,
    build: Build,
) -> Result<Judgement> {
    let Options { time_limit, memory_mib, folder, .. } = options.clone();
    let options =
        Options { max_n: FIRST_REAL_BOARD, time_limit, memory_mib, folder, ..Options::default() };
    let tree = language.parse(language.programs.named("masks"));
    let (tree, entry::Choice::Found(exercise)) = entry::choose(tree, language, &options)? else {
        bail!("the known-good program has no entry point")
    };
    let source = Source { language, tree: &tree, name: "known-good", folder: &options.folder };
    trial::judge(source, exercise, &options, Build { has_long_calls: false, ..build })
}
