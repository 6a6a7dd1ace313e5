//! Splits a list into rows and cells.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::cleaning::Lines;
use super::pattern;
use super::separator::Separator;

/// The `csv` crate splits at one byte, so this stands in for each separator. No line has a control sign of its own.
const MARK: &str = "\u{1f}";
/// A word processor curls the quotes that keep a comma within its word.
static CURLY_QUOTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?m)(^|\x1f)[“„«「]([^"“”„«»「」\n]*\x1f[^"“”„«»「」\n]*)[”“»」](\x1f|$)"#));

pub(super) struct Row {
    /// Lines are counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Counts the cells that are not empty.
    pub fn width(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

/// Gives the table, with clean cells and with no empty row or column.
pub(super) fn rows(lines: &Lines, separator: &Separator) -> Vec<Row> {
    let mut rows = split(&lines.texts, separator);
    rows.iter_mut().flat_map(|row| &mut row.cells).for_each(|cell| *cell = lines.clean(cell));
    rows.retain(|row| row.width() > 0);
    // Anki's header counts the columns as they are.
    if !lines.own_columns.is_empty() {
        return rows;
    }
    // People line two columns up with as many tabs as it takes, but a spreadsheet gives every row the same cells.
    let is_lined_up = rows.iter().all(|row| row.width() <= 2)
        && rows.windows(2).any(|two| two[0].cells.len() != two[1].cells.len());
    let filled =
        |row: &Row| Vec::from_iter((0..row.cells.len()).filter(|&column| !row.cell(column).is_empty()));
    let used: BTreeSet<usize> = rows.iter().flat_map(filled).collect();
    for row in &mut rows {
        let cells = std::mem::take(&mut row.cells).into_iter().enumerate();
        let kept =
            cells.filter(|(column, cell)| if is_lined_up { !cell.is_empty() } else { used.contains(column) });
        row.cells = kept.map(|(_, cell)| cell).collect();
    }
    rows
}

/// Gives the number of cells that most rows have, leaving out the rows that did not split.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    rows.iter()
        .filter(|row| row.width() > 1)
        .map(|row| row.cells.len())
        .for_each(|width| *counts.entry(width).or_default() += 1);
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map_or(2, |(width, _)| width)
}

pub(super) fn split(lines: &[String], separator: &Separator) -> Vec<Row> {
    let (marked, replaced) = mark(lines, separator);
    let marked = CURLY_QUOTED
        .replace_all(&marked, |found: &Captures| format!("{}\"{}\"{}", &found[1], &found[2], &found[3]));
    let reader = csv::ReaderBuilder::new()
        .delimiter(MARK.as_bytes()[0])
        .quoting(are_quotes_closed(&marked))
        .has_headers(false)
        .flexible(true)
        .from_reader(marked.as_bytes());
    let mut replaced = replaced.into_iter();
    let read = |record: csv::StringRecord| {
        let start = record.position()?;
        let blank_lines = marked[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().enumerate().map(|(column, cell)| {
            if column > 0 {
                replaced.next();
            }
            // A separator within quotes was part of its cell.
            let mut parts = cell.split(MARK);
            let first = String::from(parts.next().unwrap_or_default());
            parts.fold(first, |cell, part| cell + replaced.next().unwrap_or_default() + part)
        });
        Some(Row { line: start.line() as usize + blank_lines, cells: cells.collect() })
    };
    reader.into_records().flatten().filter_map(read).collect()
}

/// Gives the text with a mark for each separator, and what each mark replaced.
fn mark<'a>(lines: &'a [String], separator: &Separator) -> (String, Vec<&'a str>) {
    let (mut marked, mut replaced) = (String::new(), Vec::new());
    for line in lines.iter().map(|line| line.trim_matches(' ')) {
        let mut from = 0;
        for place in separator.find_in(line) {
            marked.extend([&line[from..place.start], MARK]);
            from = place.end;
            replaced.push(&line[place]);
        }
        marked.extend([&line[from..], "\n"]);
    }
    (marked, replaced)
}

/// In a typed list, a quote that opens a word and never closes one would swallow all the lines after it.
fn are_quotes_closed(marked: &str) -> bool {
    let count = |unquote: fn(&str) -> &str| {
        marked.split(['\n', '\u{1f}']).filter(|part| (part.len() - unquote(part).len()) % 2 == 1).count()
    };
    count(|part| part.trim_start_matches('"')) <= count(|part| part.trim_end_matches('"'))
}
