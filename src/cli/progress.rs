//! How far some work is, and what can honestly be said of the time that it has left.

use std::time::Duration;

use crate::cli::output::grouped;

/// An estimate needs this much time and this many finished pieces behind it.
const SETTLING: Duration = Duration::from_secs(2);
const MIN_PIECES: u64 = 20;
const HOUR: f64 = 3600.0;

/// What the reports of some work are worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// The reports are of side tasks.
    Unknown,
    /// The reports count results, which come ever more slowly.
    Slowing,
    /// What is done is a fair sample of the rest.
    Steady,
    /// What is done is a fair sample, and the work can be cut into shards.
    Shardable,
}

/// The reports so far. Times are from the start of the work.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    done: u64,
    total: u64,
    pieces: u64,
    first_report: Option<Duration>,
    last_report: Duration,
}

impl Progress {
    pub(crate) fn report(&mut self, done: u64, total: u64, now: Duration) {
        self.first_report.get_or_insert(now);
        self.pieces += u64::from(done > self.done);
        (self.done, self.total, self.last_report) = (self.done.max(done), total, now);
    }

    /// What to show after the name of the work.
    pub(crate) fn words(&self, pace: Pace, threads: usize, now: Duration) -> String {
        let Some(start) = self.first_report.filter(|_| pace != Pace::Unknown && self.total > 0) else {
            return String::new();
        };
        if pace == Pace::Slowing {
            return format!(": {} of {}", grouped(self.done), grouped(self.total));
        }
        let (spent, silence) = (now.saturating_sub(start), now.saturating_sub(self.last_report));
        let left_if = |done: u64| spent.as_secs_f64() * self.total.saturating_sub(done) as f64 / done as f64;
        // Once the reports dry up, the pieces that are done were only the easy ones.
        let is_trusted = spent >= SETTLING && self.pieces >= MIN_PIECES && silence < spent / 4;
        let under_way = threads as u64 * self.done.div_ceil(self.pieces.max(1)).max(1);
        let is_long = spent >= SETTLING && left_if(self.done + if is_trusted { 0 } else { under_way }) > HOUR;
        let mut words = format!(": {}%", u128::from(self.done) * 100 / u128::from(self.total));
        if is_trusted {
            words += &format!(", about {} left", roughly(left_if(self.done)));
        } else if is_long {
            words += ", probably hours or more";
        }
        if is_long && pace == Pace::Shardable {
            words += "; --shard I/N splits it";
        }
        words
    }
}

fn roughly(seconds: f64) -> String {
    let units = [("days", 24.0 * HOUR), ("hours", HOUR), ("minutes", 60.0)];
    let (unit, size) = units.into_iter().find(|&(_, size)| seconds >= 2.0 * size).unwrap_or(("s", 1.0));
    format!("{} {unit}", grouped((seconds / size).round().max(1.0) as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words after some pieces have ended, a tenth of a second apart.
    fn words(pieces: u64, total: u64, seconds: u64) -> String {
        let mut progress = Progress::default();
        (0..=pieces).for_each(|done| progress.report(done, total, Duration::from_millis(100 * done)));
        progress.words(Pace::Shardable, 2, Duration::from_secs(seconds))
    }

    #[test]
    fn the_time_left_is_shown_only_when_it_can_be_trusted() {
        assert_eq!(words(30, 300, 3), ": 10%, about 27 s left");
        assert_eq!(words(10, 300, 1), ": 3%");
        assert_eq!(words(30, 300, 20), ": 10%");
    }

    #[test]
    fn work_of_over_an_hour_points_to_shards() {
        assert_eq!(words(30, 300_000, 3), ": 0%, about 8 hours left; --shard I/N splits it");
        assert_eq!(words(0, 8000, 3), ": 0%, probably hours or more; --shard I/N splits it");
    }
}
