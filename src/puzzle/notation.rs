//! How numbers are written: plainly for programs, or as a textbook prints them.

use num_integer::Integer;

/// In a textbook's notation, this stands between the top and the bottom of a fraction that is to be stacked.
pub(crate) const FRACTION_BAR: char = '⁄';
/// What stands between a mixed number's whole part and its fraction. No line breaks there.
pub(crate) const MIXED_GAP: char = '\u{202f}';

/// Unicode's italic `A` and `a`. Its italic `h` stands apart.
const ITALIC_STARTS: [u32; 2] = [0x1d434, 0x1d44e];
const ITALIC_H: char = 'ℎ';

/// In a textbook's notation a letter is Unicode's italic one, which whatever draws it sets as a slanted plain letter.
pub(super) fn italic(letter: char) -> char {
    let code = match letter {
        'h' => ITALIC_H.into(),
        'A'..='Z' => ITALIC_STARTS[0] + u32::from(letter) - u32::from('A'),
        'a'..='z' => ITALIC_STARTS[1] + u32::from(letter) - u32::from('a'),
        _ => letter.into(),
    };
    char::from_u32(code).unwrap_or(letter)
}

/// The plain letter, if this is an italic one.
pub(crate) fn upright(c: char) -> Option<char> {
    (c >= ITALIC_H).then(|| ('A'..='Z').chain('a'..='z').find(|&letter| italic(letter) == c))?
}

/// How a puzzle's numbers were typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Notation {
    pub(crate) fractions: bool,
    /// These three show only in a textbook's notation, as does a true minus sign.
    pub(crate) mixed: bool,
    pub(crate) comma: bool,
    /// The denominator that fractions keep, unreduced.
    pub(crate) over: Option<u32>,
    /// The language has a decimal comma, which shows in any notation.
    #[serde(skip)]
    pub(crate) is_local_comma: bool,
    /// The numbers are a planned sheet's, so even a terminal shows its mixed numbers and its denominator.
    #[serde(skip)]
    pub(crate) is_planned: bool,
    #[serde(skip)]
    pub(crate) is_textbook: bool,
}

impl Notation {
    pub(crate) const DECIMALS: Self = Self {
        fractions: false,
        mixed: false,
        comma: false,
        over: None,
        is_local_comma: false,
        is_planned: false,
        is_textbook: false,
    };
    pub(crate) const FRACTIONS: Self = Self { fractions: true, ..Self::DECIMALS };

    /// One way to write numbers that were typed in these two.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            fractions: self.fractions || other.fractions,
            mixed: self.mixed || other.mixed,
            comma: self.comma || other.comma,
            over: self.over.or(other.over),
            is_local_comma: self.is_local_comma,
            is_planned: self.is_planned || other.is_planned,
            is_textbook: self.is_textbook || other.is_textbook,
        }
    }

    /// This, or fractions if a number with this denominator has no decimal that ends.
    pub(crate) fn fit_for(self, denominator: i128) -> Self {
        Self { fractions: self.fractions || !has_decimals_that_end(denominator), ..self }
    }

    /// A fraction just as it is given, and not in lowest terms.
    pub(super) fn over(self, top: i128, bottom: i128) -> String {
        if self.is_textbook {
            format!("{top}{FRACTION_BAR}{bottom}").replace('-', "−")
        } else {
            format!("{top}/{bottom}")
        }
    }

    pub(super) fn write(self, top: i128, bottom: i128) -> String {
        let divisor = top.gcd(&bottom);
        let (size, bottom) = (top.abs() / divisor, bottom / divisor);
        let kept = self.over.map(i128::from).filter(|over| self.is_textbook && over % bottom == 0);
        let (size, bottom) = kept.map_or((size, bottom), |over| (size * (over / bottom), over));
        let (whole, rest) = size.div_rem(&bottom);
        let digits = match () {
            () if rest == 0 => whole.to_string(),
            () if !self.fractions && has_decimals_that_end(bottom) => {
                format!(
                    "{whole}{}{}",
                    if self.is_local_comma || (self.is_textbook && self.comma) { ',' } else { '.' },
                    decimals(rest, bottom)
                )
            }
            () if !self.is_textbook => format!("{size}/{bottom}"),
            () if self.mixed && whole > 0 => format!("{whole}{MIXED_GAP}{rest}{FRACTION_BAR}{bottom}"),
            () => format!("{size}{FRACTION_BAR}{bottom}"),
        };
        if top >= 0 { digits } else { format!("{}{digits}", if self.is_textbook { '−' } else { '-' }) }
    }
}

fn has_decimals_that_end(mut bottom: i128) -> bool {
    for prime in [2, 5] {
        while bottom % prime == 0 {
            bottom /= prime;
        }
    }
    bottom == 1
}

fn decimals(mut rest: i128, bottom: i128) -> String {
    let mut digits = String::new();
    while rest != 0 {
        digits.push(char::from(b'0' + (rest * 10 / bottom) as u8));
        rest = rest * 10 % bottom;
    }
    digits
}
