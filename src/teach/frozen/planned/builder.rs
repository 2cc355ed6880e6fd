//! A solution built from the bottom: each addend is drawn from what still keeps every total in range.

use super::gaps::{addends, adding_order};
use super::range::Range;
use crate::puzzle::{Figure, Total};
use crate::search::Dice;

/// A weight is held to this, which is past every limit on a puzzle's numbers.
const HUGE: i128 = 1 << 56;

/// How many tenths of the range a tidy solution may use, so that the totals do not all crowd at its top.
const REACHES: [i128; 6] = [4, 6, 7, 8, 10, 10];

/// How often each addend counts in some value.
type AddendWeights = Vec<i128>;

/// A value that must be from `least` to `most`.
struct ValueLimit {
    weights: AddendWeights,
    least: i128,
    most: i128,
}

pub(super) struct Builder<'a> {
    range: &'a Range,
    addends: Vec<usize>,
    by_cell: Vec<AddendWeights>,
    limits: Vec<ValueLimit>,
}

/// The addends, and each cell's weights. There are none if some totals rest on each other in a circle.
fn weights(figure: &Figure) -> Option<(Vec<usize>, Vec<AddendWeights>)> {
    let is_addend = addends(figure);
    let addends: Vec<usize> = (0..is_addend.len()).filter(|&cell| is_addend[cell]).collect();
    let own = |cell: usize| addends.iter().map(|&addend| i128::from(addend == cell)).collect();
    let mut by_cell: Vec<AddendWeights> = (0..is_addend.len()).map(own).collect();
    let order = adding_order(figure, &is_addend);
    for &line in &order {
        by_cell[figure.totals[line].cell()?] = added(&by_cell, &figure.lines[line]);
    }
    (!order.is_empty() && addends.len() + order.len() == by_cell.len()).then_some((addends, by_cell))
}

fn added(by_cell: &[AddendWeights], cells: &[usize]) -> AddendWeights {
    (0..by_cell[0].len()).map(|nth| cells.iter().map(|&cell| by_cell[cell][nth]).sum::<i128>().min(HUGE)).collect()
}

/// The largest total when every addend without a clue has this value, if the figure can be built from the bottom.
pub(crate) fn least_total(range: &Range, value: i64) -> Option<i128> {
    let (addends, by_cell) = weights(&range.base.figure)?;
    let values: Vec<i64> = addends.iter().map(|&cell| range.base.clues[cell].unwrap_or(value)).collect();
    range.base.figure.lines.iter().map(|cells| weighed(&added(&by_cell, cells), &values)).max()
}

fn weighed(weights: &[i128], values: &[i64]) -> i128 {
    weights.iter().zip(values).map(|(weight, &value)| weight * i128::from(value)).sum()
}

impl<'a> Builder<'a> {
    pub(super) fn new(range: &'a Range) -> Option<Self> {
        let (base, mut limits) = (&range.base, Vec::new());
        let (addends, by_cell) = weights(&base.figure)?;
        let mut limit = |weights, (least, most): (i64, i64)| {
            limits.push(ValueLimit { weights, least: least.into(), most: most.into() });
        };
        let less =
            |one: AddendWeights, other: &AddendWeights| one.iter().zip(other).map(|(one, other)| one - other).collect();
        let first_shared = base.figure.sharing().next().map(|line| added(&by_cell, &base.figure.lines[line]));
        for (cells, total) in base.figure.lines.iter().zip(base.totals.iter()) {
            let made = added(&by_cell, cells);
            let fixed = match *total {
                Total::Shared => base.given_sum(),
                Total::Number(total) => Some(total),
                Total::Cell(cell) => base.clues[cell],
            };
            if let Some(bounds) = fixed.map(|fixed| (fixed, fixed)).or(range.bounds) {
                limit(made.clone(), bounds);
            }
            let twin = if total.is_shared() { first_shared.as_ref() } else { total.cell().map(|cell| &by_cell[cell]) };
            if let Some(twin) = twin.filter(|&twin| *twin != made) {
                limit(less(made, twin), (0, 0));
            }
        }
        Some(Self { range, addends, by_cell, limits })
    }

