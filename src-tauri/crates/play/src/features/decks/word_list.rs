//! Reads a list of pairs that was typed, or copied from a spreadsheet.

use std::collections::HashSet;

use games::tidy;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::values::{MAX_PAIRS, is_too_long, one_line};

const MAX_KILOBYTES: usize = 1000;
/// The least ambiguous separators come first. A comma, for example, can be part of a word.
const SEPARATORS: [&[&str]; 9] = [
    &["\t"],
    &["=>", "->", "→"],
    &[" = "],
    &[" - ", " – ", " — ", " − ", " ‐ ", " -- "],
    &["=", "＝"],
    &[";", "；", "؛"],
    &[",", "，", "、", "،"],
    &[": ", "："],
    &["—", "–"],
];
const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('\'', "'"), ('“', "”"), ('„', "”“"), ('‘', "’"), ('«', "»"), ('「', "」")];
/// A first line that consists of two of these words is taken for column headings.
const HEADINGS: &str = "word words translation term definition meaning front back question answer source target \
    english french german spanish italian portuguese polish russian japanese chinese korean hindi arabic dutch latin country capital französisch \
    mot traduction anglais français allemand espagnol wort übersetzung deutsch englisch palabra traducción español inglés \
    italiano português słowo słówko tłumaczenie polski angielski слово перевод русский английский 単語 意味 日本語 英語";

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct WordList {
    pub pairs: Vec<[String; 2]>,
    /// Blank lines are not listed.
    pub skipped: Vec<SkippedLine>,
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

struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: Vec<String>,
}

pub fn read_word_list(text: &str) -> Result<WordList> {
    if text.len() > MAX_KILOBYTES * 1000 {
        return Err(AppError::ListTooLong { max: MAX_KILOBYTES }.into());
    }
    let plain_space =
        |sign: char| if sign.is_whitespace() && !"\t\n\r\u{2028}".contains(sign) { ' ' } else { sign };
    let text: String =
        text.replace("\r\n", "\n").chars().filter(|&sign| sign != '\u{feff}').map(plain_space).collect();
    let text = text.replace(['\r', '\u{2028}'], "\n");
    // A spreadsheet can start its file with a line that names the separator.
    let text =
        if text.starts_with("sep=") { &text[text.find('\n').unwrap_or(text.len())..] } else { &text[..] };
    let is_numbered = is_numbered(text);
    let count =
        |separators| rows(text, separators, is_numbered).iter().filter(|row| row.cells.len() == 2).count();
    let counts = SEPARATORS.map(count);
    let most = counts.into_iter().max().unwrap_or(0);
    // A typing mistake in a line or two must not make a more ambiguous separator win.
    let best = counts
        .into_iter()
        .position(|count| count == most || (4 * count >= 3 * most && count > 2))
        .unwrap_or(0);
    let rows = rows(text, SEPARATORS[best], is_numbered);
    let title = title_of(&rows);

    let (mut list, mut words) = (WordList::default(), HashSet::new());
    for (at, Row { line, text, cells }) in rows.into_iter().enumerate() {
        let keys: Vec<String> = cells.iter().map(|cell| tidy(cell)).collect();
        let reason = match keys.len() {
            1 | 2 if at < title => SkipReason::Title,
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
        Err(AppError::TooManyPairs { max: MAX_PAIRS }.into())
    } else {
        Ok(list)
    }
}

/// Counts the rows that come before the pairs: a title, and then the headings of the columns.
fn title_of(rows: &[Row]) -> usize {
    let is_heading = |cell: &String| {
        HEADINGS.split_whitespace().any(|heading| heading == tidy(cell).trim_end_matches(':'))
    };
    let are_headings =
        |at: usize| rows.get(at).is_some_and(|row| row.cells.len() == 2 && row.cells.iter().all(is_heading));
    let has_title = match rows {
        [first, second, third, ..] if second.line > first.line + 1 && third.line == second.line + 1 => true,
        [first, rest @ ..] => first.cells.len() == 1 && rest.iter().any(|row| row.cells.len() == 2),
        [] => false,
    };
    let title = usize::from(has_title);
    // If the next row looks like headings too, this is a list of such words and has no headings.
    title + usize::from(are_headings(title) && !are_headings(title + 1))
}

/// Says whether the lines are numbered in sequence. If not, entries such as `1. Mai` keep their numbers.
fn is_numbered(text: &str) -> bool {
    let number = |line: &str| line.trim_start().split_once(['.', ')', '\t'])?.0.parse::<u32>().ok();
    let numbers: Vec<u32> = text.lines().filter_map(number).collect();
    numbers.len() > 1 && numbers.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]))
}

