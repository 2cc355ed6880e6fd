//! Every table that some rows may be: with or without their rules, strokes, header and row numbers.

use super::entries::{Entry, Holds, Rows, joined};
use super::tokens::Source;

/// One choice of what is a cell, and what is only layout. `has_header` says that one stood above the rows.
pub(super) fn tables(source: &Source<'_>, rows: Rows, has_header: bool, is_framed: bool) -> Vec<Rows> {
    let mut tables = vec![rows];
    let mut or_else = |choice: &dyn Fn(&Rows) -> Vec<Rows>| {
        let others: Vec<Rows> = tables.iter().flat_map(choice).collect();
        tables.extend(others.into_iter().filter(|rows| !rows.is_empty()));
    };
    or_else(&without_rules);
    or_else(&without_strokes);
    or_else(&|rows| {
        let with_minus: Rows = rows.iter().map(|row| joined(source, row.clone(), true)).collect();
        if with_minus.concat().len() < rows.concat().len() { vec![with_minus] } else { Vec::new() }
    });
    let mut all = Vec::new();
    for rows in tables {
        let (first, body) = rows.split_first().map_or((&[][..], &[][..]), |(first, body)| (first, body));
        let is_empty = is_framed && first.iter().all(Entry::is_blank);
        match (first.split_first(), without_index(body)) {
            // An empty corner, with labels along both sides, is never a row and a column of cells.
            (Some((corner, labels)), Some(inner)) if corner.is_blank() && is_header(labels) => all.push(inner),
            (_, inner) => {
                if (is_header(first) || is_empty) && !body.is_empty() {
                    all.extend([body.to_vec()].into_iter().chain(inner));
                }
                all.extend(without_index(&rows).filter(|_| has_header));
                all.push(rows);
            }
        }
    }
    all
}

/// A row of dashes or underscores may be empty cells, or a rule: on top, under a header, or round every row.
fn without_rules(rows: &Rows) -> Vec<Rows> {
    let is_rule = |row: &Vec<Entry>| row.iter().all(|entry| entry.may_be_drawn);
    let rules: Vec<usize> = (0..rows.len()).filter(|&row| is_rule(&rows[row])).collect();
    let mut choices: Vec<&[usize]> = rules.chunks(1).take_while(|rule| rule[0] < 2).collect();
    choices.extend((!rules.is_empty()).then_some(&rules[..]));
    choices.dedup();
    let without = |gone: &[usize]| {
        (0..rows.len()).filter(|row| gone.binary_search(row).is_err()).map(|row| rows[row].clone()).collect()
    };
    choices.into_iter().map(without).collect()
}

/// Dashes are a drawing's strokes only if one stands between every two neighbours, and so often that none is a sign.
fn without_strokes(rows: &Rows) -> Vec<Rows> {
    let alternates = |row: &Vec<Entry>| {
        row.len() % 2 == 1
            && row.iter().zip([false, true].iter().cycle()).all(|(entry, &is_gap)| entry.is_minus() == is_gap)
    };
    let are_strokes = rows.iter().all(alternates) && rows.iter().filter(|row| row.len() > 1).count() > 1;
    if are_strokes { vec![without(rows, Entry::is_minus)] } else { Vec::new() }
}

/// The rows without some entries, and without any row that this leaves empty.
pub(super) fn without(rows: &Rows, is_dropped: impl Fn(&Entry) -> bool) -> Rows {
    let kept = |row: &Vec<Entry>| row.iter().filter(|entry| !is_dropped(entry)).cloned().collect::<Vec<_>>();
    rows.iter().map(kept).filter(|row| !row.is_empty()).collect()
}

/// Has it a header after its corner, and row numbers below that?
pub(super) fn is_labelled(rows: &Rows) -> bool {
    rows.split_first().is_some_and(|(first, body)| is_header(&first[1..]) && without_index(body).is_some())
}

fn is_header(labels: &[Entry]) -> bool {
    let letters = labels.iter().all(|label| matches!(label.holds, Holds::Letter(_)));
    let are_different = labels.windows(2).all(|pair| pair[0].holds != pair[1].holds);
    (letters && are_different && !labels.is_empty()) || counts(labels.iter())
}

/// Are these at least two numbers that count from 0 or 1, as pandas, R and spreadsheets label rows?
fn counts<'e>(labels: impl ExactSizeIterator<Item = &'e Entry> + Clone) -> bool {
    let counts_from =
        |first: i64| labels.clone().zip(first..).all(|(label, nth)| label.holds.value() == Some(nth.into()));
    labels.len() > 1 && (counts_from(0) || counts_from(1))
}

fn without_index(rows: &[Vec<Entry>]) -> Option<Rows> {
    let has_index = rows.iter().all(|row| row.len() > 1) && counts(rows.iter().map(|row| &row[0]));
    has_index.then(|| rows.iter().map(|row| row[1..].to_vec()).collect())
}