    /// A tidy solution has no zero, and no addend takes much more than its share of the range.
    /// With negative numbers, each `narrowing` halves how far from zero they go.
    pub(super) fn draw(&self, is_tidy: bool, narrowing: u32, dice: &mut Dice) -> Option<Vec<i64>> {
        let usable = self.usable(is_tidy, narrowing);
        let clue = |&cell: &usize| self.range.base.clues[cell];
        let mut drawn: Vec<i64> = self.addends.iter().map(|cell| clue(cell).unwrap_or(0)).collect();
        let mut waiting: Vec<usize> = (0..drawn.len()).filter(|&nth| clue(&self.addends[nth]).is_none()).collect();
        dice.shuffle(&mut waiting);
        let tenths = dice.pick(&REACHES);
        while let Some(next) = waiting.pop() {
            let mut choices = usable;
            for limit in self.limits.iter().filter(|limit| limit.weights[next] != 0) {
                choices = limit.allowing(choices, next, &drawn, &waiting, usable);
            }
            if is_tidy && usable[0] >= 0 {
                let share =
                    self.limits.iter().filter_map(|limit| limit.share(next, &drawn, &waiting, usable[0], tenths)).min();
                let modest = choices.partition_point(|&value| share.is_none_or(|share| i128::from(value) <= share));
                choices = choices.get(..modest.max(1))?;
            }
            let is_taken =
                |value| (0..drawn.len()).any(|nth| drawn[nth] == value && nth != next && !waiting.contains(&nth));
            drawn[next] = self.range.pick(choices, is_taken, dice)?;
        }
        self.by_cell.iter().map(|weights| weighed(weights, &drawn).try_into().ok()).collect()
    }

    fn usable(&self, is_tidy: bool, narrowing: u32) -> &[i64] {
        let values = &self.range.values[..];
        match values {
            [0, rest @ ..] if is_tidy && !rest.is_empty() => rest,
            [least @ ..0, .., most] => {
                let reach = least.abs().max(*most) >> narrowing;
                let near =
                    values.partition_point(|&value| value < -reach)..values.partition_point(|&value| value <= reach);
                if near.len() > 2 { &values[near] } else { values }
            }
            _ => values,
        }
    }
}

impl ValueLimit {
    /// The choices for the next addend that leave this value within reach of the addends still waiting.
    fn allowing<'v>(
        &self,
        choices: &'v [i64],
        next: usize,
        drawn: &[i64],
        waiting: &[usize],
        usable: &[i64],
    ) -> &'v [i64] {
        let made = weighed(&self.weights, drawn);
        let (mut least, mut most) = (self.least - made, self.most - made);
        for &other in waiting {
            let ends = [usable[0], usable[usable.len() - 1]].map(|end| self.weights[other] * i128::from(end));
            (least, most) = (least - ends[0].max(ends[1]), most - ends[0].min(ends[1]));
        }
        let weight = self.weights[next];
        let (least, most) = if weight > 0 { (least, most) } else { (-most, -least) };
        let start = choices.partition_point(|&value| weight.abs() * i128::from(value) < least);
        let end = choices.partition_point(|&value| weight.abs() * i128::from(value) <= most);
        &choices[start..end.max(start)]
    }

    /// Twice the next addend's fair part of what is left: by its weight, or by its being one among so many.
    fn share(&self, next: usize, drawn: &[i64], waiting: &[usize], smallest: i64, tenths: i128) -> Option<i128> {
        if self.weights[next] == 0 || self.weights.iter().any(|&weight| weight < 0) {
            return None;
        }
        let weights = waiting.iter().chain([&next]).map(|&nth| self.weights[nth]).filter(|&weight| weight > 0);
        let (all, count) = (weights.clone().sum::<i128>(), weights.count() as i128);
        let floor = self.weights.iter().sum::<i128>() * i128::from(smallest);
        let ceiling = self.least.max(floor + (self.most - floor) * tenths / 10);
        let spare = ceiling - weighed(&self.weights, drawn) - all * i128::from(smallest);
        Some(i128::from(smallest) + (2 * spare / all.min(count * self.weights[next])).min(spare / self.weights[next]))
    }
}
