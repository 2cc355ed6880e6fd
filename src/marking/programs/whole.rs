//! The checks of the program as a whole: its constants, its `main`, and its run as handed in.

use super::check::{Spot, Stop, Tried, fault, fault_at};
use super::hooks::stand_in;
use super::scan::{CONSTANTS, Duty};
use super::trial::{Tester, TrialRun, located, spaced};
use super::{Check, CheckResult, End, Slip, extra, functions, plain, reading};
use crate::assignment::{CLibrary, MAX_CIRCLES, Rand, solve_the_wheel};
use crate::marking::outputs::{Cause, Report, Reproduction, Scheme, Submission, mark};
use crate::marking::outputs::{Compared, Extent, Printed, UNSET, Wheel, compare};

/// The kind of fault of a constant whose value is not the course's.
pub(super) const WRONG_CONSTANT: &str = "wrong constant";
/// The loop of `main` is where it asks whether the sums match.
const MAINS_LOOP: Spot = Spot::Only(&["matchingSums"]);
const SEEDING: Spot = Spot::Last(&["srand"]);
/// Seconds whose runs are short, and differ in their centres.
const CLOCKS: [u32; 3] = [1_800_000_019, 1_800_000_025, 1_800_000_030];
/// What the sound display prints, in `runtime.cpp`.
const DISPLAYED: &str = "@nw display\n";
/// The bytes of an output that are kept for a marker to read.
const MAX_SHOWN: usize = 2000;

pub(super) fn constants(tester: &mut Tester<'_>) -> Tried {
    let seen = tester.run("constants", CLOCKS[0], "")?;
    seen.ended("Before main starts, the program")?;
    for (name, value) in CONSTANTS {
        let (kind, note) = match seen.all(name).first() {
            Some(&&[found, _]) if found != value => {
                (WRONG_CONSTANT, format!("{name} is {found}, and should be {value}."))
            }
            Some(&&[_, 1]) => continue,
            Some(_) => ("not constant", format!("{name} is a variable. Declare it with const.")),
            None => (
                "constant missing",
                format!("There is no global constant {name}. Write const int {name} = {value}; above the functions."),
            ),
        };
        let program = tester.program;
        let first_function = || program.functions().next().map(|(file, function)| file.place(function.name.at));
        let place = reading::mentions(program, |word| word == name).into_iter().next().or_else(first_function);
        let note = located(&note, place.as_ref());
        return fault_at(place.map_or(Spot::Heading, Spot::Told), kind, note);
    }
    Ok(())
}

pub(super) fn main(tester: &mut Tester<'_>) -> Tried {
    let program = tester.program;
    for role in Duty::FUNCTIONS {
        if let Some((file, function)) = program.function(role).filter(|(_, own)| stand_in(role, own).is_none()) {
            let why = "has no parameter for the wheel, so we cannot try main with a sound one";
            return Err(Stop::Ours(format!("{}, at {}, {why}.", function.name.text, file.place(function.name.at))));
        }
    }
    let mut seeds = Vec::new();
    for clock in &CLOCKS[..2] {
        let seen = tester.run("main", *clock, "")?;
        tester.unused_rands = unused_rands(&seen);
        if seen.events.iter().all(|(what, _)| !["rand", "shuffle"].contains(&what.as_str()))
            && !reading::has_loop(program, "main")
            && marked(tester, &seen.output, *clock).is_solved == Some(true)
        {
            return fault(
                "fixed answer",
                "It prints an answer without searching for one. It must shuffle until the sums match.",
            );
        }
        let has_read = seen.times("input") > 0;
        match with_sound_functions(tester, &seen) {
            Err(Stop::Fault(_)) if has_read => return Err(tester.needs_input()),
            result => seeds.push(result?),
        }
        if has_read {
            let place = reading::first_read(program).or_else(|| program.start_of(Duty::Main));
            let note =
                located("It waits for input before it shows its result. The course asks for none.", place.as_ref());
            tester.notice(Slip::AsksInput, note, place);
        }
    }
    different(&seeds)
}

