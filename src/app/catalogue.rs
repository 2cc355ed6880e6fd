//! What there is to pick from: the built-in figures, and puzzle files to start from.

use std::collections::BTreeMap;

use crate::failure::Failure;
use crate::language::phrase;
use crate::puzzle::{FAMILIES, Family, Language, MAX_FILE_BYTES, Spec};
use crate::render::{Options, svg};
use crate::search::{Control, SolveError, solve};
use serde_json::{Value, json};

/// The figures that schools use, in the order in which they are offered. The others are folded away.
const COMMON: [&str; 10] =
    ["pyramid", "bond", "fields", "grid", "table", "arithmagon", "square", "triangle", "wheel", "star"];
/// Larger figures suit neither a sheet nor a phone, but a puzzle file can name them.
const MAX_CELLS: usize = 55;
const MAX_SIZES: usize = 9;
const POLYGONS: [[usize; 2]; 6] = [[4, 3], [4, 4], [5, 3], [5, 4], [6, 3], [6, 4]];
const GRIDS: [[usize; 2]; 7] = [[2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [5, 5], [6, 6]];

/// The message that names each, and its text.
const EXAMPLES: [(&str, &str); 5] = [
    ("app-fraction-cross", include_str!("../../examples/fraction-cross.toml")),
    ("app-totals", include_str!("../../examples/row-and-column-totals.toml")),
    ("app-durer", include_str!("../../examples/durer.toml")),
    ("app-rings", include_str!("../../examples/olympic-rings.toml")),
    ("app-cube", include_str!("../../examples/cube.toml")),
];

pub(crate) fn all() -> Result<Value, Failure> {
    let mut families = FAMILIES.to_vec();
    families.sort_by_key(|family| COMMON.iter().position(|name| *name == family.name).unwrap_or(COMMON.len()));
    let families = families.iter().map(family).collect::<Result<Vec<_>, _>>()?;
    let words: BTreeMap<_, _> = Language::all().map(|each| (each.code(), each.templates(&["app", "page"]))).collect();
    let figures = json!({ "families": families, "examples": EXAMPLES, "maxFileBytes": MAX_FILE_BYTES });
    Ok(json!({ "words": words, "figures": figures }))
}

fn family(family: &Family) -> Result<Value, Failure> {
    let options = Options { crop: true, ..Options::default() };
    let picture = svg(&family.example.parse()?, None, &options)?;
    let [title, description] =
        [phrase!("family-name", family = family.name), phrase!("family-description", family = family.name)].map(
            |phrase| {
                let worded = |language: Language| (language.code(), phrase.text(language));
                Language::all().map(worded).collect::<BTreeMap<_, _>>()
            },
        );
    Ok(json!({ "name": family.name, "title": title, "description": description, "example": family.example,
        "picture": picture, "isCommon": COMMON.contains(&family.name), "sizes": sizes(family)? }))
}

fn sizes(family: &Family) -> Result<Vec<Value>, SolveError> {
    let tried: Vec<Vec<usize>> = match family.name {
        "polygon" => POLYGONS.map(Vec::from).into(),
        "grid" | "table" => GRIDS.map(Vec::from).into(),
        _ => (2..=17).map(|size| vec![size]).collect(),
    };
    let members = tried.iter().filter_map(|size| Spec::of_family(family.name, size).and_then(Spec::build).ok());
    let mut sizes = Vec::new();
    for member in members.take_while(|member| member.cells().len() <= MAX_CELLS).take(MAX_SIZES) {
        let is_solvable = match solve(&member, None, &Control::default()) {
            Err(SolveError::NoSolution(_)) => false,
            found => found.map(|_| true)?,
        };
        sizes
            .push(json!({ "figure": member.builtin_name(), "cells": member.cells().len(), "isSolvable": is_solvable }));
    }
    Ok(sizes)
}
