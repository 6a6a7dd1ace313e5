//! Reads a position of Fifteen in the many ways that people write one.

use super::{GAP, SIDES, Sliding};
use crate::{Error, Grid, text};

/// A board of up to 3x3 has one digit a tile, so it needs no spaces.
const MOST_UNSPACED: usize = 9;
/// These signs can end a row. If a text has several kinds, the first kind ends rows and the rest are spacing.
const ROW_ENDS: [&[char]; 3] = [&['/', ';'], &[']', ')', '}'], &['\n', '\r']];

fn is_spacing(sign: char) -> bool {
    sign.is_whitespace() || text::is_quote(sign) || ",|[](){}/;、".contains(sign)
}

/// Says whether the text is a list of tiles, rather than a size or a word.
pub(crate) fn is_position(text: &str) -> bool {
    let words: Vec<&str> = words(text).collect();
    let is_tile = |word: &&&str| word.chars().all(|sign| sign.is_ascii_digit() || sign == '_');
    let tiles = words.iter().filter(is_tile).count();
    match words[..] {
        [unspaced] => tiles == 1 && unspaced.len() >= 4,
        // Three tiles are enough, so that a stray word among them is reported as a bad tile. A size such as
        // `5 x 3` has only two.
        _ => tiles > 2 || (tiles == words.len() && tiles == 2 && words.iter().all(|word| word.len() > 1)),
    }
}

pub(super) fn read(text: &str) -> Result<Sliding, Error> {
    let rows = rows(text);
    let tiles = rows.concat();
    let grid = if rows.len() == 1 || rows.len() == tiles.len() || is_wrapped(&rows) {
        let side = tiles.len().isqrt();
        if side * side != tiles.len() {
            return Err(Error::NotSquare { count: tiles.len() });
        }
        Grid::new(side, side, SIDES)?
    } else if rows.iter().all(|row| row.len() == rows[0].len()) {
        Grid::new(rows[0].len(), rows.len(), SIDES)?
    } else {
        return Err(Error::UnevenRows);
    };
    let max = grid.cells() - 1;
    let has_gap = tiles.iter().any(|&word| is_blank(word) || text::number(word) == Some(0));
    let tile = |word: &str| match text::number(word) {
        _ if is_blank(word) => Ok(GAP),
        Some(tile) if tile <= max => Ok(tile as u8),
        Some(last) if last == grid.cells() && !has_gap => Ok(GAP),
        _ => Err(Error::BadTile { tile: text::excerpt(word), max }),
    };
    Sliding::new(grid, tiles.into_iter().map(tile).collect::<Result<_, _>>()?)
}

/// Says whether the lines are one list that a narrow window wrapped. Every line but the last is then longer
/// than a row.
fn is_wrapped(lines: &[Vec<&str>]) -> bool {
    let (count, longer) = (lines.concat().len(), &lines[..lines.len().saturating_sub(1)]);
    let is_uneven = lines.iter().any(|line| line.len() != lines[0].len());
    is_uneven && count.isqrt().pow(2) == count && longer.iter().all(|line| line.len() > count.isqrt())
}

/// People write the gap as one or more underscores, to match the width of the numbers.
fn is_blank(word: &str) -> bool {
    word.chars().all(|sign| sign == '_')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_spacing).filter(|word| !word.is_empty())
}

fn rows(text: &str) -> Vec<Vec<&str>> {
    let split = |ends: &[char]| -> Vec<Vec<&str>> {
        text.split(ends).map(|row| words(row).collect::<Vec<_>>()).filter(|row| !row.is_empty()).collect()
    };
    let is_unspaced = words(text).all(|word| word.len() > 1 && word.is_ascii())
        && words(text).map(str::len).sum::<usize>() <= MOST_UNSPACED;
    if is_unspaced {
        return words(text).map(|row| (0..row.len()).map(|at| &row[at..=at]).collect()).collect();
    }
    ROW_ENDS.into_iter().map(split).find(|rows| rows.len() > 1).unwrap_or_else(|| split(&[]))
}
