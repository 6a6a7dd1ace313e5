//! Reads a list of words as a table, and guesses which of its cells are the pairs. The player can correct each guess.

mod cleaning;
mod columns;
mod separator;
mod splitting;

use std::collections::HashSet;
use std::io::Read;

use games::tidy;
use serde::Serialize;
use ts_rs::TS;

use self::cleaning::Lines;
use self::separator::Separator;
use self::splitting::Row;
use crate::error::{AppError, Error, Result};
use crate::values::{MAX_PAIRS, is_too_long, one_line};

const MAX_KILOBYTES: usize = 1000;
/// This leaves room for the skipped lines of a list with the most pairs.
const MAX_LINES: usize = 10 * MAX_PAIRS;

/// Whatever the player has not chosen is guessed.
#[derive(Debug, Default, Clone)]
pub struct ListChoices {
    pub separator: Option<String>,
    /// Columns count from 0.
    pub columns: Option<[usize; 2]>,
    pub has_heading: Option<bool>,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WordList {
    /// This is the table as it was split, with its title and heading. Blank lines are left out.
    pub rows: Vec<Vec<String>>,
    /// This gives the line that each row starts on, counted from 1.
    pub lines: Vec<usize>,
    pub pairs: Vec<[String; 2]>,
    pub skipped: Vec<SkippedLine>,
    /// This and the next two fields are the choices that were used, whether they were given or guessed.
    pub separator: String,
    pub columns: [usize; 2],
    pub has_heading: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct SkippedLine {
    /// Lines are counted from 1.
    pub line: usize,
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SkipReason {
    Title,
    OneWord,
    ManyWords,
    TooLong,
    /// An earlier pair has one of its words.
    Repeated,
}

/// Gives the text of a list's file.
pub fn text_of_list(file: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    file.take(1000 * MAX_KILOBYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    check_length(bytes.len())?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled || text.contains('\0') { Err(AppError::ListNotText.into()) } else { Ok(text.into()) }
}

pub fn read_word_list(text: &str, choices: ListChoices) -> Result<WordList> {
    check_length(text.len())?;
    let mut lines = Lines::of(text);
    if lines.texts.iter().filter(|text| text.contains(char::is_alphanumeric)).count() > MAX_LINES {
        return Err(AppError::TooManyPairs { max: MAX_PAIRS }.into());
    }
    if choices.separator.as_deref().is_none_or(|chosen| chosen == "\t") {
        lines.join_couplets();
    }
    let separator = Separator::choose(&lines, choices.separator.as_deref());
    let rows = splitting::rows(&lines, &separator);
    let title = columns::title_rows(&rows, &lines);
    let table = &rows[title..];
    let columns = choices.columns.unwrap_or_else(|| columns::guess(table, &lines.own_columns));
    let has_heading = choices.has_heading.unwrap_or_else(|| columns::has_heading(table, columns, &lines));
    // A stray comma in a list of two columns may be part of either word, so that line is not guessed at.
    let is_strict =
        choices.columns.is_none() && !separator.makes_tables && splitting::usual_width(table) <= 2;

    let (mut pairs, mut skipped, mut words) = (Vec::new(), Vec::new(), HashSet::new());
    for (at, row) in rows.iter().enumerate() {
        let pair = columns.map(|column| row.cell(column));
        let keys = pair.map(tidy);
        let reason = if at < title + usize::from(has_heading) {
            SkipReason::Title
        } else if pair.contains(&"") {
            SkipReason::OneWord
        } else if is_strict && row.width() > 2 {
            SkipReason::ManyWords
        } else if pair.into_iter().any(is_too_long) {
            SkipReason::TooLong
        } else if keys.iter().any(|key| words.contains(key)) {
            SkipReason::Repeated
        } else {
            words.extend(keys);
            pairs.push(pair.map(String::from));
            continue;
        };
        let text = one_line(&lines.texts[row.line - 1]).chars().take(200).collect();
        skipped.push(SkippedLine { line: row.line, text, reason });
    }
    if pairs.len() > MAX_PAIRS {
        return Err(AppError::TooManyPairs { max: MAX_PAIRS }.into());
    }
    let (rows, lines) = rows.into_iter().map(|Row { cells, line }| (cells, line)).unzip();
    Ok(WordList { rows, lines, pairs, skipped, separator: separator.name, columns, has_heading })
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > 1000 * MAX_KILOBYTES {
        Err(AppError::ListTooLong { max: MAX_KILOBYTES }.into())
    } else {
        Ok(())
    }
}

fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the pattern is valid")
}
