//! How a reviewer has done, and so which drill should come next.

use std::collections::BTreeMap;

use super::Drill;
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

    /// The least seen drill. Among those, one of the kind that was missed most, then an easier one.
    pub fn take_next<'a>(&self, drills: &mut Vec<&'a Drill>) -> Option<&'a Drill> {
        let rank = |drill: &Drill| {
            let Score { right, answered } =
                self.by_kind.get(drill.kind()).copied().unwrap_or_default();
            // A right answer makes up for a miss.
            let owed = (answered - right).saturating_sub(right);
            (self.times_seen.get(&drill.id), std::cmp::Reverse(owed), drill.level)
        };
        let best = (0..drills.len()).min_by_key(|&index| rank(drills[index]))?;
        Some(drills.remove(best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::DRILLS;

    #[test]
    fn unseen_drills_of_a_missed_kind_come_first_and_seen_ones_last() {
        let missed = DRILLS.iter().find(|drill| drill.kind() == "mirror-middle").unwrap();
        let mut scores = Scores::default();
        scores.add(&Event::Review {
            drill: missed.id.clone(),
            kind: missed.kind().into(),
            right: false,
            false_alarm: false,
        });

        let mut drills: Vec<&Drill> = DRILLS.iter().collect();
        let order: Vec<&Drill> = std::iter::from_fn(|| scores.take_next(&mut drills)).collect();
        assert_eq!(order[0].kind(), "mirror-middle");
        assert_eq!(order[1].level, 1);
        assert_eq!(order[order.len() - 1].id, missed.id);
    }
}
