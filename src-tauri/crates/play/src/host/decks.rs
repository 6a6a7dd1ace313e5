//! Commands on the player's own decks.

use std::collections::BTreeMap;
use std::io::{Seek, Write};

use rand::seq::IndexedRandom;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::archive::{self, Writer};
use crate::attempt::new_id;
use crate::decks::{KeptDeck, Pair};
use crate::modes::MOST_PAIRS;
use crate::picture_files::id_of;
use crate::store::PhotoRow;
use crate::{DealtDeck, Face, HostError, OwnDeck, PictureInfo, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Decks {
    /// The newest first.
    pub own: Vec<DeckSummary>,
    /// How many pairs the player's photos make, up to the most that a game has.
    pub photos: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DeckSummary {
    pub id: String,
    pub name: String,
    /// How many pairs it can deal.
    pub pairs: usize,
    pub first: Option<Pair>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct JudgedDeck {
    #[serde(flatten)]
    pub deck: OwnDeck,
    /// For each pair, whether it is dealt. One that repeats an earlier pair's face, or has lost its photo, is not.
    pub fair: Vec<bool>,
}

impl Host {
    /// Slow.
    pub fn decks(&self) -> Result<Decks> {
        let kept = self.profile.lock().store.read(|rows| rows.decks())?;
        let summary = |KeptDeck { deck, .. }| DeckSummary {
            pairs: self.dealable(&deck).len(),
            first: deck.pairs.first().cloned(),
            id: deck.id,
            name: deck.name,
        };
        Ok(Decks {
            own: kept.into_iter().map(summary).collect(),
            photos: self.distinct_photos(MOST_PAIRS)?.len(),
        })
    }

    /// Slow.
    pub fn deck(&self, id: &str) -> Result<JudgedDeck> {
        Ok(self.judged(self.kept_deck(id)?.deck))
    }

    /// One with an empty id is new, and gets an id. Slow.
    pub fn save_deck(&self, deck: OwnDeck) -> Result<JudgedDeck> {
        let mut deck = deck.checked()?;
        if deck.id.is_empty() {
            deck.id = format!("{:x}", new_id());
        }
        self.profile.lock().store.write(|rows| {
            let kept = rows.deck(&deck.id)?.unwrap_or_else(|| KeptDeck::new(deck.clone()));
            rows.put_deck(&kept.edited_to(deck.clone()))
        })?;
        Ok(self.judged(deck))
    }

    /// It can be put back until the app closes.
    pub fn set_deck_removed(&self, id: &str, is_removed: bool) -> Result<()> {
        self.profile.lock().store.write(|rows| rows.set_deck_removed(id, is_removed))
    }

    /// A JPEG of a photo as a card shows it. Slow.
    pub fn face_photo(&self, face: &Face) -> Result<Vec<u8>> {
        let Face::Photo { picture, turns, frame } = face else { return Err(HostError::BadDeck.into()) };
        Ok(self.face_picture(picture, *turns, *frame)?.to_jpeg())
    }

    /// An export that has only this deck. Of each photo it has only what its card shows, and no name. Slow.
    pub fn export_deck(&self, id: &str, file: impl Write + Seek) -> Result<()> {
        let KeptDeck { deck, earlier } = self.kept_deck(id)?;
        let mut deck = OwnDeck { pairs: self.dealable(&deck), ..deck };
        if deck.pairs.len() < 2 {
            return Err(HostError::DeckTooSmall.into());
        }
        let mut photos = BTreeMap::new();
        for face in deck.pairs.iter_mut().flatten() {
            if let Face::Photo { picture, turns, frame } = face
                && PictureInfo::named(picture).is_err()
            {
                let shown = self.face_picture(picture, *turns, *frame)?;
                let stored = shown.to_jpeg();
                (*picture, *turns, *frame) = (id_of(&stored), 0, None);
                photos.insert(picture.clone(), (shown.size(), stored));
            }
        }
        let mut writer = Writer::new(file, 0)?;
        for (id, (size, stored)) in photos {
            // As a removed one, it stays out of the friend's album.
            writer.add_photo(PhotoRow { id, name: String::new(), size, turns: 0, removed: true }, &stored)?;
        }
        [archive::WINS, archive::SAVES, archive::DECKS]
            .into_iter()
            .try_for_each(|list| writer.start_list(list))?;
        // The friend's copy is then known for an older version, when a newer one is sent.
        let version = deck.version();
        self.profile.lock().store.write(|rows| {
            let unaware = rows.deck(id)?.filter(|kept| !kept.earlier.contains(&version));
            unaware.map_or(Ok(()), |kept| {
                rows.put_deck(&KeptDeck { earlier: [kept.earlier, vec![version]].concat(), ..kept })
            })
        })?;
        writer.add_line(&KeptDeck { deck, earlier })?;
        writer.finish(Default::default())
    }

    /// `count` of a deck's pairs, at random.
    pub(super) fn draw_pairs(&self, id: &str, count: usize) -> Result<DealtDeck> {
        let deck = self.kept_deck(id)?.deck;
        let fair = self.dealable(&deck);
        let pairs: Vec<Pair> = fair.sample(&mut rand::rng(), count).cloned().collect();
        if pairs.len() < count {
            return Err(HostError::DeckTooSmall.into());
        }
        Ok(DealtDeck { deck: OwnDeck { pairs, ..deck }, most: fair.len() })
    }

    fn kept_deck(&self, id: &str) -> Result<KeptDeck> {
        Ok(self.profile.lock().store.read(|rows| rows.deck(id))?.ok_or(HostError::DeckTooSmall)?)
    }

    fn judged(&self, deck: OwnDeck) -> JudgedDeck {
        JudgedDeck { fair: self.fair_pairs(&deck.pairs), deck }
    }

    fn dealable(&self, deck: &OwnDeck) -> Vec<Pair> {
        let fair = deck.pairs.iter().zip(self.fair_pairs(&deck.pairs));
        fair.filter(|&(_, is_fair)| is_fair).map(|(pair, _)| pair.clone()).collect()
    }
}
