//! Decides which pairs may be dealt together. No two may share a word, a drawing or a photo that looks the same.

use std::collections::HashSet;

use photo::{Frame, Likeness, Picture};
use rand::seq::SliceRandom;

use crate::app::Job;
use crate::error::Result;
use crate::features::photos;
use crate::game_facts::MOST_PAIRS;
use crate::values::{Cut, Face, Pair, PictureInfo};

/// The search for different photos stops after this many, in case the album is nearly all look-alikes.
const MOST_PHOTOS_TRIED: usize = 400;

#[derive(Default)]
struct Taken {
    names: HashSet<String>,
    likenesses: Vec<Likeness>,
}

/// Gives a photo as a card shows it.
pub(super) fn face_picture(job: &Job, picture: &str, turns: u8, frame: Option<Frame>) -> Result<Picture> {
    Ok(match frame {
        Some(frame) => job.pictures().read(picture)?.turned(turns).small_copy(frame),
        None => Picture::from_jpeg(&photos::thumbnail(job, picture)?)?.turned(turns),
    })
}

/// Gives none unless the face is a photo whose file exists. A likeness is computed once and kept in the database.
pub(super) fn likeness_of(job: &Job, face: &Face) -> Option<Likeness> {
    let Face::Photo { picture, turns, frame } = face else { return None };
    let part = serde_json::to_string(&(turns, frame)).ok().filter(|_| job.pictures().has(picture))?;
    let known = job.read(|tables| tables.photos.likeness(picture, &part)).ok().flatten();
    known.and_then(Likeness::from_bytes).or_else(|| {
        let shown = face_picture(job, picture, *turns, *frame).ok()?;
        let likeness = shown.likeness(Frame::whole(shown.size()));
        // The photo may have been removed while it was being decoded. If the disk refuses, it is decoded again next time.
        job.write(|tables| {
            match PictureInfo::named(picture).is_ok() || tables.photos.get(picture)?.is_some() {
                true => tables.photos.put_likeness(picture, &part, likeness.as_bytes()),
                false => Ok(()),
            }
        })
        .ok();
        Some(likeness)
    })
}

impl Taken {
    /// Says whether the faces are new, and then counts them as taken.
    fn take(&mut self, job: &Job, faces: &[Face]) -> bool {
        let mut own = Self::default();
        for face in faces {
            match face {
                Face::Word { text } => drop(own.names.insert(games::tidy(text))),
                // Tidied words are in lower case, so a name in upper case cannot collide with one.
                Face::Drawing { name } => drop(own.names.insert(name.to_uppercase())),
                Face::Photo { .. } => match likeness_of(job, face) {
                    Some(likeness) => own.likenesses.push(likeness),
                    None => return false,
                },
            }
        }
        let is_seen = |likeness: &Likeness| self.likenesses.iter().any(|other| other.resembles(likeness));
        let is_new = own.names.is_disjoint(&self.names) && !own.likenesses.iter().any(is_seen);
        if is_new {
            self.names.extend(own.names);
            self.likenesses.extend(own.likenesses);
        }
        is_new
    }
}

/// Says for each pair whether it can be dealt along with those before it.
pub(super) fn fair_pairs(job: &Job, pairs: &[Pair]) -> Vec<bool> {
    let mut taken = Taken::default();
    pairs.iter().map(|pair| taken.take(job, pair)).collect()
}

/// Counts the album's photos that look different, up to the most that a game has.
pub(crate) fn count_distinct_photos(job: &Job) -> Result<usize> {
    Ok(distinct(job, &job.read(|tables| tables.photos.album())?, MOST_PAIRS).len())
}

/// Draws up to `count` photos that look different, at random.
pub(crate) fn draw_photos(job: &Job, count: usize) -> Result<Vec<Cut>> {
    let newest_first = job.read(|tables| tables.photos.album())?;
    let mut shuffled = newest_first.clone();
    shuffled.shuffle(&mut job.with_state(|state| state.fork_rng()));
    let drawn = distinct(job, &shuffled, count);
    // A shuffled order can find fewer photos than `count_distinct_photos` did, so fall back to the order it used.
    Ok(if drawn.len() == count { drawn } else { distinct(job, &newest_first, count) })
}

fn distinct(job: &Job, photos: &[PictureInfo], count: usize) -> Vec<Cut> {
    let mut taken = Taken::default();
    let is_new = |info: &&PictureInfo| {
        taken.take(job, &[Face::Photo { picture: info.id.clone(), turns: info.turns, frame: None }])
    };
    photos.iter().take(MOST_PHOTOS_TRIED).filter(is_new).take(count).map(PictureInfo::whole).collect()
}

/// Takes the first pairs that can be dealt together, up to the most that a game has.
pub(super) fn first_fair_pairs(job: &Job, pairs: Vec<Pair>) -> Vec<Pair> {
    let mut taken = Taken::default();
    pairs.into_iter().take(MOST_PHOTOS_TRIED).filter(|pair| taken.take(job, pair)).take(MOST_PAIRS).collect()
}
