//! The sentences that a pupil or a teacher reads. Code holds a [`Phrase`], and `locales/` has its words.

mod phrase;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

pub(crate) use phrase::{Argument, Phrase, all_of, any_of, briefly, clauses, phrase};

/// A folder of `locales/`: its name, and all its files.
macro_rules! folder {
    ($code:literal) => {
        folder!($code: "common", "figures", "input", "reasons", "sheet", "steps")
    };
    ($code:literal: $($topic:literal),+) => {
        ($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $topic, ".ftl")), "\n"),+))
    };
}

/// Every language, with the default first.
const FOLDERS: &[(&str, &str)] = &[folder!("en")];

/// One of those. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(u8);

impl Language {
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FOLDERS.len()] = [const { OnceLock::new() }; _];
        let index = usize::from(self.0);
        BUNDLES[index].get_or_init(|| load(FOLDERS[index]))
    }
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
