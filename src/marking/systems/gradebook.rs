//! Canvas's gradebook and Moodle's grading worksheet, with the empty cells filled in and all else as it was.

use csv::ByteRecord;

use super::graded::{Decision, Sure};
use super::roll::{Claim, Person, claims};
use super::{Marked, feedback};
use crate::encoding::printable;
use crate::failure::Failure;

/// Past this many, the students who are not in a run are only counted.
const MAX_ABSENT_NAMED: usize = 10;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// An export that has been checked, and is ready for the scores.
#[derive(Clone, Debug)]
pub(crate) struct Gradebook {
    records: Vec<ByteRecord>,
    roll: Vec<Person>,
    columns: Headings,
    has_mark: bool,
    delimiter: u8,
    has_returns: bool,
}

#[derive(Clone, Debug)]
struct Headings {
    id: usize,
    names: Vec<usize>,
    grade: usize,
    maximum: Maximum,
    team: Option<usize>,
    status: Option<usize>,
    feedback: Option<usize>,
}

#[derive(Clone, Debug)]
enum Maximum {
    InColumn(usize),
    InRecord(usize),
}

/// A gradebook with a class's marks in it.
pub(super) struct Filled {
    pub(super) contents: Vec<u8>,
    /// A sentence for each mark that is not in it, and for whatever was kept.
    pub(super) notes: Vec<String>,
    /// The submissions, by their places in the class, for which it holds another mark than ours.
    pub(super) overruled: Vec<usize>,
}

fn refused<T>(why: impl ToString) -> Result<T, Failure> {
    Err(Failure::refused(why))
}

