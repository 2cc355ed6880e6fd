//! The checks of the four functions, each called alone on tables of ours.

use std::io;

use super::check::{Slip, slip};
use super::scan::Role;
use super::trial::{Seen, Tester, Told, excerpt, spaced};
use crate::assignment::mark::display_fault;
use crate::assignment::{CLibrary, MAX_CIRCLES, OPPOSITE_SIDE_FACTOR, Rand, matching_sums, randomize_the_contents};

const CLOCK: u32 = 1_800_000_000;
/// What the circles hold before they are filled.
const UNSET: i64 = -1;
const IN_ORDER: [i64; MAX_CIRCLES] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
/// One for each centre.
const SOLUTIONS: [[i64; MAX_CIRCLES]; 3] =
    [[4, 3, 5, 1, 9, 7, 8, 6, 10, 2, 11], [8, 10, 7, 9, 1, 4, 2, 5, 3, 11, 6], [3, 6, 11, 9, 8, 10, 7, 2, 4, 5, 1]];

/// One call that returned.
struct Call<'a> {
    seed: u32,
    given: &'a [i64],
    left: &'a [i64],
    result: i64,
    rands: usize,
    srands: usize,
    output: &'a [u8],
}

/// Calls a function on each table, and judges the calls in turn.
fn try_alone(
    tester: &mut Tester<'_>,
    role: Role,
    tables: &[(u32, Vec<i64>)],
    judge: impl Fn(&Call<'_>) -> Result<(), Slip>,
) -> io::Result<Told> {
    let Some(seen) = tester.run(&format!("{role:?}").to_lowercase(), CLOCK, tables)? else { return Ok(None) };
    let required = role.name();
    Ok(Some(match tester.program.name_for(role) {
        None => {
            slip("function missing", format!("There is no function {required}. The course asks for one of that name."))
        }
        Some(name) if seen.times("uncallable") > 0 => {
            slip("other parameters", format!("{name} cannot be called with an array of int, as the course asks."))
        }
        Some(name) => judge_calls(name, &seen, tables, judge).and_then(|()| {
            if name == required {
                Ok(())
            } else {
                slip("function misnamed", format!("{name} works, but must be called {required}."))
            }
        }),
    }))
}

fn judge_calls(
    name: &str,
    seen: &Seen,
    tables: &[(u32, Vec<i64>)],
    judge: impl Fn(&Call<'_>) -> Result<(), Slip>,
) -> Result<(), Slip> {
    let mut reports = seen.events.split(|event| event.0 == "call").skip(1);
    for (seed, given) in tables {
        let Some(events) = reports.next() else {
            seen.ended(&format!("Before {name} could be called, the program"))?;
            return slip("ends early", format!("The program ended before {name} could be called."));
        };
        let find = |what: &str| events.iter().find(|event| event.0 == what).map(|event| &event.1[..]);
        let times = |what: &str| events.iter().filter(|event| event.0 == what).count();
        let (Some(&[result]), Some(left)) = (find("result"), find("table")) else {
            let table = if given[0] == UNSET { "an empty wheel".to_owned() } else { spaced(given) };
            seen.ended(&format!("Given {table}, {name}"))?;
            return slip("ends early", format!("Given {table}, {name} ended the program. It should return."));
        };
        judge(&Call {
            seed: *seed,
            given,
            left,
            result,
            rands: times("rand"),
            srands: times("srand"),
            output: &seen.output,
        })?;
    }
    Ok(())
}

fn unchanged(role: Role, call: &Call<'_>) -> Result<(), Slip> {
    if call.left == call.given {
        return Ok(());
    }
    let (name, given, left) = (role.name(), spaced(call.given), spaced(call.left));
    slip("wheel changed", format!("Given {given}, {name} changed it to {left}. It should only read the wheel."))
}

pub(super) fn fill(tester: &mut Tester<'_>) -> io::Result<Told> {
    try_alone(tester, Role::Fill, &[(1, vec![UNSET; MAX_CIRCLES])], |call| {
        let shown: Vec<String> =
            call.left.iter().map(|&value| if value == UNSET { "_".to_owned() } else { value.to_string() }).collect();
        let note = format!(
            "Given an empty wheel, fillTheWheel left {}. It should leave {}.",
            shown.join(" "),
            spaced(&IN_ORDER)
        );
        match call.left.split_last() {
            _ if call.left == IN_ORDER => Ok(()),
            Some((_, rim)) if rim == &IN_ORDER[..MAX_CIRCLES - 1] => slip(
                "fills with 1 to 10",
                note + " The course's own text says 1 to 10 in one place, which misleads: eleven circles need 1 to 11.",
            ),
            _ if call.left.iter().copied().eq(0..MAX_CIRCLES as i64) => {
                slip("fills from 0", note + " Index i gets i + 1.")
            }
            _ => slip("wrong fill", note),
        }
    })
}

/// The required shuffle, or one whose loop or range is another.
fn shuffled(call: &Call<'_>, indexes: std::ops::Range<usize>, range: usize) -> Vec<i64> {
    let (mut table, mut generator) = (call.given.to_vec(), CLibrary::Glibc.srand(call.seed));
    for index in indexes {
        table.swap(index, generator.rand() as usize % range.max(1));
    }
    table
}

pub(super) fn shuffle(tester: &mut Tester<'_>) -> io::Result<Told> {
    let tables: Vec<(u32, Vec<i64>)> =
        (1..).zip([11, 11, 11, 16, 5, 2, 1]).map(|(seed, length)| (seed, (1..=length).collect())).collect();
    try_alone(tester, Role::Shuffle, &tables, |call| {
        let (length, mut required, mut sorted) = (call.given.len(), call.given.to_vec(), call.left.to_vec());
        randomize_the_contents(&mut required, &mut CLibrary::Glibc.srand(call.seed));
        sorted.sort_unstable();
        if call.srands > 0 {
            return slip(
                "srand in the shuffle",
                "randomizeTheContents calls srand, so within one second every shuffle makes the same swaps. Call srand once, in main.",
            );
        } else if call.left == required && call.rands == length {
            return Ok(());
        }
        let is = |indexes: std::ops::Range<usize>, range| {
            call.rands == indexes.len() && call.left == shuffled(call, indexes, range)
        };
        let (kind, advice) = match () {
            () if sorted != call.given => {
                ("broken swap", "A value was lost: keep one of the two in a temporary variable.")
            }
            () if is(1..length, length) => ("shuffle starts at 1", "Its loop starts at 1, and should start at 0."),
            () if is(0..length - 1, length) => ("shuffle stops early", "Its loop stops one item early."),
            () if length == MAX_CIRCLES && (is(0..length, length - 1) || is(0..length - 1, length - 1)) => {
                ("shuffle range", "It takes rand() % 10, where it should take rand() % nbrOfItems.")
            }
            () if length != MAX_CIRCLES => {
                ("shuffle of 11 only", "It works on 11 items, but must work on any number: use nbrOfItems.")
            }
            () if call.rands == 0 => ("shuffle without rand", "It never calls rand()."),
            () => (
                "other shuffle",
                "Swap each item in turn with the one at rand() % nbrOfItems, calling rand() once for each.",
            ),
        };
        let (given, left, required) = (spaced(call.given), spaced(call.left), spaced(&required));
        let did = format!("Given {given} after srand({}) on Linux, randomizeTheContents left {left}", call.seed);
        slip(
            kind,
            format!("{did}, with {} calls of rand(). It should leave {required}, with {length}. {advice}", call.rands),
        )
    })
}

/// Solutions, the same with two circles swapped, and the same with just one line off.
fn wheels() -> Vec<(u32, Vec<i64>)> {
    let mut wheels: Vec<[i64; MAX_CIRCLES]> = [&SOLUTIONS[..], &[IN_ORDER]].concat();
    for circle in 0..MAX_CIRCLES - 1 {
        let mut swapped = SOLUTIONS[circle % SOLUTIONS.len()];
        swapped.swap(circle, circle + 1);
        wheels.push(swapped);
    }
    for (circle, by) in (0..MAX_CIRCLES - 1).flat_map(|circle| [(circle, 1), (circle, -1)]) {
        let mut off = SOLUTIONS[circle % SOLUTIONS.len()];
        off[circle] += by;
        wheels.push(off);
    }
    wheels.into_iter().map(|wheel| (1, wheel.to_vec())).collect()
}

pub(super) fn matching(tester: &mut Tester<'_>) -> io::Result<Told> {
    try_alone(tester, Role::Matching, &wheels(), |call| {
        let is_solved = matching_sums(&std::array::from_fn(|circle| call.given[circle] as i32));
        if call.result == i64::from(is_solved) {
            return unchanged(Role::Matching, call);
        }
        let sum =
            |line: usize| call.given[line] + call.given[MAX_CIRCLES - 1] + call.given[line + OPPOSITE_SIDE_FACTOR];
        let sums: Vec<i64> = (0..OPPOSITE_SIDE_FACTOR).map(sum).collect();
        let given = format!("Given {}, whose lines make {}, matchingSums", spaced(call.given), spaced(&sums));
        match call.result {
            0 => slip("solution rejected", format!("{given} returned false. It should return true.")),
            1 => slip(
                "lines skipped",
                format!(
                    "{given} returned true. It should return false. Does it compare all five lines before it returns true?"
                ),
            ),
            _ => slip("no result", format!("{given} returned nothing. It should return {is_solved}.")),
        }
    })
}

pub(super) fn display(tester: &mut Tester<'_>) -> io::Result<Told> {
    // The calls' outputs would run together, so each has a run of its own.
    for wheel in [SOLUTIONS[0], SOLUTIONS[1]] {
        let told = try_alone(tester, Role::Display, &[(1, wheel.to_vec())], |call| {
            match display_fault(call.output, &wheel) {
                Some(fault) => {
                    let lines: Vec<String> = fault.lines().map(excerpt).collect();
                    slip(
                        "layout",
                        format!(
                            "Given {}, displayWheelContents did not print the course's layout. {}",
                            spaced(&wheel),
                            lines.join("\n")
                        ),
                    )
                }
                None => unchanged(Role::Display, call),
            }
        })?;
        if !matches!(told, Some(Ok(()))) {
            return Ok(told);
        }
    }
    Ok(Some(Ok(())))
}
