//! The checks of the four functions, each called alone on tables of ours.

use super::check::{LOOP, Spot, Stop, Tried, fault, fault_at};
use super::scan::Duty;
use super::trial::{Tester, TrialRun, excerpt, located, spaced};
use super::{Program, Slip, extra};
use crate::assignment::{CLibrary, MAX_CIRCLES, OPPOSITE_SIDE_FACTOR, Rand, matching_sums, randomize_the_contents};
use crate::marking::outputs::{Extent, Printed, compare};

const CLOCK: u32 = 1_800_000_000;
/// What the circles hold before they are filled.
const EMPTY: i64 = -1;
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

/// The name of the function with a role. That there is none is said only if the compiler agrees.
pub(super) fn required<'a>(tester: &mut Tester<'a>, role: Duty) -> Tried<&'a str> {
    let program = tester.program;
    let name = role.name();
    if let Some(found) = program.name_for(role) {
        return Ok(found);
    }
    if tester.run("symbol", CLOCK, &format!("{}{name}", name.len()))?.all("symbol") != [[0]] {
        return Err(Stop::Ours(format!("{name} may be in a class or a macro, where we cannot try it alone.")));
    }
    let mut others = program.functions().filter(|(_, function)| program.role_of(function.name.text).is_none());
    if let Some((file, other)) = others.find(|(_, function)| function.table_at().is_some()) {
        let place = file.place(other.name.at);
        return Err(Stop::Ours(format!("There is no {name}, but {}, at {place}, may do its job.", other.name.text)));
    }
    fault("function missing", format!("There is no function {name}. The course asks for one, which main must call."))
}

/// Calls a function on each table, and judges the calls in turn. Each table has the seed for its call.
fn try_alone(
    tester: &mut Tester<'_>,
    role: Duty,
    tables: &[(u32, Vec<i64>)],
    judge: impl FnMut(&mut Tester<'_>, &Call<'_>) -> Tried,
) -> Tried {
    let name = required(tester, role)?;
    let place = tester.program.start_of(role);
    let given: Vec<String> =
        tables.iter().map(|(seed, table)| format!("{seed} {} {}", table.len(), spaced(table))).collect();
    let seen = tester.run(&format!("{role:?}").to_lowercase(), CLOCK, &given.join(" "))?;
    if seen.times("uncallable") > 0 {
        let at = place.map(|place| format!(", at {place},")).unwrap_or_default();
        return Err(Stop::Ours(format!("{name}{at} does not take an array of int, so we cannot try it alone.")));
    }
    if name != role.name() {
        tester.meet(Slip::Name, place, &format!("{name} must be called {}.", role.name()));
    }
    judge_calls(tester, name, &seen, tables, judge)?;
    let printed = if role == Duty::Display { Default::default() } else { String::from_utf8_lossy(&seen.output) };
    if let Some(line) = printed.lines().chain(seen.errors.lines()).find(|line| !line.trim().is_empty()) {
        extra::notice(tester, Some(role), line);
    }
    Ok(())
}

fn judge_calls(
    tester: &mut Tester<'_>,
    name: &str,
    seen: &TrialRun,
    tables: &[(u32, Vec<i64>)],
    mut judge: impl FnMut(&mut Tester<'_>, &Call<'_>) -> Tried,
) -> Tried {
    let mut reports = seen.events.split(|event| event.0 == "call").skip(1);
    for (seed, given) in tables {
        let Some(events) = reports.next() else {
            seen.ended(&format!("Before {name} could be called, the program"))?;
            return fault("ends early", format!("The program ended before {name} could be called."));
        };
        let find = |what: &str| events.iter().find(|event| event.0 == what).map(|event| &event.1[..]);
        let times = |what: &str| events.iter().filter(|event| event.0 == what).count();
        let (Some(&[result]), Some(left)) = (find("result"), find("table")) else {
            let table = if given[0] == EMPTY { "an empty wheel".to_owned() } else { spaced(given) };
            seen.ended(&format!("Given {table}, {name}"))?;
            return fault("ends early", format!("Given {table}, {name} ended the program. It should return."));
        };
        judge(
            tester,
            &Call {
                seed: *seed,
                given,
                left,
                result,
                rands: times("rand"),
                srands: times("srand"),
                output: &seen.output,
            },
        )?;
    }
    Ok(())
}

fn unchanged(role: Duty, call: &Call<'_>) -> Tried {
    if call.left == call.given {
        return Ok(());
    }
    let (name, given, left) = (role.name(), spaced(call.given), spaced(call.left));
    fault("wheel changed", format!("Given {given}, {name} changed it to {left}. It should only read the wheel."))
}

