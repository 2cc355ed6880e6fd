//! What each check is worth, and what each small slip costs.

use std::collections::BTreeMap;

use toml::Value;

use crate::failure::Failure;
use crate::marking::programs::Check;
use crate::marking::programs::{CourseTerms, Slip};
use crate::puzzle::file_text;

const MAX_POINTS: f64 = 10_000.0;

/// Every key at a suggested value, each with a comment.
pub(crate) const SUGGESTED_RUBRIC: &str = include_str!("rubric.toml");

/// The points for each check, and the prices of small slips. The default is what `number-wheel rubric` prints.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rubric {
    points: Vec<f64>,
    prices: BTreeMap<Slip, f64>,
    pub(super) terms: CourseTerms,
}

impl Default for Rubric {
    fn default() -> Self {
        let empty =
            Self { points: vec![0.0; Check::ALL.len()], prices: BTreeMap::new(), terms: CourseTerms::default() };
        empty.changed_by(SUGGESTED_RUBRIC).expect("our own rubric is sound")
    }
}

impl Rubric {
    /// Reads TOML with `check = points` for those that differ from the default. Only the slips in `[slips]` have a price.
    pub(crate) fn read(contents: &[u8]) -> Result<Self, Failure> {
        Self { prices: BTreeMap::new(), ..Self::default() }.changed_by(&file_text(contents)?)
    }

    fn changed_by(mut self, text: &str) -> Result<Self, Failure> {
        let table: toml::Table = text.parse::<toml::Table>().map_err(Failure::refused)?;
        for (name, value) in table {
            self.set(&name, &value).map_err(Failure::refused)?;
        }
        if self.total() == 0.0 {
            return Err(Failure::refused("the checks are worth no points at all"));
        }
        Ok(self)
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        match name {
            "hold_build_errors" => {
                self.terms.holds_build_errors = value.as_bool().ok_or("`hold_build_errors` must be true or false")?;
            }
            "given_matching" => self.terms.give_matching(value.as_str().ok_or("`given_matching` must be text")?)?,
            "slips" => {
                for (name, price) in value.as_table().ok_or("`slips` must be a table: write [slips] above them")? {
                    self.prices.insert(slip(name)?, points(name, price)?);
                }
            }
            _ => self.points[check(name)? as usize] = points(name, value)?,
        }
        Ok(())
    }

    pub(super) fn points(&self, check: Check) -> f64 {
        self.points[check as usize]
    }

    pub(super) fn price(&self, slip: Slip) -> Option<f64> {
        self.prices.get(&slip).copied()
    }

    pub(super) fn total(&self) -> f64 {
        rounded(self.points.iter().sum())
    }
}

fn check(name: &str) -> Result<Check, String> {
    let names: Vec<&str> = Check::ALL.iter().map(|check| check.name()).collect();
    match names.iter().position(|known| *known == name) {
        Some(at) => Ok(Check::ALL[at]),
        None if Slip::ALL.map(Slip::name).contains(&name) => {
            Err(format!("`{name}` is a slip, so it goes below [slips]"))
        }
        None => Err(format!("there is no check `{name}`; they are {}", names.join(", "))),
    }
}

fn slip(name: &str) -> Result<Slip, String> {
    let names = Slip::ALL.map(Slip::name);
    match names.iter().position(|known| *known == name) {
        Some(at) => Ok(Slip::ALL[at]),
        None if check(name).is_ok() || ["hold_build_errors", "given_matching"].contains(&name) => {
            Err(format!("`{name}` is no slip, so it goes above [slips]"))
        }
        None => Err(format!("there is no slip `{name}`; they are {}", names.join(", "))),
    }
}

fn points(name: &str, value: &Value) -> Result<f64, String> {
    match value.as_float().or(value.as_integer().map(|whole| whole as f64)) {
        Some(points @ 0.0..=MAX_POINTS) => Ok(points),
        _ => Err(format!("`{name}` must be a number of points from 0 to 10,000")),
    }
}

/// Gradebooks keep two decimals.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
