//! Adding what follows from the other rows, after a migration or a salvage.

use rusqlite::Result;

use super::{Checked, Merge};
use crate::modes::speed;
use crate::storage::{Past, Rows};

pub(crate) fn complete(rows: Rows, past: Past) -> Result<()> {
    rows.fill_in_order()?;
    rows.fill_in_given_up(speed::PREFIX)?;
    let mut won = Vec::new();
    if past == Past::Salvaged {
        rows.trim_to_unbroken_moves()?;
        won = rows.take_replays_without_wins()?;
    }
    // A won save can stand in for its win or its replay. Format 1's merge dropped some wins, too.
    for id in rows.save_ids()? {
        won.extend(rows.save(id)?.filter(|saved| saved.won_at.is_some()));
    }
    for Checked { seat, attempt, is_repeat } in won.iter().flat_map(Checked::new) {
        if rows.has_win(attempt.id)? {
            Merge::default().add_win(rows, &mut Checked { seat, attempt, is_repeat })?;
        } else {
            super::wins::add(rows, attempt.id, &seat, &attempt, is_repeat)?;
        }
    }
    Ok(())
}
