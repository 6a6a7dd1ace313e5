//! The records of each game and size.

use games::{Code, Kind, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::error::Result;
use crate::features::speed::average;
use crate::storage::Tables;
use crate::values::{Best, Win};

const PROGRESS_WINS: u32 = 100;
const WINS_A_PAGE: u32 = 20;
const PACE_WINS: usize = 12;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Records {
    /// The size that was won last comes first.
    pub sizes: Vec<SizeWon>,
    /// The code of the size that the other fields are about.
    pub size: String,
    /// If this is false, only the time is a record, and a finished game is looked at and not reviewed.
    pub counts_moves: bool,
    pub holders: Vec<RecordHolder>,
    pub average_of_5_ms: Option<i64>,
    pub average_of_12_ms: Option<i64>,
    /// The pace over the last twelve wins that count.
    pub moves_a_second: Option<f64>,
    /// The latest wins that count, the oldest first.
    pub progress: Vec<Win>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SizeWon {
    /// The size as a code with no seed.
    pub code: String,
    pub size: Size,
    pub wins: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct RecordHolder {
    pub best: Best,
    /// The milliseconds, the moves, or the moves over par.
    pub figure: f64,
    pub win: Win,
}

/// One page of a size's finished games, the latest first.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WinsPage {
    pub wins: Vec<Win>,
    pub has_more: bool,
}

/// Without a size, it gives the records of the size that was won last.
pub fn records(app: &App, game: Kind, size: Option<&str>) -> Result<Records> {
    app.read(|tables| read_records(tables, game, size))
}

pub fn wins(app: &App, game: Kind, size: &str, skip: u32) -> Result<WinsPage> {
    let mut wins = app.read(|tables| tables.wins.page(game, size, skip, WINS_A_PAGE + 1))?;
    let has_more = wins.len() > WINS_A_PAGE as usize;
    wins.truncate(WINS_A_PAGE as usize);
    Ok(WinsPage { wins, has_more })
}

fn read_records(tables: Tables, game: Kind, wanted: Option<&str>) -> rusqlite::Result<Records> {
    let with_fields = |(code, wins): (String, u32)| {
        Some(SizeWon { size: code.parse::<Code>().ok()?.setup.size(), code, wins })
    };
    let sizes: Vec<SizeWon> = tables.wins.sizes(game)?.into_iter().filter_map(with_fields).collect();
    let Some(size) = sizes.iter().find(|won| Some(&won.code[..]) == wanted).or(sizes.first()) else {
        return Ok(Records::default());
    };
    let (size, mut holders) = (size.code.clone(), Vec::new());
    let counts_moves = size.parse::<Code>().is_ok_and(|code| code.setup.traits().counts_moves);
    for &best in Best::kinds(counts_moves) {
        let holder = tables.wins.record_holder(&size, best)?;
        holders.extend(holder.map(|win| RecordHolder { best, figure: figure(best, &win), win }));
    }
    let counted = tables.wins.counted(&size, PROGRESS_WINS)?;
    let times: Vec<Option<i64>> = counted.iter().map(|win| Some(win.elapsed_ms)).collect();
    let total = |of: fn(&Win) -> f64| counted.iter().take(PACE_WINS).map(of).sum::<f64>();
    let pace = total(|win| win.all_moves.into()) / total(|win| win.elapsed_ms as f64 / 1000.0);
    Ok(Records {
        sizes,
        size,
        counts_moves,
        holders,
        average_of_5_ms: times.get(..5).and_then(average),
        average_of_12_ms: times.get(..12).and_then(average),
        moves_a_second: (counts_moves && pace.is_finite()).then_some(pace),
        progress: counted.into_iter().rev().collect(),
    })
}

fn figure(best: Best, win: &Win) -> f64 {
    match best {
        Best::Time => win.elapsed_ms as f64,
        Best::Moves => win.all_moves.into(),
        Best::Par => f64::from(win.all_moves) - win.par.map_or(0.0, |par| par.moves),
    }
}
