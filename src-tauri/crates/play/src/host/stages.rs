//! A won game, stage by stage. Both commands are slow.

use coach::Mark;
use serde::Serialize;
use ts_rs::TS;

use super::replays::Finished;
use super::{Host, Replay};
use crate::attempt::Attempt;
use crate::live::LiveGame;
use crate::modes::{Slot, StageDrill};
use crate::{HostError, Result, Seat, View};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    pub moves: usize,
    /// The fewest moves from where it began that leave the finished rows alone.
    pub par: usize,
    /// Whether that is proved least.
    pub exact: bool,
    pub slips: usize,
    pub elapsed_ms: i64,
    /// How many of the replay's moves lead to its beginning.
    pub step: usize,
    /// The moves of its par.
    pub way: Vec<String>,
    /// One for each slip.
    pub marks: Vec<Mark>,
}

impl Replay {
    /// The game's clock after so many of its moves.
    pub(super) fn time_after(&self, moves: usize) -> i64 {
        match moves {
            0 => 0,
            _ if moves == self.moves.len() => self.view.elapsed_ms,
            _ => self.times[moves - 1],
        }
    }
}

impl Host {
    pub fn stages(&self, id: i64) -> Result<Vec<Stage>> {
        let Finished { deal, replay, .. } = self.finished(id)?;
        let _awaited = self.signals.await_search();
        let shown = |coach::Stage { step, moves, way, is_exact, slips, .. }| Stage {
            moves,
            par: way.len(),
            exact: is_exact,
            slips: slips.len(),
            elapsed_ms: replay.time_after(step + moves) - replay.time_after(step),
            step,
            way,
            marks: slips,
        };
        let stages = (0..).map_while(|number| coach::stage(&deal.position, &replay.moves, number));
        Ok(replay.view.offers.stages.then(|| stages.map(shown).collect()).ok_or(HostError::NotInThisGame)?)
    }

    /// Deals one of them, counted from 0, as a puzzle of its own.
    pub fn drill_stage(&self, id: i64, stage: usize) -> Result<View> {
        let Finished { seat, deal, replay } = self.finished(id)?;
        let stage = coach::stage(&deal.position, &replay.moves, stage).ok_or(HostError::NotInThisGame)?;
        let (code, par) = stage.drill.ok_or(HostError::AlreadyWon)?;
        let mut attempt = Attempt::first(code, Vec::new(), None);
        (attempt.deal.par, attempt.deal.way) = (Some(par), Some(stage.way.join(" ")));
        self.replace(&Seat { slot: Slot::StageDrill(StageDrill), ..seat }, |_, _| Ok(LiveGame::new(attempt)))
    }
}