/// How often `rand()` is called between `srand` and the first shuffle.
fn unused_rands(seen: &TrialRun) -> usize {
    let names: Vec<&str> = seen.events.iter().map(|(what, _)| what.as_str()).collect();
    let Some(first_shuffle) = names.iter().position(|what| *what == "shuffle") else { return 0 };
    names[..first_shuffle].iter().skip_while(|what| **what != "srand").filter(|what| **what == "rand").count()
}

/// Did `main` do its part, and on which seed?
fn with_sound_functions(tester: &mut Tester<'_>, seen: &TrialRun) -> Tried<u32> {
    for role in Duty::FUNCTIONS {
        functions::required(tester, role)?;
    }
    looped(seen)?;
    let seed = seed(seen)?;
    let (attempts, wheel) = required(CLibrary::Glibc, seed, tester.unused_rands);
    let displayed = seen.all("display").pop().unwrap_or_default();
    if displayed != wheel {
        let shown = format!("With sound functions, main displayed {}", spaced(displayed));
        let advice = "Seed before the first shuffle, and leave rand() and the wheel to the functions.";
        return fault("another run", format!("{shown}, where its seed gives {}. {advice}", spaced(&wheel)));
    }
    let sample = tester.terms.sample.as_ref();
    let sound = Printed::of_run(sample, attempts, &wheel);
    // Any display before the last is extra output, which the run as handed in shows.
    let earlier = seen.times("display") - 1;
    let printed =
        String::from_utf8_lossy(&seen.output).replacen(DISPLAYED, "", earlier).replace(DISPLAYED, &sound.display());
    let words: Vec<&str> = sound.message.split(char::is_numeric).map(str::trim).collect();
    let longest = words.into_iter().max_by_key(|words| words.len()).unwrap_or_default();
    if let times @ 3.. = printed.matches(longest).count() {
        return fault_at(
            tester.program.printing(longest, "").map_or(Spot::Heading, Spot::Told),
            "message inside the loop",
            located(
                &format!("main prints its message {times} times. Print it once, after the loop."),
                tester.program.printing(longest, "").as_ref(),
            ),
        );
    }
    let compared = compare(printed.as_bytes(), &wheel, Extent::Spliced, sample);
    judge(tester, compared, attempts, ("message", "main's message is not the course's."))?;
    Ok(seed)
}

/// Judges the count, and then the words round it. `worse` has the kind and the opening of anything but a slip in those.
fn judge(tester: &mut Tester<'_>, compared: Compared, attempts: i64, worse: (&'static str, &str)) -> Tried {
    let said = |count: i64, advice: &str| format!("After {attempts} shuffles, main said {count} attempts. {advice}");
    let differences = compared.differences.or_else(|why| fault(worse.0, format!("{} {why}", worse.1)));
    match compared.attempts {
        Some(count) if count.unsigned_abs() > UNSET => {
            let note = "main's counter is not set, so it starts at whatever was in memory. Start it at 0.";
            let place = tester.program.counter();
            let note = located(note, place.as_ref());
            return fault_at(place.map_or(Spot::Heading, Spot::Told), "counter not set", note);
        }
        Some(count) if count.abs_diff(attempts) == 1 => {
            let note = said(count, "Start the counter at 0, and add 1 for each shuffle.");
            tester.meet(Slip::Counter, tester.program.counter().or_else(|| tester.program.start_of(Duty::Main)), &note);
        }
        Some(count) if count == attempts => {}
        Some(count) if count == 2 * attempts => {
            return fault_at(
                MAINS_LOOP,
                "counter raised twice",
                said(count, "The counter goes up twice in each round."),
            );
        }
        Some(0) => return fault_at(MAINS_LOOP, "counter never raised", said(0, "Add 1 to the counter in each round.")),
        Some(count) => {
            return fault("wrong count", said(count, "Print the counter, which goes up by 1 for each shuffle."));
        }
        None => return differences.and(fault(worse.0, format!("{} It has no count of attempts.", worse.1))),
    }
    tester.meet_differences(Duty::Main, differences?);
    Ok(())
}

