//! The search made visible, with or without a mistake in it.

pub mod page;
mod prefix;
pub mod story;
mod wrong_step;

use crate::checker::Cause;
use crate::checker::search::Search;
pub use prefix::parse_prefix;
pub use wrong_step::WrongStep;

/// Which search to show.
pub struct Trace {
    pub n: usize,
    /// The columns of the queens that are given in the top rows.
    pub prefix: Vec<usize>,
    /// The mistake to make.
    pub cause: Option<Cause>,
}

impl Trace {
    pub fn search(&self) -> Search<'static> {
        let shown = self.cause.and_then(|cause| cause.entry().shown);
        let faults = shown.map(|(faults, _)| faults).unwrap_or_default();
        Search::new(self.n, &self.prefix, faults)
    }

    pub fn title(&self) -> String {
        let mut title = format!("The search for n = {}", self.n);
        if !self.prefix.is_empty() {
            title += &format!(", below {}", story::path(&self.search().path));
        }
        if let Some(cause) = self.cause
            && let Some((_, description)) = cause.entry().shown
        {
            title += &format!(", with {}: {description}", cause.id());
        }
        title
    }
}
