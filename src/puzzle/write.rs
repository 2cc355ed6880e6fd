//! A puzzle as text that reads back as the same puzzle.

use sha2::{Digest, Sha256};
use toml::{Table, Value};

use super::read::list;
use super::{Point, Puzzle, Sum, Total, Variable};
use crate::language::phrase;

/// Evenly spaced numbers, in units. One number alone is its own first and last.
pub(crate) struct Run {
    pub(crate) first: i64,
    pub(crate) last: i64,
    pub(crate) step: i64,
}

impl Puzzle {
    /// The contents of a puzzle file.
    pub(crate) fn to_toml(&self) -> String {
        self.to_table().to_string()
    }

    pub(crate) fn to_table(&self) -> Table {
        let figure = &self.figure;
        let mut table = Table::new();
        let mut set = |key: &str, value: Option<Value>| table.extend(value.map(|value| (key.to_owned(), value)));
        set("title", self.title.as_deref().map(Value::from));
        set("figure", self.builtin_name().map(Value::from));
        let mut lines: Vec<String> =
            (figure.builtin_lines..figure.own_lines()).map(|line| self.line_text(line)).collect();
        lines.extend(self.equation_lines());
        set("cells", figure.builtin.is_none().then(|| figure.names.join(" ").into()));
        set("lines", (!lines.is_empty()).then(|| lines.into()));
        set("numbers", Some(self.numbers_text().into()));
        set("times", self.times.then_some(true.into()));
        set("reuse", self.reuse.then_some(true.into()));
        set("any_totals", self.lists_only_addends().then_some(true.into()));
        set("sum", self.sum_text().map(Value::from));
        set("picture", figure.picture.as_deref().map(Value::from));
        if figure.builtin.is_none() {
            let boxes: Vec<&str> = self.boxes().into_iter().map(|cell| &*figure.names[cell]).collect();
            set("boxes", (!boxes.is_empty()).then(|| boxes.join(" ").into()));
            let exact = figure.positions.as_ref().filter(|_| figure.picture.is_none());
            let placed = |at: &Vec<Point>| {
                figure.names.iter().zip(at).map(|(name, at)| (name.clone(), vec![at.x, at.y].into())).collect()
            };
            set("positions", exact.map(|at| Value::Table(placed(at))));
        }
        let clues: Table = self.named_clues().map(|(name, value)| (name.to_owned(), value.into())).collect();
        set("clues", self.lettered_clues().map(Value::from).or((!clues.is_empty()).then(|| clues.into())));
        table
    }

    /// The flags that turn the bare figure into this puzzle, such as `--sum`, `26`, `--clues`, `A=4,C=7`.
    pub(crate) fn flags(&self) -> Vec<String> {
        let clues: Vec<String> = self.named_clues().map(|(name, value)| format!("{name}={value}")).collect();
        let values = [
            ("--numbers", (!self.has_default_numbers()).then(|| self.numbers_text())),
            ("--sum", self.sum_text()),
            ("--clues", self.lettered_clues().or((!clues.is_empty()).then(|| clues.join(",")))),
        ];
        let flags = values.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
        let switches = [
            self.times.then_some("--times"),
            self.reuse.then_some("--reuse"),
            self.lists_only_addends().then_some("--any-totals"),
        ];
        flags.chain(switches.into_iter().flatten().map(str::to_owned)).collect()
    }

    /// Are its numbers those that its figure has if none are given?
    pub(crate) fn has_default_numbers(&self) -> bool {
        if self.times || self.figure.takes_any_by_default() {
            return self.takes_any_number() && self.floor.is_none();
        }
        self.scale.one() == 1 && !self.scale.notation.fractions && self.has_usual_numbers()
    }

    /// The text of `--numbers`, in which the default list is always one range.
    pub(crate) fn numbers_in_full(&self) -> String {
        let is_usual = self.has_default_numbers() && !self.takes_any_number();
        if is_usual { format!("1..{}", self.cells().len()) } else { self.numbers_text() }
    }

    /// What a message calls its figure.
    pub(crate) fn figure_name(&self) -> String {
        let own = || self.say(&phrase!("own-figure", count = self.cells().len()));
        self.builtin_name().or_else(|| self.title.clone()).unwrap_or_else(own)
    }

