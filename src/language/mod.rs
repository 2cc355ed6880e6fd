//! The sentences that a pupil or a teacher reads. Code holds a [`Phrase`], and `locales/` has its words.
//!
//! It is public only for this project's front ends, and is no part of the API.

mod parts;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub use crate::phrase;
pub use parts::{Argument, Phrase};
pub(crate) use parts::{all_of, any_of, briefly, clauses};

/// A folder of `locales/`: its name, and all its files.
macro_rules! folder {
    ($code:literal) => {
        folder!($code: "app", "common", "figures", "input", "jobs", "page", "reasons", "sheet", "steps")
    };
    ($code:literal: $($topic:literal),+) => {
        ($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $topic, ".ftl")), "\n"),+))
    };
}

/// Every language, with the default first.
const FOLDERS: &[(&str, &str)] = &[folder!("en")];

/// One of those. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    /// For a page's scripts: the messages whose ids start with one of these words, with `{$name}` for each argument.
    pub fn templates(self, topics: &[&str]) -> BTreeMap<&'static str, String> {
        let (bundle, mut templates) = (self.bundle(), BTreeMap::new());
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
    bundle
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
