//! Reads and writes the bytes in a card's QR code. Cards once sent must always open, so any change here needs
//! a new version.

use games::{Code, Setup, swap};

use crate::layout::{Layout, Panel};
use crate::{Error, Message, SendersResult, greeting};

const MAGIC: [u8; 2] = *b"P4";
const VERSION: u8 = 1;

const JOINED: u8 = 1;
const PANEL_BESIDE: u8 = 2;
const HAS_RESULT: u8 = 4;

/// This is all that a card's QR code holds. It is public only for the fuzzer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardData {
    pub(crate) id: u64,
    pub(crate) layout: Layout,
    pub(crate) message: Message,
}

impl CardData {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Layout { grid, tile, bleed, panel } = self.layout;
        let Message { code, result, greeting } = &self.message;
        let flags = (JOINED * u8::from(matches!(code.setup, Setup::Swap(setup) if setup.is_joined())))
            | (PANEL_BESIDE * u8::from(panel == Panel::Beside))
            | (HAS_RESULT * u8::from(result.is_some()));
        let seed = code.seed.as_ref().map(ToString::to_string).unwrap_or_default();

        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, flags, grid.columns() as u8, grid.rows() as u8, bleed as u8]);
        bytes.extend([tile.0, tile.1].into_iter().flat_map(|side| (side as u16).to_le_bytes()));
        bytes.extend(self.id.to_le_bytes());
        bytes.extend(
            result.iter().flat_map(|result| [result.moves, result.elapsed_ms]).flat_map(u32::to_le_bytes),
        );
        bytes.push(seed.len() as u8);
        bytes.extend(seed.bytes());
        bytes.extend(greeting::pack(greeting));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let body = bytes
            .split_last_chunk()
            .filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum)
            .and_then(|(body, _)| body.strip_prefix(&MAGIC));
        match body.and_then(<[u8]>::split_first) {
            Some((&VERSION, fields)) => Self::from_fields(fields).ok_or(Error::PostcardUnreadable),
            Some((&version, _)) if version > VERSION => Err(Error::PostcardTooNew),
            _ => Err(Error::PostcardUnreadable),
        }
    }

    fn from_fields(mut bytes: &[u8]) -> Option<Self> {
        let rest = &mut bytes;
        let [flags, columns, rows, bleed] = take(rest)?;
        let tile = (u16::from_le_bytes(take(rest)?).into(), u16::from_le_bytes(take(rest)?).into());
        let id = u64::from_le_bytes(take(rest)?);
        let result = match flags & HAS_RESULT {
            0 => None,
            _ => Some(SendersResult {
                moves: u32::from_le_bytes(take(rest)?),
                elapsed_ms: u32::from_le_bytes(take(rest)?),
            }),
        };
        let [seed_length] = take(rest)?;
        let (seed, greeting) = rest.split_at_checked(seed_length.into())?;

        let setup = swap::setup(columns.into(), rows.into(), flags & JOINED != 0).ok()?;
        let code = Code { setup, picture: None, seed: Some(str::from_utf8(seed).ok()?.parse().ok()?) };
        let message = Message { code, result, greeting: greeting::received(greeting)? };
        let panel = if flags & PANEL_BESIDE == 0 { Panel::Below } else { Panel::Beside };
        let layout = Layout { grid: message.grid().ok()?, tile, bleed: bleed.into(), panel };
        let are_flags_known = flags & !(JOINED | PANEL_BESIDE | HAS_RESULT) == 0;
        (are_flags_known && layout.is_sound()).then_some(Self { id, layout, message })
    }
}

fn take<const COUNT: usize>(rest: &mut &[u8]) -> Option<[u8; COUNT]> {
    rest.split_off(..COUNT)?.try_into().ok()
}
