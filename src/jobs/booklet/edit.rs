//! Changing a booklet's text. Its comments stay, and every sheet keeps its puzzles.

use serde_json::{Map, Value, json};

use super::Booklet;
use super::read::DEALING;
use crate::jobs::Order;

impl Booklet {
    /// With one more sheet at the end, which takes nothing from the top. It may have a teacher's own puzzles. The
    /// order's figures must differ in nothing but their names and their file.
    pub(crate) fn with_sheet(&self, order: &Order, puzzles: &[String]) -> String {
        let mut keys: Map<_, _> = fields(json!({ "week": order.options.week, "group": order.options.group })).collect();
        // Even an empty one is written, since the booklet may get its own later.
        keys.insert("title".to_owned(), json!(order.options.title.as_deref().unwrap_or_default()));
        keys.insert("figures".to_owned(), order.sources.iter().map(|source| source.figure.as_str()).collect());
        for source in &order.sources {
            let file = source.file.as_deref().map(String::from_utf8_lossy);
            keys.extend(fields(json!({ "numbers": source.numbers, "times": source.times, "file": file })));
            keys.extend(fields(
                json!({ "clues": source.clues, "puzzles": puzzles, "question": order.options.question }),
            ));
        }
        keys.extend(fields(json!(order)).chain(fields(json!(order.options))));
        keys.insert("lang".to_owned(), json!(order.sheet_lang.unwrap_or_default().code()));
        if order.is_planned() {
            keys.shift_remove("difficulty");
        }
        keys.insert("seed".to_owned(), as_written(order.seed));
        keys.retain(|key, _| puzzles.is_empty() || !DEALING.contains(&key.as_str()));
        for key in &self.top_keys {
            keys.entry(*key).or_insert(json!(""));
        }
        let sheet =
            toml::to_string(&keys).unwrap_or_else(|_| unreachable!("an order holds only text, numbers and lists"));
        joined([&self.text, &format!("[[sheet]]\n{sheet}")])
    }

    /// With this seed at the top, if some sheet would otherwise have none.
    pub(crate) fn with_seed(&self, seed: u64) -> String {
        if self.seed.is_some() || self.entries.iter().all(|entry| entry.seed.is_some()) {
            return self.text.clone();
        }
        self.with_top_key("seed", &as_written(seed).to_string())
    }

    pub(crate) fn with_title(&self, title: &str) -> String {
        let written = toml::Value::from(title).to_string();
        match &self.title_place {
            Some(place) => [&self.text[..place.start], &written, &self.text[place.end..]].concat(),
            None => self.with_top_key("title", &written),
        }
    }

    fn with_top_key(&self, key: &str, value: &str) -> String {
        let gap = if self.text.starts_with(['[', '#']) { "\n" } else { "" };
        format!("{key} = {value}\n{gap}{}", self.text)
    }

    /// With just the sheets that have these indexes, in this order. One that might change is given the seed that it had.
    pub(crate) fn rearranged(&self, kept: &[usize]) -> String {
        let mut starts: Vec<usize> =
            self.entries.iter().map(|entry| self.with_its_comments(entry.header.start)).collect();
        starts.push(self.text.len());
        let mut blocks = vec![self.text[..starts[0]].to_owned()];
        for (place, &nth) in kept.iter().enumerate().filter(|&(_, &nth)| nth < self.entries.len()) {
            let entry = &self.entries[nth];
            let mut block = self.text[starts[nth]..starts[nth + 1]].to_owned();
            if let Some(top) =
                self.seed.filter(|_| entry.seed.is_none() && (place != nth || entry.order.options.week.is_some()))
            {
                let after_header = entry.header.end - starts[nth];
                let line_end = block[after_header..].find(['\r', '\n']).map_or(block.len(), |end| after_header + end);
                block.insert_str(line_end, &format!("\nseed = {}", as_written(entry.seed_under(top))));
            }
            blocks.push(block);
        }
        joined(&blocks)
    }

    /// Where the comments start that stand right above a place.
    fn with_its_comments(&self, place: usize) -> usize {
        let line_start = self.text[..place].rfind('\n').map_or(0, |newline| newline + 1);
        let above = self.text[..line_start].split_inclusive('\n').rev();
        line_start - above.take_while(|line| line.trim_start().starts_with('#')).map(str::len).sum::<usize>()
    }
}

/// TOML's integers have 63 bits.
fn as_written(seed: u64) -> Value {
    if i64::try_from(seed).is_ok() { json!(seed) } else { json!(seed.to_string()) }
}

/// An object's fields that are set.
fn fields(object: Value) -> impl Iterator<Item = (String, Value)> {
    let fields = if let Value::Object(fields) = object { fields } else { Map::new() };
    fields.into_iter().filter(|(_, value)| ![json!(null), json!(false), json!([])].contains(value))
}

fn joined<'a>(blocks: impl IntoIterator<Item = &'a String>) -> String {
    let filled = blocks.into_iter().map(|block| block.trim_end()).filter(|block| !block.is_empty());
    filled.map(|block| format!("{block}\n")).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::Booklet;
    use crate::render::Options;
    use crate::search::{Control, Solution};

    const STORED: &str = include_str!("../../../tests/data/booklet-v1.toml");

    fn read(text: &str) -> Booklet {
        Booklet::read("term.toml", text.as_bytes(), Default::default()).unwrap()
    }

    fn solutions(text: &str) -> Vec<Solution> {
        let booklet = read(text);
        let no_files = |name: &str| Err(name.to_owned());
        let bound = booklet.make(booklet.seed.unwrap(), &Options::default(), None, &no_files, &Control::default());
        bound.unwrap().sheets.into_iter().flat_map(|(_, made)| made.puzzles).map(|dealt| dealt.solution).collect()
    }

    #[test]
    fn a_moved_sheet_keeps_its_comments_and_its_puzzles() {
        let moved = read(STORED).rearranged(&[1, 0]);
        assert!(moved.contains("count = 3\n\n# The teacher's own.\n[[sheet]]\n"), "{moved}");
        assert_eq!(solutions(&moved)[3..], solutions(STORED)[..3]);
    }
}
