//! Marking a student's C++ program. The compiler says which text counts (`live`), and one program is picked from the
//! files (`choose`). A [`Workshop`] builds it plainly (`build`) and then with hooks, and each check is judged here from
//! what came out. `tampering` and `plain` see that the hooks made no difference.

mod build;
mod check;
mod choose;
mod copies;
mod extra;
mod functions;
mod gather;
mod hooks;
mod live;
mod mend;
mod plain;
mod reading;
mod reference;
mod sanitizer;
mod scan;
mod slip;
mod source;
mod spots;
mod tampering;
mod terms;
mod trial;
mod unbuilt;
mod whole;
mod workshop;

use std::io;

use super::outputs::Report;
use build::BuildResult;
use check::Stop;
pub(crate) use check::{Check, CheckResult};
pub(crate) use gather::HandedFile;
pub(crate) use gather::is_wanted;
pub(crate) use reference::reference;
pub(crate) use slip::{Slip, Slipped};
pub(crate) use source::Program;
pub(crate) use source::{SourceLine, SourceListing};
pub(crate) use terms::CourseTerms;
use trial::Tester;
pub(crate) use workshop::{Build, End, Ran, SUPPORT, Workshop};

/// What was found in one program.
#[derive(Clone, Debug)]
pub(crate) struct Examined {
    /// One for each of [`Check::ALL`], in that order.
    pub(crate) findings: Vec<CheckResult>,
    /// The mark of what it printed as handed in, if it ran to its end.
    pub(crate) output: Option<Report>,
    /// Why a person must look, if one must.
    pub(crate) doubt: Option<Doubt>,
    /// Each kind at most once.
    pub(crate) slips: Vec<Slipped>,
    /// The files that were marked, or else those that could not be told apart.
    pub(crate) listings: Vec<SourceListing>,
    /// Sentences on how those were picked.
    pub(crate) remarks: Vec<String>,
    /// What it printed as handed in, and what it should have.
    pub(crate) printed: Option<[String; 2]>,
}

/// Why the findings are no mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// Sentences for the marker.
    pub(crate) why: String,
    /// The findings support a first guess, in which any check that was not tried counts as passed.
    pub(crate) has_guess: bool,
}

impl Examined {
    /// No check could be tried, for this reason.
    pub(crate) fn untried(why: &str) -> Self {
        Self {
            findings: Check::ALL.iter().map(|&check| CheckResult::untried(check, why)).collect(),
            output: None,
            doubt: Some(Doubt { why: why.to_owned(), has_guess: false }),
            slips: Vec::new(),
            listings: Vec::new(),
            remarks: Vec::new(),
            printed: None,
        }
    }
}

/// Builds a program and tries every check. It fails only if the workshop does, and never for what the program does.
pub(crate) fn examine(terms: &CourseTerms, handed_in: &Program, workshop: &mut dyn Workshop) -> io::Result<Examined> {
    let settled = live::settled(handed_in, workshop)?;
    let (program, examined) = match choose::one_program(&settled) {
        Ok(program) => {
            let examined = built_and_tried(terms, &program, workshop)?;
            let examined = with_wrong_constant_told_once(examined, terms, &program, workshop)?;
            (program, examined)
        }
        Err(why) => (settled, Examined::untried(&why)),
    };
    let listings = program.listings(&examined);
    Ok(Examined { listings, remarks: [program.remarks, examined.remarks].concat(), ..examined })
}

