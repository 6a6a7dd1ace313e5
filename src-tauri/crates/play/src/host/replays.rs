//! Finished games, played again and reviewed.

use std::time::{Duration, Instant};

use coach::{Budget, Mark};
use games::Kind;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::saved::millis;
use crate::session::{Deal, Session, new_id};
use crate::{HostError, Result, Seat, View};

/// Marks travel in batches, about one a frame or two.
const BATCH_TIME: Duration = Duration::from_millis(30);
const RETRY_SLOT: &str = "retry";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Replay {
    /// At the win.
    pub view: View,
    /// A run of tiles is split into its slides.
    pub moves: Vec<String>,
    /// The game's clock at each move, in milliseconds.
    pub times: Vec<i64>,
}

impl Replay {
    fn until(&self, deal: Deal, step: usize) -> Result<Session> {
        Session::after(deal, self.moves.iter().map(String::as_str).zip(self.times.iter().copied()).take(step))
    }
}

impl Host {
    pub fn replay(&self, id: i64) -> Result<Replay> {
        Ok(self.load_replay(id)?.1)
    }

    /// The game after `step` of the replay's moves.
    pub fn replay_view(&self, id: i64, step: usize) -> Result<View> {
        let (deal, replay) = self.load_replay(id)?;
        Ok(View { id, ..replay.until(deal, step)?.view(Duration::ZERO) })
    }

    /// Reports marks as they are found. It ends the review before it. Slow.
    pub fn review(&self, id: i64, mut report: impl FnMut(Vec<Mark>)) -> Result<()> {
        self.stop_review();
        let budget = Budget::unlimited().until(self.review_stop.lock().clone());
        let (deal, replay) = self.load_replay(id)?;
        let (mut batch, mut sent) = (Vec::new(), Instant::now());
        coach::review(&deal.position, &replay.moves, &budget, |mark| {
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
        self.review_stop.lock().raise();
    }

    /// Plays on from a step of a finished game, in the slot `retry`. The review counts as help.
    pub fn try_from(&self, id: i64, step: usize) -> Result<View> {
        let (deal, replay) = self.load_replay(id)?;
        let seat = Seat::new(deal.code.setup.kind(), Some(RETRY_SLOT))?;
        let mut session = replay.until(Deal { id: new_id(), is_assisted: true, ..deal }, step)?;
        session.history().check_unsolved()?;
        self.replace(&seat, |_, now| {
            session.resume(now);
            Ok(session)
        })
    }

    fn load_replay(&self, id: i64) -> Result<(Deal, Replay)> {
        let saved = self.table.lock().store.replay(id)?.ok_or(HostError::NoSuchReplay)?;
        let (seat, session) = Session::restore(&saved)?;
        let single_moves = session.history().played().iter().flat_map(|entry| {
            let (notation, count) = match seat.game {
                Kind::Sliding => (&entry.step.notation[..1], entry.step.count),
                _ => (&entry.step.notation[..], 1),
            };
            (0..count).map(move |_| (notation.to_owned(), millis(entry.at)))
        });
        let (moves, times) = single_moves.unzip();
        Ok((session.deal.clone(), Replay { view: session.view(Duration::ZERO), moves, times }))
    }
}
