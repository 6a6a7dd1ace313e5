//! Making up for lost or missing wins after a migration or a salvage.

use rusqlite::Result;

use super::{Checked, Merge};
use crate::state::Slots;
use crate::storage::{PriorState, Tables};

pub(crate) fn restore_wins(tables: Tables, slots: Slots, prior: PriorState) -> Result<()> {
    let mut won = Vec::new();
    if prior == PriorState::Salvaged {
        tables.saves.trim_to_unbroken_moves()?;
        won = tables.wins.take_replays_without_wins()?;
    }
    // A won save can stand in for its win or its replay. Format 1's merge dropped some wins, too.
    for id in tables.saves.ids()? {
        won.extend(tables.saves.get(id)?.filter(|saved| saved.won_at.is_some()));
    }
    for Checked { key, attempt, is_repeat } in won.iter().flat_map(|saved| Checked::new(slots, saved)) {
        if tables.wins.has(attempt.id)? {
            Merge::default().add_win(tables, &mut Checked { key, attempt, is_repeat })?;
        } else {
            super::wins::add(tables, attempt.id, &key, &attempt, is_repeat)?;
        }
    }
    Ok(())
}
