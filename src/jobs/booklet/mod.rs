//! A booklet: a file that lists orders, whose sheets are bound as one.
//!
//! This is format version 2, which added weeks, groups, tables and algebra. Keys are only ever added, and keep their meaning.

mod edit;
mod read;
mod values;
mod weeks;

use std::collections::HashMap;
use std::ops::Range;

use super::made::Accepted;
use super::{Format, Front, Made, Order, Source};
use crate::failure::{Failure, failure};
use crate::language::{Language, Voice, phrase};
use crate::puzzle::{Place, Spec};
use crate::render::{self, BookletPart, Options};
use crate::search::{Control, Stopped};

const MAX_PUZZLES: usize = 10_000;

/// Gives the contents of a puzzle file that a booklet names, or says why it cannot.
pub(crate) type Opener<'a> = &'a (dyn Fn(&str) -> Result<Vec<u8>, String> + Sync);

/// A booklet's file, read.
#[derive(Clone, Debug)]
pub(crate) struct Booklet {
    /// What messages call the file.
    name: String,
    text: String,
    language: Language,
    pub(crate) title: Option<String>,
    title_place: Option<Range<usize>>,
    /// The seed at the top.
    pub(crate) seed: Option<u64>,
    top_keys: Vec<&'static str>,
    entries: Vec<SheetOrder>,
    /// The flags that chose some of its sheets, if not all are here.
    choice: Vec<String>,
}

/// One `[[sheet]]`, with what it takes from the top. Ranges are bytes of the file.
#[derive(Clone, Debug, Default)]
struct SheetOrder {
    order: Order,
    /// What goes with each figure.
    source: Source,
    figures: Vec<(String, Range<usize>)>,
    puzzles: Vec<(String, Range<usize>)>,
    seed: Option<u64>,
    /// Its place in the file, from 1, and among the sheets of its week and group, from 0.
    number: usize,
    turn: usize,
    header: Range<usize>,
    places: HashMap<&'static str, Range<usize>>,
}

/// A booklet's sheets, made.
#[derive(Clone, Debug)]
pub(crate) struct Bound {
    /// Each order, and what it gave.
    pub(crate) sheets: Vec<(Order, Made)>,
    /// Each says which line it is about.
    pub(crate) notes: Vec<String>,
    /// Why there are too few puzzles, if there are.
    pub(crate) shortfall: Option<Failure>,
    title: Option<String>,
    /// No sheet was left out, so it gets a page of contents.
    is_whole: bool,
    voice: Voice,
}

impl Booklet {
    /// Each sheet's title, or else its figures, levels and range.
    pub(crate) fn titles(&self) -> Vec<String> {
        let described = |entry: &SheetOrder| {
            let mut parts: Vec<String> = entry.figures.iter().map(|(figure, _)| figure.clone()).collect();
            for &level in &entry.order.level {
                parts.push(phrase!("sheet-level", level = usize::from(level)).text(self.language));
            }
            parts.extend(entry.order.within.map(|within| format!("≤ {within}")));
            parts.join(", ")
        };
        let titled = |entry: &SheetOrder| {
            let title = entry.order.options.title.clone().unwrap_or_else(|| described(entry));
            entry
                .order
                .options
                .occasion(self.language)
                .map_or(title.clone(), |occasion| format!("{occasion} · {title}"))
        };
        self.entries.iter().map(titled).collect()
    }

    /// Each sheet's order with its figures, which are not loaded, and how many puzzles of its own it has.
    pub(crate) fn outline(&self) -> impl Iterator<Item = (Order, usize)> {
        self.entries.iter().map(|entry| {
            let source = |(figure, _): &(String, _)| Source { figure: figure.clone(), ..entry.source.clone() };
            (Order { sources: entry.figures.iter().map(source).collect(), ..entry.order.clone() }, entry.puzzles.len())
        })
    }

    /// Fails if it is known, with no search, that [`make`](Self::make) would.
    pub(crate) fn check(&self, format: Format, open: Opener<'_>) -> Result<(), Failure> {
        self.orders(0, &Options::default(), Some(format), open).map(drop)
    }

    fn orders(
        &self,
        seed: u64,
        look: &Options,
        format: Option<Format>,
        open: Opener<'_>,
    ) -> Result<Vec<(&SheetOrder, Order, Accepted)>, Failure> {
        let mut orders = Vec::new();
        let mut size = 0_usize;
        for entry in &self.entries {
            let order = self.order(entry, entry.seed_under(seed), look, open)?;
            let accepted = self.accepted(entry, &order, format)?;
            size = size.saturating_add(accepted.plan.size(accepted.tasks.len()));
            if size > MAX_PUZZLES {
                return Err(self.at(&entry.header, failure!(Limit, "limit-batch")));
            }
            orders.push((entry, order, accepted));
        }
        Ok(orders)
    }

