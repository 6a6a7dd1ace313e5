//! Reads a scramble, which is a list of moves from the solved board, such as `4x4 R2DLD2R`.

use super::{Direction, GAP, Move, SIDES, Sliding};
use crate::{Error, Game, Grid};

const LABELS: [&str; 3] = ["sliding", "fifteen", "scramble"];
const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];
/// An arrow shows the way that a tile slides, as its letter does. csTimer means the same by its arrows.
const ARROWS: [&str; 4] = ["↑⬆⇧", "↓⬇⇩", "←⬅⇦", "→➡⮕⇨"];
/// A phone's keyboard adds this to an arrow, to draw it in colour.
const EMOJI_MARK: char = '\u{fe0f}';

fn is_spacing(sign: char) -> bool {
    sign.is_whitespace() || ",;:=、-".contains(sign)
}

fn is_number(text: &str) -> bool {
    text.parse::<usize>().is_ok()
}

/// Plays the scramble in `text`, which must be tidied, or returns `None` if it is no scramble. If neither the
/// text nor `usual` gives a size, the smallest board that fits the moves is used.
pub(crate) fn scrambled(text: &str, usual: Option<Grid>) -> Option<Result<Sliding, Error>> {
    let text = &with_letters(without_timers_notes(text))[..];
    // A timer may give a scramble's length in brackets.
    let is_length = |note: &str| note.starts_with(char::is_numeric) && note.ends_with([')', ']']);
    let text =
        text.rsplit_once(['(', '[']).filter(|(_, note)| is_length(note)).map_or(text, |(rest, _)| rest);
    let words = text.split(is_spacing).filter(|word| !word.is_empty() && !LABELS.contains(word));
    let (sizes, words): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.contains(Grid::BY) && word.split(Grid::BY).all(is_number));
    let is_of_a_move = |sign: char| LETTERS.contains(&sign) || sign.is_ascii_digit() || "()".contains(sign);
    let is_scramble =
        words.concat().contains(LETTERS) && words.concat().chars().all(is_of_a_move) && sizes.len() <= 1;
    is_scramble.then(|| {
        let moves: Option<Vec<Move>> = words.into_iter().flat_map(runs).map(Move::read).collect();
        let moves = moves.ok_or(Error::BadNotation { example: "R2 D L" })?;
        let grid = sizes.first().map(|size| Grid::parse(size, SIDES, "4x4")).transpose()?;
        play(grid.or(usual).unwrap_or_else(|| smallest_grid(&moves)), &moves)
    })
}

fn with_letters(text: &str) -> String {
    let letter = |sign| ARROWS.iter().position(|arrows| arrows.contains(sign)).map_or(sign, |at| LETTERS[at]);
    text.chars().filter(|&sign| sign != EMOJI_MARK).map(letter).collect()
}

/// Strips what a timer's list puts round a scramble, as in `7. (12.40+[comment]) D R2 U @2027-03-10 18:00:00`.
fn without_timers_notes(line: &str) -> &str {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let line =
        line.rsplit_once('@').filter(|(_, date)| date.starts_with(is_digit)).map_or(line, |(rest, _)| rest);
    let numbered =
        line.split_once(['.', ')']).filter(|(number, rest)| is_number(number) && !rest.starts_with(is_digit));
    let line = numbered.map_or(line, |(_, rest)| rest).trim_start();
    let (time, rest) =
        line.split_at(line.find(|sign: char| sign.is_whitespace() || sign == '[').unwrap_or(0));
    let is_time = time.replace("dnf", "").chars().all(|sign| is_digit(sign) || ".,:+=()".contains(sign));
    match rest.strip_prefix('[').and_then(|comment| comment.split_once(']')) {
        _ if time.is_empty() || !is_time => line,
        Some((_, after)) => after.trim_start_matches(')'),
        None => rest,
    }
}

/// Splits a word before each letter, so that `r2d` gives `r2` and `d`.
fn runs(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let run;
        (run, word) = word.split_at(word.get(1..)?.find(LETTERS).map_or(word.len(), |next| next + 1));
        Some(run)
    })
}

/// Returns the smallest grid that has room for every place the gap visits.
fn smallest_grid(moves: &[Move]) -> Grid {
    let side = |away: Direction| {
        let reach = moves.iter().scan(0_usize, |at, &Move { direction, tiles }| {
            if direction == away {
                *at = at.saturating_add(tiles);
            } else if direction == away.opposite() {
                *at = at.saturating_sub(tiles);
            }
            Some(at.saturating_add(1))
        });
        reach.max().unwrap_or_default().clamp(SIDES.min.into(), SIDES.max.into())
    };
    Grid::new(side(Direction::Right), side(Direction::Down), SIDES).expect("its sides are clamped")
}

fn play(grid: Grid, moves: &[Move]) -> Result<Sliding, Error> {
    let mut board = Sliding::new(grid, (1..grid.cells() as u8).chain([GAP]).collect())?;
    for (run, number) in moves.iter().zip(1..) {
        (0..run.tiles)
            .try_for_each(|_| board.slide(run.direction).map(drop))
            .or(Err(Error::BadScramble { number }))?;
    }
    if board.is_solved() { Err(Error::AlreadySolved) } else { Ok(board) }
}
