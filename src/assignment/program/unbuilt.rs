//! From a compiler's errors to one note that a beginner can act on.

use super::check::Fault;
use super::scan::{Role, tokens};
use super::trial::{Ran, excerpt};
use super::{Place, Program};

/// What beginners use, by the header that has it.
const HEADERS: [(&str, &[&str]); 6] = [
    ("iomanip", &["setw", "setfill", "setprecision"]),
    ("iostream", &["cout", "cin", "cerr", "endl"]),
    ("algorithm", &["shuffle", "random_shuffle", "sort"]),
    ("vector", &["vector"]),
    ("numeric", &["iota"]),
    ("random", &["mt19937", "random_device", "default_random_engine"]),
];

pub(super) fn fault(program: &Program, ran: &Ran) -> Fault {
    let errors = String::from_utf8_lossy(&ran.errors);
    let signs = ["error: ", "undefined reference", "multiple definition"];
    let first = errors.lines().find(|line| signs.iter().any(|sign| line.contains(sign))).unwrap_or_default();
    let message = match first.find(signs[1]).or(first.find(signs[2])) {
        Some(at) => &first[at..],
        None => first.split_once(signs[0]).map_or(first, |(_, rest)| rest),
    };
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
        Some(pasted) => Fault {
            kind: "matchingSums pasted as one line",
            note: format!(
                "It does not build. matchingSums was pasted as one line, {pasted}, so its first // makes a comment of all the rest. Break it into lines."
            ),
            place: Some(pasted),
        },
        None => Fault { kind: "does not build", note: format!("It does not build. {note}"), place },
    }
}

/// The name that a message is about.
fn subject(message: &str) -> Option<&str> {
    message.split(['\'', '`', '(', '‘', '’']).nth(1)
}

/// A compiler's own guess at an unknown name, such as `getw` for `setw`, misleads.
fn lacking_header(program: &Program, message: &str) -> Option<String> {
    let is_unknown = ["not declared", "undeclared", "not a member", "no member", "no template"]
        .iter()
        .any(|sign| message.contains(sign));
    let name = subject(message).filter(|_| is_unknown)?;
    let (header, _) = HEADERS.iter().find(|(_, names)| names.contains(&name))?;
    Some(if program.includes(header) {
        format!("{name} needs std:: before it, or using namespace std; at the top.")
    } else {
        format!("{name} needs #include <{header}> at the top.")
    })
}

/// A function that is called by one name, and defined by another that is nearly the same.
fn misspelt(program: &Program, message: &str) -> Option<(Place, String)> {
    let called = subject(message).filter(|called| !program.files.iter().any(|file| file.defines(called)))?;
    let role = Role::near(called).filter(|&role| role != Role::Main)?;
    let (defined, place) = program.name_for(role).zip(program.start_of(role))?;
    let (file, main) = program.function(Role::Main)?;
    let call = file.place(main.body.iter().find(|token| token.text == called)?.at);
    let note = format!("{called} is called at {call}, but the function at {place} is spelled {defined}.");
    Some((place, note))
}

fn pasted_as_one_line(program: &Program) -> Option<Place> {
    for file in &program.files {
        for token in tokens(&file.text).iter().filter(|token| token.text == Role::Matching.name()) {
            let line = file.text[token.at..].lines().next().unwrap_or_default();
            if line.split_once("//").is_some_and(|(code, comment)| {
                code.contains('{') && comment.contains("return") && comment.contains('}')
            }) {
                return Some(file.place(token.at));
            }
        }
    }
    None
}
