use games::{Code, Position};

use crate::Plan;

/// Chooses one among so many.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// One idea of a course, with the positions that teach it.
#[derive(Debug)]
pub struct Drill {
    /// No other game's drill has it. Stars are kept under it.
    pub name: &'static str,
    pub(crate) example: &'static str,
    /// A code, or none if the draw does not need the idea.
    pub(crate) draw: fn(Pick) -> Option<String>,
    pub(crate) teach: fn(&Position) -> Option<Plan>,
}

impl Drill {
    /// The position that is watched, and then played with marks.
    pub fn example(&self) -> Code {
        self.example.parse().expect("the examples are valid")
    }

    /// A position that needs the same idea, and is not the example.
    pub fn deal(&self, mut pick: impl FnMut(usize) -> usize) -> Code {
        let mut draws = std::iter::repeat_with(|| (self.draw)(&mut pick)?.parse().ok()).flatten();
        draws.find(|code| *code != self.example()).expect("draws do not end")
    }

    /// The lesson, in the words of this idea.
    pub fn teach(&self, position: &Position) -> Option<Plan> {
        (self.teach)(position)
    }
}
