//! How large the print on a pupil's page must be.

use super::Section;
use crate::puzzle::Point;
use crate::render::placed::{LARGE_PRINT, Placed, Style};
use crate::render::scene::Type;
use crate::render::{Options, fractions};

/// Just over 18 points, in millimetres.
pub(super) const LARGE: f64 = LARGE_PRINT * 25.4 / 72.0;
/// A unit makes numbers longer, and cells grow where there is room, to keep them this large.
const WITH_A_UNIT: f64 = 3.2;

/// The least sizes of type, which are 0 unless something asks for more.
#[derive(Clone, Copy, Default)]
pub(super) struct Print {
    pub(super) is_large: bool,
    words: f64,
    /// For text that may hold a stacked fraction.
    numbers: f64,
    in_cells: f64,
}

impl Print {
    pub(super) fn new(options: &Options, has_fractions: bool) -> Self {
        if options.large {
            let numbers = if has_fractions { LARGE / fractions::DIGITS } else { LARGE };
            Self { is_large: true, words: LARGE, numbers, in_cells: LARGE }
        } else {
            Self { in_cells: if options.unit.is_some() { WITH_A_UNIT } else { 0.0 }, ..Self::default() }
        }
    }

    pub(super) fn words(self, style: Type) -> Type {
        Type { size: style.size.max(self.words), ..style }
    }

    pub(super) fn numbers(self, style: Type) -> Type {
        Type { size: style.size.max(self.numbers), ..style }
    }

    /// The width of a cell at which the figures of a section have print that large. Its first may be shown solved.
    pub(super) fn least_cell(self, section: &Section<'_>, example: Option<&[String]>, style: Style) -> f64 {
        let placed = Placed { layout: &section.layout, corner: Point::new(0.0, 0.0), unit: 1.0 };
        let mut least: f64 = 0.0;
        for (nth, exercise) in section.exercises.iter().enumerate().filter(|_| self.in_cells > 0.0) {
            least =
                least.max(self.in_cells / placed.smallest_type(&exercise.puzzle, example.filter(|_| nth == 0), style));
        }
        least
    }
}
