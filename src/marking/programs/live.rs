//! Asking the compiler which parts of a student's text count, where `#if` and its kin leave some out.
//!
//! It is given the directives alone, with a mark after each conditional, and then an assertion that fails. That names the
//! marks that were reached, and works alike with any compiler.

use std::collections::HashSet;
use std::io;
use std::ops::Range;

use super::scan::CppToken;
use super::source::SourceFile;
use super::{Program, Workshop};

const CONDITIONALS: [&str; 8] = ["if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif"];
const ANSWER: &str = "@nw reached";
/// No program for this assignment has so many, and each file is asked about them all.
const MAX_CONDITIONALS: usize = 2000;

fn is_conditional(directive: &CppToken<'_>) -> bool {
    directive.directive().is_some_and(|word| CONDITIONALS.contains(&word))
}

/// The text after each conditional, as far as the next.
fn stretches(file: &SourceFile) -> Vec<Range<usize>> {
    let mut conditionals = file.outline().directives;
    conditionals.retain(is_conditional);
    let ends = conditionals.iter().skip(1).map(|next| next.at).chain([file.text.len()]);
    conditionals.iter().zip(ends).map(|(conditional, end)| conditional.span().end..end).collect()
}

fn mark(file: usize, stretch: usize) -> String {
    format!("NW_REACHED_{file}_{stretch}")
}

/// The program with spaces for what is left out. If the compiler gives no whole answer, it is as it was.
pub(super) fn settled(program: &Program, workshop: &mut dyn Workshop) -> io::Result<Program> {
    let stretches: Vec<Vec<Range<usize>>> = program.files.iter().map(stretches).collect();
    let mut marks = Vec::new();
    for (file, own) in stretches.iter().enumerate() {
        marks.extend((0..own.len()).map(|stretch| mark(file, stretch)));
    }
    let mut settled = program.clone();
    if !(1..=MAX_CONDITIONALS).contains(&marks.len()) {
        return Ok(settled);
    }
    let ran = workshop.build(&program.plainly(&questions(program, &marks), None))?;
    let said = String::from_utf8_lossy(&ran.errors);
    let answers: Vec<&str> =
        said.lines().filter_map(|line| Some(line.split_once(ANSWER)?.1.split_once(" end")?.0)).collect();
    if answers.len() != program.units().len() {
        return Ok(settled);
    }
    let reached: HashSet<&str> = answers.iter().flat_map(|answer| answer.split(' ')).collect();
    for (nth, file) in settled.files.iter_mut().enumerate() {
        let mut bytes = file.text.clone().into_bytes();
        for (_, span) in
            stretches[nth].iter().enumerate().filter(|(stretch, _)| !reached.contains(&*mark(nth, *stretch)))
        {
            bytes[span.clone()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        *file = file.clone().with_text(String::from_utf8_lossy(&bytes).into_owned());
    }
    Ok(settled)
}

fn questions(program: &Program, marks: &[String]) -> Vec<(String, String)> {
    let listed: String = marks.iter().map(|mark| format!("#ifdef {mark}\n\" {mark}\"\n#endif\n")).collect();
    let units = program.units();
    program.rewritten(|nth, outline, includes| {
        let mut text = String::new();
        let mut stretch = 0;
        for directive in &outline.directives {
            let rewritten = includes.binary_search_by_key(&directive.at, |(span, _)| span.start);
            text += rewritten.map_or(directive.text, |edit| &includes[edit].1);
            text.push('\n');
            if is_conditional(directive) {
                text += &format!("#define {}\n", mark(nth, stretch));
                stretch += 1;
            }
        }
        if units.contains(&nth) {
            text += &format!("static_assert(false, \"{ANSWER}\"\n{listed}\" end\");");
        }
        text
    })
}
