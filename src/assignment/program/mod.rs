//! Marking a student's C++ program. The compiler says which text counts (`live`), one program is picked from the files
//! (`choose`), hooks are put into it, a [`Workshop`] builds and runs it, and each check is judged here from what came out.

mod check;
mod choose;
mod functions;
mod gather;
mod hooks;
mod live;
mod reading;
mod reference;
mod scan;
mod slip;
mod source;
mod terms;
mod trial;
mod unbuilt;
mod whole;

use std::io;

use super::Report;
use check::Stop;
pub use check::{Check, Finding};
pub(crate) use gather::Given;
pub use gather::is_wanted;
pub(crate) use reference::reference;
pub(crate) use slip::{Slip, Slipped};
pub use source::Program;
pub(crate) use source::{Listing, Place};
pub(crate) use terms::Terms;
use trial::Tester;
pub use trial::{End, Ran, SUPPORT, Workshop};

/// What was found in one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Examined {
    /// One for each of [`Check::ALL`], in that order.
    pub findings: Vec<Finding>,
    /// The mark of what it printed as handed in, if it ran to its end.
    pub output: Option<Report>,
    /// Why a person must look, if one must.
    pub(crate) doubt: Option<Doubt>,
    /// Each kind at most once.
    pub(crate) slips: Vec<Slipped>,
    /// The files that were marked, or else those that could not be told apart.
    pub(crate) listings: Vec<Listing>,
    /// Sentences on how those were picked.
    pub(crate) remarks: Vec<String>,
    /// What it printed as handed in, and what it should have.
    pub(crate) printed: Option<[String; 2]>,
}

/// Why the findings are no mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It may build with the student's own compiler.
    Unbuilt,
    /// Something could not be tried, as this sentence says.
    Untried(String),
}

impl Examined {
    /// No check could be tried, for this reason.
    pub fn untried(why: &str) -> Self {
        Self {
            findings: Check::ALL.iter().map(|&check| Finding::untried(check, why)).collect(),
            output: None,
            doubt: Some(Doubt::Untried(why.to_owned())),
            slips: Vec::new(),
            listings: Vec::new(),
            remarks: Vec::new(),
            printed: None,
        }
    }
}

/// Builds a program and tries every check. It fails only if the workshop does, and never for what the program does.
pub fn examine(program: &Program, workshop: &mut impl Workshop) -> io::Result<Examined> {
    examine_on(&Terms::default(), program, workshop)
}

pub(crate) fn examine_on(terms: &Terms, handed_in: &Program, workshop: &mut dyn Workshop) -> io::Result<Examined> {
    let settled = live::settled(handed_in, workshop)?;
    let (program, examined) = match choose::one_program(&settled) {
        Ok(program) => {
            let examined = built_and_tried(terms, &program, workshop)?;
            (program, examined)
        }
        Err(why) => (settled, Examined::untried(&why)),
    };
    Ok(Examined { listings: program.listings(&examined), remarks: program.remarks, ..examined })
}

fn built_and_tried(terms: &Terms, program: &Program, workshop: &mut dyn Workshop) -> io::Result<Examined> {
    let has_streams = program.has_streams();
    let hooked = workshop.build(&program.hooked(), has_streams)?;
    if hooked.end == End::Exited(0) {
        return tried(Tester::new(program, terms, workshop), true);
    }
    // Only the student's own text gives errors that the student can act on. No limit is waited out twice.
    let plain = if hooked.end == End::Time { hooked } else { workshop.build(&program.plain(), has_streams)? };
    match plain.end {
        End::Exited(0) => tried(Tester::new(program, terms, workshop), false),
        End::Exited(_) => {
            let mut examined = Examined::untried("The other checks need a program that builds.");
            examined.findings[0] = Finding::failed(Check::Compiles, unbuilt::fault(program, &plain));
            examined.doubt = Some(Doubt::Unbuilt);
            Ok(examined)
        }
        _ => Ok(Examined::untried("The compiler was stopped, since it took too much time or memory.")),
    }
}

fn tried(mut tester: Tester<'_>, is_hooked: bool) -> io::Result<Examined> {
    let mut findings = Vec::new();
    for &check in Check::ALL {
        let result = match check {
            Check::Compiles => Ok(()),
            Check::Runs => whole::runs(&mut tester),
            _ if !is_hooked => {
                Err(Stop::Ours("Its functions are declared in a way that we cannot try alone.".to_owned()))
            }
            Check::Constants => whole::constants(&mut tester),
            Check::Fill => functions::fill(&mut tester),
            Check::Shuffle => functions::shuffle(&mut tester),
            Check::Matching => functions::matching(&mut tester),
            Check::Display => functions::display(&mut tester),
            Check::Main => whole::main(&mut tester),
        };
        findings.push(tester.finding(check, result)?);
    }
    whole::reconcile(&mut findings, tester.output.as_mut());
    let is_passed = |check: Check| findings[check as usize].is_sound();
    let mut slips = tester.slips;
    slips.extend(reading::slips(tester.program, tester.terms, is_passed));
    let untried = findings.iter().find(|finding| finding.passed.is_none());
    Ok(Examined {
        doubt: untried.map(|finding| Doubt::Untried(finding.note.clone())),
        findings,
        output: tester.output,
        slips,
        listings: Vec::new(),
        remarks: Vec::new(),
        printed: tester.printed,
    })
}
