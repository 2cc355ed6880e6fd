//! Counting one structure's solutions, on all threads, with its symmetries broken and multiplied back.
//!
//! `docs/search.md` derives the weights.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;
use rayon::prelude::*;

use super::share::Share;
use super::table::Table;
use crate::search::count::split::{Part, Split};
use crate::search::exact::lanes::Lanes;
use crate::search::exact::walker::{Start, Walker};
use crate::search::model::greedy;
use crate::search::model::reduced::Reduced;
use crate::search::model::structure::Structure;
use crate::search::model::system::System;
use crate::search::plan::choose;
use crate::search::symmetry::{Chain, Graph};
use crate::search::{Control, Stopped};

/// With more cells than this, a list of even a small group's symmetries is slower than a search for them.
const MAX_CELLS_LISTED: usize = 256;

#[derive(Default)]
pub(super) struct Weighted {
    pub(super) by_sum: BTreeMap<i64, Share>,
    pub(super) kinds: Share,
    /// The order of the rungs and where the tree was cut: parts add up only if they agree on this.
    pub(super) split: String,
}

/// Solutions that were visited, sorted by what each stands for.
#[derive(PartialEq, Eq, Hash)]
struct Class {
    sum: i64,
    /// With repeated numbers or a table, each stands for the whole group divided by these.
    ties: Vec<u32>,
    /// The symmetries that leave it as it is.
    fixed_by: BigUint,
}

/// Counts a part of the placements by sum and, if `with_kinds`, of the essentially different solutions.
pub(super) fn weighted(
    structure: Structure,
    part: Part,
    with_kinds: bool,
    control: &Control,
) -> Result<Weighted, Stopped> {
    let mut reduced = Reduced::new(structure, control)?;
    if reduced.is_hopeless() {
        return Ok(Weighted::default());
    }
    let mirror = if control.strategy.mirror { reduced.system.mirror() } else { None };
    if let Some(mirror) = mirror {
        reduced.system.sums.1 = mirror.div_euclid(2);
    }
    let (system, table) = (&reduced.system, Table::new(&reduced, control)?);
    let (plan, steps) = match &table {
        Some(table) => (table.plan.clone(), f64::INFINITY),
        None => choose::for_counting(&reduced, control)?,
    };
    let Some(chain) = &plan.chain else { unreachable!("the plan was asked to break symmetries") };

    // Cells on no line come last. With different numbers they take any set of those left, so they need no search.
    let lines_at = greedy::lines_at(system);
    let loose =
        system.open.iter().filter(|&&cell| lines_at[cell].is_empty() && !system.structure.has_repeats()).count();
    let spare = system.values.len().saturating_sub(system.open.len());
    let loose_sets = num_integer::binomial(BigUint::from(loose + spare), loose.into());

    let walker = Walker::new(system, plan.clone(), Start::Lowest, control);
    let goal = plan.rungs.len() - loose;
    // A table starts at its goal, so that is the deepest cut.
    let split = Split::new(walker.clone(), table.as_ref().map_or(goal, |table| table.goal + 1), steps, part, control)?;
    split.finish(0, control);
    let fixers = (with_kinds && system.structure.has_repeats()).then(|| Fixers::new(system, chain, control));
    let counter = Counter { system, chain, fixers, split: &split, goal, control };
    let threads = rayon::current_num_threads().min(table.as_ref().map_or(usize::MAX, |table| table.copies));
    let workers = (0..threads).into_par_iter().map(|_| match &table {
        Some(table) => counter.work_by_table(table, walker.clone()),
        None => counter.work(walker.clone()),
    });
    let found = workers.collect::<Result<Vec<_>, _>>()?;

    let order = plan.order();
    let mut weighted =
        Weighted { split: format!("{order:?} {} {}", split.depth, split.prefixes), ..Weighted::default() };
    for (class, visited) in found.into_iter().flatten() {
        control.check()?;
        let share = Share::new(&loose_sets * visited, class.ties.iter().product());
        let mirrored = mirror.map(|mirror| mirror - class.sum).filter(|&other| other != class.sum);
        for sum in [class.sum].into_iter().chain(mirrored) {
            *weighted.by_sum.entry(system.real_sum(sum)).or_default() += &share.times(&chain.order);
            weighted.kinds += &share.times(&class.fixed_by);
        }
    }
    Ok(weighted)
}

struct Counter<'a> {
    system: &'a System,
    chain: &'a Chain,
    fixers: Option<Fixers>,
    split: &'a Split,
    goal: usize,
    control: &'a Control,
}

