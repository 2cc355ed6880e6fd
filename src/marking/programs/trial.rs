//! One run of a student's program, and what the harness reported of it.

use std::hash::{BuildHasher, RandomState};
use std::io;

use super::check::{Failing, LOOP, Spot, Stop, Tried, fault, fault_at};
use super::scan::Duty;
use super::{
    Check, CheckResult, CourseTerms, End, Program, Slip, Slipped, SourceLine, Workshop, extra, reading, sanitizer,
};
use crate::encoding::printable;
use crate::marking::outputs::Report;
use crate::marking::outputs::{Difference, DifferenceKind, UNSET};

/// Each of the harness's reports starts with this, and then a key that the student's code cannot know.
const REPORT: &str = "@nw";
/// The required run prints a few lines.
const FLOOD_BYTES: usize = 64 << 10;

/// One program that is built, and what has been found in it so far.
pub(super) struct Tester<'a> {
    pub(super) program: &'a Program,
    pub(super) terms: &'a CourseTerms,
    pub(super) workshop: &'a mut dyn Workshop,
    /// How often `main` calls `rand()` between seeding and shuffling, as some are taught to.
    pub(super) unused_rands: usize,
    /// Why no result can be trusted, if none can.
    pub(super) suspicion: Option<String>,
    /// The program has waited out the whole time limit, which it may do only once.
    is_stuck: bool,
    /// The small slips that the present check has met.
    met: Vec<Slipped>,
    /// The first of each kind, from the checks that are done.
    pub(super) slips: Vec<Slipped>,
    pub(super) output: Option<Report>,
    pub(super) printed: Option<[String; 2]>,
}

/// A run, with the harness's reports taken out of its errors.
pub(super) struct TrialRun {
    pub(super) end: End,
    pub(super) output: Vec<u8>,
    /// What the student's own code wrote to standard error, or a sanitizer did.
    pub(super) errors: String,
    /// Each is a word and some numbers.
    pub(super) events: Vec<(String, Vec<i64>)>,
    /// What a sanitizer found, as the end of a sentence.
    fault: Option<Failing>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(program: &'a Program, terms: &'a CourseTerms, workshop: &'a mut dyn Workshop) -> Self {
        Self {
            program,
            terms,
            workshop,
            unused_rands: 0,
            suspicion: None,
            is_stuck: false,
            met: Vec::new(),
            slips: Vec::new(),
            output: None,
            printed: None,
        }
    }

    /// `given` is what that kind of trial takes, as `runtime.cpp` reads it.
    pub(super) fn run(&mut self, kind: &str, clock: u32, given: &str) -> Tried<TrialRun> {
        if self.is_stuck {
            return Err(Stop::Ours(
                "The program had to be stopped in an earlier check, so this was not tried.".to_owned(),
            ));
        }
        let key = format!("{:06x}", RandomState::new().hash_one(kind) >> 40);
        let ran = self.workshop.run(format!("{key} {kind} {clock} {given}").trim_end())?;
        if ran.end == End::Time {
            // A loop is ended far sooner. So this one waited, or the machine was too busy to run it.
            self.is_stuck = true;
            return Err(Stop::Ours("It did not end in our time limit, though we saw no endless loop.".to_owned()));
        }
        let written = String::from_utf8_lossy(&ran.errors);
        let opening = format!("{REPORT}{key} ");
        let mut pieces = written.split(&opening);
        let mut errors = pieces.next().unwrap_or_default().to_owned();
        let mut events = Vec::new();
        // The last piece may have been cut short at the limit of output.
        for (report, rest) in pieces.filter_map(|piece| piece.split_once('\n')) {
            let mut words = report.split(' ');
            let what = words.next().unwrap_or_default().to_owned();
            events.push((what, words.filter_map(|word| word.parse().ok()).collect()));
            errors += rest;
        }
        let fault = sanitizer::fault(&errors, self.program, kind == "main" || kind.starts_with("runs"));
        let seen = TrialRun { end: ran.end, output: ran.output, errors, events, fault };
        if seen.times("trespass") > 0 {
            return Err(Stop::Suspect("It calls the marker's own functions, which no other build has.".to_owned()));
        } else if seen.errors.contains(REPORT) && seen.end != End::Output {
            return Err(Stop::Suspect("It prints reports that imitate those of the marker's own hooks.".to_owned()));
        }
        // One that is stopped for printing too much cannot report that it has read. It may be asking again and again.
        let may_have_read = seen.output.len() > FLOOD_BYTES && reading::first_read(self.program).is_some();
        if seen.is_endless() && (seen.times("input") > 0 || may_have_read) {
            return Err(self.needs_input());
        }
        Ok(seen)
    }

    pub(super) fn needs_input(&self) -> Stop {
        let place = reading::first_read(self.program).map(|place| format!(", at {place}")).unwrap_or_default();
        Stop::Ours(format!("It reads input{place}, and does not work with none, which is all that we can give it."))
    }

    /// Notes a slip that fails the present check, which then goes on.
    pub(super) fn meet(&mut self, slip: Slip, place: Option<SourceLine>, note: &str) {
        if !self.met.iter().any(|met| met.slip == slip) {
            self.met.push(Slipped { slip, note: located(note, place.as_ref()), place });
        }
    }

    /// Notes a slip that fails no check.
    pub(super) fn notice(&mut self, slip: Slip, note: String, place: Option<SourceLine>) {
        if !self.has_made(slip) {
            self.slips.push(Slipped { slip, place, note });
        }
    }

