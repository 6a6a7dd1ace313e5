//! What happens on a board by itself: a position that settles, and the computer's moves.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};

use super::Attempt;

/// Long enough for a person to see each move that the computer makes.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(750);

/// How long until the board changes by itself.
pub(super) fn delay(attempt: &Attempt) -> Option<Duration> {
    let position = attempt.position();
    position.settles_after().or(position.is_computers_turn().then_some(COMPUTERS_PAUSE))
}

/// Seeds the computer's guesses from the code and the moves so far, so that the same game always gets the same replies.
pub(super) fn computers_move(attempt: &Attempt) -> Option<String> {
    let played: Vec<&str> = attempt.history().played().iter().map(|entry| &entry.notation[..]).collect();
    let story = format!("{} {}", attempt.deal.code, played.join(" "));
    let mut guesses = ChaCha8Rng::from_seed(Sha256::digest(story).into());
    coach::computers_move(attempt.position(), &played, |choices| guesses.random_range(0..choices))
}
