//! For a long figure of short lines, such as a star: follow many beginnings at once (a beam), and keep those that have
//! spent the most extreme numbers. The numbers left then lie close together, and so the last lines are easy.

use super::{Guess, Method, Task};
use crate::search::exact::walker::{Event, Start, Walker};
use crate::search::model::greedy;
use crate::search::model::system::System;
use crate::search::plan::choose;
use crate::search::{Control, Dice, Stopped};

const MAX_LINE: usize = 4;
/// The last rungs are walked, for at most so many steps below each beginning.
const ENDING: usize = 32;
const ENDING_STEPS: u64 = 100_000;
/// After a dead end the beam goes back so many rungs, and twice as far each time that it then gets no further.
const FIRST_RETREAT: usize = 8;
/// It then takes so many rungs by luck alone, or it would go the same way again.
const LUCKY_RUNGS: usize = 4;
/// The beam doubles at each fresh start, until its beginnings hold this many values or would have as many children.
const FIRST_WIDTH: usize = 16;
const MAX_HELD: usize = 1 << 20;
/// An extreme number that waits for the ending costs more than the rest of its line can gain.
const WAITING_WEIGHT: i128 = MAX_LINE as i128;
/// Where it applies it is the best method, so it gets this many times the work of another.
const SHARE: u64 = 8;

pub(super) struct Sweep {
    walker: Walker,
    sums: Vec<i64>,
    /// For each rung, is its cell on a line that only the ending completes? Then it should be middling.
    waits: Vec<bool>,
    /// In the order of their values, so that the walker goes back only a little way from each to the next.
    beginnings: Vec<Beginning>,
    starts: usize,
    width: usize,
    /// The depth of the deepest dead end since the last start.
    furthest: usize,
    retreat: usize,
    lucky_until: usize,
    dice: Dice,
}

struct Beginning {
    values: Vec<i64>,
    /// How far its numbers are from the middle, in all.
    merit: i128,
}

/// A beginning with one more choice. The dice settle ties.
struct Child {
    merit: i128,
    luck: u32,
    parent: usize,
    /// Where its further values start in the list of them all.
    at: usize,
}

impl Sweep {
    pub(super) fn new(task: &Task<'_>) -> Result<Option<Self>, Stopped> {
        let system = task.system;
        let is_long = system.open.len() >= ENDING && system.structure.lines.iter().all(|line| line.len() <= MAX_LINE);
        if !is_long || !system.has_few_sums() {
            return Ok(None);
        }
        let plan = choose::in_order(system, &greedy::onward(system), false, task.control)?;
        let (mut is_late, mut waits) = (vec![false; system.variables()], vec![false; system.variables()]);
        plan.rungs.iter().rev().take(ENDING).for_each(|rung| is_late[rung.variable] = true);
        for row in system.line_rows().iter().filter(|row| row.terms.iter().any(|term| is_late[term.0])) {
            row.terms.iter().for_each(|term| waits[term.0] = true);
        }
        Ok(Some(Self {
            walker: Walker::new(system, plan.clone(), Start::Lowest, task.control),
            sums: task.sums.clone(),
            waits: plan.rungs.iter().map(|rung| waits[rung.variable]).collect(),
            beginnings: Vec::new(),
            starts: 0,
            width: FIRST_WIDTH / 2,
            furthest: 0,
            retreat: 0,
            lucky_until: 0,
            dice: Dice::new(task.seed, 6),
        }))
    }

    fn restart(&mut self, system: &System) {
        self.beginnings = vec![Beginning { values: vec![self.sums[self.starts % self.sums.len()]], merit: 0 }];
        (self.starts, self.furthest, self.lucky_until) = (self.starts + 1, 0, 0);
        self.width = (2 * self.width).min(MAX_HELD / system.values.len().max(system.cells())).max(1);
    }

    /// Leaves a dead end, with one of its beginnings cut short.
    fn go_back(&mut self, mut values: Vec<i64>, system: &System) {
        self.retreat = if values.len() > self.furthest { FIRST_RETREAT } else { 2 * self.retreat };
        if self.retreat >= values.len().max(2 * FIRST_RETREAT) {
            return self.restart(system);
        }
        self.furthest = self.furthest.max(values.len());
        let choices = self.walker.plan().choices(values.len().saturating_sub(self.retreat));
        values.truncate(choices.last().unwrap_or(1).max(1));
        self.lucky_until = values.len() + LUCKY_RUNGS;
        self.beginnings = vec![Beginning { values, merit: 0 }];
    }

    /// The best of the beginnings that are one choice longer.
    fn extended(&mut self, depth: usize, cut: usize, top: i64, control: &Control) -> Result<Vec<Beginning>, Stopped> {
        let (mut children, mut further) = (Vec::new(), Vec::new());
        for (parent, beginning) in self.beginnings.iter().enumerate() {
            self.walker.restart(&beginning.values, cut);
            while self.walker.next(control)? {
                let (at, mut merit) = (further.len(), beginning.merit);
                for (value, &waits) in self.walker.prefix_from(depth).zip(&self.waits[depth..]) {
                    let distance = i128::from(2 * value - top).abs();
                    merit += if waits { -WAITING_WEIGHT * distance } else { distance };
                    further.push(value);
                }
                children.push(Child { merit, luck: self.dice.bits(), parent, at });
            }
        }
        if children.len() > self.width {
            let merit = |child: &Child| if depth < self.lucky_until { 0 } else { child.merit };
            children.select_nth_unstable_by_key(self.width, |child| (-merit(child), child.luck, child.at));
            children.truncate(self.width);
        }
        children.sort_unstable_by_key(|child| child.at);
        let grown = |Child { merit, parent, at, .. }| Beginning {
            values: [&self.beginnings[parent].values, &further[at..][..cut - depth]].concat(),
            merit,
        };
        Ok(children.into_iter().map(grown).collect())
    }
}

impl Method for Sweep {
    fn advance(&mut self, system: &System, work: u64, control: &Control) -> Guess {
        let (until, plan) = (self.walker.work + SHARE * work, self.walker.plan().clone());
        let rungs = plan.rungs.len();
        while self.walker.work < until {
            if self.beginnings.is_empty() {
                self.restart(system);
            }
            let depth = self.beginnings[0].values.len();
            if let Some(cut) = (depth + 1..rungs - ENDING).find(|&cut| plan.rungs[cut].pivot.is_none()) {
                let longer = self.extended(depth, cut, system.top(), control)?;
                let mut shorter = std::mem::replace(&mut self.beginnings, longer);
                if self.beginnings.is_empty() {
                    self.go_back(shorter.swap_remove(0).values, system);
                }
            } else if let Some(last) = self.beginnings.pop() {
                self.walker.restart(&last.values, rungs);
                if self.walker.advance(self.walker.work + ENDING_STEPS, control)? == Event::Reached {
                    return Ok(Some(self.walker.values().to_vec()));
                }
            }
        }
        Ok(None)
    }
}
