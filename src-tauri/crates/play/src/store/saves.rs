use std::error::Error;
use std::time::Duration;

use games::Code;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::Store;
use crate::Seat;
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

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

fn duration(row: &Row, column: &str) -> Result<Duration> {
    Ok(Duration::from_millis(row.get::<_, i64>(column)?.max(0) as u64))
}

impl Store {
    /// Writes what the file lacks in one transaction: one move as a rule, more after a failure.
    pub fn save(&mut self, seat: &Seat, session: &mut Session, now: Duration) -> Result<()> {
        session.stored.is_behind = true;
        let transaction = self.0.transaction()?;
        if !session.stored.has_row {
            insert(&transaction, seat, session)?;
        }
        let first = session.stored.entries;
        transaction
            .prepare_cached("DELETE FROM moves WHERE save = ? AND number >= ?")?
            .execute([session.id, first as i64])?;
        for (entry, number) in session.history()[first..].iter().zip(first as i64..) {
            transaction.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?)")?.execute(params![
                session.id,
                number,
                entry.step.notation,
                millis(entry.at)
            ])?;
        }
        transaction
            .prepare_cached(
                "UPDATE saves SET cursor = ?, elapsed_ms = ?, move_count = ?, solved = ?, assisted = ? WHERE id = ?",
            )?
            .execute(params![
                session.cursor() as i64,
                millis(session.stopwatch().elapsed(now)),
                session.moves(),
                session.position().is_solved(),
                session.deal.is_assisted,
                session.id,
            ])?;
        transaction.commit()?;
        session.stored = Stored { has_row: true, entries: session.history().len(), is_behind: false };
        Ok(())
    }

    pub fn current_id(&self, seat: &Seat) -> Result<Option<i64>> {
        let query = "SELECT id FROM saves WHERE game = ? AND slot = ? ORDER BY rank DESC LIMIT 1";
        self.0.query_row(query, [seat.game.name(), &seat.slot], |row| row.get(0)).optional()
    }

    pub fn load(&self, seat: &Seat, id: i64) -> std::result::Result<Session, Box<dyn Error>> {
        // Help with one attempt marks every attempt at the deal.
        let mut save = self.0.prepare_cached(
            "SELECT *, (SELECT max(assisted) FROM saves AS other
                        WHERE (other.game, other.slot, other.deal) = (saves.game, saves.slot, saves.deal)) AS helped
             FROM saves WHERE id = ?",
        )?;
        let mut rows = save.query([id])?;
        let row = rows.next()?.ok_or("the save is gone")?;
        let code: Code = row.get_ref("code")?.as_str()?.parse()?;
        if code.setup.kind() != seat.game {
            return Err("the save is of another game".into());
        }
        let deal = Deal {
            id: row.get("deal")?,
            position: code.setup.restore(row.get_ref("layout")?.as_blob()?)?,
            code,
            pictures: serde_json::from_str(row.get_ref("pictures")?.as_str()?)?,
            is_assisted: row.get("helped")?,
        };
        let moves: Vec<(String, Duration)> = self
            .0
            .prepare_cached("SELECT notation, at_ms FROM moves WHERE save = ? ORDER BY number")?
            .query_map([id], |row| Ok((row.get(0)?, duration(row, "at_ms")?)))?
            .collect::<Result<_>>()?;
        Ok(Session::replay(
            id,
            deal,
            &moves,
            row.get::<_, u32>("cursor")? as usize,
            duration(row, "elapsed_ms")?,
        )?)
    }

    /// Moves a save to the nameless slot, where it is neither loaded nor pruned.
    pub fn set_game_aside(&self, id: i64) -> Result<()> {
        self.0.execute("UPDATE saves SET slot = '' WHERE id = ?", [id]).map(drop)
    }

    pub fn make_current(&self, seat: &Seat, id: i64) -> Result<()> {
        let query = format!("UPDATE saves SET rank = {NEXT_RANK} WHERE id = ?3");
        self.0.execute(&query, params![seat.game.name(), seat.slot, id]).map(drop)
    }

    /// The most recently replaced comes first.
    pub fn earlier_games(&self, seat: &Seat, current: i64) -> Result<Vec<EarlierGame>> {
        let game = |row: &Row| {
            let (id, code, moves, elapsed_ms, solved) = row.try_into()?;
            Ok(EarlierGame { id, code, moves, elapsed_ms, solved })
        };
        self.0
            .prepare_cached(
                "SELECT id, code, move_count, elapsed_ms, solved FROM saves
                 WHERE game = ? AND slot = ? AND id != ? ORDER BY rank DESC",
            )?
            .query_map(params![seat.game.name(), seat.slot, current], game)?
            .collect()
    }
}

/// Untouched deals are pruned first, so that pressing New game again and again costs no real game.
fn insert(connection: &Connection, seat: &Seat, session: &Session) -> Result<()> {
    connection.execute(
        "WITH seat AS (SELECT id, rank FROM saves WHERE game = ?1 AND slot = ?2 ORDER BY rank DESC)
         DELETE FROM saves WHERE id IN (
             SELECT id FROM seat
             EXCEPT SELECT * FROM (SELECT id FROM seat ORDER BY rank DESC LIMIT 1)
             EXCEPT SELECT * FROM (
                 SELECT id FROM seat WHERE EXISTS (SELECT * FROM moves WHERE save = id) ORDER BY rank DESC LIMIT ?3))",
        params![seat.game.name(), seat.slot, EARLIER_GAMES],
    )?;
    let Deal { id: deal, code, position, pictures, .. } = &session.deal;
    let pictures = serde_json::to_string(pictures).expect("cuts are plain data");
    connection.execute(
        &format!(
            "INSERT INTO saves (game, slot, rank, id, deal, code, layout, pictures)
             VALUES (?1, ?2, {NEXT_RANK}, ?3, ?4, ?5, ?6, ?7)"
        ),
        params![seat.game.name(), seat.slot, session.id, deal, code.to_string(), position.layout(), pictures],
    )?;
    Ok(())
}
