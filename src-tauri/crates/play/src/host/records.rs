//! Records for each game and size.

use games::{Code, Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use super::Host;
use crate::storage::Rows;
use crate::{Best, Result, Win, average};

const PROGRESS_WINS: u32 = 100;
const WINS_A_PAGE: u32 = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Records {
    /// Each size that has been won, as a code with no seed, and how often. The latest comes first.
    pub sizes: Vec<(String, u32)>,
    /// The same sizes, as fields.
    pub size_fields: Vec<Size>,
    /// The one that the rest is about.
    pub size: String,
    pub holders: Vec<(Best, Win)>,
    pub average_of_5_ms: Option<i64>,
    pub average_of_12_ms: Option<i64>,
    /// Over the last twelve wins that count.
    pub moves_a_second: Option<f64>,
    /// The latest wins that count, oldest first.
    pub progress: Vec<Win>,
}

fn average(latest_first: &[Win], count: usize) -> Option<i64> {
    average::average(&latest_first.get(..count)?.iter().map(|win| Some(win.elapsed_ms)).collect::<Vec<_>>())
}

fn records(rows: Rows, game: Kind, size: Option<&str>) -> rusqlite::Result<Records> {
    let with_fields =
        |(size, wins): (String, u32)| size.parse().ok().map(|code: Code| ((size, wins), code.setup.size()));
    let (sizes, size_fields): (Vec<_>, _) = rows.sizes_won(game)?.into_iter().filter_map(with_fields).unzip();
    let Some((size, _)) = sizes.iter().find(|(won, _)| Some(&won[..]) == size).or(sizes.first()).cloned()
    else {
        return Ok(Records::default());
    };
    let mut holders = Vec::new();
    for best in Best::ALL {
        holders.extend(rows.record_holder(&size, best)?.map(|win| (best, win)));
    }
    let counted = rows.counted_wins(&size, PROGRESS_WINS)?;
    let total = |of: fn(&Win) -> f64| counted.iter().take(12).map(of).sum::<f64>();
    let pace = total(|win| win.all_moves.into()) / total(|win| win.elapsed_ms as f64 / 1000.0);
    Ok(Records {
        sizes,
        size_fields,
        size,
        holders,
        average_of_5_ms: average(&counted, 5),
        average_of_12_ms: average(&counted, 12),
        moves_a_second: pace.is_finite().then_some(pace),
        progress: counted.into_iter().rev().collect(),
    })
}

impl Host {
    /// Without a size, of the one that was won last.
    pub fn records(&self, game: Kind, size: Option<&str>) -> Result<Records> {
        self.profile.lock().store.read(|rows| records(rows, game, size))
    }

    /// A page of finished games, the latest first.
    pub fn wins(&self, game: Kind, size: &str, skip: u32) -> Result<Vec<Win>> {
        self.profile.lock().store.read(|rows| rows.wins(game, size, skip, WINS_A_PAGE))
    }
}
