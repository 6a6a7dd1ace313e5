//! Merging another device's games with those that are here. No move and no win is lost.
//!
//! One copy of an attempt *holds* another if it has all its moves and has got at least as far. A copy that is held
//! gives way, and all others are kept. So the order of imports does not matter, and a second one changes nothing.

use std::collections::HashSet;
use std::time::Duration;

use rusqlite::Result;

use super::{Checked, wins, write};
use crate::state::{Attempt, SaveKey};
use crate::storage::Tables;
use crate::values::{SavedGame, new_id};

/// What one line of a list added.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gain {
    Win,
    /// The line added an unfinished game, or further moves of one.
    Unfinished,
    NewDeck,
    NewerDeck,
}

#[derive(Default)]
pub(crate) struct Merge {
    /// These saves were changed or deleted, so any loaded copy of them is stale.
    pub written: HashSet<i64>,
    inserted: HashSet<i64>,
    new_wins: HashSet<i64>,
}

fn holds(longer: &SavedGame, other: &SavedGame) -> bool {
    let mut moves = longer.moves.split(' ');
    (&longer.slot, &longer.code, &longer.layout) == (&other.slot, &other.code, &other.layout)
        && longer.cursor >= other.cursor
        // A solve that was given up stays so, however far it was played elsewhere.
        && (!other.given_up || (longer.given_up && longer.times == other.times))
        && longer.times.starts_with(&other.times)
        && other.moves.split_whitespace().all(|notation| moves.next() == Some(notation))
}

impl Merge {
    /// Merges one of the other device's finished games.
    pub fn add_win(&mut self, tables: Tables, game: &mut Checked) -> Result<Option<Gain>> {
        let Checked { key, attempt, is_repeat } = game;
        if attempt.won_at.is_none() {
            return Ok(None);
        }
        if let Some(known) = wins::find(tables, attempt)? {
            attempt.id = known.id;
            match tables.wins.replay(known.id)?.filter(|replay| Attempt::restore(replay).is_ok()) {
                None => tables.wins.put_replay(&wins::replay(known.id, key, attempt, *is_repeat))?,
                // The copy here has no pictures, because it came from a device on which its photo or deck had
                // been removed.
                Some(replay) if replay.is_blank() && !attempt.deal.is_blank() => {
                    tables.faces.set(known.id, &attempt.deal.pictures, attempt.deal.deck.as_ref())?;
                    self.written.insert(known.id);
                }
                Some(_) => {}
            }
            return wins::add_par(tables, &known, key, attempt).map(|()| None);
        }
        self.take_place(tables, key, attempt)?;
        wins::add(tables, attempt.id, key, attempt, *is_repeat)?;
        self.new_wins.insert(attempt.id);
        Ok(Some(Gain::Win))
    }

    /// Merges one of the other device's current or earlier games. Each slot's current game must come last.
    pub fn add_save(&mut self, tables: Tables, game: &mut Checked) -> Result<Option<Gain>> {
        if game.attempt.won_at.is_some() {
            let gain = self.add_win(tables, game)?;
            if self.new_wins.contains(&game.attempt.id) && tables.saves.get(game.attempt.id)?.is_none() {
                self.insert(tables, &game.key, &game.attempt)?;
            }
            return Ok(gain);
        }
        let Checked { key, attempt, .. } = game;
        let theirs = attempt.to_saved(key, Duration::ZERO);
        if let Some(ours) = copies(tables, attempt.origin)?.into_iter().find(|ours| holds(ours, &theirs)) {
            return self.keep_longer_clock(tables, key, ours, &theirs).map(|()| None);
        }
        if !self.take_place(tables, key, attempt)? {
            self.insert(tables, key, attempt)?;
        }
        Ok((attempt.is_begun() && !attempt.is_given_up).then_some(Gain::Unfinished))
    }

    /// Gives a game its id on this device. If it holds any unfinished copies, it replaces them and gives true.
    fn take_place(&mut self, tables: Tables, key: &SaveKey, attempt: &mut Attempt) -> Result<bool> {
        let copies = copies(tables, attempt.origin)?;
        let theirs = (!copies.is_empty()).then(|| attempt.to_saved(key, Duration::ZERO));
        let is_held = |ours: &SavedGame| {
            ours.won_at.is_none() && theirs.as_ref().is_some_and(|theirs| holds(theirs, ours))
        };
        let held: Vec<SavedGame> = copies.into_iter().filter(is_held).collect();
        let Some((latest, others)) = held.split_first() else {
            if tables.saves.is_id_taken(attempt.id)? {
                attempt.id = new_id();
            }
            return Ok(false);
        };
        others.iter().try_for_each(|other| tables.saves.delete(other.id))?;
        attempt.id = latest.id;
        if attempt.deal.is_blank() {
            (attempt.deal.pictures, attempt.deal.deck) = (latest.pictures.clone(), latest.deck.clone());
        }
        // Importing a backup takes back neither a hint nor an undo.
        if attempt.won_at.is_none() {
            attempt.aid = held.iter().map(|ours| ours.aid).fold(attempt.aid, Option::max);
            held.iter().for_each(|ours| attempt.count_undone(ours.undone));
        }
        write(tables, key, attempt, latest.times.len(), Duration::ZERO)?;
        self.written.extend(held.iter().map(|copy| copy.id));
        Ok(true)
    }

    /// A game that was begun here stays current, and the new one can be brought back.
    fn insert(&mut self, tables: Tables, key: &SaveKey, attempt: &Attempt) -> Result<()> {
        let (current, is_begun) = (tables.saves.current_id(key)?, tables.saves.is_begun(key)?);
        write(tables, key, attempt, 0, Duration::ZERO)?;
        if let Some(id) =
            current.filter(|id| attempt.is_given_up || (is_begun && !self.inserted.contains(id)))
        {
            tables.saves.make_current(key, id)?;
        }
        self.inserted.insert(attempt.id);
        Ok(())
    }

    /// Copies at the very same move may differ in how long they were left open, and in the help that they had.
    fn keep_longer_clock(
        &mut self,
        tables: Tables,
        key: &SaveKey,
        ours: SavedGame,
        theirs: &SavedGame,
    ) -> Result<()> {
        let (elapsed_ms, undone) = (ours.elapsed_ms.max(theirs.elapsed_ms), ours.undone.max(theirs.undone));
        let aid = ours.aid.max(theirs.aid);
        if holds(theirs, &ours)
            && (elapsed_ms, undone, aid) != (ours.elapsed_ms, ours.undone, ours.aid)
            && let Ok(mut attempt) = Attempt::restore(&SavedGame { elapsed_ms, undone, ..ours })
        {
            attempt.aid = aid;
            write(tables, key, &attempt, theirs.times.len(), Duration::ZERO)?;
            self.written.insert(attempt.id);
        }
        Ok(())
    }
}

/// Lists the stored copies of an attempt that can be replayed, whether they are won or not.
fn copies(tables: Tables, origin: i64) -> Result<Vec<SavedGame>> {
    let saves = tables.saves.copies(origin)?.into_iter().map(|id| tables.saves.get(id));
    let wins = tables.wins.copies(origin)?.into_iter().map(|win| tables.wins.replay(win.id));
    let all: Vec<Option<SavedGame>> = saves.chain(wins).collect::<Result<_>>()?;
    Ok(all.into_iter().flatten().filter(|copy| Attempt::restore(copy).is_ok()).collect())
}
