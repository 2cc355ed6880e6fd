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
use crate::teach::deduce::{Combination, Effect, Move, Slate};

impl Move {
    /// What follows on this slate, if anything.
    pub(crate) fn effect(&self, slate: &Slate<'_>) -> Option<Effect> {
        match self {
            Self::FullLine(line) => direct::full_line(slate, *line),
            Self::LastCell(line) => direct::last_cell(slate, *line),
            Self::LastNumber => direct::last_number(slate),
            Self::LastCandidate(cell) => options::last_candidate(slate, *cell),
            Self::Compare(longer, shorter) => direct::compare(slate, *longer, *shorter),
            Self::OnlyPlace(value) => options::only_place(slate, *value),
            Self::LineOptions(line) => options::line_options(slate, *line),
            Self::Combine(combination) => combine::effect(slate, combination),
            Self::Suppose(subject, cases) => suppose::effect(slate, *subject, cases),
        }
    }
}

pub(crate) type Deduction = (Move, Effect);

/// The most telling of some moves: one that fails, or else the first that places the most.
fn best(slate: &Slate<'_>, moves: impl Iterator<Item = Move>) -> Option<Deduction> {
    let mut best: Option<Deduction> = None;
    for step in moves {
        let Some(effect) = step.effect(slate) else { continue };
        if effect.fails {
            return Some((step, effect));
        }
        if best.as_ref().is_none_or(|best| effect.place.len() > best.1.place.len()) {
            best = Some((step, effect));
        }
    }
    best
}

pub(crate) fn easy(slate: &Slate<'_>) -> Option<Deduction> {
    let with_gaps = |gaps: usize| (0..slate.gaps.len()).filter(move |&line| slate.gaps[line] == gaps);
    best(slate, with_gaps(0).map(Move::FullLine))
        .or_else(|| best(slate, with_gaps(1).map(Move::LastCell)))
        .or_else(|| best(slate, [Move::LastNumber].into_iter()))
}

pub(crate) fn up_to_medium(slate: &Slate<'_>, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let quick = easy(slate)
        .or_else(|| best(slate, slate.empty().map(Move::LastCandidate)))
        .or_else(|| direct::comparable_lines(slate).find_map(|step| best(slate, [step].into_iter())))
        .or_else(|| best(slate, options::scarce_numbers(slate).into_iter().map(Move::OnlyPlace)));
    if quick.is_some() {
        return Ok(quick);
    }
    for lines in options::lines_by_gaps(slate) {
        // Each line may take thousands of tries. If that is cut short, the check below throws the result away.
        let in_time = lines.into_iter().take_while(|_| control.check().is_ok());
        let found = best(slate, in_time.map(Move::LineOptions));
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
    pub(crate) fn catalogue(&self, slate: &Slate<'_>) -> &[Arc<Combination>] {
        self.catalogue.get_or_init(|| catalogue::build(slate.puzzle))
    }

    /// The easiest step up to a level, short of supposing anything.
    pub(crate) fn direct(
        &self,
        slate: &Slate<'_>,
        level: Difficulty,
        control: &Control,
    ) -> Result<Option<Deduction>, Stopped> {
        if level == Difficulty::Easy {
            return Ok(easy(slate));
        }
        match up_to_medium(slate, control)? {
            None if level > Difficulty::Medium => combine::find(slate, self.catalogue(slate), control),
            found => Ok(found),
        }
    }

    /// Takes such steps until the slate is full or none is left. The puzzle must have a solution.
    pub(crate) fn advance(&self, slate: &mut Slate<'_>, level: Difficulty, control: &Control) -> Result<bool, Stopped> {
        while slate.empty_cells > 0 {
            if slate.values.len() > 64 {
                control.check()?;
            }
            match self.direct(slate, level, control)? {
                Some((_, effect)) if !effect.fails => slate.apply(&effect),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
