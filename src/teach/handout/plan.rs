//! What a handout is to hold, in a form that cannot contradict itself, and the checks that any plan must pass.

use super::{Graded, Handout, Planned};
use crate::failure::{Failure, failure};
use crate::puzzle::{Number, Puzzle, Sum};
use crate::search::Control;

const MAX_PUZZLES: usize = 10_000;

/// Each field means what the flag with its name does.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) count: usize,
    pub(crate) versions: usize,
    pub(crate) from: Option<Vec<Number>>,
    pub(crate) show_sum: Option<bool>,
    pub(crate) dealer: Dealer,
}

/// Each dealer holds the choices that only it can meet.
#[derive(Clone, Debug)]
pub(crate) enum Dealer {
    Graded(Graded),
    Planned(Planned),
}

impl Plan {
    /// How many grades or levels each figure has.
    pub(crate) fn parts(&self) -> usize {
        match &self.dealer {
            Dealer::Graded(graded) => graded.grades.len(),
            Dealer::Planned(planned) => planned.parts(),
        }
    }

    /// How many puzzles it asks for, of so many figures.
    pub(crate) fn size(&self, figures: usize) -> usize {
        [self.count, self.versions, self.parts(), figures].into_iter().fold(1, usize::saturating_mul)
    }

    /// Fails if it is known to give nothing, without making any puzzle.
    pub(crate) fn check(&self, bases: &[Puzzle], control: &Control) -> Result<(), Failure> {
        self.validate(bases)?;
        match &self.dealer {
            Dealer::Graded(_) => Ok(()),
            Dealer::Planned(planned) => planned.check(self, bases, control),
        }
    }

    pub(crate) fn deal(&self, bases: &[Puzzle], control: &Control) -> Result<Handout, Failure> {
        self.validate(bases)?;
        match &self.dealer {
            Dealer::Graded(graded) => graded.deal(self, bases, control),
            Dealer::Planned(planned) => planned.deal(self, bases, control),
        }
    }

    /// All that can be refused with no search.
    fn validate(&self, bases: &[Puzzle]) -> Result<(), Failure> {
        if self.size(bases.len()) > MAX_PUZZLES {
            return Err(failure!(Limit, "limit-batch"));
        } else if self.count == 0 || self.versions == 0 {
            return Err(failure!(Invalid, "request-count"));
        }
        for base in bases {
            if base.floor.is_some() {
                return Err(failure!(Invalid, "request-endless").in_input(Some("--numbers".to_owned())));
            } else if base.is_algebra() {
                return Err(failure!(Invalid, "request-letters"));
            } else if base.sum != Sum::Any && self.show_sum == Some(false) {
                return Err(failure!(Invalid, "request-sum-hidden"));
            } else if self.from.is_some() && !base.takes_any_number() {
                return Err(failure!(Invalid, "request-from"));
            }
            match &self.dealer {
                Dealer::Graded(_) if base.times => return Err(failure!(Invalid, "plan-products")),
                Dealer::Graded(graded) => graded.validate(self, base)?,
                Dealer::Planned(planned) => planned.validate(self, base)?,
            }
        }
        Ok(())
    }
}
