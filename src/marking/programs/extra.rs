//! Output that the course does not ask for. A heading above the result, a farewell and "press a key" are free.

use super::scan::Duty;
use super::trial::{Tester, excerpt, located};
use super::{Slip, SourceLine};
use crate::assignment::MAX_OUTER_CIRCLES;
use crate::marking::outputs::{Around, Printed, integers};

/// Notes the first line that is neither a heading nor a farewell. Each run was made at another time.
pub(super) fn look_around(tester: &mut Tester<'_>, runs: &[Around]) {
    let times = |run: &Around, line: &String| run.lines().filter(|other| *other == line).count();
    let varies =
        |line: &&String| !has_time_of_day(line) && runs.iter().any(|run| times(run, line) != times(&runs[0], line));
    let mut lines = runs.iter().flat_map(Around::lines);
    let Some(first) = runs.first() else { return };
    let unasked = lines
        .find(|line| line.to_lowercase().contains("debug") || varies(line))
        .or_else(|| end_of_filled_wheel(&first.above))
        .or_else(|| first.below.iter().find(|line| has_labelled_number(line) && !has_time_of_day(line)));
    if let Some(line) = unasked {
        notice(tester, None, line);
    }
}

/// Notes a line that is printed, by this function if that is known.
pub(super) fn notice(tester: &mut Tester<'_>, role: Option<Duty>, line: &str) {
    let place = source_of(tester, role, line);
    let who = role.map_or("It", Duty::name);
    let note = format!("{who} prints \"{}\", which the course does not ask for.", excerpt(line.trim()));
    tester.notice(Slip::ExtraOutput, located(&note, place.as_ref()), place);
}

fn source_of(tester: &Tester<'_>, role: Option<Duty>, line: &str) -> Option<SourceLine> {
    let program = tester.program;
    let required = Printed::of_run(tester.terms.sample.as_ref(), 0, &[0; _]).whole();
    let by_its_words = program.printing(line, &required);
    if let Some(role) = role {
        return by_its_words.or_else(|| program.first_print(role, &[])).or_else(|| program.start_of(role));
    }
    let displays = program.lines_with(Duty::Main, &[Duty::Display.name()]);
    by_its_words
        .or_else(|| displays.first().filter(|_| displays.len() > 1).cloned())
        .or_else(|| program.first_print(Duty::Main, &["[", "cerr", "clog", "stderr"]))
        .or_else(|| program.start_of(Duty::Main))
}

/// A heading may have the date and the time, which differ from run to run.
fn has_time_of_day(line: &str) -> bool {
    line.as_bytes().windows(4).any(|four| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

/// As in `Sum: 18` or `total = 66`.
fn has_labelled_number(line: &str) -> bool {
    line.split([':', '=']).skip(1).any(|value| value.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

/// The line by which 1 to 10 have all been printed, in order.
fn end_of_filled_wheel(lines: &[String]) -> Option<&String> {
    let mut next = 1;
    lines.iter().find(|line| {
        for number in integers(line) {
            next += i64::from(number == next);
        }
        next > MAX_OUTER_CIRCLES as i64
    })
}
