//! Which program, on which seed, printed each output.

use std::ops::RangeInclusive;

use super::replay::{Hit, Lookup, Replayer};
use super::slips::{Defect, RunSlip, as_replayed};
use super::{Scheme, Submission};
use crate::assignment::side_by_side::Variant;

/// The seconds after a file's time that are tried too, since clocks differ and some disks round times down.
const LEEWAY: u32 = 5;
/// Slips are looked for only this far back. Further, a correct output would too often match one by chance.
const SLIPS_WITHIN: u32 = 3600;
/// Only one correct run in 10^12 takes more attempts than this.
pub(super) const MOST_ATTEMPTS: i64 = 100_000;
/// A program that never calls `srand` runs as if it had called it with this.
pub(super) const UNSEEDED: u32 = 1;

/// A run that gives an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) hit: Hit,
    pub(super) slip: Option<RunSlip>,
    /// The run ends on this wheel, but the output has another count.
    pub(super) is_miscounted: bool,
    pub(super) is_unseeded: bool,
}

/// A program and its seeds, to be tried for one output.
struct Hypothesis {
    submission: usize,
    variant: Variant,
    slip: Option<RunSlip>,
    is_unseeded: bool,
}

impl Scheme {
    fn seeds(&self, submission: &Submission, is_for_slip: bool) -> Option<RangeInclusive<u32>> {
        if let Some(seed) = self.seed {
            return Some(seed..=seed);
        }
        // `srand` keeps the low 32 bits of the time.
        let written = submission.written? as u32;
        let within = self.within.min(if is_for_slip { SLIPS_WITHIN } else { Self::MAX_WITHIN });
        Some(written.saturating_sub(within)..=written.saturating_add(LEEWAY))
    }
}

/// For each output, the plainest run that gives it. The required program is tried first, so that no slip which
/// happens to give the same can be held against it.
pub(super) fn find(
    submissions: &[Submission],
    scheme: &Scheme,
    replayer: &Replayer<'_>,
) -> Option<Vec<Option<Origin>>> {
    let mut origins: Vec<Option<Origin>> = vec![None; submissions.len()];
    for slips in [&[None][..], &RunSlip::ALL.map(Some)] {
        let mut hypotheses = Vec::new();
        for (index, submission) in submissions.iter().enumerate().filter(|&(index, _)| origins[index].is_none()) {
            for (variant, slip) in programs(submission, slips) {
                hypotheses.extend([false, true].map(|is_unseeded| Hypothesis {
                    submission: index,
                    variant,
                    slip,
                    is_unseeded,
                }));
            }
        }
        let asked = hypotheses.into_iter().filter_map(|hypothesis| {
            Some((hypothesis.lookup(&submissions[hypothesis.submission], scheme)?, hypothesis))
        });
        let (lookups, hypotheses): (Vec<Lookup>, Vec<Hypothesis>) = asked.unzip();
        for (hypothesis, hits) in hypotheses.iter().zip(replayer.answer(&lookups)?) {
            let candidates =
                hits.into_iter().filter_map(|hit| hypothesis.origin(hit, &submissions[hypothesis.submission], scheme));
            let best = &mut origins[hypothesis.submission];
            *best = best
                .take()
                .into_iter()
                .chain(candidates)
                .min_by_key(|origin| (origin.is_miscounted, origin.is_unseeded));
        }
    }
    Some(origins)
}

/// A wheel with a defect has shown its slip already, so no second one is looked for.
fn programs(submission: &Submission, slips: &[Option<RunSlip>]) -> Vec<(Variant, Option<RunSlip>)> {
    let Ok(wheel) = &submission.wheel else { return Vec::new() };
    match Defect::of(wheel) {
        None => slips.iter().map(|&slip| (slip.map_or(Variant::REQUIRED, RunSlip::variant), slip)).collect(),
        Some(defect) if slips == [None] => defect.variants(wheel).into_iter().map(|variant| (variant, None)).collect(),
        Some(_) => Vec::new(),
    }
}

impl Hypothesis {
    fn lookup(&self, submission: &Submission, scheme: &Scheme) -> Option<Lookup> {
        let seeds =
            if self.is_unseeded { UNSEEDED..=UNSEEDED } else { scheme.seeds(submission, self.slip.is_some())? };
        let most_attempts = match submission.attempts {
            Some(attempts @ 1..MOST_ATTEMPTS) if scheme.seed.is_none() => attempts + 1,
            _ => MOST_ATTEMPTS,
        };
        let wheel = as_replayed(submission.wheel.as_ref().ok()?);
        Some(Lookup { variant: self.variant, seeds, wheel, most_attempts: most_attempts as usize })
    }

    /// A wheel alone is weak evidence, since one seed in 11,520 ends on it. So the count must be right, one out or
    /// stuck at 0, unless the seed was given.
    fn origin(&self, hit: Hit, submission: &Submission, scheme: &Scheme) -> Option<Origin> {
        let is_given = scheme.seed == Some(hit.seed) && self.slip.is_none();
        let printed = submission.attempts;
        let true_count = hit.attempts as i64;
        let is_recent =
            self.is_unseeded || scheme.seeds(submission, true).is_some_and(|seeds| seeds.contains(&hit.seed));
        let is_counter_slip =
            |printed: i64| self.slip.is_none() && is_recent && (printed == 0 || printed.abs_diff(true_count) == 1);
        let is_miscounted = printed.is_some_and(|printed| printed != true_count);
        let is_evidence = is_given || printed.is_some_and(|printed| !is_miscounted || is_counter_slip(printed));
        is_evidence.then_some(Origin { hit, slip: self.slip, is_miscounted, is_unseeded: self.is_unseeded })
    }
}
