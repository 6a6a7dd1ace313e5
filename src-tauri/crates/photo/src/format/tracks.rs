//! Reads the kinds of track in an MP4 file, to tell sound from video.

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

const PATH_TO_HANDLERS: [&[u8; 4]; 4] = [b"moov", b"trak", b"mdia", b"hdlr"];
/// Real files list their tracks within a few dozen boxes.
const MAX_BOXES: u32 = 1000;

pub(super) fn are_sound_only(file: &mut (impl Read + Seek), length: u64) -> bool {
    let (mut kinds, mut boxes_left) = (Vec::new(), MAX_BOXES);
    let is_read = collect(file, 0..length, &PATH_TO_HANDLERS, &mut boxes_left, &mut kinds).is_ok();
    is_read && kinds.contains(b"soun") && !kinds.contains(b"vide")
}

fn collect(
    file: &mut (impl Read + Seek),
    Range { mut start, end }: Range<u64>,
    path: &[&[u8; 4]],
    boxes_left: &mut u32,
    kinds: &mut Vec<[u8; 4]>,
) -> io::Result<()> {
    let Some((&wanted, deeper)) = path.split_first() else {
        // The kind follows a version and a reserved field.
        kinds.push(read_at(file, start + 8)?);
        return Ok(());
    };
    while end.saturating_sub(start) >= 8 && *boxes_left > 0 {
        *boxes_left -= 1;
        let [a, b, c, d, name @ ..] = read_at::<8>(file, start)?;
        let (header, length) = match u32::from_be_bytes([a, b, c, d]) {
            0 => (8, end - start),
            1 => (16, u64::from_be_bytes(read_at(file, start + 8)?)),
            length => (8, length.into()),
        };
        let next = start.saturating_add(length.max(header)).min(end);
        if &name == wanted {
            collect(file, start + header..next, deeper, boxes_left, kinds)?;
        }
        start = next;
    }
    Ok(())
}

fn read_at<const LENGTH: usize>(file: &mut (impl Read + Seek), offset: u64) -> io::Result<[u8; LENGTH]> {
    let mut bytes = [0; LENGTH];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
