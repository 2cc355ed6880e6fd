//! Standard output, and the look of text for people. Colour is dropped off a terminal and under `NO_COLOR`.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::language::{Phrase, phrase};
use crate::puzzle::{Language, Number, Puzzle, printable};
use crate::render::{entries_as_text, solved_with_letters, values_as_text};
use crate::search::{General, Solution};
use anstyle::{AnsiColor, Style};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const FAULT: Style = AnsiColor::Red.on_default().bold();

const USUAL_WIDTH: usize = 100;

/// Nobody reads standard output any more.
static IS_CLOSED: AtomicBool = AtomicBool::new(false);

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Call this once, before anything is said.
pub(crate) fn speak(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(crate) fn say(phrase: Phrase) -> String {
    phrase.text(language())
}

pub(crate) fn grouped(number: impl ToString) -> String {
    language().grouped(number)
}

/// A closed pipe is no error, so that the verdict still decides the exit code.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            IS_CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written,
    }
}

pub(crate) fn is_closed() -> bool {
    IS_CLOSED.load(Ordering::Relaxed)
}

pub(crate) fn text(text: &str) -> io::Result<()> {
    unless_closed(anstream::stdout().write_all(text.as_bytes()))
}

pub(crate) fn json(value: &impl serde::Serialize) -> io::Result<()> {
    json_line(&serde_json::to_string(value)?)
}

/// PowerShell reads a pipe in the console's code page, so on Windows only ASCII is sure to come through.
pub(crate) fn json_line(json: &str) -> io::Result<()> {
    let line = if cfg!(windows) { in_ascii(json) } else { json.to_owned() };
    unless_closed(io::stdout().write_all((line + "\n").as_bytes()))
}

fn in_ascii(json: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escaped).collect()
}

/// A message beside the result. It may be lost, if standard error is closed.
pub(crate) fn note(message: &str) {
    let _ = writeln!(anstream::stderr(), "{}", printable(message));
}

pub(crate) fn notes(clauses: &[String]) {
    clauses.iter().for_each(|clause| note(&say(phrase!("terminal-note", note = clause))));
}

pub(crate) fn width() -> usize {
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(USUAL_WIDTH).max(20)
}

/// Text wrapped between words, after a label under which it is indented.
pub(crate) fn paragraph(label: &str, text: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(label));
    let options = textwrap::Options::new(width().min(USUAL_WIDTH)).initial_indent(label).subsequent_indent(&indent);
    // A line's name, such as A-K-F, and a long number each stay in one piece.
    textwrap::fill(text, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

/// The puzzle's title and a blank line, if it has one.
pub(crate) fn heading(puzzle: &Puzzle) -> String {
    puzzle.title().map(|title| format!("{STRONG}{}{STRONG:#}\n\n", printable(title))).unwrap_or_default()
}

pub(crate) fn solution(puzzle: &Puzzle, solution: &Solution, general: Option<&General>) -> String {
    let values: Vec<Option<Number>> = solution.values().into_iter().map(Some).collect();
    let drawing = match general {
        Some(general) => entries_as_text(puzzle, &[], general.all(), width()),
        None => values_as_text(puzzle, &values, width()),
    };
    format!("{drawing}\n{STRONG}{}{STRONG:#}\n", solved_with_letters(puzzle, solution, general))
}

/// "1 run" or "10,000 runs".
pub(crate) fn counted(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
