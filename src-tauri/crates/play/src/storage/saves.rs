use games::Kind;
use rusqlite::{OptionalExtension, Result, Row, named_params, params};

use super::columns::{aid, aid_number, all_readable, json, optional_json, par, readable, to_json};
use crate::values::{Aid, Room, SavedGame, SlotId};

const NEXT_RANK: &str = "(SELECT coalesce(max(rank), 0) + 1 FROM saves WHERE game = :game AND slot = :slot)";

/// What a list shows of a save.
pub(crate) struct SaveSummary {
    pub id: i64,
    pub code: String,
    pub moves: u32,
    pub elapsed_ms: i64,
    pub played_at: Option<i64>,
    pub is_won: bool,
    pub is_begun: bool,
    pub is_fresh: bool,
    pub is_given_up: bool,
    pub aid: Option<Aid>,
}

/// All that it takes to put a deleted save back.
pub(crate) struct WholeSave {
    pub game: Kind,
    pub saved: SavedGame,
    pub is_current: bool,
    move_count: u32,
    rank: i64,
}

fn key(slot: &SlotId) -> (&'static str, &str) {
    (slot.game.name(), &slot.slot)
}

#[derive(Clone, Copy)]
pub(crate) struct SaveTable<'a>(pub(super) &'a rusqlite::Connection);

