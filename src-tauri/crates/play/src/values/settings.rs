//! The player's settings, with their defaults and checks.

use games::Kind;
use oxilangtag::{LanguageTag, LanguageTagParseError};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::game_facts::{ALBUM_GAMES, MOST_PLAYERS, PICTURE_GAME, Skill};

/// A child's lock is for one device, so these settings are neither exported nor imported.
pub(crate) const DEVICE_SETTINGS: [&str; 2] = ["lockedTo", "childShelf"];
const SHELF_ROUTE: &str = "#/shelf";
/// A player's name must fit beside three others on a small phone.
const MAX_PLAYER_NAME_CHARS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    pub language: Language,
    pub motion: Motion,
    pub sound: bool,
    pub vibration: bool,
    /// No figures or stars are shown, and nothing on a board is timed.
    pub calm: bool,
    /// The clock and the move counter are shown.
    pub show_score: bool,
    /// An arrow key moves the gap, not the tile.
    pub invert_arrows: bool,
    pub tile_colours: TileColours,
    /// Tiles slide as the mouse passes over them.
    pub hover: bool,
    /// The player's own keys for up, left, down and right, by their position.
    pub own_keys: Option<[String; 4]>,
    /// Discs and tiles move with no animation.
    pub instant_moves: bool,
    /// The games whose card leads to a speed session.
    pub speed_games: Vec<Kind>,
    /// Tiles that show a picture also show their numbers.
    pub tile_numbers: bool,
    /// A photo's grid follows its shape.
    pub fit_grid: bool,
    /// The album's puzzles have pieces that join.
    pub join_pieces: bool,
    /// The album's puzzles have about the square of this many tiles.
    pub usual_side: u8,
    /// A tap on a picture of the album plays this game.
    pub album_game: Kind,
    /// The sizes of shaped pieces are offered with about this count chosen.
    pub usual_pieces: u16,
    /// They are offered with rotation switched on.
    pub turn_pieces: bool,
    pub album_order: AlbumOrder,
    /// A card that is turned says its name.
    pub speak_cards: bool,
    /// This is the language of the names on the cards of the Words deck.
    pub words_language: Language,
    /// This is the skill that was chosen for the last game against the computer.
    pub computer_skill: Skill,
    /// These are the players of a game for several, in their order of play.
    pub seats: [Seat; MOST_PLAYERS],
    /// The route of the game, or of the child's shelf, that a parent has locked the app to.
    pub locked_to: Option<String>,
    /// This is what a parent last put on the child's shelf.
    pub child_shelf: Option<ChildShelf>,
    /// The player has been told that a hint limits a win to one star.
    pub knows_hint_cost: bool,
    /// The Hint button takes the shortest way, and not the one that a person can learn.
    pub shortest_hints: bool,
    /// A picture's tiles lose their outline once they are in the right place.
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

/// The order of the album's photos. The last two go by the date on which they were taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum AlbumOrder {
    Added,
    Oldest,
    Newest,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seat {
    /// A player with no name is called by their number.
    pub name: String,
    pub colour: SeatColour,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum SeatColour {
    Violet,
    Coral,
    Teal,
    Amber,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ChildShelf {
    pub collection: String,
    pub games: Vec<Kind>,
    pub size: ChildSize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ChildSize {
    Tiny,
    Small,
    Bigger,
}

/// How numbered tiles are coloured by their homes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TileColours {
    Plain,
    Rows,
    /// The first row and column share a colour, then the next row and column, and so on.
    Fringe,
}

/// `system`, or a tag such as `pt-BR`. Only the page knows which languages there are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Language(String);

impl Default for Language {
    fn default() -> Self {
        Self("system".into())
    }
}

impl TryFrom<String> for Language {
    type Error = LanguageTagParseError;

    /// The word `system` has the form of a tag too.
    fn try_from(tag: String) -> Result<Self, Self::Error> {
        LanguageTag::parse(tag).map(|tag| Self(tag.into_inner()))
    }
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
            language: Language::default(),
            motion: Motion::System,
            sound: true,
            vibration: true,
            calm: false,
            show_score: true,
            invert_arrows: false,
            tile_colours: TileColours::Plain,
            hover: false,
            own_keys: None,
            instant_moves: false,
            speed_games: Vec::new(),
            tile_numbers: true,
            fit_grid: true,
            join_pieces: true,
            usual_side: 4,
            album_game: PICTURE_GAME,
            usual_pieces: 24,
            turn_pieces: false,
            album_order: AlbumOrder::Added,
            speak_cards: false,
            words_language: Language::default(),
            computer_skill: Skill::Medium,
            seats: [SeatColour::Violet, SeatColour::Coral, SeatColour::Teal, SeatColour::Amber]
                .map(|colour| Seat { name: String::new(), colour }),
            locked_to: None,
            child_shelf: None,
            knows_hint_cost: false,
            shortest_hints: false,
            melt_home_tiles: true,
            introduced: Vec::new(),
        }
    }
}

impl Settings {
    /// Applies `changes` to the defaults, and skips any that is not a valid setting.
    pub(crate) fn changed(changes: impl Iterator<Item = (String, Value)>) -> Self {
        changes
            .fold(Self::default(), |settings, (name, value)| settings.with(&name, value).unwrap_or(settings))
    }

    /// Gives none if there is no such setting, or it cannot take that value.
    pub(crate) fn with(&self, name: &str, value: Value) -> Option<Self> {
        let mut all = serde_json::to_value(self).ok()?;
        all[name] = value;
        serde_json::from_value(all).ok().filter(Self::is_sound)
    }

    /// A child's shelf is always calm.
    pub(crate) fn is_calm(&self) -> bool {
        self.calm || self.locked_to.as_deref() == Some(SHELF_ROUTE)
    }

    fn is_sound(&self) -> bool {
        self.locked_to.as_deref().is_none_or(has_padlock)
            && ALBUM_GAMES.contains(&self.album_game)
            && self.seats.iter().all(|seat| seat.name.chars().count() <= MAX_PLAYER_NAME_CHARS)
    }
}

/// The app can be locked only to a screen that has the padlock which unlocks it.
fn has_padlock(route: &str) -> bool {
    let name = route.strip_prefix("#/").and_then(|path| path.split('/').next());
    route == SHELF_ROUTE || Kind::ALL.iter().any(|game| Some(game.name()) == name)
}
