//! Chooses the function to call, or says why there is no one choice.

use anyhow::{Result, bail};

use super::outline::{Function, blank, each_function};
use super::source::Source;
use crate::input::line_at;

pub const NAMES: [&str; 2] = ["solve_n_queens", "solveNQueens"];
const MOST_CANDIDATES: usize = 20;

pub enum Entry {
    Found(Function),
    /// With a message that offers the nearest name.
    Missing(String),
}

/// `wanted` is a function, a class, `Class.function`, or the line of a definition.
pub fn choose(source: &mut Source, wanted: Option<&str>) -> Result<Entry> {
    let wanted = wanted.map(|name| name.replace("::", "."));
    let line_of = |function: &Function| line_at(&source.code, function.span.start);
    let wanted_line =
        wanted.as_deref().and_then(|number| number.parse::<usize>().ok()).map(|line| {
            let start_of = |line: usize| {
                source.code.split_inclusive('\n').take(line).map(str::len).sum::<usize>()
            };
            start_of(line.saturating_sub(1))..start_of(line)
        });
    let is_wanted = |function: &Function| {
        let is_usual = NAMES.contains(&function.name.as_str());
        match (&wanted, &wanted_line) {
            (_, Some(line)) => line.contains(&function.span.start),
            (Some(name), _) => {
                *name == function.name
                    || *name == function.path(".")
                    || (is_usual && function.owners.iter().any(|owner| owner.name == *name))
            }
            (None, _) => is_usual,
        }
    };

    let mut candidates = Vec::new();
    let mut nearest: Option<(f64, Function)> = None;
    each_function(&source.code, source.language, |function| {
        if !is_wanted(&function) {
            let likeness = likeness(&function.name, wanted.as_deref().unwrap_or(NAMES[0]));
            if !["main", "function"].contains(&function.name.as_str())
                && nearest.as_ref().is_none_or(|(best, _)| likeness > *best)
            {
                nearest = Some((likeness, function));
            }
        } else if candidates.len() < MOST_CANDIDATES {
            candidates.push(function);
        }
    });

    // An overloaded helper takes more than n, and a wrapper outranks the one function it wraps.
    prefer(&mut candidates, takes_only_n);
    if let [first, second] = &candidates[..] {
        match (calls(source, first, second), calls(source, second, first)) {
            (true, false) => drop(candidates.remove(1)),
            (false, true) => drop(candidates.remove(0)),
            _ => {}
        }
    }

    let describe =
        |function: &Function| format!("{} (line {})", function.path("."), line_of(function));
    match &candidates[..] {
        [] => {
            let names = wanted.unwrap_or_else(|| NAMES.join(" or "));
            let offer = nearest
                .map(|(_, function)| format!("; the nearest name is {}", describe(&function)));
            Ok(Entry::Missing(format!("the file defines no {names}{}", offer.unwrap_or_default())))
        }
        [entry] => {
            remove_namesakes(source, entry);
            Ok(Entry::Found(entry.clone()))
        }
        several => {
            let list: Vec<String> = several.iter().map(describe).collect();
            bail!(
                "it holds several solutions: {}. Pick one with --entry and its name or line",
                list.join(", ")
            )
        }
    }
}

fn likeness(name: &str, wanted: &str) -> f64 {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    strsim::jaro_winkler(&plain(name), &plain(wanted))
}

fn prefer(candidates: &mut Vec<Function>, better: fn(&Function) -> bool) {
    if candidates.iter().any(better) {
        candidates.retain(better);
    }
}

fn calls(source: &Source, caller: &Function, callee: &Function) -> bool {
    source.code[caller.span.clone()].contains(&format!("{}(", callee.name))
}

fn takes_only_n(function: &Function) -> bool {
    let is_required = |parameter: &&str| {
        !parameter.trim().is_empty() && !parameter.contains("self") && !parameter.contains('=')
    };
    function.parameters.split(',').filter(is_required).count() == 1
}

/// Another definition under the entry's own path would shadow it, or fail the build.
fn remove_namesakes(source: &mut Source, entry: &Function) {
    if calls(source, entry, entry) {
        return;
    }
    let class_span = |function: &Function| function.owners.last().map(|owner| owner.span.clone());
    let (mut text, mut blanked) = (source.text.clone(), None);
    each_function(&source.code, source.language, |other| {
        if other.span == entry.span || other.path(".") != entry.path(".") || !takes_only_n(&other) {
            return;
        }
        let class = class_span(&other);
        if class == class_span(entry) {
            rename(&mut text, &other);
        } else if class != blanked {
            blanked = class;
            blank(&mut text, blanked.clone().unwrap_or_default());
        }
    });
    if text != source.text {
        *source = Source::new(text, source.language);
    }
}

/// The new name is unique by its offset, and as long as the old one so that every offset holds.
fn rename(text: &mut String, function: &Function) {
    let (end, length) = (function.span.start, function.name.len());
    let padded = format!("_{end:_<length$}");
    text.replace_range(end - length..end, &padded[..length]);
}