    /// The figure and the flags, cut short enough for a message.
    pub(crate) fn short_name(&self) -> String {
        super::words::shortened(&[vec![self.figure_name()], self.flags()].concat().join(" "), 200)
    }

    /// Tells puzzles apart, whatever their titles and names. Shard files and saved progress depend on it staying as it is.
    pub(crate) fn fingerprint(&self) -> String {
        let parts = (self.builtin_name(), self.lines(), self.numbers(), self.reuse, self.sum_text(), self.clues());
        let mut text = serde_json::json!(parts).to_string();
        if self.figure.has_own_totals() {
            text.extend(self.totals().into_iter().map(|total| match total {
                Total::Shared => ";".to_owned(),
                Total::Number(number) => format!(";{number}"),
                Total::Cell(cell) => format!(";#{cell}"),
            }));
        }
        // With just one number for each addend, the list itself shows what it is for.
        if self.lists_only_addends() && !self.uses_all_addends() {
            text += ";any totals";
        }
        if self.times {
            text += ";times";
        }
        if self.figure.has_equations() {
            text += &format!(";{};{}", self.marks_text(), self.equation_lines().join(";"));
        }
        text.extend(self.floor.map(|floor| format!(";{floor}..")));
        digest(&text)
    }

    /// A value as it is read back, whatever the language.
    fn plain(&self, units: i64) -> String {
        self.number(units).to_string()
    }

    fn line_text(&self, line: usize) -> String {
        let cells = self.lines()[line].iter().map(|&cell| self.name_in_lines(cell)).collect::<Vec<_>>().join(" ");
        match self.totals[line] {
            Total::Shared => cells,
            Total::Cell(cell) => format!("{cells} = {}", self.name_in_lines(cell)),
            // A cell may be named like a number, but never with a semicolon.
            Total::Number(units) if self.figure.find(&self.plain(units)).is_some() => {
                format!("{cells} = {};", self.plain(units))
            }
            Total::Number(units) => format!("{cells} = {}", self.plain(units)),
        }
    }

    /// Every cell in order, since only a grid can hold letters.
    fn lettered_clues(&self) -> Option<String> {
        self.figure.lettering().keys().any(|variable| variable.cell().is_some()).then(|| self.marks_text())
    }

    fn named_clues(&self) -> impl Iterator<Item = (&str, String)> {
        self.figure.names.iter().zip(&self.clues).filter_map(|(name, clue)| Some((name.as_str(), self.plain((*clue)?))))
    }

    pub(crate) fn sum_text(&self) -> Option<String> {
        match self.sum {
            Sum::Any => self.figure.expression(Variable::Sum).map(|sum| sum.plain()),
            Sum::Min | Sum::Max => Some(self.sum.key().to_owned()),
            Sum::Given(sum) => Some(self.plain(sum)),
        }
    }

    fn numbers_text(&self) -> String {
        let show = |units: i64| self.plain(units);
        let range = |&Run { first, last, step }: &Run| match step {
            _ if first == last => show(first),
            _ if step == self.scale.one() => format!("{}..{}", show(first), show(last)),
            _ => format!("{}..{}:{}", show(first), show(last), show(step)),
        };
        if self.takes_any_number() {
            return self.floor.map_or("any".to_owned(), |floor| format!("{floor}.."));
        }
        let text = self.runs().iter().map(range).collect::<Vec<_>>().join(",");
        if list::refuse_two_readings(&text, self.clues.len()).is_ok() { text } else { text + ":1" }
    }

    /// The numbers, with three or more that are evenly spaced as one run.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut rest: &[i64] = if self.is_unlisted() { &self.addends } else { &self.numbers };
        while let [first, after @ ..] = rest {
            let step = after.first().map_or(0, |second| second - first);
            let steps = rest.windows(2).take_while(|pair| step > 0 && pair[1] - pair[0] == step).count();
            let taken = if steps < 2 { 0 } else { steps };
            runs.push(Run { first: *first, last: rest[taken], step });
            rest = &after[taken..];
        }
        runs
    }
}

/// A short hash that is the same on every machine and in every release.
pub(crate) fn digest(text: &str) -> String {
    Sha256::digest(text)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
