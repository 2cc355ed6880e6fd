//! Finding the seeds that end on some wheels. Each seed is run once, however many outputs it may belong to.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use crate::assignment::side_by_side::{self, Finish, Variant};
use crate::assignment::{CLibrary, MAX_CIRCLES};

/// The seeds that one thread takes at a time.
const SEEDS_PER_JOB: u32 = 1024;

/// Which of these seeds make this program end on this wheel, within so many attempts?
pub(super) struct Lookup {
    pub(super) variant: Variant,
    pub(super) seeds: RangeInclusive<u32>,
    pub(super) wheel: [u8; MAX_CIRCLES],
    pub(super) most_attempts: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hit {
    pub(super) library: CLibrary,
    pub(super) seed: u32,
    pub(super) attempts: usize,
}

pub(super) struct Replayer<'a> {
    pub(super) libraries: Vec<CLibrary>,
    /// Hears of the runs done and the runs planned, and returns `false` to stop.
    pub(super) keep_going: &'a (dyn Fn(u64, u64) -> bool + Sync),
    pub(super) done: AtomicU64,
}

/// The lookups about one program.
#[derive(Default)]
struct Lookups {
    seeds: Vec<RangeInclusive<u32>>,
    by_wheel: HashMap<[u8; MAX_CIRCLES], Vec<usize>>,
    most_attempts: usize,
}

impl Replayer<'_> {
    /// For each lookup, its hits: by library, and then the latest seed first. `None` if it was stopped.
    pub(super) fn answer(&self, lookups: &[Lookup]) -> Option<Vec<Vec<Hit>>> {
        let mut by_variant: BTreeMap<Variant, Lookups> = BTreeMap::new();
        for (index, lookup) in lookups.iter().enumerate() {
            let asked = by_variant.entry(lookup.variant).or_default();
            asked.seeds.push(lookup.seeds.clone());
            asked.by_wheel.entry(lookup.wheel).or_default().push(index);
            asked.most_attempts = asked.most_attempts.max(lookup.most_attempts);
        }
        let mut jobs = Vec::new();
        let mut planned = self.done.load(Ordering::Relaxed);
        for (variant, asked) in &by_variant {
            for seeds in in_jobs(asked.seeds.clone()) {
                planned += (seeds.len() * self.libraries.len()) as u64;
                jobs.extend(self.libraries.iter().map(|&library| (library, variant, asked, seeds.clone())));
            }
        }
        let found = jobs.into_par_iter().map(|(library, variant, asked, seeds)| {
            let runs = seeds.len() as u64;
            let mut hits = Vec::new();
            for Finish { seed, attempts, wheel } in
                side_by_side::runs(library, variant, seeds.into_iter(), asked.most_attempts)
            {
                let asking = asked.by_wheel.get(&wheel).into_iter().flatten();
                let fits =
                    |&&index: &&usize| lookups[index].seeds.contains(&seed) && attempts <= lookups[index].most_attempts;
                hits.extend(asking.filter(fits).map(|&index| (index, Hit { library, seed, attempts })));
            }
            (self.keep_going)(self.done.fetch_add(runs, Ordering::Relaxed) + runs, planned).then_some(hits)
        });
        let mut answers = vec![Vec::new(); lookups.len()];
        for (index, hit) in found.collect::<Option<Vec<_>>>()?.into_iter().flatten() {
            answers[index].push(hit);
        }
        for hits in &mut answers {
            hits.sort_unstable_by_key(|hit: &Hit| (hit.library as u8, std::cmp::Reverse(hit.seed)));
        }
        Some(answers)
    }
}

/// Every seed in some stretches, once, in lots of one job each.
fn in_jobs(mut stretches: Vec<RangeInclusive<u32>>) -> Vec<Vec<u32>> {
    stretches.sort_unstable_by_key(|stretch| *stretch.start());
    let mut seeds = Vec::new();
    let mut next = 0_u64;
    for stretch in stretches {
        let first = u64::from(*stretch.start());
        let last = u64::from(*stretch.end());
        seeds.extend((first.max(next)..=last).map(|seed| seed as u32));
        next = next.max(last + 1);
    }
    seeds.chunks(SEEDS_PER_JOB as usize).map(<[u32]>::to_vec).collect()
}
