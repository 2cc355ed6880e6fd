//! The ways to draw a solution, and which of them suits a range.

use super::builder::Builder;
use super::columns::Columns;
use super::multiplier::{Divider, Multiplier};
use super::placer;
use super::range::Range;
use super::searcher::Searcher;
use super::traits::Trait;
use crate::search::{Control, Dice, Stopped};

/// After so many draws in a row with nothing new, there is taken to be no more. Building is far quicker than searching.
const PATIENCE_BUILT: usize = 600;
const PATIENCE_SEARCHED: usize = 60;
/// Solutions are tidy until so many draws in a row have failed, but for one in so many.
const TIDY_DRAWS: usize = 20;
const TIDY_PRODUCTS: usize = 100;
const UNTIDY_ONE_IN: usize = 16;

pub(super) enum Drawer<'a> {
    Built(Builder<'a>),
    Searched(Searcher<'a>),
    Placed(&'a Range),
    Multiplied(Multiplier<'a>),
    Divided(Divider<'a>),
    ByColumns(Columns<'a>),
}

/// The draws since the last new kind of solution, and since the last new puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Drought {
    pub(super) since_kind: usize,
    pub(super) since_puzzle: usize,
}

impl<'a> Drawer<'a> {
    pub(super) fn new(range: &'a Range) -> Self {
        let base = &range.base;
        if base.lists_only_addends() {
            return Self::Placed(range);
        } else if base.times {
            return Multiplier::new(range).map_or_else(|| Self::Divided(Divider::new(range)), Self::Multiplied);
        }
        let built = match (base.takes_any_number(), range.demands.without.contains(&Trait::Carry)) {
            (true, true) => Columns::new(range).map(Self::ByColumns),
            (true, false) => Builder::new(range).map(Self::Built),
            (false, _) => None,
        };
        built.unwrap_or_else(|| Self::Searched(Searcher::new(range)))
    }

    pub(super) fn patience(&self) -> usize {
        match self {
            Self::Built(_) | Self::Multiplied(_) | Self::ByColumns(_) => PATIENCE_BUILT,
            Self::Searched(_) | Self::Placed(_) | Self::Divided(_) => PATIENCE_SEARCHED,
        }
    }

    pub(super) fn draw(
        &mut self,
        drought: Drought,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Option<Vec<i64>>, Stopped> {
        let mut is_tidy = |draws: usize| drought.since_kind <= draws && dice.below(UNTIDY_ONE_IN) > 0;
        match self {
            Self::Built(builder) => Ok(builder.draw(is_tidy(TIDY_DRAWS), (drought.since_puzzle / 3 % 12) as u32, dice)),
            Self::Multiplied(multiplier) => Ok(multiplier.draw(is_tidy(TIDY_PRODUCTS), dice)),
            Self::ByColumns(columns) => columns.draw(is_tidy(TIDY_PRODUCTS), dice, control),
            Self::Divided(divider) => divider.draw(dice, control),
            Self::Searched(searcher) => searcher.draw(dice, control),
            Self::Placed(range) => placer::draw(&range.base, dice, control),
        }
    }
}

/// The range with some cells fixed for one draw, so that it has what is asked for. `None` if nothing needs that.
pub(super) fn planted(range: &Range, dice: &mut Dice) -> Option<Range> {
    let wanted = range.demands.with.iter().filter(|&&wanted| wanted != Trait::Carry && range.base.takes_any_number());
    wanted.clone().next()?;
    let mut planted = range.clone();
    let clues = &mut planted.base.clues;
    let mut cells: Vec<usize> = range.base.figure.addend_cells().filter(|&cell| clues[cell].is_none()).collect();
    dice.shuffle(&mut cells);
    for &wanted in wanted.filter(|wanted| !range.base.clues.iter().flatten().any(|&clue| wanted.comes_with(clue))) {
        let suits = |&value: &i64| wanted.comes_with(value) || (wanted == Trait::Repeat && value != 0);
        let mut values: Vec<i64> = range.values.iter().copied().filter(suits).collect();
        // Smaller values leave more room for the other cells.
        values.sort_by_key(|value| value.abs());
        values.truncate(values.len().div_ceil(1 << dice.below(4)));
        let value = (!values.is_empty()).then(|| dice.pick(&values));
        for cell in cells.split_off(cells.len().saturating_sub(if wanted == Trait::Repeat { 2 } else { 1 })) {
            clues[cell] = value;
        }
    }
    Some(planted)
}
