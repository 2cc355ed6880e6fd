//! Marking expressions, and naming the slip behind a wrong one.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::One;

use super::words::unworked;
use super::working::{Working, Writing};
use crate::language::{Phrase, phrase};
use crate::puzzle::{Linear, Puzzle, Variable, cell_by_place, whole};
use crate::search::General;
use crate::teach::flaws::Finding;

/// The first wrong entry that follows from right ones, or else the first wrong one.
pub(crate) fn first_wrong(puzzle: &Puzzle, general: &General, entries: &BTreeMap<Variable, Linear>) -> Option<Finding> {
    let is_right = |(&variable, entry): (&Variable, &Linear)| {
        entry.with(|&letter| general.value(letter)) == general.value(variable)
    };
    let mut working = Working::new(puzzle);
    let wrong: Vec<(&Variable, &Linear)> = entries.iter().filter(|&entry| !is_right(entry)).collect();
    let right = entries.iter().filter(|&entry| is_right(entry) && entry.0.cell().is_some());
    working.written.extend(right.map(|(&variable, entry)| (variable, entry.clone())));
    let mut writings = Vec::new();
    for &(&variable, entry) in &wrong {
        for &line in variable.cell().map_or(&[][..], |cell| &puzzle.figure.lines_at[cell]) {
            let writing = working.writing(line, variable);
            let is_known =
                writing.parts.iter().all(|part| part.1.variables().iter().all(|other| other.letter().is_some()));
            writings.extend((is_known && line < puzzle.figure.own_lines()).then_some((writing, entry)));
        }
    }
    let Some((writing, entry)) = writings
        .into_iter()
        .min_by_key(|(writing, entry)| (slip(puzzle, writing, entry).is_none(), writing.takes_away()))
    else {
        let &(&variable, entry) = wrong.first()?;
        let cell =
            variable.cell().map_or_else(|| puzzle.label(variable).into(), |cell| cell_by_place(&puzzle.figure, cell));
        let sentence = phrase!("fault-does-not-follow", cell, entry = puzzle.show_linear(entry));
        return Some(Finding::new(variable.cell().into_iter().collect(), vec![sentence], phrase!("ask-again")));
    };
    let cell = writing.subject.cell()?;
    let (worked, written) = (unworked(puzzle, &writing.parts), puzzle.show_linear(entry));
    let mut sentences =
        vec![phrase!("fault-expression", cell = cell_by_place(&puzzle.figure, cell), worked, entry = written)];
    sentences.extend(slip(puzzle, &writing, entry));
    Some(Finding::new(vec![cell], sentences, phrase!("ask-collect")))
}

fn slip(puzzle: &Puzzle, writing: &Writing, entry: &Linear) -> Option<Phrase> {
    let show = |linear: &Linear| puzzle.show_linear(linear);
    let size = |piece: &Linear| piece.terms().next().map_or(piece.constant.clone(), |term| term.1.clone());
    let (right, off) = (&writing.result, entry.clone().minus(&writing.result));
    if let ([one, other, ..], [only]) = (&right.pieces()[..], &entry.pieces()[..])
        && size(only) == right.pieces().iter().map(size).sum::<BigRational>()
    {
        return Some(phrase!("slip-unlike", one = show(one), other = show(other)));
    }
    for (is_taken, part) in &writing.parts {
        let pieces = part.pieces();
        let later = pieces.first().map_or_else(Linear::zero, |first| part.clone().minus(first));
        if *is_taken && off == part.times(&whole(2)) {
            return Some(phrase!("slip-added", part = show(part)));
        } else if *is_taken
            && (off == later.times(&whole(2)) || pieces.iter().any(|piece| off == piece.times(&whole(2))))
        {
            return Some(phrase!("slip-bracket", part = show(part), negated = show(&part.times(&whole(-1)))));
        }
        let sign = whole(if *is_taken { 1 } else { -1 });
        if let Some(lone) =
            pieces.iter().find(|piece| piece.as_number().is_none() && size(piece).is_one() && off == piece.times(&sign))
        {
            return Some(phrase!("slip-lone", letter = show(lone)));
        }
    }
    None
}
