//! The words for each move of algebra, at each rung of a hint.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::balance::{Operation, operations};
use super::working::{Equation, Move, Origin, Working, Writing, difference, isolated};
use crate::language::{Argument, Phrase, all_of, briefly, phrase};
use crate::puzzle::{Linear, Puzzle, Sides, Variable, cell_by_place, line_name, whole};
use crate::teach::words::{Rung, Telling};

/// `(x + 1) − 2x`, with brackets round each part that needs them.
pub(crate) fn unworked(puzzle: &Puzzle, parts: &[(bool, Linear)]) -> String {
    let mut text = String::new();
    for (is_taken, part) in parts {
        if !text.is_empty() {
            text += if *is_taken { " − " } else { " + " };
        }
        text += &if parts.len() > 1 { bracketed(puzzle, part) } else { puzzle.show_linear(part) };
    }
    text
}

fn bracketed(puzzle: &Puzzle, linear: &Linear) -> String {
    let text = puzzle.show_linear(linear);
    if linear.pieces().len() > 1 || text.starts_with(['-', '−']) { format!("({text})") } else { text }
}

/// `3 × 5 + 1`, from `3x + 1` and the value of `x`.
fn substituted(puzzle: &Puzzle, linear: &Linear, unknown: Variable, value: &Linear) -> String {
    let mut text = String::new();
    for piece in linear.pieces() {
        let weight = piece.terms().next().map_or(piece.constant.clone(), |term| term.1.clone());
        text += match (text.is_empty(), weight.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &match piece.variables()[..] {
            [own] if own == unknown => multiple(puzzle, &weight.abs(), value),
            _ => puzzle.show_linear(&piece.times(&weight.signum())),
        };
    }
    text
}

fn multiple(puzzle: &Puzzle, often: &BigRational, linear: &Linear) -> String {
    let operand = bracketed(puzzle, linear);
    if often.is_one() { operand } else { puzzle.say(&phrase!("times", times = number(puzzle, often), operand)) }
}

fn number(puzzle: &Puzzle, value: &BigRational) -> String {
    puzzle.show_linear(&Linear::number(value.clone()))
}

/// `working` is as it was before the move. `is_forced` says that the puzzle has just one solution.
pub(crate) fn tell_as(rung: Rung, working: &Working<'_>, next: &Move, is_forced: bool) -> Telling {
    let mut narrator = AlgebraNarrator {
        working,
        puzzle: working.puzzle,
        telling: Telling::default(),
        withholds: rung == Rung::Method,
    };
    let lines = lines_of(next);
    let cells: Vec<usize> = subject(next).and_then(Variable::cell).into_iter().collect();
    narrator.telling.about(lines, cells);
    match (rung, next) {
        (Rung::Nudge, _) => narrator.nudge(next),
        (Rung::Number, _) => narrator.finding(next),
        (_, Move::Write(writing)) => narrator.write(writing),
        (_, Move::Name(cell)) => {
            narrator.say(phrase!("algebra-name", cell = narrator.puzzle.label(Variable::Cell(*cell))))
        }
        (_, Move::Solve { from, sides, unknown }) => narrator.solve(from, sides, *unknown),
        (_, Move::Pick(unknown, value)) => narrator.pick(*unknown, value, is_forced),
        (_, Move::Fail(equation)) => {
            narrator.state(equation);
            narrator.say(phrase!("algebra-false"));
            narrator.say(phrase!("step-no-solution"));
        }
    }
    narrator.telling
}

fn lines_of(next: &Move) -> Vec<usize> {
    let line = |equation: &Equation| if let Origin::Line(line) = equation.origin { Some(line) } else { None };
    match next {
        Move::Write(writing) => vec![writing.line],
        Move::Solve { from, .. } => from.iter().filter_map(|(equation, _)| line(equation)).collect(),
        Move::Fail(equation) => line(equation).into_iter().collect(),
        Move::Name(_) | Move::Pick(..) => Vec::new(),
    }
}

/// What a move finds.
fn subject(next: &Move) -> Option<Variable> {
    match next {
        Move::Write(writing) => Some(writing.subject),
        Move::Name(cell) => Some(Variable::Cell(*cell)),
        Move::Solve { unknown, .. } | Move::Pick(unknown, _) => Some(*unknown),
        Move::Fail(_) => None,
    }
}

struct AlgebraNarrator<'a> {
    working: &'a Working<'a>,
    puzzle: &'a Puzzle,
    telling: Telling,
    /// It stops before the result.
    withholds: bool,
}

