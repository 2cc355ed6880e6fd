//! Something to say, before it has words.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Voice};

/// A longer list is cut short by [`briefly`].
const MAX_LISTED: usize = 12;

/// A message in `locales/`, and what goes into it. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A name, a key to choose a variant by, or an exact number, which Fluent would round.
    Text(String),
    /// A number as programs write it, which takes the language's decimal mark.
    Decimal(String),
    /// How many of something. It chooses a plural.
    Count(i64),
    Phrase(Phrase),
    /// The message that joins the last item on, and the items.
    List(&'static str, Vec<Argument>),
    /// The message that joins every item on, and the items.
    Chain(&'static str, Vec<Argument>),
}

/// `phrase!("id", name = value, other)` is the message `id` with `$name` and `$other`.
///
/// A test reads every call. So write the id out, or choose it with `if` or `match`: in the call, or in `let id = …`.
macro_rules! phrase {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Phrase::new($id, vec![$((stringify!($name), $crate::language::phrase!(@ $name $($value)?).into())),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id: id.into(), arguments }
    }

    pub(crate) fn text(&self, language: Language) -> String {
        self.worded(language.into())
    }

    pub(super) fn worded(&self, voice: Voice) -> String {
        let mut arguments = FluentArgs::with_capacity(self.arguments.len() + 2);
        arguments.set("flags", if voice.has_flags() { "yes" } else { "no" });
        arguments.set("multiplies", if voice.multiplies { "yes" } else { "no" });
        for (name, argument) in &self.arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Count(count) => count.into(),
                other => other.worded(voice).into(),
            };
            arguments.set(*name, value);
        }
        let bundle = voice.language.bundle();
        let Some(pattern) = bundle.get_message(&self.id).and_then(|message| message.value()) else {
            unreachable!("a test checks every id in the code, and {} is not there", self.id)
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        text
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::default()))
    }
}

impl Argument {
    pub(crate) fn text(&self, language: Language) -> String {
        self.worded(language.into())
    }

    pub(crate) fn worded(&self, voice: Voice) -> String {
        let join = |joint: &'static str, others: String, last: String| {
            Phrase::new(joint, vec![("others", others.into()), ("last", last.into())]).worded(voice)
        };
        match self {
            Self::Text(text) => text.clone(),
            Self::Decimal(plain) if voice.language.has_decimal_comma() => plain.replace('.', ","),
            Self::Decimal(plain) => plain.clone(),
            Self::Count(count) => count.to_string(),
            Self::Phrase(phrase) => phrase.worded(voice),
            Self::Chain(joint, items) => {
                let texts = items.iter().map(|item| item.worded(voice));
                texts.reduce(|others, last| join(joint, others, last)).unwrap_or_default()
            }
            Self::List(joint, items) => {
                let mut items: Vec<String> = items.iter().map(|item| item.worded(voice)).collect();
                // Commas cannot both part the items and be their decimal marks.
                let gap = if items.iter().any(|item| has_decimal_comma(item)) { "; " } else { ", " };
                let last = items.pop().unwrap_or_default();
                if items.is_empty() { last } else { join(joint, items.join(gap), last) }
            }
        }
    }
}

fn has_decimal_comma(item: &str) -> bool {
    item.split(',').skip(1).any(|rest| rest.starts_with(char::is_numeric))
}

/// "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List("list-and", items.into_iter().map(Into::into).collect())
}

/// "a, b or c".
pub(crate) fn any_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    Argument::List("list-or", items.into_iter().map(Into::into).collect())
}

/// "a; b; c", for clauses that stand alone.
pub(crate) fn in_turn(items: Vec<Phrase>) -> Argument {
    Argument::Chain("short-and", items.into_iter().map(Into::into).collect())
}

/// "a, and b, and c", for items that hold lists of their own.
pub(crate) fn clauses(items: Vec<Phrase>) -> Argument {
    Argument::Chain("clauses", items.into_iter().map(Into::into).collect())
}

/// "a, b and c", or "a, b, … and 12 more" where the list is too long to read.
pub(crate) fn briefly(items: impl ExactSizeIterator<Item = impl Into<Argument>>) -> Argument {
    let count = items.len().saturating_sub(MAX_LISTED);
    let mut shown: Vec<Argument> = items.take(MAX_LISTED).map(Into::into).collect();
    if count > 0 {
        shown.push(phrase!("list-more", count).into());
    }
    all_of(shown)
}

macro_rules! arguments_from {
    ($($kind:ty: $convert:expr,)+) => {
        $(impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        })+
    };
}

arguments_from! {
    String: Self::Text,
    &String: |text: &String| Self::Text(text.clone()),
    &str: |text: &str| Self::Text(text.to_owned()),
    bool: |is_so| Self::Text(if is_so { "yes" } else { "no" }.to_owned()),
    i64: Self::Count,
    usize: |count| Self::Count(count as i64),
    Phrase: Self::Phrase,
}
