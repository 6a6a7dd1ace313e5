//! What the page asks for at its launch and on the home screen, and the settings.

mod lead;

use games::SizeChoices;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub use self::lead::Lead;
use crate::app::App;
use crate::error::{AppError, Error, Result};
use crate::features::daily::{self, Today};
use crate::features::progression::{self, StarCount};
use crate::features::speed;
use crate::game_facts::HOME_GAMES;
use crate::state::View;
use crate::storage::SettingRow;
use crate::values::Settings;

/// What the page needs before its first screen.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Startup {
    pub settings: Settings,
    pub size_choices: SizeChoices,
    /// Trouble with the saves, of which the player is told once.
    pub notices: Vec<Error>,
}

/// What the home screen shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// There is none while the saves cannot be read.
    pub lead: Option<Lead>,
    /// These are the views of free play, for each game that has a card.
    pub views: Vec<View>,
    /// The speed sessions that are switched on.
    pub sessions: Vec<View>,
    pub today: Today,
    /// These are the stars of all the paths.
    pub stars: StarCount,
}

pub fn startup(app: &App) -> Startup {
    let settings = app.with_state(|state| {
        // Loading the games is what finds a damaged one.
        for game in HOME_GAMES {
            state.game(&state.slots.free(game));
        }
        state.settings.clone()
    });
    Startup { settings, size_choices: SizeChoices::default(), notices: notices(app) }
}

/// Gives the trouble with the saves since this was last asked.
pub fn notices(app: &App) -> Vec<Error> {
    app.with_state(|state| state.notices.drain(..).map(Error::from).collect())
}

pub fn overview(app: &App) -> Overview {
    let paths = HOME_GAMES.into_iter().flat_map(|game| progression::path(app, game));
    let (lead, stars) = (lead::lead(app).ok(), paths.map(|path| path.stars).sum());
    let today = daily::today(app);
    app.with_state(|state| {
        let games = state.settings.speed_games.clone();
        Overview {
            sessions: games.into_iter().flat_map(|game| speed::session_in_progress(state, game)).collect(),
            views: HOME_GAMES.map(|game| state.view(&state.slots.free(game))).into(),
            today,
            lead,
            stars,
        }
    })
}

/// If the change cannot be written, it still takes effect and is saved later.
pub fn change_setting(app: &App, name: &str, value: Value) -> Result<Settings> {
    app.with_state(|state| {
        state.settings = state.settings.with(name, value.clone()).ok_or(AppError::BadSetting)?;
        state.pending.settings.push(SettingRow {
            name: name.into(),
            value,
            changed_at: state.clock.timestamp(),
        });
        state.write_pending().map(|()| state.settings.clone())
    })
}
