//! Planned sheets: puzzles by level, in a teacher's range. How they are dealt is frozen, and is not here.

mod numbers;
mod possible;
#[cfg(test)]
mod tests;

use super::frozen::grader::Grader;
use super::frozen::planned::range::Range;
use super::frozen::planned::{Sheet, Stock, Wanted};
use super::{Dealt, Difficulty};
use crate::language::{Phrase, phrase};
use crate::puzzle::{InputError, Number, Puzzle, mistake};
use crate::search::{Control, Solution, SolveError, Stopped};

const MAX_PUZZLES: usize = 10_000;
const MAX_CELLS: usize = 400;

/// What a teacher asks for. Each field means what the flag with its name does.
pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) levels: Vec<u8>,
    pub(crate) within: Option<u32>,
    pub(crate) from: Option<Vec<Number>>,
    pub(crate) give: Option<String>,
    pub(crate) denominator: Option<u32>,
    pub(crate) count: usize,
    pub(crate) versions: usize,
    pub(crate) mix: bool,
    pub(crate) shows_sum: bool,
}

/// Why a plan gives nothing.
#[derive(Debug)]
pub(crate) enum Unplanned {
    Mistake(InputError),
    /// It is proved that the figure has no puzzle of this level.
    NoSuchLevel(Phrase),
    /// None was found, though there may be some.
    NoneFound(Phrase),
    Unsolved(SolveError),
}

impl From<InputError> for Unplanned {
    fn from(error: InputError) -> Self {
        Self::Mistake(error)
    }
}

impl From<SolveError> for Unplanned {
    fn from(error: SolveError) -> Self {
        Self::Unsolved(error)
    }
}

impl From<Stopped> for Unplanned {
    fn from(stopped: Stopped) -> Self {
        Self::Unsolved(stopped.into())
    }
}

#[derive(Default)]
pub(crate) struct Planned {
    /// By version, and then by level and by figure, or the other way round if levels are mixed.
    pub(crate) puzzles: Vec<Dealt>,
    /// How many stand earlier on their own sheet, and how many others are in an earlier version.
    pub(crate) repeated: usize,
    pub(crate) shared: usize,
    /// What cut it short. Unless the first version is unfinished, it has only whole versions.
    pub(crate) stopped: Option<Stopped>,
}

impl Plan {
    /// Fails if the plan is known not to work, without making any puzzle.
    pub(crate) fn check(&self, bases: &[Puzzle], control: &Control) -> Result<(), Unplanned> {
        self.prepared(bases, control).map(drop)
    }

    fn parts(&self) -> usize {
        self.levels.len().max(1)
    }

    fn prepared(&self, bases: &[Puzzle], control: &Control) -> Result<Vec<(Range, Vec<Wanted>)>, Unplanned> {
        let all = [self.count, self.versions, self.parts(), bases.len()].into_iter().fold(1, usize::saturating_mul);
        if all > MAX_PUZZLES {
            return Err(mistake!(Limit, "limit-batch").into());
        } else if all == 0 {
            return Err(mistake!(Invalid, "request-count").into());
        } else if bases.iter().any(|base| base.clues.len() > MAX_CELLS) {
            return Err(mistake!(Limit, "plan-large", most = MAX_CELLS).into());
        } else if self.levels.iter().any(|level| !(1..=3).contains(level)) {
            return Err(mistake!(Invalid, "plan-levels").into());
        }
        let mut prepared = Vec::new();
        for base in bases {
            let range = self.range(base, control)?;
            let wanted = self.wanted(&range.base, control)?;
            prepared.push((range, wanted));
        }
        Ok(prepared)
    }

    pub(crate) fn deal(&self, bases: &[Puzzle], control: &Control) -> Result<Planned, Unplanned> {
        let (prepared, mut planned) = (self.prepared(bases, control)?, Planned::default());
        match self.deal_into(&mut planned, &prepared, control) {
            Err(Unplanned::Unsolved(SolveError::Undecided(stopped))) if !planned.puzzles.is_empty() => {
                let (dealt, each) = (planned.puzzles.len(), self.count * self.parts() * bases.len());
                planned.puzzles.truncate(if dealt < each { dealt } else { dealt - dealt % each });
                planned.stopped = Some(stopped);
            }
            dealt => dealt?,
        }
        if self.mix {
            planned.puzzles.sort_by_key(|dealt| (dealt.version, dealt.base));
        }
        Ok(planned)
    }

    fn deal_into(
        &self,
        planned: &mut Planned,
        prepared: &[(Range, Vec<Wanted>)],
        control: &Control,
    ) -> Result<(), Unplanned> {
        let mut stocks: Vec<Stock<'_>> = prepared
            .iter()
            .map(|(range, wanted)| Stock::new(range, wanted.clone(), self.shows_sum, self.seed))
            .collect();
        let all = self.count * self.versions * self.parts() * stocks.len();
        let mut sheets: Vec<Sheet> = Vec::new();
        for (version, part) in
            (1..=self.versions).flat_map(|version| (0..self.parts()).map(move |part| (version, part)))
        {
            if part == 0 || !self.mix {
                sheets = stocks.iter().map(|_| Sheet::default()).collect();
            }
            let level = self.levels.get(part).copied();
            for base in (0..stocks.len()).flat_map(|base| std::iter::repeat_n(base, self.count)) {
                let Some(taken) = stocks[base].take(part, &mut sheets[base], control)? else {
                    return Err(self.none_found(&prepared[base].0, &prepared[base].1[part], control));
                };
                planned.repeated += usize::from(taken.is_on_the_sheet);
                planned.shared += usize::from(taken.is_on_another && !taken.is_on_the_sheet);
                let graded = Grader::new(Difficulty::Hard, control).grade(&taken.puzzle, &taken.solution)?;
                let (solution, grade) =
                    (Solution::new(&taken.puzzle, taken.solution), graded.level.unwrap_or(Difficulty::Beyond));
                planned.puzzles.push(Dealt { puzzle: taken.puzzle, solution, base, grade, level, version });
                control.report(planned.puzzles.len() as u64, all as u64);
            }
        }
        Ok(())
    }

    fn none_found(&self, range: &Range, wanted: &Wanted, control: &Control) -> Unplanned {
        let figure = range.base.figure_name();
        match wanted {
            Wanted::Level(level) => Unplanned::NoneFound(phrase!("plan-none-found", figure, level = i64::from(*level))),
            Wanted::Given(given) if self.never_fixes(&range.base, given, control) => {
                mistake!(Invalid, "plan-give-open", figure).into()
            }
            Wanted::Given(_) => Unplanned::NoneFound(phrase!("plan-none-given", figure)),
        }
    }
}
