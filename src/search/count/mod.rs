//! Stage 4, for `count`: every count of a puzzle's solutions.

pub(super) mod shard;
mod share;
mod split;
mod table;
mod weights;

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use crate::puzzle::{Number, Puzzle, Symmetries, Symmetry};
use crate::search::addends::{self, Orders};
use crate::search::count::split::Part;
use crate::search::count::weights::{Weighted, weighted};
use crate::search::model::structure::Structure;
use crate::search::outcome::optional;
use crate::search::products::Logs;
use crate::search::{Control, Kinds, Stopped, unlisted, with_extreme_sum};
use share::Share;

/// How many solutions a puzzle has. Only symmetries that leave the clues as they are count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Solutions that differ in some cell.
    pub placements: BigUint,
    /// The placements with each sum that has any. It is empty if no line has the shared sum.
    pub by_sum: BTreeMap<Number, BigUint>,
    /// With turns of the drawing counted once. Only for a built-in figure.
    pub up_to_rotation: Option<BigUint>,
    /// With turns and mirror images counted once. Only for a built-in figure.
    pub up_to_rotation_and_reflection: Option<BigUint>,
    /// With every rearrangement that maps lines to lines counted once.
    pub essentially_different: BigUint,
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let by_sum = self.by_sum.iter().map(|(sum, count)| (sum.to_string(), count.to_string().into()));
        serde_json::json!({
            "placements": self.placements.to_string(),
            "by_sum": by_sum.collect::<serde_json::Map<_, _>>(),
            "up_to_rotation": self.up_to_rotation.as_ref().map(BigUint::to_string),
            "up_to_rotation_and_reflection": self.up_to_rotation_and_reflection.as_ref().map(BigUint::to_string),
            "essentially_different": self.essentially_different.to_string(),
        })
        .serialize(serializer)
    }
}

/// Counts a puzzle's solutions exactly. A count that is stopped gives nothing, and one with no end is
/// [`Stopped::Infinite`].
pub fn count(puzzle: &Puzzle, control: &Control) -> Result<Counts, Stopped> {
    let shares = match optional(with_extreme_sum(puzzle, control))? {
        Some(puzzle) => Shares::count(&puzzle, Part::WHOLE, control)?.0,
        None => Shares::none(puzzle),
    };
    Ok(shares.whole().unwrap_or_else(|| unreachable!("the shares of a whole search are whole numbers")))
}

/// One part of each count. The parts of a split add up to whole numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Shares {
    /// Under `None` if no line has the shared sum.
    by_sum: BTreeMap<Option<Number>, Share>,
    /// Up to rotation, and up to rotation and reflection.
    drawn: Option<[Share; 2]>,
    kinds: Share,
}

impl Shares {
    fn none(puzzle: &Puzzle) -> Self {
        Self { drawn: puzzle.figure.builtin.as_ref().map(|_| Default::default()), ..Self::default() }
    }

    /// Also returns a description of the split.
    fn count(puzzle: &Puzzle, part: Part, control: &Control) -> Result<(Self, String), Stopped> {
        control.check()?;
        if puzzle.floor.is_some() {
            return Self::count(&unlisted::floor::bounded(puzzle, control)?, part, control);
        } else if puzzle.takes_any_number() {
            return Ok((Self::of_unlisted(puzzle, part, control)?, String::new()));
        } else if puzzle.times {
            let Some(logs) = Logs::new(puzzle) else { return Ok((Self::none(puzzle), String::new())) };
            let (shares, split) = Self::count(&logs.sums, part, control)?;
            let by_sum = shares.by_sum.into_iter().map(|(log, share)| (log.map(|log| logs.number(puzzle, log)), share));
            return Ok((Self { by_sum: by_sum.collect(), ..shares }, split));
        } else if addends::is_needed(puzzle) {
            return Ok((
                if part.index == 0 { Self::of_addends(puzzle, control)? } else { Self::none(puzzle) },
                String::new(),
            ));
        }
        let Some(structure) = Structure::new(puzzle) else { return Ok((Self::none(puzzle), String::new())) };
        let Weighted { by_sum, kinds, mut split } = weighted(structure.clone(), part, true, control)?;
        let placements = Share::total(by_sum.values());
        let mut fixed_by = |symmetry: &dyn Fn(usize) -> usize| {
            if structure.open_cells().all(|cell| symmetry(cell) == cell) {
                return Ok(placements.clone());
            }
            if !structure.has_repeats() {
                return Ok(Share::default());
            }
            let fixed = weighted(structure.folded(symmetry), part, false, &control.quiet())?;
            split.push_str(&fixed.split);
            Ok(Share::total(fixed.by_sum.values()))
        };
        let symmetries = puzzle.figure.drawing_symmetries(&puzzle.clues);
        let drawn = symmetries.map(|(all, kept)| burnside(all, &kept, &mut fixed_by)).transpose()?;
        let by_sum = by_sum
            .into_iter()
            .filter(|(_, share)| !share.is_zero())
            .map(|(sum, share)| (puzzle.has_shared_sum().then(|| puzzle.number(sum)), share));
        Ok((Self { by_sum: by_sum.collect(), drawn, kinds }, split))
    }

