//! Marking a student's C++ program. Hooks are put into its source, a [`Workshop`] builds and runs it, and each check is
//! judged here from what came out.

mod check;
mod functions;
mod hooks;
mod scan;
mod source;
mod trial;
mod whole;

use std::io;

use super::Report;
pub use check::{Check, Finding};
pub use source::Program;
pub use trial::{End, Ran, SUPPORT, Workshop};
use trial::{Tester, Told};

/// What was found in one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examined {
    /// One for each of [`Check::ALL`], in that order.
    pub findings: Vec<Finding>,
    /// The mark of what it printed as handed in, if it ran to its end.
    pub output: Option<Report>,
}

impl Examined {
    /// No check could be tried, for this reason.
    pub fn untried(why: &str) -> Self {
        Self { findings: Check::ALL.iter().map(|&check| Finding::untried(check, why)).collect(), output: None }
    }
}

/// Builds a program and tries every check. It fails only if the workshop does, and never for what the program does.
pub fn examine(program: &Program, workshop: &mut impl Workshop) -> io::Result<Examined> {
    let has_streams = program.includes("iostream") && program.includes("iomanip");
    let hooked = workshop.build(&program.files(true), has_streams)?;
    let is_hooked = hooked.end == End::Exited(0);
    if !is_hooked {
        // Only the student's own text gives errors that the student can act on. No limit is waited out twice.
        let plain =
            if hooked.end == End::Time { hooked } else { workshop.build(&program.files(false), has_streams)? };
        if plain.end != End::Exited(0) {
            let mut examined = Examined::untried("The other checks need a program that builds.");
            examined.findings[0] = Finding::of(Check::Compiles, Err(whole::unbuilt(program, &plain)));
            return Ok(examined);
        }
    }
    let mut examined =
        Examined::untried("Its functions are declared in a way that cannot be tried alone. Mark this by hand.");
    let mut tester = Tester::new(program, workshop);
    let mut found = |check: Check, told: Told| examined.findings[check as usize] = Finding::told(check, told);
    found(Check::Compiles, Some(Ok(())));
    if is_hooked {
        found(Check::Fill, functions::fill(&mut tester)?);
        found(Check::Constants, whole::constants(&tester));
        found(Check::Shuffle, functions::shuffle(&mut tester)?);
        found(Check::Matching, functions::matching(&mut tester)?);
        found(Check::Display, functions::display(&mut tester)?);
        if program.without_wheel().is_none() {
            found(Check::Main, whole::main(&mut tester)?);
        }
    }
    let (told, output) = whole::runs(&mut tester)?;
    found(Check::Runs, told);
    if let Some(name) = program.without_wheel() {
        let why = format!(
            "{name} has no parameter for the wheel, so main cannot be tried with a sound one. Mark this by hand."
        );
        examined.findings[Check::Main as usize] = Finding::untried(Check::Main, &why);
    }
    examined.output = output;
    Ok(examined)
}
