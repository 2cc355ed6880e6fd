//! A solution whose lines multiply.

use super::placer;
use super::range::Range;
use crate::puzzle::{Puzzle, Spec, Sum, Total};
use crate::search::{Control, Dice, Stopped, find};

/// Built from the bottom: each factor is drawn from those that keep every product in range.
pub(super) struct Multiplier<'a> {
    range: &'a Range,
    upwards: Vec<(usize, usize)>,
    /// From the smallest in size.
    factors: Vec<i64>,
}

impl<'a> Multiplier<'a> {
    pub(super) fn new(range: &'a Range) -> Option<Self> {
        let base = &range.base;
        let upwards = base.figure.totals_upwards().filter(|_| base.takes_any_number() && !base.has_shared_sum())?;
        let mut factors = range.values.clone();
        factors.sort_by_key(|factor| factor.abs());
        Some(Self { range, upwards, factors })
    }

    /// A tidy solution has no factor of size 1.
    pub(super) fn draw(&self, is_tidy: bool, dice: &mut Dice) -> Option<Vec<i64>> {
        let base = &self.range.base;
        let one = base.scale.one();
        let mut usable = self.factors.clone();
        if is_tidy && usable.iter().any(|factor| factor.abs() != one) {
            usable.retain(|factor| factor.abs() != one);
        }
        let mut values: Vec<i64> = base.clues.iter().map(|clue| clue.unwrap_or(one)).collect();
        let mut waiting: Vec<usize> = base.figure.addend_cells().filter(|&cell| base.clues[cell].is_none()).collect();
        dice.shuffle(&mut waiting);
        while let Some(next) = waiting.pop() {
            let with = |factor: i64, others: i64| {
                let mut tried = values.clone();
                waiting.iter().for_each(|&cell| tried[cell] = others);
                tried[next] = factor;
                self.multiplied(tried)
            };
            let fits = |&factor: &i64| {
                let sizes = with(factor.abs(), usable[0].abs());
                sizes.is_some_and(|sizes| sizes.iter().all(|size| self.range.holds(size.abs())))
            };
            let mut choices = usable[..usable.partition_point(fits)].to_vec();
            if self.fixed().next().is_some() {
                choices
                    .retain(|&factor| with(factor, one).is_some_and(|made| self.may_reach(&made, waiting.is_empty())));
            }
            let is_taken = |value| {
                base.figure.addend_cells().any(|cell| values[cell] == value && cell != next && !waiting.contains(&cell))
            };
            values[next] = self.range.pick(&choices, is_taken, dice)?;
        }
        self.multiplied(values)
    }

    fn makes(&self, line: usize, values: &[i64]) -> Option<i64> {
        let base = &self.range.base;
        let one = i128::from(base.scale.one());
        let times = |product: i128, &cell: &usize| Some(product.checked_mul(values[cell].into())? / one);
        base.lines()[line].iter().try_fold(one, times)?.try_into().ok()
    }

    fn multiplied(&self, mut values: Vec<i64>) -> Option<Vec<i64>> {
        for &(total, line) in &self.upwards {
            values[total] = self
                .makes(line, &values)
                .filter(|&units| self.range.base.scale.units(self.range.base.number(units)).is_ok())?;
        }
        Some(values)
    }

    /// The lines whose products the teacher has fixed.
    fn fixed(&self) -> impl Iterator<Item = (usize, i64)> {
        let base = &self.range.base;
        let fixed = |total: &Total<i64>| total.number().or_else(|| base.clues[total.cell()?]);
        base.totals.iter().enumerate().filter_map(move |(line, total)| Some((line, fixed(total)?)))
    }

    fn may_reach(&self, values: &[i64], is_complete: bool) -> bool {
        let is_whole = self.range.base.scale.one() == 1;
        self.fixed().all(|(line, total)| {
            self.makes(line, values)
                .is_some_and(|made| if is_complete { made == total } else { !is_whole || total % made == 0 })
        })
    }
}

/// For lines that share the product: a product in range, and then the cells from its divisors.
pub(super) struct Divider<'a> {
    range: &'a Range,
    /// The products that are not known to have no solution. With `None`, the numbers are placed whatever they make.
    products: Option<Vec<i64>>,
}

impl<'a> Divider<'a> {
    pub(super) fn new(range: &'a Range) -> Self {
        let base = &range.base;
        let is_drawn = base.has_shared_sum() && base.scale.one() == 1 && !base.lists_only_addends();
        let products = range.bounds.filter(|_| is_drawn).map(|(_, most)| {
            let mut divisors = vec![0_usize; most as usize + 1];
            for &number in Self::numbers(range).iter().filter(|&&number| number > 0) {
                (number..=most).step_by(number as usize).for_each(|multiple| divisors[multiple as usize] += 1);
            }
            let is_shared = |lines: &&Vec<usize>| lines.iter().any(|&line| base.totals[line].is_shared());
            let needed = if base.reuse { 1 } else { base.figure.lines_at.iter().filter(is_shared).count() };
            let is_wanted = |&product: &i64| base.given_sum().is_none_or(|given| given == product);
            (1..=most).filter(|&product| divisors[product as usize] >= needed).filter(is_wanted).collect()
        });
        Self { range, products }
    }

    fn numbers(range: &Range) -> &[i64] {
        if range.base.takes_any_number() { &range.values } else { &range.base.numbers }
    }

    /// The base with a list: its own, or else its clues and the factors that suit the product.
    fn listed(&self, product: Option<i64>) -> Option<Puzzle> {
        let base = &self.range.base;
        let base = base.with(base.clues.clone(), product.map_or(base.sum, Sum::Given));
        if !base.takes_any_number() {
            return Some(base);
        }
        let mut numbers: Vec<i64> = base.clues.iter().flatten().copied().collect();
        let suits =
            |value: &&i64| product.is_none_or(|product| product % **value == 0) && !base.clues.contains(&Some(**value));
        numbers.extend(self.range.values.iter().filter(suits));
        let listed = Spec::from(&base).with_numbers(numbers.into_iter().map(|units| base.number(units)));
        listed
            .build_on(base.scale)
            .ok()
            .filter(|listed| listed.scale == base.scale && listed.numbers.len() >= base.clues.len())
    }

    pub(super) fn draw(&mut self, dice: &mut Dice, control: &Control) -> Result<Option<Vec<i64>>, Stopped> {
        let Some(mut products) = self.products.take() else {
            let solution = self.listed(None).map_or(Ok(None), |listed| placer::draw(&listed, dice, control))?;
            // Placing fails only where there is no solution, so it need not be tried again.
            self.products = solution.is_none().then(Vec::new);
            return Ok(solution);
        };
        let mut solution = None;
        while solution.is_none() && !products.is_empty() {
            control.check()?;
            let nth = dice.below(products.len());
            match self.listed(Some(products[nth])) {
                Some(listed) if find(&listed, control)?.is_some() => solution = placer::draw(&listed, dice, control)?,
                _ => _ = products.swap_remove(nth),
            }
        }
        self.products = Some(products);
        Ok(solution)
    }
}
