//! Marking what students' programs print. Nothing is run or compiled: the seed is found again, and the run replayed.

mod compare;
mod layout;
mod origin;
mod output;
mod record;
mod replay;
mod report;
mod sample;
mod slips;
#[cfg(test)]
mod tests;
mod words;

use std::sync::atomic::AtomicU64;

use crate::assignment::CLibrary;
pub(crate) use compare::{Around, Compared, Difference, DifferenceKind, Extent, UNSET, compare, solved_wheel};
use layout::Departure;
pub(crate) use layout::Printed;
use output::{NoWheel, Output};
pub(crate) use output::{Wheel, integers};
use replay::Replayer;
pub(crate) use report::{Cause, Formatting, Reproduction};
pub use report::{Judgement, Report};
pub(crate) use sample::Sample;

/// One program's output.
#[derive(Clone, Debug)]
pub struct Submission {
    wheel: Result<Wheel, NoWheel>,
    attempts: Option<i64>,
    formatting: Formatting,
    departures: Vec<Departure>,
    written: Option<u64>,
}

impl Submission {
    /// Reads any bytes at all. `written` is when they were saved, in seconds since 1970, near which the seed will be.
    pub fn read(contents: impl AsRef<[u8]>, written: Option<u64>) -> Self {
        Self::read_as(contents.as_ref(), written, None)
    }

    /// Reads an output, and holds it to a sample if there is one.
    pub(crate) fn read_as(contents: &[u8], written: Option<u64>, sample: Option<&Sample>) -> Self {
        let output = Output::read(contents).map(|output| if sample.is_some() { output.in_any_words() } else { output });
        let wheel = output.as_ref().map_err(Clone::clone).and_then(Output::wheel);
        let attempts = output.as_ref().ok().and_then(|output| output.attempts).map(|attempts| attempts.value);
        let departures = match (&output, sample, &wheel) {
            (Ok(output), None, _) => layout::departures(output),
            (Ok(output), Some(sample), Ok(wheel)) => {
                let repeats = layout::repeats(output).map(Departure::Repeated);
                sample.departures(output, wheel).into_iter().chain(repeats).collect()
            }
            _ => Vec::new(),
        };
        let formatting = match (&wheel, attempts) {
            (Ok(wheel), Some(attempts)) if contents == Printed::of_run(sample, attempts, wheel).whole().as_bytes() => {
                Formatting::Exact
            }
            (Ok(_), _) if departures.is_empty() => Formatting::Allowed,
            _ => Formatting::Differs,
        };
        if formatting == Formatting::Differs
            && let Some(kind) = output::markup(contents)
        {
            return Self { wheel: Err(NoWheel::Markup(kind)), attempts: None, formatting, departures, written };
        }
        Self { wheel, attempts, formatting, departures, written }
    }
}

/// Is some part of this path one that an operating system left behind, and no student's work?
pub(crate) fn is_litter(path: &str) -> bool {
    let is_left_behind =
        |name: &str| [".ds_store", "__macosx", "desktop.ini", "thumbs.db"].contains(&name) || name.starts_with("._");
    path.to_lowercase().split(['/', '\\']).any(is_left_behind)
}

/// Where to look for the seeds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scheme {
    /// The seed that every program was told to use. Any other run is then wrong.
    pub seed: Option<u32>,
    /// The C library, if it is known.
    pub library: Option<CLibrary>,
    /// How many seconds before an output was saved its program may have started. The default is 120.
    pub within: u32,
}

impl Scheme {
    /// The most seconds that are searched: a day.
    pub(crate) const MAX_WITHIN: u32 = 86_400;
}

impl Default for Scheme {
    fn default() -> Self {
        Self { seed: None, library: None, within: 120 }
    }
}

/// Marks some outputs, on rayon's current thread pool. Those saved in the same minutes share the work.
///
/// `keep_going` hears of the runs that are done and of those planned so far. If it returns `false`, the result is `None`.
pub fn mark(
    submissions: &[Submission],
    scheme: &Scheme,
    keep_going: impl Fn(u64, u64) -> bool + Sync,
) -> Option<Vec<Report>> {
    let libraries =
        scheme.library.map_or(vec![CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos], |library| vec![library]);
    let replayer = Replayer { libraries, keep_going: &keep_going, done: AtomicU64::new(0) };
    let origins = origin::find(submissions, scheme, &replayer)?;
    Some(submissions.iter().zip(origins).map(|(submission, origin)| Report::new(submission, origin, scheme)).collect())
}
