//! Why a puzzle of products has no solution, in its own numbers.

use super::Lattice;
use super::lattice::Obstacle;
use crate::language::{Phrase, all_of, phrase};
use crate::puzzle::{Puzzle, Total, line_name};
use crate::search::Control;

/// The plainest reason, if any is short.
pub(in crate::search) fn reason(puzzle: &Puzzle, control: &Control) -> Option<Phrase> {
    let of_lines = || (0..puzzle.lines().len()).find_map(|line| of_line(puzzle, line));
    of_clues(puzzle).or_else(of_lines).or_else(|| of_lone_prime(puzzle)).or_else(|| by_elimination(puzzle, control))
}

fn of_clues(puzzle: &Puzzle) -> Option<Phrase> {
    let is_listed = |cell: &usize| !(puzzle.lists_only_addends() && puzzle.figure.is_total(*cell));
    puzzle.clues.iter().flatten().find_map(|&value| {
        let copies = puzzle.copies_listed(value);
        let holders = (0..puzzle.clues.len()).filter(is_listed).filter(|&cell| puzzle.clues[cell] == Some(value));
        let names: Vec<&String> = holders.take(copies + 1).map(|cell| &puzzle.figure.labels()[cell]).collect();
        (names.len() > copies)
            .then(|| phrase!("proof-clues", cells = all_of(names), value = puzzle.scale.show(value), copies))
    })
}

/// A full line misses its total, or its one gap needs a number that is not listed.
fn of_line(puzzle: &Puzzle, line: usize) -> Option<Phrase> {
    let total = match puzzle.totals[line] {
        Total::Shared => puzzle.given_sum()?,
        total => total.number().or_else(|| puzzle.clues[total.cell()?])?,
    };
    let cells = &puzzle.lines()[line];
    let known: Vec<i64> = cells.iter().filter_map(|&cell| puzzle.clues[cell]).collect();
    let rest = puzzle.exact(total) / puzzle.product(known.iter().copied());
    let name = line_name(&puzzle.figure, line);
    match cells.iter().filter(|&&cell| puzzle.clues[cell].is_none()).collect::<Vec<_>>()[..] {
        [] if puzzle.units_of(&rest) != Some(puzzle.scale.one()) => {
            let worked = puzzle.arithmetic().multiplied(&known, true);
            Some(phrase!("proof-full-line", line = name, worked, total = puzzle.scale.show(total)))
        }
        [&gap] if !puzzle.takes_any_number() && !puzzle.figure.is_total(gap) => {
            let is_listed = puzzle.units_of(&rest).is_some_and(|units| puzzle.copies_listed(units) > 0);
            let worked = puzzle.arithmetic().divided_by(&puzzle.exact(total), &known, true);
            (!is_listed).then(|| phrase!("product-gap", line = name, cell = &puzzle.figure.labels()[gap], worked))
        }
        _ => None,
    }
}

/// Just one number has some prime, so only the lines through its cell do.
fn of_lone_prime(puzzle: &Puzzle) -> Option<Phrase> {
    let figure = &puzzle.figure;
    let shared = figure.sharing().count();
    let is_on_some = |lines: &Vec<usize>| {
        (1..shared).contains(&lines.iter().filter(|&&line| figure.totals[line].is_shared()).count())
    };
    if !puzzle.uses_all_numbers() || puzzle.scale.one() != 1 || !figure.lines_at.iter().all(is_on_some) {
        return None;
    }
    puzzle.numbers().into_iter().rev().find_map(|number| {
        let is_lone = |prime: &i64| puzzle.numbers.iter().filter(|&other| other % prime == 0).count() == 1;
        let prime = number.powers()?.into_keys().find(is_lone)?;
        Some(phrase!("product-lone-prime", number, prime = prime.to_string()))
    })
}

fn by_elimination(puzzle: &Puzzle, control: &Control) -> Option<Phrase> {
    if !puzzle.takes_any_number() {
        return None;
    }
    Some(match Lattice::new(puzzle, control).ok()?.err()? {
        Obstacle::Sizes => phrase!("product-sizes"),
        Obstacle::Signs => phrase!("product-signs"),
        Obstacle::Root(None) => phrase!("product-roots"),
        Obstacle::Root(Some((cell, often, made))) => {
            let cell = &puzzle.figure.labels()[cell];
            phrase!(
                "product-root",
                power = puzzle.arithmetic().power(cell, often),
                made = puzzle.scale.show_exact(&made),
                cell
            )
        }
    })
}
