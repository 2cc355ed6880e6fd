//! What a teacher asks for, and how that becomes a plan. Nothing after this file sees the raw fields.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::made::Accepted;
use super::{Format, Front, Made, Source, Task, command};
use crate::failure::{Failure, failure};
use crate::language::{Voice, phrase};
use crate::puzzle::{Language, Number, named_among};
use crate::render::Options;
use crate::search::Control;
use crate::teach::{Aim, Dealer, Demands, Difficulty, Graded, Plan, Planned, Topic, Trait};

const USUAL_LEVEL: u8 = 2;
const USUAL_WITHIN_ALGEBRA: u32 = 20;
const MAX_LETTERS: usize = 3;

/// What to put in a handout. Each field has the name and the meaning of a flag of `generate`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Order {
    /// The figures. The command gives them all the first one's numbers, sum and clues.
    #[serde(skip_serializing)]
    pub(crate) sources: Vec<Source>,
    /// The numbers that hidden solutions come from. The puzzles then take any numbers, unless they list their own.
    pub(crate) from: Option<String>,
    /// The grades. A planned sheet has none, whatever this holds.
    pub(crate) difficulty: Vec<Difficulty>,
    /// The grades were asked for, so `with` and `without` do not make it a planned sheet.
    #[serde(skip_serializing)]
    pub(crate) is_graded: bool,
    /// The levels, from 1 to 3. This or any of the next eight makes it a planned sheet.
    pub level: Vec<u8>,
    /// The most that any number, total or sum may be.
    pub within: Option<u32>,
    /// The names of the cells to give, with commas between.
    pub(crate) give: Option<String>,
    /// What fractions are printed over.
    pub(crate) denominator: Option<u32>,
    /// What every solution must have: `carry`, `zero`, `negative` or `repeat`.
    pub(crate) with: Vec<String>,
    /// What none may have.
    pub(crate) without: Vec<String>,
    /// `terms` or `equation`.
    pub(crate) algebra: Option<String>,
    /// The letters of an algebra sheet, with commas between.
    pub(crate) letters: Option<String>,
    /// The times tables that one factor of each product is from.
    pub(crate) tables: Option<String>,
    /// Puts all the levels on one sheet.
    pub(crate) mix: bool,
    /// How many puzzles of each figure at each grade.
    pub count: usize,
    pub(crate) seed: u64,
    /// How many versions of the whole.
    pub(crate) versions: Option<usize>,
    /// Whether each puzzle shows its sum.
    #[serde(serialize_with = "command::yes_or_no")]
    pub(crate) show_sum: Option<bool>,
    /// Gives each puzzle its own evenly spaced numbers.
    pub(crate) vary_numbers: bool,
    /// The language of its file, where that is not the first source's, which everything else is said in.
    #[serde(skip_serializing)]
    pub(crate) sheet_lang: Option<Language>,
    /// How its file looks.
    #[serde(skip_serializing)]
    pub(crate) options: Options,
}

impl Order {
    /// One easy puzzle of each figure.
    pub fn new(sources: Vec<Source>, seed: u64) -> Self {
        Self { sources, seed, difficulty: vec![Difficulty::Easy], count: 1, ..Self::default() }
    }

    /// Makes the puzzles. If they are for a file, what cannot be written is refused before the work starts.
    pub fn make(&self, front: Front, format: Option<Format>, control: &Control) -> Result<Made, Failure> {
        let accepted = self.accepted(front)?;
        if let Some(format) = format {
            accepted.check_file(format)?;
        }
        accepted.make(control)
    }

