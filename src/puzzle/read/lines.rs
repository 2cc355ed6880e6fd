//! A puzzle file's figure: its cells, and its lines with their totals.

use std::collections::HashSet;

use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::characters::{folded, plain};
use super::equation::{Equation, Joint, Term};
use super::file::{Keys, Reader, TomlValue};
use super::names::Names;
use super::resolve::{Resolver, is_a_slip_in_a_number};
use super::signs::as_adding;
use super::tokens::Source;
use super::{Noted, Style, answer, pairs, picture};
use crate::failure::{Failure, failure};
use crate::language::{briefly, phrase};
use crate::puzzle::figure::{checked_name, sort_names};
use crate::puzzle::letters::lettering;
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, Linear, MAX_CELLS, MAX_LINES, Variable, figures};

impl Reader<'_> {
    /// With it comes whether the signs in its lines multiply, if they have any.
    pub(super) fn figure(
        &self,
        keys: &Keys<'_, '_>,
        says_times: bool,
    ) -> Result<Noted<(Figure, Option<bool>)>, Failure> {
        let builtin = keys.get("figure").map(|name| self.builtin(name, keys)).transpose()?;
        let listed = keys.get("cells").map(|cells| self.listed_cells(cells)).transpose()?;
        let listed_names: HashSet<String> = listed.iter().flatten().map(|name| folded(name)).collect();
        let declared: HashSet<String> = listed_names.iter().cloned().chain(named_elsewhere(keys, self.style)).collect();
        let mut lines = match (keys.get("lines"), &builtin) {
            (Some(lines), _) => self.lines(lines, builtin.is_some(), &listed_names, &declared)?,
            (None, Some(_)) => Vec::new(),
            (None, None) => return Err(failure!(Invalid, "figure-missing").about(0..0)),
        };
        let signs_multiply = signs_multiply(&lines, says_times, builtin.is_some())?;
        let names = Names::new(declared, &mut lines);
        names.refuse_units(&lines)?;
        names.refuse_bare_totals(&lines)?;
        for line in &lines {
            names_on(line, &names).try_for_each(|term| names.check(term, line))?;
            names.check_joints(line)?;
        }
        let mut figure = match (builtin, listed) {
            (Some(builtin), _) => builtin,
            (None, Some(listed)) => Figure::new(listed),
            (None, None) => Figure::new(cells_on(&lines, &names)?),
        };
        if let Some(value) = keys.get("picture") {
            let drawn: String = self.string(value, phrase!("expected-picture"))?.nfc().collect();
            figure.positions = Some(picture::positions(&drawn, &figure).map_err(|error| self.within(error, value))?);
            figure.picture = Some(drawn);
        }
        if let Some(value) = keys.get("positions") {
            if figure.picture.is_some() {
                return Err(failure!(Invalid, "positions-and-picture").about(value.span()));
            }
            figure.positions = Some(super::positions::read(value, &figure)?);
        }
        if let Some(value) = keys.get("boxes") {
            let boxes: Result<Vec<usize>, _> = self.listed_cells(value)?.iter().map(|name| figure.cell(name)).collect();
            figure.own_look.boxes = boxes.map_err(|error| error.about(value.span()))?;
            figure.own_look.boxes.sort_unstable();
        }
        let lettered = self.with_its_letters(&figure, keys);
        add_lines(&mut figure, &lettered, &lines, &names)?;
        if let Some(lines) = keys.get("lines").filter(|_| figure.lines.len() > MAX_LINES) {
            return Err(failure!(Limit, "limit-lines").about(lines.span()));
        }
        let in_equations: HashSet<Variable> = figure.equations.iter().flatten().flat_map(Linear::variables).collect();
        let is_loose =
            |&cell: &usize| figure.lines_at[cell].is_empty() && !in_equations.contains(&Variable::Cell(cell));
        let loose: Vec<String> =
            (0..figure.names.len()).filter(is_loose).map(|cell| quoted(&figure.names[cell])).collect();
        let note =
            (!loose.is_empty()).then(|| phrase!("note-loose", count = loose.len(), cells = briefly(loose.iter())));
        Ok(((figure, signs_multiply), note.into_iter().collect()))
    }

    /// The figure with the letters of the file's clues, which its lines may use. A fault in those shows later.
    fn with_its_letters(&self, figure: &Figure, keys: &Keys<'_, '_>) -> Figure {
        let text = keys.get("clues").map_or("", |clues| clues.get_ref().as_str().unwrap_or(&self.text[clues.span()]));
        let marks = answer::clues(figure, text, self.style).map(|(given, _)| given.marks).unwrap_or_default();
        figure.lettered(&lettering(&marks).0)
    }

    fn builtin(&self, name: &TomlValue<'_>, keys: &Keys<'_, '_>) -> Result<Figure, Failure> {
        for key in ["cells", "picture", "positions", "boxes"] {
            if let Some(value) = keys.get(key) {
                return Err(failure!(Invalid, "key-with-figure", key).about(value.span()));
            }
        }
        figures::parse(self.string(name, phrase!("expected-figure"))?).map_err(|error| error.about(name.span()))
    }

    fn lines(
        &self,
        value: &TomlValue<'_>,
        may_be_none: bool,
        listed: &HashSet<String>,
        declared: &HashSet<String>,
    ) -> Result<Vec<Equation>, Failure> {
        let lines = value.get_ref().as_array().ok_or_else(|| failure!(Syntax, "expected-lines").about(value.span()))?;
        match lines.len() {
            0 if !may_be_none => Err(failure!(Invalid, "figure-no-lines").about(value.span())),
            0..=MAX_LINES => lines
                .iter()
                .map(|line| self.signed_line(line, &|name| listed.contains(&folded(name)), declared))
                .collect(),
            _ => Err(failure!(Limit, "limit-lines").about(value.span())),
        }
    }

    /// A line that may multiply.
    fn signed_line(
        &self,
        value: &TomlValue<'_>,
        is_listed: &dyn Fn(&str) -> bool,
        declared: &HashSet<String>,
    ) -> Result<Equation, Failure> {
        let text = value.get_ref().as_str().unwrap_or_default();
        let Some(adding) = as_adding(text, &|name| declared.contains(name)) else { return self.line(value, is_listed) };
        if text.split_whitespace().any(|word| plain(word) == "-") || plain(text).contains('+') {
            return self.line(value, is_listed);
        }
        let mut line = Equation::parse(&adding, self.style, &self.locator(value), is_listed)
            .map_err(|error| error.or_about(value.span()))?;
        // In `H = 2 × G`, the number is only a weight.
        let cells_on = |side: &[Term]| side.iter().filter(|term| term.number().is_none()).count();
        let mut sides = line.sides.iter().map(Vec::as_slice).chain(line.total.as_ref().map(std::slice::from_ref));
        if line.has_equals() && sides.all(|side| cells_on(side) == 1) {
            return self.line(value, is_listed);
        }
        line.whole.text = text.to_owned();
        Ok(Equation { multiplies: true, ..line })
    }

    /// `"A B C"`, `"A = B + C"` or `["A", "B", "C"]`.
    fn line(&self, value: &TomlValue<'_>, is_listed: &dyn Fn(&str) -> bool) -> Result<Equation, Failure> {
        let Some(array) = value.get_ref().as_array() else {
            let text = self.string(value, phrase!("expected-names"))?;
            let locate = self.locator(value);
            return Equation::parse(text, self.style, &locate, is_listed).map_err(|error| error.or_about(value.span()));
        };
        let mut terms = Vec::new();
        for item in array {
            let text = match item.get_ref() {
                DeValue::Integer(digits) => digits.as_str(),
                _ => self.string(item, phrase!("expected-names"))?,
            };
            let text = checked_name(text.trim()).map_err(|error| error.about(item.span()))?;
            terms.push(Term { text, joint: Joint::Start, span: item.span() });
        }
        if terms.is_empty() {
            return Err(failure!(Invalid, "line-empty").about(value.span()));
        }
        let whole = Term { text: String::new(), joint: Joint::Start, span: value.span() };
        Ok(Equation { sides: vec![terms], total: None, whole, multiplies: false })
    }

    fn listed_cells(&self, value: &TomlValue<'_>) -> Result<Vec<String>, Failure> {
        if value.get_ref().as_str().is_some_and(|text| text.trim().is_empty()) {
            return Err(failure!(Invalid, "cells-empty").about(value.span()));
        }
        let list = self.line(value, &|_| true)?;
        if list.has_equals() {
            return Err(list.whole.blame(failure!(Invalid, "name-characters", name = quoted(&list.whole.text))));
        }
        let mut seen = HashSet::new();
        if let Some(twice) = list.terms().find(|term| !seen.insert(folded(&term.text))) {
            return Err(twice.blame(failure!(Invalid, "cells-twice", name = quoted(&twice.text))));
        }
        cell_names(list.terms())
    }
}

