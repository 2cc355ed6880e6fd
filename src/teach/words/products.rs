//! The words for the steps of lines that multiply.

use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::{Rung, Telling};
use crate::language::{Argument, Phrase, all_of, any_of, briefly, phrase};
use crate::puzzle::arithmetic::how_often;
use crate::puzzle::line_name;
use crate::teach::route::products::{ProductPosition, ProductStep, Why};
use crate::teach::route::school::{Built, Middle, Ring};

/// The most cells or lines that a nudge lists.
const MAX_NAMED: usize = 4;
/// The factors of a larger number are too many to try.
const MAX_COMMON: i64 = 1000;

struct ProductNarrator<'a> {
    progress: &'a ProductPosition<'a>,
    /// Unless it is told, the step stops at the arithmetic that is left to do.
    tells_result: bool,
    telling: Telling,
}

pub(crate) fn tell_as(rung: Rung, progress: &ProductPosition<'_>, found: &ProductStep) -> Telling {
    let mut narrator = ProductNarrator {
        progress,
        tells_result: rung == Rung::Whole || found.cell.is_none(),
        telling: Telling::default(),
    };
    let lines = match &found.why {
        Why::FullLine(line) | Why::LastGap(line) => vec![*line],
        Why::Factor(lines) | Why::Built(Built { lines, .. }) | Why::Ring(Ring { lines, .. }) => lines.clone(),
        Why::Crossing(lines) => lines.to_vec(),
        Why::Middle(middle) => progress.puzzle.figure.lines_at[middle.cell].clone(),
        Why::LastNumber | Why::Search => Vec::new(),
    };
    narrator.telling.about(lines, found.cell);
    match (rung, found.cell) {
        (Rung::Nudge, _) => narrator.nudge(found),
        (Rung::Number, Some(cell)) => narrator.place(cell, found.is_choice),
        _ => narrator.reason(found),
    }
    narrator.telling
}

