//! How a reviewer has done, and so which drill should come next.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::recipe::pick;
use super::{CORRECT, Drill};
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

    /// A kind that was missed, the likelier the more often. Half the time there is none, or it could be guessed.
    pub fn favourite(&self, random: &mut Rng) -> Option<String> {
        let owed = self.by_kind.iter().flat_map(|(kind, score)| vec![kind; score.owed()]);
        let owed: Vec<&String> = owed.collect();
        (!owed.is_empty() && random.bool()).then(|| pick(random, &owed).to_string())
    }

    /// The least seen of some fixed drills. Among those, one of the kind missed most, then an easier one.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::answer::Answer;
    use crate::review::course::DRILLS;

    fn is_about_mirrors(drill: &Drill) -> bool {
        drill.mistakes.iter().any(|mistake| mistake.cause == "mirror-middle")
    }

    fn after_a_miss() -> (Scores, &'static Drill) {
        let missed = DRILLS.iter().find(|drill| is_about_mirrors(drill)).unwrap();
        let mut scores = Scores::default();
        scores.add(&missed.mark(&Answer::default()).event());
        (scores, missed)
    }

    #[test]
    fn unseen_drills_of_a_missed_kind_come_first_and_seen_ones_last() {
        let (scores, missed) = after_a_miss();
        let mut drills: Vec<&Drill> = DRILLS.iter().collect();
        let order: Vec<&Drill> = std::iter::from_fn(|| scores.take_next(&mut drills)).collect();
        assert!(is_about_mirrors(order[0]));
        assert_eq!(order[1].level, 1);
        assert_eq!(order[order.len() - 1].id, missed.id);
    }

    #[test]
    fn a_missed_kind_is_the_favourite_until_it_is_found() {
        let (mut scores, missed) = after_a_miss();
        let favourites = |scores: &Scores| -> Vec<String> {
            (0..100).filter_map(|seed| scores.favourite(&mut Rng::with_seed(seed))).collect()
        };
        assert!((30..70).contains(&favourites(&scores).len()));
        assert!(favourites(&scores).iter().all(|kind| kind == "mirror-middle"));
        scores.add(&missed.mark(&Answer::at_lines(&missed.lines())).event());
        assert!(favourites(&scores).is_empty());
    }
}
