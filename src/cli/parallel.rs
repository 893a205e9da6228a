//! Work on all cores, results in order.

use std::sync::mpsc;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::prelude::*;
use crate::sandbox;

/// Does `work` on all cores, and hands each result to `take` as soon as those before it are taken.
/// On a terminal, a bar with the name of the `activity` shows how far it is.
pub fn in_order<T: Sync, R: Send>(
    activity: &str,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R) -> Result<()>,
) -> Result<()> {
    let style = ProgressStyle::with_template(&format!("{activity} {{wide_bar}} {{pos}}/{{len}}"))?;
    let bar =
        if items.len() > 1 { ProgressBar::new(items.len() as u64) } else { ProgressBar::hidden() };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();

    // Each item has a channel of its own, in which its result waits for its turn.
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let jobs = Mutex::new(items.iter().zip(senders));
    let next_job = || jobs.lock().ok()?.next();
    let worker = || {
        while let Some((item, sender)) = next_job() {
            let result = work(item);
            bar.inc(1);
            if sandbox::should_stop() || sender.send(result).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(items.len()) {
            scope.spawn(worker);
        }
        let results = receivers.into_iter().map_while(|receiver| receiver.recv().ok());
        items.iter().zip(results).try_for_each(|(item, result)| bar.suspend(|| take(item, result)))
    })
}
