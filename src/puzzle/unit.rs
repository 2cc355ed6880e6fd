//! A unit, such as £ or cm, that goes with every number on a sheet.

use crate::failure::{Failure, failure};
use crate::language::Language;

const MAX_LETTERS: usize = 8;
const CURRENCIES: [&str; 3] = ["£", "€", "$"];
/// In English these follow their number with no space.
const CLOSE: [&str; 5] = ["p", "c", "¢", "%", "°"];

/// Its letters are held in place, so that a scale can still be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    letters: [char; MAX_LETTERS],
    language: Language,
    /// Every number has two decimal places.
    pub(crate) has_cents: bool,
}

impl Unit {
    pub(crate) fn new(text: &str, language: Language, has_decimals: bool) -> Result<Self, Failure> {
        let could_be_a_number = text.starts_with(|c: char| c.is_numeric() || ".,+-−⁄".contains(c));
        if text.is_empty() || text.chars().count() > MAX_LETTERS || could_be_a_number || text.contains('⁄') {
            return Err(failure!(Invalid, "unit-unfit", most = MAX_LETTERS));
        }
        let mut rest = text.chars();
        let letters = std::array::from_fn(|_| rest.next().unwrap_or_default());
        Ok(Self { letters, language, has_cents: has_decimals && CURRENCIES.contains(&text) })
    }

    /// What stands before the digits, and what after.
    pub(crate) fn sides(self) -> [String; 2] {
        let text: String = self.letters.iter().take_while(|&&letter| letter != '\0').collect();
        let is_english = self.language == Language::default();
        if is_english && CURRENCIES.contains(&text.as_str()) {
            [text, String::new()]
        } else if text == "°" || (is_english && CLOSE.contains(&text.as_str())) {
            [String::new(), text]
        } else {
            [String::new(), format!("\u{a0}{text}")]
        }
    }

    /// A number as a textbook writes it, with this decimal mark.
    pub(super) fn with_number(self, number: &str, mark: char) -> String {
        let [before, after] = self.sides();
        let (sign, size) = number.strip_prefix('−').map_or(("", number), |size| ("−", size));
        if !self.has_cents {
            return format!("{sign}{before}{size}{after}");
        }
        let (whole, cents) = size.split_once(mark).unwrap_or((size, ""));
        format!("{sign}{before}{whole}{mark}{cents:0<2}{after}")
    }
}
