//! A file's `positions`: just where each cell is drawn.

use std::collections::HashSet;

use toml::de::DeValue;

use super::file::TomlValue;
use crate::failure::{Failure, failure};
use crate::language::briefly;
use crate::puzzle::words::quoted;
use crate::puzzle::{Figure, Point};

const FARTHEST: f64 = 1e6;
/// Cells that are closer than one part in this are in the same place.
const FINENESS: f64 = 1e3;

pub(super) fn read(value: &TomlValue<'_>, figure: &Figure) -> Result<Vec<Point>, Failure> {
    let expected = |value: &TomlValue<'_>| failure!(Syntax, "expected-positions").about(value.span());
    let (mut found, mut taken) = (vec![None; figure.names.len()], HashSet::new());
    for (name, pair) in value.get_ref().as_table().ok_or_else(|| expected(value))? {
        let cell = figure.cell(name.get_ref()).map_err(|error| error.about(name.span()))?;
        let at = point(pair).ok_or_else(|| expected(pair))?;
        if found[cell].replace(at).is_some() {
            return Err(failure!(Invalid, "positions-twice", name = quoted(name.get_ref())).about(name.span()));
        } else if !taken.insert([at.x, at.y].map(|length| (length * FINENESS).round() as i64)) {
            return Err(failure!(Invalid, "picture-positions", count = found.len()).about(pair.span()));
        }
    }
    let missing: Vec<String> =
        (0..found.len()).filter(|&cell| found[cell].is_none()).map(|cell| quoted(&figure.names[cell])).collect();
    let lacks = || failure!(Invalid, "positions-lacks", names = briefly(missing.iter())).about(value.span());
    found.into_iter().collect::<Option<_>>().ok_or_else(lacks)
}

fn point(pair: &TomlValue<'_>) -> Option<Point> {
    let length = |value: &TomlValue<'_>| {
        let length: f64 = match value.get_ref() {
            DeValue::Integer(whole) => i32::from_str_radix(whole.as_str(), whole.radix()).ok()?.into(),
            DeValue::Float(decimal) => decimal.as_str().parse().ok()?,
            _ => return None,
        };
        (length.abs() <= FARTHEST).then_some(length)
    };
    let [across, down] = &pair.get_ref().as_array()?[..] else { return None };
    Some(Point::new(length(across)?, length(down)?))
}
