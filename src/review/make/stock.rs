//! The correct program that a drill starts from, with other names, another layout and oddities.

use regex_lite::Captures;

use crate::language::{Language, read};
use crate::prelude::*;
use crate::review::recipe::{Recipe, any_of, pick, shuffle};
use crate::review::{DrillKind, PullRequest, without_comments};

pub struct Stock {
    pub source: String,
    pub pull_request: Option<PullRequest>,
    /// The lines that may get a mistake. In a pull request, those that it writes.
    pub open_lines: Vec<usize>,
    /// Each piece of odd code, and why it is right.
    oddities: Vec<(String, &'static str)>,
    pub disguise: Disguise,
}

impl Stock {
    pub fn draw(random: &mut Rng, recipe: &Recipe, with_oddities: bool) -> Self {
        let language = recipe.language;
        let named = |name: &String| language.programs.named(name);
        let mut disguise = Disguise::draw(random, language);
        let (base, program, description) = match (&recipe.own_source, recipe.kind) {
            (Some(own), _) => {
                // Users should know their own code again.
                disguise = Disguise::default();
                ("", own.as_str(), None)
            }
            (None, DrillKind::File) => ("", named(pick(random, &MATERIAL.programs)), None),
            (None, DrillKind::Diff) => {
                let [before, after, description] = pick(random, &MATERIAL.pull_requests);
                (named(before), named(after), Some(description.clone()))
            }
        };
        let plain = disguise.laid_out(program, language);
        let base = disguise.laid_out(base, language);
        let open_lines = written_lines(&plain, &base);

        // The oddities know the programs by their usual names, so renaming comes last.
        let odd_lines = if with_oddities { &open_lines[..] } else { &[] };
        let oddities = draw_oddities(random, language, &language.parse(&plain), odd_lines);
        let odd = apply(&plain, oddities.iter().map(|(change, _)| change.clone()));
        let shown = oddities.iter().map(|(change, why)| (disguise.renamed(&change.text), *why));
        let (source, base) = (disguise.renamed(&odd), disguise.renamed(&base));
        let pull_request = description.map(|description| PullRequest { description, base });
        Self { source, pull_request, open_lines, oddities: shown.collect(), disguise }
    }

    /// For the oddities that the mistakes have left standing.
    pub fn reassurances(&self, source: &str) -> Vec<String> {
        let is_kept = |line: &str| source.lines().any(|other| other == line);
        let stands =
            |code: &str| self.source.lines().filter(|line| line.contains(code)).all(is_kept);
        let standing = self.oddities.iter().filter(|(code, _)| stands(code));
        standing.map(|(code, reason)| format!("`{code}` is fine: {reason}.")).collect()
    }
}

fn written_lines(source: &str, base: &str) -> Vec<usize> {
    let diff = similar::TextDiff::from_lines(base, source);
    let written = diff.iter_all_changes().filter(|change| change.old_index().is_none());
    written.filter_map(|change| Some(change.new_index()? + 1)).collect()
}

#[derive(serde::Deserialize)]
pub struct Material {
    pub programs: Vec<String>,
    pub pull_requests: Vec<[String; 3]>,
    pub synonyms: Vec<Vec<String>>,
    pub oddities: Vec<[String; 3]>,
    pub concerns: BTreeMap<String, String>,
}

pub static MATERIAL: LazyLock<Material> = LazyLock::new(|| read(&[include_str!("material.toml")]));

/// A change, and why it does no harm.
type Oddity = (Change, &'static str);

/// One or two oddities, on different ones of these lines. The judge has the last word on each.
fn draw_oddities(
    random: &mut Rng,
    language: &'static Language,
    tree: &Tree,
    lines: &[usize],
) -> Vec<Oddity> {
    let mut oddities = Vec::new();
    for [pattern, replacement, reason] in MATERIAL.oddities.iter().chain(&language.phrases.oddities)
    {
        let nodes = tree.nodes().filter(|node| lines.contains(&node.line()));
        let changes = nodes.filter_map(|node| rewrite(node, pattern, replacement));
        oddities.extend(any_of(random, changes).map(|change| (change, reason.as_str())));
    }
    shuffle(random, &mut oddities);
    let one_a_line = oddities.into_iter().unique_by(|(change, _)| tree.line_at(change.span.start));
    one_a_line.take(1 + usize::from(random.bool())).collect()
}

fn rewrite(node: Node, pattern: &str, replacement: &str) -> Option<Change> {
    let text = node.matches(pattern)?.fill(replacement)?;
    let text = if node.text().contains('"') { text.replace('\'', "\"") } else { text };
    Some(node.becomes(text))
}

/// The default leaves names and layout alone.
#[derive(Default)]
pub struct Disguise {
    names: HashMap<String, String>,
    halves_indentation: bool,
    drops_paragraphs: bool,
}

impl Disguise {
    pub fn draw(random: &mut Rng, language: &'static Language) -> Self {
        let is_camel_case = language.programs.named("sets").contains("antiDiagonal");
        let spelled = |name: &str| if is_camel_case { camel_case(name) } else { name.to_owned() };
        let mut names = HashMap::new();
        for group in &MATERIAL.synonyms {
            let others = pick(random, group).split(' ').map(spelled);
            names.extend(group[0].split(' ').map(spelled).zip(others));
        }
        // The languages that write snake case have a standard indentation too.
        let halves_indentation = is_camel_case && random.bool();
        Self { names, halves_indentation, drops_paragraphs: random.bool() }
    }

    /// The comments go too, since one that is left alone would give a missing line away.
    pub fn laid_out(&self, source: &str, language: &'static Language) -> String {
        let code = without_comments(source, language);
        let lines = code.lines().map(str::trim_end).zip(source.lines());
        let kept = lines.filter(|(line, original)| !line.is_empty() || original.trim().is_empty());
        let mut text: String = kept.map(|(line, _)| format!("{line}\n")).collect();
        if self.drops_paragraphs {
            // Three blocks deep, an empty line parts no functions.
            text = regex(r"\n(\n {12})").replace_all(&text, "$1").into_owned();
        }
        if self.halves_indentation {
            let halve = |margin: &Captures| " ".repeat(margin[0].len() / 2);
            text = regex("(?m)^ +").replace_all(&text, halve).into_owned();
        }
        text.trim_start_matches('\n').into()
    }

    pub fn renamed(&self, code: &str) -> String {
        let rename =
            |word: &Captures| self.names.get(&word[0]).map_or(&word[0], String::as_str).to_owned();
        regex(r"\w+").replace_all(code, rename).into_owned()
    }
}

fn camel_case(name: &str) -> String {
    regex(r"_(\w)").replace_all(name, |letter: &Captures| letter[1].to_uppercase()).into_owned()
}
