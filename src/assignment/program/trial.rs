//! One run of a student's program, and what the harness reported of it.

use std::io;

use super::check::{Slip, slip};
use super::source::Program;
use crate::encoding::printable;

/// What a [`Workshop`] needs beside a student's files, by name. `runtime.cpp` is linked with each program, and one of
/// the headers is included before each file: `streams.h` if it uses the streams, since that one is worth precompiling.
pub const SUPPORT: [(&str, &str); 3] = [
    ("prelude.h", include_str!("prelude.h")),
    ("streams.h", "#include \"prelude.h\"\n#include <iomanip>\n#include <iostream>\n"),
    ("runtime.cpp", include_str!("runtime.cpp")),
];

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

/// A check's result, unless it was not tried.
pub(super) type Told = Option<Result<(), Slip>>;

pub(super) struct Tester<'a> {
    pub(super) program: &'a Program,
    workshop: &'a mut dyn Workshop,
    /// It has waited out the whole time limit, which it may do only once.
    is_stuck: bool,
    /// The first run, in which the constants were reported.
    pub(super) first: Option<Seen>,
}

/// A run, with the harness's reports taken out of its errors.
#[derive(Clone)]
pub(super) struct Seen {
    pub(super) end: End,
    pub(super) output: Vec<u8>,
    /// Each is a word and some numbers.
    pub(super) events: Vec<(String, Vec<i64>)>,
    /// What a sanitizer found, and where.
    fault: Option<(&'static str, String)>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(program: &'a Program, workshop: &'a mut dyn Workshop) -> Self {
        Self { program, workshop, is_stuck: false, first: None }
    }

    /// `tables` are each a seed and the values to call a function with.
    pub(super) fn run(&mut self, kind: &str, clock: u32, tables: &[(u32, Vec<i64>)]) -> io::Result<Option<Seen>> {
        if self.is_stuck {
            return Ok(None);
        }
        let mut trial = format!("{kind} {clock}");
        for (seed, table) in tables {
            trial += &format!(" {seed} {} {}", table.len(), spaced(table));
        }
        let ran = self.workshop.run(&trial)?;
        self.is_stuck = ran.end == End::Time;
        let errors = String::from_utf8_lossy(&ran.errors);
        let mut events = Vec::new();
        for report in errors.lines().filter_map(|line| line.strip_prefix("@nw ")) {
            let mut words = report.split(' ');
            let what = words.next().unwrap_or_default().to_owned();
            events.push((what, words.filter_map(|word| word.parse().ok()).collect()));
        }
        let seen = Seen { end: ran.end, output: ran.output, events, fault: fault(&errors, self.program) };
        self.first.get_or_insert_with(|| seen.clone());
        Ok(Some(seen))
    }
}

pub(super) fn spaced(values: &[i64]) -> String {
    values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// A student's or a compiler's text, fit for a note.
pub(super) fn excerpt(text: &str) -> String {
    printable(&text.chars().take(200).collect::<String>())
}

fn fault(errors: &str, program: &Program) -> Option<(&'static str, String)> {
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
    let Some((place, line)) = errors.split_whitespace().find_map(|word| program.place(word)) else {
        return Some((kind, what.to_owned()));
    };
    let advice = if kind == "past the end of an array" {
        " Look for <= where < is meant, or a length that is too large."
    } else {
        ""
    };
    Some((kind, format!("{what}, at {place}: `{}`.{advice}", excerpt(line))))
}

impl Seen {
    pub(super) fn all(&self, what: &str) -> Vec<&[i64]> {
        self.events.iter().filter(|event| event.0 == what).map(|event| &event.1[..]).collect()
    }

    pub(super) fn times(&self, what: &str) -> usize {
        self.all(what).len()
    }

    pub(super) fn is_endless(&self) -> bool {
        matches!(self.end, End::Time | End::Output) || self.times("endless") > 0
    }

    /// Fails unless it ended well. `subject` starts the sentence, as in "Given 1 2 3, it".
    pub(super) fn ended(&self, subject: &str) -> Result<(), Slip> {
        match (self.end, &self.fault) {
            (End::Exited(0), _) => Ok(()),
            (End::Memory, _) => slip("too much memory", format!("{subject} took too much memory, and was stopped.")),
            (_, Some((kind, what))) => slip(kind, format!("{subject} {}.", what.trim_end_matches('.'))),
            (End::Exited(code), _) if code < 128 && !self.is_endless() => slip(
                "exit code",
                format!("{subject} ended the program with the code {code}, which means failure. It should be 0."),
            ),
            _ if self.is_endless() => slip(
                "endless loop",
                format!("{subject} did not end, and was stopped. Look for a loop whose condition stays true."),
            ),
            _ => slip("crash", format!("{subject} crashed.")),
        }
    }
}