impl ProductNarrator<'_> {
    fn say(&mut self, sentence: Phrase) {
        self.telling.say(&self.progress.puzzle.say(&sentence));
    }

    fn name(&self, cell: usize) -> String {
        self.progress.puzzle.figure.labels()[cell].clone()
    }

    fn names(&self, cells: &[usize]) -> Argument {
        briefly(cells.iter().map(|&cell| self.name(cell)))
    }

    fn line(&self, line: usize) -> Phrase {
        line_name(&self.progress.puzzle.figure, line)
    }

    fn show(&self, units: i64) -> String {
        self.progress.puzzle.scale.show(units)
    }

    fn place(&mut self, cell: usize, is_choice: bool) {
        let placed = phrase!(
            "value-in-place",
            value = self.show(self.progress.solution[cell]),
            place = phrase!("in-cell", cell = self.name(cell))
        );
        self.say(phrase!(if is_choice { "step-try" } else { "step-put" }, placed));
    }

    fn conclude(&mut self, cell: usize) {
        if self.tells_result {
            self.say(phrase!("step-so-cell", cell = self.name(cell), worked = self.show(self.progress.solution[cell])));
        }
    }

    fn nudge(&mut self, found: &ProductStep) {
        let progress = self.progress;
        let figure = &progress.puzzle.figure;
        let at_line = |line: usize| {
            let mut members = figure.members(line);
            members.sort_unstable();
            if members.len() <= MAX_NAMED {
                self.names(&members)
            } else {
                phrase!("the-line", cells = figure.line_cells(line).join("-")).into()
            }
        };
        let at_cell = self.names(found.cell.as_slice());
        let (place, question) = match &found.why {
            Why::LastGap(line) if *line >= progress.puzzle.figure.own_lines() => {
                (self.line(*line).into(), phrase!("ask-same-letter"))
            }
            Why::FullLine(line) | Why::LastGap(line) => {
                let factors = progress.factors(*line);
                let question = match progress.total(*line) {
                    Some(total) if (1..MAX_NAMED - 1).contains(&factors.len()) => {
                        phrase!(
                            "ask-times-what",
                            factors = progress.puzzle.arithmetic().multiplied(&factors, false),
                            total = self.show(total)
                        )
                    }
                    Some(total) => phrase!("ask-factor", total = self.show(total)),
                    None => phrase!("ask-product"),
                };
                (at_line(*line), question)
            }
            Why::LastNumber => (at_cell, phrase!("ask-unused")),
            Why::Factor(_) => (phrase!("the-numbers-left").into(), phrase!("ask-divides")),
            Why::Crossing(_) => (at_cell, phrase!("ask-factors")),
            Why::Middle(middle) => (self.name(middle.cell).into(), phrase!("ask-power")),
            Why::Built(built) => (at_cell, phrase!("ask-built", whole = self.name(built.whole))),
            Why::Ring(ring) => (self.names(&ring.cells[..3]), phrase!("ask-ring")),
            Why::Search => (at_cell, phrase!("ask-try")),
        };
        self.say(phrase!("nudge", place, question));
    }

    fn reason(&mut self, found: &ProductStep) {
        let progress = self.progress;
        let write = progress.puzzle.arithmetic();
        let cell = found.cell.unwrap_or_default();
        let value = self.show(progress.solution[cell]);
        match &found.why {
            Why::FullLine(line) => {
                self.say(phrase!(
                    "product-full",
                    line = self.line(*line),
                    worked = write.multiplied(&progress.factors(*line), true)
                ));
            }
            Why::LastGap(line) if *line >= progress.puzzle.figure.own_lines() => self.say(match self.tells_result {
                true => phrase!("step-same-letter", letter = self.name(cell), value),
                false => phrase!("method-same-letter"),
            }),
            Why::LastGap(line) if progress.total(*line).is_some() => self.needed(*line, self.tells_result),
            Why::LastGap(line) => {
                let cells = self.names(&progress.puzzle.lines()[*line]);
                self.say(phrase!(
                    "product-of",
                    cell = self.name(cell),
                    cells,
                    worked = write.multiplied(&progress.factors(*line), self.tells_result)
                ));
            }
            Why::LastNumber if self.tells_result => {
                self.say(phrase!("step-last-number", value, cell = self.name(cell)))
            }
            Why::LastNumber => self.say(phrase!("method-last-number", cell = self.name(cell))),
            Why::Factor(lines) => {
                self.say(phrase!(
                    "product-factor",
                    value,
                    count = lines.len(),
                    lines = all_of(lines.iter().map(|&line| self.line(line)))
                ));
                self.conclude(cell);
            }
            Why::Crossing(lines) => {
                for &line in lines {
                    let ways = progress.ways(line).unwrap_or_default();
                    self.telling.about([line], [cell]);
                    self.needed(line, true);
                    let listed = all_of(ways.iter().map(|way| write.multiplied(way, false)));
                    self.say(phrase!(
                        "step-ways",
                        source = "left",
                        count = ways.len(),
                        ordered = false,
                        cells = "",
                        ways = listed
                    ));
                }
                self.telling.about(*lines, [cell]);
                self.say(phrase!("step-crossing", cell = self.name(cell)));
                self.conclude(cell);
            }
            Why::Middle(middle) => self.middle(middle),
            Why::Built(built) => self.built(built, cell),
            Why::Ring(ring) => self.ring(ring),
            Why::Search if !self.tells_result => self.say(phrase!("method-try", cells = self.name(cell))),
            Why::Search if found.is_choice => self.place(cell, true),
            Why::Search => self.say(phrase!("step-searched", subject = self.name(cell), value)),
        }
        if self.tells_result && found.why.leaves_the_sign(progress) {
            self.say(phrase!(if found.is_choice { "product-either-sign" } else { "product-this-sign" }));
        }
    }

    /// What a line's gaps must make.
    fn needed(&mut self, line: usize, tells_result: bool) {
        let progress = self.progress;
        let total = progress.total(line).unwrap_or_default();
        let factors = progress.factors(line);
        let gaps = progress.gaps(line);
        let cells = self.names(&progress.puzzle.lines()[line]);
        self.say(match progress.puzzle.totals[line].cell() {
            Some(holder) => phrase!("product-cells-must", cells, total = self.show(total), cell = self.name(holder)),
            None => phrase!("product-line-must", line = self.line(line), total = self.show(total)),
        });
        if !factors.is_empty() || gaps.len() == 1 {
            let write = progress.puzzle.arithmetic();
            let worked = write.divided_by(&progress.puzzle.exact(total), &factors, tells_result);
            self.say(phrase!("step-so-cell", cell = write.joined(gaps.iter().map(|&gap| self.name(gap))), worked));
        }
    }

    /// "3 × 3 = 9, so E is 3."
    fn root(&mut self, cell: usize, often: i64) {
        if self.tells_result && often > 1 {
            let value = self.progress.solution[cell];
            let worked = self.progress.puzzle.arithmetic().multiplied(&vec![value; often as usize], true);
            self.say(phrase!("product-root-is", worked, cell = self.name(cell), value = self.show(value)));
        }
    }

    fn middle(&mut self, &Middle { cell, ref apart }: &Middle) {
        let progress = self.progress;
        let write = progress.puzzle.arithmetic();
        let power = write.power(&self.name(cell), apart.len() as i64);
        self.say(phrase!(
            "product-middle",
            power = &power,
            lines = apart.len() + 1,
            apart = apart.len(),
            cell = self.name(cell)
        ));
        if progress.knows_product {
            self.say(phrase!(
                "step-so-cell",
                cell = power,
                worked = self.show(progress.puzzle.sum_in(progress.solution))
            ));
            self.root(cell, apart.len() as i64);
        } else {
            self.say(phrase!(
                "product-is",
                worked = write.multiplied(&vec![progress.solution[cell]; apart.len()], true)
            ));
        }
    }

    fn built(&mut self, built: &Built, cell: usize) {
        let progress = self.progress;
        let write = progress.puzzle.arithmetic();
        let repeated = |&(part, often): &(usize, i64)| std::iter::repeat_n(part, often as usize);
        let parts: Vec<usize> = built.parts.iter().flat_map(repeated).collect();
        let known: Vec<i64> = parts.iter().filter(|&&part| part != cell).map(|&part| progress.solution[part]).collect();
        let often = (parts.len() - known.len()) as i64;
        let whole = progress.solution[built.whole];
        let factors = write.joined(built.parts.iter().map(|&(part, often)| write.power(&self.name(part), often)));
        self.say(phrase!(
            "product-built",
            whole = self.name(built.whole),
            value = self.show(whole),
            factors,
            cell = self.name(cell),
            often = how_often(often)
        ));
        let worked = write.divided_by(&progress.puzzle.exact(whole), &known, self.tells_result || often > 1);
        self.say(phrase!("step-so-cell", cell = write.power(&self.name(cell), often), worked));
        self.root(cell, often);
    }

    /// Three whole numbers are found among the factors that two products share. Returns whether they were.
    fn by_common_factors(&mut self, ring: &Ring, rests: &[BigRational]) -> bool {
        let progress = self.progress;
        let values: Vec<BigRational> =
            ring.cells.iter().map(|&cell| progress.puzzle.exact(progress.solution[cell])).collect();
        let are_whole = values.iter().all(|value| value.is_integer() && value.is_positive());
        let ([one, third, other], true) = (rests, are_whole) else { return false };
        let Some(common) = one.to_integer().gcd(&other.to_integer()).to_i64().filter(|&common| common <= MAX_COMMON)
        else {
            return false;
        };
        let (write, show) =
            (progress.puzzle.arithmetic(), |value: &BigRational| progress.puzzle.scale.show_exact(value));
        let factors = any_of((1..=common).filter(|factor| common % factor == 0));
        self.say(phrase!(
            "product-common",
            cell = self.name(ring.cells[0]),
            one = show(one),
            other = show(other),
            factors,
            third = show(third)
        ));
        if self.tells_result {
            let corners = [one / &values[0], other / &values[0]];
            let [first, second] = [one, other].map(|product| write.divided_exact(product, &values[..1], true));
            self.say(phrase!(
                "product-common-works",
                value = show(&values[0]),
                first,
                second,
                worked = write.multiplied_exact(&corners, true)
            ));
            self.conclude(ring.cells[0]);
        }
        true
    }

    fn ring(&mut self, ring: &Ring) {
        let progress = self.progress;
        let (puzzle, write) = (progress.puzzle, progress.puzzle.arithmetic());
        for &line in ring.lines.iter().filter(|&&line| !progress.factors(line).is_empty()) {
            self.needed(line, true);
        }
        let rests: Vec<BigRational> = ring.lines.iter().filter_map(|&line| progress.rest(line)).collect();
        if self.by_common_factors(ring, &rests) {
            return;
        }
        let together = puzzle.product(ring.cells.iter().map(|&cell| progress.solution[cell]));
        let mut cells = ring.cells.clone();
        cells.sort_unstable();
        let squared = write.multiplied_exact(&[together.clone(), together.clone()], true);
        let root = puzzle.scale.show_exact(&together);
        self.say(phrase!(
            "product-ring",
            worked = write.multiplied_exact(&rests, true),
            cells = self.names(&cells),
            squared,
            root
        ));
        let others: BigRational = rests.iter().skip(1).step_by(2).product();
        cells.retain(|&cell| cell != ring.cells[0]);
        let worked = write.divided_exact(&together, std::slice::from_ref(&others), self.tells_result);
        let others_named = write.joined(cells.iter().map(|&cell| self.name(cell)));
        self.say(phrase!(
            "product-ring-rest",
            others = others_named,
            made = puzzle.scale.show_exact(&others),
            cell = self.name(ring.cells[0]),
            worked
        ));
    }
}
