//! What the player can do. Each module has one part of the app: its commands, their replies, and its slots' rules.
//!
//! A command that takes an `App` is quick, and one that takes a `Job` is slow.
//! A feature uses only those that are listed before it here.

pub mod photos;

pub mod collections;

pub mod decks;

pub mod game;

pub mod coaching;

pub mod review;

pub mod postcards;

pub mod album;

pub mod pieces;

pub mod child;

pub mod daily;

pub mod progression;

pub mod speed;

pub mod records;

pub mod removal;

pub mod upkeep;

pub mod transfer;

pub mod erase;

pub mod home;