    /// The first part has the few solutions, if there are any.
    fn of_unlisted(puzzle: &Puzzle, part: Part, control: &Control) -> Result<Self, Stopped> {
        let mut shares = Self::none(puzzle);
        let all = unlisted::all(puzzle, control)?;
        if part.index > 0 || all.is_empty() {
            return Ok(shares);
        }
        let whole = |count: usize| Share::new(count.into(), 1_u8.into());
        let mut kinds = Kinds::new(&puzzle.figure);
        for solution in &all {
            *shares.by_sum.entry(solution.shared_sum()).or_default() += &whole(1);
            shares.kinds += &whole((all.len() == 1 || kinds.is_new(puzzle.filling(&solution.units), control)?).into());
        }
        let mut fixed_by = |symmetry: &dyn Fn(usize) -> usize| {
            let is_fixed = |units: &&Vec<i64>| (0..units.len()).all(|cell| units[symmetry(cell)] == units[cell]);
            Ok(whole(all.iter().map(|solution| &solution.units).filter(is_fixed).count()))
        };
        let symmetries = puzzle.figure.drawing_symmetries(&puzzle.clues);
        shares.drawn = symmetries.map(|(all, kept)| burnside(all, &kept, &mut fixed_by)).transpose()?;
        Ok(shares)
    }

    fn of_addends(puzzle: &Puzzle, control: &Control) -> Result<Self, Stopped> {
        let whole = |count: u64| Share::new(count.into(), 1_u8.into());
        let tally = |mut orders: Orders, counts: &mut dyn FnMut(&[i64]) -> bool| {
            let mut count = 0;
            while let Some(values) = orders.next()? {
                count += u64::from(counts(&values));
            }
            Ok(whole(count))
        };
        let (all, mut by_sum) = (|| Orders::new(puzzle, None, control), BTreeMap::new());
        tally(all()?, &mut |values| {
            *by_sum.entry(puzzle.has_shared_sum().then(|| puzzle.number(puzzle.sum_in(values)))).or_insert(0) += 1;
            true
        })?;
        let mut fixed_by = |symmetry: &dyn Fn(usize) -> usize| {
            tally(all()?, &mut |values| (0..values.len()).all(|cell| values[symmetry(cell)] == values[cell]))
        };
        let symmetries = puzzle.figure.drawing_symmetries(&puzzle.clues);
        Ok(Self {
            by_sum: by_sum.into_iter().map(|(sum, count)| (sum, whole(count))).collect(),
            drawn: symmetries.map(|(all, kept)| burnside(all, &kept, &mut fixed_by)).transpose()?,
            kinds: tally(all()?.distinct()?, &mut |_| true)?,
        })
    }

    fn add(&mut self, other: &Self) {
        for (sum, share) in &other.by_sum {
            *self.by_sum.entry(*sum).or_default() += share;
        }
        for (mine, theirs) in self.drawn.iter_mut().flatten().zip(other.drawn.iter().flatten()) {
            *mine += theirs;
        }
        self.kinds += &other.kinds;
    }

    /// The counts, if every share is a whole number.
    fn whole(&self) -> Option<Counts> {
        let whole = Share::whole;
        let by_sum: BTreeMap<_, _> =
            self.by_sum.iter().map(|(sum, share)| Some((*sum, whole(share)?))).collect::<Option<_>>()?;
        let (up_to_rotation, up_to_rotation_and_reflection) = match &self.drawn {
            Some([turned, mirrored]) => (Some(whole(turned)?), Some(whole(mirrored)?)),
            None => (None, None),
        };
        let (placements, essentially_different) = (by_sum.values().sum(), whole(&self.kinds)?);
        let by_sum = by_sum.into_iter().filter_map(|(sum, count)| Some((sum?, count))).collect();
        Some(Counts { placements, by_sum, up_to_rotation, up_to_rotation_and_reflection, essentially_different })
    }
}

type FixedBy<'a> = dyn FnMut(&dyn Fn(usize) -> usize) -> Result<Share, Stopped> + 'a;

/// Burnside's lemma: the classes are the mean, over the symmetries, of the solutions that each leaves as they are.
/// This gives them under a group's turns alone, and then under all of it.
fn burnside(all: &Symmetries, group: &[Symmetry], fixed_by: &mut FixedBy<'_>) -> Result<[Share; 2], Stopped> {
    let (mut by_turns, mut by_all) = (Share::default(), Share::default());
    for (symmetry, times) in all.alike(group) {
        let fixed = fixed_by(&|cell| all.moved(symmetry, cell))?.times(&times.into());
        by_all += &fixed;
        if !all.flips(symmetry) {
            by_turns += &fixed;
        }
    }
    let turns = group.iter().filter(|&&symmetry| !all.flips(symmetry)).count();
    Ok([by_turns.over(turns), by_all.over(group.len())])
}

#[cfg(test)]
mod tests;
