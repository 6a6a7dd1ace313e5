//! The ways to get better at a game: its course of drills, its levels and its challenges.

mod challenge_slot;
mod drill_slot;
mod level_slot;

use games::{Code, Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::error::Result;
use crate::state::{Phase, SlotRules};

/// A level or a challenge, as its screen lists it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Level {
    pub slot: String,
    pub code: String,
    pub size: Size,
    /// The most stars that it has earned. It has none until it is won.
    pub stars: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Course {
    /// The games that have a course.
    pub games: Vec<Kind>,
    pub game: Kind,
    pub drills: Vec<CourseDrill>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CourseDrill {
    pub name: &'static str,
    /// The slot of the phase that the player goes on with.
    pub slot: String,
    /// The most stars that it has earned. It has none until it has been played to its end.
    pub stars: Option<u8>,
    /// It has been won alone, with no help from the coach.
    pub learnt: bool,
}

pub(crate) fn slot_rules(game: Kind, slot: &str) -> Option<SlotRules> {
    [level_slot::rules, challenge_slot::rules, drill_slot::rules]
        .into_iter()
        .find_map(|rules| rules(game, slot))
}

pub fn levels(app: &App, game: Kind) -> Result<Vec<Level>> {
    with_stars(app, game, level_slot::all(game).collect())
}

/// The list is empty in a game that has no challenges.
pub fn challenges(app: &App, game: Kind) -> Result<Vec<Level>> {
    with_stars(app, game, challenge_slot::all(game).collect())
}

/// Gives the course of the `wanted` game or, if that has none, of the first game that has one.
pub fn course(app: &App, wanted: Kind) -> Result<Course> {
    let games: Vec<Kind> = Kind::ALL.into_iter().filter(|&game| !coach::course(game).is_empty()).collect();
    let (game, slots) = (if games.contains(&wanted) { wanted } else { games[0] }, app.slots());
    let drills = app.read(|tables| {
        let listed = |drill: &'static coach::Drill| {
            let key = |phase| slots.own_key(game, &drill_slot::name(drill, phase));
            let marks = tables.wins.most_stars(&key(Phase::Marks))?;
            let alone = tables.wins.most_stars(&key(Phase::Alone))?;
            let phase = match marks.or(alone) {
                Some(_) => Phase::Alone,
                None if tables.saves.is_begun(&key(Phase::Marks))? => Phase::Marks,
                None => Phase::Watch,
            };
            let slot = drill_slot::name(drill, phase);
            Ok(CourseDrill { name: drill.name, slot, stars: marks.max(alone), learnt: alone > Some(1) })
        };
        coach::course(game).iter().map(listed).collect()
    })?;
    Ok(Course { games, game, drills })
}

fn with_stars(app: &App, game: Kind, deals: Vec<(String, Code)>) -> Result<Vec<Level>> {
    let slots = app.slots();
    app.read(|tables| {
        let listed = |(slot, code): (String, Code)| {
            let stars = tables.wins.most_stars(&slots.own_key(game, &slot))?;
            Ok(Level { slot, code: code.to_string(), size: code.setup.size(), stars })
        };
        deals.into_iter().map(listed).collect()
    })
}

/// Reads the number in a slot's name. Each slot has one spelling, so `level-03` is not the third level.
fn number_in(slot: &str, prefix: &str, most: usize) -> Option<usize> {
    let digits = slot.strip_prefix(prefix)?;
    digits.parse().ok().filter(|number| (1..=most).contains(number) && number.to_string() == digits)
}
