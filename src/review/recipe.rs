//! What a drill is made from. An id spells a recipe out, so the drill can be made again anywhere.

use super::DrillKind;
use crate::language::Language;
use crate::prelude::*;

#[derive(Clone)]
pub struct Recipe {
    pub seed: u64,
    pub language: &'static Language,
    pub kind: DrillKind,
    /// Without one, the mistake that is drawn decides.
    pub level: Option<usize>,
    /// The user's own accepted solution, in place of a built-in program.
    pub own_source: Option<String>,
    /// A cause to prefer, or "correct".
    pub favourite: Option<String>,
    /// Whether the id hides the recipe. Otherwise it would show which drills have a favourite.
    pub is_secret: bool,
}

impl Recipe {
    pub fn new(seed: u64, language: &'static Language, kind: DrillKind) -> Self {
        let (level, own_source, favourite) = (None, None, None);
        Self { seed, language, kind, level, own_source, favourite, is_secret: false }
    }

    /// Such as `py-file-7`, or `rs-diff2-7` with a level.
    ///
    /// A secret recipe gets a digest, and so does one with a file, which does not fit into an id.
    pub fn id(&self) -> String {
        let level = self.level.map_or(String::new(), |level| level.to_string());
        let id = format!("{}-{}{level}-{}", self.language.endings[0], self.kind, self.seed);
        if !self.is_secret && self.own_source.is_none() {
            return id;
        }
        let whole = id + &self.own_source.iter().chain(&self.favourite).join("");
        format!("my-{:010x}", digest(&whole) >> 24)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let parts = regex(r"^(\w+)-(file|diff)([123])?-(\d+)$").captures(id)?;
        let kind = if &parts[2] == "diff" { DrillKind::Diff } else { DrillKind::File };
        let level = parts.get(3).and_then(|level| level.as_str().parse().ok());
        let (language, seed) = (Language::labelled(&parts[1])?, parts[4].parse().ok()?);
        Some(Self { level, ..Self::new(seed, language, kind) })
    }

    /// The whole id is the seed, so a drill says nothing of its namesake in another language.
    pub fn random(&self) -> Rng {
        Rng::with_seed(digest(&self.id()))
    }
}

/// One of `items`, which must not be empty. Unlike `Rng::choice`, it draws alike on 32 and 64 bits.
pub fn pick<'a, T>(random: &mut Rng, items: &'a [T]) -> &'a T {
    &items[random.u64(..items.len() as u64) as usize]
}

pub fn any_of<T>(random: &mut Rng, items: impl Iterator<Item = T>) -> Option<T> {
    items.min_by_key(|_| random.u64(..))
}

pub fn shuffle<T>(random: &mut Rng, items: &mut [T]) {
    items.sort_by_cached_key(|_| random.u64(..));
}

/// The standard library's hashes may change from one release of Rust to the next.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0, |digest, byte| Rng::with_seed(digest ^ u64::from(byte)).u64(..))
}
