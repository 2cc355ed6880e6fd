//! Dives are short walks from the top that spend the extreme numbers first.

use super::{Guess, Method, Task};
use crate::search::exact::walker::{Event, Start, Walker};
use crate::search::model::system::System;
use crate::search::{Control, Dice};

/// The steps that a dive has for going back and forth near its end.
const SLACK: u64 = 20_000;

pub(super) struct Dive {
    walker: Walker,
    end: u64,
}

impl Dive {
    pub(super) fn new(task: &Task<'_>) -> Self {
        let start = Start::EitherEnd(Box::new(Dice::new(task.seed, 3)));
        Self { walker: Walker::new(task.system, task.plan.clone(), start, task.control), end: 0 }
    }
}

impl Method for Dive {
    fn advance(&mut self, _: &System, work: u64, control: &Control) -> Guess {
        let (until, steps) = (self.walker.work + work, self.walker.plan().rungs.len());
        while self.walker.work < until {
            if self.walker.work >= self.end {
                self.walker.restart(&[], steps);
                self.end = self.walker.work + SLACK + 2 * steps as u64;
            }
            match self.walker.advance(until.min(self.end), control)? {
                Event::Reached => return Ok(Some(self.walker.values().to_vec())),
                Event::Exhausted => self.end = 0,
                Event::Paused => {}
            }
        }
        Ok(None)
    }
}
