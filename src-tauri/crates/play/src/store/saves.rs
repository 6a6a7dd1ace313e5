use std::time::Duration;

use coach::Par;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::{Store, wins};
use crate::Seat;
use crate::saved::{Saved, millis};
use crate::session::{Deal, Session, Stored};

/// How many replaced games with moves in them each seat keeps.
const EARLIER_GAMES: u32 = 10;
const NEXT_RANK: &str = "(SELECT coalesce(max(rank), 0) + 1 FROM saves WHERE game = ?1 AND slot = ?2)";

/// A game that was replaced, and can be brought back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EarlierGame {
    pub id: i64,
    pub code: String,
    pub moves: u32,
    pub elapsed_ms: i64,
    pub solved: bool,
}

pub(super) fn par(row: &Row) -> Result<Option<Par>> {
    let (moves, exact): (Option<f64>, Option<bool>) = (row.get("par")?, row.get("par_exact")?);
    Ok(moves.zip(exact).map(|(moves, exact)| Par { moves, exact }))
}

pub(super) fn json<T: serde::de::DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

impl Store {
    /// Writes what the file lacks in one transaction: one move as a rule, more after a failure.
    pub fn save(&mut self, seat: &Seat, session: &mut Session, now: Duration) -> Result<()> {
        session.stored.is_behind = true;
        let transaction = self.0.transaction()?;
        if !session.stored.has_row {
            prune(&transaction, seat)?;
        }
        write(&transaction, seat, session, now)?;
        let bests = wins::record(&transaction, seat, session, now)?;
        transaction.commit()?;
        session.bests.extend(bests);
        session.stored =
            Stored { has_row: true, entries: session.history().entries().len(), is_behind: false };
        Ok(())
    }

    pub fn current_id(&self, seat: &Seat) -> Result<Option<i64>> {
        current_id(&self.0, seat)
    }

    pub fn is_begun(&self, seat: &Seat) -> Result<bool> {
        is_begun(&self.0, seat)
    }

    pub fn load(&self, id: i64) -> Result<Saved> {
        let mut moves =
            self.0.prepare_cached("SELECT notation, at_ms FROM moves WHERE save = ? ORDER BY number")?;
        let (notations, times): (Vec<String>, Vec<i64>) =
            moves.query_map([id], |row| <(String, i64)>::try_from(row))?.collect::<Result<_>>()?;
        // Help with one attempt marks every unfinished attempt at the deal.
        let mut save = self.0.prepare_cached(
            "SELECT *, (SELECT max(assisted) FROM saves AS other
                        WHERE (other.game, other.slot, other.deal) = (saves.game, saves.slot, saves.deal)
                        AND (saves.won_at IS NULL OR other.id = saves.id)) AS helped
             FROM saves WHERE id = ?",
        )?;
        save.query_row([id], |row| {
            Ok(Saved {
                id,
                slot: row.get("slot")?,
                deal: row.get("deal")?,
                code: row.get("code")?,
                layout: row.get("layout")?,
                pictures: json(row, "pictures")?,
                par: par(row)?,
                assisted: row.get("helped")?,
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
    pub fn set_game_aside(&self, id: i64) -> Result<()> {
        self.0.execute("UPDATE saves SET slot = '' WHERE id = ?", [id]).map(drop)
    }

    pub fn make_current(&self, seat: &Seat, id: i64) -> Result<()> {
        make_current(&self.0, seat, id)
    }

    /// The most recently replaced comes first.
    pub fn earlier_games(&self, seat: &Seat, current: i64) -> Result<Vec<EarlierGame>> {
        let game = |row: &Row| {
            let (id, code, moves, elapsed_ms, solved) = row.try_into()?;
            Ok(EarlierGame { id, code, moves, elapsed_ms, solved })
        };
        self.0
            .prepare_cached(
                "SELECT id, code, move_count, elapsed_ms, won_at IS NOT NULL FROM saves
                 WHERE game = ? AND slot = ? AND id != ? ORDER BY rank DESC",
            )?
            .query_map(params![seat.game.name(), seat.slot, current], game)?
            .collect()
    }
}

pub(super) fn current_id(connection: &Connection, seat: &Seat) -> Result<Option<i64>> {
    let query = "SELECT id FROM saves WHERE game = ? AND slot = ? ORDER BY rank DESC LIMIT 1";
    connection.prepare_cached(query)?.query_row([seat.game.name(), &seat.slot], |row| row.get(0)).optional()
}

/// Whether the seat's current game has a move in it.
pub(super) fn is_begun(connection: &Connection, seat: &Seat) -> Result<bool> {
    connection.prepare_cached("SELECT * FROM moves WHERE save = ?")?.exists([current_id(connection, seat)?])
}

pub(super) fn make_current(connection: &Connection, seat: &Seat, id: i64) -> Result<()> {
    let query = format!("UPDATE saves SET rank = {NEXT_RANK} WHERE id = ?3");
    connection.execute(&query, params![seat.game.name(), seat.slot, id]).map(drop)
}

/// Untouched deals go first, so that pressing New game again and again costs no real game.
fn prune(connection: &Connection, seat: &Seat) -> Result<usize> {
    connection
        .prepare_cached(
            "WITH seat AS (SELECT id, rank FROM saves WHERE game = ?1 AND slot = ?2 ORDER BY rank DESC)
             DELETE FROM saves WHERE id IN (
                 SELECT id FROM seat
                 EXCEPT SELECT * FROM (SELECT id FROM seat ORDER BY rank DESC LIMIT 1)
                 EXCEPT SELECT * FROM (
                     SELECT id FROM seat WHERE EXISTS (SELECT * FROM moves WHERE save = id) ORDER BY rank DESC LIMIT ?3))",
        )?
        .execute(params![seat.game.name(), seat.slot, EARLIER_GAMES])
}

pub(super) fn write(connection: &Connection, seat: &Seat, session: &Session, now: Duration) -> Result<()> {
    let Deal { id: deal, code, position, pictures, par, is_assisted } = &session.deal;
    let (id, history) = (session.id, session.history());
    if !session.stored.has_row {
        let pictures = serde_json::to_string(pictures).expect("cuts are plain data");
        let (game, code) = (seat.game.name(), code.to_string());
        connection
            .prepare_cached(&format!(
                "INSERT INTO saves (game, slot, rank, id, deal, code, layout, pictures, fresh)
                 VALUES (?1, ?2, {NEXT_RANK}, ?3, ?4, ?5, ?6, ?7, ?8)"
            ))?
            .execute(params![
                game,
                seat.slot,
                id,
                deal,
                code,
                position.layout(),
                pictures,
                session.is_fresh
            ])?;
    }
    let first = session.stored.entries;
    connection
        .prepare_cached("DELETE FROM moves WHERE save = ? AND number >= ?")?
        .execute([id, first as i64])?;
    let mut add_move = connection.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?)")?;
    for (entry, number) in history.entries()[first..].iter().zip(first as i64..) {
        add_move.execute(params![id, number, entry.step.notation, millis(entry.at)])?;
    }
    connection
        .prepare_cached(
            "UPDATE saves SET (cursor, undone, elapsed_ms, move_count, won_at, assisted, par, par_exact)
             = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        )?
        .execute(params![
            history.played().len() as i64,
            session.undone(),
            millis(session.stopwatch().elapsed(now)),
            history.moves(),
            session.won_at,
            is_assisted,
            par.map(|par| par.moves),
            par.map(|par| par.exact),
            id,
        ])
        .map(drop)
}
