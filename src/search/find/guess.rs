//! The methods that only ever find solutions. Local search suits long lines, as in squares. Dives, which are short
//! walks from the top that spend the extreme numbers first, suit short ones, as in stars.

use crate::search::exact::walker::{Event, Start, Walker};
use crate::search::find::local::Local;
use crate::search::model::reduced::Reduced;
use crate::search::plan::choose;
use crate::search::{Control, Dice, Stopped};

/// The steps that a dive has for going back and forth near its end.
const DIVE_SLACK: u64 = 20_000;

pub(crate) struct Guessers {
    local: Local,
    diver: Walker,
    dive_end: u64,
}

impl Guessers {
    pub(crate) fn new(reduced: &Reduced, seed: u64, control: &Control) -> Result<Self, Stopped> {
        let plan = choose::quick(reduced, control)?;
        let local = Local::new(&reduced.system, &plan, seed);
        let diver = Walker::new(&reduced.system, plan, Start::EitherEnd(Box::new(Dice::new(seed, 3))), control);
        Ok(Self { local, diver, dive_end: 0 })
    }

    /// Gives each method so much work, and returns the cells' values if one succeeds.
    pub(crate) fn advance(&mut self, work: u64, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        Ok(self.dive(work, control)?.or_else(|| self.local.advance(work)))
    }

    pub(crate) fn dive(&mut self, work: u64, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        let (until, steps) = (self.diver.work + work, self.diver.plan().rungs.len());
        while self.diver.work < until {
            if self.diver.work >= self.dive_end {
                self.diver.restart(&[], steps);
                self.dive_end = self.diver.work + DIVE_SLACK + 2 * steps as u64;
            }
            match self.diver.advance(until.min(self.dive_end), control)? {
                Event::Reached => return Ok(Some(self.diver.values().to_vec())),
                Event::Exhausted => self.dive_end = 0,
                Event::Paused => {}
            }
        }
        Ok(None)
    }
}