pub(super) fn fill(tester: &mut Tester<'_>) -> Tried {
    try_alone(tester, Duty::Fill, &[(1, vec![EMPTY; MAX_CIRCLES])], |tester, call| {
        let shown = spaced(call.left).replace(&EMPTY.to_string(), "_");
        let note = format!("Given an empty wheel, fillTheWheel left {shown}. It should leave {}.", spaced(&IN_ORDER));
        match call.left.split_last() {
            _ if call.left == IN_ORDER => Ok(()),
            Some((EMPTY..=10, rim)) if rim == &IN_ORDER[..MAX_CIRCLES - 1] => {
                let misprint =
                    "The course's own text says 1 to 10 in one place, which misleads: eleven circles need 1 to 11.";
                tester.meet(Slip::FillToTen, tester.program.find(Duty::Fill, &LOOP), &format!("{note} {misprint}"));
                Ok(())
            }
            _ if call.left.iter().copied().eq(0..MAX_CIRCLES as i64) => {
                fault_at(Spot::Only(&["["]), "fills from 0", note + " Index i gets i + 1.")
            }
            _ if call.left.contains(&EMPTY) => fault_at(LOOP, "wrong fill", note),
            _ => fault_at(Spot::Only(&["["]), "wrong fill", note),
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

pub(super) fn shuffle(tester: &mut Tester<'_>) -> Tried {
    let tables: Vec<(u32, Vec<i64>)> =
        (1..).zip([11, 11, 11, 16, 5, 2, 1]).map(|(seed, length)| (seed, (1..=length).collect())).collect();
    try_alone(tester, Duty::Shuffle, &tables, |tester, call| {
        let mut required = call.given.to_vec();
        randomize_the_contents(&mut required, &mut CLibrary::Glibc.srand(call.seed));
        if call.srands == 0 && call.left == required && call.rands == call.given.len() {
            return Ok(());
        }
        shuffle_fault(tester.program, call, &required)
    })
}

/// Why a call did not leave the table that it should have.
fn shuffle_fault(program: &Program, call: &Call<'_>, required: &[i64]) -> Tried {
    const RULE: &str = "Swap each item in turn with the one at rand() % nbrOfItems, calling rand() once for each.";
    let length = call.given.len();
    let mut sorted = call.left.to_vec();
    sorted.sort_unstable();
    let is = |indexes: std::ops::Range<usize>, range| {
        call.rands == indexes.len() && call.left == shuffled(call, indexes, range)
    };
    let (given, left) = (spaced(call.given), spaced(call.left));
    if call.srands > 0 {
        let note = "randomizeTheContents calls srand, so within one second every shuffle makes the same swaps. Call srand once, in main.";
        fault_at(Spot::First(&["srand"]), "srand in the shuffle", note)
    } else if sorted != call.given {
        let advice = "A value was lost: keep one of the two in temp while they are swapped.";
        fault_at(
            Spot::First(&["["]),
            "broken swap",
            format!("Given {given}, randomizeTheContents left {left}. {advice}"),
        )
    } else if is(1..length, length) {
        fault_at(LOOP, "shuffle starts at 1", "The loop in randomizeTheContents starts at 1, and should start at 0.")
    } else if is(0..length - 1, length) {
        let note = "The loop in randomizeTheContents stops one item early. It should go on while indexA < nbrOfItems.";
        fault_at(LOOP, "shuffle stops early", note)
    } else if call.rands == 0 {
        fault("shuffle without rand", format!("randomizeTheContents never calls rand(). {RULE}"))
    } else if length != MAX_CIRCLES {
        let note = "randomizeTheContents works on 11 items, but must work on any number: use nbrOfItems.";
        fault_at(Spot::First(&["11", "MAX_CIRCLES"]), "shuffle of 11 only", note)
    } else if let Some((expression, place)) = program.odd_random_index() {
        let picks = format!("randomizeTheContents picks its other index with `{}`, at {place}", excerpt(expression));
        fault_at(Spot::Told(place), "shuffle range", format!("{picks}. The course asks for rand() % nbrOfItems."))
    } else {
        let did = format!("Given {given} after srand({}) on Linux, randomizeTheContents left {left}", call.seed);
        let should = format!("It should leave {}, with {length}", spaced(required));
        fault("other shuffle", format!("{did}, with {} calls of rand(). {should}. {RULE}", call.rands))
    }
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

pub(super) fn matching(tester: &mut Tester<'_>) -> Tried {
    try_alone(tester, Duty::Matching, &wheels(), |tester, call| {
        let is_solved = matching_sums(&std::array::from_fn(|circle| call.given[circle] as i32));
        if call.result == i64::from(is_solved) {
            return unchanged(Duty::Matching, call);
        }
        let sum =
            |line: usize| call.given[line] + call.given[MAX_CIRCLES - 1] + call.given[line + OPPOSITE_SIDE_FACTOR];
        let sums: Vec<i64> = (0..OPPOSITE_SIDE_FACTOR).map(sum).collect();
        let given = format!("Given {}, whose lines make {}, matchingSums", spaced(call.given), spaced(&sums));
        match call.result {
            0 => fault("solution rejected", format!("{given} returned false. It should return true.")),
            1 => {
                let note = format!("{given} returned true. It should return false.");
                let Some((place, advice)) = tester.program.lax_comparison() else {
                    return fault("lines skipped", note);
                };
                let note = located(&format!("{note} {advice}"), Some(&place));
                fault_at(Spot::Told(place), "lines skipped", note)
            }
            _ => fault("no result", format!("{given} returned nothing. It should return {is_solved}.")),
        }
    })
}

pub(super) fn display(tester: &mut Tester<'_>) -> Tried {
    // The calls' outputs would run together, so each has a run of its own.
    for wheel in [SOLUTIONS[0], SOLUTIONS[1]] {
        try_alone(tester, Duty::Display, &[(1, wheel.to_vec())], |tester, call| {
            let sample = tester.terms.sample.as_ref();
            let sound = Printed::of_run(sample, 1, &wheel);
            let mut whole = [sound.message.as_bytes(), call.output];
            if !sound.before.is_empty() {
                whole.reverse();
            }
            let differences = match compare(&whole.join(&b'\n'), &wheel, Extent::Spliced, sample).differences {
                _ if call.output.trim_ascii().is_empty() => Err("It printed nothing.".to_owned()),
                differences => differences,
            };
            let given = format!("Given {}, displayWheelContents did not print the course's layout.", spaced(&wheel));
            tester
                .meet_differences(Duty::Display, differences.or_else(|why| fault("layout", format!("{given} {why}")))?);
            unchanged(Duty::Display, call)
        })?;
    }
    Ok(())
}
