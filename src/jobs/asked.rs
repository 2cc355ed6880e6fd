//! What a cell, or cells added and taken away, can come to.

use super::Task;
use crate::failure::Failure;
use crate::language::{any_of, phrase};
use crate::puzzle::{Linear, Question, printable};
use crate::search::{Control, Reach, Solution, ask, in_letters};

/// The answer to a question, in words too.
#[derive(Clone, Debug)]
pub(crate) struct Asked {
    /// What it can come to, unless that is any number at all.
    pub(crate) reach: Option<Reach>,
    /// What it comes to, if that depends on just free letters.
    pub(crate) expression: Option<Linear>,
    /// The answer as a sentence.
    pub(crate) text: String,
    /// A solution for the least and one for the greatest, each with a caption. There is one if those are the same.
    pub(crate) examples: Vec<(String, Solution)>,
}

impl Task {
    /// What a question such as `A + B` can come to, over all solutions.
    pub(crate) fn ask(&self, text: &str, control: &Control) -> Result<Asked, Failure> {
        let puzzle = &self.puzzle;
        let read = Question::read(puzzle, text).map_err(|error| error.in_field("ask", self.voice))?;
        let reach = ask(puzzle, &read, control).map_err(|error| self.failure(error, control))?;
        let question = &printable(text.trim()).to_string();
        let Some(Reach { least: (least, low), greatest: (greatest, high), values }) = reach.clone() else {
            let expression = in_letters(puzzle, &read.linear(puzzle), control)?;
            let text = match &expression {
                Some(expression) => phrase!("asked-one", question, least = puzzle.show_linear(expression)),
                None => phrase!("asked-anything", question),
            };
            return Ok(Asked { reach, expression, text: puzzle.say(&text), examples: Vec::new() });
        };
        let (text, examples) = if least == greatest {
            (phrase!("asked-one", question, least), vec![(phrase!("asked-example"), low)])
        } else {
            let text = match values {
                Some(values) => phrase!("asked-values", question, values = any_of(values)),
                None => phrase!("asked-many", question, least, greatest),
            };
            (text, vec![(phrase!("asked-least", least), low), (phrase!("asked-greatest", greatest), high)])
        };
        let examples = examples.into_iter().map(|(caption, solution)| (puzzle.say(&caption), solution)).collect();
        Ok(Asked { reach, expression: None, text: puzzle.say(&text), examples })
    }
}
