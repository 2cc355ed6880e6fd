//! A puzzle as text that reads back as the same puzzle.

use sha2::{Digest, Sha256};
use toml::{Table, Value};

use super::{Puzzle, Sum};

impl Puzzle {
    /// The contents of a puzzle file.
    pub fn to_toml(&self) -> String {
        let figure = &self.figure;
        let mut table = Table::new();
        let mut set = |key: &str, value: Option<Value>| table.extend(value.map(|value| (key.to_owned(), value)));
        set("title", self.title.as_deref().map(Value::from));
        set("figure", self.builtin_name().map(Value::from));
        if figure.builtin.is_none() {
            let names =
                |line: &Vec<usize>| line.iter().map(|&cell| figure.names[cell].as_str()).collect::<Vec<_>>().join(" ");
            set("cells", Some(figure.names.join(" ").into()));
            set("lines", Some(figure.lines.iter().map(names).collect::<Vec<_>>().into()));
        }
        set("numbers", Some(self.numbers_text().into()));
        set("reuse", self.reuse.then_some(true.into()));
        set("sum", self.sum_text().map(Value::from));
        set("picture", figure.picture.as_deref().map(Value::from));
        let clues: Table = self.named_clues().map(|(name, value)| (name.to_owned(), value.into())).collect();
        set("clues", (!clues.is_empty()).then(|| clues.into()));
        table.to_string()
    }

    /// The flags that turn the bare figure into this puzzle, such as `--sum`, `26`, `--clues`, `A=4,C=7`.
    pub fn flags(&self) -> Vec<String> {
        let is_default =
            self.scale == super::Scale::WHOLE && self.numbers.iter().copied().eq(1..=self.clues.len() as i64);
        let clues: Vec<String> = self.named_clues().map(|(name, value)| format!("{name}={value}")).collect();
        let values = [
            ("--numbers", (!is_default).then(|| self.numbers_text())),
            ("--sum", self.sum_text()),
            ("--clues", (!clues.is_empty()).then(|| clues.join(","))),
        ];
        let flags = values.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
        flags.chain(self.reuse.then(|| "--reuse".to_owned())).collect()
    }

    /// The figure and the flags, cut short enough for a message.
    pub(crate) fn short_name(&self) -> String {
        let own = || format!("a figure of {}", super::counted(self.cells().len(), "cell"));
        let figure = self.builtin_name().or_else(|| self.title.clone()).unwrap_or_else(own);
        super::words::shortened(&[vec![figure], self.flags()].concat().join(" "), 200)
    }

    /// Tells puzzles apart, whatever their titles and names. Shard files and saved progress depend on it staying as it is.
    pub(crate) fn fingerprint(&self) -> String {
        let parts = (self.builtin_name(), self.lines(), self.numbers(), self.reuse, self.sum_text(), self.clues());
        digest(&serde_json::json!(parts).to_string())
    }

    fn named_clues(&self) -> impl Iterator<Item = (&str, String)> {
        self.figure
            .names
            .iter()
            .zip(&self.clues)
            .filter_map(|(name, clue)| Some((name.as_str(), self.scale.show((*clue)?))))
    }

    fn sum_text(&self) -> Option<String> {
        match self.sum {
            Sum::Any => None,
            Sum::Min => Some("min".to_owned()),
            Sum::Max => Some("max".to_owned()),
            Sum::Given(sum) => Some(self.scale.show(sum)),
        }
    }

    /// The numbers, with each evenly spaced run as a range.
    pub(crate) fn numbers_text(&self) -> String {
        let show = |units: i64| self.scale.show(units);
        let mut items = Vec::new();
        let mut rest = &self.numbers[..];
        while let [first, after @ ..] = rest {
            let step = after.first().map_or(0, |second| second - first);
            let steps = rest.windows(2).take_while(|pair| step > 0 && pair[1] - pair[0] == step).count();
            let taken = if steps < 2 { 0 } else { steps };
            items.push(match taken {
                0 => show(*first),
                _ if step == self.scale.one() => format!("{}..{}", show(*first), show(rest[taken])),
                _ => format!("{}..{}:{}", show(*first), show(rest[taken]), show(step)),
            });
            rest = &after[taken..];
        }
        items.join(",")
    }
}

/// A short hash that is the same on every machine and in every release.
pub(crate) fn digest(text: &str) -> String {
    Sha256::digest(text)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
