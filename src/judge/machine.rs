//! Tells the faults of the machine from those of the file. A learner is never blamed for the former.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::{Exercise, Judgement, Options, Verdict, Warning, entry, trial};
use crate::checker::diagnose::FIRST_REAL_BOARD;
use crate::language::{Language, Mode};
use crate::runner::{Build, Source, cache, find_tool};
use crate::sandbox;
use crate::syntax::regex;

/// Above this size the calls take longer than an optimised build does.
const LARGEST_QUICK_N: usize = 10;
/// A machine can change, so it is examined again after this time.
const TRUSTED_FOR: Duration = Duration::from_secs(30);
const OUT_OF_RESOURCES: &str =
    "No space left on device|Disk quota exceeded|ENOSPC|Input/output error|internal compiler error";
/// How the runtimes word a refusal by the sandbox.
const REFUSED: &str = "Operation not permitted|Permission ?(denied|Denied|Error)|EPERM|EACCES|AccessDenied|File too large|SIGXFSZ";

/// A way to build that works on this machine.
#[derive(Clone)]
pub struct Working {
    pub build: Build,
    pub warning: Option<Warning>,
}

static EXAMINED: Mutex<BTreeMap<&str, (Instant, Working)>> = Mutex::new(BTreeMap::new());

fn remembered(language: &Language, options: &Options) -> Option<Working> {
    let examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    let (_, working) =
        examined.get(language.id).filter(|(time, _)| time.elapsed() < TRUSTED_FOR)?;
    let Build { mode, uses_cache, .. } = working.build;
    Some(Working { build: Build { mode, uses_cache, ..usual_build(options) }, ..working.clone() })
}

fn usual_build(options: &Options) -> Build {
    let has_long_calls = options.max_n > LARGEST_QUICK_N;
    Build {
        mode: Mode::Checked,
        uses_cache: true,
        older_edition: false,
        has_long_calls,
        memory_mib: options.memory_mib,
    }
}

pub fn last_working_build(language: &Language, options: &Options) -> Working {
    remembered(language, options).unwrap_or(Working { build: usual_build(options), warning: None })
}

/// Whether nothing yet shows that the toolchain can build a file and run it.
pub fn could_be_at_fault(judged: &Result<Judgement>) -> bool {
    let Ok(judgement) = judged else {
        return judged
            .as_ref()
            .is_err_and(|error| error.downcast_ref::<std::io::Error>().is_some());
    };
    let has_run = !judgement.passed.is_empty() || judgement.findings.is_some();
    let crashed_in_own_code =
        judgement.verdict == Verdict::RuntimeError && judgement.line.is_some();
    !has_run && !crashed_in_own_code
}

/// Tries a known-good program, built in the usual way and then in plainer ones.
pub fn find_working_build(language: &'static Language, options: &Options) -> Result<Working> {
    if let Some(working) = remembered(language, options) {
        return Ok(working);
    }
    let usual = usual_build(options);
    let uncached = Build { uses_cache: false, ..usual };
    let plain = Build { mode: Mode::Plain, ..uncached };
    let working = match known_good_fails(language, options, usual)? {
        None => Working { build: usual, warning: None },
        Some(_)
            if language.toolchain.preparation.is_some()
                && known_good_fails(language, options, uncached)?.is_none() =>
        {
            cache::discard(language, &find_tool(language, &options.folder)?);
            Working { build: uncached, warning: None }
        }
        Some(_) => match known_good_fails(language, options, plain)? {
            None => {
                let message = "the sanitizers or other checks of this toolchain are absent or do not start, \
                               so the file was built without them, and a bad index may go unnoticed";
                Working { build: plain, warning: Some(Warning::new("unchecked", message.into())) }
            }
            Some(failure) => bail!("{}", advice_on(&failure, options)),
        },
    };
    let mut examined = EXAMINED.lock().unwrap_or_else(PoisonError::into_inner);
    examined.insert(language.id, (Instant::now(), working.clone()));
    Ok(working)
}

