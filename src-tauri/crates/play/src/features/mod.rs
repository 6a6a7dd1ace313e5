//! What the player can do, a module for each part of the app. Each has its commands and their reply types.

pub mod decks;
pub mod removal;
pub mod transfer;
