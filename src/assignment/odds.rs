//! How many attempts the assignment takes, over many seeds and in theory.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::rand::CLibrary;
use super::side_by_side::{self, Finish, Variant};
use super::wheel::MAX_CIRCLES;

const RUNS_PER_BATCH: u64 = 1250;

/// The attempts of many runs. Its memory follows the longest run, not the number of runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    runs_by_attempts: Vec<u64>,
}

impl Odds {
    /// Runs the assignment on `runs` consecutive seeds, which wrap round at 2^32, on rayon's current thread pool.
    ///
    /// `keep_going` hears of each batch of runs that ends. If it returns `false`, the result is `None`.
    pub(crate) fn measure(
        library: CLibrary,
        first_seed: u32,
        runs: u64,
        keep_going: impl Fn(u64) -> bool + Sync,
    ) -> Option<Self> {
        let tally = Mutex::new(Vec::new());
        (0..runs.div_ceil(RUNS_PER_BATCH)).into_par_iter().try_for_each(|batch| {
            let first = batch * RUNS_PER_BATCH;
            let seeds =
                (first..runs.min(first.saturating_add(RUNS_PER_BATCH))).map(|run| first_seed.wrapping_add(run as u32));
            let batch = side_by_side::runs(library, &Variant::REQUIRED, seeds, usize::MAX);
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            for &Finish { attempts, .. } in &batch {
                if tally.len() <= attempts {
                    tally.resize(attempts + 1, 0);
                }
                tally[attempts] += 1;
            }
            keep_going(batch.len() as u64).then_some(())
        })?;
        Some(Self { runs_by_attempts: tally.into_inner().unwrap_or_else(PoisonError::into_inner) })
    }

    /// How many runs were made.
    pub(crate) fn runs(&self) -> u64 {
        self.runs_by_attempts.iter().sum()
    }

    /// The attempts of all runs together.
    pub(crate) fn total_attempts(&self) -> u64 {
        self.runs_by_attempts.iter().zip(0..).map(|(runs, attempts)| runs * attempts).sum()
    }

    /// The mean attempts of a run.
    pub(crate) fn mean(&self) -> f64 {
        self.total_attempts() as f64 / self.runs() as f64
    }

    /// The middle run's attempts, or halfway between the two middle runs'.
    pub(crate) fn median(&self) -> f64 {
        let runs = self.runs();
        (self.ranked(runs.div_ceil(2)) + self.ranked(runs / 2 + 1)) as f64 / 2.0
    }

    /// The fewest attempts within which `percent` of the runs ended: 0 gives the shortest run and 100 the longest.
    pub(crate) fn percentile(&self, percent: u8) -> u64 {
        self.ranked((self.runs() * u64::from(percent.min(100))).div_ceil(100).max(1))
    }

    /// How many runs took more than `attempts`.
    pub(crate) fn runs_longer_than(&self, attempts: u64) -> u64 {
        self.runs_by_attempts.iter().zip(0..).filter(|&(_, taken)| taken > attempts).map(|(runs, _)| runs).sum()
    }

    fn ranked(&self, rank: u64) -> u64 {
        let mut seen = 0;
        let reached = self.runs_by_attempts.iter().position(|runs| {
            seen += runs;
            seen >= rank
        });
        reached.unwrap_or(0) as u64
    }
}

/// What to expect if every attempt were a fair, independent draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theory {
    /// The ways to fill the wheel.
    pub(crate) arrangements: u64,
    /// The arrangements whose sums match.
    pub(crate) solutions: u64,
}

impl Theory {
    /// Counts the solutions. For any centre and any pair total, the pairs are fixed, so each wheel whose rim pairs up
    /// gives every order and flip of those pairs.
    pub(crate) fn compute() -> Self {
        let circles = MAX_CIRCLES as u64;
        let lines = circles / 2;
        let rim_pairs_up = |centre: &u64| {
            let rim: Vec<u64> = (1..=circles).filter(|number| number != centre).collect();
            rim.iter().zip(rim.iter().rev()).all(|(low, high)| low + high == rim[0] + rim[rim.len() - 1])
        };
        let centres = (1..=circles).filter(rim_pairs_up).count() as u64;
        Self { arrangements: (1..=circles).product(), solutions: (centres * (1..=lines).product::<u64>()) << lines }
    }

    /// The mean attempts of a run: one arrangement in this many is a solution.
    pub(crate) fn mean(&self) -> f64 {
        self.arrangements as f64 / self.solutions as f64
    }

    /// The share of runs, from 0 to 1, that take more than `attempts`.
    pub(crate) fn share_longer_than(&self, attempts: u64) -> f64 {
        libm::exp(self.log_of_failing() * attempts as f64)
    }

    /// The fewest attempts within which `percent` (below 100) of runs end.
    pub(crate) fn percentile(&self, percent: u8) -> u64 {
        (libm::log(1.0 - f64::from(percent) / 100.0) / self.log_of_failing()).ceil() as u64
    }

    fn log_of_failing(&self) -> f64 {
        libm::log1p(-1.0 / self.mean())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assignment::solve_the_wheel;

    /// `tests/assignment.rs` counts the same by walking every arrangement.
    #[test]
    fn the_theory_has_one_solution_in_3465() {
        let theory = Theory::compute();
        assert_eq!((theory.arrangements, theory.solutions, theory.mean()), (39_916_800, 11_520, 3465.0));
    }

    #[test]
    fn odds_agree_with_the_students_code_across_the_wrap() {
        for (library, first) in [CLibrary::Glibc, CLibrary::Msvc, CLibrary::Macos]
            .into_iter()
            .flat_map(|library| [(library, u32::MAX - 40), (library, (1 << 31) - 40)])
        {
            let mut attempts: Vec<u64> = (0..100)
                .map(|run| solve_the_wheel(&mut [0; MAX_CIRCLES], &mut library.srand(first.wrapping_add(run))))
                .collect();
            attempts.sort_unstable();
            let odds = Odds::measure(library, first, 100, |_| true).unwrap();
            assert_eq!((1..=100).map(|percent| odds.percentile(percent)).collect::<Vec<_>>(), attempts);
            assert_eq!(odds.median(), (attempts[49] + attempts[50]) as f64 / 2.0);
            assert_eq!(odds.runs_longer_than(3000), attempts.iter().filter(|&&taken| taken > 3000).count() as u64);
        }
        assert_eq!(Odds::measure(CLibrary::Glibc, 1, 10, |_| false), None);
    }
}
