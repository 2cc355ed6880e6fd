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
use super::{Noted, pairs, picture};
use crate::failure::{Failure, failure};
use crate::language::{Phrase, briefly, phrase};
use crate::puzzle::figure::{checked_name, sort_names};
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, MAX_CELLS, MAX_LINES, figures};

/// With more warnings than this, the rest are only counted.
const MAX_WARNINGS: usize = 5;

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
        let declared: HashSet<String> = listed_names.iter().cloned().chain(named_elsewhere(keys)).collect();
        let mut lines = match (keys.get("lines"), &builtin) {
            (Some(lines), _) => self.lines(lines, builtin.is_some(), &listed_names, &declared)?,
            (None, Some(_)) => Vec::new(),
            (None, None) => return Err(failure!(Invalid, "figure-missing").about(0..0)),
        };
        let signs_multiply = signs_multiply(&lines, says_times, builtin.is_some())?;
        let names = Names::new(declared, &mut lines);
        let mut notes = warnings(&lines, &names)?;
        let mut figure = match (builtin, listed) {
            (Some(builtin), _) => builtin,
            (None, Some(listed)) => Figure::new(listed),
            (None, None) => Figure::new(cells_on(&lines, &names)?),
        };
        notes.extend(add_lines(&mut figure, &lines, &names)?);
        let loose: Vec<&String> = figure
            .names
            .iter()
            .zip(&figure.lines_at)
            .filter(|(_, lines)| lines.is_empty())
            .map(|(name, _)| name)
            .collect();
        if !loose.is_empty() {
            notes.push(phrase!(
                "note-loose",
                count = loose.len(),
                cells = briefly(loose.into_iter().map(|name| quoted(name)))
            ));
        }
        if figure.lines.len() > MAX_LINES
            && let Some(lines) = keys.get("lines")
        {
            return Err(failure!(Limit, "limit-lines").about(lines.span()));
        }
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
        Ok(((figure, signs_multiply), notes))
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
            return Err(failure!(Invalid, "product-mixed").about(value.span()));
        }
        let mut line =
            Equation::parse(&adding, &self.locator(value), is_listed).map_err(|error| error.or_about(value.span()))?;
        line.whole.text = text.to_owned();
        Ok(Equation { multiplies: true, ..line })
    }

    /// `"A B C"`, `"A = B + C"` or `["A", "B", "C"]`.
    fn line(&self, value: &TomlValue<'_>, is_listed: &dyn Fn(&str) -> bool) -> Result<Equation, Failure> {
        let Some(array) = value.get_ref().as_array() else {
            let text = self.string(value, phrase!("expected-names"))?;
            let locate = self.locator(value);
            return Equation::parse(text, &locate, is_listed).map_err(|error| error.or_about(value.span()));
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
fn named_elsewhere(keys: &Keys<'_, '_>) -> Vec<String> {
    let text = |key: &str| keys.get(key).and_then(|value| value.get_ref().as_str()).unwrap_or_default();
    let mut names: Vec<String> = picture::words(text("picture")).map(folded).collect();
    for table in ["clues", "positions"].iter().filter_map(|key| keys.get(key)?.get_ref().as_table()) {
        names.extend(table.keys().map(|key| folded(key.get_ref())));
    }
    if let Ok(source) = Source::new(text("clues")) {
        names.extend(pairs::pairs(&source).iter().flatten().map(|(name, _)| folded(source.typed(&name.span))));
    }
    names
}

/// The terms that are names. A total is one only if it is nothing like a number.
fn names_on<'e>(line: &'e Equation, names: &'e Names) -> impl Iterator<Item = &'e Term> {
    let total = line.total.iter().filter(|total| total.number().is_none() && !is_a_slip_in_a_number(&total.text));
    line.terms().filter(|term| names.has(term)).chain(total)
}

fn warnings(lines: &[Equation], names: &Names) -> Result<Vec<Phrase>, Failure> {
    let mut warnings = Vec::new();
    let mut odd = HashSet::new();
    let mut numbers = Vec::new();
    for line in lines {
        for term in names_on(line, names) {
            let warning = names.check(term, line)?;
            if let Some(warning) = warning.filter(|_| odd.insert(folded(&term.text))) {
                warnings.extend((odd.len() <= MAX_WARNINGS).then_some(warning));
            }
        }
        names.check_joints(line)?;
        numbers.extend(line.terms().filter(|term| !names.has(term)).map(|term| quoted(&term.text)));
    }
    if odd.len() > MAX_WARNINGS {
        warnings.push(phrase!("line-note-more", count = odd.len() - MAX_WARNINGS));
    }
    numbers.dedup();
    if !numbers.is_empty() {
        warnings.push(phrase!("line-note-number", count = numbers.len(), words = briefly(numbers.into_iter())));
    }
    Ok(warnings)
}

fn cells_on(lines: &[Equation], names: &Names) -> Result<Vec<String>, Failure> {
    let mut seen = HashSet::new();
    let terms = lines.iter().flat_map(|line| names_on(line, names)).filter(|term| seen.insert(folded(&term.text)));
    let mut cells = cell_names(terms)?;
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

/// Returns a note if the sides of an equation came to share the sum, as they may only if no other line does.
fn add_lines(figure: &mut Figure, equations: &[Equation], names: &Names) -> Result<Option<Phrase>, Failure> {
    let mut lines = Vec::new();
    let mut sharing = Vec::new();
    for equation in equations {
        let own = Resolver { figure, names, multiplies: equation.multiplies }.lines(equation)?;
        if own[0].1.is_shared() {
            sharing.push(equation);
        }
        lines.extend(own);
    }
    let chain = sharing.iter().rfind(|equation| equation.has_equals());
    if let Some(chain) = chain
        && (sharing.len() > 1 || figure.sharing().next().is_some())
    {
        return Err(chain.whole.blame(failure!(Invalid, "line-second-sum")));
    }
    figure.add_lines(lines);
    Ok(chain.map(|chain| phrase!("line-note-shared", line = quoted(&chain.whole.text))))
}
