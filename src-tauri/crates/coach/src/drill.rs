//! Defines the drills that make up a game's course.

use games::{Code, Position};

use crate::Plan;

/// This is given a count, and chooses a number below it.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// A drill teaches one idea of a course, and deals positions that need that idea.
#[derive(Debug)]
pub struct Drill {
    /// The name must be unique across all games, because stars are stored under it.
    pub name: &'static str,
    pub(crate) example: &'static str,
    /// This draws a random code. It returns `None` if the position does not need the drill's idea.
    pub(crate) draw: fn(Pick) -> Option<String>,
    pub(crate) teach: fn(&Position) -> Option<Plan>,
}

impl Drill {
    /// Returns the position that the player first watches, and then plays with guidance.
    pub fn example(&self) -> Code {
        self.example.parse().expect("the examples are valid")
    }

    /// Deals a position that needs the drill's idea and is not the example.
    pub fn deal(&self, mut pick: impl FnMut(usize) -> usize) -> Code {
        let mut draws = std::iter::repeat_with(|| (self.draw)(&mut pick)?.parse().ok()).flatten();
        draws.find(|code| *code != self.example()).expect("draws do not end")
    }

    /// Returns the lesson for a position, worded in terms of the drill's idea.
    pub fn teach(&self, position: &Position) -> Option<Plan> {
        (self.teach)(position)
    }
}