    /// A sheet of a teacher's own puzzles, each given as clues for the one figure.
    pub(crate) fn make_own(&self, puzzles: &[String], front: Front, control: &Control) -> Result<Made, Failure> {
        let mut accepted = self.accepted(front)?;
        let voice = accepted.voice;
        let blame = |nth: usize, failure: Failure| {
            failure.in_input(Some(voice.say(&phrase!("order-own-puzzle", number = nth + 1)))).in_voice(voice)
        };
        let [source] = &self.sources[..] else { return Err(failure!(Refused, "order-own-figure").in_voice(voice)) };
        accepted.tasks.clear();
        for (nth, clues) in puzzles.iter().enumerate() {
            let source = Source { clues: Some(clues.clone()), ..source.clone() };
            accepted.tasks.push(source.load(front).map_err(|failure| blame(nth, failure))?);
        }
        accepted.make_as_given(blame, control)
    }

    /// Fails if it is known that [`make`](Self::make) would give nothing, as where a range is too small. It is quick.
    pub(crate) fn check(&self, front: Front, control: &Control) -> Result<(), Failure> {
        self.accepted(front)?.check(control)
    }

    /// Does any field make it a planned sheet?
    pub(crate) fn is_planned(&self) -> bool {
        self.sources.iter().any(|source| source.times == Some(true))
            || self.algebra.is_some()
            || self.tables.is_some()
            || !self.level.is_empty()
            || self.within.is_some()
            || self.give.is_some()
            || self.denominator.is_some()
            || (!self.is_graded && self.with.len() + self.without.len() > 0)
    }

    pub(super) fn accepted(&self, front: Front) -> Result<Accepted, Failure> {
        let language = self.sources.first().map(|source| source.lang).unwrap_or_default();
        let tasks = self.tasks(front)?;
        let multiplies = tasks.iter().any(|task| task.puzzle.times);
        let voice = Voice { front, language, multiplies };
        let dealer =
            self.dealer(self.demands(voice)?, self.topic(voice)?, multiplies).map_err(|clash| clash.in_voice(voice))?;
        let from = self
            .from
            .as_deref()
            .map(|text| Number::list_in(text, language))
            .transpose()
            .map_err(|error| error.in_field("from", voice))?;
        let mut repeatable = self.clone();
        if matches!(dealer, Dealer::Planned(_)) {
            repeatable.difficulty.clear();
        }
        let versions = self.versions.unwrap_or(1);
        Ok(Accepted {
            voice,
            tasks,
            plan: Plan { seed: self.seed, count: self.count, versions, from, show_sum: self.show_sum, dealer },
            names_versions: self.versions.is_some(),
            sheet_language: self.sheet_lang,
            options: self.options.clone(),
            flags: Repeat(repeatable),
        })
    }

    /// Fails with what is missing, or with the fields that do not go together.
    fn dealer(&self, demands: Demands, topic: Option<Topic>, multiplies: bool) -> Result<Dealer, Failure> {
        if self.sources.is_empty() {
            Err(failure!(Refused, "order-no-figure"))
        } else if self.is_planned() || multiplies {
            self.planned(demands, topic).map(Dealer::Planned)
        } else if self.mix {
            Err(failure!(Refused, "plan-mix"))
        } else if self.difficulty.is_empty() {
            Err(failure!(Refused, "order-no-grade"))
        } else {
            Ok(Dealer::Graded(Graded { grades: self.difficulty.clone(), vary_numbers: self.vary_numbers, demands }))
        }
    }

    fn planned(&self, demands: Demands, topic: Option<Topic>) -> Result<Planned, Failure> {
        let mut levels = self.level.clone();
        levels.sort_unstable();
        levels.dedup();
        let aim = match &self.give {
            Some(cells) if levels.is_empty() => Aim::Given(cells.clone()),
            Some(_) => return Err(failure!(Refused, "plan-clash", flag = "--give", other = "--level")),
            None if levels.is_empty() => Aim::Levels(vec![USUAL_LEVEL]),
            None => Aim::Levels(levels),
        };
        if self.vary_numbers {
            return Err(failure!(Refused, "plan-clash", flag = "--vary-numbers", other = "--level"));
        }
        let within = self.within.or(self.algebra.as_ref().map(|_| USUAL_WITHIN_ALGEBRA));
        Ok(Planned { aim, within, denominator: self.denominator, mix: self.mix, demands, topic })
    }

