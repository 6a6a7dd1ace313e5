//! How the player has arranged the screen around a table of pieces. None of it is a move, so Undo leaves it alone.

use cardboard::TableColour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::one_line;
use crate::game_facts::MOST_TRAYS;

const MAX_TRAY_NAME_CHARS: usize = 30;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Desk {
    pub camera: Option<Camera>,
    /// These are the trays that the player has added. Any other is shown only while it holds a piece.
    pub trays: Vec<NamedTray>,
    pub open_tray: Option<u8>,
    pub order: TrayOrder,
    pub edges_only: bool,
    /// The lid has a place once it has been shown.
    pub lid: Option<Lid>,
    pub shows_lid: bool,
    /// The picture is shown faintly in the frame.
    pub shows_guide: bool,
    /// With none, the table has the colour that suits the picture.
    pub table: Option<TableColour>,
}

/// This is the part of the table that is in view. It is measured in cells, so that it suits any screen.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Camera {
    /// This and `y` give the middle of the view.
    pub x: f32,
    pub y: f32,
    /// This many cell widths fit along the view's shorter side.
    pub span: f32,
}

/// The middle of the lid and its width are fractions of the table's view.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Lid {
    pub x: f32,
    pub y: f32,
    pub width: f32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NamedTray {
    pub number: u8,
    pub name: String,
    /// A removed tray keeps its name, since Undo can put its pieces back.
    #[serde(default)]
    pub is_removed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TrayOrder {
    #[default]
    Mixed,
    Colour,
    Shape,
}

impl Desk {
    pub(crate) const LIMITS: DeskLimits = DeskLimits { trays: MOST_TRAYS, name_chars: MAX_TRAY_NAME_CHARS };

    /// Drops or shortens whatever is out of range, since no arrangement is worth refusing a game for.
    pub(crate) fn tidied(mut self) -> Self {
        let is_tray = |number: &u8| (1..=MOST_TRAYS).contains(number);
        let is_sound = |x: f32, y: f32, extent: f32| (x + y + extent).is_finite() && extent > 0.0;
        self.trays.retain(|tray| is_tray(&tray.number));
        self.trays.sort_by_key(|tray| tray.number);
        self.trays.dedup_by_key(|tray| tray.number);
        for tray in &mut self.trays {
            tray.name = one_line(&String::from_iter(tray.name.chars().take(MAX_TRAY_NAME_CHARS)));
        }
        Self {
            camera: self.camera.filter(|camera| is_sound(camera.x, camera.y, camera.span)),
            lid: self.lid.filter(|lid| is_sound(lid.x, lid.y, lid.width)),
            open_tray: self.open_tray.filter(is_tray),
            ..self
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeskLimits {
    pub trays: u8,
    pub name_chars: usize,
}
