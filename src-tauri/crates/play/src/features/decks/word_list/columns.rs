//! Guesses which two columns of a table are the pairs, and which rows come before them.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use games::tidy;
use regex::Regex;

use super::cleaning::{Lines, counts_up};
use super::pattern;
use super::splitting::{Row, usual_width};
use crate::values::is_too_long;

/// The pairs are looked for among this many of the first columns.
const MOST_COLUMNS: usize = 12;
/// A first row with these words over both columns is taken for a heading.
const HEADINGS: &str = "word words translation term definition meaning front back question answer source target vocabulary \
    expression phrase english french german spanish italian portuguese polish russian japanese chinese korean hindi arabic dutch \
    latin welsh irish hanzi kanji infinitive past simple nomen \
    greek turkish swedish svenska engelska türkçe ingilizce element symbol state ukrainian country capital mot traduction terme définition anglais français allemand espagnol wort \
    übersetzung bedeutung vokabel begriff deutsch englisch französisch spanisch latein palabra traducción significado español inglés \
    francés italiano inglese parola traduzione português inglês palavra tradução nederlands engels woord vertaling słowo słówko \
    tłumaczenie polski angielski слово перевод значение русский английский 単語 意味 日本語 英語 单词 释义 词语 意思 翻译 英文 中文 \
    英语 汉语 單字 단어 뜻 의미 영어 한국어 शब्द अर्थ हिंदी अंग्रेज़ी الكلمة المعنى الترجمة";

/// A column of these words, unless it is the first, says what kind of word each row has.
const LABELS: &str = "noun verb adjective adverb preposition pronoun conjunction n v adj adv prep";
/// A first line such as `Unit 3 - Animals` splits as a pair does.
static NAMES_A_LESSON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(unit|week|lesson|chapter|list|lektion|woche|unité|leçon|semaine|unidad|lección|semana) [0-9]+\w?$",
    )
});

/// Counts the rows that come before the table and its heading.
pub(super) fn title_rows(rows: &[Row], lines: &Lines) -> usize {
    // The first line above number 1 may split as a pair does. A later one that splits is a pair with no number.
    if let Some(first) = rows.iter().position(|row| lines.first_numbered == Some(row.line) && row.width() > 1)
        && rows[..first].iter().skip(1).all(|row| row.width() == 1)
        && named_columns(&rows[0]).nth(1).is_none()
        && first > 0
    {
        return first;
    }
    let names_a_lesson = |row: &Row| NAMES_A_LESSON.is_match(row.cell(0));
    match (rows.iter().position(|row| row.width() > 1).unwrap_or(0), rows) {
        (0, [first, second, ..]) if names_a_lesson(first) && !names_a_lesson(second) => 1,
        (0, _) => usize::from(stands_apart(rows, lines) && named_columns(&rows[1]).nth(1).is_some()),
        (unsplit, _) => unsplit,
    }
}

/// Gives the two columns that the heading names, or else the first two that hold words.
pub(super) fn guess(table: &[Row], own_columns: &BTreeSet<usize>) -> [usize; 2] {
    let all = || (0..MOST_COLUMNS).filter(|column| !own_columns.contains(column));
    let is_wide = usual_width(table) > 2;
    let named = table.first().into_iter().flat_map(named_columns);
    let holds_words =
        |&column: &usize| is_wide && !own_columns.contains(&column) && holds_words(table, column);
    first_two(named.filter(holds_words))
        .or_else(|| first_two(all().filter(holds_words)))
        .or_else(|| first_two(all()))
        .unwrap_or([0, 1])
}

pub(super) fn has_heading(table: &[Row], columns: [usize; 2], lines: &Lines) -> bool {
    let has_headings = |row: &Row| columns.into_iter().all(|column| is_heading(row.cell(column)));
    let Some(first) = table.first() else { return false };
    let is_over_numbers = first.width() > 2 && number_in(first.cell(0)).is_none() && is_numbered(table);
    // If the next row looks like a heading too, this is a list of such words.
    let is_named = has_headings(first)
        && !table.get(1).is_some_and(has_headings)
        && tidy(first.cell(columns[0])) != tidy(first.cell(columns[1]));
    lines.rule == Some(first.line + 1) || is_over_numbers || is_named || stands_apart(table, lines)
}

/// Says whether a blank line follows the first row, and none follows the second.
fn stands_apart(rows: &[Row], lines: &Lines) -> bool {
    matches!(rows, [first, second, third, ..]
        if lines.rule.is_none() && lines.texts[first.line].trim().is_empty() && third.line == second.line + 1)
}

fn named_columns(row: &Row) -> impl Iterator<Item = usize> {
    (0..MOST_COLUMNS).filter(|&column| is_heading(row.cell(column)))
}

fn is_heading(cell: &str) -> bool {
    static KNOWN: LazyLock<HashSet<String>> =
        LazyLock::new(|| HEADINGS.split_whitespace().map(tidy).collect());
    let is_known = |word: &str| word.is_empty() || KNOWN.contains(word);
    cell.contains(char::is_alphabetic)
        && !is_too_long(cell)
        && tidy(cell).split(|sign: char| sign.is_ascii() && !sign.is_alphabetic()).all(is_known)
}

fn first_two(mut columns: impl Iterator<Item = usize>) -> Option<[usize; 2]> {
    Some([columns.next()?, columns.next()?])
}

/// A column does not count if it is mostly empty, or holds numbers, pronunciations or a few labels such as "noun".
fn holds_words(table: &[Row], column: usize) -> bool {
    let cells = Vec::from_iter(
        table.iter().map(|row| row.cell(column)).filter(|cell| cell.contains(char::is_alphabetic)),
    );
    let repeats = cells.len() > 2 && 2 * HashSet::<&&str>::from_iter(&cells).len() <= cells.len() + 1;
    let is_known =
        |cell: &str| LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(cell.trim_end_matches('.')));
    let is_label = repeats || (column > 0 && cells.iter().all(|cell| is_known(cell)));
    let sounds =
        cells.iter().filter(|cell| cell.starts_with(['/', '[']) && cell.ends_with(['/', ']'])).count();
    2 * cells.len() > table.len() && !is_label && 2 * sounds < cells.len()
}

fn is_numbered(table: &[Row]) -> bool {
    let numbers = Vec::from_iter(table.iter().filter_map(|row| number_in(row.cell(0))));
    2 * numbers.len() > table.len() && counts_up(&numbers)
}

fn number_in(cell: &str) -> Option<u32> {
    cell.trim_end_matches(['.', ')']).parse().ok()
}
