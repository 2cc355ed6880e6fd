//! A linear expression as it is typed: `2x + 3`, `3(a − b)`, `x/2`.

use unicode_normalization::char::is_combining_mark;

use super::characters::{is_letter, plain};
use crate::failure::{Failure, failure};
use crate::puzzle::words::quoted;
use crate::puzzle::{Linear, Number, Variable, whole};

/// This bounds the depth of brackets, and the size of any number that results.
const MAX_BYTES: usize = 200;

type Parsed = Result<Linear<String>, Failure>;

/// An expression in names of any length.
pub(super) fn in_names(typed: &str) -> Parsed {
    let text = plain(typed).replace('\u{fe0f}', "");
    let mut parser = Parser { typed, rest: if typed.len() > MAX_BYTES { "" } else { &text } };
    let sum = parser.sum()?;
    if parser.rest.trim().is_empty() { Ok(sum) } else { Err(parser.unreadable()) }
}

/// After a digit, these letters are slips for 0 and 1.
pub(super) fn is_slip(typed: &str) -> bool {
    typed.trim().strip_suffix(['O', 'o', 'l', 'I']).is_some_and(|digits| digits.trim().parse::<u64>().is_ok())
}

/// An expression in single letters.
pub(crate) fn in_letters(typed: &str) -> Result<Linear, Failure> {
    let named = in_names(typed)?;
    for name in named.variables() {
        if name.chars().count() == 2 && name.chars().all(is_letter) {
            return Err(failure!(Syntax, "expression-product", word = quoted(typed)));
        } else if is_slip(typed) || name.chars().count() > 1 {
            return Err(failure!(Syntax, "expression-word", word = quoted(typed)));
        }
    }
    Ok(named.with(|name| Linear::of(Variable::Letter(name.parse().unwrap_or_default()))))
}

struct Parser<'a> {
    typed: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn unreadable(&self) -> Failure {
        let id = match self.rest.trim().chars().next() {
            Some('^' | '²' | '³' | '√') => "expression-power",
            Some('|') => "expression-bars",
            _ => "expression-word",
        };
        failure!(Syntax, id, word = quoted(self.typed))
    }

    fn takes(&mut self, signs: &[char]) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn run(&mut self, holds: impl Fn(char) -> bool) -> &'a str {
        let (run, rest) =
            self.rest.split_at(self.rest.find(|c| !holds(c) || "²³".contains(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        run
    }

    fn sum(&mut self) -> Parsed {
        let mut sum = self.product()?;
        while self.rest.trim_start().starts_with(['+', '-']) {
            sum = sum.plus(&self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed {
        let mut product = self.factor()?;
        loop {
            let divides = self.takes(&['/', '÷']);
            let follows = product.as_number().is_some() && self.rest.starts_with(is_letter);
            if !(divides || follows || self.rest.starts_with('(') || self.takes(&['*', '×', '·', '⋅'])) {
                return Ok(product);
            }
            let factor = self.factor()?;
            product = match (product.as_number(), factor.as_number()) {
                _ if divides && factor.is_zero() => {
                    return Err(failure!(Invalid, "number-over-zero", word = quoted(self.typed)));
                }
                (_, Some(number)) => product.times(&if divides { number.recip() } else { number.clone() }),
                (Some(number), None) if !divides => factor.times(number),
                _ => return Err(failure!(Syntax, "expression-product", word = quoted(self.typed))),
            };
        }
    }

    fn factor(&mut self) -> Parsed {
        if self.takes(&['-']) {
            return Ok(self.factor()?.times(&whole(-1)));
        } else if self.takes(&['+']) {
            return self.factor();
        } else if self.takes(&['(']) {
            let inner = self.sum()?;
            return if self.takes(&[')']) { Ok(inner) } else { Err(self.unreadable()) };
        } else if self.rest.starts_with(is_letter) {
            let name = self.run(|c| is_letter(c) || c.is_numeric() || "_'".contains(c) || is_combining_mark(c));
            return Ok(Linear::of(name.to_owned()));
        }
        match self.run(|c| c.is_numeric() || c == '.') {
            "" => Err(self.unreadable()),
            digits => Ok(Linear::number(digits.parse::<Number>()?.exact())),
        }
    }
}