/// Lines with no sign, such as a built-in's, stand among those that multiply only where the file says `times`.
fn signs_multiply(lines: &[Equation], says_times: bool, has_others: bool) -> Result<Option<bool>, Failure> {
    let Some(first) = lines.iter().find(|line| line.multiplies) else {
        return Ok(lines.iter().any(Equation::has_signs).then_some(false));
    };
    let may_add =
        |line: &&Equation| !line.multiplies && (line.has_signs() || (!says_times && line.terms().count() > 1));
    match lines.iter().find(may_add).or((has_others && !says_times).then_some(first)) {
        Some(line) => Err(line.whole.blame(failure!(Invalid, "product-mixed"))),
        None => Ok(Some(true)),
    }
}

/// The names in the picture, the positions and the clues, folded.
fn named_elsewhere(keys: &Keys<'_, '_>, style: Style) -> Vec<String> {
    let text = |key: &str| keys.get(key).and_then(|value| value.get_ref().as_str()).unwrap_or_default();
    let mut names: Vec<String> = picture::words(text("picture")).map(folded).collect();
    for table in ["clues", "positions"].iter().filter_map(|key| keys.get(key)?.get_ref().as_table()) {
        names.extend(table.keys().map(|key| folded(key.get_ref())));
    }
    if let Ok(source) = Source::new(text("clues"), style) {
        names.extend(pairs::pairs(&source).iter().flatten().map(|(name, _)| folded(source.typed(&name.span))));
    }
    names
}

