//! Cutting a row into fields, and deciding what its commas are. Lists and grids both start here.

use super::characters::{is_digits, is_letter};
use super::tokens::{Kind, Source, Token, Word, has, trimmed};
use crate::failure::{Failure, failure};
use crate::puzzle::words::quoted;

const MARKS: [Kind; 3] = [Kind::Comma, Kind::Semicolon, Kind::Bar];

/// What stands between two separators.
pub(super) struct Field<'t> {
    pub(super) tokens: &'t [Token],
    /// An empty field has none.
    pub(super) words: Vec<Word>,
}

/// How some rows separate their values.
pub(super) struct Separators {
    /// A comma between digits is a decimal mark, as it is only where something else separates.
    pub(super) decimal_commas: bool,
    /// More than spaces stand between the values.
    pub(super) are_used: bool,
    /// Some row has commas that can only separate.
    has_comma_list: bool,
    marks: &'static [Kind],
}

/// Words with any commas that touch them.
fn chunks(source: &Source<'_>, row: &[Token]) -> Vec<Word> {
    source.runs(row, |kind| kind.is_content() || kind == Kind::Comma)
}

impl Separators {
    /// `says_semicolons` is for a file that starts `sep=;`. Only in a table can tabs or bars settle what a comma is.
    pub(super) fn of(source: &Source<'_>, rows: &[&[Token]], says_semicolons: bool, is_table: bool) -> Self {
        let tabs = |row: &[Token]| row.iter().filter(|token| token.kind == Kind::Tab).count();
        let ends_with_tab = |row: &&[Token]| row.last().is_some_and(|token| token.kind == Kind::Tab);
        // Tabs at a row's ends are only an indent, unless three rows have three fields, or all rows have as many.
        let filled = || rows.iter().filter(|row| !row.is_empty());
        let is_even = filled().all(|row| tabs(row) == tabs(rows[0]));
        let has_empty_end = filled().any(ends_with_tab) && !filled().all(ends_with_tab);
        let is_tabbed = is_table && (rows.iter().filter(|row| tabs(row) > 1).count() > 2 || (is_even && has_empty_end));
        let holds = |kinds: &[Kind]| {
            (is_tabbed && kinds.contains(&Kind::Tab)) || rows.iter().any(|row| has(trimmed(row, Kind::is_blank), kinds))
        };
        let with_commas: Vec<Word> =
            rows.iter().flat_map(|row| chunks(source, row)).filter(|chunk| chunk.text.contains(',')).collect();
        let are_free = source.style.has_decimal_commas || (is_table && holds(&[Kind::Tab, Kind::Bar]));
        let are_decimals = are_free && with_commas.iter().all(|chunk| could_be_decimal(&chunk.text));
        let has_semicolons = says_semicolons || holds(&[Kind::Semicolon]);
        let decimal_commas =
            (has_semicolons || are_decimals) && with_commas.iter().any(|chunk| could_be_decimal(&chunk.text));
        // Beside other separators, a tab only lines things up.
        let has_marks = has_semicolons || holds(&[Kind::Bar]) || (!decimal_commas && holds(&[Kind::Comma]));
        let marks: &[Kind] = if has_marks { &MARKS } else { &[Kind::Tab] };
        let has_comma_list = with_commas
            .iter()
            .any(|chunk| is_comma_list(&chunk.text) || chunk.text.starts_with(',') || chunk.text.contains(",,"));
        Self { decimal_commas, are_used: holds(marks), has_comma_list, marks }
    }

    pub(super) fn fields<'t>(&self, source: &Source<'_>, row: &'t [Token]) -> Result<Vec<Field<'t>>, Failure> {
        let is_decimal_mark = |kind: Kind| self.decimal_commas && kind == Kind::Comma;
        let mut fields = Vec::new();
        // In `"8,5",1,` the quotes hold one value, which the commas round it must not cut in two.
        let is_quoted = |five: &&[Token]| {
            five.iter().map(|token| token.kind).eq([
                Kind::Ornament,
                Kind::Word,
                Kind::Comma,
                Kind::Word,
                Kind::Ornament,
            ])
        };
        if let Some(five) = row.windows(5).find(is_quoted).filter(|_| !self.decimal_commas) {
            let word = source.word(&five[1..4]);
            return Err(word.blame(decimal_or_list(&word.text)));
        }
        for tokens in row.split(|token| self.marks.contains(&token.kind) && !is_decimal_mark(token.kind)) {
            let mut words = source.runs(tokens, |kind| kind.is_content() || is_decimal_mark(kind));
            for word in &mut words {
                source.style.refuse_thousands(word)?;
                word.text = word.text.replace(',', ".");
            }
            self.refuse_spaced_thousands(source, &words)?;
            fields.push(Field { tokens, words });
        }
        self.refuse_doubtful_commas(&chunks(source, row), has(row, &[Kind::Space]))?;
        Ok(fields)
    }

