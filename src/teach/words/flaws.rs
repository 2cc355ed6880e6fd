//! The words for what is wrong with an answer.

use crate::language::{Phrase, all_of, briefly, phrase};
use crate::puzzle::arithmetic::Arithmetic;
use crate::puzzle::{cell_by_place, line_name};
use crate::teach::flaws::{Entries, Finding, Flaw, Yardstick};

/// The numbers that are missing go with the last flaw, which is about the numbers whenever any are.
pub(crate) fn faults(entries: &Entries<'_>, flaws: &[Flaw]) -> Vec<Finding> {
    let finding = |flaw| Finding::new(entries.cells_of(flaw), vec![sentence(entries, flaw)], question(flaw));
    let mut findings: Vec<Finding> = flaws.iter().map(finding).collect();
    let Some(last) = findings.last_mut() else { return findings };
    if let [Flaw::OtherNumbers { repeated, .. }] = flaws
        && !repeated.is_empty()
    {
        let values = briefly(repeated.iter().map(|&units| entries.scale.show(units)));
        last.sentences.push(phrase!("fault-repeated", values, count = repeated.len()));
    }
    let missing = entries.missing();
    if !missing.is_empty() {
        let values = briefly(missing.iter().map(|&units| entries.puzzle.scale.show(units)));
        last.sentences.push(phrase!("fault-missing", values, count = missing.len()));
    }
    findings
}

fn question(flaw: &Flaw) -> Phrase {
    phrase!(match flaw {
        Flaw::LineIsOff { .. } | Flaw::OwnTotalIsOff { .. } => "ask-change",
        Flaw::ChangedClue { .. } => "ask-clue",
        Flaw::TooOften { .. } | Flaw::OtherNumbers { .. } => "ask-allowed",
    })
}

fn sentence(entries: &Entries<'_>, flaw: &Flaw) -> Phrase {
    let Entries { puzzle, scale, .. } = *entries;
    let name = |cell: usize| &puzzle.figure.labels()[cell];
    let shown = |cell: usize| scale.show(entries.values[cell].unwrap_or_default());
    match flaw {
        Flaw::LineIsOff { line, yardstick } => missing_by(entries, *line, yardstick.sum, source(entries, yardstick)),
        Flaw::OwnTotalIsOff { line, total } => match puzzle.totals[*line].cell() {
            Some(cell) => {
                let worked =
                    Arithmetic { scale, ..puzzle.arithmetic() }.sum_of(&entries.addends(*line).unwrap_or_default());
                phrase!(
                    "fault-total-cell",
                    cell = cell_by_place(&puzzle.figure, cell),
                    total = scale.show(*total),
                    worked
                )
            }
            None => missing_by(entries, *line, *total, phrase!("source-own")),
        },
        Flaw::ChangedClue { cell } => {
            let clue = puzzle.scale.show(puzzle.clues[*cell].unwrap_or_default());
            phrase!("fault-clue", cell = name(*cell), value = shown(*cell), clue)
        }
        Flaw::TooOften { value, cells, copies } => {
            let id = if (*copies, *value) == (0, 0) { "fault-zero" } else { "fault-too-often" };
            phrase!(
                id,
                value = scale.show(*value),
                cells = all_of(cells.iter().map(|&cell| name(cell))),
                copies = *copies
            )
        }
        Flaw::OtherNumbers { cells, sum, .. } => {
            let full = sum.is_some() && entries.is_full() && !puzzle.figure.has_own_totals();
            let held =
                briefly(cells.iter().map(|&cell| phrase!("value-in-cell", value = shown(cell), cell = name(cell))));
            let zero = cells.iter().any(|&cell| entries.values[cell] == Some(0));
            let sum = scale.show(sum.unwrap_or_default());
            let count = puzzle.cells().len();
            phrase!("fault-other-numbers", full, sum, count, reuse = puzzle.reuse, held, zero)
        }
    }
}

fn source(entries: &Entries<'_>, yardstick: &Yardstick) -> Phrase {
    match yardstick.lines[..] {
        [] => phrase!("source-given", rule = entries.puzzle.sum.key()),
        [other] => phrase!("source-line", line = line_name(&entries.puzzle.figure, other)),
        _ => phrase!("source-lines", count = yardstick.lines.len()),
    }
}

fn missing_by(entries: &Entries<'_>, line: usize, total: i64, source: Phrase) -> Phrase {
    let scale = entries.scale;
    let addends = entries.addends(line).unwrap_or_default();
    let off = addends.iter().sum::<i64>() - total;
    let worked = Arithmetic { scale, ..entries.puzzle.arithmetic() }.sum_of(&addends);
    let line = line_name(&entries.puzzle.figure, line);
    phrase!("fault-line", line, worked, by = scale.show(off.abs()), more = off > 0, total = scale.show(total), source)
}
