//! The library, used with values and no text: `cargo run --example typed`.

use std::collections::HashSet;
use std::error::Error;

use number_wheel::BigUint;
use number_wheel::puzzle::{Answer, Number, Spec, Sum};
use number_wheel::render::values_as_text;
use number_wheel::search::{Control, Listing, count, solutions, solve};
use number_wheel::teach::check;

fn main() -> Result<(), Box<dyn Error>> {
    let control = Control::default();

    // Two arms that cross, filled with the sixths from 1/6 to 5/6.
    let sixths = (1..=5).map(|top| Number::fraction(top, 6)).collect::<Result<Vec<_>, _>>()?;
    let cross = Spec::of_lines(&["top", "left", "middle", "right", "bottom"], &[[0, 2, 4], [1, 2, 3]])?
        .with_positions(&[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)])?
        .with_numbers(sixths.clone());

    let open = cross.clone().build()?;
    let placements: BigUint = count(&open, &control)?.placements;
    let mut middles = HashSet::new();
    for solution in solutions(&open, Listing::Distinct, None, &control)? {
        middles.insert(solution?.values()[2]);
    }
    println!("{placements} placements, with {} different numbers in the middle.\n", middles.len());

    let puzzle = cross.with_sum(Sum::Max).with_clues([(0, sixths[0])])?.build()?;
    let values = solve(&puzzle, None, &control)?.values();
    let answer = Answer::new(&puzzle, values.into_iter().map(Some).collect())?;
    println!("{}", values_as_text(&puzzle, answer.values(), 80));
    println!("The sum is {:?}, and the verdict is {:?}.", puzzle.sum_rule(), check(&puzzle, &answer, &control).verdict);
    Ok(())
}
