//! A listed puzzle's equations, eliminated so that each tests as early a cell as it can.

use num_traits::ToPrimitive;

use crate::puzzle::{Linear, Puzzle, Variable};
use crate::search::model::linear::Row;
use crate::search::{Control, Space, Stopped};

pub(super) struct Equations {
    /// They hold cells alone, in the puzzle's units.
    rows: Vec<Row>,
    /// Some numbers meet them, though perhaps none from the list.
    pub(super) may_hold: bool,
}

impl Equations {
    /// Also puts the empty cells in a good order: those of the shortest lines and equations first.
    pub(super) fn new(puzzle: &Puzzle, empty: &mut [usize], control: &Control) -> Result<Self, Stopped> {
        let figure = &puzzle.figure;
        if !figure.has_equations() {
            return Ok(Self { rows: Vec::new(), may_hold: true });
        }
        let mut groups: Vec<Vec<usize>> = (0..figure.lines.len()).map(|line| figure.members(line)).collect();
        groups.extend(
            figure
                .relations()
                .iter()
                .map(|relation| relation.variables().into_iter().filter_map(Variable::cell).collect()),
        );
        groups.sort_by_key(Vec::len);
        empty.sort_by_key(|cell| groups.iter().position(|group| group.contains(cell)).unwrap_or(groups.len()));

        let others = (0..puzzle.clues.len()).filter(|cell| !empty.contains(cell));
        let mut order: Vec<Variable> = empty.iter().copied().chain(others).map(Variable::Cell).collect();
        order.extend([Variable::Sum].into_iter().chain(figure.all_letters().into_iter().map(Variable::Letter)));
        let Some(mut space) = Space::ranked(puzzle, &order, control)? else {
            return Ok(Self { rows: Vec::new(), may_hold: false });
        };
        let may_hold =
            !puzzle.uses_all_numbers() || space.with_total(puzzle.clues.len(), puzzle.numbers.iter().sum(), control)?;
        let relations = space.relations();
        let on_cells =
            relations.iter().filter(|relation| relation.variables().iter().all(|variable| variable.cell().is_some()));
        Ok(Self { rows: on_cells.map(row).collect::<Option<_>>().ok_or(Stopped::PastLimit)?, may_hold })
    }

    /// Can each come to 0, with every cell between these ends?
    pub(super) fn are_within_reach(&self, least: &[i64], most: &[i64]) -> bool {
        let made = |row: &Row, added: &[i64], taken: &[i64]| {
            let term = |&(cell, weight): &(usize, i64)| {
                i128::from(weight) * i128::from(if weight > 0 { added[cell] } else { taken[cell] })
            };
            row.terms.iter().map(term).sum::<i128>() + i128::from(row.constant)
        };
        self.rows.iter().all(|row| made(row, least, most) <= 0 && made(row, most, least) >= 0)
    }
}

fn row(relation: &Linear) -> Option<Row> {
    let terms = relation.terms().map(|(variable, weight)| Some((variable.cell()?, weight.to_integer().to_i64()?)));
    Some(Row::new(terms.collect::<Option<_>>()?, relation.constant.to_integer().to_i64()?))
}
