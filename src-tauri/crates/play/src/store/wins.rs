//! Finished games, and the records among them.

use std::time::Duration;

use coach::Par;
use games::Kind;
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::Store;
use super::saves::{json, par};
use crate::Seat;
use crate::course::Course;
use crate::saved::Saved;
use crate::session::Session;

const REPLAYS: &str = "SELECT replays.game, par, par_exact FROM replays JOIN wins USING (id)";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Win {
    pub id: i64,
    pub code: String,
    /// Milliseconds since 1970.
    pub won_at: i64,
    pub elapsed_ms: i64,
    pub moves: u32,
    /// Undone moves included, as records count them.
    pub all_moves: u32,
    pub par: Option<Par>,
    pub stars: Option<u8>,
    pub assisted: bool,
    /// An unassisted first attempt at a fresh deal, which can set a record.
    pub counts: bool,
}

/// A kind of record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    Time,
    Moves,
    Par,
}

impl Best {
    pub(crate) const ALL: [Self; 3] = [Self::Time, Self::Moves, Self::Par];

    /// Each has an index.
    fn measure(self) -> &'static str {
        match self {
            Self::Time => "elapsed_ms",
            Self::Moves => "all_moves",
            Self::Par => "all_moves - par",
        }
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
        par: par(row)?,
        stars: row.get("stars")?,
        assisted: row.get("assisted")?,
        counts: row.get("counts")?,
    })
}

fn select(connection: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Win>> {
    connection.prepare_cached(&format!("SELECT * FROM wins {clauses}"))?.query_map(params, win)?.collect()
}

/// Of two equal results, the earlier holds the record.
fn holder(connection: &Connection, size: &str, best: Best) -> Result<Option<Win>> {
    let measure = best.measure();
    let clauses =
        format!("WHERE counts AND size = ? AND {measure} IS NOT NULL ORDER BY {measure}, won_at LIMIT 1");
    Ok(select(connection, &clauses, [size])?.pop())
}

/// Keeps a won game, once, and returns the records that it has just set. A par that comes late is added.
pub(super) fn record(
    connection: &Connection,
    seat: &Seat,
    session: &Session,
    now: Duration,
) -> Result<Vec<Best>> {
    let Some(won_at) = session.won_at else { return Ok(Vec::new()) };
    let (saved, code, par) = (session.to_saved(seat, now), &session.deal.code, session.par());
    let is_new = !connection.prepare_cached("SELECT * FROM wins WHERE id = ?")?.exists([saved.id])?;
    let size = code.size();
    connection
        .prepare_cached(
            "INSERT INTO wins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
             SET (par, par_exact, stars) = (excluded.par, excluded.par_exact, excluded.stars) WHERE par IS NULL",
        )?
        .execute(params![
            saved.id,
            seat.game.name(),
            size,
            Course::of(&seat.slot).filter(|course| course.admits(code)).map(Course::slot),
            saved.code,
            won_at,
            saved.elapsed_ms,
            session.history().moves(),
            session.history().moves().saturating_add(saved.undone),
            par.map(|par| par.moves),
            par.map(|par| par.exact),
            session.stars(),
            saved.assisted,
            saved.fresh && !saved.assisted && code.setup.is_solo(),
        ])?;
    if !is_new {
        return Ok(Vec::new());
    }
    let game = serde_json::to_string(&saved).expect("a save is plain data");
    connection.prepare_cached("INSERT INTO replays VALUES (?, ?)")?.execute(params![saved.id, game])?;
    let mut bests = Vec::new();
    for best in Best::ALL {
        bests.extend(holder(connection, &size, best)?.filter(|win| win.id == saved.id).map(|_| best));
    }
    Ok(bests)
}

impl Store {
    pub fn record_holder(&self, size: &str, best: Best) -> Result<Option<Win>> {
        holder(&self.0, size, best)
    }

    /// The sizes that have been won, the latest first.
    pub fn sizes_won(&self, game: Kind) -> Result<Vec<(String, u32)>> {
        self.0
            .prepare_cached(
                "SELECT size, count(*) FROM wins WHERE game = ? GROUP BY size ORDER BY max(won_at) DESC",
            )?
            .query_map([game.name()], |row| row.try_into())?
            .collect()
    }

    /// The latest first.
    pub fn wins(&self, game: Kind, size: &str, skip: u32, count: u32) -> Result<Vec<Win>> {
        let clauses = "WHERE game = ? AND size = ? ORDER BY won_at DESC LIMIT ? OFFSET ?";
        select(&self.0, clauses, params![game.name(), size, count, skip])
    }

    /// Those that can set a record, the latest first.
    pub fn counted_wins(&self, size: &str, count: u32) -> Result<Vec<Win>> {
        select(&self.0, "WHERE counts AND size = ? ORDER BY won_at DESC LIMIT ?", params![size, count])
    }

    pub fn all_wins(&self) -> Result<Vec<Win>> {
        select(&self.0, "ORDER BY won_at", [])
    }

    pub fn first_win(&self, seat: &Seat) -> Result<Option<Win>> {
        let clauses = "WHERE course = ? AND game = ? ORDER BY won_at LIMIT 1";
        Ok(select(&self.0, clauses, [&seat.slot, seat.game.name()])?.pop())
    }

    /// None until the seat's game has been won. A win whose par was never worked out has one.
    pub fn most_stars(&self, seat: &Seat) -> Result<Option<u8>> {
        self.0
            .prepare_cached("SELECT max(coalesce(stars, 1)) FROM wins WHERE course = ? AND game = ?")?
            .query_row([&seat.slot, seat.game.name()], |row| row.get(0))
    }

    /// Each slot that starts with `prefix`, in order, with how many of the four games were won in it.
    pub fn games_won(&self, prefix: &str) -> Result<Vec<(String, u8)>> {
        self.0
            .prepare_cached(
                "SELECT course, count(DISTINCT game) FROM wins WHERE course > ?1 AND course < ?1 || '~' GROUP BY course",
            )?
            .query_map([prefix], |row| row.try_into())?
            .collect()
    }

    pub fn replay(&self, id: i64) -> Result<Option<Saved>> {
        let mut replay = self.0.prepare_cached(&format!("{REPLAYS} WHERE id = ?"))?;
        replay.query_row([id], replayed).optional()
    }

    pub fn all_replays(&self) -> Result<Vec<Saved>> {
        self.0.prepare(REPLAYS)?.query_map([], replayed)?.collect()
    }
}

fn replayed(row: &Row) -> Result<Saved> {
    Ok(Saved { par: par(row)?, ..json(row, "game")? })
}
