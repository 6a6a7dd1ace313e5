//! Slots apart from free play, which score nothing.

use super::{Mode, Purpose};

/// Playing on from a move of a reviewed game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Practice;

/// One stage of a reviewed game, as a puzzle of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StageDrill;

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

impl Mode for StageDrill {
    fn name(&self) -> String {
        "stage-drill".into()
    }

    fn purpose(&self) -> Purpose {
        Purpose::Practice
    }

    fn deals_again(&self) -> bool {
        false
    }

    fn is_in_records(&self) -> bool {
        false
    }

    fn asks_for_par(&self) -> bool {
        true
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
