//! Guesses which two columns of a table are the pairs, and which rows come before them.

use std::collections::HashSet;

use games::tidy;

use super::cleaning::{Lines, counts_up};
use super::splitting::{Row, usual_width};

/// The pairs are looked for among so many of the first columns.
const MOST_COLUMNS: usize = 12;
/// A first row with these words over both columns is taken for a heading.
const HEADINGS: &str = "word words translation term definition meaning front back question answer source target vocabulary \
    expression phrase english french german spanish italian portuguese polish russian japanese chinese korean hindi arabic dutch \
    latin greek turkish swedish ukrainian country capital mot traduction terme définition anglais français allemand espagnol wort \
    übersetzung bedeutung vokabel begriff deutsch englisch französisch spanisch latein palabra traducción significado español inglés \
    francés italiano inglese parola traduzione português inglês palavra tradução nederlands engels woord vertaling słowo słówko \
    tłumaczenie polski angielski слово перевод значение русский английский 単語 意味 日本語 英語 单词 释义 词语 意思 翻译 英文 中文 \
    英语 汉语 單字 단어 뜻 의미 영어 한국어 शब्द अर्थ हिंदी अंग्रेज़ी الكلمة المعنى الترجمة";

/// Counts the rows that come before the table.
pub(super) fn title_rows(rows: &[Row], lines: &Lines) -> usize {
    let unsplit = rows.iter().position(|row| row.width() > 1).unwrap_or(0);
    match rows {
        _ if unsplit > 0 => unsplit,
        // A first line that stands apart is a title, even if it has a dash in it.
        [first, second, third, ..]
            if first.width() == 2 && lines.rule.is_none() && lines.texts[first.line].trim().is_empty() =>
        {
            usize::from(second.line > first.line + 1 && third.line == second.line + 1)
        }
        _ => 0,
    }
}

/// Gives the first two columns that hold words.
pub(super) fn guess(table: &[Row], own_columns: &[usize]) -> [usize; 2] {
    let width = table.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let all = || (0..width.max(2 + own_columns.len())).filter(|column| !own_columns.contains(column));
    let of_words = all().filter(|&column| usual_width(table) > 2 && holds_words(table, column));
    first_two(of_words).or_else(|| first_two(all())).unwrap_or([0, 1])
}

pub(super) fn has_heading(table: &[Row], columns: [usize; 2], lines: &Lines) -> bool {
    let is_heading = |cell: &str| {
        tidy(cell)
            .split(|sign: char| !sign.is_alphabetic() && sign.is_ascii())
            .all(|word| word.is_empty() || HEADINGS.split_whitespace().any(|heading| tidy(heading) == word))
            && cell.contains(char::is_alphabetic)
    };
    let has_headings = |at: usize| {
        table.get(at).is_some_and(|row| columns.map(|at| row.cell(at)).into_iter().all(is_heading))
    };
    let Some(first) = table.first() else { return false };
    let is_over_numbers = first.width() > 2 && number_in(first.cell(0)).is_none() && is_numbering(table, 0);
    // If the next row looks like a heading too, this is a list of such words.
    lines.rule == Some(first.line + 1) || is_over_numbers || (has_headings(0) && !has_headings(1))
}

fn first_two(mut columns: impl Iterator<Item = usize>) -> Option<[usize; 2]> {
    Some([columns.next()?, columns.next()?])
}

/// The other columns are mostly empty, or hold numbering, a pronunciation, or a few labels such as "noun".
fn holds_words(table: &[Row], column: usize) -> bool {
    let cells = Vec::from_iter(table.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()));
    let is_label = cells.len() > 2 && 2 * HashSet::<&&str>::from_iter(&cells).len() <= cells.len() + 1;
    let sounds =
        cells.iter().filter(|cell| cell.starts_with(['/', '[']) && cell.ends_with(['/', ']'])).count();
    2 * cells.len() > table.len() && !is_label && 2 * sounds < cells.len() && !is_numbering(table, column)
}

fn is_numbering(table: &[Row], column: usize) -> bool {
    let numbers = Vec::from_iter(table.iter().filter_map(|row| number_in(row.cell(column))));
    2 * numbers.len() > table.len() && counts_up(&numbers)
}

fn number_in(cell: &str) -> Option<u32> {
    cell.trim_end_matches(['.', ')']).parse().ok()
}
