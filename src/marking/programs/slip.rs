//! The small slips, which a rubric may price.

use super::SourceLine;

/// Something that is wrong with a program that is otherwise sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    Wording,
    Spacing,
    Counter,
    Name,
    FillToTen,
    Signature,
    NoLoop,
    ConstantsUnused,
    MatchingChanged,
    AsksInput,
    ExtraOutput,
}

/// One that a student made.
#[derive(Clone, Debug)]
pub(crate) struct Slipped {
    pub(crate) slip: Slip,
    pub(crate) place: Option<SourceLine>,
    pub(crate) note: String,
}

impl Slip {
    pub(crate) const ALL: [Self; 11] = [
        Self::Wording,
        Self::Spacing,
        Self::Counter,
        Self::Name,
        Self::FillToTen,
        Self::Signature,
        Self::NoLoop,
        Self::ConstantsUnused,
        Self::MatchingChanged,
        Self::AsksInput,
        Self::ExtraOutput,
    ];

    /// Its name in a rubric or a table.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wording => "wording",
            Self::Spacing => "spacing",
            Self::Counter => "counter",
            Self::Name => "name",
            Self::FillToTen => "fill_to_ten",
            Self::Signature => "signature",
            Self::NoLoop => "no_loop",
            Self::ConstantsUnused => "constants_unused",
            Self::MatchingChanged => "matching_changed",
            Self::AsksInput => "asks_input",
            Self::ExtraOutput => "extra_output",
        }
    }
}
