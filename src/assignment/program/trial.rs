//! One run of a student's program, and what the harness reported of it.

use std::io;

use super::check::{Fault, Stop, Tried, fault};
use super::scan::Role;
use super::{Check, Finding, Place, Program, Slip, Slipped, Terms, reading};
use crate::assignment::Report;
use crate::assignment::mark::{Difference, UNSET};
use crate::encoding::printable;

/// What a [`Workshop`] needs beside a student's files, by name. `runtime.cpp` is linked with each program, and one of
/// the headers is included before each file: `streams.h` if it uses the streams, since that one is worth precompiling.
pub const SUPPORT: [(&str, &str); 3] = [
    ("prelude.h", include_str!("prelude.h")),
    ("streams.h", "#include \"prelude.h\"\n#include <iomanip>\n#include <iostream>\n"),
    ("runtime.cpp", include_str!("runtime.cpp")),
];

/// The required run prints a few lines.
const FLOOD_BYTES: usize = 64 << 10;

/// Builds and runs one student's program, with the address and bounds sanitizers. The library itself runs nothing.
pub trait Workshop {
    /// Compiles those of these files whose names end in `.cpp`, and links them with [`SUPPORT`].
    fn build(&mut self, files: &[(String, String)], has_streams: bool) -> io::Result<Ran>;

    /// Runs what was built last, with no input, and with this as the variable `NW_TRIAL`.
    fn run(&mut self, trial: &str) -> io::Result<Ran>;
}

/// What a compiler or a program did.
#[derive(Clone, Debug)]
pub struct Ran {
    /// How it ended.
    pub end: End,
    /// Its standard output.
    pub output: Vec<u8>,
    /// Its standard error.
    pub errors: Vec<u8>,
}

/// How a compiler or a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// With this code, which is 128 and more for a signal.
    Exited(i32),
    /// It was stopped at the limit of time.
    Time,
    /// The same for memory.
    Memory,
    /// The same for output.
    Output,
}

/// One program that is built, and what has been found in it so far.
pub(super) struct Tester<'a> {
    pub(super) program: &'a Program,
    pub(super) terms: &'a Terms,
    workshop: &'a mut dyn Workshop,
    /// It has waited out the whole time limit, which it may do only once.
    is_stuck: bool,
    /// The small slips that the present check has met.
    met: Vec<Slipped>,
    /// The first of each kind, from the checks that are done.
    pub(super) slips: Vec<Slipped>,
    pub(super) output: Option<Report>,
    pub(super) printed: Option<[String; 2]>,
}

/// A run, with the harness's reports taken out of its errors.
pub(super) struct Seen {
    pub(super) end: End,
    pub(super) output: Vec<u8>,
    /// Each is a word and some numbers.
    pub(super) events: Vec<(String, Vec<i64>)>,
    /// What a sanitizer found, as the end of a sentence.
    fault: Option<Fault>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(program: &'a Program, terms: &'a Terms, workshop: &'a mut dyn Workshop) -> Self {
        Self {
            program,
            terms,
            workshop,
            is_stuck: false,
            met: Vec::new(),
            slips: Vec::new(),
            output: None,
            printed: None,
        }
    }