fn known_good_fails(
    language: &'static Language,
    options: &Options,
    build: Build,
) -> Result<Option<Judgement>> {
    let Options { time_limit, memory_mib, folder, .. } = options.clone();
    let options =
        Options { max_n: FIRST_REAL_BOARD, time_limit, memory_mib, folder, ..Options::default() };
    let (tree, choice) =
        entry::choose(language.parse(language.programs.named("masks")), language, &options)?;
    let source = Source { language, tree: &tree, name: "known-good", folder: &options.folder };
    let exercise = match choice {
        entry::Choice::Found(exercise) => exercise,
        entry::Choice::Missing(_) => Exercise::without_entry(&options),
    };
    let judgement = match trial::judge(
        source,
        exercise.clone(),
        &options,
        Build { has_long_calls: false, ..build },
    ) {
        Ok(judgement) => judgement,
        Err(error) if sandbox::should_stop() => return Err(error),
        Err(error) => Judgement {
            message: Some(format!("{error:#}")),
            ..Judgement::new(Verdict::CompileError, source, exercise, build)
        },
    };
    Ok((!judgement.is_accepted()).then_some(judgement))
}

fn advice_on(known_good: &Judgement, options: &Options) -> String {
    let language = known_good.language;
    let said = [known_good.message.as_deref().unwrap_or_default(), &known_good.footprint.prints]
        .join("\n");
    let advice = match known_good.verdict {
        _ if regex(OUT_OF_RESOURCES).is_match(&said) || said.contains("TMPDIR") => {
            format!("Make room in {}, or set TMPDIR to another folder", std::env::temp_dir().display())
        }
        _ if said.contains("Permission denied") => {
            "Set TMPDIR to a folder from which programs may run, and install the toolchain in the usual way".into()
        }
        Verdict::TimeLimit => "Raise --time-limit, or try again when the machine is less busy".into(),
        Verdict::MemoryLimit => "Raise --memory-limit".into(),
        _ => format!("Install {}", what_it_lacks(known_good, options).unwrap_or(language.toolchain.install)),
    };
    let start: Vec<&str> = said.trim().lines().take(4).collect();
    format!(
        "a {} program that is known to be right fails on this machine too, so there is no verdict. \
         {advice}. It failed with:\n{}",
        language.name,
        start.join("\n")
    )
}

fn what_it_lacks(judgement: &Judgement, options: &Options) -> Option<&'static str> {
    let version = find_tool(judgement.language, &options.folder).ok()?.version;
    let line = judgement.line.map_or("", |line| judgement.tree.line_text(line));
    let error = format!("{}\n{line}", judgement.message.as_ref()?);
    let mut lacking = judgement
        .language
        .messages
        .needs
        .iter()
        .filter(|need| need.since.is_none_or(|since| version < since));
    Some(lacking.find(|need| regex(need.sign).is_match(&error))?.what)
}

/// Turns an error that a better machine would not give into no verdict, and explains the judge's own refusals.
pub fn rule_out_what_it_lacks(judgement: &mut Judgement, options: &Options) -> Result<()> {
    let place = judgement.line.map_or("it".to_owned(), |line| format!("line {line}"));
    if let Some(what) = what_it_lacks(judgement, options) {
        bail!(
            "{place} needs {what}, which this machine's toolchain lacks. Install that, or do without it"
        );
    }
    let Some(message) = &mut judgement.message else { return Ok(()) };
    if let Some(shortage) = regex(OUT_OF_RESOURCES).find(message) {
        bail!(
            "the machine failed ({}): make room in the temporary folder, or set TMPDIR",
            shortage.as_str()
        );
    }
    if regex(REFUSED).is_match(message) {
        *message += "\nnote: the judge forbids this. A program may not start processes, use the network, \
                     make folders or large files, or touch files outside its own folder";
    } else if regex(judgement.language.messages.absent_import).is_match(message) {
        *message += "\nnote: that crate, package or module is not available: \
                     the judge takes one file and the standard library";
    }
    let code = judgement.tree.code();
    if let Some(offset) =
        code.find(['“', '”', '‘', '’']).filter(|_| judgement.verdict == Verdict::CompileError)
    {
        let line = judgement.tree.line_at(offset);
        *message += &format!(
            "\nnote: line {line} has curly quotes, as a word processor makes them: retype them"
        );
    }
    Ok(())
}