    /// Makes every sheet, once all are known to be sound. Whatever is set in `look` holds for them all.
    pub(crate) fn make(
        &self,
        seed: u64,
        look: &Options,
        format: Option<Format>,
        open: Opener<'_>,
        control: &Control,
    ) -> Result<Bound, Failure> {
        let voice = Voice::from(self.language);
        if format.is_some_and(Format::holds_one_puzzle) {
            return Err(failure!(Refused, "order-one-puzzle").in_voice(voice));
        } else if self.entries.is_empty() {
            return Err(self.at(&(0..0), failure!(Invalid, "booklet-empty")));
        }
        let arguments = ["generate", "--booklet", &self.name, "--seed", &seed.to_string()].map(str::to_owned);
        let small_print = format
            .map(|format| format.signed(look, [&arguments[..], &self.choice].concat(), self.language).small_print);
        let look = Options { small_print: small_print.unwrap_or_default(), ..look.clone() };
        let orders = self.orders(seed, &look, format, open)?;

        let title = look.title.clone().or(self.title.clone());
        let mut bound = Bound {
            sheets: Vec::new(),
            notes: Vec::new(),
            shortfall: None,
            title,
            is_whole: self.choice.is_empty(),
            voice,
        };
        for (entry, order, accepted) in orders {
            let made = match self.made(entry, accepted, control) {
                Err(cut)
                    if !bound.sheets.is_empty()
                        && matches!(cut.stopped(), Some(Stopped::TimeLimit | Stopped::Cancelled)) =>
                {
                    return Ok(Bound { shortfall: Some(cut), ..bound });
                }
                made => made?,
            };
            bound.notes.extend(made.notes.iter().map(|note| self.on_line(&entry.header, note)));
            let shortfall = made.shortfall.clone().map(|shortfall| self.blame(entry, shortfall));
            bound.notes.extend(shortfall.iter().filter(|_| bound.shortfall.is_some()).map(Failure::to_string));
            // That the work was cut short matters most, since the booklet is then not whole.
            let is_cut = |own: &Failure| matches!(own.stopped(), Some(Stopped::TimeLimit | Stopped::Cancelled));
            bound.shortfall = shortfall.clone().filter(is_cut).or(bound.shortfall).or(shortfall);
            bound.sheets.push((order, made));
        }
        Ok(bound)
    }

    fn order(&self, entry: &SheetOrder, seed: u64, look: &Options, open: Opener<'_>) -> Result<Order, Failure> {
        let mut order = Order { seed, options: entry.order.options.under(look), ..entry.order.clone() };
        for (figure, place) in &entry.figures {
            let file = match Spec::builtin(figure) {
                Ok(_) => None,
                Err(error) if !figure.contains(['.', '/', '\\']) => return Err(self.at(place, error)),
                Err(_) if entry.source.file.is_some() => entry.source.file.clone(),
                Err(_) => Some(open(figure).map_err(|message| self.at(place, failure!(Invalid, "as-it-is", message)))?),
            };
            order.sources.push(Source { figure: figure.clone(), file, ..entry.source.clone() });
        }
        Ok(order)
    }

    fn accepted(&self, entry: &SheetOrder, order: &Order, format: Option<Format>) -> Result<Accepted, Failure> {
        let blame = |failure| self.blame(entry, failure);
        let mut accepted = order.accepted(Front::Flags).map_err(blame)?;
        if let Some(grades) = entry.places.get("difficulty").filter(|_| accepted.voice.multiplies) {
            return Err(self.at(grades, failure!(Invalid, "plan-products")));
        } else if !entry.puzzles.is_empty() {
            accepted.tasks.clear();
        }
        for (clues, place) in &entry.puzzles {
            let source = Source { clues: Some(clues.clone()), ..order.sources[0].clone() };
            accepted.tasks.push(source.load(Front::Flags).map_err(|failure| self.at(place, failure))?);
        }
        format.map_or(Ok(()), |format| accepted.check_file(format)).map_err(blame)?;
        Ok(accepted)
    }

    fn made(&self, entry: &SheetOrder, accepted: Accepted, control: &Control) -> Result<Made, Failure> {
        if entry.puzzles.is_empty() {
            return accepted.make(control).map_err(|failure| self.blame(entry, failure));
        }
        accepted.make_as_given(|nth, failure| self.at(&entry.puzzles[nth].1, failure), control)
    }

    /// At the key that it is about, or else at the head of its sheet.
    fn blame(&self, entry: &SheetOrder, failure: Failure) -> Failure {
        let key = failure.input.as_ref().and_then(|flag| flag.strip_prefix("--"));
        let place = key.and_then(|key| entry.places.get(key)).unwrap_or(&entry.header);
        self.at(place, failure)
    }

    /// A failure at a place in this file. One that has a place in a puzzle's own file keeps that in its words.
    fn at(&self, place: &Range<usize>, failure: Failure) -> Failure {
        let failure = if failure.place().is_some() {
            failure!(Invalid, "as-it-is", message = failure.to_string())
        } else {
            failure
        };
        failure.about(place.clone()).placed_in(&self.text).in_input(Some(self.name.clone())).in_language(self.language)
    }

    fn on_line(&self, place: &Range<usize>, message: &str) -> String {
        let line = Place::of(place.clone(), &self.text).line;
        phrase!("booklet-line", input = &self.name, line, message).text(self.language)
    }
}

impl Bound {
    /// One PDF or play page of them all.
    pub(crate) fn file(&self, format: Format, control: &Control) -> Result<Vec<u8>, Failure> {
        let filled = self.sheets.iter().filter(|(_, made)| !made.puzzles.is_empty());
        let parts: Result<Vec<BookletPart>, _> = filled.map(|(_, made)| made.part()).collect();
        let written = parts.and_then(|parts| match format {
            #[cfg(feature = "pdf")]
            Format::Pdf => render::booklet_sheet(&parts, self.title.as_deref(), self.is_whole, control),
            _ => render::booklet_page(&parts, self.title.as_deref(), control).map(String::into_bytes),
        });
        written.map_err(|error| error.in_voice(self.voice))
    }
}