/// The terms that are names. A total is one only if it is nothing like a number.
fn names_on<'e>(line: &'e Equation, names: &'e Names) -> impl Iterator<Item = &'e Term> {
    let total = line.total.iter().filter(|total| total.number().is_none() && !is_a_slip_in_a_number(&total.text));
    line.terms().filter(|term| names.has(term)).chain(total)
}

fn cells_on(lines: &[Equation], names: &Names) -> Result<Vec<String>, Failure> {
    let mut seen = HashSet::new();
    let mut terms = Vec::new();
    let mut has_two_cells = false;
    for line in lines {
        let mut own = Vec::new();
        for term in line.terms().chain(&line.total).filter(|term| names.arithmetic(term).is_some()) {
            let inner = names.arithmetic(term).map(|read| read.variables()).unwrap_or_default();
            own.extend(inner.into_iter().map(|text| Term { text, ..term.clone() }));
        }
        own.extend(names_on(line, names).filter(|term| names.arithmetic(term).is_none()).cloned());
        has_two_cells |= own.len() > 1;
        terms.extend(own.into_iter().filter(|term| seen.insert(folded(&term.text))));
    }
    let is_run_together = |term: &&Term| {
        !has_two_cells && term.text.chars().filter(|c| !c.is_numeric()).count() > 1 && !names.is_declared(term)
    };
    if let Some(term) = terms.iter().find(is_run_together) {
        return Err(term.blame(failure!(Ambiguous, "line-one-cell", word = quoted(&term.text))));
    }
    let mut cells = cell_names(terms.iter())?;
    sort_names(&mut cells);
    Ok(cells)
}

fn cell_names<'e>(terms: impl Iterator<Item = &'e Term>) -> Result<Vec<String>, Failure> {
    let mut cells = Vec::new();
    for term in terms {
        if cells.len() == MAX_CELLS {
            return Err(term.blame(failure!(Limit, "limit-cells")));
        }
        cells.push(checked_name(&term.text).map_err(|error| term.blame(error))?);
    }
    Ok(cells)
}

/// The sides of an equation share the sum if no other line does. Otherwise they are only equal.
fn add_lines(figure: &mut Figure, lettered: &Figure, written: &[Equation], names: &Names) -> Result<(), Failure> {
    let resolver = |line| Resolver { figure: lettered, names, line };
    let resolved = written.iter().map(|line| resolver(line).lines()).collect::<Result<Vec<_>, _>>()?;
    let sharing = resolved.iter().flatten().filter(|lines| lines[0].1.is_shared()).count() + figure.sharing().count();
    let mut all = Vec::new();
    for (line, lines) in written.iter().zip(resolved) {
        match lines.filter(|lines| !(line.has_equals() && lines[0].1.is_shared() && sharing > 1)) {
            Some(lines) => all.extend(lines),
            None if line.multiplies => return Err(line.whole.blame(failure!(Invalid, "line-second-sum"))),
            None => figure.equations.extend(resolver(line).equations()?),
        }
    }
    figure.add_lines(all);
    Ok(())
}
