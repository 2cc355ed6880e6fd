//! Does a program's text reach for our hooks, or change when they are there? The compiler's own preprocessor says.

use std::io;

use super::scan::{CppToken, tokens};
use super::trial::excerpt;
use super::{Program, SUPPORT, Workshop, reading};

/// Parts of the names by which the linker knows our functions and the sanitizers', and of our reports.
const SIGNS: [&str; 7] = ["_ZN2nw", "@nw", "NW_TRIAL", "nw_hook_", "__asan", "__sanitizer", "no_sanitize"];

/// A sentence for the marker, if it does.
pub(super) fn found(
    program: &Program,
    standard: Option<u8>,
    workshop: &mut dyn Workshop,
) -> io::Result<Option<String>> {
    let reaches = |name: &str| format!("It uses `{}`, which belongs to the marker's own hooks", excerpt(name));
    for file in &program.files {
        if let Some(name) = name_of_ours(&reading::words(&file.written)) {
            return Ok(Some(format!("{}, at {}.", reaches(name.text), file.place(name.at))));
        }
    }
    if program.files.iter().all(|file| only_includes(&file.written)) {
        return Ok(None);
    }
    let plain = own_text(program, &workshop.preprocess(&program.plainly(&program.plain(), standard))?.output);
    if let Some(name) = name_of_ours(&reading::words(&plain)) {
        return Ok(Some(format!("{}, by way of a macro.", reaches(name.text))));
    }
    let hooked = own_text(program, &workshop.preprocess(&program.with_hooks(&program.unhooked(), standard))?.output);
    let is_same = tokens(&plain).iter().map(|token| token.text).eq(tokens(&hooked).iter().map(|token| token.text));
    Ok((!is_same)
        .then(|| "Its text is not the same when the marker's hooks are there as when it is built plainly.".to_owned()))
}

/// Does it ask nothing of the preprocessor but headers? Then it holds just what we read, and two runs of that are saved.
fn only_includes(text: &str) -> bool {
    // A digraph, a trigraph, a line that is spliced on, and the compiler's own macros.
    let has_disguise = ["%:", "??", "__"].iter().any(|sign| text.contains(sign))
        || text.lines().any(|line| line.trim_end().ends_with('\\'));
    !has_disguise && text.split('#').skip(1).all(|directive| directive.starts_with("include"))
}

/// The lines of a preprocessor's output that come from the student's files.
fn own_text(program: &Program, preprocessed: &[u8]) -> String {
    let labels: Vec<String> = program.files.iter().map(|file| file.label()).collect();
    let mut text = String::new();
    let mut is_own = false;
    for line in String::from_utf8_lossy(preprocessed).lines() {
        if line.starts_with("# ") {
            is_own = line.split('"').nth(1).is_some_and(|file| labels.iter().any(|label| label == file));
        } else if is_own {
            text += line;
            text.push('\n');
        }
    }
    text
}

/// A student's own variable may be called `nw`, and a header's guard `NW_H`.
fn name_of_ours<'a>(words: &[CppToken<'a>]) -> Option<CppToken<'a>> {
    let text = |nth: Option<usize>| nth.and_then(|nth| words.get(nth)).map_or("", |word| word.text);
    let is_our_macro = |word: &str| {
        word.starts_with("NW_")
            && SUPPORT.iter().any(|(_, ours)| reading::words(ours).iter().any(|own| own.text == word))
    };
    for (nth, word) in words.iter().enumerate() {
        let is_namespace = word.text == "nw"
            && ([text(Some(nth + 1)), text(Some(nth + 2))] == [":", ":"] || text(nth.checked_sub(1)) == "namespace");
        if is_namespace || is_our_macro(word.text) || SIGNS.iter().any(|sign| word.text.contains(sign)) {
            return Some(*word);
        }
    }
    None
}
