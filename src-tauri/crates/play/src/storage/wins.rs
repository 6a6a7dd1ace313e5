//! Finished games, and the records among them.

use std::collections::{HashMap, HashSet};

use coach::Par;
use games::Kind;
use rusqlite::{Connection, Params, Result, Row, named_params, params};

use super::columns::{aid, aid_number, all_readable, json, par, readable, to_json};
use crate::values::{Best, SavedGame, SlotId, StoredPar, WRAPPED_SLOT_PREFIX, Win};

/// A win, with what it is filed under.
pub(crate) struct WinRow {
    pub game: Kind,
    pub size: String,
    /// The slot whose own score it counts towards.
    pub scored_in: Option<String>,
    pub win: Win,
}

/// The most stars that a slot has earned, and the time of its latest win.
pub(crate) struct SlotResult {
    pub stars: u8,
    pub won_at: i64,
}

/// Gives the SQL expression that a record is ranked by. Each has an index.
fn measure(best: Best) -> &'static str {
    match best {
        Best::Time => "elapsed_ms",
        Best::Moves => "all_moves",
        Best::Par => "all_moves - par",
    }
}

fn win(row: &Row) -> Result<Win> {
    Ok(Win {
        id: row.get("id")?,
        code: row.get("code")?,
        won_at: row.get("won_at")?,
        elapsed_ms: row.get("elapsed_ms")?,
        moves: row.get("moves")?,
        all_moves: row.get("all_moves")?,
        par: par(row)?.map(Par::from),
        stars: row.get("stars")?,
        aid: aid(row)?,
        counts: row.get("counts")?,
    })
}

fn select(connection: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Win>> {
    all_readable(connection.prepare_cached(&format!("SELECT * FROM wins {clauses}"))?.query_map(params, win)?)
}

#[derive(Clone, Copy)]
pub(crate) struct WinTable<'a>(pub(super) &'a rusqlite::Connection);