fn built_and_tried(terms: &CourseTerms, program: &Program, workshop: &mut dyn Workshop) -> io::Result<Examined> {
    let built = build::plainly(program, workshop)?;
    let standard = match built {
        BuildResult::Yes(standard) => standard,
        BuildResult::No(_) => None,
        BuildResult::Stopped => {
            return Ok(Examined::untried("The compiler was stopped, since it took too much time or memory."));
        }
    };
    if let Some(why) = tampering::found(program, standard, workshop)? {
        return Ok(Examined::untried(&why));
    } else if let BuildResult::No(ran) = built {
        return not_built(terms, program, &ran, workshop);
    }
    let hooked = workshop.build(&program.with_hooks(&program.hooked(), standard))?.end;
    let is_hooked = hooked == End::Exited(0);
    // With no hooks in its text, it can still be run on our clock. No limit is waited out twice.
    let can_run = is_hooked
        || (hooked != End::Time
            && workshop.build(&program.with_hooks(&program.unhooked(), standard))?.end == End::Exited(0));
    if !can_run {
        return Ok(Examined::untried("It builds, but not with the marker's clock and rand(), so we cannot try it."));
    }
    let mut examined = tried(Tester::new(program, terms, workshop), is_hooked)?;
    examined.remarks.extend(standard.map(|year| format!("It does not build as C++17, so it was marked as C++{year}.")));
    Ok(examined)
}

fn not_built(terms: &CourseTerms, program: &Program, ran: &Ran, workshop: &mut dyn Workshop) -> io::Result<Examined> {
    const MAY_ELSEWHERE: &str = "It does not build here, though it may with the student's compiler.";
    let fault = unbuilt::fault(program, ran);
    if let Some(header) = unbuilt::header_to_add(program, ran).filter(|_| terms.holds_build_errors) {
        let mut mended = built_and_tried(terms, &program.with_header(header), workshop)?;
        if mended.doubt.as_ref().is_none_or(|doubt| doubt.has_guess) {
            let why = format!("{MAY_ELSEWHERE} The first guess is its score once the #include that it lacks is added.");
            mended.doubt = Some(Doubt { why, has_guess: true });
            mended.remarks.insert(0, fault.note.replace('\n', " "));
            return Ok(mended);
        }
    }
    let mut examined = Examined::untried("The other checks need a program that builds.");
    examined.findings[Check::Compiles as usize] = CheckResult::failed(Check::Compiles, fault);
    examined.doubt = terms.holds_build_errors.then(|| Doubt { why: MAY_ELSEWHERE.to_owned(), has_guess: false });
    Ok(examined)
}

/// A wrong constant fails each function that uses it. Those are tried again with the right value, so it costs only once.
fn with_wrong_constant_told_once(
    examined: Examined,
    terms: &CourseTerms,
    program: &Program,
    workshop: &mut dyn Workshop,
) -> io::Result<Examined> {
    let [constants, runs] = [Check::Constants, Check::Runs].map(|check| check as usize);
    let sound =
        |examined: &Examined| examined.findings[constants + 1..runs].iter().filter(|own| own.is_sound()).count();
    if examined.findings[constants].slip != Some(whole::WRONG_CONSTANT) || examined.findings[runs].is_sound() {
        return Ok(examined);
    }
    let mut mended = built_and_tried(terms, &program.with_right_constants(), workshop)?;
    if mended.doubt.is_some() || sound(&mended) < sound(&examined) {
        return Ok(examined);
    }
    for check in [constants, runs] {
        mended.findings[check] = examined.findings[check].clone();
    }
    mended.findings[runs].echo();
    Ok(Examined { output: examined.output, printed: examined.printed, doubt: examined.doubt, ..mended })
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
        if let Some(why) = &tester.suspicion {
            return Ok(Examined { printed: tester.printed, ..Examined::untried(why) });
        }
    }
    whole::reconcile(&mut findings, tester.output.as_mut());
    let is_passed = |check: Check| findings[check as usize].is_sound();
    let mut slips = tester.slips;
    slips.extend(reading::slips(tester.program, tester.terms, is_passed));
    let doubt = findings.iter().find(|finding| finding.passed.is_none()).map(|untried| {
        let has_guess = is_passed(Check::Runs);
        let whole = if has_guess { " As handed in, the whole run is right." } else { "" };
        Doubt { why: format!("{}{whole}", untried.note), has_guess }
    });
    Ok(Examined {
        doubt,
        findings,
        output: tester.output,
        slips,
        listings: Vec::new(),
        remarks: Vec::new(),
        printed: tester.printed,
    })
}