/// The one seed that it took, where it read the clock first.
fn seed(seen: &TrialRun) -> Tried<u32> {
    let first = |what: &str| seen.events.iter().position(|event| event.0 == what);
    match seen.all("srand")[..] {
        [] => fault(
            "not seeded",
            "main never calls srand. Call srand(time(NULL)) once, at its start, so that each run differs.",
        ),
        [&[seed]] if first("clock").is_some_and(|read| Some(read) < first("srand")) => Ok(seed as u32),
        [_] => fault_at(
            SEEDING,
            "not seeded from the clock",
            "Its seed does not come from the time of day. Call srand(time(NULL)).",
        ),
        _ => fault_at(
            SEEDING,
            "seeded again",
            "It calls srand more than once, which makes the same swaps over again. Call it once, at the start of main.",
        ),
    }
}

fn different(seeds: &[u32]) -> Tried {
    if seeds.windows(2).any(|pair| pair[0] != pair[1]) {
        return Ok(());
    }
    fault_at(SEEDING, "not seeded from the clock", "Its seed is the same at any time. Call srand(time(NULL)).")
}

/// Did it call the sound functions as it should?
fn looped(seen: &TrialRun) -> Tried {
    let (shuffles, answers) = (seen.all("shuffle"), seen.all("matching"));
    let is_solved = answers.last().is_some_and(|answer| **answer == [1]);
    let last = |what: &str| seen.events.iter().rposition(|event| event.0 == what);
    let uncalled = |role: Duty| fault("function not called", format!("main never calls {}.", role.name()));
    if let Some(length) = shuffles.iter().find(|length| ***length != [MAX_CIRCLES as i64]) {
        return fault_at(
            Spot::Only(&["randomizeTheContents"]),
            "wrong length",
            format!("main tells randomizeTheContents that there are {} items. There are 11.", spaced(length)),
        );
    } else if seen.is_endless() && shuffles.is_empty() && answers.len() > 2 {
        return fault_at(
            MAINS_LOOP,
            "loop with no shuffle",
            "main's loop calls matchingSums for ever, and never shuffles. Look for a ; straight after while (…), or for missing braces.",
        );
    } else if seen.times("srand") > 1 {
        seed(seen)?;
    } else if seen.times("fill") > 1 {
        return fault_at(
            Spot::Last(&["fillTheWheel"]),
            "refill",
            "main fills the wheel more than once. Fill it before the loop, so that each shuffle works on what the last one left.",
        );
    }
    // With no fill, anything may follow, and none of it is the cause.
    if seen.times("fill") == 0 && !(answers.is_empty() && seen.end != End::Exited(0)) {
        return uncalled(Duty::Fill);
    }
    seen.ended("With sound functions, main")?;
    match () {
        () if answers.is_empty() => uncalled(Duty::Matching),
        () if shuffles.is_empty() => fault_at(
            MAINS_LOOP,
            "lost !",
            "main never shuffles, though matchingSums returned false. The loop must go on while (!matchingSums(…)): is the ! there?",
        ),
        () if shuffles.len() == 1 && !is_solved => fault_at(
            MAINS_LOOP,
            "if for while",
            "main shuffles once, and goes on though the wheel is not solved. It needs while, and not if.",
        ),
        () if !is_solved => fault_at(
            MAINS_LOOP,
            "loop ends early",
            format!("main stops after {} shuffles, before matchingSums has returned true.", shuffles.len()),
        ),
        () if seen.times("display") == 0 => uncalled(Duty::Display),
        () if last("display") < last("matching") => fault_at(
            Spot::Last(&["displayWheelContents"]),
            "display inside the loop",
            "main displays the wheel before its loop has ended, and not after. Display it once, after the loop.",
        ),
        () => Ok(()),
    }
}

/// The attempts and the wheel of the required program, after it has called `rand()` so often for nothing.
pub(super) fn required(library: CLibrary, seed: u32, unused_rands: usize) -> (i64, Wheel) {
    let mut generator = library.srand(seed);
    for _ in 0..unused_rands {
        generator.rand();
    }
    let mut wheel = [0; MAX_CIRCLES];
    let attempts = solve_the_wheel(&mut wheel, &mut generator);
    (attempts as i64, wheel.map(i64::from))
}