impl WinTable<'_> {
    /// The wins of an attempt's copies.
    pub fn copies(&self, origin: i64) -> Result<Vec<Win>> {
        select(self.0, "WHERE id = ?1 OR origin = ?1", [origin])
    }

    pub fn has(&self, id: i64) -> Result<bool> {
        self.0.prepare_cached("SELECT id FROM wins WHERE id = ?")?.exists([id])
    }

    pub fn add(&self, WinRow { game, size, scored_in, win }: &WinRow, replay: &SavedGame) -> Result<()> {
        let query =
            "INSERT INTO wins VALUES (:id, :game, :size, :scored_in, :code, :won_at, :elapsed_ms, :moves,
                     :all_moves, :par, :par_exact, :stars, :assisted, :counts, :origin)";
        self.0.prepare_cached(query)?.execute(named_params! {
            ":id": win.id,
            ":game": game.name(),
            ":size": size,
            ":scored_in": scored_in,
            ":code": win.code,
            ":won_at": win.won_at,
            ":elapsed_ms": win.elapsed_ms,
            ":moves": win.moves,
            ":all_moves": win.all_moves,
            ":par": win.par.map(|par| par.moves),
            ":par_exact": win.par.map(|par| StoredPar::from(par).exact),
            ":stars": win.stars,
            ":assisted": aid_number(win.aid),
            ":origin": replay.origin,
            ":counts": win.counts,
        })?;
        self.put_replay(replay)
    }

    pub fn put_replay(&self, replay: &SavedGame) -> Result<()> {
        self.0
            .prepare_cached("INSERT OR REPLACE INTO replays VALUES (?, ?)")?
            .execute(params![replay.id, to_json(replay)])
            .map(drop)
    }

    pub fn set_par(&self, id: i64, par: Option<Par>, stars: Option<u8>) -> Result<()> {
        self.0
            .prepare_cached("UPDATE wins SET (par, par_exact, stars) = (?, ?, ?) WHERE id = ?")?
            .execute(params![par.map(|par| par.moves), par.map(|par| StoredPar::from(par).exact), stars, id])
            .map(drop)
    }

    /// Lists the wins that have no par yet, the latest first. Those of the game `except` never get one.
    pub fn without_par(&self, except: Kind, count: u32) -> Result<Vec<Win>> {
        select(
            self.0,
            "WHERE par IS NULL AND game != ? ORDER BY won_at DESC LIMIT ?",
            params![except.name(), count],
        )
    }

    /// Of two equal results, the earlier holds the record.
    pub fn record_holder(&self, size: &str, best: Best) -> Result<Option<Win>> {
        let measure = measure(best);
        let clauses =
            format!("WHERE counts AND size = ? AND {measure} IS NOT NULL ORDER BY {measure}, won_at LIMIT 1");
        Ok(select(self.0, &clauses, [size])?.pop())
    }

    /// The sizes that have been won, the latest first.
    pub fn sizes(&self, game: Kind) -> Result<Vec<(String, u32)>> {
        all_readable(
            self.0
                .prepare_cached(
                    "SELECT size, count(*) FROM wins WHERE game = ? GROUP BY size ORDER BY max(won_at) DESC",
                )?
                .query_map([game.name()], |row| row.try_into())?,
        )
    }

    /// Lists one page of a size's wins, the latest first.
    pub fn page(&self, game: Kind, size: &str, skip: u32, count: u32) -> Result<Vec<Win>> {
        let clauses = "WHERE game = ? AND size = ? ORDER BY won_at DESC LIMIT ? OFFSET ?";
        select(self.0, clauses, params![game.name(), size, count, skip])
    }

    /// Lists the wins that can set a record, the latest first.
    pub fn counted(&self, size: &str, count: u32) -> Result<Vec<Win>> {
        select(self.0, "WHERE counts AND size = ? ORDER BY won_at DESC LIMIT ?", params![size, count])
    }

    /// Lists the wins of this size that count towards the slot's score.
    pub fn scored_in(&self, slot: &SlotId, size: &str) -> Result<Vec<Win>> {
        select(
            self.0,
            "WHERE course = ? AND game = ? AND +size = ?",
            [&slot.slot[..], slot.game.name(), size],
        )
    }

    pub fn all(&self) -> Result<Vec<Win>> {
        select(self.0, "ORDER BY won_at", [])
    }

    /// Lists the wins that count towards the slot's score, the latest first.
    pub fn all_in(&self, slot: &SlotId) -> Result<Vec<Win>> {
        select(
            self.0,
            "WHERE course = ? AND game = ? ORDER BY won_at DESC",
            [&slot.slot[..], slot.game.name()],
        )
    }

    pub fn first_in(&self, slot: &SlotId) -> Result<Option<Win>> {
        let clauses = "WHERE course = ? AND game = ? ORDER BY won_at, moves, elapsed_ms LIMIT 1";
        Ok(select(self.0, clauses, [&slot.slot[..], slot.game.name()])?.pop())
    }

    /// Gives the game's slots that start with `prefix` and have a win. A win whose par was never worked out has one star.
    pub fn results_by_slot(&self, game: Kind, prefix: &str) -> Result<Vec<(String, SlotResult)>> {
        let query = "SELECT course, max(coalesce(stars, 1)), max(won_at) FROM wins
                     WHERE course > ?1 AND course < ?1 || '~' AND +game = ?2 GROUP BY course";
        let result = |row: &Row| Ok((row.get(0)?, SlotResult { stars: row.get(1)?, won_at: row.get(2)? }));
        all_readable(self.0.prepare_cached(query)?.query_map([prefix, game.name()], result)?)
    }

    /// Each slot that starts with `prefix`, in order, with how many games were won in it.
    pub fn games_won(&self, prefix: &str) -> Result<Vec<(String, u8)>> {
        all_readable(self.0
            .prepare_cached(
                "SELECT course, count(DISTINCT game) FROM wins WHERE course > ?1 AND course < ?1 || '~' GROUP BY course",
            )?
            .query_map([prefix], |row| row.try_into())?)
    }

    /// Gives the slots that start with `prefix` and have a win.
    pub fn slots_won(&self, prefix: &str) -> Result<HashSet<String>> {
        Ok(self.games_won(prefix)?.into_iter().map(|(slot, _)| slot).collect())
    }

    /// Gives the ids of the photos that came wrapped and have been solved, each with the time of its first win.
    pub fn unwrapped_photos(&self) -> Result<HashMap<String, i64>> {
        let query = "SELECT substr(course, length(?1) + 1), min(won_at) FROM wins
                     WHERE course > ?1 AND course < ?1 || '~' GROUP BY course";
        let mut query = self.0.prepare_cached(query)?;
        Ok(all_readable(query.query_map([WRAPPED_SLOT_PREFIX], |row| row.try_into())?)?.into_iter().collect())
    }

    /// Gives the game's slots that start with `prefix` and have a win, each with the id of its latest.
    pub fn latest_by_slot(&self, game: Kind, prefix: &str) -> Result<HashMap<String, i64>> {
        let query =
            "SELECT course, id, max(won_at) FROM wins WHERE course > ?1 AND course < ?1 || '~' AND +game = ?2
                     GROUP BY course";
        let mut query = self.0.prepare_cached(query)?;
        Ok(all_readable(query.query_map([prefix, game.name()], |row| row.try_into())?)?.into_iter().collect())
    }

    pub fn ids(&self) -> Result<Vec<i64>> {
        self.0.prepare("SELECT id FROM wins ORDER BY id")?.query_map([], |row| row.get(0))?.collect()
    }

    /// Gives none if the replay is missing or unreadable.
    pub fn replay(&self, id: i64) -> Result<Option<SavedGame>> {
        let query = "SELECT replays.game, par, par_exact FROM replays JOIN wins USING (id) WHERE id = ?";
        readable(
            self.0
                .prepare_cached(query)?
                .query_row([id], |row| Ok(SavedGame { id, par: par(row)?, ..json(row, "game")? })),
        )
    }

    /// After a salvage, removes the replays whose win is gone, and returns them.
    pub fn take_replays_without_wins(&self) -> Result<Vec<SavedGame>> {
        let query = "DELETE FROM replays WHERE id NOT IN (SELECT id FROM wins) RETURNING game";
        all_readable(self.0.prepare(query)?.query_map([], |row| json(row, "game"))?)
    }
}
