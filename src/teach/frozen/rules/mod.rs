//! The rules that a person uses, easiest first.
//!
//! They define the grades. So does their order, since a supposition has only five steps in which to fail.

mod catalogue;
pub(crate) mod combine;
pub(crate) mod direct;
pub(crate) mod options;
pub(crate) mod suppose;

use std::sync::{Arc, OnceLock};

use crate::search::{Control, Stopped};
use crate::teach::Difficulty;
use crate::teach::deduce::{Combination, Effect, Move, Position};

impl Move {
    /// What follows on this position, if anything.
    pub(crate) fn effect(&self, position: &Position<'_>) -> Option<Effect> {
        match self {
            Self::FullLine(line) => direct::full_line(position, *line),
            Self::LastCell(line) => direct::last_cell(position, *line),
            Self::LastNumber => direct::last_number(position),
            Self::LastCandidate(cell) => options::last_candidate(position, *cell),
            Self::Compare(longer, shorter) => direct::compare(position, *longer, *shorter),
            Self::OnlyPlace(value) => options::only_place(position, *value),
            Self::LineOptions(line) => options::line_options(position, *line),
            Self::Combine(combination) => combine::effect(position, combination),
            Self::Suppose(subject, cases) => suppose::effect(position, *subject, cases),
        }
    }
}

pub(crate) type Deduction = (Move, Effect);

/// The most telling of some moves: one that fails, or else the first that places the most.
fn best(position: &Position<'_>, moves: impl Iterator<Item = Move>) -> Option<Deduction> {
    let mut best: Option<Deduction> = None;
    for step in moves {
        let Some(effect) = step.effect(position) else { continue };
        if effect.fails {
            return Some((step, effect));
        }
        if best.as_ref().is_none_or(|best| effect.place.len() > best.1.place.len()) {
            best = Some((step, effect));
        }
    }
    best
}

pub(crate) fn easy(position: &Position<'_>) -> Option<Deduction> {
    let with_gaps = |gaps: usize| (0..position.gaps.len()).filter(move |&line| position.gaps[line] == gaps);
    best(position, with_gaps(0).map(Move::FullLine))
        .or_else(|| best(position, with_gaps(1).map(Move::LastCell)))
        .or_else(|| best(position, [Move::LastNumber].into_iter()))
}

pub(crate) fn up_to_medium(position: &Position<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let quick = easy(position)
        .or_else(|| best(position, position.empty().map(Move::LastCandidate)))
        .or_else(|| direct::comparable_lines(position).find_map(|step| best(position, [step].into_iter())))
        .or_else(|| best(position, options::scarce_numbers(position).into_iter().map(Move::OnlyPlace)));
    if quick.is_some() {
        return Ok(quick);
    }
    for lines in options::lines_by_gaps(position) {
        // Each line may take thousands of tries. If that is cut short, the check below throws the result away.
        let in_time = lines.into_iter().take_while(|_| control.check().is_ok());
        let found = best(position, in_time.map(Move::LineOptions));
        control.check()?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// The rules for one figure. It remembers which combinations of the lines are worth a look.
#[derive(Default)]
pub(crate) struct Rules {
    catalogue: OnceLock<Vec<Arc<Combination>>>,
}

impl Rules {
    pub(crate) fn catalogue(&self, position: &Position<'_>) -> &[Arc<Combination>] {
        self.catalogue.get_or_init(|| catalogue::build(position.puzzle))
    }

    /// The easiest step up to a level, short of supposing anything.
    pub(crate) fn direct(
        &self,
        position: &Position<'_>,
        level: Difficulty,
        control: &Control,
    ) -> Result<Option<Deduction>, Stopped> {
        if level == Difficulty::Easy {
            return Ok(easy(position));
        }
        match up_to_medium(position, control)? {
            None if level > Difficulty::Medium => combine::find(position, self.catalogue(position), control),
            found => Ok(found),
        }
    }

    /// Takes such steps until the position is full or none is left. The puzzle must have a solution.
    pub(crate) fn advance(
        &self,
        position: &mut Position<'_>,
        level: Difficulty,
        control: &Control,
    ) -> Result<bool, Stopped> {
        while position.empty_cells > 0 {
            if position.values.len() > 64 {
                control.check()?;
            }
            match self.direct(position, level, control)? {
                Some((_, effect)) if !effect.fails => position.apply(&effect),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
