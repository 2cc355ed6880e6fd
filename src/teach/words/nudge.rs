//! A step's first rung: where to look, and one question. It gives away no empty cell's number.

use super::narrator::{Narrator, say};
use crate::language::{Argument, Phrase, all_of, phrase};
use crate::puzzle::kind_of_lines;
use crate::teach::deduce::combination::empty_terms;
use crate::teach::deduce::{Combination, Move, Subject};
use crate::teach::route::open::Aim;
use crate::teach::route::reason::Reason;

/// The most cells, lines or numbers that a nudge lists, so that it keeps within 25 words.
const MAX_LISTED: usize = 4;

/// The lines and the cells to look at, what to call them, and the question.
struct Nudge {
    lines: Vec<usize>,
    cells: Vec<usize>,
    place: Argument,
    question: Phrase,
}

impl Narrator<'_> {
    pub(super) fn nudge(&mut self, reason: &Reason) {
        let Nudge { lines, cells, place, question } = self.nudge_for(reason);
        self.telling.about(lines, cells);
        say!(self, "nudge", place, question);
    }

    fn nudge_for(&self, reason: &Reason) -> Nudge {
        let figure = self.position.figure();
        match reason {
            Reason::Rule(Move::FullLine(line)) => self.at_line(*line, phrase!("ask-total")),
            Reason::Rule(Move::LastCell(line)) => self.at_line(*line, self.last_gap(*line)),
            Reason::Rule(Move::LineOptions(line)) => self.at_line(*line, phrase!("ask-gaps")),
            Reason::Rule(Move::LastNumber) => self.at_cells(self.position.empty().collect(), phrase!("ask-unused")),
            Reason::Rule(Move::LastCandidate(cell)) => self.at_cells(vec![*cell], phrase!("ask-candidates")),
            Reason::Rule(Move::Compare(one, other)) => self.at_lines(vec![*one, *other], phrase!("ask-shared")),
            Reason::Rule(Move::OnlyPlace(_)) => self.at_numbers(phrase!("ask-one-place")),
            Reason::Rule(Move::Combine(combination)) | Reason::EveryWay(combination, _) => self.combining(combination),
            Reason::Rule(Move::Suppose(subject, _)) | Reason::Suppose(subject, _) => {
                self.at_subject(*subject, phrase!("ask-try-each"))
            }
            Reason::Search(subject, _) => self.at_subject(*subject, phrase!("ask-try")),
            Reason::Free(cell, _) => self.at_cells(vec![*cell], phrase!("ask-free")),
            Reason::OddAndEven(line) => self.at_line(*line, phrase!("ask-parity")),
            Reason::Pairs(centre) => {
                Nudge { lines: figure.lines_at[*centre].clone(), ..self.at_cells(vec![*centre], phrase!("ask-pairs")) }
            }
            Reason::ByNumbers(_) | Reason::CountWays => self.at_numbers(phrase!("ask-ways")),
            Reason::Ring(ring) => {
                Nudge { cells: ring.cells.clone(), ..self.at_lines(ring.lines.clone(), phrase!("ask-how-often")) }
            }
            Reason::Middle(middle) => self.at_cells(vec![middle.cell], phrase!("ask-middle")),
            Reason::Built(built) => {
                let most =
                    built.empty(self.position).into_iter().max_by_key(|part| part.1).map_or(built.whole, |part| part.0);
                Nudge {
                    lines: built.lines.clone(),
                    ..self.at_cells(vec![most], phrase!("ask-built", whole = self.name(built.whole)))
                }
            }
            Reason::Crossing(crossing) => {
                Nudge { cells: vec![crossing.cell], ..self.at_lines(crossing.lines.into(), phrase!("ask-crossing")) }
            }
            Reason::Try(attempt) => match &attempt.aim {
                Aim::Shared(all) => self.combining(all),
                Aim::Pairs => self.at_numbers(phrase!("ask-pairing")),
                Aim::Line(line) | Aim::Ways(line) => self.at_line(*line, phrase!("ask-gaps")),
                Aim::Built(..) | Aim::Start => self.at_cells(vec![attempt.effect.place[0].0], phrase!("ask-try")),
            },
        }
    }

    /// "3 and what make 10?"
    fn last_gap(&self, line: usize) -> Phrase {
        let addends = self.addends(line);
        let shown = addends.iter().map(|&value| self.show(value));
        let is_short = (1..MAX_LISTED).contains(&addends.len());
        match self.total(line) {
            Some(total) if is_short => {
                phrase!(
                    "ask-and-what",
                    addends = all_of(shown.map(Argument::from).chain([phrase!("what").into()])),
                    total = self.show(total)
                )
            }
            Some(total) => phrase!("ask-missing", total = self.show(total)),
            None if is_short && addends.len() > 1 => phrase!("ask-together", addends = all_of(shown)),
            None => phrase!("ask-total"),
        }
    }

    fn combining(&self, combination: &Combination) -> Nudge {
        let puzzle = self.position.puzzle;
        let lines = [&combination.added[..], &combination.subtracted].concat();
        let cells: Vec<usize> = empty_terms(self.position, combination).iter().map(|term| term.0).collect();
        let question = match combination.built_cell(puzzle) {
            Some((whole, _)) => phrase!("ask-made-of", whole = self.name(whole)),
            None if combination.takes_a_line_away(puzzle) => phrase!("ask-shared"),
            None if combination.terms.is_empty() && combination.rounds > 0 => phrase!("ask-all-numbers"),
            None => phrase!("ask-how-often"),
        };
        Nudge { cells, ..self.at_lines(lines, question) }
    }

    fn at_line(&self, line: usize, question: Phrase) -> Nudge {
        let figure = self.position.figure();
        let mut members = figure.members(line);
        members.sort_unstable();
        let place = match figure.totals[line].cell() {
            _ if members.len() > MAX_LISTED => self.by_ends(line).into(),
            Some(_) => self.names(&members),
            None => self.line(line).into(),
        };
        Nudge { lines: vec![line], cells: self.position.empty_in(line).collect(), place, question }
    }

    fn by_ends(&self, line: usize) -> Phrase {
        phrase!("the-line", cells = self.position.figure().line_cells(line).join("-"))
    }

    fn at_lines(&self, mut lines: Vec<usize>, question: Phrase) -> Nudge {
        let figure = self.position.figure();
        lines.sort_unstable();
        lines.dedup();
        let is_group = kind_of_lines(figure, &lines).is_some() || (lines.len() > 2 && figure.lines_at.contains(&lines));
        let dashed = lines.iter().map(|&line| figure.line_cells(line).join("-"));
        let place = match lines.len() {
            _ if is_group => self.lines(&lines),
            ..=MAX_LISTED => phrase!("the-lines", lines = all_of(dashed)).into(),
            _ => phrase!("several-lines", first = self.by_ends(lines[0])).into(),
        };
        Nudge { lines, cells: Vec::new(), place, question }
    }

    fn at_cells(&self, cells: Vec<usize>, question: Phrase) -> Nudge {
        Nudge { lines: Vec::new(), place: self.called(&cells), cells, question }
    }

    fn at_subject(&self, subject: Subject, question: Phrase) -> Nudge {
        match subject {
            Subject::Cell(cell) => self.at_cells(vec![cell], question),
            Subject::Sum => Nudge { place: phrase!("the-sum").into(), ..self.at_numbers(question) },
        }
    }

    fn at_numbers(&self, question: Phrase) -> Nudge {
        Nudge { lines: Vec::new(), cells: Vec::new(), place: phrase!("the-numbers-left").into(), question }
    }
}
