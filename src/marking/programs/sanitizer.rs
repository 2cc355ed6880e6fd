//! From a sanitizer's report to the end of a sentence that names the cause.

use super::check::{Failing, Spot};
use super::scan::{CppToken, Duty, tokens};
use super::trial::excerpt;
use super::{Program, SourceLine};
use crate::assignment::MAX_CIRCLES;

const PAST_THE_END: &str = "past the end of an array";
const INT_BYTES: usize = 4;

/// Words of a report's first line, the kind of fault, what the program did, and any advice.
const CAUSES: [(&str, &str, &str, &str); 11] = [
    ("without returning a value", "no return", "reached its end without a return", ""),
    ("division by zero", "crash", "divided by zero", ""),
    ("stack-overflow", "crash", "called itself until the stack was full", ""),
    ("out of memory", "too much memory", "asked for too much memory", ""),
    ("allocation", "too much memory", "asked for too much memory", ""),
    (
        "new [] vs operator delete",
        "wrong delete",
        "freed an array as if it were one value",
        " What new[] made needs delete[].",
    ),
    ("-mismatch", "wrong delete", "freed memory in another way than it was made", ""),
    ("double-free", "wrong delete", "freed the same memory twice", ""),
    (
        "not malloc()-ed",
        "wrong delete",
        "freed memory that new did not make",
        " An array that is declared needs no delete.",
    ),
    ("use-after", "memory that has gone", "used an array after its life had ended", ""),
    ("SEGV", "crash", "used a pointer that points nowhere, or an index far outside its array", ""),
];

/// `has_own_tables` says that the arrays are the student's, and not ones that we passed in.
pub(super) fn fault(errors: &str, program: &Program, has_own_tables: bool) -> Option<Failing> {
    let report = &errors[errors.find("runtime error: ").or_else(|| errors.find("AddressSanitizer"))?..];
    let first_line = report.lines().next().unwrap_or_default();
    let known = CAUSES.iter().find(|(sign, ..)| first_line.contains(sign));
    if known.is_none()
        && has_own_tables
        && let Some(fault) = short_array(report, program)
    {
        return Some(fault);
    }
    let &(_, kind, what, advice) = known.unwrap_or(&("", PAST_THE_END, "touched memory that is not its own", ""));
    // A sound function of ours is called from the brace of the student's, which is not at fault.
    let ours = usize::from(report.lines().any(|frame| frame.contains("#0") && frame.contains(" nw::")));
    let Some((place, line)) = errors.split_whitespace().filter_map(|word| program.mentioned(word)).nth(ours) else {
        return Some(Failing { kind, note: format!("{what}.{advice}"), spot: Spot::Heading });
    };
    let mut note = format!("{what}, at {place}: `{}`.{advice}", excerpt(line));
    if let Some(bound) = loose_bound(program, &place).filter(|_| kind == PAST_THE_END) {
        note += &format!(" Should the <= in line {bound} be <?");
    }
    Some(Failing { kind, note, spot: Spot::Told(place) })
}

/// An array that is too short to hold the wheel, at its declaration.
fn short_array(report: &str, program: &Program) -> Option<Failing> {
    let (name, bytes) = overflowed(report)?;
    let places = bytes / INT_BYTES;
    let (file, main) = program.function(Duty::Main)?;
    let is_used_in_main = main.body.iter().any(|token| token.text == name);
    if places >= MAX_CIRCLES || !is_used_in_main {
        return None;
    }
    let declared = if report.contains("global variable") {
        declared(&tokens(&file.text), name)
    } else {
        declared(&main.body, name)
    };
    let place = file.place(declared?);
    let line = excerpt(file.written.lines().nth(place.line - 1)?.trim());
    let need = if places == MAX_CIRCLES - 1 { " The wheel needs 11: MAX_CIRCLES of them." } else { "" };
    let note = format!("went past the end of an array that has only {places} places, at {place}: `{line}`.{need}");
    Some(Failing { kind: "array too short", note, spot: Spot::Told(place) })
}

/// The byte at which an array first gets its size, as in `wheel[10]` or `new int[10]`. A parameter does not count.
fn declared(words: &[CppToken<'_>], name: &str) -> Option<usize> {
    let mut depth = 0;
    for pair in words.windows(2) {
        depth += i32::from(pair[0].text == "(") - i32::from(pair[0].text == ")");
        if depth == 0 && pair[0].text == name && ["[", "int"].contains(&pair[1].text) {
            return Some(pair[0].at);
        }
    }
    None
}

/// The variable that a report says was overrun, or `new` for memory from there, and its size in bytes.
fn overflowed(report: &str) -> Option<(&str, usize)> {
    let numbers = |text: &str| -> Vec<usize> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    if let Some(line) = report.lines().find(|line| line.contains("overflows this variable")) {
        let [start, end, ..] = numbers(line)[..] else { return None };
        Some((line.split('\'').nth(1)?, end.checked_sub(start)?))
    } else if let Some(line) = report.lines().find(|line| line.contains("global variable")) {
        Some((line.split('\'').nth(1)?, *numbers(line).last()?))
    } else {
        let (before, _) = report.split_once("-byte region")?;
        Some(("new", *numbers(before).last()?))
    }
}

/// The line of the nearest `<=` before a place, in its function.
fn loose_bound(program: &Program, place: &SourceLine) -> Option<usize> {
    let file = program.files.iter().find(|file| file.name == place.file)?;
    let function = file.functions.iter().find(|function| function.lines.contains(&place.line))?;
    let words = tokens(&file.text);
    let bounds = words.windows(2).filter(|pair| [pair[0].text, pair[1].text] == ["<", "="]);
    bounds.map(|pair| file.place(pair[0].at).line).rfind(|line| (*function.lines.start()..=place.line).contains(line))
}