impl AlgebraNarrator<'_> {
    fn say(&mut self, sentence: Phrase) {
        self.telling.say(&self.puzzle.say(&sentence));
    }

    fn origin(&self, origin: Origin) -> Argument {
        match origin {
            Origin::Line(line) => line_name(&self.puzzle.figure, line).into(),
            Origin::Equation(nth) => {
                phrase!("the-equation", equation = self.puzzle.show_equation(&self.puzzle.figure.equations[nth])).into()
            }
            Origin::Cell(Variable::Cell(cell)) => cell_by_place(&self.puzzle.figure, cell),
            Origin::Cell(_) => phrase!("the-sum").into(),
        }
    }

    fn nudge(&mut self, next: &Move) {
        let letter = subject(next).map(|subject| self.puzzle.label(subject)).unwrap_or_default();
        let (place, question) = match next {
            Move::Write(writing) if writing.takes_away() => {
                let total = self.puzzle.show_linear(&writing.parts[0].1);
                (self.origin(Origin::Line(writing.line)), phrase!("ask-missing", total))
            }
            Move::Write(writing) if writing.parts.len() == 2 => {
                let addends = all_of(writing.parts.iter().map(|part| self.puzzle.show_linear(&part.1)));
                (self.origin(Origin::Line(writing.line)), phrase!("ask-together", addends))
            }
            Move::Write(writing) => (self.origin(Origin::Line(writing.line)), phrase!("ask-total")),
            Move::Solve { from, .. } if from.len() > 1 => (self.origin(from[0].0.origin), phrase!("ask-eliminate")),
            Move::Solve { from, .. } if matches!(from[0].0.origin, Origin::Equation(_)) => {
                (self.origin(from[0].0.origin), phrase!("ask-both-sides", letter))
            }
            Move::Solve { from, .. } => (self.origin(from[0].0.origin), phrase!("ask-equation", letter)),
            Move::Name(_) => (letter.clone().into(), phrase!("ask-write", letter)),
            Move::Pick(..) | Move::Fail(_) => (letter.into(), phrase!("ask-try")),
        };
        self.say(phrase!("nudge", place, question));
    }

    fn finding(&mut self, next: &Move) {
        let mut after = self.working.clone();
        after.apply(next);
        let Some(subject) = subject(next) else { return };
        let value = after.value(&Linear::of(subject));
        self.say(phrase!("step-so-cell", cell = self.puzzle.label(subject), worked = self.puzzle.show_linear(&value)));
        if !matches!(next, Move::Write(_)) {
            self.put_back(subject, &value);
        }
    }

    fn write(&mut self, writing: &Writing) {
        let puzzle = self.puzzle;
        let (mut worked, result) = (unworked(puzzle, &writing.parts), puzzle.show_linear(&writing.result));
        let has_letters = writing.parts.iter().any(|part| part.1.as_number().is_none());
        let is_done = worked == result || self.withholds;
        if !has_letters && !is_done {
            worked += &format!(" = {result}");
        }
        let (cell, line) = (puzzle.label(writing.subject), line_name(&puzzle.figure, writing.line));
        self.say(match writing.subject {
            Variable::Sum => phrase!("step-letter-sum", line, worked),
            _ if writing.takes_away() => phrase!("algebra-gap", line, cell, worked),
            _ => phrase!(
                "step-total-of",
                cell,
                cells = briefly(puzzle.figure.line_cells(writing.line).into_iter()),
                worked
            ),
        });
        if has_letters && !is_done {
            if writing.parts.iter().any(|(is_taken, part)| *is_taken && part.pieces().len() > 1) {
                self.say(phrase!("algebra-bracket"));
            }
            self.say(phrase!("algebra-collect", result));
        }
    }

    /// Says where an equation comes from, and what it is once its like terms are collected.
    fn state(&mut self, equation: &Equation) {
        let (puzzle, collected) = (self.puzzle, self.puzzle.show_equation(&equation.sides));
        let written = match equation.origin {
            Origin::Equation(nth) => {
                let own = puzzle.show_equation(&puzzle.figure.equations[nth]);
                self.say(phrase!("algebra-take", equation = &own));
                if own != collected {
                    self.say(phrase!("algebra-known", equation = collected));
                }
                return;
            }
            Origin::Line(line) => {
                let part = |&cell: &usize| (false, self.working.value(&Linear::of(Variable::Cell(cell))));
                let parts: Vec<_> = puzzle.lines()[line].iter().map(part).collect();
                format!("{} = {}", unworked(puzzle, &parts), puzzle.show_linear(&equation.sides[1]))
            }
            Origin::Cell(_) => collected.clone(),
        };
        self.say(phrase!("step-equation", line = self.origin(equation.origin), equation = &written));
        if written != collected {
            self.say(phrase!("algebra-collect", result = collected));
        }
    }

    fn solve(&mut self, from: &[(Equation, BigRational)], sides: &Sides, unknown: Variable) {
        let puzzle = self.puzzle;
        from.iter().for_each(|(equation, _)| self.state(equation));
        if let [(one, first), (other, second)] = from {
            let side = |side: usize| {
                let sign = if second.is_negative() { '−' } else { '+' };
                let opening = if first.is_negative() { "−" } else { "" };
                format!(
                    "{opening}{} {sign} {}",
                    multiple(puzzle, &first.abs(), &one.sides[side]),
                    multiple(puzzle, &second.abs(), &other.sides[side])
                )
            };
            self.say(phrase!("algebra-eliminate", equation = format!("{} = {}", side(0), side(1))));
            self.say(phrase!("algebra-collect", result = puzzle.show_equation(sides)));
        }
        if self.withholds {
            return self.say(phrase!("method-both-sides", letter = puzzle.label(unknown)));
        }
        self.telling.pause();
        for (operation, sides) in operations(sides, unknown) {
            let equation = puzzle.show_equation(&sides);
            self.say(match operation {
                Operation::Take(taken) if puzzle.show_linear(&taken).starts_with(['-', '−']) => {
                    phrase!("algebra-add", term = puzzle.show_linear(&taken.times(&whole(-1))), equation)
                }
                Operation::Take(taken) => phrase!("algebra-subtract", term = puzzle.show_linear(&taken), equation),
                Operation::Divide(by) if by.is_integer() => {
                    phrase!("algebra-divide", by = number(puzzle, &by), equation)
                }
                Operation::Divide(by) => phrase!("algebra-multiply", by = number(puzzle, &by.recip()), equation),
            });
        }
        self.put_back(unknown, &isolated(&difference(sides), unknown));
    }

    fn pick(&mut self, unknown: Variable, value: &BigRational, is_forced: bool) {
        let subject = self.puzzle.label(unknown);
        if self.withholds {
            return self.say(phrase!("method-cases", cells = subject));
        }
        let shown = number(self.puzzle, value);
        self.say(match is_forced {
            true => phrase!("step-searched", subject, value = shown),
            false => phrase!("step-try", placed = format!("{subject} = {shown}")),
        });
        self.put_back(unknown, &Linear::number(value.clone()));
    }

    /// Works out each cell that holds the unknown, and is more than the unknown alone under its own name.
    fn put_back(&mut self, unknown: Variable, value: &Linear) {
        let puzzle = self.puzzle;
        let mut facts = Vec::new();
        for (&variable, written) in &self.working.written {
            let is_named_so =
                variable == unknown || variable.cell().is_some_and(|cell| puzzle.figure.letters().contains_key(&cell));
            if written.variables().contains(&unknown) && !is_named_so {
                let result = puzzle.show_linear(
                    &written.with(|&other| if other == unknown { value.clone() } else { Linear::of(other) }),
                );
                let working = substituted(puzzle, written, unknown, value);
                let worked = if written.as_variable().is_some() || working == result {
                    result
                } else {
                    format!("{working} = {result}")
                };
                facts.push(phrase!("cell-is", cell = puzzle.label(variable), value = worked));
            }
        }
        if !facts.is_empty() {
            self.telling.pause();
            self.say(phrase!("algebra-put-back", letter = puzzle.label(unknown), facts = all_of(facts)));
        }
    }
}
