//! Chooses what the home screen offers first.

use games::{Code, Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::error::Result;
use crate::features::album::{self, SuggestedPicture};
use crate::features::postcards;
use crate::state::{AlbumEntry, Phase, Purpose, SaveKey};
use crate::values::PictureInfo;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Lead {
    /// This is the unfinished puzzle that was played last.
    Unfinished {
        game: Kind,
        slot: String,
        purpose: Purpose,
        size: Size,
        /// A game that does not count its moves has none.
        moves: Option<u32>,
        elapsed_ms: i64,
        /// This is the picture that is being put together, unless it is a secret until then.
        picture: Option<PictureInfo>,
    },
    /// This postcard has arrived, and has not been solved.
    Postcard {
        slot: String,
    },
    Picture(SuggestedPicture),
}

/// The launch waits for this, so it replays no game.
pub(super) fn lead(app: &App) -> Result<Lead> {
    for (game, slot) in app.read(|tables| tables.saves.latest_under_way())? {
        let key = game.parse().ok().and_then(|game| app.slots().key(game, Some(&slot)).ok());
        if let Some(lead) =
            key.filter(|key| is_worth_continuing(&key.rules.purpose)).and_then(|key| unfinished(app, &key))
        {
            return Ok(lead);
        }
    }
    match postcards::newly_arrived(app)? {
        Some(slot) => Ok(Lead::Postcard { slot }),
        None => album::suggest_picture(app).map(Lead::Picture),
    }
}

fn is_worth_continuing(purpose: &Purpose) -> bool {
    match purpose {
        Purpose::Drill { phase, .. } => *phase != Phase::Watch,
        Purpose::Child | Purpose::Practice | Purpose::Speed => false,
        Purpose::Free
        | Purpose::Daily { .. }
        | Purpose::Level { .. }
        | Purpose::Challenge { .. }
        | Purpose::Album { .. }
        | Purpose::Postcard
        | Purpose::Wrapped => true,
    }
}

/// Gives none if the save cannot be read, or if its picture or its postcard has been removed.
fn unfinished(app: &App, key: &SaveKey) -> Option<Lead> {
    let (summaries, saved) =
        app.read(|tables| Ok((tables.saves.summaries(key)?, tables.saves.current(key)?))).ok()?;
    let (summary, saved) = (summaries.first()?, saved?);
    let setup = summary.code.parse::<Code>().ok()?.setup;
    let picture = match (&key.rules.album_entry, saved.pictures.first()) {
        (Some(AlbumEntry::Postcard(id)), _) => {
            app.read(|tables| tables.postcards.get(id)).ok()?.map(|_| None)?
        }
        (_, Some(cut)) if setup.traits().pictures.is_puzzle() => {
            Some(app.with_state(|state| state.picture(&cut.picture)).ok()?)
        }
        _ => None,
    };
    Some(Lead::Unfinished {
        game: key.game,
        slot: key.slot.clone(),
        purpose: key.rules.purpose.clone(),
        size: setup.size(),
        moves: setup.traits().counts_moves.then_some(summary.moves),
        elapsed_ms: summary.elapsed_ms,
        picture: picture.filter(|_| key.rules.purpose != Purpose::Wrapped),
    })
}
