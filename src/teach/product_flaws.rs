//! What is plainly wrong with an answer whose lines multiply. Its use of the list is judged as for sums.

use std::cmp::Reverse;

use num_rational::BigRational;

use super::flaws::{Entries, Finding};
use crate::language::phrase;
use crate::puzzle::arithmetic::Arithmetic;
use crate::puzzle::{Number, Total, cell_by_place, line_name};

/// The findings, and the product that the lines were held to: the given one, or else the one that most of them have.
pub(super) fn findings(entries: &Entries<'_>, given: Option<Number>) -> (Vec<Finding>, Option<Number>) {
    let Entries { puzzle, scale, .. } = *entries;
    let exact = |units: i64| scale.number(units).exact();
    let made = |line: usize| Some(entries.addends(line)?.into_iter().map(exact).product::<BigRational>());
    let shared: Vec<(usize, BigRational)> =
        puzzle.figure.sharing().filter_map(|line| Some((line, made(line)?))).collect();
    let votes = |product: &BigRational| shared.iter().filter(|other| other.1 == *product).count();
    let commonest = shared.iter().max_by_key(|(line, product)| (votes(product), Reverse(*line)));
    let product = given.map(Number::exact).or(commonest.map(|(_, product)| product.clone()));

    let mut findings = Vec::new();
    for (line, total) in puzzle.totals().into_iter().take(puzzle.figure.own_lines()).enumerate() {
        let (total, source) = match (total, commonest) {
            (Total::Number(total), _) => (Some(total.exact()), phrase!("source-own")),
            (Total::Cell(cell), _) => (entries.values[cell].map(exact), phrase!("source-own")),
            (_, Some((other, _))) if given.is_none() => {
                (product.clone(), phrase!("product-source-line", line = line_name(&puzzle.figure, *other)))
            }
            _ => (product.clone(), phrase!("product-source-given")),
        };
        let Some((total, factors)) = total.zip(entries.addends(line)) else { continue };
        if made(line).as_ref() != Some(&total) {
            let worked = Arithmetic { scale, ..puzzle.arithmetic() }.multiplied(&factors, true);
            let total = scale.show_exact(&total);
            let sentence = match puzzle.totals[line].cell() {
                Some(cell) => phrase!("fault-total-cell", cell = cell_by_place(&puzzle.figure, cell), total, worked),
                None => phrase!("product-fault-line", line = line_name(&puzzle.figure, line), worked, total, source),
            };
            findings.push(Finding::new(puzzle.figure.members(line), vec![sentence], phrase!("ask-change")));
        }
    }
    for cell in (0..entries.values.len()).filter(|&cell| puzzle.takes_any_number() && entries.values[cell] == Some(0)) {
        let sentence = phrase!("product-fault-zero", cell = cell_by_place(&puzzle.figure, cell));
        findings.push(Finding::new(vec![cell], vec![sentence], phrase!("ask-allowed")));
    }
    (findings, product.and_then(|product| scale.number_of(&product)))
}
