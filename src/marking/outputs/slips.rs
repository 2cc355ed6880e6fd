//! The slips that students make: those that show in the wheel, and the programs that make the others.

use super::Cause;
use super::output::Wheel;
use crate::assignment::side_by_side::Variant;
use crate::assignment::{CENTER_CIRCLE_INDEX, MAX_CIRCLES, MAX_OUTER_CIRCLES, OPPOSITE_SIDE_FACTOR};

const REQUIRED: Variant = Variant::REQUIRED;
/// What a garbage value stands as in a replay. Any value that is far above the rest behaves alike.
const GARBAGE: u8 = 100;

/// A slip that only a replay shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunSlip {
    StartsLate,
    StopsEarly,
    SmallRange,
    /// The shuffle is told of ten items, so it both stops early and has a small range.
    TenItems,
    Refills,
}

impl RunSlip {
    pub(super) const ALL: [Self; 5] =
        [Self::StartsLate, Self::StopsEarly, Self::SmallRange, Self::TenItems, Self::Refills];

    pub(super) fn variant(self) -> Variant {
        match self {
            Self::StartsLate => Variant { shuffled: [1, MAX_CIRCLES], ..REQUIRED },
            Self::StopsEarly => Variant { shuffled: [0, MAX_CIRCLES - 1], ..REQUIRED },
            Self::SmallRange => Variant { spares_centre: true, ..REQUIRED },
            Self::TenItems => Variant { spares_centre: true, ..Self::StopsEarly.variant() },
            Self::Refills => Variant { refills: true, ..REQUIRED },
        }
    }

    pub(super) fn causes(self) -> &'static [Cause] {
        match self {
            Self::StartsLate => &[Cause::ShuffleStart],
            Self::StopsEarly => &[Cause::ShuffleEnd],
            Self::SmallRange => &[Cause::ShuffleRange],
            Self::TenItems => &[Cause::ShuffleEnd, Cause::ShuffleRange],
            Self::Refills => &[Cause::Refill],
        }
    }
}

/// What is wrong with a wheel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Defect {
    /// It holds 1 to 10, and at this index something else in place of 11.
    NoEleven(usize),
    /// These of 1 to 11 are missing, and these indexes hold a value that is foreign or held before.
    Lost { missing: Vec<i64>, intruders: Vec<usize> },
    /// It holds 1 to 11, and this is the first line that differs from line 0.
    LineIsOff(usize),
}

pub(super) fn line_sum(wheel: &Wheel, line: usize) -> i128 {
    [line, CENTER_CIRCLE_INDEX, line + OPPOSITE_SIDE_FACTOR].iter().map(|&index| i128::from(wheel[index])).sum()
}

impl Defect {
    pub(super) fn of(wheel: &Wheel) -> Option<Self> {
        let numbers = 1..=MAX_CIRCLES as i64;
        let missing: Vec<i64> = numbers.clone().filter(|number| !wheel.contains(number)).collect();
        let intrudes = |&index: &usize| !numbers.contains(&wheel[index]) || wheel[..index].contains(&wheel[index]);
        let intruders: Vec<usize> = (0..MAX_CIRCLES).filter(intrudes).collect();
        match missing[..] {
            [] => (1..MAX_OUTER_CIRCLES / 2)
                .find(|&line| line_sum(wheel, line) != line_sum(wheel, 0))
                .map(Self::LineIsOff),
            [11] => Some(Self::NoEleven(intruders[0])),
            _ => Some(Self::Lost { missing, intruders }),
        }
    }

    pub(super) fn cause(&self) -> Cause {
        match self {
            Self::NoEleven(_) => Cause::Fill,
            Self::Lost { .. } => Cause::LostValue,
            Self::LineIsOff(_) => Cause::LinesSkipped,
        }
    }

    /// The programs that could end on this wheel.
    pub(super) fn variants(&self, wheel: &Wheel) -> Vec<Variant> {
        match *self {
            Self::NoEleven(index) => {
                let mut up_to_ten = REQUIRED;
                up_to_ten.filled[CENTER_CIRCLE_INDEX] = as_replayed(wheel)[index];
                let from_zero = Variant { filled: REQUIRED.filled.map(|number| number - 1), ..REQUIRED };
                [up_to_ten].into_iter().chain((wheel[index] == 0).then_some(from_zero)).collect()
            }
            Self::Lost { .. } => Vec::new(),
            Self::LineIsOff(_) => {
                // The loop stops early or starts late, or only its last comparison counts.
                let agree =
                    |&[first, end]: &[usize; 2]| (first..end).all(|line| line_sum(wheel, line) == line_sum(wheel, 0));
                [[1, 4], [1, 3], [1, 2], [2, 5], [4, 5]]
                    .into_iter()
                    .filter(agree)
                    .map(|compared| Variant { compared, ..REQUIRED })
                    .collect()
            }
        }
    }
}

pub(super) fn as_replayed(wheel: &Wheel) -> [u8; MAX_CIRCLES] {
    wheel.map(|value| u8::try_from(value).unwrap_or(GARBAGE).min(GARBAGE))
}
