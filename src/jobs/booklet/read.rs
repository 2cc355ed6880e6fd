//! Reading a booklet. Its keys are the flags of `generate`.

use std::collections::BTreeMap;

use toml::de::DeTable;

use super::values::Setting;
use super::weeks::numbered;
use super::{Booklet, SheetOrder};
use crate::failure::{Failure, failure};
use crate::jobs::Order;
use crate::language::Language;
use crate::puzzle::{file_text, named_among, with_table};
use crate::render::Paper;
use crate::teach::{Difficulty, Trait};

/// The keys that say which puzzles are dealt. A teacher's own puzzles take none of them.
pub(super) const DEALING: [&str; 17] = [
    "algebra",
    "letters",
    "tables",
    "clues",
    "from",
    "difficulty",
    "level",
    "within",
    "give",
    "denominator",
    "with",
    "without",
    "mix",
    "count",
    "versions",
    "show_sum",
    "vary_numbers",
];
/// The keys that say what the puzzles are of.
const FIGURES: [&str; 9] = ["figures", "file", "puzzles", "numbers", "sum", "times", "reuse", "any_totals", "lang"];
const OTHERS: [&str; 18] = [
    "week",
    "group",
    "sheet",
    "seed",
    "product",
    "title",
    "instructions",
    "question",
    "labels",
    "paper",
    "per_page",
    "names",
    "steps",
    "no_key",
    "example",
    "discreet",
    "unit",
    "large",
];
const PLANNED: [&str; 6] = ["algebra", "tables", "level", "within", "give", "denominator"];
const MAX_SHEETS: usize = 1000;

type SheetKeys<'a> = BTreeMap<&'static str, Setting<'a>>;

impl Booklet {
    /// Messages are in the given language, and so are sheets that name none.
    pub(crate) fn read(name: &str, contents: &[u8], language: Language) -> Result<Self, Failure> {
        let read = |text: &str, table: &DeTable<'_>| {
            let mut top = keys(table, text)?;
            let sheets = top.remove("sheet").map(Setting::items).unwrap_or_default();
            if let Some(further) = sheets.get(MAX_SHEETS) {
                return Err(failure!(Limit, "booklet-long", most = MAX_SHEETS).about(further.span()));
            }
            let seed = top.remove("seed").map(|seed| seed.whole(0..=u64::MAX)).transpose()?;
            Ok(Self {
                name: name.to_owned(),
                text: text.to_owned(),
                language,
                title: top.get("title").map(|title| title.text()).transpose()?.filter(|title| !title.is_empty()),
                title_place: top.get("title").map(|title| title.span()),
                seed,
                top_keys: top.keys().copied().collect(),
                entries: numbered(
                    sheets.into_iter().map(|sheet| entry(sheet, &top, language)).collect::<Result<_, _>>()?,
                ),
                choice: Vec::new(),
            })
        };
        let booklet = file_text(contents).and_then(|text| with_table(&text, &read));
        booklet.map_err(|error| error.in_input(Some(name.to_owned())).in_language(language))
    }
}

fn keys<'a>(table: &'a DeTable<'a>, file: &'a str) -> Result<SheetKeys<'a>, Failure> {
    let known = [&FIGURES[..], &DEALING, &OTHERS].concat();
    let mut keys = SheetKeys::new();
    for (key, value) in table {
        let nth = named_among(&key.get_ref().replace('-', "_"), &known).map_err(|error| error.about(key.span()))?;
        let name = if known[nth] == "product" { "sum" } else { known[nth] };
        if keys.insert(name, Setting { value, file }).is_some() {
            return Err(failure!(Invalid, "key-twice", key = name).about(key.span()));
        }
    }
    Ok(keys)
}

fn entry<'a>(sheet: Setting<'a>, top: &SheetKeys<'a>, language: Language) -> Result<SheetOrder, Failure> {
    let header = sheet.span();
    let table = sheet.value.get_ref().as_table().filter(|_| sheet.file[header.clone()].starts_with("[["));
    let own = keys(table.ok_or_else(|| failure!(Syntax, "booklet-header").about(header.clone()))?, sheet.file)?;
    let mut all = top.clone();
    if own.get("puzzles").or(top.get("puzzles")).is_some_and(|puzzles| !puzzles.is_nothing()) {
        all.retain(|key, _| !DEALING.contains(key));
    }
    all.extend(own);
    all.retain(|_, value| !value.is_nothing());
    for (one, others) in [("puzzles", &DEALING[..]), ("difficulty", &PLANNED)] {
        if let Some((&other, value)) = all.iter().find(|(key, _)| all.contains_key(one) && others.contains(key)) {
            return Err(failure!(Invalid, "plan-clash", flag = one, other).about(value.span()));
        }
    }

    let mut entry = SheetOrder { order: Order::new(Vec::new(), 0), header, ..SheetOrder::default() };
    entry.source.lang = language;
    for (&key, &value) in &all {
        set(&mut entry, key, value)?;
        entry.places.insert(key, value.span());
    }
    if entry.figures.is_empty() || (entry.figures.len() > 1 && !entry.puzzles.is_empty()) {
        return Err(failure!(Invalid, "booklet-figures").about(entry.header));
    }
    Ok(entry)
}

