//! Marking what students' programs print. Nothing is run or compiled: the seed is found again, and the run replayed.

mod layout;
mod origin;
mod output;
mod record;
mod replay;
mod report;
mod slips;
mod words;

use std::sync::atomic::AtomicU64;

use super::CLibrary;
use layout::Departure;
use output::{Output, Unreadable, Wheel};
use replay::Replayer;
pub use report::{Cause, Formatting, Judgement, Report, Reproduction};

/// One program's output.
#[derive(Clone, Debug)]
pub struct Submission {
    wheel: Result<Wheel, Unreadable>,
    attempts: Option<i64>,
    formatting: Formatting,
    departures: Vec<Departure>,
    written: Option<u64>,
}

impl Submission {
    /// Reads any bytes at all. `written` is when they were saved, in seconds since 1970, near which the seed will be.
    pub fn read(contents: impl AsRef<[u8]>, written: Option<u64>) -> Self {
        let output = Output::read(contents.as_ref());
        let wheel = output.as_ref().map_err(Clone::clone).and_then(Output::wheel);
        let attempts = output.as_ref().ok().and_then(|output| output.attempts).map(|attempts| attempts.value);
        let departures = output.as_ref().map(layout::departures).unwrap_or_default();
        let formatting = match (&wheel, attempts) {
            (Ok(wheel), Some(attempts)) if contents.as_ref() == layout::exact(attempts, wheel).as_bytes() => {
                Formatting::Exact
            }
            (Ok(_), _) if departures.is_empty() => Formatting::Allowed,
            _ => Formatting::Differs,
        };
        if formatting == Formatting::Differs
            && let Some(kind) = output::markup(contents.as_ref())
        {
            return Self { wheel: Err(Unreadable::Markup(kind)), attempts: None, formatting, departures, written };
        }
        Self { wheel, attempts, formatting, departures, written }
    }
}

/// What is wrong with what `displayWheelContents` printed for a wheel, if anything.
pub(super) fn display_fault(printed: &[u8], wheel: &Wheel) -> Option<String> {
    if printed.trim_ascii().is_empty() {
        return Some("It printed nothing.".to_owned());
    }
    let whole = Submission::read([layout::attempts_line(1).as_bytes(), b"\n", printed].concat(), None);
    match &whole.wheel {
        Err(why) => Some(words::unreadable(why)),
        Ok(shown) if shown != wheel => {
            let values: Vec<String> = shown.iter().map(i64::to_string).collect();
            Some(format!("It showed {}, with the center last.", values.join(" ")))
        }
        Ok(_) => whole.departures.first().map(words::of_format),
    }
}

/// Is some part of this path one that an operating system left behind, and no student's work?
pub fn is_litter(path: &str) -> bool {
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
    pub const MAX_WITHIN: u32 = 86_400;
}

impl Default for Scheme {
    fn default() -> Self {
        Self { seed: None, library: None, within: 120 }
    }
}

/// Marks some outputs, on rayon's current thread pool. Those saved in the same minutes share the work.
///
/// `keep_going` hears of the runs that are done and of those planned so far. If it returns `false`, the result is `None`.
///
/// ```
/// use number_wheel::assignment::{CLibrary, Judgement, Scheme, Submission, mark, run};
///
/// let mut printed = Vec::new();
/// run(&mut CLibrary::Msvc.srand(1_800_000_000), &mut printed)?;
/// let saved = Submission::read(printed, Some(1_800_000_030));
/// let reports = mark(&[saved], &Scheme::default(), |_, _| true).unwrap();
/// assert_eq!((reports[0].verdict, reports[0].seed), (Judgement::Right, Some(1_800_000_000)));
/// # Ok::<(), std::io::Error>(())
/// ```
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
