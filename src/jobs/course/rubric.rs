//! What each check is worth.

use crate::assignment::Check;
use crate::jobs::Failure;
use crate::puzzle::file_text;

const MAX_POINTS: f64 = 10_000.0;

/// The points for each check. The default ones come to 100.
#[derive(Clone, Debug, PartialEq)]
pub struct Rubric(Vec<f64>);

impl Default for Rubric {
    fn default() -> Self {
        Self(vec![10.0, 5.0, 10.0, 20.0, 10.0, 15.0, 20.0, 10.0])
    }
}

impl Rubric {
    /// Reads TOML with `check = points` for those that differ from the default.
    pub fn read(contents: &[u8]) -> Result<Self, Failure> {
        let table: toml::Table =
            file_text(contents)?.parse().map_err(|error: toml::de::Error| Failure::Refused(error.to_string()))?;
        let mut rubric = Self::default();
        for (name, value) in table {
            let Some(&check) = Check::ALL.iter().find(|check| check.name() == name) else {
                let names: Vec<&str> = Check::ALL.iter().map(|check| check.name()).collect();
                return Err(Failure::Refused(format!("there is no check `{name}`; they are {}", names.join(", "))));
            };
            match value.as_float().or(value.as_integer().map(|whole| whole as f64)) {
                Some(points @ 0.0..=MAX_POINTS) => rubric.0[check as usize] = points,
                _ => return Err(Failure::Refused(format!("`{name}` must be a number of points from 0 to 10,000"))),
            }
        }
        if rubric.total() == 0.0 {
            return Err(Failure::Refused("the checks are worth no points at all".to_owned()));
        }
        Ok(rubric)
    }

    pub(super) fn points(&self, check: Check) -> f64 {
        self.0[check as usize]
    }

    pub(super) fn total(&self) -> f64 {
        rounded(self.0.iter().sum())
    }
}

/// Gradebooks keep two decimals.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