fn set(entry: &mut SheetOrder, key: &str, value: Setting<'_>) -> Result<(), Failure> {
    let SheetOrder { order, source, .. } = entry;
    match key {
        "figures" => entry.figures = value.words()?,
        "file" => source.file = Some(value.text()?.into_bytes()),
        "puzzles" => {
            let with_place = |puzzle: Setting<'_>| Ok((puzzle.clues()?, puzzle.span()));
            entry.puzzles = value.items().into_iter().map(with_place).collect::<Result<_, Failure>>()?;
        }
        "numbers" => source.numbers = Some(value.numbers()?),
        "sum" => source.sum = Some(value.text()?),
        "clues" => source.clues = Some(value.clues()?),
        "times" => source.times = Some(value.switch()?),
        "reuse" => source.reuse = Some(value.switch()?),
        "any_totals" => source.any_totals = Some(value.switch()?),
        "lang" => {
            let languages: Vec<Language> = Language::all().collect();
            source.lang = languages[value.one_of(&languages.iter().map(|each| each.code()).collect::<Vec<_>>())?];
        }
        "seed" => entry.seed = Some(value.whole(0..=u64::MAX)?),
        "from" => order.from = Some(value.numbers()?),
        "difficulty" => {
            let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
            order.is_graded = true;
            order.difficulty = value.among(&["easy", "medium", "hard"])?.into_iter().map(|nth| grades[nth]).collect();
        }
        "level" => order.level = value.among(&["1", "2", "3"])?.into_iter().map(|nth| nth as u8 + 1).collect(),
        "within" => order.within = Some(value.whole(1..=1_000_000)?),
        "give" => order.give = Some(value.numbers()?),
        "denominator" => order.denominator = Some(value.whole(2..=1000)?),
        "with" => order.with = traits(value)?,
        "without" => order.without = traits(value)?,
        "algebra" => order.algebra = Some(value.text()?),
        "letters" => order.letters = Some(value.numbers()?),
        "tables" => order.tables = Some(value.numbers()?),
        "week" => order.options.week = Some(value.whole(0..=1000)?),
        "group" => order.options.group = Some(value.text()?.trim().to_owned()),
        "mix" => order.mix = value.switch()?,
        "count" => order.count = value.whole(1..=10_000)?,
        "versions" => order.versions = Some(value.whole(1..=10_000)?),
        "show_sum" => order.show_sum = Some(value.switch()?),
        "vary_numbers" => order.vary_numbers = value.switch()?,
        "title" => order.options.title = Some(value.text()?),
        "instructions" => order.options.instructions = Some(value.text()?),
        "question" => order.options.question = Some(value.text()?),
        "labels" => {
            let words: Vec<String> = value.words()?.into_iter().map(|(word, _)| word).collect();
            order.options.labels =
                Some(words.try_into().map_err(|_| failure!(Invalid, "booklet-labels").about(value.span()))?);
        }
        "paper" => order.options.paper = [Paper::A4, Paper::Letter][value.one_of(&["a4", "letter"])?],
        "per_page" => order.options.per_page = Some(value.whole(1..=24)?),
        "names" => order.options.names = value.switch()?,
        "steps" => order.options.steps = value.switch()?,
        "no_key" => order.options.no_key = value.switch()?,
        "example" => order.options.example = value.switch()?,
        "discreet" => order.options.discreet = value.switch()?,
        "unit" => order.options.unit = Some(value.text()?),
        "large" => order.options.large = value.switch()?,
        _ => return Err(failure!(Syntax, "booklet-header").about(value.span())),
    }
    Ok(())
}

fn traits(value: Setting<'_>) -> Result<Vec<String>, Failure> {
    let checked =
        |(word, span): (String, _)| Ok(Trait::named(&word).map_err(|error| error.about(span))?.word().to_owned());
    value.words()?.into_iter().map(checked).collect()
}
