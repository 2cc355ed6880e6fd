//! How many puzzles go on a page, and how large.

use super::example::Example;
use super::fonts::Fonts;
use super::print::Print;
use super::{Section, strip};
use crate::failure::{ErrorKind, Failure};
use crate::language::phrase;
use crate::puzzle::{Outline, Puzzle};
use crate::render::placed::{Style, figure_size};
use crate::render::scene::Type;

/// The widths of a cell: the least that can be read, enough to write in, and the most that looks right.
const SMALLEST: f64 = 5.0;
const ROOMY: f64 = 12.0;
const LARGEST: f64 = 24.0;
/// Where several figures share a page, their cells are kept to about one size.
const AMONG_OTHERS: f64 = 13.0;
/// The share of that room which is still better than a page with one stray puzzle.
const TIGHT: f64 = 0.7;
/// Large print has cells so many times as wide as ordinary print, where the page allows.
const LARGER: f64 = 1.15;
const MOST_PER_PAGE: usize = 24;
pub(super) const GUTTER: f64 = 7.0;
pub(super) const CAPTION: f64 = 7.0;
/// The type of a puzzle's caption.
pub(super) const CAPTION_TYPE: Type = Type::plain(4.2);
/// The room to write in with large print, whose readers write larger too.
const ROOMY_WHEN_LARGE: f64 = 16.0;

pub(super) fn caption_height(print: Print) -> f64 {
    CAPTION * print.numbers(CAPTION_TYPE).size / CAPTION_TYPE.size
}

/// Equal boxes that fill what the heading leaves of a page.
#[derive(Clone, Copy)]
pub(super) struct Boxes {
    pub(super) per_page: usize,
    pub(super) columns: usize,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) unit: f64,
}

/// A section's figure, and the room that a page has for it.
pub(super) struct Fitting<'a> {
    fonts: &'a Fonts,
    /// The puzzle with the most to list under it.
    longest: &'a Puzzle,
    figure: (f64, f64),
    room: (f64, f64),
    print: Print,
    example: Option<&'a Example>,
    /// The width of a cell that the print asks for.
    least: f64,
}

impl<'a> Fitting<'a> {
    pub(super) fn new(
        section: &'a Section<'_>,
        example: Option<&'a Example>,
        (print, style): (Print, Style),
        fonts: &'a Fonts,
        room: (f64, f64),
    ) -> Self {
        let length = |puzzle: &&Puzzle| puzzle.numbers().iter().map(|number| number.to_string().len()).sum::<usize>();
        let first = &section.exercises[0].puzzle;
        let longest = section.exercises.iter().map(|exercise| &exercise.puzzle).max_by_key(length).unwrap_or(first);
        let least = print.least_cell(section, example.map(|example| &example.answers[..]), style);
        let least = least.max(if print.is_large { ROOMY_WHEN_LARGE } else { 0.0 });
        Self { fonts, longest, figure: figure_size(&section.layout, first), room, print, example, least }
    }

    /// Makes large print larger than these boxes of ordinary print are, as far as one puzzle to a page allows.
    pub(super) fn beyond(self, ordinary: Boxes) -> Self {
        let most = self.best(1).map_or(0.0, |boxes| boxes.unit);
        Self { least: self.least.max((LARGER * ordinary.unit).min(most)), ..self }
    }

    fn smallest(&self) -> f64 {
        if self.print.is_large { self.least } else { SMALLEST }
    }

    /// The height of a box without its figure.
    fn around(&self, width: f64) -> f64 {
        let strip = strip::height(self.fonts, self.longest, width, self.print.numbers(strip::STRIP));
        caption_height(self.print) + strip.max(self.example.map_or(0.0, |example| example.height(self.fonts, width)))
    }

    /// A field has no outline, so there is room round it to write in too.
    fn roomy(&self) -> f64 {
        self.least.max(if self.longest.figure.look().outline == Outline::Field { 0.85 * ROOMY } else { ROOMY })
    }

