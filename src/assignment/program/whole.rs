//! The checks of the program as a whole: its build, its constants, its `main`, and its run as handed in.

use std::io;

use super::check::{Slip, slip};
use super::scan::{CONSTANTS, Role};
use super::source::Program;
use super::trial::{End, Ran, Seen, Tester, Told, excerpt, spaced};
use crate::assignment::{
    CLibrary, Formatting, Judgement, MAX_CIRCLES, Report, Scheme, Submission, mark, solve_the_wheel,
};

/// Seconds whose runs are short, and differ in their centres.
const CLOCKS: [u32; 3] = [1_800_000_019, 1_800_000_025, 1_800_000_030];
/// A variable that is not set holds a pattern that is at least this far from 0.
const GARBAGE: u64 = 1_000_000;

pub(super) fn unbuilt(program: &Program, ran: &Ran) -> Slip {
    let errors = String::from_utf8_lossy(&ran.errors);
    let is_error =
        |line: &&str| ["error: ", "undefined reference", "multiple definition"].iter().any(|sign| line.contains(sign));
    let first = errors.lines().find(is_error).unwrap_or_default();
    let (mention, message) = first.split_once(": ").unwrap_or_default();
    let message = excerpt(message.split_once("error: ").map_or(message, |(_, rest)| rest));
    let note = match program.place(mention) {
        _ if !matches!(ran.end, End::Exited(_)) && first.is_empty() => {
            "The compiler was stopped, since it took too much time or memory.".to_owned()
        }
        _ if program.mains() > 1 && first.contains("multiple definition") => {
            "There are several programs here, each with a main. Hand in just one.".to_owned()
        }
        Some((place, line)) => {
            format!("It does not build. The first error is at {place}: {message}\n{}", excerpt(line))
        }
        None if first.contains("undefined reference") => {
            format!("It does not build: {}", excerpt(&first[first.find("undefined").unwrap_or(0)..]))
        }
        None => format!("It does not build: {message}"),
    };
    let is_swallowed = |line: &str| {
        line.split_once("//").is_some_and(|(_, comment)| {
            line.contains("matchingSums") && comment.contains("return") && comment.contains('}')
        })
    };
    match program.lines().find(|(_, _, line)| is_swallowed(line)) {
        Some((file, number, _)) => Slip {
            kind: "matchingSums pasted as one line",
            note: format!(
                "matchingSums was pasted as one line, line {number} of {file}, so its first // makes a comment of all the rest. Break it into lines. {note}"
            ),
        },
        None => Slip { kind: "does not build", note },
    }
}

pub(super) fn constants(tester: &Tester<'_>) -> Told {
    let seen = tester.first.as_ref()?;
    Some(CONSTANTS.into_iter().try_for_each(|(name, value)| match seen.all(name).first() {
        Some(&&[found, _]) if found != value => {
            slip("wrong constant", format!("{name} is {found}, and should be {value}."))
        }
        Some(&&[_, 1]) => Ok(()),
        Some(_) => slip("not constant", format!("{name} is a variable. Declare it with const.")),
        None => slip(
            "constant missing",
            format!("There is no global constant {name}. Write const int {name} = {value}; above the functions."),
        ),
    }))
}

/// The one seed that it took, where it read the clock first.
fn seed(seen: &Seen) -> Result<u32, Slip> {
    let first = |what: &str| seen.events.iter().position(|event| event.0 == what);
    match seen.all("srand")[..] {
        [] => slip(
            "not seeded",
            "It never calls srand, so every run is the same. Call srand(time(NULL)) once, at the start of main.",
        ),
        [&[seed]] if first("clock").is_some_and(|read| Some(read) < first("srand")) => Ok(seed as u32),
        [_] => {
            slip("not seeded from the clock", "Its seed does not come from the time of day. Call srand(time(NULL)).")
        }
        _ => slip(
            "seeded again",
            "It calls srand more than once, which makes the same swaps over again. Call it once, at the start of main.",
        ),
    }
}

fn different(seeds: &[u32]) -> Result<(), Slip> {
    if seeds.windows(2).any(|pair| pair[0] != pair[1]) {
        return Ok(());
    }
    slip("not seeded from the clock", "Its seed is the same at any time. Call srand(time(NULL)).")
}

fn required(seed: u32) -> (i64, Vec<i64>) {
    let mut wheel = [0; MAX_CIRCLES];
    let attempts = solve_the_wheel(&mut wheel, &mut CLibrary::Glibc.srand(seed));
    (attempts as i64, wheel.map(i64::from).to_vec())
}

fn marked(output: &[u8], seed: Option<u32>) -> Report {
    let scheme = Scheme { seed, library: Some(CLibrary::Glibc), within: 0 };
    mark(&[Submission::read(output, None)], &scheme, |_, _| true)
        .and_then(|mut reports| reports.pop())
        .expect("nothing stops it")
}

pub(super) fn main(tester: &mut Tester<'_>) -> io::Result<Told> {
    if let Some(role) = Role::FUNCTIONS.into_iter().find(|&role| tester.program.name_for(role).is_none()) {
        return Ok(Some(slip(
            "function not called",
            format!("main must call {}, and there is no such function.", role.name()),
        )));
    }
    let mut seeds = Vec::new();
    for clock in &CLOCKS[..2] {
        let Some(seen) = tester.run("main", *clock, &[])? else { return Ok(None) };
        match looped(&seen).and_then(|()| printed(&seen)) {
            Ok(seed) => seeds.push(seed),
            Err(slip) => return Ok(Some(Err(slip))),
        }
    }
    Ok(Some(different(&seeds)))
}

