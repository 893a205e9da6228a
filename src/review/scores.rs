//! How a reviewer has done, and so which drill should come next.

use super::recipe::pick;
use super::{CORRECT, Drill};
use crate::prelude::*;
use crate::progress::{Event, Logged};

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub right: usize,
    pub answered: usize,
}

#[derive(Default)]
pub struct Scores {
    pub by_kind: BTreeMap<String, Score>,
    pub false_alarms: usize,
    times_seen: BTreeMap<String, usize>,
}

impl Score {
    /// A right answer makes up for a miss.
    fn owed(self) -> usize {
        (self.answered - self.right).saturating_sub(self.right)
    }
}

impl Scores {
    pub fn of(records: &[Logged]) -> Self {
        let mut scores = Self::default();
        records.iter().for_each(|record| scores.add(&record.event));
        scores
    }

    pub fn add(&mut self, event: &Event) {
        if let Event::Review { drill, kind, right, false_alarm } = event {
            self.false_alarms += usize::from(*false_alarm);
            *self.times_seen.entry(drill.clone()).or_default() += 1;
            let score = self.by_kind.entry(kind.clone()).or_default();
            score.answered += 1;
            score.right += usize::from(*right);
        }
    }

    /// A kind that was missed, the likelier the more often. Always to give one would give it away.
    pub fn favourite(&self, random: &mut Rng) -> Option<String> {
        let owed = self.by_kind.iter().flat_map(|(kind, score)| vec![kind; score.owed()]);
        let owed: Vec<&String> = owed.collect();
        (!owed.is_empty() && random.bool()).then(|| pick(random, &owed).to_string())
    }

    /// The least seen of some fixed drills, then one of the kind missed most, then an easier one.
    pub fn take_next<'a>(&self, drills: &mut Vec<&'a Drill>) -> Option<&'a Drill> {
        let rank = |drill: &Drill| {
            let kind = drill.mistakes.first().map_or(CORRECT, |mistake| &mistake.cause);
            let owed = self.by_kind.get(kind).map_or(0, |score| score.owed());
            (self.times_seen.get(&drill.id), std::cmp::Reverse(owed), drill.level)
        };
        let best = (0..drills.len()).min_by_key(|&index| rank(drills[index]))?;
        Some(drills.remove(best))
    }
}