    fn topic(&self, voice: Voice) -> Result<Option<Topic>, Failure> {
        match (&self.algebra, &self.tables) {
            (Some(_), Some(_)) => {
                Err(failure!(Refused, "plan-clash", flag = "--algebra", other = "--tables").in_voice(voice))
            }
            (None, Some(tables)) => {
                let tables =
                    Number::list_in(tables, voice.language).map_err(|error| error.in_field("tables", voice))?;
                if tables.is_empty() {
                    Err(failure!(Invalid, "plan-tables").in_field("tables", voice))
                } else {
                    Ok(Some(Topic::Tables(tables)))
                }
            }
            (Some(kind), None) => {
                let kind =
                    named_among(kind, &["terms", "equation"]).map_err(|error| error.in_field("algebra", voice))?;
                let letters = self
                    .letters()
                    .ok_or_else(|| failure!(Invalid, "plan-letters", most = MAX_LETTERS).in_field("letters", voice))?;
                Ok(Some(if kind == 0 { Topic::Terms(letters) } else { Topic::Equation(letters) }))
            }
            (None, None) => Ok(None),
        }
    }

    /// `None` unless they are a few different letters that cannot be taken for digits.
    fn letters(&self) -> Option<Vec<char>> {
        let words = self.letters.as_deref().unwrap_or("x").split([',', ' ', ';']).filter(|word| !word.is_empty());
        let letters: Vec<char> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let is_clear = |letter: &&char| letter.is_alphabetic() && !"oOlIeE".contains(**letter);
        let different: BTreeSet<String> =
            letters.iter().filter(is_clear).map(|letter| letter.to_lowercase().to_string()).collect();
        ((1..=MAX_LETTERS).contains(&letters.len()) && different.len() == letters.len()).then_some(letters)
    }

    fn demands(&self, voice: Voice) -> Result<Demands, Failure> {
        let traits = |field: &str, words: &[String]| {
            let traits: Result<BTreeSet<Trait>, _> = words.iter().map(|word| Trait::named(word)).collect();
            traits.map(Vec::from_iter).map_err(|error| error.in_field(field, voice))
        };
        let demands = Demands { with: traits("with", &self.with)?, without: traits("without", &self.without)? };
        match demands.with.iter().find(|wanted| demands.without.contains(wanted)) {
            Some(both) => Err(failure!(Refused, "plan-both", word = both.word()).in_voice(voice)),
            None => Ok(demands),
        }
    }

    fn tasks(&self, front: Front) -> Result<Vec<Task>, Failure> {
        let mut tasks = Vec::new();
        for mut source in self.sources.iter().cloned() {
            if self.tables.is_some() {
                source.times.get_or_insert(true);
            }
            if self.from.is_some() || self.algebra.is_some() || self.within.is_some() || self.denominator.is_some() {
                source.numbers.get_or_insert_with(|| "any".to_owned());
            }
            let mut task = source.load_as_base(front)?;
            // A new puzzle may have a clue in any cell, so a letter that only names one has no place in it.
            if !task.puzzle.is_algebra() {
                task.puzzle.figure = task.puzzle.figure.without_letters().into();
            }
            tasks.push(task);
        }
        Ok(tasks)
    }
}

/// An order that can only be written out again.
#[derive(Clone, Debug)]
pub(super) struct Repeat(Order);

impl Repeat {
    /// Its own flags, for so many puzzles in each part.
    pub(super) fn with_count(&self, count: usize) -> Vec<String> {
        command::flags(&Order { count, ..self.0.clone() }).concat()
    }

    /// Its flags with levels in place of grades.
    pub(super) fn by_levels(&self, levels: &[u8]) -> Vec<String> {
        let level = levels.to_vec();
        command::flags(&Order { level, difficulty: Vec::new(), show_sum: None, vary_numbers: false, ..self.0.clone() })
            .concat()
    }
}
