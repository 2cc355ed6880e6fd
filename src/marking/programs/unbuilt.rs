//! From a compiler's errors to one note that a beginner can act on.

use super::check::{Failing, Spot};
use super::scan::{Duty, is_pasted_as_one_line};
use super::trial::excerpt;
use super::{Program, Ran, SourceLine};

/// What beginners use, by the header that has it.
const HEADERS: [(&str, &[&str]); 6] = [
    ("iomanip", &["setw", "setfill", "setprecision"]),
    ("iostream", &["cout", "cin", "cerr", "endl"]),
    ("algorithm", &["shuffle", "random_shuffle", "sort"]),
    ("vector", &["vector"]),
    ("numeric", &["iota"]),
    ("random", &["mt19937", "random_device", "default_random_engine"]),
];

/// The line of the first error, and the message in it.
fn first_error(errors: &str) -> (&str, &str) {
    let signs = ["error: ", "undefined reference", "multiple definition"];
    let first = errors.lines().find(|line| signs.iter().any(|sign| line.contains(sign))).unwrap_or_default();
    let message = match first.find(signs[1]).or(first.find(signs[2])) {
        Some(at) => &first[at..],
        None => first.split_once(signs[0]).map_or(first, |(_, rest)| rest),
    };
    (first, message)
}

/// The standard header whose lack caused the first error.
pub(super) fn header_to_add(program: &Program, ran: &Ran) -> Option<&'static str> {
    let errors = String::from_utf8_lossy(&ran.errors);
    let (_, header) = unknown_name(first_error(&errors).1)?;
    (!program.includes(header) && !program.added_headers.iter().any(|added| added == header)).then_some(header)
}

pub(super) fn fault(program: &Program, ran: &Ran) -> Failing {
    let errors = String::from_utf8_lossy(&ran.errors);
    let (first, message) = first_error(&errors);
    let mentioned = first.split(": ").find_map(|mention| program.mentioned(mention));
    let (place, note) = match (misspelt(program, message), mentioned) {
        (Some((place, note)), _) => (Some(place), note),
        (None, Some((place, line))) => {
            let message = lacking_header(program, message).unwrap_or_else(|| excerpt(message));
            let note = format!("The first error is at {place}: {message}\n{}", excerpt(line));
            (Some(place), note)
        }
        (None, None) => (None, format!("The first error is: {}", excerpt(message))),
    };
    match pasted_as_one_line(program) {
        Some(pasted) => Failing {
            kind: "matchingSums pasted as one line",
            note: format!(
                "It does not build. matchingSums was pasted as one line, {pasted}, so its first // makes a comment of all the rest. Break it into lines."
            ),
            spot: Spot::Told(pasted),
        },
        None => Failing {
            kind: "does not build",
            note: format!("It does not build. {note}"),
            spot: place.map_or(Spot::Heading, Spot::Told),
        },
    }
}

/// The name that a message is about.
fn subject(message: &str) -> Option<&str> {
    message.split(['\'', '`', '(', '‘', '’']).nth(1)
}

/// The name that a message does not know, and its header, if it is one that beginners use.
fn unknown_name(message: &str) -> Option<(&str, &'static str)> {
    let is_unknown = ["not declared", "undeclared", "not a member", "no member", "no template"]
        .iter()
        .any(|sign| message.contains(sign));
    let name = subject(message).filter(|_| is_unknown)?;
    HEADERS.iter().find(|(_, names)| names.contains(&name)).map(|(header, _)| (name, *header))
}

/// A compiler's own guess at an unknown name, such as `getw` for `setw`, misleads.
fn lacking_header(program: &Program, message: &str) -> Option<String> {
    let (name, header) = unknown_name(message)?;
    Some(if program.includes(header) {
        format!("{name} needs std:: before it, or using namespace std; at the top.")
    } else {
        format!("{name} needs #include <{header}> at the top.")
    })
}

/// A function that is called by one name, and defined by another that is nearly the same.
fn misspelt(program: &Program, message: &str) -> Option<(SourceLine, String)> {
    let called = subject(message).filter(|called| !program.files.iter().any(|file| file.defines(called)))?;
    let role = Duty::near(called).filter(|&role| role != Duty::Main)?;
    let (defined, place) = program.name_for(role).zip(program.start_of(role))?;
    let (file, main) = program.function(Duty::Main)?;
    let call = file.place(main.body.iter().find(|token| token.text == called)?.at);
    let note = format!("{called} is called at {call}, but the function at {place} is spelled {defined}.");
    Some((place, note))
}

fn pasted_as_one_line(program: &Program) -> Option<SourceLine> {
    program.files.iter().find_map(|file| {
        let line = file.text.lines().position(is_pasted_as_one_line)?;
        Some(SourceLine { file: file.name.clone(), line: line + 1 })
    })
}
