//! Runs a [`Program`]. Each level keeps a stack of nodes, stored by column. A pass takes one candidate from each of
//! the top nodes, packs the nodes that have more back in place, and packs the children that live onto the next level.

use super::Visit;
use super::backend::{Backend, MAX_WIDTH};
use super::nodes::{BATCH, Nodes, Stack};
use super::program::{BYTE_WORDS, MASK_WORDS, Program, SPARE_BITS};
use crate::search::model::system::System;
use crate::search::{Control, Stopped};

/// Taking a candidate costs as much as so many forms.
const CANDIDATE_WORK: usize = 3;

pub(super) struct Schedule {
    program: Program,
    stacks: Vec<Stack>,
    sum: i32,
    found: u64,
    passes: u64,
    /// For each candidate taken, the forms worked out and a little more.
    pub(super) work: u64,
    /// Room for a solution, where numbers repeat and each must be looked at.
    values: Option<Vec<i64>>,
}

impl Schedule {
    pub(super) fn new(system: &System, program: Program) -> Self {
        let stacks = vec![Stack::EMPTY; program.levels.len() + 1];
        let values = system.structure.has_repeats().then(|| vec![0; system.variables()]);
        Self { program, stacks, sum: 0, found: 0, passes: 0, work: 0, values }
    }

    pub(super) fn count(
        &mut self,
        cpu: impl Backend,
        prefixes: &[Vec<i64>],
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<u64, Stopped> {
        self.sum = prefixes.first().map_or(0, |prefix| prefix[0] as i32);
        self.program.set_sum(self.sum);
        match self.program.mask_words {
            1 if self.program.has_spares => self.count_with::<_, 1, SPARE_BITS>(cpu, prefixes, visit, control),
            1 => self.count_with::<_, 1, 0>(cpu, prefixes, visit, control),
            2 => self.count_with::<_, 2, 0>(cpu, prefixes, visit, control),
            _ => self.count_with::<_, MASK_WORDS, 0>(cpu, prefixes, visit, control),
        }
    }

    fn count_with<C: Backend, const M: usize, const S: usize>(
        &mut self,
        cpu: C,
        prefixes: &[Vec<i64>],
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<u64, Stopped> {
        let mut first = 0;
        for prefix in prefixes {
            let node = self.program.node(prefix);
            first = node.level;
            let (level, stack) = (&self.program.levels[first], &mut self.stacks[first]);
            cpu.run(
                #[inline(always)]
                || {
                    let mut nodes = Nodes::<C, M, S, BYTE_WORDS>::splat(cpu, &node);
                    let alive = nodes.filter(level);
                    stack.len += nodes.store(stack, stack.len, alive & 1);
                },
            );
            self.drain::<C, M, S>(cpu, first, BATCH, visit, control)?;
        }
        for level in first..self.program.levels.len() {
            self.drain::<C, M, S>(cpu, level, 1, visit, control)?;
        }
        Ok(std::mem::take(&mut self.found))
    }

    /// Works on a level while it has at least so many nodes, and on the levels below whenever they have a batch.
    fn drain<C: Backend, const M: usize, const S: usize>(
        &mut self,
        cpu: C,
        level: usize,
        at_least: usize,
        visit: &mut Visit<'_>,
        control: &Control,
    ) -> Result<(), Stopped> {
        while self.stacks[level].len >= at_least {
            // The children's filter may read the next level's byte, but it is still zero.
            match level / 4 {
                0 | 1 => self.run_pass::<C, M, S, 2>(cpu, level),
                2 => self.run_pass::<C, M, S, 3>(cpu, level),
                3 => self.run_pass::<C, M, S, 4>(cpu, level),
                _ => self.run_pass::<C, M, S, BYTE_WORDS>(cpu, level),
            }
            self.passes += 1;
            if self.passes.is_multiple_of(1 << 12) {
                control.check()?;
            }
            if level + 1 < self.program.levels.len() {
                self.drain::<C, M, S>(cpu, level + 1, BATCH, visit, control)?;
            } else {
                self.hand_over(visit)?;
            }
        }
        Ok(())
    }

    fn hand_over(&mut self, visit: &mut Visit<'_>) -> Result<(), Stopped> {
        let (Some(values), Some(solutions)) = (&mut self.values, self.stacks.last_mut()) else { return Ok(()) };
        for at in 0..std::mem::take(&mut solutions.len) {
            self.program.fill(solutions.bytes_at(at).as_flattened(), self.sum, values);
            visit(values)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn run_pass<C: Backend, const M: usize, const S: usize, const B: usize>(&mut self, cpu: C, level: usize) {
        cpu.run(
            #[inline(always)]
            move || self.pass::<C, M, S, B>(cpu, level),
        );
    }

    #[inline(always)]
    fn pass<C: Backend, const M: usize, const S: usize, const B: usize>(&mut self, cpu: C, level: usize) {
        let [stack, children, ..] = &mut self.stacks[level..] else { return };
        let (this, next) = (&self.program.levels[level], self.program.levels.get(level + 1));
        let (start, end) = (stack.len.saturating_sub(BATCH), stack.len);
        for column in &mut stack.candidates[..M] {
            column[end..end + MAX_WIDTH].fill(0);
        }
        let (consumed, keeps_solutions) = (cpu.splat(if self.program.reuse { 0 } else { -1 }), self.values.is_some());
        let (mut kept, mut born, mut found) = (start, children.len, 0);
        for at in (start..end).step_by(C::WIDTH) {
            let mut nodes = Nodes::<C, M, S, B>::load(cpu, stack, at);
            let choice = nodes.pop_candidate();
            kept += nodes.store(stack, kept, nodes.with_candidates());
            let alive = nodes.take(choice, level, this, consumed);
            match next {
                Some(next) => {
                    let alive = alive & nodes.filter(next);
                    born += nodes.store(children, born, alive);
                }
                None if keeps_solutions => born += nodes.store(children, born, alive),
                None => found += alive.count_ones(),
            }
        }
        (stack.len, children.len) = (kept, born);
        self.found += u64::from(found);
        self.work +=
            ((end - start) * (CANDIDATE_WORK + this.forced.len() + next.map_or(0, |next| next.forced.len()))) as u64;
    }
}