    fn boxes(&self, per_page: usize, columns: usize) -> Boxes {
        let width = (self.room.0 + GUTTER) / columns as f64 - GUTTER;
        let height = (self.room.1 + GUTTER) / per_page.div_ceil(columns) as f64 - GUTTER;
        let across = width - if columns > 1 { GUTTER } else { 0.0 };
        let down = height - self.around(width);
        Boxes { per_page, columns, width, height, unit: (across / self.figure.0).min(down / self.figure.1) }
    }

    fn best(&self, per_page: usize) -> Option<Boxes> {
        let all = (1..=per_page.min(4)).map(|columns| self.boxes(per_page, columns));
        // Past the largest size that looks right, full rows matter more.
        let merit = |boxes: &Boxes| {
            (boxes.unit.min(LARGEST.max(self.least)), per_page.is_multiple_of(boxes.columns), boxes.columns.min(2))
        };
        all.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    /// So many to a page, or else as many as leave the cells large enough to write in, shared evenly among the pages.
    pub(super) fn choose(&self, per_page: Option<usize>, wanted: usize) -> Result<Boxes, Failure> {
        let evenly = |most: usize| self.best(wanted.div_ceil(wanted.div_ceil(most)));
        // An open puzzle's copies have no end, and six are enough.
        let choices: &[usize] = if wanted == usize::MAX { &[6, 4, 2] } else { &[12, 9, 8, 6, 4, 3, 2] };
        let roomy = || {
            let fitting = choices.iter().filter_map(|&most| evenly(most)).find(|boxes| boxes.unit >= self.roomy())?;
            // Two to a page would leave the last one alone.
            let by_threes = self.best(3).filter(|boxes| boxes.unit >= self.smallest().max(TIGHT * self.roomy()));
            Some(
                by_threes
                    .filter(|_| fitting.per_page == 2 && wanted % 2 == 1 && wanted != usize::MAX)
                    .unwrap_or(fitting),
            )
        };
        let chosen = match per_page {
            Some(per_page) if per_page > MOST_PER_PAGE => None,
            Some(per_page) => self.best(per_page),
            None => roomy().or_else(|| self.best(1)),
        };
        if let Some(boxes) = chosen.filter(|boxes| boxes.unit >= self.smallest()) {
            return Ok(Boxes { unit: boxes.unit.min(LARGEST.max(self.least)), ..boxes });
        }
        let most = (1..=MOST_PER_PAGE)
            .rev()
            .filter_map(|per_page| self.best(per_page))
            .find(|boxes| boxes.unit >= self.smallest());
        let limit = match most {
            Some(boxes) => {
                phrase!("undrawn-crowded", most = boxes.per_page, width = self.smallest().ceil().to_string())
            }
            None => phrase!("undrawn-page", width = self.smallest().ceil().to_string()),
        };
        Err(Failure::new(ErrorKind::Refused, limit))
    }

    /// Rows no taller than they need be, so that other figures can follow on the same page.
    pub(super) fn packed(&self, per_page: Option<usize>, wanted: usize) -> Result<Boxes, Failure> {
        let in_one_row = |columns: usize| Boxes { per_page: usize::MAX, ..self.boxes(columns, columns) };
        let roomy = [4, 3, 2]
            .into_iter()
            .map(in_one_row)
            .filter(|boxes| boxes.unit >= self.least.max(self.roomy() - 1.0) && per_page.is_none());
        let roomy = roomy.min_by_key(|boxes| (wanted.div_ceil(boxes.columns), boxes.columns));
        let boxes = roomy.map_or_else(|| self.choose(per_page, 1), Ok)?;
        let unit = boxes.unit.min(AMONG_OTHERS.max(self.least));
        let height = unit * self.figure.1 + self.around(boxes.width);
        Ok(Boxes { per_page: per_page.unwrap_or(usize::MAX), unit, height, ..boxes })
    }
}