    fn refuse_doubtful_commas(&self, chunks: &[Word], has_spaces: bool) -> Result<(), Failure> {
        // The spaces round an expression's signs separate nothing.
        let has_signs = chunks.iter().any(|chunk| ["+", "-"].contains(&&*chunk.text));
        let commas_separate = chunks.len() < 2
            || chunks.iter().any(|chunk| is_comma_list(&chunk.text))
            || (has_signs && self.has_comma_list);
        for chunk in chunks.iter().filter(|chunk| !(self.decimal_commas && could_be_decimal(&chunk.text))) {
            let bare = chunk.text.trim_end_matches(',');
            // In `4,0,"x"` the last comma shows what the first is.
            let is_doubtful = !commas_separate && could_be_decimal(bare) && (has_spaces || bare == chunk.text);
            if is_doubtful || (self.decimal_commas && chunk.text.contains(',')) {
                return Err(chunk.blame(decimal_or_list(bare)));
            }
            if let Some(group) = bare.split(',').skip(1).find(|part| is_padded(part)) {
                return Err(chunk.blame(thousands_or_list(bare, group)));
            }
        }
        Ok(())
    }

    /// `1 000` anywhere, and `1 200` where it has a field to itself.
    fn refuse_spaced_thousands(&self, source: &Source<'_>, words: &[Word]) -> Result<(), Failure> {
        let is_group =
            |word: &Word| word.text.split('.').next().is_some_and(|whole| whole.len() == 3 && is_digits(whole));
        let has_own_field = self.are_used && words.iter().skip(1).all(is_group);
        for pair in words.windows(2) {
            let (head, tail, both) =
                (pair[0].text.trim_start_matches('-'), &pair[1].text, pair[0].joined(" ", &pair[1]));
            let is_unbreakable = source.typed(&both.span).contains(['\u{a0}', '\u{2009}', '\u{202f}']);
            let is_likely = has_own_field && (is_unbreakable || (words.len() == 2 && head.len() < 3));
            if is_digits(head) && !head.starts_with('0') && (is_padded(tail) || is_likely) {
                return Err(both.blame(thousands_or_list(&both.text, tail)));
            }
        }
        Ok(())
    }
}

/// Has it a comma, and does each number in it have at most one, between digits?
pub(super) fn could_be_decimal(chunk: &str) -> bool {
    let value = chunk.split_once('=').map_or(chunk, |(_, value)| value).trim_end_matches(is_letter);
    let mut parts = value.split("..").flat_map(|part| part.split([':', '-', '+', '…', '~']));
    value.contains(',') && parts.all(|part| part.split_once(',').is_none_or(|(a, b)| is_digits(a) && is_digits(b)))
}

fn is_comma_list(chunk: &str) -> bool {
    let bare = chunk.trim_end_matches(',');
    bare.contains(',') && !could_be_decimal(bare)
}

fn is_padded(part: &str) -> bool {
    part.len() == 3 && part.starts_with('0') && is_digits(part)
}

pub(super) fn decimal_or_list(chunk: &str) -> Failure {
    let (decimal, list) = (quoted(&chunk.replace(',', ".")), quoted(&chunk.replace(',', ", ")));
    failure!(Ambiguous, "decimal-or-list", word = quoted(chunk), decimal, list)
}

fn thousands_or_list(text: &str, group: &str) -> Failure {
    failure!(Ambiguous, "thousands-or-list", word = quoted(text), group = quoted(group))
}

pub(super) fn mixed_or_list(whole: &Word, fraction: &Word) -> Failure {
    let (mixed, list) = (whole.joined(" ", fraction), whole.joined(", ", fraction));
    mixed.blame(failure!(Ambiguous, "mixed-or-list", word = mixed.quoted(), list = list.quoted()))
}
