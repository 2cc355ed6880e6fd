//! The sentences that a pupil or a teacher reads. Code holds a [`Phrase`], and `locales/` has its words.

mod parts;
#[cfg(test)]
mod tests;
mod voice;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub(crate) use parts::phrase;
pub(crate) use parts::{Argument, Phrase};
pub(crate) use parts::{all_of, any_of, briefly, clauses, in_turn};
pub use voice::Front;
pub(crate) use voice::Voice;

/// A folder of `locales/`: its name, and all its files.
macro_rules! folder {
    ($code:literal) => {
        folder!($code: "algebra", "app", "common", "figures", "input", "jobs", "page", "products", "reasons", "sheet", "steps")
    };
    ($code:literal: $($topic:literal),+) => {
        ($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $topic, ".ftl")), "\n"),+))
    };
}

/// Every language, with the default first.
const FOLDERS: &[(&str, &str)] = &[folder!("en"), folder!("de"), folder!("es"), folder!("fr")];

/// The language of sentences and sheets. It reads and prints as its code, such as `de`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Language(u8);

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let known = Self::all().find(|known| known.code().eq_ignore_ascii_case(code.trim()));
        known.ok_or_else(|| phrase!("language-unknown", codes = all_of(Self::all().map(Self::code))).to_string())
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Language {
    /// Every language, with English first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..FOLDERS.len() as u8).map(Self)
    }

    /// Its code, such as `de`.
    pub(crate) fn code(self) -> &'static str {
        FOLDERS[usize::from(self.0)].0
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        static HAS_COMMA: [OnceLock<bool>; FOLDERS.len()] = [const { OnceLock::new() }; _];
        *HAS_COMMA[usize::from(self.0)].get_or_init(|| phrase!("page-decimal").text(self) == ",")
    }

    /// A whole number with a mark between its thousands.
    pub(crate) fn grouped(self, number: impl ToString) -> String {
        let digits = number.to_string();
        let mark = phrase!("thousands-mark").text(self);
        digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(&mark)
    }

    /// For a page's scripts: the messages whose ids start with one of these words, with `{$name}` for each argument.
    pub(crate) fn templates(self, topics: &[&str]) -> BTreeMap<&'static str, String> {
        let bundle = self.bundle();
        let mut templates = BTreeMap::new();
        for id in ids(FOLDERS[usize::from(self.0)].1) {
            let is_wanted = id.split_once('-').is_some_and(|(topic, _)| topics.contains(&topic));
            if is_wanted && let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
                templates.insert(id, bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned());
            }
        }
        templates
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FOLDERS.len()] = [const { OnceLock::new() }; _];
        let index = usize::from(self.0);
        BUNDLES[index].get_or_init(|| load(FOLDERS[index]))
    }
}

fn ids(text: &str) -> BTreeSet<&str> {
    let starts = text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

fn load((code, text): (&str, &str)) -> FluentBundle<FluentResource> {
    const TESTED: &str = "the tests load every language";
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect(TESTED)]);
    // The marks that isolate an argument would show in a terminal and in a PDF.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(text.to_owned()).expect(TESTED)).expect(TESTED);
    let capital = bundle.add_function("CAPITAL", |arguments, _| match arguments {
        [FluentValue::String(text)] => capitalised(text).into(),
        _ => FluentValue::Error,
    });
    capital.expect(TESTED);
    let starts = bundle.add_function("STARTS", |arguments, named| match (arguments, named.get("with")) {
        ([FluentValue::String(text)], Some(FluentValue::String(openings))) => {
            // The space lets an opening ask for a whole word: "11 " fits 11, and not 110.
            let spaced = format!("{text} ");
            if openings.split('|').any(|opening| spaced.starts_with(opening)) { "yes" } else { "no" }.into()
        }
        _ => FluentValue::Error,
    });
    starts.expect(TESTED);
    bundle
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