impl SaveTable<'_> {
    /// Writes a save without its moves. A new save becomes its slot's current game.
    pub fn put(&self, game: Kind, saved: &SavedGame, move_count: u32) -> Result<()> {
        let query = format!(
            "INSERT INTO saves VALUES (:id, :game, :slot, {NEXT_RANK}, :deal, :code, :layout, :pictures, :fresh,
                 :assisted, :par, :par_exact, :cursor, :undone, :elapsed_ms, :won_at, :move_count, :origin, :played_at,
                 :room, :deck, :way, :source, :given_up, :photos_available, :begun_at, :desk)
             ON CONFLICT DO UPDATE
             SET (fresh, assisted, par, par_exact, cursor, undone, elapsed_ms, won_at, move_count, played_at,
                 pictures, deck, room, way, given_up, begun_at, desk)
              = (:fresh, :assisted, :par, :par_exact, :cursor, :undone, :elapsed_ms, :won_at, :move_count, :played_at,
                 :pictures, :deck, :room, :way, :given_up, :begun_at, :desk)"
        );
        let values = named_params! {
            ":id": saved.id,
            ":game": game.name(),
            ":slot": saved.slot,
            ":deal": saved.deal,
            ":code": saved.code,
            ":layout": saved.layout,
            ":pictures": to_json(&saved.pictures),
            ":fresh": saved.fresh,
            ":assisted": aid_number(saved.aid),
            ":par": saved.par.map(|par| par.moves),
            ":par_exact": saved.par.map(|par| par.exact),
            ":cursor": saved.cursor,
            ":undone": saved.undone,
            ":elapsed_ms": saved.elapsed_ms,
            ":won_at": saved.won_at,
            ":move_count": move_count,
            ":origin": saved.origin,
            ":played_at": saved.played_at,
            ":begun_at": saved.begun_at,
            ":desk": saved.desk.as_ref().map(to_json),
            ":deck": saved.deck.as_ref().map(to_json),
            ":way": saved.way,
            ":source": saved.practice_start.as_ref().map(to_json),
            ":given_up": saved.given_up,
            ":photos_available": saved.photos_available,
            ":room": saved.room.map(Room::shape),
        };
        self.0.prepare_cached(&query)?.execute(values).map(drop)
    }

    /// Replaces a save's moves from number `first` on. Each comes with its time.
    pub fn put_moves<'m>(
        &self,
        id: i64,
        first: usize,
        moves: impl Iterator<Item = (&'m str, i64)>,
    ) -> Result<()> {
        let first = first as i64;
        self.0.prepare_cached("DELETE FROM moves WHERE save = ? AND number >= ?")?.execute([id, first])?;
        let mut add = self.0.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?)")?;
        moves
            .zip(first..)
            .try_for_each(|((notation, at), number)| add.execute(params![id, number, notation, at]).map(drop))
    }

    pub fn delete(&self, id: i64) -> Result<()> {
        self.0.prepare_cached("DELETE FROM saves WHERE id = ?")?.execute([id])?;
        // A file that is being rebuilt has no foreign keys to do this.
        self.0.prepare_cached("DELETE FROM moves WHERE save = ?")?.execute([id]).map(drop)
    }

    pub fn current_id(&self, slot: &SlotId) -> Result<Option<i64>> {
        let query = "SELECT id FROM saves WHERE game = ? AND slot = ? ORDER BY rank DESC LIMIT 1";
        self.0.prepare_cached(query)?.query_row(key(slot), |row| row.get(0)).optional()
    }

    pub fn current(&self, slot: &SlotId) -> Result<Option<SavedGame>> {
        self.current_id(slot)?.map_or(Ok(None), |id| self.get(id))
    }

    /// Says whether the slot's current game has a move in it.
    pub fn is_begun(&self, slot: &SlotId) -> Result<bool> {
        self.0.prepare_cached("SELECT * FROM moves WHERE save = ?")?.exists([self.current_id(slot)?])
    }

    /// The slots of a game whose current save is begun and not won, with those saves' ids.
    pub fn under_way(&self, game: Kind) -> Result<Vec<(String, i64)>> {
        let query = "SELECT slot, id FROM (SELECT slot, id, won_at, max(rank) FROM saves WHERE game = ? GROUP BY slot)
                     WHERE won_at IS NULL AND EXISTS (SELECT * FROM moves WHERE save = id)";
        all_readable(self.0.prepare_cached(query)?.query_map([game.name()], |row| row.try_into())?)
    }

    /// Lists the game and slot of each current save that has moves in force and is not won, the latest played first.
    pub fn latest_under_way(&self) -> Result<Vec<(String, String)>> {
        let query = "SELECT game, slot FROM (SELECT game, slot, cursor, won_at, played_at, max(rank) FROM saves GROUP BY game, slot)
                     WHERE won_at IS NULL AND cursor > 0 ORDER BY played_at DESC";
        all_readable(self.0.prepare_cached(query)?.query_map([], |row| row.try_into())?)
    }

    /// Lists the game's slots that have a save and start with `prefix`.
    pub fn slots(&self, game: Kind, prefix: &str) -> Result<Vec<String>> {
        let query = "SELECT DISTINCT slot FROM saves WHERE game = ?1 AND slot > ?2 AND slot < ?2 || '~'";
        all_readable(self.0.prepare_cached(query)?.query_map([game.name(), prefix], |row| row.get(0))?)
    }

    /// Each slot's current game comes after its earlier ones.
    pub fn ids(&self) -> Result<Vec<i64>> {
        self.0
            .prepare("SELECT id FROM saves WHERE slot != '' ORDER BY rank")?
            .query_map([], |row| row.get(0))?
            .collect()
    }

    /// The copies of an attempt, the latest in its slot first.
    pub fn copies(&self, origin: i64) -> Result<Vec<i64>> {
        let query = "SELECT id FROM saves WHERE id = ?1 OR origin = ?1 ORDER BY rank DESC";
        self.0.prepare_cached(query)?.query_map([origin], |row| row.get(0))?.collect()
    }

    /// Says whether any save or win has this id.
    pub fn is_id_taken(&self, id: i64) -> Result<bool> {
        self.0
            .prepare_cached("SELECT id FROM saves WHERE id = ?1 UNION ALL SELECT id FROM wins WHERE id = ?1")?
            .exists([id])
    }

    /// Gives none if the save is missing or unreadable.
    pub fn get(&self, id: i64) -> Result<Option<SavedGame>> {
        readable(self.read_save(id))
    }

    /// Gives none if the save is missing or unreadable.
    pub fn whole(&self, id: i64) -> Result<Option<WholeSave>> {
        let Some(saved) = self.get(id)? else { return Ok(None) };
        let query = "SELECT game, move_count, rank,
                         rank = (SELECT max(rank) FROM saves WHERE game = own.game AND slot = own.slot)
                     FROM saves AS own WHERE id = ?";
        let (game, move_count, rank, is_current): (String, _, _, _) =
            self.0.prepare_cached(query)?.query_row([id], |row| row.try_into())?;
        Ok(game.parse().ok().map(|game| WholeSave { game, saved, is_current, move_count, rank }))
    }

    pub fn put_whole(&self, WholeSave { game, saved, move_count, rank, .. }: &WholeSave) -> Result<()> {
        self.put(*game, saved, *move_count)?;
        self.put_moves(saved.id, 0, saved.moves.split_whitespace().zip(saved.times.iter().copied()))?;
        self.0.prepare_cached("UPDATE saves SET rank = ? WHERE id = ?")?.execute([rank, &saved.id]).map(drop)
    }

    /// Says whether any save of the slot has a move, or any win is scored there.
    pub fn has_been_played(&self, slot: &SlotId) -> Result<bool> {
        let query = "SELECT id FROM saves WHERE game = ?1 AND slot = ?2 AND EXISTS (SELECT * FROM moves WHERE save = id)
                     UNION ALL SELECT id FROM wins WHERE game = ?1 AND course = ?2";
        self.0.prepare_cached(query)?.exists(key(slot))
    }

    /// The slot of any save or win that is a copy of this attempt.
    pub fn slot_of_copy(&self, origin: i64) -> Result<Option<String>> {
        let query = "SELECT slot FROM saves WHERE id = ?1 OR origin = ?1
                     UNION ALL SELECT coalesce(course, '') FROM wins WHERE id = ?1 OR origin = ?1";
        self.0.prepare_cached(query)?.query_row([origin], |row| row.get(0)).optional()
    }

    /// Says whether another attempt at the same deal has a move.
    pub fn was_retried(&self, slot: &SlotId, id: i64) -> Result<bool> {
        let query = "SELECT * FROM saves WHERE game = ?1 AND slot = ?2 AND NOT fresh AND id != ?3
                     AND deal = (SELECT deal FROM saves WHERE id = ?3) AND EXISTS (SELECT * FROM moves WHERE save = id)";
        let (game, slot) = key(slot);
        self.0.prepare_cached(query)?.exists(params![game, slot, id])
    }

    fn read_save(&self, id: i64) -> Result<SavedGame> {
        let mut moves =
            self.0.prepare_cached("SELECT notation, at_ms FROM moves WHERE save = ? ORDER BY number")?;
        let (notations, times): (Vec<String>, Vec<i64>) =
            moves.query_map([id], |row| <(String, i64)>::try_from(row))?.collect::<Result<_>>()?;
        self.0.prepare_cached("SELECT * FROM saves WHERE id = ?")?.query_row([id], |row| {
            Ok(SavedGame {
                id,
                slot: row.get("slot")?,
                deal: row.get("deal")?,
                code: row.get("code")?,
                layout: row.get("layout")?,
                pictures: json(row, "pictures")?,
                deck: optional_json(row, "deck")?,
                photos_available: row.get("photos_available")?,
                given_up: row.get::<_, Option<bool>>("given_up")?.unwrap_or(false),
                way: row.get("way")?,
                practice_start: optional_json(row, "source")?,
                room: row.get::<_, Option<f64>>("room")?.map(Room::from),
                par: par(row)?,
                aid: aid(row)?,
                repeat: false,
                origin: row.get("origin")?,
                played_at: row.get("played_at")?,
                begun_at: row.get("begun_at")?,
                desk: optional_json(row, "desk")?,
                fresh: row.get("fresh")?,
                moves: notations.join(" "),
                times,
                cursor: row.get("cursor")?,
                undone: row.get("undone")?,
                elapsed_ms: row.get("elapsed_ms")?,
                won_at: row.get("won_at")?,
            })
        })
    }

    /// Moves a save to the nameless slot, where it is neither loaded nor pruned.
    pub fn set_aside(&self, id: i64) -> Result<()> {
        self.0.execute("UPDATE saves SET slot = '' WHERE id = ?", [id]).map(drop)
    }

    pub fn make_current(&self, slot: &SlotId, id: i64) -> Result<()> {
        let (query, (game, slot)) =
            (format!("UPDATE saves SET rank = {NEXT_RANK} WHERE id = :id"), key(slot));
        self.0
            .prepare_cached(&query)?
            .execute(named_params! { ":game": game, ":slot": slot, ":id": id })
            .map(drop)
    }

    /// Lists the slot's current game first, and then the others, the most recently replaced first.
    pub fn summaries(&self, slot: &SlotId) -> Result<Vec<SaveSummary>> {
        let query =
            "SELECT id, code, move_count, elapsed_ms, coalesce(won_at, played_at), won_at IS NOT NULL,
                     EXISTS (SELECT * FROM moves WHERE save = id), assisted, fresh, coalesce(given_up, 0) AS given_up
                     FROM saves WHERE game = ? AND slot = ? ORDER BY rank DESC";
        let summary = |row: &Row| {
            let (id, code, moves, elapsed_ms, played_at, is_won, is_begun) = row.try_into()?;
            let is_fresh = row.get("fresh")?;
            Ok(SaveSummary {
                id,
                code,
                moves,
                elapsed_ms,
                played_at,
                is_won,
                is_begun,
                is_fresh,
                is_given_up: row.get("given_up")?,
                aid: aid(row)?,
            })
        };
        all_readable(self.0.prepare_cached(query)?.query_map(key(slot), summary)?)
    }

    /// After a salvage, cuts each save's moves off at the first that is missing. A won game still has its replay.
    pub fn trim_to_unbroken_moves(&self) -> Result<()> {
        self.0.execute_batch(
            "DELETE FROM moves WHERE (save, number) IN (
                 SELECT save, number FROM (SELECT *, row_number() OVER (PARTITION BY save ORDER BY number) AS nth FROM moves)
                 WHERE number >= nth);
             DELETE FROM saves WHERE won_at IS NOT NULL AND cursor > (SELECT count(*) FROM moves WHERE save = id);
             DELETE FROM moves WHERE save NOT IN (SELECT id FROM saves);
             UPDATE saves SET (cursor, move_count) = (SELECT count(*), count(*) FROM moves WHERE save = id)
             WHERE cursor > (SELECT count(*) FROM moves WHERE save = id)",
        )
    }
}
