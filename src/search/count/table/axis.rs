//! One axis of the table: the states of one hand, which are how many numbers it holds and their total.

use std::ops::Range;

/// What a set of twins must be dealt.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub(super) size: usize,
    pub(super) total: i64,
}

/// Values from 0 up, in rising order.
pub(super) struct Numbers<'a> {
    pub(super) values: &'a [i64],
    /// The total of the values before each.
    before: Vec<i128>,
}

impl<'a> Numbers<'a> {
    pub(super) fn new(values: &'a [i64]) -> Self {
        let mut before = vec![0];
        for (at, &value) in values.iter().enumerate() {
            before.push(before[at] + i128::from(value));
        }
        Self { values, before }
    }

    fn total(&self, start: usize, count: usize) -> i128 {
        self.before[start + count] - self.before[start]
    }

    /// The totals that a hand can have with so many of the first numbers, if it is still to come right.
    fn totals(&self, hand: Hand, dealt: usize, held: usize) -> Range<i64> {
        let (wanted, all, lacking) = (i128::from(hand.total), self.values.len(), hand.size - held);
        if held > dealt || dealt + lacking > all {
            return 0..0;
        }
        let least = self.total(0, held).max(wanted - self.total(all - lacking, lacking));
        let most = self.total(dealt - held, held).min(wanted - self.total(dealt, lacking));
        if least <= most { least as i64..most as i64 + 1 } else { 0..0 }
    }

    /// The most states on the axis of a hand of this size, whatever its total and whichever numbers are taken out.
    ///
    /// A hand's first numbers are its smallest, so they make no more than their share of its total. The range from
    /// the least that they can make up to that share is widest for the total that takes both extremes.
    pub(super) fn most_states(&self, size: usize) -> f64 {
        let mut states = 1;
        for held in 1..=size {
            let (least, lacking) = (self.total(0, held), size - held);
            let extremes = least + self.total(self.values.len() - lacking, lacking);
            states += extremes * held as i128 / size as i128 - least + 1;
        }
        states as f64
    }
}

/// States that lie side by side on an axis and hold the same count of numbers.
pub(super) struct Run {
    pub(super) held: usize,
    pub(super) states: Range<usize>,
}

/// What one more number does on an axis, for one count of numbers held. Only states that matter are in it.
pub(super) struct Step {
    /// The states that are as good without it.
    pub(super) stay: Run,
    /// The states that it leads to, and the first of those that they come from.
    pub(super) arrive: Range<usize>,
    pub(super) from: usize,
}

pub(super) struct Axis {
    hand: Hand,
    /// For each count of numbers held, its least total and that total's state.
    starts: Vec<(i64, usize)>,
    pub(super) len: usize,
}

impl Axis {
    /// `None` if the hand cannot be dealt at all.
    pub(super) fn new(hand: Hand, numbers: &Numbers<'_>) -> Option<Self> {
        let (mut starts, mut len) = (Vec::new(), 0);
        for held in 0..=hand.size {
            let ranges = (0..=numbers.values.len()).map(|dealt| numbers.totals(hand, dealt, held));
            let ever =
                ranges.filter(|totals| !totals.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
            starts.push((ever.start, len));
            len += (ever.end - ever.start) as usize;
        }
        Some(Self { hand, starts, len })
    }

    /// The steps for the number after so many, from the fullest hand down.
    pub(super) fn steps(&self, numbers: &Numbers<'_>, dealt: usize) -> Vec<Step> {
        let (value, mut steps) = (numbers.values[dealt], Vec::new());
        for held in (0..=self.hand.size).rev() {
            let after = numbers.totals(self.hand, dealt + 1, held);
            let within = |totals: Range<i64>| totals.start.max(after.start)..totals.end.min(after.end);
            let stay = within(numbers.totals(self.hand, dealt, held));
            let fewer = if held > 0 { numbers.totals(self.hand, dealt, held - 1) } else { 0..0 };
            let arrive = within(fewer.start + value..fewer.end + value);
            if !stay.is_empty() || !arrive.is_empty() {
                let from = if arrive.is_empty() { 0 } else { self.state(held - 1, arrive.start - value) };
                let stay = Run { held, states: self.states(held, stay) };
                steps.push(Step { stay, arrive: self.states(held, arrive), from });
            }
        }
        steps
    }

    fn state(&self, held: usize, total: i64) -> usize {
        let (least, first) = self.starts[held];
        first + (total - least) as usize
    }

    fn states(&self, held: usize, totals: Range<i64>) -> Range<usize> {
        if totals.is_empty() { 0..0 } else { self.state(held, totals.start)..self.state(held, totals.end) }
    }
}
