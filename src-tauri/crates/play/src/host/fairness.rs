//! Which pairs may be dealt together: no two share a word, a drawing or a photo that looks the same.

use std::collections::HashSet;

use photo::{Frame, Likeness, Picture};
use rand::seq::SliceRandom;

use super::Host;
use crate::decks::Pair;
use crate::{Cut, Face, PictureInfo, Result};

/// A library of little but copies is not read to its end.
const MOST_PHOTOS_TRIED: usize = 400;

#[derive(Default)]
struct Taken {
    names: HashSet<String>,
    looks: Vec<Likeness>,
}

impl Host {
    /// As a card shows it.
    pub(super) fn face_picture(&self, picture: &str, turns: u8, frame: Option<Frame>) -> Result<Picture> {
        Ok(match frame {
            Some(frame) => self.files.read(picture)?.turned(turns).small_square(frame),
            None => Picture::from_jpeg(&self.thumbnail(picture)?)?.turned(turns),
        })
    }

    /// None for a photo whose file is gone.
    fn likeness(&self, picture: &str, turns: u8, frame: Option<Frame>) -> Option<Likeness> {
        let key = format!("{picture} {turns} {frame:?}");
        let known = self.signals.likenesses.lock().get(&key).cloned();
        known.or_else(|| {
            let shown = self.face_picture(picture, turns, frame).ok()?;
            let likeness = shown.likeness(Frame::whole(shown.size()));
            self.signals.likenesses.lock().insert(key, likeness.clone());
            Some(likeness)
        })
    }

    /// Says whether the faces are new, and then counts them as taken.
    fn take(&self, taken: &mut Taken, faces: &[Face]) -> bool {
        let mut own = Taken::default();
        for face in faces {
            match face {
                Face::Word { text } => drop(own.names.insert(games::tidy(text))),
                // No tidied word has a capital.
                Face::Drawing { name } => drop(own.names.insert(name.to_uppercase())),
                Face::Photo { picture, turns, frame } => match self.likeness(picture, *turns, *frame) {
                    Some(likeness) => own.looks.push(likeness),
                    None => return false,
                },
            }
        }
        let is_seen = |look: &Likeness| taken.looks.iter().any(|other| other.resembles(look));
        let is_new = own.names.is_disjoint(&taken.names) && !own.looks.iter().any(is_seen);
        if is_new {
            taken.names.extend(own.names);
            taken.looks.extend(own.looks);
        }
        is_new
    }

    /// For each pair, whether it can be dealt along with those before it.
    pub(super) fn fair_pairs(&self, pairs: &[Pair]) -> Vec<bool> {
        let taken = &mut Taken::default();
        pairs.iter().map(|pair| self.take(taken, pair)).collect()
    }

    /// Up to `count` that look different, the newest first.
    pub(super) fn distinct_photos(&self, count: usize) -> Result<Vec<Cut>> {
        let photos = self.profile.lock().store.read(|rows| rows.photos())?;
        Ok(self.distinct(&photos, count))
    }

    /// As many as [`Host::distinct_photos`] finds, at random.
    pub(super) fn draw_photos(&self, count: usize) -> Result<Vec<Cut>> {
        let mut photos = self.profile.lock().store.read(|rows| rows.photos())?;
        photos.shuffle(&mut rand::rng());
        let drawn = self.distinct(&photos, count);
        if drawn.len() == count { Ok(drawn) } else { self.distinct_photos(count) }
    }

    fn distinct(&self, photos: &[PictureInfo], count: usize) -> Vec<Cut> {
        let taken = &mut Taken::default();
        let is_new = |info: &&PictureInfo| {
            self.take(taken, &[Face::Photo { picture: info.id.clone(), turns: info.turns, frame: None }])
        };
        photos.iter().take(MOST_PHOTOS_TRIED).filter(is_new).take(count).map(PictureInfo::whole).collect()
    }
}
