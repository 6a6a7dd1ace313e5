//! Reads the album's photos and collections together, and puts them in the player's order.

use std::collections::{HashMap, HashSet};

use chrono::Datelike;

use crate::app::App;
use crate::error::Result;
use crate::storage::CollectionRow;
use crate::values::{AlbumOrder, Notes, PictureInfo, numbered_name};

/// The built-in pictures are a collection with this id. It has no row, and cannot be changed.
pub(crate) const BUILT_IN: &str = "built-in";

/// A photo of the album, or a built-in picture.
pub(crate) struct Photo {
    pub info: PictureInfo,
    pub notes: Notes,
    /// It came as a gift, and has not been solved yet.
    pub is_wrapped: bool,
    pub unwrapped_at: Option<i64>,
}

pub(crate) struct Listing {
    /// The player's photos come first, and then the built-in pictures.
    pub photos: Vec<Photo>,
    collections: Vec<CollectionRow>,
    /// This gives each collection's photos in their order, as places in `photos`.
    members: HashMap<String, Vec<usize>>,
}

impl Listing {
    pub fn read(app: &App) -> Result<Self> {
        let order = app.with_state(|state| state.settings.album_order);
        let (mut rows, collections, unwrapped) = app.read(|tables| {
            Ok((tables.photos.album_rows()?, tables.collections.all()?, tables.wins.unwrapped_photos()?))
        })?;
        rows.sort_by_key(|row| {
            (date_rank(order, &row.notes), if order == AlbumOrder::Oldest { row.added_at } else { 0 })
        });

        let mut members: HashMap<_, Vec<_>> =
            collections.iter().map(|row| (row.id.clone(), Vec::new())).collect();
        for (place, row) in rows.iter().enumerate() {
            for (id, membership) in row.notes.held_by() {
                // Photos of one day, or with no date, keep the order in which they were put into the collection.
                let rank = (date_rank(order, &row.notes), membership.place(), row.added_at);
                members.get_mut(id).into_iter().for_each(|ranked| ranked.push((rank, place)));
            }
        }
        let in_order = |(id, mut ranked): (String, Vec<(_, usize)>)| {
            ranked.sort_unstable();
            (id, ranked.into_iter().map(|(_, place)| place).collect())
        };
        let mut members: HashMap<String, Vec<usize>> = members.into_iter().map(in_order).collect();
        members.insert(BUILT_IN.into(), (rows.len()..).take(PictureInfo::built_in().count()).collect());

        let own = rows.into_iter().map(|row| Photo {
            is_wrapped: row.notes.wrapped.is_some() && !unwrapped.contains_key(&row.id),
            unwrapped_at: unwrapped.get(&row.id).copied(),
            info: row.info(),
            notes: row.notes,
        });
        let built_in = PictureInfo::built_in().map(|info| Photo {
            info,
            notes: Notes::default(),
            is_wrapped: false,
            unwrapped_at: None,
        });
        Ok(Self {
            photos: own.chain(built_in).collect(),
            collections: with_distinct_names(collections),
            members,
        })
    }

    /// Lists each collection's id and name. The built-in pictures come last, and have no name.
    pub fn names(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.collections.iter().map(|row| (&row.id[..], Some(&row.name[..]))).chain([(BUILT_IN, None)])
    }

    /// Lists a collection's photos in their order. One that has been removed has none.
    pub fn of(&self, collection: &str) -> impl Iterator<Item = &Photo> {
        self.members.get(collection).into_iter().flatten().map(|&place| &self.photos[place])
    }

    /// Lists a collection's photos, apart from those that are still wrapped.
    pub fn seen_in(&self, collection: &str) -> impl Iterator<Item = &Photo> {
        self.of(collection).filter(|photo| !photo.is_wrapped)
    }

    /// Gives the collection that the photo was last put into.
    pub fn home_of<'a>(&self, photo: &'a Photo) -> Option<&'a str> {
        let held_by = photo.notes.held_by().filter(|(id, _)| self.members.contains_key(*id));
        held_by.max_by_key(|(_, membership)| membership.at).map(|(id, _)| id).or(photo
            .info
            .name
            .is_none()
            .then_some(BUILT_IN))
    }
}

/// A gift or another device can bring a name that is taken. The newer collection then shows with a number.
fn with_distinct_names(mut newest_first: Vec<CollectionRow>) -> Vec<CollectionRow> {
    let own_names: HashSet<String> = newest_first.iter().map(|row| games::tidy(&row.name)).collect();
    let mut numbers = HashMap::new();
    for row in newest_first.iter_mut().rev() {
        let unused = numbers.entry(games::tidy(&row.name)).or_insert(1..);
        let is_free = |&number: &usize| {
            number == 1 || !own_names.contains(&games::tidy(&numbered_name(&row.name, number)))
        };
        row.name = numbered_name(&row.name, unused.find(is_free).expect("the numbers do not end"));
    }
    newest_first
}

/// In either order by date, photos with no date come last.
fn date_rank(order: AlbumOrder, notes: &Notes) -> i32 {
    let direction = match order {
        AlbumOrder::Added => return 0,
        AlbumOrder::Oldest => 1,
        AlbumOrder::Newest => -1,
    };
    notes.taken_on.map_or(i32::MAX, |date| direction * date.num_days_from_ce())
}
