//! A booklet's weeks and groups: the seed that each gives a sheet, and printing just some of them.

use std::collections::HashMap;

use super::{Booklet, SheetOrder};
use crate::failure::{Failure, failure};
use crate::language::{Voice, all_of};
use crate::puzzle::{Number, digest};

impl SheetOrder {
    fn group(&self) -> String {
        self.order.options.group.as_deref().unwrap_or_default().to_lowercase()
    }

    /// Its own seed, or the one that follows from the top's. This must stay as it is.
    pub(super) fn seed_under(&self, top: u64) -> u64 {
        match (self.seed, self.order.options.week) {
            (Some(own), _) => own,
            (None, None) => top.wrapping_add(self.number as u64),
            (None, Some(week)) => {
                let hash = digest(&format!("{top} {week} {} {}", self.turn, self.group()));
                u64::from_str_radix(&hash[..8], 16).unwrap_or(top)
            }
        }
    }
}

/// Tells each sheet its place in the file, and among those that share its week and its group.
pub(super) fn numbered(mut entries: Vec<SheetOrder>) -> Vec<SheetOrder> {
    let mut turns = HashMap::new();
    for (entry, number) in entries.iter_mut().zip(1..) {
        let turn = turns.entry((entry.order.options.week, entry.group())).or_insert(0);
        (entry.number, entry.turn) = (number, *turn);
        // A sheet with its own seed, such as a second printing, moves no other.
        *turn += usize::from(entry.seed.is_none());
    }
    entries
}

impl Booklet {
    /// With just the sheets of these weeks and groups. With none of either, that one does not choose.
    pub(crate) fn only(mut self, weeks: Option<&str>, groups: &[String]) -> Result<Self, Failure> {
        let voice = Voice::from(self.language);
        if let Some(text) = weeks {
            let weeks = Number::list_in(text, self.language).map_err(|error| error.in_field("week", voice))?;
            self.entries
                .retain(|entry| entry.order.options.week.is_some_and(|week| weeks.contains(&i64::from(week).into())));
            if self.entries.is_empty() {
                return Err(failure!(Invalid, "booklet-no-week", week = text).in_voice(voice));
            }
            self.choice.extend(["--week".to_owned(), text.to_owned()]);
        }
        let wanted: Vec<String> = groups.iter().map(|group| group.trim().to_lowercase()).collect();
        if let Some(nth) = wanted.iter().position(|group| self.entries.iter().all(|entry| entry.group() != *group)) {
            let mut known: Vec<String> =
                self.entries.iter().filter_map(|entry| entry.order.options.group.clone()).collect();
            known.sort();
            known.dedup();
            return Err(failure!(
                Invalid,
                "booklet-no-group",
                group = &groups[nth],
                count = known.len(),
                groups = all_of(known)
            )
            .in_voice(voice));
        } else if !wanted.is_empty() {
            self.entries.retain(|entry| wanted.contains(&entry.group()));
            self.choice.extend(["--group".to_owned(), groups.join(",")]);
        }
        Ok(self)
    }

    /// With just the sheet that has this index.
    pub(crate) fn only_sheet(mut self, index: usize) -> Self {
        self.entries.retain(|entry| entry.number == index + 1);
        self
    }

    /// Each sheet's place in the file, from 1.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.number)
    }
}
