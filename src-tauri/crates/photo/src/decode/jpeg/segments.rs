//! Scans a JPEG's markers for facts that the decoder does not report.

use std::io::{self, BufRead, Seek};

use crate::decode::rare;
use crate::memory::MAX_METADATA_BYTES;
use crate::{Error, Size};

const BASELINE_FRAME: u8 = 0xc0;
const EXTENDED_FRAME: u8 = 0xc1;
const PROGRESSIVE_FRAME: u8 = 0xc2;
const JPEG_LS_FRAME: u8 = 0xf7;
const FIRST_RESTART: u8 = 0xd0;
const LAST_RESTART: u8 = 0xd7;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const RESTART_INTERVAL: u8 = 0xdd;
/// The decoder reads ahead, so it needs this much padding.
const PADDING: [u8; 12] = [0; 12];

#[derive(Default)]
pub(super) struct Survey {
    /// The marker may belong to another picture that follows this one in the file.
    pub has_end_marker: bool,
    pub open_end: Option<OpenEnd>,
    /// The file is of a rare kind, so a failure to decode it does not show that it is damaged.
    pub is_rare: bool,
}

/// This is the end of a last scan that no end marker follows. The scan itself may be cut off.
#[derive(Clone, Copy)]
pub(super) struct OpenEnd {
    pub offset: u64,
    pub scans: usize,
    is_progressive: bool,
    next_restart: Option<u8>,
}

impl OpenEnd {
    /// Returns bytes to append that let the decoder finish a whole scan, but still notice one that is cut
    /// off.
    pub fn ending(self) -> Vec<u8> {
        match (self.is_progressive, self.next_restart) {
            (false, _) => vec![0xff, END_OF_IMAGE],
            // An end marker would make the decoder pad a progressive scan silently, so none is added.
            (true, None) => PADDING.to_vec(),
            (true, Some(restart)) => [&PADDING[..], &[0xff, restart], &PADDING].concat(),
        }
    }
}

/// Scans the markers. It refuses a file with too much metadata, even between scans, because the decoder would
/// keep it all.
pub(super) fn survey(mut reader: impl BufRead + Seek) -> Result<Survey, Error> {
    let (mut survey, mut frame, mut metadata_bytes) = (Survey::default(), None, 0);
    let (mut coverage, mut is_in_last_scan) = (Coverage::default(), false);
    let (mut has_restarts, mut restart) = (false, FIRST_RESTART);
    loop {
        let marker = next_marker(&mut reader).ok();
        if let Some(last @ FIRST_RESTART..=LAST_RESTART) = marker {
            restart = FIRST_RESTART + (last + 1) % 8;
            continue;
        }
        if std::mem::take(&mut is_in_last_scan) && marker != Some(END_OF_IMAGE) {
            let offset = reader.stream_position()? - if marker.is_some() { 2 } else { 0 };
            let is_progressive = frame == Some(PROGRESSIVE_FRAME);
            survey.open_end = Some(OpenEnd {
                offset,
                scans: coverage.scans,
                is_progressive,
                next_restart: has_restarts.then_some(restart),
            });
        }
        let Some((marker, Ok(content))) = marker.map(|marker| (marker, content(&mut reader, marker))) else {
            return Ok(survey);
        };
        match marker {
            END_OF_IMAGE => return Ok(Survey { has_end_marker: true, ..survey }),
            0xe0..=0xef => metadata_bytes += content.len() as u64,
            0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf | JPEG_LS_FRAME if frame.is_none() => {
                frame = Some(marker);
                survey.is_rare = is_rare_frame(marker, &content);
                // Only with Huffman codes does the decoder notice that a scan ends early.
                if marker <= PROGRESSIVE_FRAME {
                    coverage = Coverage::of_frame(&content);
                }
            }
            RESTART_INTERVAL => has_restarts = content != [0, 0],
            START_OF_SCAN => {
                (is_in_last_scan, restart) = (coverage.is_completed_by(&content, frame), FIRST_RESTART)
            }
            _ => {}
        }
        if metadata_bytes > MAX_METADATA_BYTES {
            return Err(rare("JPEG"));
        }
    }
}

fn is_rare_frame(marker: u8, header: &[u8]) -> bool {
    match *header {
        // A height of zero means that the height is given after the pixels.
        [_, 0, 0, ..] => true,
        [8, _, _, _, _, 1 | 3 | 4, ..] => marker > PROGRESSIVE_FRAME,
        [2..=16, _, _, _, _, 1..=u8::MAX, ..] => true,
        _ => false,
    }
}

/// This tracks which coefficients the scans so far have not completed.
#[derive(Default)]
struct Coverage {
    /// This lists each unfinished component's id, with a bit for each coefficient that still lacks its last
    /// bit.
    missing: Vec<(u8, u64)>,
    scans: usize,
}

impl Coverage {
    fn of_frame(header: &[u8]) -> Self {
        Self { missing: header.iter().skip(6).step_by(3).map(|&name| (name, u64::MAX)).collect(), scans: 0 }
    }

    fn is_completed_by(&mut self, scan_header: &[u8], frame: Option<u8>) -> bool {
        let &[_, ref components @ .., first, last, precision] = scan_header else {
            return false;
        };
        let finished = match frame {
            _ if self.missing.is_empty() => return false,
            Some(BASELINE_FRAME | EXTENDED_FRAME) => u64::MAX,
            _ if precision & 0xf == 0 => (first..=last.min(63)).fold(0, |bits, at| bits | 1 << at),
            _ => 0,
        };
        self.scans += 1;
        self.missing.retain_mut(|(name, missing)| {
            if components.iter().step_by(2).any(|scanned| scanned == name) {
                *missing &= !finished;
            }
            *missing != 0
        });
        self.missing.is_empty()
    }
}

/// This is the header of a JPEG that lies inside another file.
pub(in crate::decode) struct FrameHeader {
    pub size: Size,
    pub components: u8,
    pub has_one_scan: bool,
}

pub(in crate::decode) fn frame_header(mut reader: impl BufRead) -> Option<FrameHeader> {
    let mut frame = None;
    loop {
        let marker = next_marker(&mut reader).ok()?;
        match (marker, &content(&mut reader, marker).ok()?[..]) {
            (0xc0..=0xc3 | 0xc9..=0xcb, &[_, a, b, c, d, components, ..]) => {
                let size = (u16::from_be_bytes([c, d]).into(), u16::from_be_bytes([a, b]).into());
                frame.get_or_insert(FrameHeader { size, components, has_one_scan: marker == BASELINE_FRAME });
            }
            (START_OF_SCAN, &[scanned, ..]) => {
                return frame.map(|frame| FrameHeader {
                    has_one_scan: frame.has_one_scan && scanned == frame.components,
                    ..frame
                });
            }
            _ => {}
        }
    }
}

/// Skips coded pixels, and returns the next marker.
fn next_marker(reader: &mut impl BufRead) -> io::Result<u8> {
    loop {
        let mut marker = [0xff];
        reader.skip_until(0xff)?;
        while marker == [0xff] {
            reader.read_exact(&mut marker)?;
        }
        if marker != [0] {
            return Ok(marker[0]);
        }
    }
}

fn content(reader: &mut impl BufRead, marker: u8) -> io::Result<Vec<u8>> {
    let mut content = Vec::new();
    let stands_alone = matches!(marker, 1 | FIRST_RESTART..=END_OF_IMAGE);
    if !stands_alone {
        let mut length = [0; 2];
        reader.read_exact(&mut length)?;
        content.resize(u16::from_be_bytes(length).saturating_sub(2).into(), 0);
        reader.read_exact(&mut content)?;
    }
    Ok(content)
}
