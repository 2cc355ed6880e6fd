//! New puzzles as pages, a PDF, a play page or a picture: what `generate` does.

use number_wheel::puzzle::{Number, Puzzle};
use number_wheel::render::{self, Exercise, Options, Paper, command_line};
use number_wheel::search::Control;
use number_wheel::teach::{Difficulty, Handout, Request, handout};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::source::Source;

/// The preview shows this many pages at the start, and as many at the end, where the key is.
const END_PAGES: usize = 6;
const GRADES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
/// The library's advice names flags, and the page has none.
const IN_WORDS: [(&str, &str); 6] = [
    ("another --difficulty", "another grade"),
    ("no --sum or --clues", "no sum or clues in the file"),
    ("no --show-sum", "the sum shown as suits the grade"),
    ("--vary-numbers", "different numbers in each"),
    ("a longer --from", "other numbers"),
    (" in --from", ""),
];
const LONG_LISTS: &str = "with this many numbers, a pupil must write out dozens of ways to complete a line";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Order {
    /// They differ only in their figures.
    sources: Vec<Source>,
    from: Option<String>,
    grades: Vec<String>,
    count: usize,
    /// As text, since JavaScript's numbers have 53 bits.
    seed: String,
    versions: Option<usize>,
    show_sum: Option<bool>,
    vary_numbers: bool,
    title: Option<String>,
    letter: bool,
    steps: bool,
    no_key: bool,
}

impl Order {
    pub fn puzzles(&self, control: &Control) -> Result<Value, Failure> {
        Ok(self.make(control)?.puzzles.iter().map(|dealt| dealt.puzzle.flags()).collect())
    }

    pub fn preview(&self, control: &Control) -> Result<Value, Failure> {
        let made = self.make(control)?;
        let mut pages = render::handout_pictures(&self.exercises(&made), &self.options(&made, "pdf"), control)?;
        let page_count = pages.len();
        pages.drain(END_PAGES.min(page_count)..page_count.saturating_sub(END_PAGES).max(END_PAGES).min(page_count));
        let note = shortfall(&made).or(made.needs_long_lists.then(|| LONG_LISTS.to_owned()));
        Ok(json!({ "pages": pages, "pageCount": page_count, "puzzles": made.puzzles.len(), "note": note,
            "command": self.command(&made, "pdf") }))
    }

    pub fn pdf(&self, control: &Control) -> Result<Vec<u8>, Failure> {
        let made = self.make(control)?;
        Ok(render::handout_sheet(&self.exercises(&made), &self.options(&made, "pdf"), control)?)
    }

    pub fn page(&self, control: &Control) -> Result<Vec<u8>, Failure> {
        let made = self.make(control)?;
        Ok(render::handout_page(&self.exercises(&made), &self.options(&made, "html"), control)?.into_bytes())
    }

    /// One puzzle, numbered from 1.
    pub fn picture(&self, number: usize, is_solved: bool, control: &Control) -> Result<Vec<u8>, Failure> {
        let made = self.make(control)?;
        let dealt =
            made.puzzles.get(number.wrapping_sub(1)).ok_or(Failure::new(format!("there is no puzzle {number}")))?;
        Ok(render::svg(&dealt.puzzle, is_solved.then_some(&dealt.solution), &Options::default())?.into_bytes())
    }

    fn make(&self, control: &Control) -> Result<Handout, Failure> {
        let bases = self.sources.iter().map(|source| Ok(source.spec()?.build()?));
        let bases = bases.collect::<Result<Vec<Puzzle>, Failure>>()?;
        let grade = |name: &String| GRADES.into_iter().find(|grade| grade.to_string() == *name);
        let grades: Vec<Difficulty> = self.grades.iter().filter_map(grade).collect();
        if bases.is_empty() || grades.is_empty() {
            return Err(Failure::new(format!(
                "pick at least one {}",
                if bases.is_empty() { "figure" } else { "grade" }
            )));
        }
        let bad_seed = |_| Failure::new(format!("the seed must be a whole number from 0 to {}", u64::MAX));
        let mut request = Request::new(self.seed.parse().map_err(bad_seed)?);
        (request.count, request.show_sum, request.vary_numbers) = (self.count, self.show_sum, self.vary_numbers);
        request.from = self.from.as_deref().map(Number::list).transpose()?;
        let made = handout(&bases, &grades, self.versions.unwrap_or(1), &request, control)?;
        match shortfall(&made) {
            Some(reason) if made.puzzles.is_empty() => Err(Failure::new(reason)),
            _ => Ok(made),
        }
    }

    fn exercises(&self, made: &Handout) -> Vec<Exercise> {
        made.puzzles.iter().map(|dealt| Exercise::dealt(dealt, self.versions.is_some())).collect()
    }

    fn options(&self, made: &Handout, extension: &str) -> Options {
        let mut options = Options::default();
        (options.title, options.steps, options.no_key) = (self.title.clone(), self.steps, self.no_key);
        options.paper = if self.letter { Paper::Letter } else { Paper::A4 };
        options.small_print = self.command(made, extension);
        options
    }

    /// The command that writes the same file, byte for byte.
    fn command(&self, made: &Handout, extension: &str) -> String {
        let is_single = self.sources.len() * self.grades.len() * self.versions.unwrap_or(1) == 1;
        let is_sheet = extension == "pdf";
        let values = [
            ("--from", self.from.clone()),
            ("--difficulty", Some(self.grades.join(","))),
            ("--count", Some(if is_single { made.puzzles.len() } else { self.count }.to_string())),
            ("--seed", Some(self.seed.clone())),
            ("--versions", self.versions.map(|versions| versions.to_string())),
            ("--show-sum", self.show_sum.map(|is_shown| if is_shown { "yes" } else { "no" }.to_owned())),
            ("--vary-numbers", self.vary_numbers.then(String::new)),
            ("--title", self.title.clone()),
            ("--paper", (self.letter && is_sheet).then(|| "letter".to_owned())),
            ("--steps", (self.steps && is_sheet).then(String::new)),
            ("--no-key", (self.no_key && is_sheet).then(String::new)),
            ("--output", Some(format!("puzzles.{extension}"))),
        ];
        let mut arguments = vec!["generate".to_owned()];
        arguments.extend(self.sources.iter().map(|source| source.figure.clone()));
        arguments.extend(self.sources.iter().take(1).flat_map(Source::flags));
        for (flag, value) in values.into_iter().filter_map(|(flag, value)| Some((flag, value?))) {
            arguments.push(flag.to_owned());
            arguments.extend(Some(value).filter(|value| !value.is_empty()));
        }
        format!("number-wheel {}", command_line(&arguments))
    }
}

fn shortfall(made: &Handout) -> Option<String> {
    let reason = made.shortfall.as_ref()?.reason.clone();
    Some(IN_WORDS.iter().fold(reason, |reason, (flag, words)| reason.replace(flag, words)))
}
