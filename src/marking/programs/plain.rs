//! The run of a program that was built with nothing of the harness, on the real clock and the real `rand()`.
//!
//! Every other run could be faked by a program that knows our hooks, or our clocks and tables. This one cannot be foreseen.

use std::ops::RangeInclusive;

use super::check::{Stop, Tried};
use super::trial::Tester;
use super::whole::required;
use super::{End, Slip};
use crate::assignment::CLibrary;
use crate::marking::outputs::{DifferenceKind, Extent, Wheel, compare, solved_wheel};

/// The end of an output holds its result, whatever debugging lines came first.
const TAIL_BYTES: usize = 64 << 10;
/// A program whose seed we cannot work out is run until its answer changes: this often, and for this many seconds.
const MAX_RUNS: usize = 1000;
const MAX_SECONDS: u32 = 2;

/// Fails, for a person to look, unless it does what it did with the hooks. `is_seeded_by_second` says how it did.
pub(super) fn confirm(tester: &mut Tester<'_>, is_seeded_by_second: bool) -> Tried {
    let (output, seconds) = run(tester)?;
    if is_seeded_by_second {
        let libraries = [CLibrary::Glibc, CLibrary::Macos, CLibrary::Msvc];
        let mut runs = libraries.into_iter().flat_map(|library| seconds.clone().map(move |second| (library, second)));
        let is_required = runs.any(|(library, second)| {
            let (attempts, wheel) = required(library, second, tester.unused_rands);
            shows(tester, &output, &wheel, Some(attempts))
        });
        return if is_required { Ok(()) } else { differs("it does not print the required run") };
    }
    let first = solution(tester, &output)?;
    for _ in 0..MAX_RUNS {
        let (output, later) = run(tester)?;
        if solution(tester, &output)? != first {
            return Ok(());
        } else if *later.start() >= seconds.end() + MAX_SECONDS {
            break;
        }
    }
    differs("it prints the same answer every time")
}

fn differs<T>(how: &str) -> Tried<T> {
    Err(Stop::Suspect(format!("It passes with the marker's hooks and clock, but when it is built plainly, {how}.")))
}

fn run(tester: &mut Tester<'_>) -> Tried<(Vec<u8>, RangeInclusive<u32>)> {
    let (mut ran, seconds) = tester.workshop.run_plain()?;
    match ran.end {
        End::Exited(0) => Ok((ran.output.split_off(ran.output.len().saturating_sub(TAIL_BYTES)), seconds)),
        End::Exited(_) => differs("it fails"),
        _ => differs("it does not end within our limits"),
    }
}

fn solution(tester: &Tester<'_>, output: &[u8]) -> Tried<Wheel> {
    match solved_wheel(output, tester.terms.sample.as_ref()) {
        Some(wheel) if shows(tester, output, &wheel, None) => Ok(wheel),
        _ => differs("it does not print a solution as it did"),
    }
}

/// Is this the run, with no slip but those that are known?
fn shows(tester: &Tester<'_>, output: &[u8], wheel: &Wheel, attempts: Option<i64>) -> bool {
    let compared = compare(output, wheel, Extent::Whole, tester.terms.sample.as_ref());
    let (Ok(differences), Some(count)) = (compared.differences, compared.attempts) else { return false };
    let is_counted =
        attempts.is_none_or(|attempts| count.abs_diff(attempts) == u64::from(tester.has_met(Slip::Counter)));
    // Which of the two a difference is taken for can turn on the numbers.
    let is_known = |kind: &DifferenceKind| match kind {
        DifferenceKind::Extra => tester.has_met(Slip::ExtraOutput),
        _ => tester.has_met(Slip::Wording) || tester.has_met(Slip::Spacing),
    };
    is_counted && differences.iter().all(|difference| is_known(&difference.kind))
}
