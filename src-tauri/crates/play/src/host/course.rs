//! A game's drills, as their screen lists them.

use games::Kind;
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::modes::{Drill, Mode, Slot};
use crate::{Phase, Result, Seat};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Course {
    /// Those that have one.
    pub games: Vec<Kind>,
    pub game: Kind,
    pub drills: Vec<CourseDrill>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CourseDrill {
    pub name: &'static str,
    /// Of the phase to go on with.
    pub slot: String,
    /// The most earned; absent until it has been played to its end.
    pub stars: Option<u8>,
    /// It has been done alone, with no help from the coach.
    pub learnt: bool,
}

impl Host {
    /// That of `wanted`, or of the first game that has one.
    pub fn course(&self, wanted: Kind) -> Result<Course> {
        let games: Vec<Kind> =
            Kind::ALL.into_iter().filter(|&game| !coach::course(game).is_empty()).collect();
        let game = if games.contains(&wanted) { wanted } else { games[0] };
        let drills = self.profile.lock().store.read(|rows| {
            let listed = |drill: Drill| {
                let seat = |phase| Seat { game, slot: Slot::Drill(drill.in_phase(phase)) };
                let (marks, alone) =
                    (rows.most_stars(&seat(Phase::Marks))?, rows.most_stars(&seat(Phase::Alone))?);
                let phase = match marks.or(alone) {
                    Some(_) => Phase::Alone,
                    None if rows.is_begun(&seat(Phase::Marks))? => Phase::Marks,
                    None => Phase::Watch,
                };
                let (name, slot) = (drill.idea().name, drill.in_phase(phase).name());
                Ok(CourseDrill { name, slot, stars: marks.max(alone), learnt: alone > Some(1) })
            };
            Drill::course(game).map(listed).collect()
        })?;
        Ok(Course { games, game, drills })
    }
}
