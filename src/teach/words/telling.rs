//! Sentences gathered into parts that are short enough to read one at a time.

use crate::puzzle::Number;

const MAX_WORDS: usize = 45;

/// A piece of a step, of at most 45 words.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Part {
    pub(crate) text: String,
    /// The lines that it is about, by index.
    pub(crate) lines: Vec<usize>,
    /// The cells that it is about, by index.
    pub(crate) cells: Vec<usize>,
    /// The candidates that it says a cell has left.
    pub(crate) candidates: Vec<(usize, Vec<Number>)>,
    /// The numbers that it takes cells to hold, within a supposition.
    pub(crate) supposed: Vec<(usize, Number)>,
}

#[derive(Default)]
pub(crate) struct Telling {
    pub(crate) parts: Vec<Part>,
    /// The longest list of ways that the pupil is left to write out.
    pub(crate) unlisted_ways: usize,
    /// What the next sentence is about.
    pub(super) topic: Part,
    /// The next sentence starts a part, whatever room is left in the last.
    is_new_topic: bool,
    /// The parts that start a line of the step's text.
    paragraphs: Vec<usize>,
}

fn words_in(text: &str) -> usize {
    text.split_whitespace().count()
}

/// How many pieces fit in a part, if not all do. A piece may be two words, with a space at which no line ends.
fn fitting(pieces: &[&str]) -> Option<usize> {
    let mut words = 0;
    let overflow = pieces.iter().position(|piece| {
        words += words_in(piece);
        words > MAX_WORDS
    });
    overflow.map(|count| count.max(1))
}

impl Telling {
    /// Starts a part about these lines and cells.
    pub(crate) fn about(&mut self, lines: impl IntoIterator<Item = usize>, cells: impl IntoIterator<Item = usize>) {
        (self.topic.lines, self.topic.cells) = (lines.into_iter().collect(), cells.into_iter().collect());
        self.topic.lines.dedup();
        self.topic.candidates.clear();
        self.is_new_topic = true;
    }

    /// Starts a part about the same.
    pub(crate) fn pause(&mut self) {
        self.is_new_topic = true;
    }

    pub(super) fn paragraph(&mut self) {
        self.paragraphs.push(self.parts.len());
        self.pause();
    }

    /// Adds a sentence. One that is too long for any part is cut, after a comma if it can be.
    pub(crate) fn say(&mut self, sentence: &str) {
        let words: Vec<&str> = sentence.split(' ').collect();
        let mut rest = &words[..];
        while let Some(most) = fitting(rest) {
            let pause = rest[..most].iter().rposition(|word| word.len() > 1 && word.ends_with(['.', ':']));
            let is_in_brackets = |at: usize| {
                let before = rest[..=at].concat();
                before.rfind('(') > before.rfind(')')
            };
            let commas = (0..most).filter(|&at| rest[at].ends_with([',', ';']));
            let pause = pause.or(commas.max_by_key(|&at| (!is_in_brackets(at), at)));
            let (piece, later) = rest.split_at(pause.map_or(most, |at| at + 1));
            self.add(&piece.join(" "));
            rest = later;
        }
        self.add(&rest.join(" "));
    }

    fn add(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(last) if !self.is_new_topic && words_in(&last.text) + words_in(text) <= MAX_WORDS => {
                *last = Part { text: format!("{} {text}", last.text), ..self.topic.clone() };
            }
            _ => self.parts.push(Part { text: text.to_owned(), ..self.topic.clone() }),
        }
        self.is_new_topic = false;
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for (index, part) in self.parts.iter().enumerate() {
            text.extend((index > 0).then(|| if self.paragraphs.contains(&index) { '\n' } else { ' ' }));
            text += &part.text;
        }
        text
    }
}
