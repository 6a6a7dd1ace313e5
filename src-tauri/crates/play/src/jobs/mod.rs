//! Slow work: taking turns, cancelling, and the upkeep that runs unasked.

pub(crate) mod signals;
pub(crate) mod upkeep;
