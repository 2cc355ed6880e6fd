//! The built-in figures. A family is one file, one entry in [`ALL`], and its words in `locales/`; no other code knows
//! one family from another.

mod arithmagon;
mod bond;
mod cross;
mod cube;
mod fields;
mod frame;
mod grid;
mod hexagon;
mod pandiagonal;
mod polygon;
mod pyramid;
mod rings;
mod semimagic;
mod square;
mod star;
mod symmetries;
mod table;
mod vee;
mod venn;
mod wheel;

use super::figure::spreadsheet_name;
use super::read::characters::plain;
use super::words::{nearest, quoted, unknown_name};
use super::{Figure, MAX_CELLS, Noun, Point, Total};
use crate::failure::{Failure, failure};
use crate::language::{all_of, phrase};
pub(crate) use symmetries::{Symmetries, Symmetry};

const ALL: &[Definition] = &[
    wheel::WHEEL,
    polygon::POLYGON,
    polygon::TRIANGLE,
    star::STAR,
    square::SQUARE,
    hexagon::HEXAGON,
    cross::CROSS,
    vee::VEE,
    rings::RINGS,
    semimagic::SEMIMAGIC,
    pandiagonal::PANDIAGONAL,
    cube::CUBE,
    pyramid::PYRAMID,
    arithmagon::ARITHMAGON,
    bond::BOND,
    grid::GRID,
    fields::FIELDS,
    frame::FRAME,
    venn::VENN,
    table::TABLE,
];

/// A kind of built-in figure.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct Family {
    /// Its name, such as `wheel`.
    pub(crate) name: &'static str,
    /// How it is written, such as `wheel:N`.
    pub(crate) form: &'static str,
    /// The sizes that it takes.
    pub(crate) sizes: &'static str,
    /// What it looks like.
    pub(crate) description: &'static str,
    /// A well-known member.
    pub(crate) example: &'static str,
}

/// Every kind of built-in figure.
pub(crate) const FAMILIES: &[Family] = &{
    let mut families = [ALL[0].family; ALL.len()];
    let mut index = 0;
    while index < ALL.len() {
        families[index] = ALL[index].family;
        index += 1;
    }
    families
};

/// A family, and how to make its members.
struct Definition {
    family: Family,
    /// The cells of the member with these sizes, if there is such a member. No size is far past [`MAX_CELLS`].
    cells: fn(&[u64]) -> Option<u64>,
    /// That member. It is asked only for sizes that give a number of cells within the limit.
    member: fn(&[usize]) -> Member,
}

/// One member of a family.
struct Member {
    /// Where each cell is drawn, in cell order.
    positions: Vec<Point>,
    /// Each line's cells run from one end of it to the other. Seeds depend on both orders.
    lines: Vec<Vec<usize>>,
    /// For each line the cell that is its total, or none at all if the lines share the sum.
    total_cells: Vec<usize>,
    builtin: Builtin,
}

/// What a built-in figure knows beyond its cells and lines.
#[derive(Debug)]
pub(crate) struct Builtin {
    /// Such as `star:6`. Stored fingerprints depend on it.
    pub(crate) name: String,
    pub(crate) symmetries: Symmetries,
    /// Books call its solutions different unless a symmetry of the drawing maps one onto the other.
    pub(crate) is_counted_by_drawing: bool,
    pub(crate) look: Look,
    pub(crate) terms: Terms,
}

/// How a figure is drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub(crate) outline: Outline,
    /// The cells that are squares, whatever the others are, in rising order.
    pub(crate) boxes: Vec<usize>,
    pub(crate) marks: Marks,
    /// A faint circle round this cell, through the first.
    pub(crate) rim_round: Option<usize>,
    /// The cells go round a hole, which is hatched so that nobody writes in it.
    pub(crate) is_hollow: bool,
    /// Where it shows whether its lines add or multiply.
    pub(crate) sign_at: Option<Point>,
}

impl Look {
    pub(super) const PLAIN: Self = Self {
        outline: Outline::Circle,
        boxes: Vec::new(),
        marks: Marks::Strokes,
        rim_round: None,
        is_hollow: false,
        sign_at: None,
    };

    /// Cells that touch, so that the lines need no drawing.
    fn tiled(outline: Outline) -> Self {
        Self { outline, marks: Marks::Unmarked, ..Self::PLAIN }
    }

    pub(crate) fn outline_of(&self, cell: usize) -> Outline {
        if self.boxes.binary_search(&cell).is_ok() { Outline::Square } else { self.outline }
    }
}

/// How lines are shown. With any but strokes, the positions are in cell widths and are drawn just as they are.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Marks {
    Strokes,
    Unmarked,
    /// A circle round each line's cells: their centres and their radius.
    Rings(Vec<Point>, f64),
    /// The points of a path for each line.
    Paths(Vec<Vec<Point>>),
}