fn field(record: &ByteRecord, column: usize) -> String {
    printable(String::from_utf8_lossy(record.get(column).unwrap_or_default()).trim())
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

impl Headings {
    fn of(records: &[ByteRecord], wanted: Option<&str>) -> Result<Self, Failure> {
        let headings: Vec<String> =
            records.iter().take(1).flat_map(|first| (0..first.len()).map(|at| field(first, at))).collect();
        let find = |heading: &str| headings.iter().position(|other| other.eq_ignore_ascii_case(heading));
        let names = ["Full name", "Student", "LastName", "FirstName"].into_iter().filter_map(find).collect();
        let possible = records.iter().position(|record| field(record, 0) == "Points Possible");
        if let (Some(id), Some(maximum)) = (find("Identifier"), find("Maximum Grade")) {
            let heading = wanted.unwrap_or("Grade");
            let Some(grade) = find(heading) else { return refused(format!("it has no column `{heading}`")) };
            let [team, status, feedback] = ["Group", "Status", "Feedback comments"].map(find);
            Ok(Self { id, names, grade, maximum: Maximum::InColumn(maximum), team, status, feedback })
        } else if let (Some(id), Some(possible)) = (find("ID"), possible) {
            let grade = assignment_column(&headings, &records[possible], wanted)?;
            Ok(Self {
                id,
                names,
                grade,
                maximum: Maximum::InRecord(possible),
                team: None,
                status: None,
                feedback: None,
            })
        } else if find("Identifier").is_some() && find("Scale").is_some() {
            refused("this assignment is graded on a scale, and scales are not supported; set its grade's type to Point")
        } else {
            refused(
                "it is neither Canvas's gradebook, with a column `ID` and a row `Points Possible`, nor Moodle's grading worksheet, with `Identifier` and `Maximum Grade`; export it in English, as CSV in UTF-8",
            )
        }
    }

    fn person(&self, nth: usize, record: &ByteRecord) -> Option<Person> {
        let id = field(record, self.id).trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned();
        let names: Vec<String> = self.names.iter().map(|&column| field(record, column)).collect();
        let name = (!names.is_empty()).then(|| names.join(" "));
        let team = self.team.map(|column| field(record, column)).filter(|team| !team.is_empty());
        (!id.is_empty()).then_some(Person { record: nth, name, id, team })
    }
}

impl Gradebook {
    /// `column` is the heading of the grades, which Canvas needs if it has several assignments.
    pub(crate) fn read(contents: &[u8], column: Option<&str>) -> Result<Self, Failure> {
        let table = contents.strip_prefix(BYTE_ORDER_MARK).unwrap_or(contents);
        let delimiter = table.iter().copied().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let reader =
            csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(table);
        let records: Vec<ByteRecord> =
            reader.into_byte_records().collect::<Result<_, _>>().or_else(|error| refused(error.to_string()))?;
        let columns = Headings::of(&records, column)?;
        let roll = records.iter().enumerate().skip(1).filter_map(|(nth, record)| columns.person(nth, record)).collect();
        let has_mark = table.len() < contents.len();
        let has_returns = table.windows(2).any(|pair| pair == b"\r\n");
        let book = Self { records, roll, columns, has_mark, delimiter, has_returns };
        for person in &book.roll {
            let has_maximum = number(&book.maximum(person)).is_some_and(|maximum| maximum > 0.0);
            if !has_maximum || book.records[person.record].len() <= book.columns.grade {
                let row = person.record + 1;
                return refused(format!("row {row} has no grade to fill in, or no maximum above 0 to scale it to"));
            }
        }
        Ok(book)
    }

    /// As it is written, which shows whether decimals take a comma.
    fn maximum(&self, person: &Person) -> String {
        match self.columns.maximum {
            Maximum::InColumn(column) => field(&self.records[person.record], column),
            Maximum::InRecord(record) => field(&self.records[record], self.columns.grade),
        }
    }

    fn status(&self, person: &Person) -> Option<String> {
        self.columns.status.map(|column| field(&self.records[person.record], column))
    }

    /// Holds each submission that cannot be given to a row, and tells each whether Moodle calls it late.
    pub(super) fn settle(&self, class: &mut [Marked]) {
        let claims = claims(&self.roll, class);
        for (graded, claim) in class.iter_mut().zip(&claims) {
            match claim {
                Claim::Disputed(why) => graded.hold(why),
                Claim::People(people) => {
                    let is_late = |status: String| status.split([' ', '-']).any(|word| word == "late");
                    graded.student.late = self.status(&self.roll[people[0]]).map(is_late).or(graded.student.late);
                    if claims.iter().filter(|other| *other == claim).count() > 1 {
                        graded.hold("Another submission in this run belongs to the same row of the gradebook.");
                    }
                }
                Claim::Nobody => {}
            }
        }
    }

    /// `replaces` lets it replace numbers too, and our own earlier feedback.
    pub(super) fn fill(&self, class: &[Marked], replaces: bool) -> Filled {
        let claims = claims(&self.roll, class);
        let mut records = self.records.clone();
        let mut notes = Vec::new();
        let mut overruled = Vec::new();
        let mut absent = Vec::new();
        let mut held = Vec::new();
        for (at, person) in self.roll.iter().enumerate() {
            let is_own = |nth: &usize| matches!(&claims[*nth], Claim::People(people) if people.contains(&at));
            match (0..class.len()).filter(is_own).collect::<Vec<_>>()[..] {
                [] => absent.push(person.who()),
                [nth] => match class[nth].mark() {
                    Decision::Sure(sure) => {
                        let record = &mut records[person.record];
                        if !self.enter(record, person, (sure, &class[nth]), replaces, &mut notes) {
                            overruled.push(nth);
                        }
                    }
                    Decision::Held(_) => held.push(person.who()),
                },
                _ => notes.push(format!("{} handed in more than once, so that row is as it was.", person.who())),
            }
        }
        for (graded, claim) in class.iter().zip(&claims) {
            match claim {
                Claim::Nobody => notes.push(format!("{} is not in the gradebook.", graded.who())),
                Claim::Disputed(why) => notes.push(format!("{} is held, and went to no row. {why}", graded.who())),
                Claim::People(_) => {}
            }
        }
        if !held.is_empty() {
            notes.push(format!("Held, so left as they were: {}.", held.join("; ")));
        }
        match absent.len() {
            0 => {}
            1..=MAX_ABSENT_NAMED => {
                notes.push(format!("Not in this run, so left as they were: {}.", absent.join("; ")))
            }
            count => notes.push(format!("{count} students were not in this run, so their rows are as they were.")),
        }
        Filled { contents: self.written(&records), notes, overruled }
    }

    /// Enters a mark where it may, and says whether the record now has it.
    fn enter(
        &self,
        record: &mut ByteRecord,
        person: &Person,
        (sure, graded): (Sure, &Marked),
        replaces: bool,
        notes: &mut Vec<String>,
    ) -> bool {
        let maximum = self.maximum(person);
        let ours = sure.scaled_to(number(&maximum).unwrap_or_default());
        let theirs = field(record, self.columns.grade);
        let agrees = number(&theirs) == Some(ours);
        let may_write = theirs.is_empty() || (replaces && number(&theirs).is_some());
        if !may_write {
            let beside =
                if agrees { "which is our score too".to_owned() } else { format!("where our score is {ours}") };
            notes.push(format!("{} keeps {theirs}, {beside}.", person.who()));
            return agrees;
        }
        let mut fields: Vec<Vec<u8>> = record.iter().map(<[u8]>::to_vec).collect();
        if !agrees {
            fields[self.columns.grade] =
                ours.to_string().replace('.', if maximum.contains(',') { "," } else { "." }).into();
            notes.extend((!theirs.is_empty()).then(|| format!("{} had {theirs}, and now has {ours}.", person.who())));
        }
        if let Some(cell) = self.columns.feedback.and_then(|column| fields.get_mut(column)) {
            match str::from_utf8(cell).ok().and_then(feedback::ours_in) {
                _ if cell.trim_ascii().is_empty() => *cell = graded.comment().into(),
                Some(earlier) if replaces => drop(cell.splice(earlier, graded.comment().into_bytes())),
                _ => {
                    let comment: String = printable(&String::from_utf8_lossy(cell)).chars().take(60).collect();
                    notes.push(format!(
                        "{} gets {ours}, and keeps the comment “{comment}” in place of ours.",
                        person.who()
                    ));
                }
            }
        }
        *record = fields.into();
        true
    }

    fn written(&self, records: &[ByteRecord]) -> Vec<u8> {
        const IN_MEMORY: &str = "rows can be written to memory";
        let end = if self.has_returns { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let start = if self.has_mark { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
        let mut writer =
            csv::WriterBuilder::new().flexible(true).delimiter(self.delimiter).terminator(end).from_writer(start);
        records.iter().for_each(|record| writer.write_byte_record(record).expect(IN_MEMORY));
        writer.into_inner().expect(IN_MEMORY)
    }
}

/// Canvas calls an assignment's column `Name (id)`.
fn assignment_column(headings: &[String], possible: &ByteRecord, wanted: Option<&str>) -> Result<usize, Failure> {
    let assignments: Vec<usize> =
        (0..headings.len()).filter(|&at| field(possible, at).starts_with(char::is_numeric)).collect();
    let is_wanted = |&&at: &&usize| {
        let heading = headings[at].as_str();
        let (name, id) = heading.trim_end_matches(')').rsplit_once(" (").unwrap_or((heading, heading));
        wanted.is_none_or(|wanted| [heading, name, id].iter().any(|known| known.eq_ignore_ascii_case(wanted.trim())))
    };
    match assignments.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
        [&only] => Ok(only),
        _ => {
            let names: Vec<String> = assignments.iter().map(|&at| format!("`{}`", headings[at])).collect();
            refused(format!(
                "name one of its assignments with --column; it has {}",
                if names.is_empty() { "none".to_owned() } else { names.join(", ") }
            ))
        }
    }
}
