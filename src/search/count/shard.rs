//! A count in parts that run anywhere, and the file that holds one part.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::share::Share;
use crate::failure::Failure;
use crate::language::{Language, all_of};
use crate::puzzle::{Puzzle, Sum, digest};
use crate::search::count::Shares;
use crate::search::count::split::Part;
use crate::search::{Control, Counts};

const FORMAT: &str = "number-wheel-shard";
const VERSION: u64 = 1;

/// One part of a count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    index: u32,
    of: u32,
    puzzle: String,
    name: Option<String>,
    split: String,
    shares: Shares,
}

/// Counts part `index`, from 1, of `of` parts. The result does not depend on the machine or its threads.
pub(crate) fn count_shard(puzzle: &Puzzle, index: u32, of: NonZeroU32, control: &Control) -> Result<Shard, Failure> {
    if matches!(puzzle.sum, Sum::Min | Sum::Max) {
        return Err(Failure::refused(
            "a sum of `min` or `max` cannot be counted in shards; find that sum with `solve` and give it as a number",
        ));
    }
    let (shares, split) = Shares::count(puzzle, Part { index: u64::from(index - 1), of: of.get().into() }, control)?;
    Ok(Shard {
        index,
        of: of.get(),
        puzzle: puzzle.fingerprint(),
        name: Some(puzzle.short_name()),
        split: digest(&split),
        shares,
    })
}

/// Adds up every shard of one count. Each comes with a name, such as its file's, for the errors.
pub(crate) fn merge(shards: &[(String, Shard)]) -> Result<Counts, Failure> {
    let refuse = |message: String| Err(Failure::refused(message));
    let mut agreeing: BTreeMap<_, Vec<&(String, Shard)>> = BTreeMap::new();
    for entry in shards {
        agreeing.entry((&entry.1.puzzle, entry.1.of, &entry.1.split)).or_default().push(entry);
    }
    // The odd one out is the one to name, wherever it stands in the list.
    let Some((model_name, model)) = agreeing.values().max_by_key(|group| group.len()).map(|group| group[0]) else {
        return refuse("there are no shards to merge".to_owned());
    };
    let mut total = Shares { drawn: model.shares.drawn.as_ref().map(|_| Default::default()), ..Shares::default() };
    let mut names = BTreeMap::new();
    for (name, shard) in shards {
        if shard.puzzle != model.puzzle {
            return refuse(format!("{name} is a shard of another puzzle than {model_name}"));
        } else if shard.of != model.of {
            return refuse(format!("{name} is one of {} shards, but {model_name} is one of {}", shard.of, model.of));
        } else if shard.split != model.split {
            return refuse(format!(
                "{name} was split differently from {model_name}; make all the shards with one release"
            ));
        } else if let Some(earlier) = names.insert(shard.index, name) {
            return refuse(format!("shard {}/{} is given twice, as {earlier} and as {name}", shard.index, shard.of));
        }
        total.add(&shard.shares);
    }
    let absent = model.of as usize - names.len();
    if absent > 0 {
        let missing =
            (1..=model.of).filter(|index| !names.contains_key(index)).map(|index| format!("{index}/{}", model.of));
        let more = (absent > 20).then(|| format!("{} more", absent - 20));
        return refuse(format!(
            "missing shard{} {}",
            if absent == 1 { "" } else { "s" },
            all_of(missing.take(20).chain(more)).text(Language::default())
        ));
    }
    total.whole().map_or_else(|| refuse("the shards do not add up to whole counts".to_owned()), Ok)
}

/// Format version 1. No key is one of a full count's, so that no program takes a part for the whole.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    shard: u32,
    of: u32,
    puzzle: String,
    split: String,
    /// The sum is empty where no line has one.
    sum_shares: Vec<(String, String)>,
    drawing_shares: Option<[String; 2]>,
    kind_share: String,
    /// The digest of the file with this left empty.
    checksum: String,
    /// A label for people, which older files lack. It is outside the checksum, so that older releases can merge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl Shard {
    /// What its puzzle is called, such as `star:9 --sum 38`, if its file says.
    pub(crate) fn puzzle_name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Is it a shard of this puzzle?
    pub(crate) fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.puzzle == puzzle.fingerprint()
    }

    /// The contents of its file: one line of JSON.
    pub(crate) fn to_json(&self) -> String {
        let mut file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            shard: self.index,
            of: self.of,
            puzzle: self.puzzle.clone(),
            split: self.split.clone(),
            sum_shares: self
                .shares
                .by_sum
                .iter()
                .map(|(sum, share)| (sum.map(|sum| sum.to_string()).unwrap_or_default(), share.to_string()))
                .collect(),
            drawing_shares: self.shares.drawn.as_ref().map(|shares| shares.each_ref().map(Share::to_string)),
            kind_share: self.shares.kinds.to_string(),
            checksum: String::new(),
            name: None,
        };
        (file.checksum, file.name) = (digest(&json(&file)), self.name.clone());
        json(&file)
    }

    /// Reads the contents of a shard's file.
    pub(crate) fn from_json(contents: impl AsRef<[u8]>) -> Result<Self, Failure> {
        // Windows PowerShell's `>` writes UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(contents.as_ref());
        let value: serde_json::Value = serde_json::from_str(&text).map_err(|error| {
            Failure::refused(if error.is_eof() {
                "this shard is empty or cut off; run it again"
            } else {
                "this is not one shard's JSON"
            })
        })?;
        if value["outcome"] == "undecided" {
            return Err(Failure::refused("this shard was stopped before its end; run it again"));
        } else if value["format"] != FORMAT {
            return Err(Failure::refused("this is not a shard; make one with `count --shard I/N --json`"));
        } else if value["version"] != VERSION {
            return Err(Failure::refused("this shard's format version is not 1; a newer release may read it"));
        }
        serde_json::from_value(value)
            .ok()
            .and_then(Self::from_file)
            .ok_or_else(|| Failure::refused("this shard is damaged; run it again"))
    }

    fn from_file(mut file: File) -> Option<Self> {
        let (checksum, name) = (std::mem::take(&mut file.checksum), file.name.take());
        if checksum != digest(&json(&file)) || !(1..=file.of).contains(&file.shard) {
            return None;
        }
        let by_sum = file
            .sum_shares
            .iter()
            .map(|(sum, share)| (!sum.is_empty()).then(|| sum.parse()).transpose().ok().zip(share.parse().ok()))
            .collect::<Option<_>>()?;
        let drawn = match file.drawing_shares {
            Some([turned, mirrored]) => Some([turned.parse().ok()?, mirrored.parse().ok()?]),
            None => None,
        };
        let shares = Shares { by_sum, drawn, kinds: file.kind_share.parse().ok()? };
        Some(Self { index: file.shard, of: file.of, puzzle: file.puzzle, name, split: file.split, shares })
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("strings, numbers and lists always serialize"))
}
