//! Finished games, played again and reviewed.

use std::time::{Duration, Instant};

use coach::{Budget, Mark, ParKind};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::attempt::{Attempt, Deal, Source, millis, new_id};
use crate::live::LiveGame;
use crate::modes::{Practice, Slot};
use crate::{Aid, HostError, Result, Seat, View};

/// Marks travel in batches, about one a frame or two.
const BATCH_TIME: Duration = Duration::from_millis(30);

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Replay {
    /// At the win.
    pub view: View,
    /// A piece at a time.
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
}

/// A finished game, loaded.
pub(super) struct Finished {
    pub seat: Seat,
    pub deal: Deal,
    pub replay: Replay,
}

impl Finished {
    fn until(&self, step: usize) -> Result<Attempt> {
        let Replay { moves, times, .. } = &self.replay;
        Attempt::after(
            self.deal.clone(),
            moves.iter().map(String::as_str).zip(times.iter().copied()).take(step),
        )
    }
}

impl Host {
    pub fn replay(&self, id: i64) -> Result<Replay> {
        Ok(self.finished(id)?.replay)
    }

    /// The game after `step` of the replay's moves.
    pub fn replay_view(&self, id: i64, step: usize) -> Result<View> {
        self.replay_view_along(id, step, &[])
    }

    /// Likewise, had it gone on from there with `moves`.
    pub fn replay_view_along(&self, id: i64, step: usize, moves: &[String]) -> Result<View> {
        let finished = self.finished(id)?;
        let mut attempt = finished.until(step)?;
        for notation in moves {
            attempt.play(notation, Duration::ZERO)?;
        }
        attempt.aid = finished.replay.view.aid;
        Ok(View { id, ..View::of(&attempt, &finished.seat, Duration::ZERO) })
    }

    /// Reports marks as they are found. It ends the review before it. Slow.
    pub fn review(&self, id: i64, mut report: impl FnMut(Vec<Mark>)) -> Result<()> {
        self.stop_review();
        let budget = Budget::unlimited().until(self.signals.review_stop.lock().clone());
        let Finished { deal, replay, .. } = self.finished(id)?;
        let _awaited = self.signals.await_search();
        let (mut batch, mut sent) = (Vec::new(), Instant::now());
        coach::review(&deal.position, &replay.moves, &budget, |mut mark| {
            // Par had longer to search than an estimate has.
            if let (0, false, Some(par)) =
                (mark.step, mark.exact, deal.par.filter(|par| par.kind() == ParKind::Found))
            {
                mark.distance = mark.distance.map(|distance| distance.min(par.moves));
            }
            batch.push(mark);
            if sent.elapsed() > BATCH_TIME {
                report(std::mem::take(&mut batch));
                sent = Instant::now();
            }
        });
        report(batch);
        Ok(())
    }

    pub fn stop_review(&self) {
        self.signals.review_stop.lock().raise();
    }

    /// Plays on from a step of a finished game, as practice. The review counts as help.
    pub fn try_from(&self, id: i64, step: usize) -> Result<View> {
        let finished = self.finished(id)?;
        let mut game = LiveGame::new(finished.until(step)?);
        game.attempt.history().check_unsolved()?;
        let source = Some(Source { win: id, step });
        game.attempt.deal = Deal { id: new_id(), source, ..finished.deal };
        game.attempt.aid = Some(Aid::Coach);
        self.replace(&Seat { slot: Slot::Practice(Practice), ..finished.seat }, |_, now| {
            game.resume(now);
            Ok(game)
        })
    }

    pub(super) fn finished(&self, id: i64) -> Result<Finished> {
        let saved = {
            let profile = self.profile.lock();
            let unsaved = profile
                .unsaved_games()
                .find(|(_, game)| game.attempt.id == id && game.attempt.won_at.is_some());
            match unsaved {
                Some((seat, game)) => game.attempt.to_saved(seat.mode().name(), Duration::ZERO),
                None => profile.store.read(|rows| rows.replay(id))?.ok_or(HostError::NoSuchReplay)?,
            }
        };
        let (seat, attempt) = Seat::restore(&saved)?;
        let single_moves = attempt.history().played().iter().flat_map(|entry| {
            attempt
                .position()
                .single_moves(&entry.notation)
                .into_iter()
                .map(|notation| (notation, millis(entry.at)))
        });
        let (moves, times) = single_moves.unzip();
        let replay = Replay { view: View::of(&attempt, &seat, Duration::ZERO), moves, times };
        Ok(Finished { seat, deal: attempt.deal, replay })
    }
}
