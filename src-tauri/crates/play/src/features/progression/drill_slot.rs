//! A drill teaches one idea of a course. It has a slot for each phase: watching, playing with marks, playing alone.

use coach::Drill;
use games::Kind;

use crate::state::{DealSources, NewGame, Phase, Purpose, SlotRules, StarRule};

pub(super) const PREFIX: &str = "learn-";
const PHASES: [Phase; 3] = [Phase::Watch, Phase::Marks, Phase::Alone];

pub(super) fn name(drill: &Drill, phase: Phase) -> String {
    let phase = match phase {
        Phase::Watch => "watch",
        Phase::Marks => "marks",
        Phase::Alone => "alone",
    };
    format!("{PREFIX}{}-{phase}", drill.name)
}

pub(super) fn rules(game: Kind, slot: &str) -> Option<SlotRules> {
    let (wanted, _) = slot.strip_prefix(PREFIX)?.split_once('-')?;
    let drill = coach::course(game).iter().find(|drill| drill.name == wanted)?;
    let phase = PHASES.into_iter().find(|&phase| name(drill, phase) == slot)?;
    let purpose = Purpose::Drill {
        name: drill.name,
        phase,
        phases: PHASES.map(|phase| (phase, name(drill, phase))).into(),
    };
    let on_example = SlotRules {
        first_deal: Box::new(|_| Some(drill.example().into())),
        scores: Box::new(move |_| phase != Phase::Watch),
        is_in_records: false,
        drill: Some(drill),
        ..SlotRules::single_deal(purpose)
    };
    Some(match phase {
        Phase::Watch => SlotRules { stars: StarRule::Never, ..on_example },
        Phase::Marks => SlotRules { stars: StarRule::AlwaysOne, ..on_example },
        Phase::Alone => SlotRules {
            first_deal: Box::new(|sources: DealSources| Some(drill.deal(sources.pick).into())),
            new_game: NewGame::Redraw,
            offers_new_game: true,
            stars: StarRule::ByMethod,
            ..on_example
        },
    })
}