/// Splits the text into rows, leaving out empty cells and empty rows.
fn rows<'a>(mut rest: &'a str, separators: &[&str], is_numbered: bool) -> Vec<Row<'a>> {
    let (mut rows, mut line, mut searches) = (Vec::new(), 1, QuoteSearches::default());
    while !rest.is_empty() {
        let (start, mut cells) = (rest, Vec::new());
        rest = without_bullet(rest, is_numbered);
        loop {
            let (cell, after) =
                quoted_cell(rest, separators, &mut searches).unwrap_or_else(|| plain_cell(rest, separators));
            cells.extend(Some(one_line(&cell)).filter(|cell| !cell.is_empty()));
            rest = after;
            match past_separator(rest, separators) {
                Some(next) => rest = next,
                None => break,
            }
        }
        rest = rest.strip_prefix('\n').unwrap_or(rest);
        let text = &start[..start.len() - rest.len()];
        // Drop a spreadsheet's column of row numbers.
        if is_numbered && cells.len() == 3 && cells[0].parse::<u32>().is_ok() {
            cells.remove(0);
        }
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

/// For each kind of quote, the text from which the last search stopped, and what followed the cell if it closed there.
/// Opening quotes before that point get the same answer, so no text is searched twice.
type QuoteSearches<'a> = [Option<(&'a str, Option<&'a str>)>; QUOTES.len()];

/// Gives none unless the quotes are around the whole cell, so that `'tis` and `"Go" she said` stay as they are.
fn quoted_cell<'a>(
    text: &'a str,
    separators: &[&str],
    searches: &mut QuoteSearches<'a>,
) -> Option<(String, &'a str)> {
    const LONGEST: usize = 1000;
    let text = text.trim_start_matches(' ');
    let kind = QUOTES.iter().position(|&(open, _)| text.starts_with(open))?;
    let (inside, closers) = (&text[QUOTES[kind].0.len_utf8()..], QUOTES[kind].1);
    // Whether a straight quote is doubled depends on where its cell began, and its search ends at the next lone one.
    let known = searches[kind].filter(|(stop, _)| stop.len() <= inside.len() && closers != "\"");
    let (stop, rest) =
        *searches[kind].insert(known.unwrap_or_else(|| find_closer(inside, closers, separators)));
    let cell = &inside[..inside.len() - stop.len()];
    rest.filter(|_| cell.len() < LONGEST)
        .map(|rest| (if closers == "\"" { cell.replace("\"\"", "\"") } else { cell.into() }, rest))
}

/// Gives the text from where the search stopped, and what follows the cell if a quote closes it there.
fn find_closer<'a>(inside: &'a str, closers: &str, separators: &[&str]) -> (&'a str, Option<&'a str>) {
    let mut signs = inside.chars();
    loop {
        let stop = signs.as_str();
        match signs.next() {
            None => return (stop, None),
            // Spreadsheets use straight quotes. Only inside those can a quote be doubled or a cell span lines.
            Some('"') if closers == "\"" && signs.as_str().starts_with('"') => drop(signs.next()),
            Some('\n') if closers != "\"" => return (stop, None),
            Some(sign) if closers.contains(sign) => {
                let after = signs.as_str();
                let spaces = after.len() - after.trim_start_matches(' ').len();
                let rest = (0..=spaces).map(|at| &after[at..]).find(|rest| ends_cell(rest, separators));
                if rest.is_some() || sign == '"' {
                    return (stop, rest);
                }
            }
            Some(_) => {}
        }
    }
}

/// Strips a list marker such as `• `, `- ` or `12. `.
fn without_bullet(line: &str, is_numbered: bool) -> &str {
    let text = line.trim_start_matches(' ');
    let unnumbered = text.trim_start_matches(|sign: char| is_numbered && sign.is_ascii_digit());
    let marks: &[char] =
        if unnumbered.len() < text.len() { &['.', ')'] } else { &['•', '◦', '-', '*', '–'] };
    let item = unnumbered.strip_prefix(marks).and_then(|rest| rest.strip_prefix([' ', '\t']));
    // In `1. - first` and `- = minus`, what looks like a marker is the pair's first word.
    item.filter(|item| !item.starts_with(['-', '–', '='])).unwrap_or(line)
}
