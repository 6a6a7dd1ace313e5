use games::Kind;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    pub language: Language,
    pub motion: Motion,
    pub sound: bool,
    pub vibration: bool,
    /// The clock and the move counter.
    pub show_score: bool,
    /// An arrow key moves the gap, not the tile.
    pub invert_arrows: bool,
    pub row_colours: bool,
    /// Numbers on Fifteen's picture tiles.
    pub tile_numbers: bool,
    /// A photo's grid follows its shape.
    pub fit_grid: bool,
    /// Photo Swap's tiles lose their outline at home.
    pub melt_home_tiles: bool,
    /// The games whose first-visit help has been shown.
    pub introduced: Vec<Kind>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    System,
    En,
    Fr,
    Ja,
    Pl,
    Ru,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    System,
    Full,
    Reduced,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: Language::System,
            motion: Motion::System,
            sound: true,
            vibration: true,
            show_score: true,
            invert_arrows: false,
            row_colours: false,
            tile_numbers: true,
            fit_grid: true,
            melt_home_tiles: true,
            introduced: Vec::new(),
        }
    }
}

impl Settings {
    /// None if there is no such setting, or it cannot take that value.
    pub(crate) fn with(&self, name: &str, value: Value) -> Option<Self> {
        let mut all = serde_json::to_value(self).ok()?;
        all[name] = value;
        serde_json::from_value(all).ok()
    }
}
