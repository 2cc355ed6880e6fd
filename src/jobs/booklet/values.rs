//! A key's value, in whichever form a person would write it: `1`, `[1, 2]` or `"1,2"`.

use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::DeValue;

use crate::failure::{Failure, failure};
use crate::puzzle::named_among;

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub(super) value: &'a Spanned<DeValue<'a>>,
    pub(super) file: &'a str,
}

impl Setting<'_> {
    pub(super) fn span(self) -> Range<usize> {
        self.value.span()
    }

    /// `""` and `[]` take back what the top says.
    pub(super) fn is_nothing(self) -> bool {
        let value = self.value.get_ref();
        value.as_str() == Some("") || value.as_array().is_some_and(|items| items.is_empty())
    }

    pub(super) fn text(self) -> Result<String, Failure> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Integer(_) | DeValue::Float(_) => Ok(self.file[self.span()].replace('_', "")),
            _ => Err(failure!(Syntax, "booklet-text").about(self.span())),
        }
    }

    /// An array's items, or itself.
    pub(super) fn items(self) -> Vec<Self> {
        let array = self.value.get_ref().as_array();
        array.map_or_else(|| vec![self], |items| items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// Its items, parted at commas too, each with its place.
    pub(super) fn words(self) -> Result<Vec<(String, Range<usize>)>, Failure> {
        let mut words = Vec::new();
        for item in self.items() {
            words.extend(item.text()?.split(',').map(|word| (word.trim().to_owned(), item.span())));
        }
        Ok(words)
    }

    /// Which of some names each of its words is.
    pub(super) fn among(self, names: &[&str]) -> Result<Vec<usize>, Failure> {
        self.words()?
            .into_iter()
            .map(|(word, span)| named_among(&word, names).map_err(|error| error.about(span)))
            .collect()
    }

    pub(super) fn one_of(self, names: &[&str]) -> Result<usize, Failure> {
        named_among(&self.text()?, names).map_err(|error| error.about(self.span()))
    }

    /// A list of numbers, as its flag takes it.
    pub(super) fn numbers(self) -> Result<String, Failure> {
        Ok(self.items().into_iter().map(Self::text).collect::<Result<Vec<_>, _>>()?.join(", "))
    }

    /// Clues, as their flag takes them.
    pub(super) fn clues(self) -> Result<String, Failure> {
        match self.value.get_ref() {
            DeValue::Array(_) => Ok(self.file[self.span()].to_owned()),
            DeValue::Table(clues) => {
                let pair = |(cell, value): (&Spanned<_>, _)| {
                    Ok(format!("{}={}", cell.get_ref(), Self { value, ..self }.text()?))
                };
                Ok(clues.iter().map(pair).collect::<Result<Vec<_>, Failure>>()?.join(", "))
            }
            _ => self.text(),
        }
    }

    pub(super) fn switch(self) -> Result<bool, Failure> {
        match self.value.get_ref() {
            DeValue::Boolean(is_on) => Ok(*is_on),
            DeValue::String(_) => Ok(self.one_of(&["true", "false", "yes", "no"])? % 2 == 0),
            _ => Err(failure!(Syntax, "expected-switch").about(self.span())),
        }
    }

    pub(super) fn whole<T: TryFrom<u64>>(self, limits: RangeInclusive<u64>) -> Result<T, Failure> {
        let number =
            self.text().ok().and_then(|text| text.trim().parse().ok()).filter(|number| limits.contains(number));
        number.and_then(|number: u64| T::try_from(number).ok()).ok_or_else(|| {
            let [least, most] = [limits.start(), limits.end()].map(u64::to_string);
            failure!(Invalid, "booklet-whole", least, most).about(self.span())
        })
    }
}
