//! One student's program, with a mark that is sure or held.

use std::collections::BTreeMap;
use std::io;

use super::Rubric;
use super::own::Own;
use super::rubric::rounded;
use crate::encoding::printable;
use crate::marking::outputs::Judgement;
use crate::marking::programs::{Check, CheckResult, Examined, Workshop};
use crate::marking::programs::{Slipped, examine};
use crate::marking::systems::{HandIn, Sender};

/// A student's row.
#[derive(Clone, Debug)]
pub(crate) struct Marked {
    /// The path of what was handed in.
    pub(crate) path: String,
    /// The student's name and id, or else the path.
    pub(crate) who: String,
    pub(crate) sender: Sender,
    /// Right only if every check passed and no slip cost anything, and unreadable if there is no source.
    pub(crate) verdict: Judgement,
    /// The points that it earned. If it is [held](Self::held), this is a first guess, or there is none.
    pub(crate) score: Option<f64>,
    /// The points of all the checks.
    pub(crate) out_of: f64,
    /// What the checks found.
    pub(crate) examined: Examined,
    pub(super) rubric: Rubric,
    /// The marker's own score or comment.
    pub(super) own: Option<Own>,
    held: Option<String>,
}

/// What may be done with a row. A gradebook, a student's feedback and the class's mean take only a [`Sure`] score.
pub(super) enum Decision<'a> {
    Sure(Sure),
    /// A person must decide, for this reason.
    Held(&'a str),
}

/// A score that we stand behind. Only [`Marked::mark`] makes one.
#[derive(Clone, Copy)]
pub(super) struct Sure {
    score: f64,
}

impl Sure {
    pub(super) fn points(self) -> f64 {
        self.score
    }
}

impl HandIn {
    /// Builds it, runs it and scores it. It fails only if the workshop does.
    pub(crate) fn grade(&self, rubric: &Rubric, workshop: &mut impl Workshop) -> io::Result<Marked> {
        let program = self.program();
        let examined = match &program {
            Ok(program) => examine(&rubric.terms, program, workshop)?,
            Err(why) => Examined::untried(&printable(why)),
        };
        let held = examined.doubt.as_ref().map(|doubt| printable(&doubt.why));
        let has_score = examined.doubt.as_ref().is_none_or(|doubt| doubt.has_guess);
        let worth = |finding: &CheckResult| match finding.passed {
            None if held.is_some() => rubric.points(finding.check),
            _ => rubric.earned(finding),
        };
        let points: f64 = examined.findings.iter().map(worth).sum();
        let costs: f64 = examined.slips.iter().filter_map(|slipped| rubric.price(slipped.slip)).sum();
        let has_passed = examined.findings.iter().all(|finding| finding.passed == Some(true));
        Ok(Marked {
            verdict: match program {
                Err(_) => Judgement::Unreadable,
                Ok(_) if has_passed && costs == 0.0 && held.is_none() => Judgement::Right,
                Ok(_) => Judgement::Wrong,
            },
            score: has_score.then(|| rounded((points - costs).max(0.0))),
            out_of: rubric.total(),
            path: self.path.clone(),
            who: self.who(),
            sender: self.sender.clone(),
            rubric: rubric.clone(),
            own: None,
            examined,
            held,
        })
    }
}

impl Rubric {
    /// A check that only priced slips made fail keeps its points.
    pub(super) fn earned(&self, finding: &CheckResult) -> f64 {
        let is_excused = !finding.due_to.is_empty() && finding.due_to.iter().all(|&slip| self.price(slip).is_some());
        if finding.passed == Some(true) || is_excused { self.points(finding.check) } else { 0.0 }
    }
}

impl Marked {
    /// Takes the marker's word for it. A score wins over ours, held or not.
    pub(super) fn overrule(&mut self, own: Own) {
        if let Some(score) = own.score {
            (self.score, self.held) = (Some(score), None);
            self.verdict = if score == self.out_of { Judgement::Right } else { Judgement::Wrong };
        }
        self.own = Some(own);
    }

    /// Is its score the marker's own?
    pub(super) fn is_by_hand(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.score.is_some())
    }

    /// Why a person must mark it, if one must. Its score then belongs in no gradebook.
    pub(crate) fn held(&self) -> Option<&str> {
        self.held.as_deref()
    }

    pub(super) fn hold(&mut self, why: &str) {
        self.held = Some(self.held.take().map_or(why.to_owned(), |earlier| format!("{earlier} {why}")));
    }

    pub(super) fn mark(&self) -> Decision<'_> {
        match &self.held {
            Some(why) => Decision::Held(why),
            None => Decision::Sure(Sure { score: self.score.unwrap_or_default() }),
        }
    }

    /// The slips that no check's note tells of.
    pub(super) fn further_slips(&self) -> impl Iterator<Item = &Slipped> {
        let is_told =
            |slipped: &Slipped| self.examined.findings.iter().any(|finding| finding.note.contains(&slipped.note));
        self.examined.slips.iter().filter(move |slipped| !is_told(slipped))
    }

    /// What went wrong, with each reason once.
    pub(crate) fn notes(&self) -> Vec<String> {
        let findings = self.examined.findings.iter().filter(|finding| finding.passed != Some(true) && !finding.is_echo);
        let mut notes: Vec<String> = findings.map(|finding| finding.note.clone()).collect();
        notes.dedup();
        notes.extend(self.further_slips().map(|slipped| slipped.note.clone()));
        notes.extend(self.examined.remarks.iter().map(|remark| printable(remark)));
        notes
    }

    /// A few words for each fault and slip, which are the same for every student who makes it.
    pub(super) fn kinds(&self) -> Vec<String> {
        let is_own = |finding: &&CheckResult| finding.due_to.is_empty() && !finding.is_echo;
        let kind = |finding: &CheckResult| match finding.check {
            Check::Compiles => finding.slip.map(str::to_owned),
            check => Some(format!("{}: {}", check.name(), finding.slip?)),
        };
        let faults = self.examined.findings.iter().filter(is_own).filter_map(kind);
        faults.chain(self.examined.slips.iter().map(|slipped| slipped.slip.name().to_owned())).collect()
    }

    /// The checks that it failed for a fault of their own, and its slips, each as the end of a sentence about many.
    pub(super) fn shortcomings(&self) -> Vec<String> {
        let has_failed = |own: &&CheckResult| own.passed == Some(false) && own.due_to.is_empty() && !own.is_echo;
        let failed = self.examined.findings.iter().filter(has_failed);
        let checks = failed.map(|finding| format!("fail the check `{}`", finding.check.name()));
        checks.chain(self.examined.slips.iter().map(|own| format!("make the slip `{}`", own.slip.name()))).collect()
    }

    /// A class's slips, each with how many made it, the commonest first.
    pub(crate) fn slips(class: &[Self]) -> Vec<(String, usize)> {
        let mut counts = BTreeMap::new();
        for kind in class.iter().flat_map(Self::kinds) {
            *counts.entry(kind).or_insert(0) += 1;
        }
        let mut slips: Vec<_> = counts.into_iter().collect();
        slips.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        slips
    }
}
