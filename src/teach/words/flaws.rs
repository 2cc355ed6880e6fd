//! The words for what is wrong with an answer.

use crate::puzzle::arithmetic::sum_of;
use crate::puzzle::{Answer, Puzzle, Sum, capitalised, counted, line_name, listed, listed_briefly};
use crate::search::NoSolution;
use crate::teach::Fault;
use crate::teach::flaws::{Entries, Flaw, Yardstick};

/// The numbers that are missing go with the last flaw, which is about the numbers whenever any are.
pub(crate) fn faults(entries: &Entries<'_>, flaws: &[Flaw]) -> Vec<Fault> {
    let fault = |flaw| Fault { cells: entries.cells_of(flaw), text: sentence(entries, flaw) };
    let mut faults: Vec<Fault> = flaws.iter().map(fault).collect();
    let missing = entries.missing();
    if let Some(last) = faults.last_mut().filter(|_| !missing.is_empty()) {
        let shown = listed_briefly(missing.iter().map(|&units| entries.puzzle.scale.show(units)));
        last.text += &format!(" {shown} {} missing.", if missing.len() == 1 { "is" } else { "are" });
    }
    faults
}

fn sentence(entries: &Entries<'_>, flaw: &Flaw) -> String {
    let (puzzle, scale) = (entries.puzzle, entries.scale);
    let names = |cells: &[usize]| listed(cells.iter().map(|&cell| &puzzle.cells()[cell]), "and");
    let shown = |cell: usize| scale.show(entries.values[cell].unwrap_or_default());
    match flaw {
        Flaw::LineIsOff { line, yardstick } => line_is_off(entries, *line, yardstick),
        Flaw::OwnTotalIsOff { line, total } => {
            let source = puzzle.totals[*line]
                .cell()
                .map_or("its total".to_owned(), |cell| format!("the number in {}", names(&[cell])));
            missing_by(entries, *line, *total, &source)
        }
        Flaw::ChangedClue { cell } => {
            let clue = puzzle.scale.show(puzzle.clues[*cell].unwrap_or_default());
            format!("{} is {}, but its clue is {clue}.", names(&[*cell]), shown(*cell))
        }
        Flaw::TooOften { value, cells, copies } => {
            let (places, shown) = (names(cells), scale.show(*value));
            match copies {
                0 if *value == 0 => format!("0, in {places}, is not one of the numbers; an empty cell is written _."),
                0 => format!("{shown}, in {places}, is not one of the numbers."),
                1 => format!("{shown} is repeated, in {places}; it may be used only once."),
                _ => format!("{shown} is repeated too often, in {places}; it may be used only {copies} times."),
            }
        }
        Flaw::OtherNumbers { cells, sum } => {
            let lines = match sum.filter(|_| entries.is_full() && !puzzle.figure.has_own_totals()) {
                Some(sum) => format!("Every line makes {}", scale.show(sum)),
                None => "No full line is off".to_owned(),
            };
            let held = listed_briefly(cells.iter().map(|&cell| format!("{} in {}", shown(cell), names(&[cell]))));
            let has_zero = cells.iter().any(|&cell| entries.values[cell] == Some(0));
            let hint = if has_zero { " An empty cell is written _." } else { "" };
            let usage = if puzzle.reuse { "" } else { ", once each" };
            format!("{lines}, but the numbers are not 1 to {}{usage}: it has {held}.{hint}", puzzle.cells().len())
        }
    }
}

fn line_is_off(entries: &Entries<'_>, line: usize, yardstick: &Yardstick) -> String {
    let figure = &entries.puzzle.figure;
    let source = match (&yardstick.lines[..], entries.puzzle.sum) {
        ([], Sum::Min) => "the smallest sum that works".to_owned(),
        ([], Sum::Max) => "the largest sum that works".to_owned(),
        ([], _) => "the puzzle's sum".to_owned(),
        ([other], _) => format!("the sum of {}", line_name(figure, *other)),
        (others, _) => format!("the sum of {} other lines", others.len()),
    };
    missing_by(entries, line, yardstick.sum, &source)
}

fn missing_by(entries: &Entries<'_>, line: usize, total: i64, source: &str) -> String {
    let (figure, scale) = (&entries.puzzle.figure, entries.scale);
    let addends = entries.addends(line).unwrap_or_default();
    let off = addends.iter().sum::<i64>() - total;
    let (name, made) = (capitalised(&line_name(figure, line)), sum_of(scale, &addends));
    let (by, way) = (scale.show(off.abs()), if off > 0 { "more" } else { "less" });
    format!("{name} makes {made}, which is {by} {way} than {}, {source}.", scale.show(total))
}

pub(crate) fn dead_end(proof: &NoSolution) -> String {
    format!("This cannot be completed: {}.", proof.short_reason().unwrap_or("a full search found no way"))
}

pub(crate) fn another_puzzles(puzzle: &Puzzle, answer: &Answer) -> String {
    let (values, cells) = (answer.values().len(), puzzle.cells().len());
    if values == cells {
        return "This answer is for another puzzle: its numbers and this one's are too far apart to compare."
            .to_owned();
    }
    format!("This answer is for another puzzle: it has {} for {}.", counted(values, "value"), counted(cells, "cell"))
}
