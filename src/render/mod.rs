//! How a puzzle looks: in the terminal, as a picture, on a worksheet, and on a page to play on.
//!
//! A figure is laid out once, and SVG, PDF and the page all draw from that layout.

mod answers;
mod exercise;
mod fractions;
mod geometry;
mod layout;
mod page;
mod part;
mod placed;
mod routes;
mod scene;
#[cfg(feature = "pdf")]
mod sheet;
mod signs;
mod straighten;
mod svg;
mod tags;
mod terminal;
pub(crate) mod words;

pub(crate) use answers::{free_letters, plain_answers};
pub(crate) use exercise::Exercise;
pub(crate) use page::booklet_page;
pub(crate) use page::{Board, board, check_play_page, handout_page};
pub(crate) use part::BookletPart;
#[cfg(feature = "pdf")]
pub(crate) use sheet::{FONT_LICENCE, check_worksheet, handout_pictures, handout_sheet};
#[cfg(feature = "pdf")]
pub(crate) use sheet::{booklet_sheet, cropped_pdf};
pub(crate) use svg::svg;
pub use terminal::values_as_text;
pub(crate) use terminal::{entries_as_text, names_as_text};
pub(crate) use words::{command_line, rule, solved, solved_with_letters};

use serde::{Deserialize, Serialize};

use crate::language::{Language, phrase};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

/// What goes on a picture, a worksheet or a page. Each format takes what applies to it.
///
/// It serializes with the names of the flags, in the order in which the small print has them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    /// In place of the puzzle's own title.
    pub(crate) title: Option<String>,
    /// In place of the rule.
    pub(crate) instructions: Option<String>,
    /// A worksheet's words for "Name", "Date", "Sum" and "Answers".
    pub(crate) labels: Option<[String; 4]>,
    /// The worksheet's paper.
    #[serde(skip_serializing_if = "Paper::is_usual")]
    pub(crate) paper: Paper,
    /// Puzzles on each page. By default, as many as leave circles of 12 mm.
    pub(crate) per_page: Option<usize>,
    /// Shows the cells' names.
    pub(crate) names: bool,
    /// Adds the worked reasoning to the answer key.
    pub(crate) steps: bool,
    /// Leaves the answer key out.
    pub(crate) no_key: bool,
    /// On a worksheet or a page, shows the first puzzle of the lowest level worked.
    pub(crate) example: bool,
    /// Gives the first figure alone, with no words and no margin.
    pub(crate) crop: bool,
    /// Keeps levels and grades off the pupils' pages. The key has them.
    pub(crate) discreet: bool,
    /// What goes with every number, such as `£` or `cm`.
    pub(crate) unit: Option<String>,
    /// Prints nothing on a pupil's page under 18 points, and no number on grey.
    pub(crate) large: bool,
    /// What pupils answer in words, after the puzzles. Only a booklet sets it.
    #[serde(skip_serializing)]
    pub(crate) question: Option<String>,
    /// The week and the group that a booklet's sheet is for.
    #[serde(skip)]
    pub(crate) week: Option<u32>,
    #[serde(skip)]
    pub(crate) group: Option<String>,
    /// A line for the teacher, such as the command that made it: at the foot of the key, or else in the file's metadata.
    #[serde(skip)]
    pub(crate) small_print: String,
}

impl Options {
    /// "Week 3 · Otters", if it has either.
    pub(crate) fn occasion(&self, language: Language) -> Option<String> {
        let week = self.week.map(|week| phrase!("sheet-week", week = week.to_string()).text(language));
        week.into_iter()
            .chain(self.group.as_deref().map(words::cleaned))
            .reduce(|week, group| format!("{week} · {group}"))
    }

    /// The small print, where pupils may find it. It names the level, so a discreet file has none.
    fn metadata(&self) -> String {
        if self.discreet { String::new() } else { words::cleaned(&self.small_print) }
    }

    /// These options, but for whatever the others set. Their title is a whole booklet's, so it gives way.
    pub(crate) fn under(&self, others: &Self) -> Self {
        Self {
            title: self.title.clone().or(others.title.clone()),
            instructions: others.instructions.clone().or(self.instructions.clone()),
            labels: others.labels.clone().or(self.labels.clone()),
            paper: if others.paper.is_usual() { self.paper } else { others.paper },
            per_page: others.per_page.or(self.per_page),
            names: self.names || others.names,
            steps: self.steps || others.steps,
            no_key: self.no_key || others.no_key,
            example: self.example || others.example,
            discreet: self.discreet || others.discreet,
            unit: others.unit.clone().or(self.unit.clone()),
            large: self.large || others.large,
            small_print: others.small_print.clone(),
            ..self.clone()
        }
    }
}
