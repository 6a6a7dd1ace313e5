use std::collections::HashSet;

use crate::storage::{CollectionRow, Faces, FramingRow, PhotoRow, PostcardRow, WholeSave};
use crate::values::KeptDeck;

/// The rows that one removal deleted or changed, as they were. They are held in memory for its Undo.
pub(crate) struct RemovedRows {
    pub id: i64,
    pub photos: Vec<PhotoRow>,
    /// Each collection comes with the photos that stay in the album, as they were while they were in it.
    pub collections: Vec<(CollectionRow, Vec<PhotoRow>)>,
    /// If today's photo was removed, this has it and the day.
    pub featured: Option<(String, i32)>,
    pub framings: Vec<FramingRow>,
    pub postcards: Vec<PostcardRow>,
    pub decks: Vec<KeptDeck>,
    /// Each deck that lost pairs, before and after.
    pub shortened_decks: Vec<(KeptDeck, KeptDeck)>,
    pub saves: Vec<WholeSave>,
    pub blanked_games: Vec<Faces>,
}

impl RemovedRows {
    /// The ids of the games that were changed or deleted.
    pub fn games(&self) -> HashSet<i64> {
        self.blanked_games.iter().map(|faces| faces.game).collect()
    }
}
