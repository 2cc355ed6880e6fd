//! Notes for the student, in the course's terms. They say where to look, and do not write the fix.

use super::layout::{Departure, OutputPart};
use super::origin::{MOST_ATTEMPTS, Origin};
use super::output::{NoWheel, Wheel};
use super::slips::{Defect, RunSlip, line_sum};
use super::{Judgement, Report, Reproduction, Scheme, Submission};
use crate::assignment::{CENTER_CIRCLE_INDEX, CLibrary, OPPOSITE_SIDE_FACTOR};
use crate::encoding::printable;

/// The most characters of a student's line that a note repeats.
const MAX_QUOTED: usize = 100;
/// The count in the course's own sample of the message.
const PLACEHOLDER: i64 = 1000;
const HOW_TO_CHECK: &str =
    "To check a run, have the program call srand(42) and mark it with that seed, or mark it as soon as it is saved.";

pub(super) fn notes(submission: &Submission, origin: Option<Origin>, scheme: &Scheme) -> Vec<String> {
    let wheel = match &submission.wheel {
        Ok(wheel) => wheel,
        Err(why) => return vec![unreadable(why)],
    };
    let mut notes = Vec::new();
    let defect = Defect::of(wheel);
    notes.extend(defect.as_ref().map(|defect| of_wheel(defect, wheel, submission.is_unshuffled())));
    notes.extend(of_counter(submission, origin, scheme));
    notes.extend(submission.departures.iter().map(of_format));
    match origin {
        Some(origin) => notes.extend(of_run(origin, defect.is_none(), scheme)),
        None if defect.is_none() && !submission.has_impossible_count() => notes.push(no_run(submission, scheme)),
        None => {}
    }
    notes
}

pub(super) fn quoted(line: &str) -> String {
    let shown: String = printable(&line.replace('\t', "→")).chars().take(MAX_QUOTED).collect();
    format!("\"{shown}{}\"", if line.chars().nth(MAX_QUOTED).is_some() { "…" } else { "" })
}

pub(super) fn unreadable(why: &NoWheel) -> String {
    match why {
        NoWheel::Empty => "This is empty: the program printed nothing, or was stopped first. If it hangs, look for srand inside the shuffle or the loop, a semicolon straight after while (…), a loop that never shuffles, or a wheel that cannot be solved because it does not hold 1 to 11.".to_owned(),
        NoWheel::Huge => {
            "This is over 4 MiB, and a run prints seven lines. Does a loop print on every attempt?".to_owned()
        }
        NoWheel::Binary => "This is not text. Hand in what the program prints, as a plain .txt file.".to_owned(),
        NoWheel::SourceCode => "This is C++ source. To compile it and mark the program itself, use number-wheel mark --run.".to_owned(),
        NoWheel::Markup(kind) => format!("This is {kind}, whose markup hides the output. Hand it in as plain text, as ./a.out > output.txt saves it."),
        NoWheel::CompilerError(first) => format!("These are a compiler's errors, so the program never ran. Mend the first one, {}, and hand in what the program then prints.", quoted(first)),
        NoWheel::NoValues(first) => format!("There are no outside values here. It starts {}.", quoted(first)),
        NoWheel::OutsideValues(count) => {
            let values = if *count == 1 { "value" } else { "values" };
            format!("{count} outside {values}, 10 expected. Look at the loop in displayWheelContents.")
        }
        NoWheel::NoCentre => {
            "There are 10 outside values, but no center circle. Look at displayWheelContents.".to_owned()
        }
    }
}