/// Did it call the sound functions as it should?
fn looped(seen: &Seen) -> Result<(), Slip> {
    let (shuffles, answers) = (seen.all("shuffle"), seen.all("matching"));
    let is_solved = answers.last().is_some_and(|answer| **answer == [1]);
    let uncalled = |role: Role| slip("function not called", format!("main never calls {}.", role.name()));
    if let Some(length) = shuffles.iter().find(|length| ***length != [MAX_CIRCLES as i64]) {
        return slip(
            "wrong length",
            format!("main tells randomizeTheContents that there are {} items. There are 11.", spaced(length)),
        );
    } else if seen.is_endless() && shuffles.is_empty() && answers.len() > 2 {
        return slip(
            "loop with no shuffle",
            "main's loop calls matchingSums for ever, and never shuffles. Look for a ; straight after while (…), or for missing braces.",
        );
    } else if seen.times("srand") > 1 {
        seed(seen)?;
    } else if seen.times("fill") > 1 {
        return slip(
            "refill",
            "main fills the wheel more than once. Fill it before the loop, so that each shuffle works on what the last one left.",
        );
    }
    seen.ended("With sound functions, main")?;
    match () {
        () if seen.times("fill") == 0 => uncalled(Role::Fill),
        () if answers.is_empty() => uncalled(Role::Matching),
        () if shuffles.is_empty() => slip(
            "lost !",
            "main never shuffles, though matchingSums returned false. The loop must go on while (!matchingSums(…)): is the ! there?",
        ),
        () if shuffles.len() == 1 && !is_solved => slip(
            "if for while",
            "main shuffles once, and goes on though the wheel is not solved. It needs while, and not if.",
        ),
        () if !is_solved => slip(
            "loop ends early",
            format!("main stops after {} shuffles, before matchingSums has returned true.", shuffles.len()),
        ),
        () if seen.times("display") == 0 => uncalled(Role::Display),
        () if seen.times("display") > 1 => slip(
            "display inside the loop",
            format!("main displays the wheel {} times. Display it once, after the loop.", seen.times("display")),
        ),
        () => Ok(()),
    }
}

/// Did it show the required run, and which?
fn printed(seen: &Seen) -> Result<u32, Slip> {
    let seed = seed(seen)?;
    let ((attempts, wheel), report) = (required(seed), marked(&seen.output, None));
    let after = format!("With sound functions and srand({seed}) on Linux, main");
    let messages = String::from_utf8_lossy(&seen.output).matches("unsuccessful attempts").count();
    if seen.all("display") != [&wheel] {
        let (shown, wheel) = (spaced(seen.all("display")[0]), spaced(&wheel));
        let advice = "Seed before the first shuffle, and leave rand() and the wheel to the functions.";
        return slip("another run", format!("{after} displayed {shown}. It should display {wheel}. {advice}"));
    } else if messages > 2 {
        return slip(
            "message inside the loop",
            format!("main prints its message {messages} times. Print it once, after the loop."),
        );
    }
    let (kind, advice) = match report.attempts {
        Some(said) if said == attempts && report.format != Formatting::Differs => return Ok(seed),
        Some(said) if said.unsigned_abs() > GARBAGE => {
            return slip(
                "counter not set",
                "main's counter is not set, so it starts at whatever was in memory. Start it at 0.",
            );
        }
        Some(said) if said == 2 * attempts => ("counter raised twice", "The counter goes up twice in each round."),
        Some(0) => ("counter never raised", "Add 1 to the counter in each round."),
        Some(said) if said.abs_diff(attempts) == 1 => {
            ("counter out by one", "Start the counter at 0, and add 1 for each shuffle.")
        }
        Some(said) if said != attempts => ("wrong count", "Print the counter, which goes up by 1 for each shuffle."),
        _ => return slip("message", format!("main's message is not the course's. {}", notes(&report))),
    };
    slip(
        kind,
        format!("{after} said {} attempts. It should say {attempts}. {advice}", report.attempts.unwrap_or_default()),
    )
}

fn notes(report: &Report) -> String {
    report.notes.first().map(|note| note.lines().map(excerpt).collect::<Vec<_>>().join("\n")).unwrap_or_default()
}

/// The check, and the mark of the last output.
pub(super) fn runs(tester: &mut Tester<'_>) -> io::Result<(Told, Option<Report>)> {
    let (mut seeds, mut output) = (Vec::new(), None);
    for clock in CLOCKS {
        let Some(seen) = tester.run("runs", clock, &[])? else { return Ok((None, output)) };
        if let Err(slip) = seen.ended("As handed in, the program") {
            return Ok((Some(Err(slip)), None));
        }
        let seed = seed(&seen);
        let report = output.insert(marked(&seen.output, Some(*seed.as_ref().unwrap_or(&clock))));
        let result = seed.and_then(|seed| {
            if report.verdict == Judgement::Right {
                return Ok(seed);
            }
            let (attempts, wheel) = required(seed);
            let should =
                format!("after srand({seed}) on Linux, it should find {} in {attempts} attempts", spaced(&wheel));
            slip(
                "another run",
                format!("As handed in, it does not print the required run: {should}. {}", notes(report)),
            )
        });
        match result {
            Ok(seed) => seeds.push(seed),
            Err(slip) => return Ok((Some(Err(slip)), output)),
        }
    }
    Ok((Some(different(&seeds)), output))
}
