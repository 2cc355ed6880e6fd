//! What there is to pick from: the built-in figures, and puzzle files to start from.

use number_wheel::jobs::Failure;
use number_wheel::language::phrase;
use number_wheel::puzzle::{FAMILIES, Family, MAX_FILE_BYTES, Spec};
use number_wheel::render::{Options, svg};
use serde_json::{Value, json};

/// Larger figures suit neither a sheet nor a phone, but a puzzle file can name them.
const MAX_CELLS: usize = 49;
const MAX_SIZES: usize = 7;

/// The message that names each, and its text.
const EXAMPLES: [(&str, &str); 5] = [
    ("app-fraction-cross", include_str!("../../../examples/fraction-cross.toml")),
    ("app-totals", include_str!("../../../examples/row-and-column-totals.toml")),
    ("app-durer", include_str!("../../../examples/durer.toml")),
    ("app-rings", include_str!("../../../examples/olympic-rings.toml")),
    ("app-cube", include_str!("../../../examples/cube.toml")),
];

pub fn all() -> Result<Value, Failure> {
    let families = FAMILIES.iter().map(family).collect::<Result<Vec<_>, _>>()?;
    Ok(json!({ "families": families, "examples": EXAMPLES, "maxFileBytes": MAX_FILE_BYTES }))
}

fn family(family: &Family) -> Result<Value, Failure> {
    let mut options = Options::default();
    options.instructions = Some(String::new());
    let picture = svg(&family.example.parse()?, None, &options)?;
    // A family takes one size or two, and refuses the other kind.
    let singles = (2..=17).map(|size| vec![size]);
    let pairs = (4..=6).flat_map(|first| [vec![first, 3], vec![first, 4]]);
    let mut sizes = Vec::new();
    for size in singles.chain(pairs) {
        let Ok(member) = Spec::of_family(family.name, &size).and_then(Spec::build) else { continue };
        if member.cells().len() > MAX_CELLS || sizes.len() == MAX_SIZES {
            break;
        }
        sizes.push((member.cells().len(), member.builtin_name()));
    }
    let [title, description] =
        ["family-name", "family-description"].map(|id| phrase!(id, family = family.name).to_string());
    Ok(json!({ "name": family.name, "title": title, "description": description, "example": family.example,
        "picture": picture, "sizes": sizes }))
}