impl Counter<'_> {
    fn work(&self, mut walker: Walker) -> Result<Vec<(Class, BigUint)>, Stopped> {
        let control = self.control;
        // A tree too narrow to split is too narrow to fill the lanes.
        let is_wide = self.split.depth > 0 && self.split.prefixes >= control.strategy.prefixes;
        let make_lanes = || Lanes::new(self.system, walker.plan(), self.goal, control.strategy.vectors);
        let mut lanes = (control.strategy.lanes && is_wide).then(make_lanes).flatten();
        let has_repeats = self.system.structure.has_repeats();
        let mut found = Found { scratch: vec![0; self.system.cells()], ..Found::default() };
        loop {
            let helping = self.split.helping(control)?;
            match &mut lanes {
                _ if helping.is_empty() => return Ok(found.classes()),
                Some(lanes) => {
                    for same_sum in helping.chunk_by(|a, b| a[0] == b[0]) {
                        let untied = lanes.count(same_sum, &mut |values| self.sort(values, &mut found), control)?;
                        *found.untied.entry(same_sum[0][0]).or_default() += untied;
                    }
                }
                None => {
                    for prefix in &helping {
                        walker.restart(prefix, self.goal);
                        while walker.next(control)? {
                            if has_repeats {
                                self.sort(walker.values(), &mut found)?;
                            } else {
                                *found.untied.entry(walker.values()[self.system.sum_variable()]).or_default() += 1;
                            }
                        }
                    }
                }
            }
            self.split.finish(helping.len(), control);
        }
    }

    fn work_by_table(&self, table: &Table<'_>, mut walker: Walker) -> Result<Vec<(Class, BigUint)>, Stopped> {
        let mut deals_by_sum: BTreeMap<i64, BigUint> = BTreeMap::new();
        loop {
            let helping = self.split.helping(self.control)?;
            if helping.is_empty() {
                break;
            }
            for prefix in &helping {
                walker.restart(prefix, table.goal);
                while walker.next(self.control)? {
                    let sum = walker.values()[self.system.sum_variable()];
                    *deals_by_sum.entry(sum).or_default() += table.deals(walker.values(), self.control)?;
                }
            }
            self.split.finish(helping.len(), self.control);
        }
        let (arrangements, ties) = table.weight();
        let class = |sum| Class { sum, ties: ties.clone(), fixed_by: 1_u8.into() };
        Ok(deals_by_sum.into_iter().map(|(sum, deals)| (class(sum), deals * &arrangements)).collect())
    }

    /// Puts a solution with repeated numbers into its class.
    fn sort(&self, values: &[i64], found: &mut Found) -> Result<(), Stopped> {
        let (sum, ties) = (values[self.system.sum_variable()], self.chain.ties(values, &mut found.scratch));
        if ties.is_empty() {
            *found.untied.entry(sum).or_default() += 1;
        } else {
            let fixed_by = self
                .fixers
                .as_ref()
                .map_or(Ok(BigUint::ZERO), |fixers| fixers.count(self.system, values, self.control))?;
            *found.tied.entry(Class { sum, ties, fixed_by }).or_default() += 1;
        }
        Ok(())
    }
}

/// One thread's solutions so far.
#[derive(Default)]
struct Found {
    untied: BTreeMap<i64, u64>,
    tied: HashMap<Class, u64>,
    scratch: Vec<u32>,
}

impl Found {
    fn classes(self) -> Vec<(Class, BigUint)> {
        let untied = |(sum, visited)| (Class { sum, ties: Vec::new(), fixed_by: 1_u8.into() }, visited);
        self.untied.into_iter().map(untied).chain(self.tied).map(|(class, visited)| (class, visited.into())).collect()
    }
}

/// Counts the symmetries that leave a solution as it is: from a list if the group is small, and otherwise afresh.
enum Fixers {
    Listed(Vec<Vec<(usize, usize)>>),
    Searched(Graph),
}

impl Fixers {
    fn new(system: &System, chain: &Chain, control: &Control) -> Self {
        if chain.order <= control.strategy.listed_group.into() && system.cells() <= MAX_CELLS_LISTED {
            Self::Listed(chain.elements())
        } else {
            Self::Searched(system.structure.graph())
        }
    }

    fn count(&self, system: &System, values: &[i64], control: &Control) -> Result<BigUint, Stopped> {
        match self {
            Self::Listed(elements) => Ok(elements
                .iter()
                .filter(|moves| moves.iter().all(|&(from, to)| values[from] == values[to]))
                .count()
                .into()),
            Self::Searched(graph) => {
                let colours: Vec<_> = system.structure.clues.iter().zip(values).collect();
                Ok(Chain::new(graph, &colours, &system.open, control)?.order)
            }
        }
    }
}
