//! Finding the par of a win that was made before its par was known.

use coach::Par;

use crate::app::Job;
use crate::error::Result;
use crate::features::coaching::search_for_par;
use crate::game_facts::PIECES_GAME;
use crate::state::save_policy;

/// An import can bring any number of wins without par, and each search takes seconds.
pub(super) const MOST_A_RUN: usize = 100;

/// Gives one win its par and stars, and says whether it did.
pub(super) fn find_one(job: &Job) -> Result<bool> {
    let Some(budget) = job.idle_budget() else { return Ok(false) };
    for win in job.read(|tables| tables.wins.without_par(PIECES_GAME, MOST_A_RUN as u32))? {
        let replay = job.read(|tables| tables.wins.replay(win.id))?;
        let Some(Ok((key, mut attempt))) = replay.map(|saved| job.slots().restore(&saved)) else { continue };
        attempt.deal.par = Some(Par::of(&search_for_par(&attempt.deal.position, &budget)));
        if budget.is_stopped() {
            break;
        }
        return job.with_state(|state| {
            state.database.write(|tables| save_policy::add_par(tables, &win, &key, &attempt))?;
            if let Some(game) = state.games.get_mut(&key).filter(|game| game.attempt.id == win.id) {
                game.attempt.deal.par = game.attempt.deal.par.or(attempt.deal.par);
                state.save(&key);
            }
            Ok(true)
        });
    }
    Ok(false)
}