/// The shape of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outline {
    Circle,
    Square,
    Hexagon,
    Brick,
    /// None: the lines of the drawing mark it off.
    Field,
}

impl Outline {
    /// A brick is one cell width tall, and this wide.
    pub(crate) const BRICK_WIDTH: f64 = 1.6;
}

impl Builtin {
    /// Its family's name, by which `locales/` has its title and its rule.
    pub(crate) fn family(&self) -> &str {
        self.name.split(':').next().unwrap_or_default()
    }
}

/// What a figure's parts are called.
#[derive(Debug)]
pub(crate) struct Terms {
    /// What a line is called, where its place in the drawing does not tell.
    pub(crate) line: Option<Noun>,
    /// Cells that have a name of their own, such as "corner".
    pub(crate) parts: Vec<(&'static str, Vec<usize>)>,
}

/// The figure that some text names, such as `star:6` or `Polygon 5x3`.
pub(super) fn parse(text: &str) -> Result<Figure, Failure> {
    let lower = plain(text).trim().to_lowercase();
    let (name, size) = lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
    let whole = |digits: &str| {
        let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_digits.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let sizes: Option<Vec<usize>> =
        size.trim_start_matches([':', ' ']).split(['x', '×']).map(|part| whole(part.trim())).collect();
    build(name, &sizes.unwrap_or_default(), text)
}

/// A family's member. `typed` is what messages call it.
pub(super) fn build(name: &str, sizes: &[usize], typed: &str) -> Result<Figure, Failure> {
    let figure = &quoted(typed);
    let Some(definition) = ALL.iter().find(|definition| definition.family.name == name) else {
        let among =
            phrase!("figure-unknown-among", figure, figures = all_of(FAMILIES.iter().map(|family| family.form)));
        let nearest = nearest(name, FAMILIES.iter().map(|family| family.name));
        return Err(unknown_name(phrase!("figure-unknown", figure), nearest, among));
    };
    // Any size that is cut down here is still past the limit, and no longer overflows.
    let capped: Vec<u64> = sizes.iter().map(|&size| size.min(MAX_CELLS + 1) as u64).collect();
    let Some(cells) = (definition.cells)(&capped) else {
        let Family { form, example, .. } = definition.family;
        return Err(failure!(Invalid, "figure-size", figure, form, family = name, example));
    };
    if cells > MAX_CELLS as u64 {
        return Err(failure!(Limit, "limit-figure", figure));
    }
    let Member { positions, lines, total_cells, builtin } = (definition.member)(sizes);
    debug_assert_eq!(positions.len() as u64, cells);
    let mut figure = Figure::new((0..positions.len()).map(spreadsheet_name).collect());
    figure.add_lines(
        lines.into_iter().zip(total_cells.into_iter().map(Total::Cell).chain(std::iter::repeat(Total::Shared))),
    );
    (figure.positions, figure.builtin, figure.builtin_lines) =
        (Some(positions), Some(builtin.into()), figure.lines.len());
    Ok(figure)
}

/// Points spread evenly round a circle, clockwise from `offset` steps past the top.
fn ring(points: usize, offset: f64, radius: f64) -> impl Iterator<Item = Point> {
    (0..points).map(move |step| {
        let angle = std::f64::consts::TAU * (step as f64 + offset) / points as f64;
        Point::new(radius * libm::sin(angle), -radius * libm::cos(angle))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_help_and_the_app_describe_every_family_alike() {
        for &Family { name: family, sizes, description, .. } in FAMILIES {
            let worded = [phrase!("family-sizes", family), phrase!("family-description", family)];
            assert_eq!(worded.map(|phrase| phrase.to_string()), [sizes, description]);
        }
    }

    #[test]
    fn every_familys_symmetries_differ_and_map_lines_to_lines() {
        for family in FAMILIES {
            let figure = parse(family.example).unwrap();
            let symmetries = &figure.builtin.as_ref().unwrap().symmetries;
            let lines_under = |map: &dyn Fn(usize) -> usize| -> BTreeSet<BTreeSet<(usize, i64)>> {
                (0..figure.lines.len())
                    .map(|line| figure.terms(line).map(|(cell, sign)| (map(cell), sign)).collect())
                    .collect()
            };
            let mut maps = BTreeSet::new();
            for symmetry in symmetries.keeping(&vec![None; figure.names.len()]) {
                let moved = |cell| symmetries.moved(symmetry, cell);
                assert_eq!(lines_under(&moved), lines_under(&|cell| cell), "{}", family.name);
                assert!(maps.insert((0..figure.names.len()).map(moved).collect::<Vec<_>>()), "{}", family.name);
            }
            assert!(maps.len() >= 2, "{}", family.name);
        }
    }
}