fn marked(tester: &Tester<'_>, output: &[u8], seed: u32) -> Report {
    let scheme = Scheme { seed: Some(seed), library: Some(CLibrary::Glibc), within: 0 };
    mark(&[Submission::read_as(output, None, tester.terms.sample.as_ref())], &scheme, |_, _| true)
        .and_then(|mut reports| reports.pop())
        .expect("nothing stops it")
}

pub(super) fn runs(tester: &mut Tester<'_>) -> Tried {
    let mut seeds = Vec::new();
    let mut around = Vec::new();
    for clock in CLOCKS {
        let mut seen = tester.run("runs", clock, "")?;
        keep_output(tester, &seen, clock);
        if tester.has_made(Slip::FillToTen) {
            // Whatever else is wrong shows only once the wheel has its 11.
            tester.meet(Slip::FillToTen, None, "");
            seen = tester.run("runs-filled", clock, "")?;
        }
        seen.ended("As handed in, the program")?;
        let seed = seed(&seen)?;
        let (attempts, wheel) = required(CLibrary::Glibc, seed, tester.unused_rands);
        let mut compared = compare(&seen.output, &wheel, Extent::Whole, tester.terms.sample.as_ref());
        let worse = "As handed in, it does not print the required run.";
        if let Err(why) = &compared.differences {
            return fault("another run", format!("{worse} {why}"));
        }
        around.push(std::mem::take(&mut compared.around));
        judge(tester, compared, attempts, ("another run", worse))?;
        if let Some(line) = seen.errors.lines().find(|line| !line.trim().is_empty()) {
            extra::notice(tester, None, line);
        }
        seeds.push(seed);
    }
    different(&seeds)?;
    extra::look_around(tester, &around);
    // A wheel with no 11 holds whatever was in memory, so its plain run is nobody's to foresee.
    if tester.has_made(Slip::FillToTen) { Ok(()) } else { plain::confirm(tester, seeds == CLOCKS) }
}

fn keep_output(tester: &mut Tester<'_>, seen: &TrialRun, clock: u32) {
    let seed = seed(seen).unwrap_or(clock);
    let (attempts, wheel) = required(CLibrary::Glibc, seed, tester.unused_rands);
    let shown = String::from_utf8_lossy(&seen.output[..seen.output.len().min(MAX_SHOWN)]);
    tester.printed =
        Some([shown.into_owned(), Printed::of_run(tester.terms.sample.as_ref(), attempts, &wheel).whole()]);
    tester.output = (seen.end == End::Exited(0)).then(|| marked(tester, &seen.output, seed));
}

/// Holds the checks against each other, so that each cause is told once, and none that another check rules out.
pub(super) fn reconcile(findings: &mut [CheckResult], output: Option<&mut Report>) {
    let Some((runs, others)) = findings.split_last_mut() else { return };
    for finding in
        others.iter_mut().filter(|finding| runs.is_sound() && matches!(finding.slip, Some("layout" | "message")))
    {
        let why = "As handed in it prints the required run, but main and displayWheelContents share that work in a way that we cannot try.";
        *finding = CheckResult::untried(finding.check, why);
    }
    let is_cause = |finding: &CheckResult| {
        finding.check != Check::Constants && finding.passed == Some(false) && !finding.is_sound()
    };
    if is_cause(runs) && others.iter().any(is_cause) {
        runs.echo();
    }
    for later in 1..others.len() {
        others[later].is_echo |= others[..later].iter().any(|earlier| earlier.note == others[later].note);
    }
    if let Some(output) = output {
        if runs.passed == Some(true) {
            // The replay of an output alone knows nothing of a first `rand()` that is thrown away.
            output.run = Reproduction::Matches;
            output.causes.clear();
        }
        let is_ruled_out = |cause: &Cause| match cause {
            Cause::Fill => others[Check::Fill as usize].passed == Some(true),
            Cause::LostValue => others[Check::Shuffle as usize].passed == Some(true),
            Cause::LinesSkipped => others[Check::Matching as usize].passed == Some(true),
            _ => false,
        };
        output.causes.retain(|cause| !is_ruled_out(cause));
    }
}
