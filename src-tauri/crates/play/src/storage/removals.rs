//! Which things the player has removed. Only a hash of each one's id is kept.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Result};
use sha2::{Digest, Sha256};

/// Names a removed thing.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Removed<'a> {
    Photo(&'a str),
    Postcard(&'a str),
    Collection(&'a str),
    /// A deck is named by the origin that its versions share.
    Deck(&'a str),
    /// An unfinished game is named by the origin that its copies share.
    Game(i64),
}

impl Removed<'_> {
    fn fingerprint(self) -> Vec<u8> {
        let name = match self {
            Self::Photo(id) => format!("photo {id}"),
            Self::Postcard(id) => format!("postcard {id}"),
            Self::Collection(id) => format!("collection {id}"),
            Self::Deck(origin) => format!("deck {origin}"),
            Self::Game(origin) => format!("game {origin}"),
        };
        Sha256::digest(name)[..16].to_vec()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RemovalTable<'a>(pub(super) &'a rusqlite::Connection);

impl RemovalTable<'_> {
    /// A crop that was sent in a deck counts as removed for as long as its photo does.
    pub fn has(&self, thing: Removed) -> Result<bool> {
        let query = "SELECT * FROM removals WHERE fingerprint IN (?1, (SELECT photo FROM sent_crops WHERE crop = ?1))";
        self.0.prepare_cached(query)?.exists([thing.fingerprint()])
    }

    pub fn note_sent_crop(&self, crop: &str, photo: &str) -> Result<()> {
        let mut query = self.0.prepare_cached("INSERT OR IGNORE INTO sent_crops VALUES (?, ?)")?;
        query.execute([crop, photo].map(|id| Removed::Photo(id).fingerprint())).map(drop)
    }

    /// Gives each of these crops that this device has sent, with the one of `photos` that it was cut from.
    pub fn sources_of_crops<'a, 'b>(
        &self,
        crops: impl Iterator<Item = &'a str>,
        photos: impl Iterator<Item = &'b str>,
    ) -> Result<HashMap<String, String>> {
        let photos: HashMap<Vec<u8>, &str> =
            photos.map(|id| (Removed::Photo(id).fingerprint(), id)).collect();
        let mut query = self.0.prepare_cached("SELECT photo FROM sent_crops WHERE crop = ?")?;
        let mut sources = HashMap::new();
        for crop in crops {
            let source: Option<Vec<u8>> =
                query.query_row([Removed::Photo(crop).fingerprint()], |row| row.get(0)).optional()?;
            sources.extend(
                source.and_then(|source| photos.get(&source)).map(|&photo| (crop.into(), photo.into())),
            );
        }
        Ok(sources)
    }

    pub fn note(&self, thing: Removed) -> Result<()> {
        let mut query = self.0.prepare_cached("INSERT OR IGNORE INTO removals VALUES (?)")?;
        query.execute([thing.fingerprint()]).map(drop)
    }

    pub fn forget(&self, thing: Removed) -> Result<()> {
        let mut query = self.0.prepare_cached("DELETE FROM removals WHERE fingerprint = ?")?;
        query.execute([thing.fingerprint()]).map(drop)
    }
}
