//! The tests of the `play` crate. They are one program, so that they link once and share the cores.

mod agreeing;
mod album;
mod coaching;
mod comfort;
mod conformance;
mod damage;
mod decks;
mod earning;
mod kills;
mod learning;
mod library;
mod merging;
mod outside_files;
mod playing;
mod postcards;
mod reading;
mod records;
mod releases;
mod removal;
mod removed_from_decks;
mod removed_marks;
mod saves;
mod speed;
mod support;
mod transfer;
mod word_lists;
