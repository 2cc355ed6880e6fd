//! Which of a student's files are the program. Where nothing says, we do not pick one.

use super::scan::{Duty, tokens};
use super::source::{Program, SourceFile};

/// VS Code's Code Runner leaves this beside the source, with whatever text was selected.
const SCRAP: &str = "tempCodeRunnerFile";

/// The error is a sentence that names the rivals.
pub(super) fn one_program(all: &Program) -> Result<Program, String> {
    let mut remarks = all.remarks.clone();
    let mut units = all.units();
    let mut leave_out = |units: &mut Vec<usize>, unwanted: &[usize], why: &str| {
        units.retain(|unit| !unwanted.contains(unit));
        remarks.extend(unwanted.iter().map(|&unit| format!("{} was left out, since {why}.", all.files[unit].path)));
    };
    let scraps = among(&units, |unit| all.files[unit].name.starts_with(SCRAP));
    if scraps.len() < units.len() {
        leave_out(&mut units, &scraps, "an editor made it");
    }
    let copies = copies(all, &units);
    leave_out(&mut units, &copies, "it is a copy of another file");

    let mains =
        |units: &[usize]| among(units, |unit| reached(all, &[unit]).iter().any(|&nth| all.files[nth].has_main()));
    let strangers =
        among(&mains(&units), |unit| !reached(all, &[unit]).iter().any(|&nth| is_about_the_wheel(&all.files[nth])));
    if strangers.len() < mains(&units).len() {
        leave_out(&mut units, &strangers, "it is another program");
    }
    let is_listed = |unit: usize| all.projects.iter().any(|project| lists(project, &all.files[unit].name));
    if mains(&units).into_iter().any(is_listed) {
        let unlisted = among(&units, |unit| !is_listed(unit));
        leave_out(&mut units, &unlisted, "it is not part of the project");
    }

    let definers = Duty::FUNCTIONS.map(|role| among(&units, |unit| all.files[unit].defines(role.name())));
    if let Some(rivals) = [mains(&units)].into_iter().chain(definers).find(|rivals| rivals.len() > 1) {
        let paths: Vec<&str> = rivals.iter().map(|&unit| all.files[unit].path.as_str()).collect();
        return Err(format!("There are several programs here, and nothing says which is meant: {}.", paths.join(", ")));
    }
    let files: Vec<SourceFile> = reached(all, &units).into_iter().map(|nth| all.files[nth].clone()).collect();
    for file in &files {
        remarks.extend(file.odd_space_line.map(|line| {
            let how = "They were read as plain ones, at no cost: clang takes them, and g++ does not";
            format!(
                "{} has no-break spaces or their like, as pasting leaves them, from line {line} on. {how}.",
                file.path
            )
        }));
    }
    Ok(Program { files, remarks, ..Program::empty() })
}

fn among(units: &[usize], is_so: impl Fn(usize) -> bool) -> Vec<usize> {
    units.iter().copied().filter(|&unit| is_so(unit)).collect()
}

/// These files and all that they include, in order.
fn reached(program: &Program, from: &[usize]) -> Vec<usize> {
    let mut reached = from.to_vec();
    let mut done = 0;
    while let Some(&file) = reached.get(done) {
        for included in program.own_includes(file) {
            if !reached.contains(&included) {
                reached.push(included);
            }
        }
        done += 1;
    }
    reached.sort_unstable();
    reached
}

/// The files whose code, with all that it includes, is that of one with a shorter path.
fn copies(program: &Program, units: &[usize]) -> Vec<usize> {
    let code = |nth: usize| tokens(&program.files[nth].text).into_iter().map(|token| token.text).collect::<Vec<_>>();
    let mut in_order = units.to_vec();
    in_order.sort_by_key(|&unit| program.files[unit].path.len());
    let mut seen = Vec::new();
    let mut copies = Vec::new();
    for unit in in_order {
        let mut whole: Vec<Vec<&str>> = reached(program, &[unit]).into_iter().map(code).collect();
        whole.sort_unstable();
        if seen.contains(&whole) {
            copies.push(unit);
        } else {
            seen.push(whole);
        }
    }
    copies
}

/// An editor's "Hello, World!" is not, and nor is last week's exercise.
fn is_about_the_wheel(file: &SourceFile) -> bool {
    let is_sign = |word: &str| {
        let word = word.to_lowercase();
        ["rand", "wheel", "circle", "shuffle", "matchingsums"].iter().any(|sign| word.contains(sign))
    };
    tokens(&file.text).iter().any(|token| token.is_word() && is_sign(token.text))
}

fn lists(project: &str, name: &str) -> bool {
    let is_edge = |c: char| c.is_whitespace() || "\"/\\()".contains(c);
    project
        .match_indices(name)
        .any(|(at, _)| project[..at].ends_with(is_edge) && project[at + name.len()..].starts_with(is_edge))
}
