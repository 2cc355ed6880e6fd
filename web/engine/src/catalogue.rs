//! What there is to pick from: the built-in figures, and puzzle files to start from.

use number_wheel::puzzle::{FAMILIES, Family, MAX_FILE_BYTES, Puzzle};
use number_wheel::render::{Options, svg};
use serde_json::{Value, json};

use crate::failure::Failure;

/// Larger figures suit neither a sheet nor a phone, but a puzzle file can name them.
const MAX_CELLS: usize = 49;
const MAX_SIZES: usize = 7;

const EXAMPLES: [(&str, &str); 5] = [
    ("Fraction cross", include_str!("../../../examples/fraction-cross.toml")),
    ("Row and column totals", include_str!("../../../examples/row-and-column-totals.toml")),
    ("Dürer's square", include_str!("../../../examples/durer.toml")),
    ("Olympic rings", include_str!("../../../examples/olympic-rings.toml")),
    ("Cube", include_str!("../../../examples/cube.toml")),
];

pub fn all() -> Result<Value, Failure> {
    let families = FAMILIES.iter().map(family).collect::<Result<Vec<_>, _>>()?;
    Ok(json!({ "families": families, "examples": EXAMPLES, "maxFileBytes": MAX_FILE_BYTES }))
}

fn family(family: &Family) -> Result<Value, Failure> {
    let mut options = Options::default();
    options.instructions = Some(String::new());
    let picture = svg(&family.example.parse()?, None, &options)?;
    let names: Vec<String> = if family.form.contains("xK") {
        (4..=6).flat_map(|sides| [3, 4].map(|cells| format!("{}:{sides}x{cells}", family.name))).collect()
    } else {
        (2..=17).map(|size| format!("{}:{size}", family.name)).collect()
    };
    let with_cells = |name: String| Some((name.parse::<Puzzle>().ok()?.cells().len(), name));
    let sizes: Vec<_> =
        names.into_iter().filter_map(with_cells).take_while(|(cells, _)| *cells <= MAX_CELLS).take(MAX_SIZES).collect();
    Ok(json!({ "name": family.name, "description": family.description, "example": family.example,
        "picture": picture, "sizes": sizes }))
}
