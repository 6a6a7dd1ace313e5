//! Reads and writes the tables' file, which holds a header, each pattern's bits, and a checksum of both.

use std::io::{self, Read, Write};

use crc32fast::Hasher;
use games::Grid;

use super::pattern::Pattern;
use super::space::Cells;
use super::tables::Tables;

const MAGIC: &[u8] = b"Par Four tables\n";
/// Raise this whenever a bit of a table changes its place or its meaning.
const VERSION: u8 = 1;
/// A table is read and written in pieces, so that it is never in memory twice.
const WORDS_A_PIECE: usize = 8192;
const WORD_BYTES: usize = size_of::<u64>();

/// `patterns` gives each pattern's homes and its length in words.
fn header(grid: Grid, patterns: impl Iterator<Item = (Cells, usize)>) -> Vec<u8> {
    let mut header = [MAGIC, &[VERSION, grid.columns() as u8, grid.rows() as u8]].concat();
    for (homes, words) in patterns {
        header.extend(homes.to_le_bytes());
        header.extend((words as u32).to_le_bytes());
    }
    header
}

fn header_of(grid: Grid, tables: &Tables) -> Vec<u8> {
    header(grid, tables.patterns.iter().map(|pattern| (pattern.homes, pattern.bits.len())))
}

pub(super) fn length(grid: Grid, tables: &Tables) -> u64 {
    let words: usize = tables.patterns.iter().map(|pattern| pattern.bits.len()).sum();
    (header_of(grid, tables).len() + words * WORD_BYTES + size_of::<u32>()) as u64
}

pub(super) fn write(grid: Grid, tables: &Tables, mut file: impl Write) -> io::Result<()> {
    let mut checksum = Hasher::new();
    let mut put = |bytes: &[u8]| {
        checksum.update(bytes);
        file.write_all(bytes)
    };
    put(&header_of(grid, tables))?;
    for piece in tables.patterns.iter().flat_map(|pattern| pattern.bits.chunks(WORDS_A_PIECE)) {
        put(piece.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().as_flattened())?;
    }
    file.write_all(&checksum.finalize().to_le_bytes())
}

/// Returns `None` unless the file is just what [`write`] gives for this grid. No size is taken from the file.
pub(super) fn read(grid: Grid, mut file: impl Read) -> Option<Tables> {
    let partition = Tables::partition(grid);
    let mut checksum = Hasher::new();
    let mut take = |bytes: &mut [u8]| file.read_exact(bytes).ok().map(|()| checksum.update(bytes));

    let expected = header(grid, partition.iter().map(|(space, homes)| (*homes, space.words())));
    let mut found = vec![0; expected.len()];
    take(&mut found)?;
    (found == expected).then_some(())?;

    let mut patterns = Vec::new();
    let mut buffer = vec![[0; WORD_BYTES]; WORDS_A_PIECE];
    for (space, homes) in partition {
        let mut bits = Vec::with_capacity(space.words());
        while bits.len() < space.words() {
            let piece = &mut buffer[..WORDS_A_PIECE.min(space.words() - bits.len())];
            take(piece.as_flattened_mut())?;
            bits.extend(piece.iter().copied().map(u64::from_le_bytes));
        }
        patterns.push(Pattern { space, homes, bits });
    }

    // Reading one byte past the checksum reveals a file that is too long.
    let mut rest = Vec::new();
    file.take(size_of::<u32>() as u64 + 1).read_to_end(&mut rest).ok()?;
    (rest == checksum.finalize().to_le_bytes()).then_some(Tables { patterns })
}

#[cfg(test)]
pub(super) mod tests {
    use games::{Code, Position};

    use super::*;

    pub fn grid(columns: usize, rows: usize) -> Grid {
        match format!("sliding:{columns}x{rows}#a").parse::<Code>().unwrap().deal() {
            Position::Sliding(board) => board.grid(),
            _ => unreachable!(),
        }
    }

    fn written(columns: usize, rows: usize) -> (Grid, Tables, Vec<u8>) {
        let grid = grid(columns, rows);
        let (tables, mut bytes) = (Tables::build(grid, 1, || true).unwrap(), Vec::new());
        write(grid, &tables, &mut bytes).unwrap();
        (grid, tables, bytes)
    }

    #[test]
    fn the_bits_change_only_with_the_version() {
        let (grid, tables, bytes) = written(4, 3);
        assert_eq!(bytes.len() as u64, length(grid, &tables));
        assert_eq!((VERSION, u32::from_le_bytes(*bytes.last_chunk().unwrap())), (1, 3_667_385_146));
    }

    #[test]
    fn any_changed_byte_and_any_cut_is_noticed() {
        let (grid, _, bytes) = written(3, 2);
        assert!(read(grid, &bytes[..]).is_some());
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(read(grid, &changed[..]).is_none() && read(grid, &bytes[..at]).is_none(), "{at}");
        }
    }

    #[test]
    fn running_out_of_room_is_an_error() {
        let (grid, tables, mut bytes) = written(3, 2);
        assert!(write(grid, &tables, &mut bytes[1..]).is_err());
    }
}
