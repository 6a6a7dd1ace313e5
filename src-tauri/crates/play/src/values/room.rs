//! The shape of the space that a board has on screen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The width over the height of the part of the screen that a board may take.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(from = "f64")]
pub struct Room(f64);

impl From<f64> for Room {
    /// It is rounded, so that a window that changes by a pixel is the same room.
    fn from(shape: f64) -> Self {
        Self(if shape.is_nan() { 1.0 } else { (shape.clamp(0.2, 5.0) * 50.0).round() / 50.0 })
    }
}

impl Room {
    pub fn shape(self) -> f64 {
        self.0
    }
}