    pub(super) fn meet_differences(&mut self, role: Duty, differences: Vec<Difference>) {
        for Difference { kind, note, lines } in differences {
            let by_its_words = lines.as_ref().and_then(|[found, expected]| self.program.printing(found, expected));
            let is_row = lines.as_ref().is_none_or(|[_, expected]| !expected.contains(char::is_alphabetic));
            let spot = if is_row && role == Duty::Display { Spot::First(&["["]) } else { Spot::Heading };
            let place = by_its_words.or_else(|| self.program.find(role, &spot));
            match (kind, lines) {
                (DifferenceKind::Extra, Some([line, _])) => extra::notice(self, None, &line),
                (DifferenceKind::Spacing, _) => self.meet(Slip::Spacing, place, &note),
                _ => self.meet(Slip::Wording, place, &note),
            }
        }
    }

    /// Did a check that is done find this slip?
    pub(super) fn has_made(&self, slip: Slip) -> bool {
        self.slips.iter().any(|made| made.slip == slip)
    }

    /// Did any check find this slip, the present one included?
    pub(super) fn has_met(&self, slip: Slip) -> bool {
        self.has_made(slip) || self.met.iter().any(|met| met.slip == slip)
    }

    /// Ends the present check.
    pub(super) fn finding(&mut self, check: Check, result: Tried) -> io::Result<CheckResult> {
        let met = std::mem::take(&mut self.met);
        let is_known = |slipped: &Slipped| check == Check::Runs && self.has_made(slipped.slip);
        let news: Vec<&Slipped> = met.iter().filter(|slipped| !is_known(slipped)).collect();
        let finding = match (result, met.first()) {
            (Err(Stop::Workshop(error)), _) => return Err(error),
            (Err(Stop::Ours(why)), _) => CheckResult::untried(check, &why),
            (Err(Stop::Suspect(why)), _) => {
                let finding = CheckResult::untried(check, &why);
                self.suspicion.get_or_insert(why);
                finding
            }
            (Err(Stop::Fault(fault)), _) => CheckResult::failed(check, self.placed(check, fault)),
            (Ok(()), None) => CheckResult::passed(check),
            (Ok(()), Some(first)) => {
                let notes: Vec<&str> = news.iter().map(|slipped| slipped.note.as_str()).collect();
                let note =
                    if news.is_empty() { "As handed in, it shows the same slip.".to_owned() } else { notes.join("\n") };
                let fault = Failing {
                    kind: first.slip.name(),
                    note,
                    spot: first.place.clone().map_or(Spot::Heading, Spot::Told),
                };
                let due_to = met.iter().map(|slipped| slipped.slip).collect();
                CheckResult { due_to, is_echo: news.is_empty(), ..CheckResult::failed(check, fault) }
            }
        };
        for slipped in met {
            if !self.has_made(slipped.slip) {
                self.slips.push(slipped);
            }
        }
        Ok(finding)
    }

    /// A fault whose note names its place.
    fn placed(&self, check: Check, fault: Failing) -> Failing {
        if matches!(fault.spot, Spot::Told(_)) {
            return fault;
        }
        let role = match check {
            Check::Fill => Duty::Fill,
            Check::Shuffle => Duty::Shuffle,
            Check::Matching => Duty::Matching,
            Check::Display => Duty::Display,
            _ => Duty::Main,
        };
        let place = self.program.find(role, &fault.spot).or_else(|| self.program.start_of(Duty::Main));
        Failing { note: located(&fault.note, place.as_ref()), spot: place.map_or(Spot::Heading, Spot::Told), ..fault }
    }
}

/// A note with its place at the end of its first line, before any lines that it quotes.
pub(super) fn located(note: &str, place: Option<&SourceLine>) -> String {
    let Some(place) = place else { return note.to_owned() };
    let (sentences, quoted) = note.split_at(note.find('\n').unwrap_or(note.len()));
    format!("{sentences} See {place}.{quoted}")
}

pub(super) fn spaced(values: &[i64]) -> String {
    let shown = |value: &i64| if value.unsigned_abs() > UNSET { "(unset)".to_owned() } else { value.to_string() };
    values.iter().map(shown).collect::<Vec<_>>().join(" ")
}

/// A student's or a compiler's text, fit for a note.
pub(super) fn excerpt(text: &str) -> String {
    printable(&text.chars().take(200).collect::<String>())
}

impl TrialRun {
    pub(super) fn all(&self, what: &str) -> Vec<&[i64]> {
        self.events.iter().filter(|event| event.0 == what).map(|event| &event.1[..]).collect()
    }

    pub(super) fn times(&self, what: &str) -> usize {
        self.all(what).len()
    }

    pub(super) fn is_endless(&self) -> bool {
        self.end == End::Output || self.times("endless") > 0
    }

    /// Fails unless it ended well. `subject` starts the sentence, as in "Given 1 2 3, it".
    pub(super) fn ended(&self, subject: &str) -> Tried {
        match (self.end, &self.fault) {
            (End::Exited(0), _) => Ok(()),
            (End::Memory, _) => fault("too much memory", format!("{subject} took too much memory, and was stopped.")),
            (_, Some(Failing { kind, note, spot })) => fault_at(spot.clone(), kind, format!("{subject} {note}")),
            (End::Exited(code), _) if code < 128 && !self.is_endless() => fault_at(
                Spot::Only(&["return", "exit"]),
                "exit code",
                format!("{subject} ended the program with the code {code}, which means failure. It should be 0."),
            ),
            _ if self.is_endless() => fault_at(
                LOOP,
                "endless loop",
                format!("{subject} did not end, and was stopped. Look for a loop whose condition stays true."),
            ),
            _ => fault("crash", format!("{subject} crashed.")),
        }
    }
}
