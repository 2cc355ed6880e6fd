//! One puzzle of a handout.

use super::Options;
use crate::language::phrase;
use crate::puzzle::Puzzle;
use crate::teach::{Dealt, Difficulty};

/// What stands for each level on a discreet sheet. They have no order.
const SHAPES: [char; 3] = ['▲', '■', '◆'];

/// A puzzle, and where it stands in a handout.
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) puzzle: Puzzle,
    /// Its grade, which shows as one to three small dots.
    pub(crate) grade: Option<Difficulty>,
    /// Its version of the handout, from 1. Those of one version stand together.
    pub(crate) version: Option<usize>,
    /// Its level, which shows in place of its grade. Each level is a sheet of its own, unless they are mixed.
    pub(crate) level: Option<u8>,
    pub(crate) is_mixed: bool,
    /// Whether its sheet may start with a worked example.
    pub(crate) is_of_lowest_level: bool,
    /// The puzzle is a teacher's own, and has more solutions than the one in the key.
    pub(crate) has_others: bool,
}

impl From<Puzzle> for Exercise {
    /// With no grade and no version.
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            grade: None,
            version: None,
            level: None,
            is_mixed: false,
            is_of_lowest_level: false,
            has_others: false,
        }
    }
}

impl Exercise {
    /// A puzzle of a handout, with its grade, and with its version if the handout is to show versions.
    pub(crate) fn dealt(dealt: &Dealt, has_versions: bool) -> Self {
        Self {
            grade: Some(dealt.grade),
            version: has_versions.then_some(dealt.version),
            level: dealt.level,
            is_of_lowest_level: dealt.level == Some(1),
            ..dealt.puzzle.clone().into()
        }
    }

    /// Is it shown worked, when it stands at this index on its sheet?
    pub(super) fn is_example(&self, nth: usize, options: &Options) -> bool {
        options.example && self.is_of_lowest_level && nth == 0
    }

    /// How many of three dots are filled.
    pub(super) fn dots(&self) -> Option<usize> {
        self.level.map(usize::from).or(self.grade.map(|grade| (grade as usize + 1).min(3)))
    }

    /// The version and the level of the sheet that it is on.
    pub(crate) fn sheet(&self) -> (Option<usize>, Option<u8>) {
        (self.version, if self.is_mixed { None } else { self.level })
    }

    /// What a teacher is told that its sheet is called.
    pub(crate) fn sheet_name(&self, options: &Options) -> Option<String> {
        let (version, level) = self.sheet();
        let name = self.named(version, level, options)?;
        Some(self.shape().filter(|_| options.discreet).map_or(name.clone(), |shape| format!("{name} ({shape})")))
    }

    /// What a pupil is told that its sheet is called.
    pub(crate) fn pupils_name(&self, options: &Options) -> Option<String> {
        if !options.discreet {
            return self.sheet_name(options);
        }
        let parts = self.shape().into_iter().chain(self.named(self.version, None, options));
        parts.reduce(|shape, version| format!("{shape} {version}"))
    }

    fn shape(&self) -> Option<String> {
        Some(SHAPES.get(usize::from(self.sheet().1?) - 1)?.to_string())
    }

    /// With labels of the teacher's own, it keeps to signs.
    fn named(&self, version: Option<usize>, level: Option<u8>, options: &Options) -> Option<String> {
        let phrase = match (version, level.map(usize::from)) {
            (None, None) => return None,
            (version, level) if options.labels.is_some() => {
                let signs = [level.map(|level| "●".repeat(level)), version.map(|version| format!("#{version}"))];
                return Some(signs.into_iter().flatten().collect::<Vec<_>>().join(" "));
            }
            (Some(version), None) => phrase!("sheet-version", version),
            (None, Some(level)) => phrase!("sheet-level", level),
            (Some(version), Some(level)) => phrase!("sheet-level-version", level, version),
        };
        Some(self.puzzle.say(&phrase))
    }
}
