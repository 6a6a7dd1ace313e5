use coach::Par;
use games::Kind;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Result, Row, named_params, params};
use serde::Serialize;
use ts_rs::TS;

use super::Rows;
use crate::Seat;
use crate::attempt::Saved;

const NEXT_RANK: &str = "(SELECT coalesce(max(rank), 0) + 1 FROM saves WHERE game = :game AND slot = :slot)";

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
    Ok(moves.zip(exact).map(|(moves, exact)| Par { moves, exact }.restored()))
}

pub(super) fn json<T: serde::de::DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

fn key(seat: &Seat) -> (&'static str, String) {
    (seat.game.name(), seat.mode().name())
}

impl Rows<'_> {
    /// All but its moves. A new one becomes its seat's current game.
    pub fn put_save(&self, game: Kind, saved: &Saved, move_count: u32) -> Result<()> {
        let query = format!(
            "INSERT INTO saves VALUES (:id, :game, :slot, {NEXT_RANK}, :deal, :code, :layout, :pictures, :fresh,
                 :assisted, :par, :par_exact, :cursor, :undone, :elapsed_ms, :won_at, :move_count)
             ON CONFLICT DO UPDATE SET (fresh, assisted, par, par_exact, cursor, undone, elapsed_ms, won_at, move_count)
                 = (:fresh, :assisted, :par, :par_exact, :cursor, :undone, :elapsed_ms, :won_at, :move_count)"
        );
        let values = named_params! {
            ":id": saved.id,
            ":game": game.name(),
            ":slot": saved.slot,
            ":deal": saved.deal,
            ":code": saved.code,
            ":layout": saved.layout,
            ":pictures": serde_json::to_string(&saved.pictures).expect("cuts are plain data"),
            ":fresh": saved.fresh,
            ":assisted": saved.assisted,
            ":par": saved.par.map(|par| par.moves),
            ":par_exact": saved.par.map(|par| par.exact),
            ":cursor": saved.cursor,
            ":undone": saved.undone,
            ":elapsed_ms": saved.elapsed_ms,
            ":won_at": saved.won_at,
            ":move_count": move_count,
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

    pub fn delete_save(&self, id: i64) -> Result<()> {
        self.0.prepare_cached("DELETE FROM saves WHERE id = ?")?.execute([id]).map(drop)
    }

    pub fn current_id(&self, seat: &Seat) -> Result<Option<i64>> {
        let query = "SELECT id FROM saves WHERE game = ? AND slot = ? ORDER BY rank DESC LIMIT 1";
        self.0.prepare_cached(query)?.query_row(key(seat), |row| row.get(0)).optional()
    }

    /// Whether the seat's current game has a move in it.
    pub fn is_begun(&self, seat: &Seat) -> Result<bool> {
        self.0.prepare_cached("SELECT * FROM moves WHERE save = ?")?.exists([self.current_id(seat)?])
    }

    /// Each seat's current game comes after its earlier ones.
    pub fn save_ids(&self) -> Result<Vec<i64>> {
        self.0
            .prepare("SELECT id FROM saves WHERE slot != '' ORDER BY rank")?
            .query_map([], |row| row.get(0))?
            .collect()
    }

    pub fn save(&self, id: i64) -> Result<Option<Saved>> {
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
        .optional()
    }

    /// Moves a save to the nameless slot, where it is neither loaded nor pruned.
    pub fn set_game_aside(&self, id: i64) -> Result<()> {
        self.0.execute("UPDATE saves SET slot = '' WHERE id = ?", [id]).map(drop)
    }

    pub fn make_current(&self, seat: &Seat, id: i64) -> Result<()> {
        let (query, (game, slot)) =
            (format!("UPDATE saves SET rank = {NEXT_RANK} WHERE id = :id"), key(seat));
        self.0
            .prepare_cached(&query)?
            .execute(named_params! { ":game": game, ":slot": slot, ":id": id })
            .map(drop)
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
            .query_map(params![seat.game.name(), seat.mode().name(), current], game)?
            .collect()
    }

    /// Untouched deals go first, so that pressing New game again and again costs no real game.
    pub fn prune(&self, seat: &Seat, kept: u32) -> Result<usize> {
        self.0
        .prepare_cached(
            "WITH seat AS (SELECT id, rank FROM saves WHERE game = ?1 AND slot = ?2 ORDER BY rank DESC)
             DELETE FROM saves WHERE id IN (
                 SELECT id FROM seat
                 EXCEPT SELECT * FROM (SELECT id FROM seat ORDER BY rank DESC LIMIT 1)
                 EXCEPT SELECT * FROM (
                     SELECT id FROM seat WHERE EXISTS (SELECT * FROM moves WHERE save = id) ORDER BY rank DESC LIMIT ?3))",
        )?
        .execute(params![seat.game.name(), seat.mode().name(), kept])
    }
}
