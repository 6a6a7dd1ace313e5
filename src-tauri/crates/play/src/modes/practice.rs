//! Slots apart from free play, which score nothing.

use super::{Mode, Purpose};

/// Playing on from a move of a reviewed game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Practice;

/// Any other name gives a save of its own.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Named(pub String);

impl Mode for Practice {
    fn name(&self) -> String {
        "retry".into()
    }

    fn purpose(&self) -> Purpose {
        Purpose::Practice
    }
}

impl Mode for Named {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn purpose(&self) -> Purpose {
        Purpose::Practice
    }
}