fn of_wheel(defect: &Defect, wheel: &Wheel, is_unshuffled: bool) -> String {
    let holds = |index: usize| format!("index {index} holds {}", wheel[index]);
    match defect {
        Defect::NoEleven(index) => format!(
            "11 is missing, and {}. The wheel was probably filled without it: look at the first and the last value that fillTheWheel stores.",
            holds(*index)
        ),
        Defect::Lost { missing, intruders } => {
            let missing: Vec<String> = missing.iter().map(i64::to_string).collect();
            let mut held: Vec<String> = intruders.iter().take(3).map(|&index| holds(index)).collect();
            held.extend((intruders.len() > 3).then(|| "and so on".to_owned()));
            let place = match intruders[..] {
                [CENTER_CIRCLE_INDEX] if wheel[..CENTER_CIRCLE_INDEX].contains(&wheel[CENTER_CIRCLE_INDEX]) => {
                    "displayWheelContents prints the wrong index as the center, or the swap in randomizeTheContents loses a value"
                }
                _ => {
                    "the swap in randomizeTheContents loses a value, or an index there or in fillTheWheel goes past the end"
                }
            };
            format!("The wheel lacks {}; {}. Probably {place}.", missing.join(", "), held.join(", "))
        }
        Defect::LineIsOff(_) if is_unshuffled => {
            "The wheel was never shuffled. Look at what matchingSums returns, and at the loop in main that asks it."
                .to_owned()
        }
        Defect::LineIsOff(line) => {
            let makes = |line: usize| {
                format!("indexes {line}, 10 and {} make {}", line + OPPOSITE_SIDE_FACTOR, line_sum(wheel, line))
            };
            format!(
                "The sums differ: {}, but {}. Probably matchingSums does not compare all five lines: look at where its loop starts, stops and returns.",
                makes(0),
                makes(*line)
            )
        }
    }
}

fn of_counter(submission: &Submission, origin: Option<Origin>, scheme: &Scheme) -> Option<String> {
    let printed = submission.attempts?;
    let look = "Look at where main starts the counter, and where it adds to it.";
    if submission.has_impossible_count() {
        Some(format!("It says {printed} attempts, but this wheel takes at least one shuffle. {look}"))
    } else if let Some(origin) = origin.filter(|origin| origin.is_miscounted) {
        let is = if scheme.seed.is_some() { "is" } else { "is very probably" };
        Some(format!(
            "The counter {is} off: {} ends on this wheel after {} attempts, not {printed}. {look}",
            run_of(origin),
            origin.hit.attempts
        ))
    } else {
        (printed > MOST_ATTEMPTS).then(|| {
            format!("{printed} attempts is far more than a correct run takes. Does the counter start at 0, and is srand called only once?")
        })
    }
}

fn run_of(origin: Origin) -> String {
    let system = match origin.hit.library {
        CLibrary::Glibc => "Linux",
        CLibrary::Msvc => "Windows",
        CLibrary::Macos => "macOS",
    };
    format!("seed {} on {system}", origin.hit.seed)
}

fn of_run(origin: Origin, is_solved: bool, scheme: &Scheme) -> Vec<String> {
    let (run, mut notes) = (run_of(origin), Vec::new());
    if origin.is_unseeded {
        let seed = scheme.seed.map_or("the clock".to_owned(), |seed| seed.to_string());
        notes.push(format!("This is the run of {run}, which is what rand() gives when srand has not been called. Look at whether main seeds it from {seed} before the first shuffle."));
    }
    if let Some(slip) = origin.slip {
        let (what, look) = match slip {
            RunSlip::StartsLate => ("the shuffle leaves out index 0", "where the loop in randomizeTheContents starts"),
            RunSlip::StopsEarly => {
                ("the shuffle stops before index 10", "where the loop in randomizeTheContents stops")
            }
            RunSlip::SmallRange => {
                ("the random index is never 10", "the range of the random index in randomizeTheContents")
            }
            RunSlip::TenItems => {
                ("only ten items are shuffled", "the number of items that main gives to randomizeTheContents")
            }
            RunSlip::Refills => ("each shuffle starts from a fresh wheel", "where main calls fillTheWheel"),
        };
        notes.push(format!(
            "Very probably {what}: with that slip, {run} prints just this wheel and count. Look at {look}."
        ));
    }
    if notes.is_empty() && is_solved && !origin.is_miscounted {
        notes.push(format!("This is just the run that the required program makes with {run}."));
    }
    notes
}

