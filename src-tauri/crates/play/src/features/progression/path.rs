//! Puts a game's steps in order, and says how far the player has come.

use std::collections::HashMap;
use std::iter::Sum;

use coach::Drill;
use games::{Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use super::{challenge_slot, drill_slot, level_slot};
use crate::app::App;
use crate::error::Result;
use crate::state::Phase;
use crate::storage::SlotResult;

const STARS_A_STEP: u32 = 3;
const CHALLENGES_A_LEVEL: usize = 6;
/// Before this level, a player has not yet been taught enough for a challenge.
const FIRST_LEVEL_WITH_CHALLENGES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Path {
    pub steps: Vec<PathStep>,
    /// This is the place in `steps` of the first step that is not done, counting on from the one that was won
    /// last. So a player who jumps ahead goes on from there.
    pub next: Option<usize>,
    pub stars: StarCount,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PathStep {
    pub topic: Topic,
    /// A drill gives the slot of the phase that the player goes on with.
    pub slot: String,
    /// The most stars that it has earned. It has none until it is won.
    pub stars: Option<u8>,
    /// It has been won. A drill must have been won alone, with no help from the coach.
    pub done: bool,
    #[serde(skip)]
    #[ts(skip)]
    won_at: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Topic {
    Drill { name: &'static str },
    Level { number: usize, size: Size },
    Challenge { number: usize },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct StarCount {
    pub earned: u32,
    pub total: u32,
}

impl Sum for StarCount {
    fn sum<Counts: Iterator<Item = Self>>(counts: Counts) -> Self {
        counts.fold(Self::default(), |sum, one| Self {
            earned: sum.earned + one.earned,
            total: sum.total + one.total,
        })
    }
}

type Results = HashMap<String, SlotResult>;

impl PathStep {
    fn new(topic: Topic, slot: String, results: &Results) -> Self {
        let result = results.get(&slot);
        let (stars, won_at) = result.map(|result| (result.stars, result.won_at)).unzip();
        Self { topic, slot, stars, done: result.is_some(), won_at }
    }

    fn of_drill(drill: &'static Drill, results: &Results, has_begun_marks: bool) -> Self {
        let [marks, alone] = [Phase::Marks, Phase::Alone].map(|phase| {
            Self::new(Topic::Drill { name: drill.name }, drill_slot::name(drill, phase), results)
        });
        let phase = match marks.stars.or(alone.stars) {
            Some(_) => Phase::Alone,
            None if has_begun_marks => Phase::Marks,
            None => Phase::Watch,
        };
        Self {
            slot: drill_slot::name(drill, phase),
            stars: marks.stars.max(alone.stars),
            done: alone.stars > Some(1),
            won_at: marks.won_at.max(alone.won_at),
            ..alone
        }
    }
}

/// Each level follows the drills that it needs, and leads on to a few challenges.
pub fn path(app: &App, game: Kind) -> Result<Path> {
    let slots = app.slots();
    let steps = app.read(|tables| {
        let mut results = Results::new();
        for prefix in [drill_slot::PREFIX, level_slot::PREFIX, challenge_slot::PREFIX] {
            results.extend(tables.wins.results_by_slot(game, prefix)?);
        }
        let (mut steps, mut challenges) = (Vec::new(), challenge_slot::all(game).zip(1..));
        for ((slot, code), number) in level_slot::all(game).zip(1..) {
            for drill in coach::course(game).iter().filter(|drill| drill.before_level == number) {
                let marks = slots.own_key(game, &drill_slot::name(drill, Phase::Marks));
                steps.push(PathStep::of_drill(drill, &results, tables.saves.is_begun(&marks)?));
            }
            steps.push(PathStep::new(Topic::Level { number, size: code.setup.size() }, slot, &results));
            let following = challenges.by_ref().take(if number < FIRST_LEVEL_WITH_CHALLENGES {
                0
            } else {
                CHALLENGES_A_LEVEL
            });
            steps.extend(
                following.map(|(slot, number)| PathStep::new(Topic::Challenge { number }, slot, &results)),
            );
        }
        Ok(steps)
    })?;
    let won_last = steps.iter().enumerate().filter_map(|(at, step)| Some((step.won_at?, at))).max();
    let count = |step: &PathStep| StarCount { earned: step.stars.map_or(0, u32::from), total: STARS_A_STEP };
    Ok(Path {
        next: first_open(&steps, won_last.map_or(0, |(_, at)| at)),
        stars: steps.iter().map(count).sum(),
        steps,
    })
}

/// Gives the slot of the first open step after the one in the slot `after`. Gives none if all the others are done,
/// or if no step is in that slot.
pub fn next_step(app: &App, game: Kind, after: &str) -> Result<Option<String>> {
    let mut steps = path(app, game)?.steps;
    let Some(at) = steps.iter().position(|step| step.slot == after) else { return Ok(None) };
    steps.remove(at);
    Ok(first_open(&steps, at).map(|next| steps.remove(next).slot))
}

/// After the last step, the search goes on from the first.
fn first_open(steps: &[PathStep], from: usize) -> Option<usize> {
    (from..steps.len()).chain(0..from).find(|&at| !steps[at].done)
}
