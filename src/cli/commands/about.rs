//! `figures`, `rubric`, `completions` and `licences`: what the program says about itself.

use crate::marking::marks::SUGGESTED_RUBRIC;
use crate::puzzle::{FAMILIES, Family};
use crate::render::FONT_LICENCE;

use crate::cli::args::JsonFlag;
use crate::cli::ending::Ending;
use crate::cli::output::{self, STRONG};

pub(crate) fn figures(format: JsonFlag) -> Result<(), Ending> {
    if format.json {
        return Ok(FAMILIES.iter().try_for_each(output::json)?);
    }
    let mut text = format!("{STRONG}{:15}{:16}{:15}Shape{STRONG:#}\n", "Figure", "Sizes", "Example");
    for Family { form, sizes, example, description, .. } in FAMILIES {
        text += &format!("{form:15}{sizes:16}{example:15}{description}\n");
    }
    Ok(output::text(&(text + "\nSee one with `number-wheel draw star:6`, or write your own in a TOML file.\n"))?)
}

pub(crate) fn rubric() -> Result<(), Ending> {
    Ok(output::text(SUGGESTED_RUBRIC)?)
}

pub(crate) fn completions(shell: clap_complete::Shell, mut program: clap::Command) -> Result<(), Ending> {
    // The generator panics if its writer fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "number-wheel", &mut script);
    Ok(output::text(&String::from_utf8_lossy(&script))?)
}

pub(crate) fn licences() -> Result<(), Ending> {
    let own = include_str!("../../../LICENSE");
    let crates = include_str!("../../../licenses/program-crates.txt");
    let font = format!("The program and its worksheets hold the font DejaVu Sans:\n\n{FONT_LICENCE}");
    Ok(output::text(&format!("{own}\n{font}\n{crates}"))?)
}