fn no_run(submission: &Submission, scheme: &Scheme) -> String {
    match scheme.seed {
        Some(seed) => format!(
            "The required program prints another run for seed {seed}, and no known slip gives this one. Look at srand in main, and at each call of rand(). But only the rand() of glibc, Windows and macOS is known here: a sound program on another C library, such as musl, prints another run too."
        ),
        None if submission.attempts.is_none() => "With no count of attempts, the run cannot be checked.".to_owned(),
        None if submission.written.is_none() => format!(
            "This output does not say when it was saved, so its count and its shuffle are not checked. Many zips leave out the time zone: unpack such a zip, and mark its files. {HOW_TO_CHECK}"
        ),
        None => {
            let is_placeholder = submission.attempts == Some(PLACEHOLDER);
            let doubt = if is_placeholder {
                " 1000 is the course's placeholder, so see that main prints its counter."
            } else {
                ""
            };
            format!(
                "No seed near this output's time gives it, so its count and its shuffle are not checked.{doubt} {HOW_TO_CHECK}"
            )
        }
    }
}

pub(super) fn of_format(departure: &Departure) -> String {
    match departure {
        Departure::Line { section, expected, found } => {
            let (what, function) = match section {
                OutputPart::Attempts => ("The line with the attempts", "main"),
                OutputPart::Heading => ("The heading of the outside circles", "displayWheelContents"),
                OutputPart::Outside => ("The row of outside circles", "displayWheelContents"),
                OutputPart::Centre => ("The line with the center circle", "displayWheelContents"),
            };
            let (is, found) =
                found.as_deref().map_or(("is missing", "nothing".to_owned()), |found| ("differs", quoted(found)));
            format!("{what} {is}. Look at {function}.\nexpected: {}\nfound:    {found}", quoted(expected))
        }
        Departure::Order => "The lines are right, but stand in another order than the course's.".to_owned(),
        Departure::Repeated(times) => format!(
            "The line with the attempts is printed {times} times, and not once. Look at whether main prints it inside the loop."
        ),
        Departure::Blanks { before, expected, found, .. } => {
            let lines = if *found == 1 { "line stands" } else { "lines stand" };
            format!("{found} blank {lines} before {}, where the sample has {expected}.", quoted(before))
        }
        Departure::Extra(line) => {
            format!("This line stands among the course's, and is not one of them: {}.", quoted(line))
        }
    }
}

impl Report {
    /// Nothing wrong was found, but no seed was either, so the run may be made up.
    pub(crate) fn is_unchecked(&self) -> bool {
        self.verdict == Judgement::Right && self.run == Reproduction::Unknown
    }

    /// The verdict in a word or three.
    pub(crate) fn headline(&self) -> &'static str {
        match self.verdict {
            Judgement::Right if self.is_unchecked() => "Right, run not checked",
            Judgement::Right => "Right",
            Judgement::Wrong => "Wrong",
            Judgement::Unreadable => "Unreadable",
        }
    }

    /// How many of a class's outputs have each verdict.
    pub(crate) fn tally(reports: &[Self]) -> String {
        let with = |verdict| reports.iter().filter(|report| report.verdict == verdict).count();
        let [right, wrong, unreadable] = [Judgement::Right, Judgement::Wrong, Judgement::Unreadable].map(with);
        let (unchecked, advice) = match reports.iter().filter(|report| report.is_unchecked()).count() {
            0 => Default::default(),
            count => (format!(" ({count} with the run not checked)"), format!(" {HOW_TO_CHECK}")),
        };
        format!("{right} right{unchecked}, {wrong} wrong, {unreadable} unreadable.{advice}")
    }

    /// What follows the verdict, before the notes. It is empty if the output is unreadable.
    pub(crate) fn summary(&self) -> &'static str {
        match (self.verdict, self.is_solved) {
            (Judgement::Right, _) if self.is_unchecked() => "The wheel is solved, and the layout is the course's.",
            (Judgement::Right, _) => "The wheel is solved, and the output is as the course asks.",
            (Judgement::Wrong, Some(true)) => "The wheel is solved, but:",
            (Judgement::Wrong, _) => "The wheel is not solved.",
            (Judgement::Unreadable, _) => "",
        }
    }
}
