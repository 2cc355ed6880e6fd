//! Canvas's gradebook and Moodle's grading worksheet, with the scores filled in and all else as it was.

use csv::ByteRecord;

use super::Graded;
use super::rubric::rounded;
use crate::assignment::Judgement;
use crate::encoding::printable;
use crate::jobs::Failure;

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// An export that has been checked, and is ready for the scores.
#[derive(Clone, Debug)]
pub struct Gradebook {
    records: Vec<ByteRecord>,
    rows: Vec<Row>,
    grade_column: usize,
    feedback_column: Option<usize>,
    has_mark: bool,
    delimiter: u8,
    has_returns: bool,
}

/// A student's record.
#[derive(Clone, Debug)]
struct Row {
    record: usize,
    name: String,
    id: String,
    /// As it is written, which shows whether decimals take a comma.
    maximum: String,
}

fn refused<T>(why: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Refused(why.into()))
}

fn field(record: &ByteRecord, column: usize) -> String {
    printable(String::from_utf8_lossy(record.get(column).unwrap_or_default()).trim())
}

fn points(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0)
}

impl Gradebook {
    /// `column` is the heading of the grades, which Canvas needs if it has several assignments.
    pub fn read(contents: &[u8], column: Option<&str>) -> Result<Self, Failure> {
        let table = contents.strip_prefix(BYTE_ORDER_MARK).unwrap_or(contents);
        let delimiter = table.iter().copied().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let reader =
            csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(table);
        let records: Vec<ByteRecord> =
            reader.into_byte_records().collect::<Result<_, _>>().or_else(|error| refused(error.to_string()))?;
        let headings: Vec<String> =
            records.iter().take(1).flat_map(|first| (0..first.len()).map(|at| field(first, at))).collect();
        let find = |heading: &str| headings.iter().position(|other| other.eq_ignore_ascii_case(heading));
        let mut rows = Vec::new();
        let grade_column = if let (Some(id), Some(maximum)) = (find("Identifier"), find("Maximum Grade")) {
            for (nth, record) in records.iter().enumerate().skip(1) {
                let name = field(record, find("Full name").unwrap_or(id));
                let id = field(record, id).chars().filter(char::is_ascii_digit).collect();
                rows.push(Row { record: nth, name, id, maximum: field(record, maximum) });
            }
            let heading = column.unwrap_or("Grade");
            find(heading).map_or_else(|| refused(format!("it has no column `{heading}`")), Ok)?
        } else if let (Some(id), Some(possible)) =
            (find("ID"), records.iter().find(|record| field(record, 0) == "Points Possible"))
        {
            let grades = assignment_column(&headings, possible, column)?;
            for (nth, record) in records.iter().enumerate().skip(1) {
                rows.push(Row {
                    record: nth,
                    name: field(record, 0),
                    id: field(record, id),
                    maximum: field(possible, grades),
                });
            }
            grades
        } else {
            return refused(
                "it is neither Canvas's gradebook, with a column `ID` and a row `Points Possible`, nor Moodle's grading worksheet, with `Identifier` and `Maximum Grade`; export it in English, as CSV in UTF-8",
            );
        };
        rows.retain(|row| !row.id.is_empty());
        if let Some(row) =
            rows.iter().find(|row| points(&row.maximum).is_none() || records[row.record].len() <= grade_column)
        {
            return refused(format!(
                "row {} has no grade to fill in, or no maximum above 0 to scale it to",
                row.record + 1
            ));
        }
        let (has_mark, has_returns) = (table.len() < contents.len(), table.windows(2).any(|pair| pair == b"\r\n"));
        Ok(Self {
            feedback_column: find("Feedback comments"),
            records,
            rows,
            grade_column,
            has_mark,
            delimiter,
            has_returns,
        })
    }

    /// The file to upload, and a sentence for each student who has no score in it. Nobody is given a 0 for being absent.
    pub fn filled(&self, class: &[Graded]) -> (Vec<u8>, Vec<String>) {
        let (mut records, mut left_out) = (self.records.clone(), Vec::new());
        let is_of = |graded: &Graded, row: &Row| graded.student.id.as_ref() == Some(&row.id);
        for row in &self.rows {
            let why = match class.iter().filter(|graded| is_of(graded, row)).collect::<Vec<_>>()[..] {
                [] => "handed in nothing",
                [graded] if graded.verdict == Judgement::Unreadable => "handed in no source",
                [graded] => {
                    records[row.record] = self.scored(row, graded);
                    continue;
                }
                _ => "handed in more than once",
            };
            left_out.push(format!("{} ({}) {why}, so that row is as it was.", row.name, row.id));
        }
        for graded in class.iter().filter(|graded| !self.rows.iter().any(|row| is_of(graded, row))) {
            left_out.push(format!(
                "{} is not in the gradebook, and scored {} out of {}.",
                graded.who(),
                graded.score,
                graded.out_of
            ));
        }
        const IN_MEMORY: &str = "rows can be written to memory";
        let end = if self.has_returns { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let start = if self.has_mark { BYTE_ORDER_MARK.to_vec() } else { Vec::new() };
        let mut writer =
            csv::WriterBuilder::new().flexible(true).delimiter(self.delimiter).terminator(end).from_writer(start);
        records.iter().for_each(|record| writer.write_byte_record(record).expect(IN_MEMORY));
        (writer.into_inner().expect(IN_MEMORY), left_out)
    }

    fn scored(&self, row: &Row, graded: &Graded) -> ByteRecord {
        let mut fields: Vec<Vec<u8>> = self.records[row.record].iter().map(<[u8]>::to_vec).collect();
        let grade = rounded(graded.score / graded.out_of * points(&row.maximum).unwrap_or_default()).to_string();
        fields[self.grade_column] = grade.replace('.', if row.maximum.contains(',') { "," } else { "." }).into();
        if let Some(comments) = self.feedback_column.and_then(|column| fields.get_mut(column)) {
            // Moodle shows this as HTML. What a marker wrote there stays.
            let gap = if comments.is_empty() { "" } else { "<br><br>" };
            let text = quick_xml::escape::partial_escape(graded.feedback().trim_end()).replace('\n', "<br>");
            comments.extend(format!("{gap}{text}").bytes());
        }
        fields.into()
    }
}

/// Canvas calls an assignment's column `Name (id)`.
fn assignment_column(headings: &[String], possible: &ByteRecord, wanted: Option<&str>) -> Result<usize, Failure> {
    let assignments: Vec<usize> =
        (0..headings.len()).filter(|&at| field(possible, at).starts_with(char::is_numeric)).collect();
    let is_wanted = |&&at: &&usize| {
        let name = headings[at].rsplit_once(" (").map_or(headings[at].as_str(), |(name, _)| name);
        wanted.is_none_or(|wanted| name.eq_ignore_ascii_case(wanted) || headings[at].eq_ignore_ascii_case(wanted))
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