    /// `given` is what that kind of trial takes, as `runtime.cpp` reads it.
    pub(super) fn run(&mut self, kind: &str, clock: u32, given: &str) -> Tried<Seen> {
        if self.is_stuck {
            return Err(Stop::Ours(
                "The program had to be stopped in an earlier check, so this was not tried.".to_owned(),
            ));
        }
        let ran = self.workshop.run(format!("{kind} {clock} {given}").trim_end())?;
        if ran.end == End::Time {
            // A loop is ended far sooner. So this one waited, or the machine was too busy to run it.
            self.is_stuck = true;
            return Err(Stop::Ours("It did not end in our time limit, though we saw no endless loop.".to_owned()));
        }
        let errors = String::from_utf8_lossy(&ran.errors);
        let mut events = Vec::new();
        for report in errors.lines().filter_map(|line| line.strip_prefix("@nw ")) {
            let mut words = report.split(' ');
            let what = words.next().unwrap_or_default().to_owned();
            events.push((what, words.filter_map(|word| word.parse().ok()).collect()));
        }
        let seen = Seen { end: ran.end, output: ran.output, events, fault: sanitized(&errors, self.program) };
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
    pub(super) fn meet(&mut self, slip: Slip, place: Option<Place>, note: &str) {
        if !self.met.iter().any(|met| met.slip == slip) {
            self.met.push(Slipped { slip, note: located(note, place.as_ref()), place });
        }
    }

    pub(super) fn meet_differences(&mut self, role: Role, differences: Vec<Difference>) {
        for Difference { is_spacing, note, lines } in differences {
            let place = lines.and_then(|lines| reading::printing(self.program, &lines)).or(self.program.start_of(role));
            self.meet(if is_spacing { Slip::Spacing } else { Slip::Wording }, place, &note);
        }
    }

    pub(super) fn has_made(&self, slip: Slip) -> bool {
        self.slips.iter().any(|made| made.slip == slip)
    }

    /// Ends the present check.
    pub(super) fn finding(&mut self, check: Check, result: Tried) -> io::Result<Finding> {
        let met = std::mem::take(&mut self.met);
        let is_known = |slipped: &Slipped| check == Check::Runs && self.has_made(slipped.slip);
        let news: Vec<&Slipped> = met.iter().filter(|slipped| !is_known(slipped)).collect();
        let finding = match (result, met.first()) {
            (Err(Stop::Workshop(error)), _) => return Err(error),
            (Err(Stop::Ours(why)), _) => Finding::untried(check, &why),
            (Err(Stop::Fault(fault)), _) => Finding::failed(check, self.placed(check, fault)),
            (Ok(()), None) => Finding::passed(check),
            (Ok(()), Some(first)) => {
                let notes: Vec<&str> = news.iter().map(|slipped| slipped.note.as_str()).collect();
                let note =
                    if news.is_empty() { "As handed in, it shows the same slip.".to_owned() } else { notes.join("\n") };
                let fault = Fault { kind: first.slip.name(), note, place: first.place.clone() };
                let due_to = met.iter().map(|slipped| slipped.slip).collect();
                Finding { due_to, is_echo: news.is_empty(), ..Finding::failed(check, fault) }
            }
        };
        for slipped in met {
            if !self.has_made(slipped.slip) {
                self.slips.push(slipped);
            }
        }
        Ok(finding)
    }

    /// A fault with no place of its own is where its function starts.
    fn placed(&self, check: Check, fault: Fault) -> Fault {
        if fault.place.is_some() {
            return fault;
        }
        let role = match check {
            Check::Fill => Role::Fill,
            Check::Shuffle => Role::Shuffle,
            Check::Matching => Role::Matching,
            Check::Display => Role::Display,
            _ => Role::Main,
        };
        let place = self.program.start_of(role).or_else(|| self.program.start_of(Role::Main));
        Fault { note: located(&fault.note, place.as_ref()), place, ..fault }
    }
}

/// A note with its place at the end of its first line, before any lines that it quotes.
pub(super) fn located(note: &str, place: Option<&Place>) -> String {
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

fn sanitized(errors: &str, program: &Program) -> Option<Fault> {
    let report = &errors[errors.find("runtime error: ").or_else(|| errors.find("AddressSanitizer"))?..];
    let first_line = report.lines().next().unwrap_or_default();
    let (kind, what) = if first_line.contains("without returning a value") {
        ("no return", "reached its end without a return")
    } else if first_line.contains("division by zero") {
        ("crash", "divided by zero")
    } else if first_line.contains("stack-overflow") {
        ("crash", "called itself until the stack was full")
    } else if first_line.contains("out of memory") || first_line.contains("allocation") {
        ("too much memory", "asked for too much memory")
    } else {
        ("past the end of an array", "touched memory that is not its own")
    };
    let Some((place, line)) = errors.split_whitespace().find_map(|word| program.mentioned(word)) else {
        return Some(Fault { kind, note: format!("{what}."), place: None });
    };
    let advice = if kind == "past the end of an array" {
        " Look for <= where < is meant, or a length that is too large."
    } else {
        ""
    };
    Some(Fault { kind, note: format!("{what}, at {place}: `{}`.{advice}", excerpt(line)), place: Some(place) })
}

impl Seen {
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
            (_, Some(Fault { kind, note, place })) => {
                Err(Stop::Fault(Fault { kind, note: format!("{subject} {note}"), place: place.clone() }))
            }
            (End::Exited(code), _) if code < 128 && !self.is_endless() => fault(
                "exit code",
                format!("{subject} ended the program with the code {code}, which means failure. It should be 0."),
            ),
            _ if self.is_endless() => fault(
                "endless loop",
                format!("{subject} did not end, and was stopped. Look for a loop whose condition stays true."),
            ),
            _ => fault("crash", format!("{subject} crashed.")),
        }
    }
}
