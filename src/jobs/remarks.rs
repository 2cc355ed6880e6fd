//! What a teacher might not expect of a handout as a whole.

use std::collections::HashMap;

use super::made::Accepted;
use crate::language::{Phrase, all_of, phrase};
use crate::puzzle::Puzzle;
use crate::search::Control;
use crate::teach::{Aim, Dealer, Dealt, Plan, Planned};

impl Accepted {
    /// Where a graded handout fell short: how long each version is, and a command whose versions are equal.
    pub(super) fn on_short_versions(&self, bases: &[Puzzle], puzzles: &[Dealt], control: &Control) -> Vec<Phrase> {
        let Dealer::Graded(graded) = &self.plan.dealer else { return Vec::new() };
        let mut lengths: Vec<(usize, usize)> = (1..=self.plan.versions).map(|version| (version, 0)).collect();
        puzzles.iter().for_each(|dealt| lengths[dealt.version - 1].1 += 1);
        let mut runs = Vec::new();
        for run in lengths.chunk_by(|a, b| a.1 == b.1) {
            let (first, count) = run[0];
            runs.push(phrase!("order-version-run", versions = run.len(), first, last = run[run.len() - 1].0, count));
        }
        let mut remarks = vec![phrase!("order-versions-short", runs = all_of(runs))];

        let mut levels: Vec<u8> = graded.grades.iter().map(|&grade| grade as u8 + 1).collect();
        levels.sort_unstable();
        levels.dedup();
        let works = |levels: &&[u8]| {
            let dealer = Dealer::Planned(Planned::at(Aim::Levels(levels.to_vec())));
            Plan { count: 1, versions: 1, show_sum: None, dealer, ..self.plan.clone() }.deal(bases, control).is_ok()
        };
        if let Some(levels) = [&levels[..], &[2]].into_iter().find(works) {
            remarks.push(phrase!("order-versions-even", command = self.by_levels(levels)));
        }
        remarks
    }
}

/// Figures with the same lines, drawn in two ways, get the same puzzles from one seed.
pub(super) fn on_twins(puzzles: &[Dealt]) -> Option<Phrase> {
    let mut first_base = HashMap::new();
    let mut count = 0_usize;
    for dealt in puzzles {
        let key = (dealt.version, dealt.puzzle.lines(), dealt.solution.values());
        count += usize::from(*first_base.entry(key).or_insert(dealt.base) != dealt.base);
    }
    (count > 0).then(|| phrase!("order-twins", count))
}
