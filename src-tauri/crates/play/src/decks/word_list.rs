//! A list of pairs, as people type one or copy it from a spreadsheet.

use std::collections::HashSet;

use games::tidy;
use serde::Serialize;
use ts_rs::TS;

use super::{MAX_PAIRS, is_too_long, one_line};
use crate::{HostError, Result};

const MAX_KILOBYTES: usize = 1000;
/// Where two kinds split equally many lines, the earlier is meant: a comma can be part of a word.
const SEPARATORS: [&[&str]; 5] = [
    &["\t"],
    &["=", "＝"],
    &[" - ", " – ", " — ", " − ", " ‐ ", " -- "],
    &[";", "；", "؛"],
    &[",", "，", "、", "،"],
];
const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('\'', "'"), ('“', "”"), ('„', "”“"), ('‘', "’"), ('«', "»"), ('「', "」")];
/// A first line of two of these heads the columns.
const HEADINGS: &str = "word words translation term definition meaning front back question answer left right source target \
    english french german spanish italian portuguese polish russian japanese chinese korean hindi arabic dutch latin \
    mot traduction anglais français allemand espagnol wort übersetzung deutsch englisch palabra traducción español inglés \
    italiano português słowo słówko tłumaczenie polski angielski слово перевод русский английский 単語 意味 日本語 英語";

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct WordList {
    pub pairs: Vec<[String; 2]>,
    /// Blank lines are not among them.
    pub skipped: Vec<SkippedLine>,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct SkippedLine {
    /// Counted from 1.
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

struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: Vec<String>,
}

pub fn read_word_list(text: &str) -> Result<WordList> {
    if text.len() > MAX_KILOBYTES * 1000 {
        return Err(HostError::ListTooLong { max: MAX_KILOBYTES }.into());
    }
    let plain_space =
        |sign: char| if sign.is_whitespace() && !"\t\n\r\u{2028}".contains(sign) { ' ' } else { sign };
    let text: String =
        text.replace("\r\n", "\n").chars().filter(|&sign| sign != '\u{feff}').map(plain_space).collect();
    let text = text.replace(['\r', '\u{2028}'], "\n");
    let readings = SEPARATORS.into_iter().rev().map(|separators| rows(&text, separators));
    let rows = readings
        .max_by_key(|rows| rows.iter().filter(|row| row.cells.len() == 2).count())
        .unwrap_or_default();

    let (mut list, mut words) = (WordList::default(), HashSet::new());
    for (at, Row { line, text, cells }) in rows.into_iter().enumerate() {
        let keys: Vec<String> = cells.iter().map(|cell| tidy(cell)).collect();
        let is_heading =
            |key: &String| HEADINGS.split_whitespace().any(|heading| heading == key.trim_end_matches(':'));
        let is_first = list.pairs.is_empty();
        let reason = match keys.len() {
            1 if at == 0 => SkipReason::Title,
            2 if is_first && keys.iter().all(is_heading) && !is_opposites(&keys) => SkipReason::Title,
            1 => SkipReason::OneWord,
            3.. => SkipReason::ManyWords,
            _ if cells.iter().any(|cell| is_too_long(cell)) => SkipReason::TooLong,
            _ if keys.iter().any(|key| words.contains(key)) => SkipReason::Repeated,
            _ => {
                words.extend(keys);
                list.pairs.extend(<[String; 2]>::try_from(cells));
                continue;
            }
        };
        list.skipped.push(SkippedLine { line, text: one_line(text).chars().take(200).collect(), reason });
    }
    if list.pairs.len() > MAX_PAIRS {
        Err(HostError::TooManyPairs { max: MAX_PAIRS }.into())
    } else {
        Ok(list)
    }
}

/// A list of opposites can well begin so.
fn is_opposites(keys: &[String]) -> bool {
    keys == ["left", "right"]
}

/// Those that have a cell, without their empty cells.
fn rows<'a>(mut rest: &'a str, separators: &[&str]) -> Vec<Row<'a>> {
    let (mut rows, mut line) = (Vec::new(), 1);
    while !rest.is_empty() {
        let (start, mut cells) = (rest, Vec::new());
        rest = without_bullet(rest);
        loop {
            let (cell, after) = quoted_cell(rest, separators).unwrap_or_else(|| plain_cell(rest, separators));
            cells.extend(Some(one_line(&cell)).filter(|cell| !cell.is_empty()));
            rest = after;
            match past_separator(rest, separators) {
                Some(next) => rest = next,
                None => break,
            }
        }
        rest = rest.strip_prefix('\n').unwrap_or(rest);
        let text = &start[..start.len() - rest.len()];
        if !cells.is_empty() {
            rows.push(Row { line, text, cells });
        }
        line += text.matches('\n').count();
    }
    rows
}

fn past_separator<'a>(text: &'a str, separators: &[&str]) -> Option<&'a str> {
    separators.iter().find_map(|separator| text.strip_prefix(separator))
}

fn ends_cell(text: &str, separators: &[&str]) -> bool {
    text.is_empty() || text.starts_with('\n') || past_separator(text, separators).is_some()
}

fn plain_cell<'a>(text: &'a str, separators: &[&str]) -> (String, &'a str) {
    let end = text.char_indices().map(|(at, _)| at).find(|&at| ends_cell(&text[at..], separators));
    let (cell, rest) = text.split_at(end.unwrap_or(text.len()));
    (cell.into(), rest)
}

/// None unless the quotes are around the whole cell, so that `'tis` and `"Go" she said` stay as they are.
fn quoted_cell<'a>(text: &'a str, separators: &[&str]) -> Option<(String, &'a str)> {
    const LONGEST: usize = 1000;
    let text = text.trim_start_matches(' ');
    let (inside, closers) =
        QUOTES.into_iter().find_map(|(open, closers)| Some((text.strip_prefix(open)?, closers)))?;
    let (mut cell, mut signs) = (String::new(), inside.chars());
    while cell.len() < LONGEST {
        match signs.next()? {
            // A spreadsheet doubles a quote, and is alone in keeping a line break.
            '"' if closers == "\"" && signs.as_str().starts_with('"') => cell.extend(signs.next()),
            '\n' if closers != "\"" => return None,
            sign if closers.contains(sign) => {
                let after = signs.as_str();
                let spaces = after.len() - after.trim_start_matches(' ').len();
                match (0..=spaces).map(|at| &after[at..]).find(|rest| ends_cell(rest, separators)) {
                    Some(rest) => return Some((cell, rest)),
                    None if sign == '"' => return None,
                    None => cell.push(sign),
                }
            }
            sign => cell.push(sign),
        }
    }
    None
}

/// A list's `• `, `- ` or `12. `.
fn without_bullet(line: &str) -> &str {
    let text = line.trim_start_matches(' ');
    let unnumbered = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let marks: &[char] =
        if unnumbered.len() < text.len() { &['.', ')'] } else { &['•', '◦', '-', '*', '–'] };
    let item = unnumbered.strip_prefix(marks).and_then(|rest| rest.strip_prefix([' ', '\t']));
    // In `1. - first` and `- = minus`, the mark is the word.
    item.filter(|item| !item.starts_with(['-', '–', '='])).unwrap_or(line)
}
